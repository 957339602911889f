//! What stands in for `tracy.rs` in a build without Tracy.

pub(super) struct Span;

pub(super) fn span(_name: &'static str) -> Span {
    Span
}

pub(super) fn mark_frame() {}

pub(super) fn warn(_message: std::fmt::Arguments) {}

/// Names the calling thread on Tracy's timeline.
pub fn name_thread(_name: &str) {}

/// Adds a point to a Tracy plot.
pub fn plot(_name: &'static str, _value: f64) {}

/// The GPU's row on the timeline.
#[derive(Default)]
pub struct GpuTrack {}

impl GpuTrack {
    pub(super) fn send(&mut self, _name: &'static str, _start_ns: u64, _end_ns: u64) {}
}
