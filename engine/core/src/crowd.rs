//! Separation: keeps the members of a crowd from standing in each other.

use crate::grid::Grid;
use crate::{Rect, jobs};
use glam::Vec2;

/// Scratch space, kept between ticks so that a steady crowd allocates nothing.
#[derive(Debug, Default)]
pub struct Crowd {
    grid: Grid,
    pushes: Vec<Vec2>,
}

impl Crowd {
    /// For each point, the push away from its neighbours: 1 from one on top of it, 0 from one at `radius`.
    pub fn separate(&mut self, points: &[Vec2], radius: f32) -> &[Vec2] {
        self.grid.rebuild(points.iter().copied(), radius);
        self.pushes.resize(points.len(), Vec2::ZERO);
        jobs::fill_rows(&mut self.pushes, |row| {
            let neighbours = self.grid.near(Rect::centred(points[row], Vec2::splat(radius * 2.0)));
            (neighbours.map(|other| other as usize).filter(|other| *other != row))
                .map(|other| {
                    let away = points[row] - points[other];
                    let tie_break = if row < other { Vec2::NEG_X } else { Vec2::X };
                    away.normalize_or(tie_break) * (1.0 - away.length() / radius).max(0.0)
                })
                .sum()
        });
        &self.pushes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Dice;

    #[test]
    fn the_grid_finds_the_same_neighbours_as_trying_every_pair() {
        let mut dice = Dice::new(1, "crowd");
        let points: Vec<Vec2> = (0..2500).map(|_| dice.spread(Vec2::splat(600.0))).collect();
        let mut crowd = Crowd::default();
        for (point, push) in points.iter().zip(crowd.separate(&points, 24.0)) {
            let apart = points.iter().map(|other| *point - *other);
            let plain: Vec2 = apart.map(|d| d.normalize_or_zero() * (1.0 - d.length() / 24.0).max(0.0)).sum();
            assert!(push.abs_diff_eq(plain, 1e-4), "{push} and {plain}");
        }
    }

    #[test]
    fn two_on_one_spot_part() {
        assert_eq!(Crowd::default().separate(&[Vec2::ONE; 2], 10.0), [Vec2::NEG_X, Vec2::X]);
        assert!(Crowd::default().separate(&[], 10.0).is_empty());
    }
}
