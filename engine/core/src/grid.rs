//! Points bucketed into square cells by a counting sort.

use crate::Rect;
use glam::{IVec2, Vec2};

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

    /// Indices of the points in every cell that `rect` touches.
    pub(crate) fn near(&self, rect: Rect) -> impl Iterator<Item = u32> {
        let rows = (!self.members.is_empty()).then(|| (self.cell_of(rect.min), self.cell_of(rect.max)));
        rows.into_iter().flat_map(move |(first, last)| {
            (first.y..=last.y).flat_map(move |y| {
                let start = self.starts[self.index(IVec2::new(first.x, y))];
                let end = self.starts[self.index(IVec2::new(last.x, y)) + 1];
                self.members[start as usize..end as usize].iter().copied()
            })
        })
    }

    fn cell_of(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) * self.cells_per_unit).as_ivec2().clamp(IVec2::ZERO, self.size - 1)
    }

    fn index(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }
}
