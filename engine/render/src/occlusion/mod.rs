//! Crops each sprite to what those in front of it leave uncovered. Weak GPUs are limited by the pixels that
//! they shade, and in a dense crowd most of those would be painted over. The picture does not change.

mod coverage;
mod octagon;
mod placed;
mod silhouette;

pub(crate) use silhouette::Silhouette;

use crate::atlas::{Atlas, PAGE_PX};
use crate::cull::{Lens, Quad};
use bytemuck::{Pod, Zeroable};
use coverage::{Coverage, STRIP, span};
use glam::{UVec2, Vec2, Vec4};
use kosa_core::draw::SpriteList;
use kosa_core::{Rect, zone};
use placed::{Placed, Rows};
use std::hint::select_unpredictable;
use std::ops::Range;

/// Overdraw is judged from about this many sprites.
const SAMPLES: usize = 128;
/// A sprite costs the CPU about as much to crop as a software GPU takes to shade this many pixels.
const LEAST_MEAN_PX: f32 = 64.0;
/// Cropping has to spare this share of the pixels. If it does not, it is tried again so many frames later.
const LEAST_SPARED: f32 = 0.08;
const RESTING_FRAMES: u32 = 45;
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
    /// Frames until it tries again.
    pub(crate) resting: u32,
}

impl Occlusion {
    /// The sprites that can be seen, back to front. `None` where it does not pay: unless they would cover
    /// the screen more than `from_overdraw` times, and enough of that is hidden.
    pub(crate) fn crop(
        &mut self,
        list: &SpriteList,
        (atlas, lens): (&Atlas, Lens),
        screen: UVec2,
        from_overdraw: f32,
    ) -> Option<&[Cropped]> {
        self.resting = self.resting.saturating_sub(1);
        if self.resting > 0 {
            return None;
        }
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
        let (mut whole, mut kept) = (0.0, 0.0);
        for &index in list.order().iter().rev() {
            let Some((quad, id)) = project(index) else { continue };
            let placed =
                Placed::of(&quad, quad.uv.map(|uv| (uv - atlas.entry(id).uv) * PAGE_PX as f32), screen);
            let trim = self.trim(&quad, placed, atlas.silhouette(id));
            whole += quad.share_of_target();
            kept += trim.map_or(0.0, |trim| quad.trimmed(trim).share_of_target());
            self.order.extend(trim.map(|trim| Cropped { index, trim }));
        }
        if kept > whole * (1.0 - LEAST_SPARED) {
            self.resting = RESTING_FRAMES;
            return None;
        }
        self.order.reverse();
        Some(&self.order)
    }

    /// `None` if it is wholly hidden.
    fn trim(&mut self, quad: &Quad, placed: Placed, silhouette: &Silhouette) -> Option<[u8; 4]> {
        let bounds = placed.bounds();
        if quad.mip() > 0 || placed.area() < 1.0 {
            // A mip is blurred past the silhouette, so all of the quad counts as ink, and none as opaque.
            let seen = self.sweep(bounds, false, |_| Vec4::new(bounds.min.x, bounds.max.x, 0.0, 0.0));
            (seen.min.y <= seen.max.y).then_some([0; 4])
        } else if placed.is_upright() {
            placed.trim_to(self.sweep(bounds, quad.is_opaque(), placed.upright_rows(silhouette)))
        } else {
            placed.trim_to(self.sweep(bounds, quad.is_opaque(), placed.turned_rows(silhouette)))
        }
    }

    /// Finds the box around the centres of a sprite's bare pixels, and covers those that it hides.
    fn sweep(&mut self, bounds: Rect, is_opaque: bool, rows: impl Rows) -> Rect {
        let across = pixels_between(bounds.min.x, bounds.max.x, self.screen.x);
        let (down, solidity) =
            (pixels_between(bounds.min.y, bounds.max.y, self.screen.y), if is_opaque { u64::MAX } else { 0 });
        let mut seen = Rect { min: Vec2::MAX, max: Vec2::MIN };
        for left in across.clone().step_by(STRIP as usize) {
            let (width, mut columns, mut top, mut bottom) = ((across.end - left).min(STRIP), 0, u32::MAX, 0);
            self.coverage.sweep(left, down.clone(), |y, covered| {
                let pixels = rows(y as f32 + 0.5) - left as f32;
                let ends = (pixels.max(Vec4::ZERO).min(Vec4::splat(width as f32)) + ROUNDER)
                    .to_array()
                    .map(f32::to_bits);
                let bare = span(ends[0], ends[1]) & !covered;
                (top, bottom) = select_unpredictable(bare == 0, (top, bottom), (top.min(y), y));
                columns |= bare;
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
