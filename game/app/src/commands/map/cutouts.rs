//! Parts of a map's images, in pieces that the renderer's atlas can take.

use super::bitmap::{self, Bitmap};
use glam::{BVec2, IVec2, UVec2, Vec2};
use kosa_core::Rect;
use kosa_core::assets::Fault;
use kosa_core::draw::{Image, ImageSource, Layer, Revision, Sprite, SpriteId};
use kosa_tiled::{Pixels, Tileset};
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;
use std::sync::Arc;

const PIECE_PX: u32 = 256;

/// A rectangle of a bitmap, repeated to fill `size`.
#[derive(Clone)]
struct Part {
    bitmap: Arc<Bitmap>,
    corner: UVec2,
    period: UVec2,
    size: UVec2,
}

impl Part {
    fn whole(bitmap: Arc<Bitmap>) -> Self {
        Self { corner: UVec2::ZERO, period: bitmap.size, size: bitmap.size, bitmap }
    }

    /// Beyond its edge is more of the edge, so that scaling neither fades it nor shows the next tile.
    fn pixel(&self, at: IVec2) -> [u8; 4] {
        let at = self.corner + at.max(IVec2::ZERO).as_uvec2().min(self.size - 1) % self.period;
        self.bitmap.pixels[(at.y * self.bitmap.size.x + at.x) as usize]
    }
}

/// A part that is ready to be drawn.
#[derive(Clone)]
pub(super) struct Cutout {
    pub(super) size: Vec2,
    pieces: Range<u32>,
}

struct Piece {
    part: Part,
    /// Within the part.
    corner: UVec2,
    size: UVec2,
}

#[derive(Default)]
pub(super) struct Cutouts {
    /// By their source and colour key.
    bitmaps: HashMap<(Pixels, Option<[u8; 4]>), Arc<Bitmap>>,
    bitmap_px: usize,
    pieces: Vec<Piece>,
    cross: Option<Cutout>,
    revision: Revision,
}

impl Cutouts {
    fn bitmap(&mut self, image: &kosa_tiled::Image) -> Result<Arc<Bitmap>, Fault> {
        Ok(match self.bitmaps.entry((image.pixels.clone(), image.colour_key.map(|colour| colour.0))) {
            Entry::Occupied(known) => Arc::clone(known.get()),
            Entry::Vacant(unknown) => {
                let bitmap = Bitmap::open(image, bitmap::MOST_PX - self.bitmap_px)?;
                self.bitmap_px += bitmap.pixels.len();
                Arc::clone(unknown.insert(bitmap.into()))
            }
        })
    }

    /// One that the tileset lacks is a cross, of the size of the `grid`.
    pub(super) fn tile(&mut self, tileset: &Tileset, id: u32, grid: UVec2) -> Result<Cutout, Fault> {
        if let Some(bitmap) = tileset.image_of(id).map(|image| self.bitmap(image)).transpose()?
            && let Some((corner, size)) = tileset.part_of(id, bitmap.size)
        {
            return Ok(self.cut(&Part { bitmap, corner, period: size, size }));
        }
        let cross = self.cross.take().unwrap_or_else(|| {
            self.cut(&Part::whole(Bitmap::crossed_out(grid.min(UVec2::splat(PIECE_PX))).into()))
        });
        Ok(self.cross.insert(cross).clone())
    }

    /// Where it `repeats`, it is several copies: a small pattern would take a sprite for every few pixels.
    pub(super) fn backdrop(&mut self, image: &kosa_tiled::Image, repeats: BVec2) -> Result<Cutout, Fault> {
        let once = Part::whole(self.bitmap(image)?);
        let copies = UVec2::select(repeats, (PIECE_PX / once.size).max(UVec2::ONE), UVec2::ONE);
        Ok(self.cut(&Part { size: once.size * copies, ..once }))
    }

    fn cut(&mut self, part: &Part) -> Cutout {
        let first = self.pieces.len() as u32;
        let steps = |side| (0..side).step_by(PIECE_PX as usize);
        for corner in steps(part.size.y).flat_map(|y| steps(part.size.x).map(move |x| UVec2::new(x, y))) {
            let size = (part.size - corner).min(UVec2::splat(PIECE_PX));
            self.pieces.push(Piece { part: part.clone(), corner, size });
        }
        Cutout { size: part.size.as_vec2(), pieces: first..self.pieces.len() as u32 }
    }

    /// Its pieces, side by side from the origin.
    pub(super) fn sprites(&self, cutout: &Cutout) -> impl Iterator<Item = Sprite> {
        cutout.pieces.clone().map(|id| {
            let Piece { corner, size, .. } = self.pieces[id as usize];
            Sprite::new(SpriteId(id), Layer::Terrain, corner.as_vec2())
                .clipped(Rect::sized(Vec2::ZERO, size.as_vec2()))
        })
    }

    pub(super) fn size_of(&self, SpriteId(id): SpriteId) -> UVec2 {
        self.pieces[id as usize].size
    }
}

impl ImageSource for Cutouts {
    fn revision(&self) -> Revision {
        self.revision
    }

    /// With a rim of one pixel, which the filter reads and the sprite's clip hides.
    fn image(&self, SpriteId(id): SpriteId, _px_per_unit: f32) -> Image {
        let Piece { part, corner, size } = &self.pieces[id as usize];
        let (first, last) = (corner.as_ivec2() - 1, (corner + size).as_ivec2());
        let places = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)));
        Image {
            width: size.x + 2,
            height: size.y + 2,
            top_left: Vec2::NEG_ONE,
            px_per_unit: 1.0,
            pixels: places.flat_map(|at| part.pixel(at)).collect(),
        }
    }
}
