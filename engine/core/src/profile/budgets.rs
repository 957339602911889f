//! Holds each frame's zones against their budgets.

use super::{MOST_ZONES, NAMES, NANOS_THIS_FRAME, lock, tracy};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;

/// An overrun is shown for this long, so that a single bad frame can be read.
const OVERRUN_SHOWN_FRAMES: u32 = 90;

/// Milliseconds a frame that each zone may take.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Budgets(BTreeMap<String, f32>);

#[derive(Clone, Copy, Debug)]
pub struct ZoneReport {
    pub name: &'static str,
    pub budget_ms: Option<f32>,
    pub latest_ms: f32,
    /// Smoothed over about ten frames.
    pub average_ms: f32,
    /// The time of the latest frame that broke the budget, if that was recent.
    pub overrun_ms: Option<f32>,
    frames_since_overrun: u32,
}

#[derive(Debug, Default)]
pub struct Monitor {
    budgets: Budgets,
    zones: Vec<ZoneReport>,
}

impl Monitor {
    pub fn new(budgets: Budgets) -> Self {
        Self { budgets, zones: Vec::new() }
    }

    /// Closes a frame: marks it for Tracy, and raises a message there for each zone over its budget.
    pub fn end_frame(&mut self) {
        tracy::mark_frame();
        for name in lock(&NAMES).iter().take(MOST_ZONES).skip(self.zones.len()) {
            let budget_ms = self.budgets.0.get(*name).copied();
            self.zones.push(ZoneReport {
                name,
                budget_ms,
                latest_ms: 0.0,
                average_ms: 0.0,
                overrun_ms: None,
                frames_since_overrun: 0,
            });
        }
        for (zone, nanos) in self.zones.iter_mut().zip(&NANOS_THIS_FRAME) {
            let ms = nanos.swap(0, Relaxed) as f32 / 1e6;
            zone.latest_ms = ms;
            zone.average_ms += (ms - zone.average_ms) * 0.1;
            zone.frames_since_overrun = zone.frames_since_overrun.saturating_add(1);
            if let Some(budget) = zone.budget_ms.filter(|budget| ms > *budget) {
                tracy::warn(format_args!("{} took {ms:.2} ms of a {budget} ms budget", zone.name));
                (zone.overrun_ms, zone.frames_since_overrun) = (Some(ms), 0);
            } else if zone.frames_since_overrun > OVERRUN_SHOWN_FRAMES {
                zone.overrun_ms = None;
            }
        }
    }

    pub fn zones(&self) -> &[ZoneReport] {
        &self.zones
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Zone;
    use std::time::Duration;

    #[test]
    fn an_overrun_is_reported_for_a_while() {
        let mut monitor = Monitor::new(Budgets([("slow".to_owned(), 2.0)].into()));
        let overrun =
            |monitor: &Monitor| monitor.zones().iter().find(|z| z.name == "slow").unwrap().overrun_ms;
        Zone::named("slow").add(Duration::from_millis(1));
        monitor.end_frame();
        assert_eq!(overrun(&monitor), None);
        Zone::named("slow").add(Duration::from_millis(5));
        monitor.end_frame();
        monitor.end_frame();
        assert_eq!(overrun(&monitor), Some(5.0));
        (0..OVERRUN_SHOWN_FRAMES).for_each(|_| monitor.end_frame());
        assert_eq!(overrun(&monitor), None);
    }
}
