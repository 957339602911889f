//! The Tracy client. It listens on loopback only, and records only while a viewer is connected.

use super::lock;
use std::sync::Mutex;
use tracy_client::{Client, GpuContext, GpuContextType, PlotName};

pub(super) type Span = tracy_client::Span;

pub(super) fn span(name: &'static str) -> Span {
    Client::start().span_alloc(Some(name), name, "", 0, 0)
}

pub(super) fn mark_frame() {
    Client::start().frame_mark();
}

pub(super) fn warn(message: std::fmt::Arguments) {
    const RED: u32 = 0xff40_40ff;
    if Client::is_connected() {
        Client::start().color_message(&message.to_string(), RED, 0);
    }
}

/// Names the calling thread on Tracy's timeline.
pub fn name_thread(name: &str) {
    Client::start().set_thread_name(name);
}

/// Adds a point to a Tracy plot.
pub fn plot(name: &'static str, value: f64) {
    static PLOTS: Mutex<Vec<(&str, PlotName)>> = Mutex::new(Vec::new());
    let mut plots = lock(&PLOTS);
    let index = plots.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
        plots.push((name, PlotName::new_leak(name.into())));
        plots.len() - 1
    });
    Client::start().plot(plots[index].1, value);
}

/// The GPU's row on the timeline.
#[derive(Default)]
pub struct GpuTrack(Option<GpuContext>);

impl GpuTrack {
    pub(super) fn send(&mut self, name: &'static str, start_ns: u64, end_ns: u64) {
        if self.0.is_none() {
            self.0 = Client::start()
                .new_gpu_context(Some("GPU"), GpuContextType::Invalid, end_ns as i64, 1.0)
                .ok();
        }
        // An on-demand viewer must not be sent the end of a zone whose start it never saw.
        if Client::is_connected()
            && let Some(Ok(mut span)) = self.0.as_ref().map(|gpu| gpu.span_alloc(name, name, "", 0))
        {
            span.end_zone();
            span.upload_timestamp_start(start_ns as i64);
            span.upload_timestamp_end(end_ns as i64);
        }
    }
}
