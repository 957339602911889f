//! The straight stretches that rivers and roads are planned in, in tiles.

use glam::Vec2;
use kosa_core::Rect;
use kosa_core::space::Area;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Line {
    pub(crate) from: Vec2,
    pub(crate) to: Vec2,
    /// Half its width.
    pub(crate) reach: f32,
}

impl Line {
    pub(crate) fn along(course: &[Vec2], width: f32) -> impl Iterator<Item = Line> {
        course.windows(2).map(move |ends| Line { from: ends[0], to: ends[1], reach: width / 2.0 })
    }

    /// How far a point lies outside its edge; below zero within.
    pub(crate) fn gap(&self, point: Vec2) -> f32 {
        let way = self.to - self.from;
        let share = ((point - self.from).dot(way) / way.length_squared().max(1e-6)).clamp(0.0, 1.0);
        point.distance(self.from + way * share) - self.reach
    }

    /// Whether the straight way between two points leads over it.
    pub(crate) fn parts(&self, a: Vec2, b: Vec2) -> bool {
        let is_left = |from: Vec2, to: Vec2, point: Vec2| (to - from).perp_dot(point - from) > 0.0;
        is_left(self.from, self.to, a) != is_left(self.from, self.to, b)
            && is_left(a, b, self.from) != is_left(a, b, self.to)
    }

    pub(crate) fn crosses(&self, rect: Rect) -> bool {
        let steps = self.from.distance(self.to).ceil().max(1.0);
        (0..=steps as u32).any(|step| rect.contains(self.from.lerp(self.to, step as f32 / steps)))
    }
}

/// How far a point lies from the nearest of some lines.
pub(crate) fn gap(lines: &[Line], point: Vec2) -> f32 {
    lines.iter().map(|line| line.gap(point)).fold(f32::MAX, f32::min)
}

/// What an area covers, in tiles.
pub(crate) fn extent(area: Area) -> Rect {
    Rect::sized(area.first.xy().as_vec2(), area.size().as_vec2())
}
