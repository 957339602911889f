//! One save on disk, with its backups. Whenever the process dies or the disk fills, the last whole one is still there.

use kosa_core::assets::{Fault, Megabytes, read_text};
use kosa_shell::write_atomically;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use zetev_content::Content;
use zetev_rules::{Memento, Summary, Unreadable};

pub(crate) const LARGEST_SAVE: Megabytes = Megabytes(128);
pub(super) const BACKUPS: &str = "backups";
/// For those that could not be read. Nothing in it is ever removed.
const KEPT: &str = "kept";
const MOST_BACKUPS: usize = 5;

pub(super) fn summarise(path: &Path, content: &Content) -> Result<Summary, Unreadable> {
    Summary::of(&name_of(path), &read_text(path, LARGEST_SAVE)?, content)
}

pub(crate) fn newest_good_backup(path: &Path, content: &Content) -> Option<(PathBuf, Summary)> {
    copies(path, BACKUPS).into_iter().rev().find_map(|(_, backup)| {
        let summary = summarise(&backup, content).ok()?;
        Some((backup, summary))
    })
}

/// Replaces a save. If the old one cannot be read, it returns where that has been kept.
pub(crate) fn write_save(path: &Path, game: &Memento, content: &Content) -> Result<Option<PathBuf>, Fault> {
    replace(path, game, content, || None)
}

/// Like [`write_save`], but a good one becomes the newest backup.
pub(super) fn rotate_in(path: &Path, game: &Memento, content: &Content) -> Result<Option<PathBuf>, Fault> {
    // With no room for a backup, the new save is still worth more than the old.
    let kept = replace(path, game, content, || copy_to(BACKUPS, path).ok())?;
    for (_, old) in copies(path, BACKUPS).into_iter().rev().skip(MOST_BACKUPS) {
        if summarise(&old, content).is_ok() || copy_to(&format!("../{KEPT}"), &old).is_ok() {
            let _tried_again_next_time = fs::remove_file(old);
        }
    }
    Ok(kept)
}

fn replace(
    path: &Path,
    game: &Memento,
    content: &Content,
    back_up: impl FnOnce() -> Option<PathBuf>,
) -> Result<Option<PathBuf>, Fault> {
    let json = game.to_json(&humantime::format_rfc3339_seconds(SystemTime::now()).to_string());
    let (kept, backup) = match path.metadata() {
        Ok(old) if old.is_file() && summarise(path, content).is_ok() => (None, back_up()),
        Ok(old) if old.is_file() && old.len() > 0 => (Some(copy_to(KEPT, path)?), None),
        _ => (None, None),
    };
    // Backups of one save, made by failure after failure, would push the others out.
    write_atomically(path, json.as_bytes()).inspect_err(|_| _ = backup.map(fs::remove_file))?;
    Ok(kept)
}

/// The copies of `NAME.json` in a folder beside it are `NAME.NUMBER.json`. Oldest first.
fn copies(path: &Path, folder: &str) -> Vec<(u64, PathBuf)> {
    let prefix = format!("{}.", path.file_stem().unwrap_or_default().display());
    let numbered = |path: PathBuf| {
        Some((name_of(&path).strip_prefix(&prefix)?.strip_suffix(".json")?.parse().ok()?, path))
    };
    let mut copies: Vec<_> = files_in(&path.with_file_name(folder)).filter_map(numbered).collect();
    copies.sort();
    copies
}

fn copy_to(folder: &str, path: &Path) -> Result<PathBuf, Fault> {
    let number = copies(path, folder).last().map_or(1, |(last, _)| last.saturating_add(1));
    let folder = path.with_file_name(folder);
    let copy = folder.join(format!("{}.{number}.json", path.file_stem().unwrap_or_default().display()));
    // A link takes no room, but not every file system has them.
    let made = fs::create_dir_all(&folder).and_then(|()| {
        fs::hard_link(path, &copy).or_else(|_| {
            let mut file = File::create_new(&copy)?;
            let written = std::io::copy(&mut File::open(path)?, &mut file).and_then(|_| file.sync_all());
            written.inspect_err(|_| _ = fs::remove_file(&copy))
        })
    });
    let _only_some_systems_can = File::open(&folder).and_then(|folder| folder.sync_all());
    made.map_err(|error| Fault::new(copy.display(), format!("cannot be written: {error}")))?;
    Ok(copy)
}

pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
