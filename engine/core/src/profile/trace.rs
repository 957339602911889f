//! Records every zone in the Chrome trace format, for when Tracy is not at hand.

use super::lock;
use std::fmt::Write;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const OTHER_THREADS: usize = 999;
const GPU_THREAD: usize = 1000;

static RECORDING: AtomicBool = AtomicBool::new(false);
static TRACE: Mutex<Option<Trace>> = Mutex::new(None);

struct Trace {
    started: Instant,
    /// The first GPU timestamp and when it arrived, which lines the two clocks up roughly.
    gpu_epoch: Option<(u64, Duration)>,
    spans: Vec<Span>,
}

struct Span {
    name: &'static str,
    thread: usize,
    start: Duration,
    length: Duration,
}

pub fn start_trace() {
    *lock(&TRACE) = Some(Trace { started: Instant::now(), gpu_epoch: None, spans: Vec::new() });
    RECORDING.store(true, Relaxed);
}

pub(super) fn record(name: &'static str, start: Instant, length: Duration) {
    if RECORDING.load(Relaxed)
        && let Some(trace) = &mut *lock(&TRACE)
    {
        let thread = rayon::current_thread_index().unwrap_or(OTHER_THREADS);
        trace.spans.push(Span { name, thread, start: start.duration_since(trace.started), length });
    }
}

pub(super) fn record_gpu(name: &'static str, start_ns: u64, length: Duration) {
    if let Some(trace) = &mut *lock(&TRACE) {
        let (epoch_ns, arrived) = *trace.gpu_epoch.get_or_insert((start_ns, trace.started.elapsed()));
        let start = arrived + Duration::from_nanos(start_ns.saturating_sub(epoch_ns));
        trace.spans.push(Span { name, thread: GPU_THREAD, start, length });
    }
}

/// Stops recording, and returns the trace as JSON.
pub fn finish_trace() -> String {
    RECORDING.store(false, Relaxed);
    let spans = lock(&TRACE).take().map(|trace| trace.spans).unwrap_or_default();
    let micros = |time: Duration| time.as_secs_f64() * 1e6;
    let mut json = String::from(r#"{"traceEvents":["#);
    for (index, Span { name, thread, start, length }) in spans.into_iter().enumerate() {
        let (comma, start, length) = (if index == 0 { "" } else { "," }, micros(start), micros(length));
        let _infallible = write!(
            json,
            "{comma}\n{{\"name\":{name:?},\"ph\":\"X\",\"pid\":1,\"tid\":{thread},\"ts\":{start:.2},\"dur\":{length:.2}}}"
        );
    }
    json + "\n]}\n"
}
