//! Starts a renderer, and steers clear of a driver that took the last launch down with it.

use crate::cli::BACKENDS;
use kosa_core::assets::{Megabytes, read_text};
use kosa_render::{Backend, Options, RenderError, Renderer};
use kosa_shell::write_atomically;
use std::path::{Path, PathBuf};

/// Follows the name of a backend that the player has been told about.
const AVOIDED: &str = " (avoided)";

/// A file names each backend while it is being started, so one that is still named never came back.
pub(crate) struct Graphics {
    file: PathBuf,
    suspects: Vec<Backend>,
    is_news: bool,
}

impl Graphics {
    pub(crate) fn in_folder(data_folder: &Path) -> Self {
        let file = data_folder.join("failed-backends.txt");
        let text = read_text(&file, Megabytes(1)).unwrap_or_default();
        let suspects = BACKENDS
            .iter()
            .filter(|(name, _)| text.lines().any(|line| line.trim_end_matches(AVOIDED) == *name));
        let is_news = text.lines().any(|line| !line.ends_with(AVOIDED));
        Self { is_news, suspects: suspects.map(|(_, backend)| *backend).collect(), file }
    }

    /// Returns the renderer, and whether a new suspect was passed over for it. `make` should draw a frame too.
    pub(crate) fn start(
        &mut self,
        options: Options,
        mut make: impl FnMut(Options) -> Result<Renderer, RenderError>,
    ) -> Result<(Renderer, bool), RenderError> {
        let mut attempts: Vec<_> =
            options.attempts().filter_map(|attempt| Some((attempt.backend?, attempt))).collect();
        attempts.sort_by_key(|(backend, _)| self.suspects.contains(backend));
        let mut failure = RenderError::NoAdapter("there is no backend".into());
        for (backend, attempt) in attempts {
            self.note(Some(backend));
            match make(attempt) {
                Ok(renderer) => {
                    self.suspects.retain(|suspect| *suspect != backend);
                    self.note(None);
                    let is_news = std::mem::take(&mut self.is_news) && !self.suspects.is_empty();
                    return Ok((renderer, is_news && options.backend.is_none()));
                }
                Err(error) => failure = error,
            }
        }
        self.note(None);
        Err(failure)
    }

    /// A disk that is full costs only this protection.
    fn note(&self, starting: Option<Backend>) {
        let line = |(name, backend): &(&str, Backend)| match starting == Some(*backend) {
            true => Some(format!("{name}\n")),
            false => self.suspects.contains(backend).then(|| format!("{name}{AVOIDED}\n")),
        };
        let text: String = BACKENDS.iter().filter_map(line).collect();
        if text.is_empty() {
            _ = std::fs::remove_file(&self.file);
        } else {
            _ = write_atomically(&self.file, text.as_bytes());
        }
    }
}
