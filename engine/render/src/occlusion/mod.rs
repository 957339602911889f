//! Crops each sprite to what those in front of it leave uncovered. Weak GPUs are limited by the pixels that
//! they shade, and in a dense crowd most of those would be painted over. The picture does not change.

mod coverage;
mod silhouette;

pub(crate) use silhouette::Silhouette;

use crate::atlas::{Atlas, PAGE_PX};
use crate::cull::{Lens, Quad};
use bytemuck::{Pod, Zeroable};
use coverage::Coverage;
use glam::{UVec2, Vec2};
use kosa_core::draw::SpriteList;
use kosa_core::{Rect, zone};
use silhouette::Band;
use std::ops::Range;

/// Overdraw is judged from about this many sprites.
const SAMPLES: usize = 128;
/// A sprite costs the CPU about as much to crop as a software GPU takes to shade this many pixels.
const LEAST_MEAN_PX: f32 = 64.0;
/// A cut passes this many pixels outside the centre of the last pixel that it keeps.
const CLEARANCE: f32 = 0.25;

/// An entry of a draw order, with the 255ths that are cut off its quad: left, top, right, bottom.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Cropped {
    pub(crate) index: u32,
    pub(crate) trim: [u8; 4],
}

#[derive(Default)]
pub(crate) struct Occlusion {
    screen: UVec2,
    coverage: Coverage,
    order: Vec<Cropped>,
}

impl Occlusion {
    /// The sprites that can be seen, back to front. `None` unless they would cover the screen more than
    /// `from_overdraw` times, since below that it does not pay.
    pub(crate) fn crop(
        &mut self,
        list: &SpriteList,
        (atlas, lens): (&Atlas, Lens),
        screen: UVec2,
        from_overdraw: f32,
    ) -> Option<&[Cropped]> {
        let project = |index: u32| {
            let sprite = list.sprite(index);
            Some((lens.project(sprite, atlas.entry(sprite.id))?, sprite.id))
        };
        let stride = list.order().len() / SAMPLES + 1;
        let sampled = list.order().iter().step_by(stride).filter_map(|index| project(*index));
        let overdraw = sampled.map(|(quad, _)| quad.share_of_target()).sum::<f32>() * stride as f32;
        if overdraw < from_overdraw
            || overdraw * screen.as_vec2().element_product() < LEAST_MEAN_PX * list.order().len() as f32
        {
            return None;
        }

        zone!("render.occlude");
        self.screen = screen;
        self.coverage.clear(screen);
        self.order.clear();
        for &index in list.order().iter().rev() {
            let Some((quad, id)) = project(index) else { continue };
            let placed = Placed::of(&quad, screen);
            let trim = if placed.is_upright() && quad.mip() == 0 {
                let texels = quad.uv.map(|uv| (uv - atlas.entry(id).uv) * PAGE_PX as f32);
                self.crop_by_rows(placed, texels, &atlas.silhouette(id).bands, quad.is_opaque())
            } else {
                self.shows_any_of(placed.bounds()).then_some([0; 4])
            };
            self.order.extend(trim.map(|trim| Cropped { index, trim }));
        }
        self.order.reverse();
        Some(&self.order)
    }

    fn shows_any_of(&self, bounds: Rect) -> bool {
        let across = pixels_between(bounds.min.x, bounds.max.x, self.screen.x);
        pixels_between(bounds.min.y, bounds.max.y, self.screen.y)
            .any(|y| self.coverage.bare(y, across.clone()).is_some())
    }

    /// Finds the box around a sprite's bare pixels, and then covers what it hides.
    fn crop_by_rows(
        &mut self,
        Placed { corner, across, down }: Placed,
        [first, last]: [Vec2; 2],
        bands: &[Band],
        is_opaque: bool,
    ) -> Option<[u8; 4]> {
        let (px_per_texel, per_height) = (across.x / (last.x - first.x), down.y.recip());
        let mut seen = Rect { min: Vec2::MAX, max: Vec2::MIN };
        for y in pixels_between(corner.y, corner.y + down.y, self.screen.y) {
            let depth = y as f32 + 0.5 - corner.y;
            let band = bands.get((first.y + (last.y - first.y) * depth * per_height) as usize);
            let Some(band) = band.or(bands.last()) else { break };
            let edge = corner.x + down.x * depth * per_height;
            let pixels = |span: [u16; 2]| {
                let place = |texel: f32| edge + (texel - first.x) * px_per_texel;
                let (start, end) =
                    (place(f32::from(span[0]).max(first.x)), place(f32::from(span[1]).min(last.x)));
                let (left, right) = if across.x > 0.0 { (start, end) } else { (end, start) };
                pixels_between(left, right, self.screen.x)
            };
            let Some(bare) = self.coverage.bare(y, pixels(band.inked)) else { continue };
            seen.min = seen.min.min(Vec2::new(bare.start as f32 + 0.5 - edge, depth));
            seen.max = seen.max.max(Vec2::new(bare.end as f32 - 0.5 - edge, depth));
            if is_opaque {
                self.coverage.cover(y, pixels(band.solid));
            }
        }
        (seen.min.y <= seen.max.y).then(|| {
            let (Rect { min, max }, size) = (seen.grown(CLEARANCE), Vec2::new(across.x, down.y));
            let (low, high) = ((min / size).min(max / size), 1.0 - (min / size).max(max / size));
            [low.x, low.y, high.x, high.y].map(|share| (share * Quad::TRIM_STEPS) as u8)
        })
    }
}

/// The pixels whose centres lie between two lines.
fn pixels_between(low: f32, high: f32, limit: u32) -> Range<u32> {
    let first_past = |line: f32| ((line + 0.5) as i32).clamp(0, limit as i32) as u32;
    first_past(low)..first_past(high)
}

/// A quad in pixels.
#[derive(Clone, Copy)]
struct Placed {
    corner: Vec2,
    across: Vec2,
    down: Vec2,
}

impl Placed {
    fn of(quad: &Quad, screen: UVec2) -> Self {
        let scale = screen.as_vec2() * Vec2::new(0.5, -0.5);
        Self {
            corner: (quad.corner + Vec2::new(1.0, -1.0)) * scale,
            across: quad.edge_x * scale,
            down: quad.edge_y * scale,
        }
    }

    /// Whether each row of pixels shows one row of the image. It may be mirrored, or lean in the wind.
    fn is_upright(self) -> bool {
        self.across.y == 0.0 && self.across.x != 0.0 && self.down.y > 0.0
    }

    fn bounds(self) -> Rect {
        let Self { corner, across, down } = self;
        Rect {
            min: corner + across.min(Vec2::ZERO) + down.min(Vec2::ZERO),
            max: corner + across.max(Vec2::ZERO) + down.max(Vec2::ZERO),
        }
    }
}
