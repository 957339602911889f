//! Adapts the render scale to hold a frame budget.

use std::time::Duration;

/// Shares of the scale that was asked for, from the sharpest down.
const STEPS: [f32; 4] = [1.0, 0.8, 0.65, 0.5];
/// A step is judged by the median of this many frames, so that a hitch does not count.
const JUDGED_FRAMES: usize = 31;
/// Frames may take this many budgets, since the limiter and vsync jitter.
const TOLERANCE: f32 = 1.15;
/// A coarser picture has to be this many times as quick to be worth it.
const LEAST_GAIN: f32 = 1.12;
/// How long it waits before it tries a sharper picture: at first, and at most.
const PATIENCE: (Duration, Duration) = (Duration::from_secs(8), Duration::from_secs(120));

/// Under vsync a frame's time does not show how much of it was spare, and where the CPU is the limit a
/// coarser picture gains nothing. So it tries the steps, and keeps the sharpest that is good enough.
#[derive(Debug, Default)]
pub struct Governor {
    step: usize,
    frames: Vec<Duration>,
    /// In budgets, for the steps that have been tried since it last lost patience.
    costs: [Option<f32>; STEPS.len()],
    waited: Duration,
    /// How often in a row it has tried a sharper picture.
    tries: u32,
}

impl Governor {
    pub fn scale(&self) -> f32 {
        STEPS[self.step]
    }

    /// Takes the time from one frame to the next.
    pub fn observe(&mut self, frame: Duration, budget: Duration) {
        self.frames.push(frame);
        self.waited += frame;
        if self.frames.len() < JUDGED_FRAMES {
            return;
        }
        let cost = self.frames.select_nth_unstable(JUDGED_FRAMES / 2).1.div_duration_f32(budget);
        self.frames.clear();
        if self.step == 0 && cost <= TOLERANCE {
            return *self = Self { frames: std::mem::take(&mut self.frames), ..Self::default() };
        }
        if self.waited > (PATIENCE.0 * 2_u32.pow(self.tries)).min(PATIENCE.1) {
            (self.costs, self.waited, self.tries) =
                (Default::default(), Duration::ZERO, (self.tries + 1).min(8));
        }
        self.costs[self.step] = Some(cost);
        self.step = self.choose();
    }

    fn choose(&self) -> usize {
        let best = self.costs.into_iter().flatten().fold(f32::MAX, f32::min);
        let sharpest = |limit: f32| self.costs.iter().position(|cost| cost.is_none_or(|cost| cost <= limit));
        sharpest(TOLERANCE).or_else(|| sharpest(best * LEAST_GAIN)).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BUDGET: Duration = Duration::from_millis(16);

    /// The scale of each frame, on a machine that takes `cpu + gpu × pixels` milliseconds under vsync.
    fn play(governor: &mut Governor, frames: usize, (cpu, gpu): (f32, f32)) -> Vec<f32> {
        let frame = |_| {
            let scale = governor.scale();
            governor.observe(Duration::from_secs_f32((cpu + gpu * scale * scale) / 1e3).max(BUDGET), BUDGET);
            scale
        };
        (0..frames).map(frame).collect()
    }

    fn share_at(scales: &[f32], wanted: f32) -> f32 {
        scales.iter().filter(|scale| **scale == wanted).count() as f32 / scales.len() as f32
    }

    #[test]
    fn it_keeps_the_sharpest_scale_that_holds_the_budget_and_comes_back_up() {
        let mut governor = Governor::default();
        assert_eq!(share_at(&play(&mut governor, 1000, (2.0, 10.0)), 1.0), 1.0);
        assert!(share_at(&play(&mut governor, 20_000, (2.0, 30.0)), 0.65) > 0.97);
        play(&mut governor, 8000, (2.0, 10.0));
        assert_eq!(governor.scale(), 1.0);
    }

    #[test]
    fn it_does_not_blur_the_picture_for_nothing() {
        assert!(share_at(&play(&mut Governor::default(), 20_000, (40.0, 2.0)), 1.0) > 0.95);
        assert!(share_at(&play(&mut Governor::default(), 20_000, (2.0, 200.0)), 0.5) > 0.85);
    }
}
