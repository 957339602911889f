//! Crowds: who is near whom, and the separation that keeps them from standing in each other.

use crate::grid::Grid;
use crate::{Rect, jobs};
use glam::{Vec2, Vec4};
use std::ops::Range;

const LANES: usize = 4;
const LANE_NUMBERS: Vec4 = Vec4::new(0.0, 1.0, 2.0, 3.0);
/// Those on one spot count as standing this far apart for each place between them in the order, and so part
/// sideways. It is far too little to change any other distance.
const HAIR: f32 = 1e-12;
/// Keeps a point's distance from itself from being divided by.
const LEAST_SQUARE: f32 = 1e-32;
/// Where the gaps of the grid stand, out of everyone's reach.
const NOWHERE: Vec2 = Vec2::splat(1e15);

/// Points sorted by cell. It is kept between ticks, so that a steady crowd allocates nothing.
#[derive(Debug, Default)]
pub struct Crowd {
    grid: Grid,
    /// In the order of the grid's slots, as are the pushes.
    xs: Vec<f32>,
    ys: Vec<f32>,
    pushes: Vec<Vec2>,
}

impl Crowd {
    /// Sorts `points` into cells of about the size that will be asked about.
    pub fn gather(&mut self, points: &[Vec2], cell: f32) {
        self.grid.rebuild(points, cell);
        let slots = self.grid.slots();
        self.xs.resize(slots.len(), 0.0);
        self.ys.resize(slots.len(), 0.0);
        jobs::update_rows((&mut self.xs, &mut self.ys), |slot, x, y| {
            (*x, *y) = points.get(slots[slot].member as usize).map_or(NOWHERE, |point| *point).into();
        });
    }

    /// The gathered points within `range`, each with its index and the square of its distance.
    pub fn within(&self, centre: Vec2, range: f32) -> impl Iterator<Item = (usize, f32)> {
        let near = self.grid.runs_near(Rect::centred(centre, Vec2::splat(range * 2.0))).flatten();
        near.map(move |slot| (slot, Vec2::new(self.xs[slot], self.ys[slot]).distance_squared(centre)))
            .filter(move |(_, squared)| *squared <= range * range)
            .map(|(slot, squared)| (self.grid.slots()[slot].member as usize, squared))
    }

    /// Gathers `points`, and works out the [push](Crowd::push_on) on each from those within `radius`.
    pub fn separate(&mut self, points: &[Vec2], radius: f32) {
        self.gather(points, radius);
        let Self { grid, xs, ys, pushes } = self;
        let neighbours = Neighbours { grid, xs, ys: &ys[..xs.len()], per_radius: radius.recip() };
        pushes.resize(xs.len(), Vec2::ZERO);
        jobs::fill_rows(pushes, |slot| neighbours.push_on(slot));
    }

    /// The push on one of the separated points: 1 from a neighbour on top of it, 0 from one at the radius.
    #[inline]
    pub fn push_on(&self, index: usize) -> Vec2 {
        self.pushes[self.grid.slot_of(index)]
    }
}

struct Neighbours<'a> {
    grid: &'a Grid,
    xs: &'a [f32],
    ys: &'a [f32],
    per_radius: f32,
}

impl Neighbours<'_> {
    /// Takes four neighbours at a time. Any of the four that lie past the end of a run are further off than
    /// the radius, so they need no mask.
    #[inline(always)]
    fn push_on(&self, slot: usize) -> Vec2 {
        let (x, y) = (Vec4::splat(self.xs[slot]), Vec4::splat(self.ys[slot]));
        let (mut sum_x, mut sum_y) = (Vec4::ZERO, Vec4::ZERO);
        let mut add = |Range { start: mut first, end }, is_own_row: bool| loop {
            let mut away_x = x - Vec4::from_slice(&self.xs[first..first + LANES]);
            let away_y = y - Vec4::from_slice(&self.ys[first..first + LANES]);
            if is_own_row {
                away_x += ((slot as i32 - first as i32) as f32 - LANE_NUMBERS) * HAIR;
            }
            let squared = (away_x * away_x + away_y * away_y).max(Vec4::splat(LEAST_SQUARE));
            // glam's own root goes through libm, a lane at a time.
            let strength =
                (Vec4::from(squared.to_array().map(f32::sqrt)).recip() - self.per_radius).max(Vec4::ZERO);
            (sum_x, sum_y) = (sum_x + away_x * strength, sum_y + away_y * strength);
            first += LANES;
            if first >= end {
                break;
            }
        };
        let [above, beside, below] = self.grid.runs_around(self.grid.slots()[slot]);
        add(above, false);
        add(beside, true);
        add(below, false);
        Vec2::new(sum_x.element_sum(), sum_y.element_sum())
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
        crowd.separate(&points, 24.0);
        for (index, point) in points.iter().enumerate() {
            let push = crowd.push_on(index);
            let apart = points.iter().map(|other| *point - *other);
            let plain: Vec2 = apart.map(|d| d.normalize_or_zero() * (1.0 - d.length() / 24.0).max(0.0)).sum();
            assert!(push.abs_diff_eq(plain, 1e-4), "{push} and {plain}");
        }
        let mut near: Vec<_> = crowd.within(Vec2::ONE, 90.0).map(|(index, _)| index).collect();
        near.sort_unstable();
        assert!(
            near.into_iter().eq((0..points.len()).filter(|index| points[*index].distance(Vec2::ONE) <= 90.0))
        );
    }

    #[test]
    fn two_on_one_spot_part() {
        let mut crowd = Crowd::default();
        crowd.separate(&[Vec2::ONE; 2], 10.0);
        assert!(
            crowd.push_on(0).abs_diff_eq(Vec2::NEG_X, 1e-5) && crowd.push_on(1).abs_diff_eq(Vec2::X, 1e-5)
        );
        crowd.separate(&[], 10.0);
        assert_eq!(crowd.within(Vec2::ONE, 10.0).count(), 0);
    }

    #[test]
    fn a_column_one_cell_wide_counts_nobody_twice() {
        let mut crowd = Crowd::default();
        crowd.separate(&[0.0, 6.0, 12.0, 18.0].map(|y| Vec2::new(0.0, y)), 8.0);
        for (index, push) in [-0.25, 0.0, 0.0, 0.25].into_iter().enumerate() {
            assert!(crowd.push_on(index).abs_diff_eq(Vec2::Y * push, 1e-5), "{}", crowd.push_on(index));
        }
    }
}
