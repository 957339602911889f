//! The saves in the data folder. Each farm has its own two files, so a new story overwrites nothing.

use kosa_core::assets::{Fault, read_text};
use kosa_shell::write_atomically;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::SystemTime;
use zetev_content::Content;
use zetev_rules::{Summary, World};
use zetev_view::SaveEntry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub(crate) farm: u32,
    pub(crate) is_autosave: bool,
}

impl Slot {
    fn file_name(self) -> String {
        format!("farm-{}{}.json", self.farm, if self.is_autosave { "-auto" } else { "" })
    }

    fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let number = name.strip_prefix("farm-")?.strip_suffix(".json")?;
        let slot = Self {
            farm: number.trim_end_matches("-auto").parse().ok()?,
            is_autosave: number.ends_with("-auto"),
        };
        (slot.file_name() == name).then_some(slot)
    }
}

pub(crate) struct Saves {
    folder: PathBuf,
    writing: Option<(Slot, JoinHandle<Result<(), Fault>>)>,
}

impl Saves {
    pub(crate) fn in_folder(data_folder: &Path) -> Self {
        Self { folder: data_folder.join("saves"), writing: None }
    }

    pub(crate) fn path(&self, slot: Slot) -> PathBuf {
        self.folder.join(slot.file_name())
    }

    /// Newest first.
    pub(crate) fn slots(&self) -> Vec<Slot> {
        let paths = std::fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut slots: Vec<_> = paths.filter_map(|path| Slot::of(&path)).collect();
        slots.sort_by_cached_key(|slot| {
            Reverse(self.path(*slot).metadata().and_then(|file| file.modified()).ok())
        });
        slots
    }

    pub(crate) fn entry(&self, slot: Slot, content: &Content) -> SaveEntry {
        let summary =
            read_text(&self.path(slot)).and_then(|json| Summary::of(&slot.file_name(), &json, content)).ok();
        SaveEntry { farm: slot.farm, is_autosave: slot.is_autosave, summary }
    }

    /// The farm that a file belongs to, if it is one of these saves.
    pub(crate) fn farm_of(&self, path: &Path) -> Option<u32> {
        let slot = Slot::of(path)?;
        (self.path(slot).canonicalize().ok()? == path.canonicalize().ok()?).then_some(slot.farm)
    }

    pub(crate) fn unused_farm(&self) -> u32 {
        let slots = self.slots();
        (1..).find(|farm| slots.iter().all(|slot| slot.farm != *farm)).unwrap_or(0)
    }

    /// Starts writing on another thread, since syncing to a disk can take many frames. The last write must
    /// have been [finished](Saves::finish).
    pub(crate) fn start(&mut self, slot: Slot, world: &World) {
        let (path, json) = (self.path(slot), stamped(world));
        self.writing = Some((slot, std::thread::spawn(move || write_atomically(&path, json.as_bytes()))));
    }

    pub(crate) fn has_written(&self) -> bool {
        self.writing.as_ref().is_some_and(|(_, thread)| thread.is_finished())
    }

    /// Waits for the write that was started, if any, and says how it went.
    pub(crate) fn finish(&mut self) -> Option<Result<Slot, Fault>> {
        let (slot, thread) = self.writing.take()?;
        let crashed = |_| Err(Fault::new(self.path(slot).display(), "writing it failed"));
        Some(thread.join().unwrap_or_else(crashed).map(|()| slot))
    }
}

fn stamped(world: &World) -> String {
    world.save(&humantime::format_rfc3339_seconds(SystemTime::now()).to_string())
}

pub(crate) fn write_save(path: &Path, world: &World) -> Result<(), Fault> {
    write_atomically(path, stamped(world).as_bytes())
}
