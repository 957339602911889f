//! Typed events: how one feature tells the others, and the view, what happened.

use crate::time::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};

/// How long an event is remembered. No effect that an event starts may last longer.
pub const MEMORY_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// The events of the last few seconds, oldest first.
///
/// They are part of the saved state, so a view can draw every effect as a function of an event and its
/// age, and a loaded game resumes in mid-sparkle.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Events<E> {
    now: Tick,
    recent: Vec<(Tick, E)>,
}

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self { now: Tick(0), recent: Vec::new() }
    }
}

impl<E> Events<E> {
    /// Starts a step: what is sent from here on happened at `now`.
    pub fn begin(&mut self, now: Tick) {
        self.now = now;
        let expired = self.recent.partition_point(|(tick, _)| now.since(*tick) > MEMORY_TICKS.into());
        self.recent.drain(..expired);
    }

    pub fn send(&mut self, event: E) {
        self.recent.push((self.now, event));
    }

    /// What has been sent so far in this step.
    pub fn this_step(&self) -> impl Iterator<Item = &E> {
        let first = self.recent.partition_point(|(tick, _)| *tick < self.now);
        self.recent[first..].iter().map(|(_, event)| event)
    }

    pub fn recent(&self) -> impl DoubleEndedIterator<Item = (Tick, &E)> {
        self.recent.iter().map(|(tick, event)| (*tick, event))
    }

    /// What happened after `seen`.
    pub fn after(&self, seen: Tick) -> impl Iterator<Item = (Tick, &E)> {
        let first = self.recent.partition_point(|(tick, _)| *tick <= seen);
        self.recent[first..].iter().map(|(tick, event)| (*tick, event))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_are_new_for_a_step_and_remembered_for_a_while() {
        let mut events = Events::default();
        events.begin(Tick(1));
        events.send('a');
        events.begin(Tick(2));
        events.send('b');
        assert_eq!(events.this_step().collect::<String>(), "b");
        assert_eq!(events.after(Tick(0)).count(), 2);
        events.begin(Tick(2) + MEMORY_TICKS);
        assert_eq!(events.recent().collect::<Vec<_>>(), [(Tick(2), &'b')]);
    }
}
