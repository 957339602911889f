//! Crops each sprite to what those in front of it leave uncovered. Weak GPUs are limited by the pixels that
//! they shade, and in a dense crowd most of those would be painted over. The picture does not change.

mod coverage;
mod silhouette;

pub(crate) use silhouette::Silhouette;

use crate::atlas::{Atlas, PAGE_PX};
use crate::cull::{Lens, Quad};
use bytemuck::{Pod, Zeroable};
use coverage::{Coverage, STRIP, span};
use glam::{UVec2, Vec2, Vec4, Vec4Swizzles};
use kosa_core::draw::SpriteList;
use kosa_core::{Rect, zone};
use silhouette::Band;
use std::hint::select_unpredictable;
use std::ops::Range;

/// Overdraw is judged from about this many sprites.
const SAMPLES: usize = 128;
/// A sprite costs the CPU about as much to crop as a software GPU takes to shade this many pixels.
const LEAST_MEAN_PX: f32 = 64.0;
/// A cut passes this many pixels outside the centre of the last pixel that it keeps.
const CLEARANCE: f32 = 0.25;

/// Adding this rounds a float to a whole number in its low bits, far more quickly than a cast.
const ROUNDER: f32 = (1 << 23) as f32;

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
                placed.trim_to(self.sweep(placed, texels, &atlas.silhouette(id).bands, quad.is_opaque()))
            } else {
                self.shows_any_of(placed.bounds()).then_some([0; 4])
            };
            self.order.extend(trim.map(|trim| Cropped { index, trim }));
        }
        self.order.reverse();
        Some(&self.order)
    }

    /// The left of each strip that `bounds` touch, and how many of its pixels they do.
    fn strips(&self, bounds: Rect) -> impl Iterator<Item = (u32, u32)> + use<> {
        let Range { start, end } = pixels_between(bounds.min.x, bounds.max.x, self.screen.x);
        (start..end).step_by(STRIP as usize).map(move |left| (left, (end - left).min(STRIP)))
    }

    fn shows_any_of(&mut self, bounds: Rect) -> bool {
        self.strips(bounds).any(|(left, width)| {
            let mut bare = 0;
            self.coverage.sweep(
                left,
                pixels_between(bounds.min.y, bounds.max.y, self.screen.y),
                |_, covered| {
                    bare |= !covered;
                    0
                },
            );
            bare & span(0, width) != 0
        })
    }

    /// Finds the box around the centres of a sprite's bare pixels, and covers those that it hides.
    fn sweep(&mut self, placed: Placed, [first, last]: [Vec2; 2], bands: &[Band], is_opaque: bool) -> Rect {
        let Placed { corner, across, down } = placed;
        let rows = pixels_between(corner.y, corner.y + down.y, self.screen.y);
        let (px_per_texel, lean) = (across.x / (last.x - first.x), down.x / down.y);
        let (depth, bands_per_px) = (rows.start as f32 + 0.5 - corner.y, (last.y - first.y) / down.y);
        let in_fixed_point = |band: f32| (band * 65536.0) as usize;
        let (clip, solidity) = ([first.x, last.x].map(Vec4::splat), if is_opaque { u64::MAX } else { 0 });
        let mut seen = Rect { min: Vec2::MAX, max: Vec2::MIN };
        for (left, width) in self.strips(placed.bounds()) {
            let mut edge = Vec4::splat(corner.x + lean * depth - first.x * px_per_texel - left as f32);
            let (mut band, stride) =
                (in_fixed_point(first.y + depth * bands_per_px), in_fixed_point(bands_per_px));
            let (mut columns, mut top, mut bottom) = (0, u32::MAX, 0);
            self.coverage.sweep(left, rows.clone(), |y, covered| {
                let texels = bands.get(band >> 16).map_or(Vec4::ZERO, |band| band.max(clip[0]).min(clip[1]));
                let pixels = edge + if across.x > 0.0 { texels } else { texels.yxwz() } * px_per_texel;
                let ends = (pixels.max(Vec4::ZERO).min(Vec4::splat(width as f32)) + ROUNDER)
                    .to_array()
                    .map(f32::to_bits);
                let bare = span(ends[0], ends[1]) & !covered;
                (top, bottom) = select_unpredictable(bare == 0, (top, bottom), (top.min(y), y));
                (columns, band, edge) = (columns | bare, band + stride, edge + lean);
                span(ends[2], ends[3]) & solidity
            });
            if columns != 0 {
                seen.min = seen.min.min(UVec2::new(left + columns.trailing_zeros(), top).as_vec2() + 0.5);
                seen.max = seen.max.max(UVec2::new(left + columns.ilog2(), bottom).as_vec2() + 0.5);
            }
        }
        seen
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

    /// What can be cut off an upright quad, so that it still holds `seen`. `None` if that is empty.
    fn trim_to(self, seen: Rect) -> Option<[u8; 4]> {
        (seen.min.y <= seen.max.y).then(|| {
            let Rect { min, max } = seen.grown(CLEARANCE).moved(-self.corner);
            let (top, bottom) = (min.y / self.down.y, max.y / self.down.y);
            let shares = (Vec4::new(min.x, max.x, min.x, max.x)
                - Vec4::new(top, top, bottom, bottom) * self.down.x)
                / self.across.x;
            [shares.min_element(), top, 1.0 - shares.max_element(), 1.0 - bottom]
                .map(|share| (share * Quad::TRIM_STEPS) as u8)
        })
    }

    fn bounds(self) -> Rect {
        let Self { corner, across, down } = self;
        Rect {
            min: corner + across.min(Vec2::ZERO) + down.min(Vec2::ZERO),
            max: corner + across.max(Vec2::ZERO) + down.max(Vec2::ZERO),
        }
    }
}
