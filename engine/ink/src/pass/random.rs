//! The unsteadiness of the hand: seeded chance and smooth noise.

use glam::Vec2;
use xxhash_rust::xxh3::xxh3_64;

/// SplitMix64.
pub(super) struct Random(u64);

impl Random {
    pub(super) fn seeded_by(name: &str) -> Random {
        Random(xxh3_64(name.as_bytes()))
    }

    pub(super) fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (high - low) * ((bits >> 40) as f32 / (1 << 24) as f32)
    }

    pub(super) fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }
}

/// A smooth offset of about unit size. It depends only on position, so touching shapes wobble together.
pub(super) fn noise(point: Vec2, seed: f32, frequency: f32) -> Vec2 {
    let Vec2 { x, y } = point * frequency;
    Vec2::new(
        (x * 0.9 + y * 1.3 + seed).sin() + 0.6 * (y * 2.7 - x * 1.9 + seed * 2.0).sin(),
        (x * 1.4 - y * 0.8 + seed * 3.0).sin() + 0.6 * (x * 2.9 + y * 1.7 + seed).sin(),
    ) / 1.4
}
