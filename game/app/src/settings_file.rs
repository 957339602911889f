//! `settings.ron` in the data folder.

use crate::cli::Options;
use kosa_core::assets::{Fault, Megabytes, parse_ron, read_text};
use kosa_shell::write_atomically;
use std::path::PathBuf;
use zetev_view::Settings;

pub(crate) struct SettingsFile {
    path: PathBuf,
    /// What the file says, or why it cannot be read.
    pub(crate) stored: Result<Settings, Fault>,
}

impl SettingsFile {
    pub(crate) fn open(options: &Options) -> Self {
        let path = options.data_folder().join("settings.ron");
        let read = || parse_ron(&path.display().to_string(), &read_text(&path, Megabytes(1))?);
        Self { stored: if path.exists() { read() } else { Ok(Settings::default()) }, path }
    }

    pub(crate) fn exists(&self) -> bool {
        self.path.exists()
    }

    /// Stores a change. What only the command line set, and the player left alone, is not stored.
    pub(crate) fn store(&mut self, before: &Settings, after: &Settings) -> Result<(), Fault> {
        fn kept<T: PartialEq>(stored: T, before: T, after: T) -> T {
            if before == after { stored } else { after }
        }
        let stored = self.stored.clone().unwrap_or_default();
        let settings = Settings {
            language: kept(stored.language, before.language, after.language),
            style: kept(stored.style, before.style, after.style),
            quality: kept(stored.quality, before.quality, after.quality),
            ..after.clone()
        };
        let fault = |error: &dyn std::fmt::Display| Fault::new(self.path.display(), error);
        if self.stored.is_err() {
            // Whoever mistyped one line of it will want the rest.
            let more = (2..).map(|number| format!("ron.damaged-{number}"));
            let mut names =
                ["ron.damaged".to_owned()].into_iter().chain(more).map(|end| self.path.with_extension(end));
            let free = names.find(|path| !path.exists()).unwrap_or_default();
            std::fs::copy(&self.path, free).map_err(|error| fault(&error))?;
        }
        let layout = ron::ser::PrettyConfig::default().compact_arrays(true);
        write_atomically(
            &self.path,
            ron::ser::to_string_pretty(&settings, layout).map_err(|error| fault(&error))?.as_bytes(),
        )?;
        self.stored = Ok(settings);
        Ok(())
    }
}
