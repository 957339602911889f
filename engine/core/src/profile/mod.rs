//! Timing zones. They are measured in every build, and also sent to Tracy under the `tracy` feature.

mod budgets;
mod trace;
#[cfg_attr(not(feature = "tracy"), path = "tracy_off.rs")]
mod tracy;

pub use budgets::{Budgets, Monitor, ZoneReport};
pub use trace::{finish_trace, start_trace};
pub use tracy::{GpuTrack, name_thread, plot};

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const MOST_ZONES: usize = 256;

static NAMES: Mutex<Vec<&'static str>> = Mutex::new(Vec::new());
static NANOS_THIS_FRAME: [AtomicU64; MOST_ZONES] = [const { AtomicU64::new(0) }; MOST_ZONES];

/// Tiles that path searches and floods have visited.
pub static PATH_NODES: Counter = Counter(AtomicU64::new(0));

/// An exact count of work. Unlike a time, it is the same on every machine.
pub struct Counter(AtomicU64);

impl Counter {
    pub(crate) fn add(&self, count: u64) {
        self.0.fetch_add(count, Relaxed);
    }

    /// The count since it was last taken.
    pub fn take(&self) -> u64 {
        self.0.swap(0, Relaxed)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Times the rest of the enclosing block.
#[macro_export]
macro_rules! zone {
    ($name:literal) => {
        let _timer = {
            static ZONE: std::sync::LazyLock<$crate::profile::Zone> =
                std::sync::LazyLock::new(|| $crate::profile::Zone::named($name));
            ZONE.enter()
        };
    };
}

/// A named stretch of work. Its time is summed over each frame.
#[derive(Clone, Copy, Debug)]
pub struct Zone {
    index: usize,
    name: &'static str,
}

impl Zone {
    pub fn named(name: &str) -> Self {
        let mut names = lock(&NAMES);
        let index = names.iter().position(|known| *known == name).unwrap_or_else(|| {
            names.push(String::leak(name.into()));
            names.len() - 1
        });
        Self { index, name: names[index] }
    }

    #[must_use = "the zone ends when the timer is dropped"]
    pub fn enter(self) -> Timer {
        Timer { zone: self, _span: tracy::span(self.name), started: Some(Instant::now()) }
    }

    fn add(self, time: Duration) {
        if let Some(total) = NANOS_THIS_FRAME.get(self.index) {
            total.fetch_add(time.as_nanos() as u64, Relaxed);
        }
    }
}

pub struct Timer {
    zone: Zone,
    started: Option<Instant>,
    _span: tracy::Span,
}

impl Timer {
    pub fn stop(mut self) -> Duration {
        self.record()
    }

    fn record(&mut self) -> Duration {
        let Some(started) = self.started.take() else { return Duration::ZERO };
        let time = started.elapsed();
        self.zone.add(time);
        trace::record(self.zone.name, started, time);
        time
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        self.record();
    }
}

impl GpuTrack {
    /// Reports a pass that the GPU has finished, by the GPU's own clock.
    pub fn record(&mut self, zone: Zone, start_ns: u64, end_ns: u64) {
        let time = Duration::from_nanos(end_ns.saturating_sub(start_ns));
        zone.add(time);
        trace::record_gpu(zone.name, start_ns, time);
        self.send(zone.name, start_ns, end_ns);
    }
}
