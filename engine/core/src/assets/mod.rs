//! Asset files: those built into the program, under those of a folder that overrides them.

mod fault;
mod folder;
mod reading;
mod text;

pub use fault::{Fault, Faults};
pub use reading::{Megabytes, read_bytes, read_stream};
pub use text::{decode_text, parse_ron, read_text};

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

/// Other files in an asset folder, such as an editor's backups, are none of our business.
const EXTENSIONS: [&str; 11] = ["css", "ftl", "ogg", "ron", "svg", "tmx", "tsx", "ttf", "tx", "wav", "wgsl"];

/// Paths have `/` between folders, and their letter case does not matter.
#[derive(Clone, Debug, Default)]
pub struct Assets {
    /// By path in lower case. Sorted, so that loading has one order everywhere.
    files: BTreeMap<String, File>,
    /// What the player knows the overriding folders as.
    pub mods: Vec<String>,
}

#[derive(Clone, Debug)]
struct File {
    /// As it is spelt on disk.
    path: String,
    bytes: Cow<'static, [u8]>,
}

impl Assets {
    pub fn built_in(files: &[(&str, &'static [u8])]) -> Self {
        let file = |(path, bytes): &(&str, &'static [u8])| {
            (path.to_lowercase(), File { path: (*path).into(), bytes: (*bytes).into() })
        };
        Self { files: files.iter().map(file).collect(), mods: Vec::new() }
    }

    pub fn insert(&mut self, path: &str, bytes: Vec<u8>) {
        self.files.insert(path.to_lowercase(), File { path: path.into(), bytes: bytes.into() });
    }

    /// Adds the asset files under `folder` as `prefix` + their path, replacing any of the same path.
    pub fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<(), Fault> {
        for (name, path) in folder::survey(folder)? {
            self.insert(&format!("{prefix}{name}"), read_bytes(&path, folder::LARGEST_FILE)?);
        }
        Ok(())
    }

    pub fn is_asset(path: &Path) -> bool {
        let is_known = |extension: &std::ffi::OsStr| {
            EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        path.extension().is_some_and(is_known)
    }

    pub fn bytes(&self, path: &str) -> Result<&[u8], Fault> {
        let file = self.files.get(&path.to_lowercase());
        file.map(|file| &*file.bytes).ok_or_else(|| Fault::new(path, "the file is missing"))
    }

    /// `None` if the file is missing, or was read from a folder.
    pub fn built_in_bytes(&self, path: &str) -> Option<&'static [u8]> {
        if let Cow::Borrowed(bytes) = self.files.get(&path.to_lowercase())?.bytes {
            Some(bytes)
        } else {
            None
        }
    }

    pub fn text(&self, path: &str) -> Result<String, Fault> {
        decode_text(path, self.bytes(path)?)
    }

    /// The files under `prefix` whose names end in `suffix`, as (name in lower case without it, path).
    pub fn list<'a>(&'a self, prefix: &'a str, suffix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.files.iter().filter(move |(key, _)| key.starts_with(prefix)).filter_map(move |(key, file)| {
            Some((key.rsplit('/').next()?.strip_suffix(suffix)?, file.path.as_str()))
        })
    }
}
