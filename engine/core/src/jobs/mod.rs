//! Jobs: plain functions whose parameters say what they read and write.
//!
//! ```text
//! fn grow(weather: &Weather, crops: &mut Crops) { .. }
//!
//! let schedule = Schedule::new("sim").then(rain).then(grow);
//! schedule.run(&mut state, &());
//! ```
//!
//! The list's order defines the behaviour. Jobs that do not conflict run in parallel, so the result is
//! the serial one on any number of threads.

mod access;
mod background;
mod bundle;
mod schedule;

pub use access::{Holds, Job, Shared};
pub use background::Background;
pub use bundle::Bundle;
pub use schedule::{Parallelism, Schedule};

use rayon::prelude::*;

/// Rows that one thread takes at a time. Constant, so that the split never depends on the machine.
const ROWS_PER_CHUNK: usize = 1024;

/// Sets each row of a column from its index: in parallel if there are many, inline if few.
pub(crate) fn fill_rows<T: Send>(column: &mut [T], value: impl Fn(usize) -> T + Sync) {
    let fill = |(chunk, rows): (usize, &mut [T])| {
        rows.iter_mut().zip(chunk * ROWS_PER_CHUNK..).for_each(|(cell, row)| *cell = value(row));
    };
    if is_worth_splitting(column.len()) {
        column.par_chunks_mut(ROWS_PER_CHUNK).enumerate().for_each(fill);
    } else {
        fill((0, column));
    }
}

/// Updates each row of two columns, given its index: in parallel if there are many, inline if few.
pub fn update_rows<A: Send, B: Send>(
    (first, second): (&mut [A], &mut [B]),
    update: impl Fn(usize, &mut A, &mut B) + Sync,
) {
    let run = |(chunk, (first, second)): (usize, (&mut [A], &mut [B]))| {
        for (offset, (a, b)) in first.iter_mut().zip(second).enumerate() {
            update(chunk * ROWS_PER_CHUNK + offset, a, b);
        }
    };
    if is_worth_splitting(first.len()) {
        first
            .par_chunks_mut(ROWS_PER_CHUNK)
            .zip(second.par_chunks_mut(ROWS_PER_CHUNK))
            .enumerate()
            .for_each(run);
    } else {
        run((0, (first, second)));
    }
}

fn is_worth_splitting(rows: usize) -> bool {
    rows > ROWS_PER_CHUNK && thread_count() > 1
}

/// Updates a few large items side by side, each with its index.
pub fn update_each<T: Send>(items: &mut [T], update: impl Fn(usize, &mut T) + Sync) {
    items.par_iter_mut().enumerate().for_each(|(index, item)| update(index, item));
}

/// Maps `items` on all job threads, keeping their order.
pub fn map_all<T: Sync, U: Send>(items: &[T], map: impl Fn(&T) -> U + Sync + Send) -> Vec<U> {
    items.par_iter().map(map).collect()
}

/// Runs two pieces of work side by side, if a thread is free.
pub fn both<A: Send, B: Send>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B + Send) -> (A, B) {
    rayon::join(first, second)
}

/// Begins work that may use the job threads, and returns the way to wait for its result. If the caller is the only
/// job thread, nobody else could take the work up, so it is done when it is waited for.
pub fn ahead<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Box<dyn FnOnce() -> T> {
    if thread_count() == 1 {
        return Box::new(work);
    }
    let thread = std::thread::spawn(work);
    Box::new(|| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
}

/// Starts the named job threads, one a core unless told. Call it once, before the first job. The calling
/// thread is the first of them, so it works where it would otherwise wait.
pub fn start_threads(count: Option<usize>) -> Result<(), impl std::error::Error + Send + Sync + 'static> {
    let name = |index| format!("job-{index}");
    rayon::ThreadPoolBuilder::new()
        .num_threads(count.unwrap_or(0))
        .use_current_thread()
        .thread_name(name)
        .start_handler(move |index| crate::profile::name_thread(&name(index)))
        .build_global()
}

pub fn thread_count() -> usize {
    rayon::current_num_threads()
}
