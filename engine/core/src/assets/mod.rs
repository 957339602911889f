//! Asset files: those built into the program, under those of a folder that overrides them.

mod fault;
mod text;

pub use fault::{Fault, Faults};
pub use text::{decode_text, parse_ron, read_text};

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

/// Deeper folders are taken for a loop of links.
const DEEPEST_FOLDER: usize = 12;
/// Other files in an asset folder, such as an editor's backups, are none of our business.
const EXTENSIONS: [&str; 11] = ["css", "ftl", "ogg", "ron", "svg", "tmx", "tsx", "ttf", "tx", "wav", "wgsl"];

#[derive(Clone, Debug, Default)]
pub struct Assets {
    /// By path, with `/` between folders. Sorted, so that loading has one order everywhere.
    files: BTreeMap<String, Cow<'static, [u8]>>,
}

impl Assets {
    pub fn built_in(files: &[(&str, &'static [u8])]) -> Self {
        Self { files: files.iter().map(|(path, bytes)| ((*path).into(), Cow::Borrowed(*bytes))).collect() }
    }

    pub fn insert(&mut self, path: &str, bytes: Vec<u8>) {
        self.files.insert(path.into(), Cow::Owned(bytes));
    }

    /// Adds the asset files under `folder` as `prefix` + their path, replacing any of the same path.
    pub fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<(), Fault> {
        let unreadable = |path: &Path, error| Fault::new(path.display(), error);
        if prefix.matches('/').count() > DEEPEST_FOLDER {
            return Err(Fault::new(folder.display(), format!("more than {DEEPEST_FOLDER} folders deep")));
        }
        for entry in std::fs::read_dir(folder).map_err(|error| unreadable(folder, error))? {
            let path = entry.map_err(|error| unreadable(folder, error))?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with('.') {
                continue;
            }
            if path.is_dir() {
                self.add_folder(&path, &format!("{prefix}{name}/"))?;
            } else if Self::is_asset(&path) {
                let bytes = std::fs::read(&path).map_err(|error| unreadable(&path, error))?;
                self.insert(&format!("{prefix}{name}"), bytes);
            }
        }
        Ok(())
    }

    pub fn is_asset(path: &Path) -> bool {
        path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|known| extension == *known))
    }

    pub fn bytes(&self, path: &str) -> Result<&[u8], Fault> {
        self.files.get(path).map(|bytes| &**bytes).ok_or_else(|| Fault::new(path, "the file is missing"))
    }

    /// `None` if the file is missing, or was read from a folder.
    pub fn built_in_bytes(&self, path: &str) -> Option<&'static [u8]> {
        if let Cow::Borrowed(bytes) = self.files.get(path)? { Some(bytes) } else { None }
    }

    pub fn text(&self, path: &str) -> Result<String, Fault> {
        decode_text(path, self.bytes(path)?)
    }

    /// The files under `prefix` whose names end in `suffix`, as (name without it, path).
    pub fn list<'a>(&'a self, prefix: &'a str, suffix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.files
            .keys()
            .filter(move |path| path.starts_with(prefix))
            .filter_map(move |path| Some((path.rsplit('/').next()?.strip_suffix(suffix)?, path.as_str())))
    }
}
