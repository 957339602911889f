//! The saves in the data folder. Each farm has its own files, so a new story overwrites nothing.

use crate::studio::{read_thumbnail, to_thumbnail};
use kosa_core::assets::{Fault, read_text};
use kosa_render::Picture;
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
    /// `None` is the autosave.
    pub(crate) number: Option<u8>,
}

impl Slot {
    fn file_name(self) -> String {
        format!("farm-{}-{}.json", self.farm, self.number.map_or("auto".into(), |number| number.to_string()))
    }

    fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let (farm, number) = name.strip_prefix("farm-")?.strip_suffix(".json")?.split_once('-')?;
        Some(Self { farm: farm.parse().ok()?, number: number.parse().ok() })
            .filter(|slot| slot.file_name() == name)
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

    pub(crate) fn entry(&self, slot: Slot, this_farm: Option<u32>, content: &Content) -> SaveEntry {
        let summary =
            read_text(&self.path(slot)).and_then(|json| Summary::of(&slot.file_name(), &json, content)).ok();
        let thumbnail = read_thumbnail(&self.path(slot).with_extension("png"));
        SaveEntry {
            farm: slot.farm,
            slot: slot.number,
            is_of_this_farm: this_farm == Some(slot.farm),
            summary,
            thumbnail,
        }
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
    pub(crate) fn start(&mut self, slot: Slot, world: &World, picture: Option<Picture>) {
        let (path, json) = (self.path(slot), stamped(world));
        let write = move || {
            write_atomically(&path, json.as_bytes())?;
            // A save is whole without its picture.
            let _ = picture
                .as_ref()
                .and_then(to_thumbnail)
                .map(|png| write_atomically(&path.with_extension("png"), &png));
            Ok(())
        };
        self.writing = Some((slot, std::thread::spawn(write)));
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
