//! Notices edits to asset files, for hot reloading.

use crossbeam::channel::{Receiver, unbounded};
use kosa_core::assets::{Assets, Fault};
use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Editors save in several steps, and half a file is not worth loading.
const QUIET: Duration = Duration::from_millis(120);

pub struct Watcher {
    _watcher: RecommendedWatcher,
    edits: Receiver<Instant>,
    last_edit: Option<Instant>,
}

impl Watcher {
    pub fn new(folders: &[PathBuf]) -> Result<Self, Fault> {
        let (sender, edits) = unbounded();
        // A new folder can be filled before it is watched, so it counts as an edit itself.
        let matters = |path: &PathBuf| Assets::is_asset(path) || path.is_dir();
        let on_event = move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(matters)) {
                let _closed_at_exit = sender.send(Instant::now());
            }
        };
        let unwatchable =
            |folder: &PathBuf, error| Fault::new(folder.display(), format!("cannot be watched: {error}"));
        let first = folders.first().cloned().unwrap_or_default();
        let mut watcher =
            notify::recommended_watcher(on_event).map_err(|error| unwatchable(&first, error))?;
        for folder in folders {
            watcher.watch(folder, RecursiveMode::Recursive).map_err(|error| unwatchable(folder, error))?;
        }
        Ok(Self { _watcher: watcher, edits, last_edit: None })
    }

    /// True once after each burst of edits.
    pub fn has_changed(&mut self) -> bool {
        self.last_edit = self.edits.try_iter().last().or(self.last_edit);
        self.last_edit.take_if(|edit| edit.elapsed() >= QUIET).is_some()
    }
}
