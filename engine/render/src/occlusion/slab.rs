//! Some rows of the screen, swept from the front sprite to the back. Each thread takes one slab.

use super::coverage::{Coverage, STRIP, span};
use super::placed::{Placed, Rows};
use super::silhouette::Silhouette;
use crate::cull::Quad;
use glam::{UVec2, Vec2, Vec4};
use kosa_core::Rect;
use std::hint::select_unpredictable;
use std::ops::Range;

/// Adding this rounds a float to a whole number in its low bits, far more quickly than a cast.
const ROUNDER: f32 = (1 << 23) as f32;

#[derive(Default)]
pub(super) struct Slab {
    across: Range<u32>,
    down: Range<u32>,
    coverage: Coverage,
    /// For each sprite, front first, what this slab can do without; `None` for all of it.
    pub(super) trims: Vec<Option<[u8; 4]>>,
}

impl Slab {
    pub(super) fn clear(&mut self, width: u32, down: Range<u32>) {
        self.coverage.clear(UVec2::new(width, down.end));
        (self.across, self.down) = (0..width, down);
        self.trims.clear();
    }

    pub(super) fn trim(&mut self, quad: &Quad, placed: Placed, silhouette: &Silhouette) -> Option<[u8; 4]> {
        let bounds = placed.bounds();
        if bounds.max.y < self.down.start as f32 || bounds.min.y > self.down.end as f32 {
            None
        } else if quad.mip() > 0 || placed.area() < 1.0 {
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
        let across = pixels_between(bounds.min.x, bounds.max.x, &self.across);
        let (down, solidity) =
            (pixels_between(bounds.min.y, bounds.max.y, &self.down), if is_opaque { u64::MAX } else { 0 });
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
fn pixels_between(low: f32, high: f32, within: &Range<u32>) -> Range<u32> {
    let first_past = |line: f32| ((line + 0.5) as u32).clamp(within.start, within.end);
    first_past(low)..first_past(high)
}
