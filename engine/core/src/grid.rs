//! Points bucketed into square cells by a counting sort.

use crate::{Rect, jobs};
use glam::{UVec2, Vec2, Vec4, Vec4Swizzles};
use std::ops::Range;

/// Cells grow past the size asked for rather than outnumber this on a side.
const MOST_CELLS_ACROSS: f32 = 1024.0;
/// Nor are there many more than this for each point, or a few who are far apart would cost as much as a horde.
const MOST_CELLS_A_POINT: f32 = 64.0;
/// Each row of cells is followed by this many slots that hold nobody, so that a reader who takes four slots
/// at a time never strays into the next row.
const GAP_SLOTS: u32 = 4;
/// Adding this rounds a float to a whole number in its low bits, which vectorises as a cast does not.
const ROUNDER: f32 = (1 << 23) as f32;

/// A place in the order of the cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    /// The index of a point. In a gap it is out of range.
    pub(crate) member: u32,
    cell: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Grid {
    plan: Plan,
    /// Cell `c` holds `slots[starts[c]..starts[c + 1]]`.
    starts: Vec<u32>,
    slots: Vec<Slot>,
    /// For each point its slot, and until that is known its cell.
    homes: Vec<u32>,
}

/// Where the cells lie. A ring of empty ones surrounds the points, and each row ends in one for its gap.
#[derive(Clone, Copy, Debug, Default)]
struct Plan {
    origin: Vec2,
    cells_per_unit: f32,
    last: Vec2,
    size: UVec2,
}

impl Plan {
    fn around(points: &[Vec2], cell: f32) -> Self {
        let fours = points.chunks_exact(4);
        let widen = |(min, max): (Vec4, Vec4), a: Vec4, b: Vec4| (a.min(b).min(min), a.max(b).max(max));
        let rest = (fours.remainder().iter().map(|point| Vec4::from((*point, *point))))
            .fold((Vec4::MAX, Vec4::MIN), |bounds, point| widen(bounds, point, point));
        let (min, max) =
            fours.fold(rest, |bounds, p| widen(bounds, (p[0], p[1]).into(), (p[2], p[3]).into()));
        let origin = min.xy().min(min.zw());
        let extent = (max.xy().max(max.zw()) - origin).max(Vec2::ZERO);
        let across = (MOST_CELLS_A_POINT * (points.len() + 1) as f32).sqrt().min(MOST_CELLS_ACROSS);
        let cells_per_unit = 1.0 / cell.max(extent.max_element() / across);
        let last = (extent * cells_per_unit).as_uvec2() + 1;
        Self { origin, cells_per_unit, last: last.as_vec2(), size: last + UVec2::new(4, 3) }
    }

    fn cell_of(self, point: Vec2) -> UVec2 {
        let rounded = ((point - self.origin) * self.cells_per_unit).max(Vec2::ZERO).min(self.last) + ROUNDER;
        UVec2::new(rounded.x.to_bits(), rounded.y.to_bits()) - (ROUNDER.to_bits() - 1)
    }

    fn index(self, cell: UVec2) -> u32 {
        cell.y * self.size.x + cell.x
    }
}

impl Grid {
    pub(crate) fn rebuild(&mut self, points: &[Vec2], cell: f32) {
        let Self { plan, starts, slots, homes } = self;
        *plan = Plan::around(points, cell);
        let plan = *plan;
        homes.resize(points.len(), 0);
        jobs::fill_rows(homes, |member| plan.index(plan.cell_of(points[member])));

        // Each cell is counted one place late, where its start then grows into its end.
        starts.clear();
        starts.resize(plan.size.element_product() as usize + 1, 0);
        let ends = &mut starts[1..];
        homes.iter().for_each(|cell| ends[*cell as usize] += 1);
        let nobody = Slot { member: u32::MAX, cell: plan.index(UVec2::ONE) };
        slots.resize(points.len() + (plan.size.y * GAP_SLOTS) as usize, nobody);
        let (slots, mut next) = (&mut slots[..], 0);
        for row in ends.chunks_exact_mut(plan.size.x as usize) {
            let Some((gap, cells)) = row.split_last_mut() else { continue };
            cells.iter_mut().for_each(|count| next += std::mem::replace(count, next));
            slots[next as usize..][..GAP_SLOTS as usize].fill(nobody);
            next += GAP_SLOTS;
            *gap = next;
        }
        for (home, member) in homes.iter_mut().zip(0..) {
            let (cell, end) = (*home, &mut ends[*home as usize]);
            *home = std::mem::replace(end, *end + 1);
            slots[*home as usize] = Slot { member, cell };
        }
    }

    pub(crate) fn slots(&self) -> &[Slot] {
        &self.slots
    }

    #[inline]
    pub(crate) fn slot_of(&self, member: usize) -> usize {
        self.homes[member] as usize
    }

    /// The slots in the nine cells around one: those above, those beside it, and those below.
    #[inline]
    pub(crate) fn runs_around(&self, slot: Slot) -> [Range<usize>; 3] {
        let width = self.plan.size.x as usize;
        let rows = &self.starts[slot.cell as usize - width - 1..][..2 * width + 4];
        let run = |first: usize| rows[first] as usize..rows[first + 3] as usize;
        [run(0), run(width), run(2 * width)]
    }

    /// The slots in every cell that `rect` touches, as one run for each row of cells.
    pub(crate) fn runs_near(&self, rect: Rect) -> impl Iterator<Item = Range<usize>> {
        let [first, last] = [rect.min, rect.max].map(|corner| self.plan.cell_of(corner));
        (first.y..if self.homes.is_empty() { 0 } else { last.y + 1 }).map(move |y| {
            let start = |x| self.starts[self.plan.index(UVec2::new(x, y)) as usize] as usize;
            start(first.x)..start(last.x + 1)
        })
    }

    /// Indices of the points in every cell that `rect` touches.
    pub(crate) fn near(&self, rect: Rect) -> impl Iterator<Item = u32> {
        self.runs_near(rect).flatten().map(|slot| self.slots[slot].member)
    }
}
