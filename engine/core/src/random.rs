//! Randomness without state: a number depends only on what it is drawn for, so neither the order of rows
//! nor the number of threads can change it.

use crate::space::Tile;
use glam::Vec2;

/// A short run of random numbers for one purpose, such as `Dice::new(seed, "yield").at(tile).with(tick)`.
#[derive(Clone, Debug)]
pub struct Dice(u64);

impl Dice {
    /// `stream` names the purpose, which keeps unrelated rolls apart.
    pub fn new(seed: u64, stream: &'static str) -> Self {
        stream.bytes().fold(Self(mix(seed)), |dice, byte| dice.with(byte.into()))
    }

    /// Narrows the run to one tick, entity or other stable key.
    pub fn with(&self, key: u64) -> Self {
        Self(mix(self.0 ^ key.wrapping_mul(GOLDEN_GAMMA)))
    }

    pub fn at(&self, tile: Tile) -> Self {
        self.with(tile.realm.0.into()).with(u64::from(tile.x as u32) << 32 | u64::from(tile.y as u32))
    }

    fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_GAMMA);
        mix(self.0)
    }

    /// Uniform in 0..1.
    pub fn unit(&mut self) -> f32 {
        (self.roll() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// Uniform in the box from `-reach` to `reach`.
    pub fn spread(&mut self, reach: Vec2) -> Vec2 {
        Vec2::new(self.between(-1.0, 1.0), self.between(-1.0, 1.0)) * reach
    }

    /// Uniform in `0..count`; 0 if `count` is.
    pub fn below(&mut self, count: u32) -> u32 {
        (((self.roll() >> 32) * u64::from(count)) >> 32) as u32
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u32) as usize)
    }
}

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// The SplitMix64 finaliser.
fn mix(mut z: u64) -> u64 {
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roll_depends_on_seed_stream_and_key_alone() {
        let roll = |seed, stream, key| Dice::new(seed, stream).with(key).unit();
        assert_eq!(roll(1, "a", 2), roll(1, "a", 2));
        for other in [roll(2, "a", 2), roll(1, "b", 2), roll(1, "a", 3)] {
            assert_ne!(roll(1, "a", 2), other);
        }
    }

    #[test]
    fn first_rolls_of_neighbouring_keys_are_uniform() {
        let mut counts = [0; 6];
        (0..60_000).for_each(|key| counts[Dice::new(0, "die").with(key).below(6) as usize] += 1);
        assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }
}
