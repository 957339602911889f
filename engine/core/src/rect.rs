use glam::{Vec2, Vec4};

/// An axis-aligned rectangle. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn sized(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self::sized(centre - size / 2.0, size)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn moved(self, offset: Vec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Visits the index of each point that it contains. It tests several at once, and is quick where few are.
    pub fn for_each_within(self, points: &[Vec2], mut visit: impl FnMut(usize)) {
        let [min, max] = [self.min, self.max].map(|corner| Vec4::from((corner, corner)));
        let (runs, rest) = points.as_chunks::<16>();
        for (run, first) in runs.iter().zip((0..).step_by(16)) {
            let axes = run.as_chunks::<2>().0.iter().rev().fold(0, |axes, [a, b]| {
                let pair = Vec4::from((*a, *b));
                axes << 4 | (pair.cmpge(min) & pair.cmplt(max)).bitmask()
            });
            // Two bits for each point say whether it is within in x and in y.
            let mut inside = axes & axes >> 1 & 0x5555_5555;
            while inside != 0 {
                visit(first + inside.trailing_zeros() as usize / 2);
                inside &= inside - 1;
            }
        }
        (points.len() - rest.len()..points.len())
            .filter(|index| self.contains(points[*index]))
            .for_each(visit);
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The point of the rectangle that is closest to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Dice;

    #[test]
    fn testing_points_together_finds_what_testing_each_does() {
        let (mut dice, rect) =
            (Dice::new(1, "points"), Rect::sized(Vec2::new(-3.0, 1.0), Vec2::new(9.0, 6.0)));
        let points: Vec<Vec2> = (0..203).map(|_| dice.spread(Vec2::splat(9.0)).round()).collect();
        let mut found = Vec::new();
        rect.for_each_within(&points, |index| found.push(index));
        assert!(found.len() > 20);
        assert!(found.into_iter().eq((0..points.len()).filter(|index| rect.contains(points[*index]))));
    }
}
