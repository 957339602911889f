//! Crowds: who is near whom, and the separation that keeps them from standing in each other.

use crate::grid::Grid;
use crate::{Rect, jobs};
use glam::{Vec2, Vec4};

const LANES: usize = 4;
const LANE_NUMBERS: Vec4 = Vec4::new(0.0, 1.0, 2.0, 3.0);
/// Two who are closer than the root of this count as being on one spot.
const ONE_SPOT: f32 = 1e-8;

/// Points sorted by cell. It is kept between ticks, so that a steady crowd allocates nothing.
#[derive(Debug, Default)]
pub struct Crowd {
    grid: Grid,
    /// In the order of the grid's members, and padded so that a whole vector can be read from any of them.
    xs: Vec<f32>,
    ys: Vec<f32>,
    sorted_pushes: Vec<Vec2>,
    pushes: Vec<Vec2>,
}

impl Crowd {
    /// Sorts `points` into cells of about the size that will be asked about.
    pub fn gather(&mut self, points: &[Vec2], cell: f32) {
        self.grid.rebuild(points.iter().copied(), cell);
        for (column, axis) in [(&mut self.xs, 0), (&mut self.ys, 1)] {
            column.clear();
            column.extend(self.grid.members().iter().map(|member| points[*member as usize][axis]));
            column.extend([0.0; LANES]);
        }
    }

    /// The gathered points within `range`, each with its index and the square of its distance.
    pub fn within(&self, centre: Vec2, range: f32) -> impl Iterator<Item = (usize, f32)> {
        let near = self.grid.runs_near(Rect::centred(centre, Vec2::splat(range * 2.0))).flatten();
        near.map(move |slot| (slot, Vec2::new(self.xs[slot], self.ys[slot]).distance_squared(centre)))
            .filter(move |(_, squared)| *squared <= range * range)
            .map(|(slot, squared)| (self.grid.members()[slot] as usize, squared))
    }

    /// For each point, the push away from its neighbours: 1 from one on top of it, 0 from one at `radius`.
    pub fn separate(&mut self, points: &[Vec2], radius: f32) -> &[Vec2] {
        self.gather(points, radius);
        let mut sorted = std::mem::take(&mut self.sorted_pushes);
        sorted.resize(points.len(), Vec2::ZERO);
        jobs::fill_rows(&mut sorted, |slot| self.push_on(slot, radius));
        self.pushes.resize(points.len(), Vec2::ZERO);
        self.grid
            .members()
            .iter()
            .zip(&sorted)
            .for_each(|(member, push)| self.pushes[*member as usize] = *push);
        self.sorted_pushes = sorted;
        &self.pushes
    }

    /// Takes four neighbours at a time.
    fn push_on(&self, slot: usize, radius: f32) -> Vec2 {
        let (x, y, mut sum_x, mut sum_y) = (self.xs[slot], self.ys[slot], Vec4::ZERO, Vec4::ZERO);
        for run in self.grid.runs_near(Rect::centred(Vec2::new(x, y), Vec2::splat(radius * 2.0))) {
            for first in run.clone().step_by(LANES) {
                let (away_x, away_y) =
                    (x - Vec4::from_slice(&self.xs[first..]), y - Vec4::from_slice(&self.ys[first..]));
                let (squared, others) = (away_x * away_x + away_y * away_y, LANE_NUMBERS + first as f32);
                let is_on_top = squared.cmplt(Vec4::splat(ONE_SPOT));
                // Those on one spot part sideways, by their order. The point itself comes to nothing.
                let away_x =
                    Vec4::select(is_on_top, (slot as f32 - others).clamp(Vec4::NEG_ONE, Vec4::ONE), away_x);
                let falloff = (Vec4::from_array(squared.to_array().map(f32::sqrt)).recip() - radius.recip())
                    .max(Vec4::ZERO);
                let strength = Vec4::select(is_on_top, Vec4::ONE, falloff);
                let strength = Vec4::select(others.cmplt(Vec4::splat(run.end as f32)), strength, Vec4::ZERO);
                (sum_x, sum_y) = (sum_x + away_x * strength, sum_y + away_y * strength);
            }
        }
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
        for (point, push) in points.iter().zip(crowd.separate(&points, 24.0)) {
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
        assert_eq!(Crowd::default().separate(&[Vec2::ONE; 2], 10.0), [Vec2::NEG_X, Vec2::X]);
        assert!(Crowd::default().separate(&[], 10.0).is_empty());
    }
}
