//! Turns the master bus down just enough that it never clips.

use kira::{Frame, effect::Effect, info::Info};

/// -1 dBFS.
const CEILING: f32 = 0.89;
const RELEASE_SECONDS: f64 = 0.15;

#[derive(Default)]
pub(crate) struct Limiter {
    /// How far the recent peak was above the ceiling.
    excess: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let release = (-dt / RELEASE_SECONDS).exp() as f32;
        for frame in frames {
            let peak = frame.left.abs().max(frame.right.abs());
            // Cut off before it decays into denormals, which are slow.
            let held = if self.excess > 1e-6 { self.excess * release } else { 0.0 };
            self.excess = held.max(peak - CEILING);
            *frame *= CEILING / (CEILING + self.excess);
        }
    }
}
