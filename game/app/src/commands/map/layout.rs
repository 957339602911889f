//! A map's layers as sprites, placed and ordered as Tiled draws them.

use super::canvas::Canvas;
use super::cutouts::{Cutout, Cutouts};
use glam::{Affine2, IVec2, Mat2, UVec2, Vec2};
use kosa_core::assets::Fault;
use kosa_core::draw::{Colour, Sprite};
use kosa_tiled::{Backdrop, Cell, Layer, LayerKind, Map, Object, Tiles, Tileset};
use std::collections::HashMap;

/// They take 400 MB.
const MOST_SPRITES: usize = 1 << 23;

pub(super) struct Layout<'a> {
    pub(super) canvas: Canvas,
    pub(super) cutouts: Cutouts,
    /// From the back to the front, in the picture's pixels.
    pub(super) sprites: Vec<Sprite>,
    file: &'a str,
    map: &'a Map,
    /// By tileset and id.
    tiles: HashMap<(usize, u32), Cutout>,
}

impl<'a> Layout<'a> {
    pub(super) fn of(file: &'a str, map: &'a Map, canvas: Canvas) -> Result<Self, Fault> {
        let (cutouts, sprites, tiles) = Default::default();
        let mut layout = Self { canvas, cutouts, sprites, file, map, tiles };
        for layer in map.layers.iter().filter(|layer| layer.is_visible) {
            match &layer.kind {
                LayerKind::Tiles(tiles) => layout.add_tiles(layer, tiles)?,
                LayerKind::Objects(objects) => layout.add_objects(layer, objects)?,
                LayerKind::Image(backdrop) => layout.add_backdrop(layer, backdrop)?,
            }
        }
        Ok(layout)
    }

    fn add_tiles(&mut self, layer: &Layer, tiles: &Tiles) -> Result<(), Fault> {
        let Map { tile_size, render_order, tilesets, .. } = self.map;
        let mut cells: Vec<_> = tiles.cells().take(MOST_SPRITES + 1).collect();
        cells.sort_by_key(|(at, _)| (at.y * render_order.y, at.x * render_order.x));
        for (at, cell) in cells {
            let (tileset, (natural, shown)) = (&tilesets[cell.tileset], self.faces(cell)?);
            let size = if tileset.fits_grid { tile_size.as_vec2() } else { natural };
            // A tile that is larger than the grid stands on its cell's bottom left corner.
            let corner = self.canvas.corner_of(at + IVec2::Y) + layer.offset - Vec2::Y * size;
            let place = Affine2::from_translation(corner) * fitted(cell, tileset, shown.size, size);
            self.stamp(layer, &shown, place, 1.0)?;
        }
        Ok(())
    }

    fn add_objects(&mut self, layer: &Layer, objects: &[Object]) -> Result<(), Fault> {
        let visible = objects.iter().filter(|object| object.is_visible);
        let mut objects: Vec<_> = visible.filter_map(|object| Some((object, object.cell?))).collect();
        if layer.is_top_down {
            objects.sort_by(|(a, _), (b, _)| a.at.y.total_cmp(&b.at.y));
        }
        for (object, cell) in objects {
            let (tileset, (natural, shown)) = (&self.map.tilesets[cell.tileset], self.faces(cell)?);
            let size = Vec2::select(object.size.cmpeq(Vec2::ZERO), natural, object.size);
            let pivot = self.canvas.corner_of(IVec2::ZERO) + layer.offset + object.at;
            let place = Affine2::from_angle_translation(object.rotation_degrees.to_radians(), pivot)
                * Affine2::from_translation(-tileset.anchor * size)
                * fitted(cell, tileset, shown.size, size);
            self.stamp(layer, &shown, place, object.opacity)?;
        }
        Ok(())
    }

    fn add_backdrop(&mut self, layer: &Layer, Backdrop { image, repeats }: &Backdrop) -> Result<(), Fault> {
        let Some(image) = image else { return Ok(()) };
        let cutout = self.cutouts.backdrop(image, *repeats)?;
        let origin = self.canvas.corner_of(IVec2::ZERO) + layer.offset;
        let first = Vec2::select(*repeats, origin.rem_euclid(cutout.size) - cutout.size, origin);
        let to_fill = ((self.canvas.size.as_vec2() - first) / cutout.size).ceil().as_uvec2();
        let count = UVec2::select(*repeats, to_fill, UVec2::ONE);
        for step in (0..count.y).flat_map(|y| (0..count.x).map(move |x| UVec2::new(x, y))) {
            self.stamp(layer, &cutout, Affine2::from_translation(first + step.as_vec2() * cutout.size), 1.0)?;
        }
        Ok(())
    }

    /// A tile's own size, and what it shows: itself, or the first frame of its animation.
    fn faces(&mut self, cell: Cell) -> Result<(Vec2, Cutout), Fault> {
        let frame = self.map.tile(cell).and_then(|tile| tile.animation.first());
        let shown = self.tile(cell.tileset, frame.map_or(cell.id, |frame| frame.id))?;
        Ok((if frame.is_some() { self.tile(cell.tileset, cell.id)?.size } else { shown.size }, shown))
    }

    fn tile(&mut self, tileset: usize, id: u32) -> Result<Cutout, Fault> {
        if let Some(known) = self.tiles.get(&(tileset, id)) {
            return Ok(known.clone());
        }
        let cutout = self.cutouts.tile(&self.map.tilesets[tileset], id, self.map.tile_size)?;
        self.tiles.insert((tileset, id), cutout.clone());
        Ok(cutout)
    }

    fn stamp(
        &mut self,
        layer: &Layer,
        cutout: &Cutout,
        mut place: Affine2,
        opacity: f32,
    ) -> Result<(), Fault> {
        if self.sprites.len() >= MOST_SPRITES {
            let excess = format!("the map has more than {MOST_SPRITES} tiles to draw");
            return Err(Fault::new(self.file, excess).on_line(layer.line));
        }
        // Tiled filters only what it flips, turns or scales.
        if place.matrix2 == Mat2::IDENTITY {
            place.translation = (place.translation + 0.5).floor();
        }
        let tint = layer.tint.faded(layer.opacity * opacity);
        self.sprites.extend(self.cutouts.sprites(cutout).map(|piece| placed(piece, place, tint)));
        Ok(())
    }
}

fn placed(mut piece: Sprite, place: Affine2, tint: Colour) -> Sprite {
    piece.origin = place.transform_point2(piece.origin);
    (piece.x_axis, piece.y_axis) = (place.x_axis, place.y_axis);
    piece.tinted(tint)
}

/// Takes a tile's pixels into a box of `size` at the origin.
fn fitted(cell: Cell, tileset: &Tileset, pixels: Vec2, size: Vec2) -> Affine2 {
    let stretch = size / pixels;
    let scale = if tileset.keeps_aspect { Vec2::splat(stretch.min_element()) } else { stretch };
    let mut centre = size / 2.0 + tileset.offset * scale;
    let mut axes = Mat2::from_diagonal(scale);
    if cell.flip_diagonal {
        axes = Mat2::from_cols(Vec2::Y, Vec2::X) * axes;
        // On its side, it keeps its bottom left corner.
        centre += (size.y - size.x) / 2.0;
    }
    let mirror = Vec2::from([cell.flip_x, cell.flip_y].map(|flips| if flips { -1.0 } else { 1.0 }));
    Affine2::from_mat2_translation(Mat2::from_diagonal(mirror) * axes, centre)
        * Affine2::from_translation(-pixels / 2.0)
}
