//! The player's files.

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use kosa_core::assets::Fault;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Where the platform keeps an application's data, if the user has a home at all.
pub fn data_folder(application: &str) -> Option<PathBuf> {
    Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join(application))
}

/// Replaces a file with all of `bytes`, synced to disk, or leaves it as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let write = || {
        // Renaming over a device or a pipe would replace it.
        if path.metadata().is_ok_and(|existing| !existing.is_file()) {
            return std::fs::write(path, bytes);
        }
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| Fault::new(path.display(), format!("cannot be written: {error}")))
}
