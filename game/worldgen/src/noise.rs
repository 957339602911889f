//! Smooth random fields over the tiles. They are as exact far out as at the origin.

use glam::{IVec2, Vec2};
use kosa_core::random::Dice;

#[derive(Clone, Debug)]
pub(crate) struct Noise(Dice);

impl Noise {
    pub(crate) fn new(seed: u64, stream: &'static str) -> Self {
        Self(Dice::new(seed, stream))
    }

    /// Two fields from -1 to 1, which change over `grain` tiles.
    pub(crate) fn pair(&self, tile: IVec2, grain: i32) -> Vec2 {
        let cell = tile.div_euclid(IVec2::splat(grain));
        let within = tile.rem_euclid(IVec2::splat(grain)).as_vec2() / grain as f32;
        let corner = |by: IVec2| {
            let at = cell + by;
            self.0
                .with((u64::from(at.x as u32) << 32 | u64::from(at.y as u32)) ^ (grain as u64) << 24)
                .spread(Vec2::ONE)
        };
        let eased = within * within * (3.0 - 2.0 * within);
        let rows = [IVec2::ZERO, IVec2::Y].map(|row| corner(row).lerp(corner(row + IVec2::X), eased.x));
        rows[0].lerp(rows[1], eased.y)
    }

    /// The same with a finer layer, which is turned so that the grid of neither shows.
    pub(crate) fn rough(&self, tile: IVec2, grain: i32) -> Vec2 {
        self.pair(tile, grain) * 0.72
            + self.pair(IVec2::new(tile.x + tile.y, tile.y - tile.x), grain / 2) * 0.28
    }
}

/// The level that a [rough](Noise::rough) field is above on about `share` of the land.
pub(crate) fn level(share: f32) -> f32 {
    0.21 * libm::logf((1.0 - share) / share)
}
