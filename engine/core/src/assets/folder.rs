//! Finds the asset files of a folder, and refuses one that is too large or that reaches outside itself.

use super::{Assets, Fault, Megabytes};
use std::path::{Path, PathBuf};

pub(super) const LARGEST_FILE: Megabytes = Megabytes(32);
const LARGEST_FOLDER: Megabytes = Megabytes(1024);
const MOST_ENTRIES: usize = 100_000;
/// Deeper folders are taken for a loop of links.
const DEEPEST: usize = 12;

/// Each file's name within the folder, and its path. Nothing is read yet.
pub(super) fn survey(folder: &Path) -> Result<Vec<(String, PathBuf)>, Fault> {
    let root = folder.canonicalize().map_err(|error| Fault::new(folder.display(), error))?;
    let (mut files, mut open) = (Vec::new(), vec![(String::new(), folder.to_owned())]);
    let (mut entries, mut bytes) = (0, 0);
    while let Some((prefix, inner)) = open.pop() {
        let refuse = |cause: &dyn std::fmt::Display| Fault::new(inner.display(), cause);
        if prefix.matches('/').count() > DEEPEST {
            return Err(refuse(&format!("more than {DEEPEST} folders deep")));
        }
        for entry in std::fs::read_dir(&inner).map_err(|error| refuse(&error))? {
            let entry = entry.map_err(|error| refuse(&error))?;
            let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().to_string_lossy()));
            entries += 1;
            if entries > MOST_ENTRIES || bytes > LARGEST_FOLDER.bytes() {
                let limits = format!("more than {MOST_ENTRIES} files or {} MB", LARGEST_FOLDER.0);
                return Err(Fault::new(folder.display(), limits));
            }
            if entry.file_name().as_encoded_bytes().starts_with(b".")
                || !(path.is_dir() || Assets::is_asset(&path))
            {
                continue;
            }
            let refuse = |cause: &dyn std::fmt::Display| Fault::new(path.display(), cause);
            let found = path.metadata().map_err(|error| refuse(&error))?;
            if path.is_symlink() && !path.canonicalize().is_ok_and(|target| target.starts_with(&root)) {
                return Err(refuse(&"this link leads out of the folder"));
            } else if found.is_dir() {
                open.push((name + "/", path));
            } else if found.is_file() {
                bytes += found.len().min(LARGEST_FILE.bytes());
                files.push((name, path));
            } else {
                return Err(refuse(&"this is not a file"));
            }
        }
    }
    files.sort_by_cached_key(|(name, _)| name.to_lowercase());
    match files.windows(2).find(|pair| pair[0].0.to_lowercase() == pair[1].0.to_lowercase()) {
        Some([(_, path), (other, _)]) => {
            Err(Fault::new(path.display(), format!("`{other}` has the same name")))
        }
        _ => Ok(files),
    }
}
