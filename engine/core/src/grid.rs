//! Points bucketed into square cells by a counting sort.

use crate::Rect;
use glam::{IVec2, Vec2};
use std::ops::Range;

/// Cells grow past the size asked for rather than outnumber this on a side.
const MOST_CELLS_ACROSS: f32 = 1024.0;

#[derive(Debug, Default)]
pub(crate) struct Grid {
    origin: Vec2,
    cells_per_unit: f32,
    size: IVec2,
    /// Cell `c` holds `members[starts[c]..starts[c + 1]]`.
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl Grid {
    pub(crate) fn rebuild(&mut self, points: impl DoubleEndedIterator<Item = Vec2> + Clone, cell: f32) {
        let (count, min, max) = (points.clone())
            .fold((0, Vec2::MAX, Vec2::MIN), |(count, min, max), p| (count + 1, min.min(p), max.max(p)));
        let extent = (max - min).max(Vec2::ZERO);
        self.origin = min;
        self.cells_per_unit = 1.0 / cell.max(extent.max_element() / MOST_CELLS_ACROSS);
        self.size = (extent * self.cells_per_unit).as_ivec2() + 1;
        self.starts.clear();
        self.starts.resize(self.size.element_product() as usize + 1, 0);
        for point in points.clone() {
            let cell = self.index(self.cell_of(point));
            self.starts[cell] += 1;
        }
        for cell in 1..self.starts.len() {
            self.starts[cell] += self.starts[cell - 1];
        }
        // Filling backwards turns each cell's end into its start, and keeps members in order.
        self.members.resize(count, 0);
        for (point, member) in points.rev().zip((0..count as u32).rev()) {
            let cell = self.index(self.cell_of(point));
            self.starts[cell] -= 1;
            self.members[self.starts[cell] as usize] = member;
        }
    }

    /// Indices of the points, cell by cell.
    pub(crate) fn members(&self) -> &[u32] {
        &self.members
    }

    /// The members in every cell that `rect` touches, as one run for each row of cells.
    pub(crate) fn runs_near(&self, rect: Rect) -> impl Iterator<Item = Range<usize>> {
        let (first, last) = if self.members.is_empty() {
            (IVec2::ONE, IVec2::ZERO)
        } else {
            (self.cell_of(rect.min), self.cell_of(rect.max))
        };
        (first.y..last.y + 1).map(move |y| {
            let [start, end] = [first.x, last.x + 1].map(|x| self.starts[self.index(IVec2::new(x, y))]);
            start as usize..end as usize
        })
    }

    /// Indices of the points in every cell that `rect` touches.
    pub(crate) fn near(&self, rect: Rect) -> impl Iterator<Item = u32> {
        self.runs_near(rect).flat_map(|run| self.members[run].iter().copied())
    }

    fn cell_of(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) * self.cells_per_unit).as_ivec2().clamp(IVec2::ZERO, self.size - 1)
    }

    fn index(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }
}
