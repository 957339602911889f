//! The fixed tick, and how it is paced against the wall clock.

use serde::{Deserialize, Serialize};
use std::ops::Add;
use std::time::Duration;

pub const TICKS_PER_SECOND: u32 = 60;

/// A moment of the simulation, counted from its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tick(pub u64);

impl Tick {
    /// Ticks since `earlier`, or 0 if that is still to come.
    pub fn since(self, earlier: Tick) -> u64 {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<u32> for Tick {
    type Output = Tick;

    fn add(self, ticks: u32) -> Tick {
        Tick(self.0.saturating_add(ticks.into()))
    }
}

/// The moment that a frame shows: `blend` of the way from the tick before `tick` to `tick`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub tick: Tick,
    pub blend: f32,
}

impl Moment {
    /// Seconds since `earlier` began; negative if it is still to come.
    pub fn seconds_since(self, earlier: Tick) -> f32 {
        (self.tick.0.wrapping_sub(earlier.0) as i64 as f32 + self.blend) / TICKS_PER_SECOND as f32
    }

    /// The phase, 0..1, of a loop that lasts `seconds`. It stays exact however long the game has run.
    pub fn cycle(self, seconds: f32) -> f32 {
        let ticks = f64::from(seconds) * f64::from(TICKS_PER_SECOND);
        ((self.tick.0 as f64 + f64::from(self.blend)) / ticks).fract() as f32
    }
}

/// Turns elapsed wall time into whole ticks, so that a slow renderer drops frames and not game time.
#[derive(Debug, Default)]
pub struct Pacer {
    owed_ticks: f64,
}

impl Pacer {
    /// A longer gap is a suspended laptop or a debugger, and is not caught up.
    const LONGEST_FRAME: Duration = Duration::from_secs(1);

    pub fn ticks_due(&mut self, elapsed: Duration) -> u32 {
        self.owed_ticks += elapsed.min(Self::LONGEST_FRAME).as_secs_f64() * f64::from(TICKS_PER_SECOND);
        let due = self.owed_ticks.floor();
        self.owed_ticks -= due;
        due as u32
    }

    /// The fraction of a tick left over, for [`Moment::blend`].
    pub fn blend(&self) -> f32 {
        self.owed_ticks as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_clock_runs_at_one_speed_at_any_frame_rate() {
        for frames_per_second in [4, 25, 60, 144] {
            let mut pacer = Pacer::default();
            let frame = Duration::from_secs(1) / frames_per_second;
            let ticks: u32 = (0..frames_per_second * 10).map(|_| pacer.ticks_due(frame)).sum();
            assert!((599..=600).contains(&ticks), "{ticks} ticks at {frames_per_second} FPS");
        }
    }

    #[test]
    fn a_suspended_machine_does_not_catch_up() {
        assert_eq!(Pacer::default().ticks_due(Duration::from_secs(3600)), TICKS_PER_SECOND);
    }
}
