//! What is done about a panic, which is always a bug: it is caught, and written down.

use crate::output::warn;
use kosa_core::assets::Fault;
use kosa_shell::write_atomically;
use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

/// The latest, from whichever thread.
static LAST: Mutex<Option<Crash>> = Mutex::new(None);

#[derive(Default)]
pub(crate) struct Crash {
    /// The place in the code, and the message.
    pub(crate) cause: String,
    trace: String,
}

pub(crate) fn listen() {
    panic::set_hook(Box::new(|info| {
        let place = info.location().map(ToString::to_string).unwrap_or_default();
        let cause = format!("{place}: {}", info.payload_as_str().unwrap_or_default());
        warn(format!("a bug at {cause}"));
        let crash = Crash { cause, trace: Backtrace::force_capture().to_string() };
        *LAST.lock().unwrap_or_else(PoisonError::into_inner) = Some(crash);
    }));
}

/// After a crash, what `work` was changing must not be used again.
pub(crate) fn guard<T>(work: impl FnOnce() -> T) -> Result<T, Crash> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .map_err(|_| LAST.lock().unwrap_or_else(PoisonError::into_inner).take().unwrap_or_default())
}

impl Crash {
    /// Returns the log's path.
    pub(crate) fn log(&self, data_folder: &Path) -> Result<PathBuf, Fault> {
        let time = humantime::format_rfc3339_millis(SystemTime::now()).to_string();
        let path = data_folder.join("logs").join(format!("crash-{}.log", time.replace([':', '.'], "-")));
        let (version, arguments) = (env!("CARGO_PKG_VERSION"), std::env::args_os().collect::<Vec<_>>());
        let log = format!(
            "Krvava Žetev {version} on {OS} {ARCH}, {time}\n{arguments:?}\n{}\n\n{}",
            self.cause, self.trace
        );
        write_atomically(&path, log.as_bytes()).map(|()| path)
    }
}
