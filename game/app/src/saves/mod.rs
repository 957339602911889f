//! The saves in the data folder. Each farm has its own files, and only one running copy of the game writes them.

mod file;

pub(crate) use file::{LARGEST_SAVE, newest_good_backup, write_save};

use crate::studio::{read_thumbnail, to_thumbnail};
use file::{BACKUPS, files_in, name_of};
use kosa_core::assets::Fault;
use kosa_render::Picture;
use kosa_shell::write_atomically;
use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;
use zetev_content::Content;
use zetev_rules::Memento;
use zetev_view::{SaveEntry, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub(crate) farm: u32,
    pub(crate) slot: Slot,
}

impl Address {
    fn file_name(self) -> String {
        match self.slot {
            Slot::Numbered(number) => format!("farm-{}-{number}.json", self.farm),
            Slot::Auto => format!("farm-{}-auto.json", self.farm),
            Slot::Emergency => format!("farm-{}-emergency.json", self.farm),
        }
    }

    /// Of a save, a backup or a picture.
    fn of(path: &Path) -> Option<Self> {
        let name = name_of(path);
        let (farm, slot) = name.split('.').next()?.strip_prefix("farm-")?.split_once('-')?;
        let slot = match slot {
            "auto" => Slot::Auto,
            "emergency" => Slot::Emergency,
            number => Slot::Numbered(number.parse().ok()?),
        };
        Some(Self { farm: farm.parse().ok()?, slot })
    }
}

/// How a write went, and where the unreadable save that was in its way has been kept.
pub(crate) type Written = (Slot, Result<Option<PathBuf>, Fault>);

pub(crate) struct Saves {
    folder: PathBuf,
    /// The one in play, which the system unlocks however the process ends.
    farm: Option<(u32, Option<File>)>,
    writing: Option<JoinHandle<Vec<Written>>>,
}

impl Saves {
    pub(crate) fn in_folder(data_folder: &Path) -> Self {
        Self { folder: data_folder.join("saves"), farm: None, writing: None }
    }

    pub(crate) fn path(&self, address: Address) -> PathBuf {
        self.folder.join(address.file_name())
    }

    /// Newest first.
    pub(crate) fn addresses(&self) -> Vec<Address> {
        let own = |path: PathBuf| Address::of(&path).filter(|address| address.file_name() == name_of(&path));
        let mut all: Vec<_> = files_in(&self.folder).filter_map(own).collect();
        all.sort_by_cached_key(|address| {
            Reverse(self.path(*address).metadata().and_then(|file| file.modified()).ok())
        });
        all
    }

    pub(crate) fn entry(&self, address: Address, content: &Content) -> SaveEntry {
        let path = self.path(address);
        let summary = file::summarise(&path, content);
        let backup = summary.is_err().then(|| newest_good_backup(&path, content)).flatten();
        SaveEntry {
            farm: address.farm,
            slot: address.slot,
            is_of_this_farm: self.farm.as_ref().is_some_and(|(farm, _)| *farm == address.farm),
            summary,
            backup: backup.map(|(_, summary)| summary),
            thumbnail: read_thumbnail(&path.with_extension("png")),
        }
    }

    /// The farm that a file belongs to, if it is one of these saves or their backups.
    pub(crate) fn farm_of(&self, path: &Path) -> Option<u32> {
        let (own, path) = (self.folder.canonicalize().ok()?, path.canonicalize().ok()?);
        Address::of(&path).filter(|_| path.starts_with(own)).map(|address| address.farm)
    }

    /// Goes on with a farm, or with a game that has none yet. Returns a new farm if another copy has that one.
    pub(crate) fn take_up(&mut self, farm: Option<u32>) -> Option<u32> {
        self.farm = None;
        (!self.claim(farm?)).then(|| self.own_farm())
    }

    /// A game gets its number when it is first saved.
    fn own_farm(&mut self) -> u32 {
        let is_used = |folder: &Path, farm| {
            let mut files = files_in(folder).chain(files_in(&folder.join(BACKUPS)));
            files.any(|path| Address::of(&path).is_some_and(|address| address.farm == farm))
        };
        let mut next = 0;
        loop {
            if let Some((farm, _)) = self.farm {
                return farm;
            }
            next += 1;
            // Another copy may have saved it and gone, between the look and the lock.
            if !is_used(&self.folder, next) && self.claim(next) && is_used(&self.folder, next) {
                self.farm = None;
            }
        }
    }

    /// Where there can be no lock, play goes on without one: each write is whole anyway.
    fn claim(&mut self, farm: u32) -> bool {
        let locks = self.folder.join("locks");
        let lock =
            fs::create_dir_all(&locks).and_then(|()| File::create(locks.join(format!("farm-{farm}")))).ok();
        if lock.as_ref().is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock))) {
            return false;
        }
        let drafts =
            files_in(&self.folder).filter(|path| name_of(path).starts_with(&format!(".farm-{farm}-")));
        drafts.for_each(|left_by_a_kill| _ = fs::remove_file(left_by_a_kill));
        self.farm = Some((farm, lock));
        true
    }

    /// Writes on another thread, after the writes before it, since a disk can take many frames.
    pub(crate) fn start(
        &mut self,
        slot: Slot,
        game: Memento,
        picture: Option<Arc<Picture>>,
        content: &Content,
    ) -> PathBuf {
        let farm = self.own_farm();
        let (path, content, earlier) =
            (self.path(Address { farm, slot }), content.clone(), self.writing.take());
        let write = move || {
            let mut written = earlier.map(join).unwrap_or_default();
            let outcome = file::rotate_in(&path, &game, &content);
            // A save is whole without its picture.
            let thumbnail = picture.as_deref().filter(|_| outcome.is_ok()).and_then(to_thumbnail);
            _ = thumbnail.map(|png| write_atomically(&path.with_extension("png"), &png));
            written.push((slot, outcome));
            written
        };
        self.writing = Some(std::thread::spawn(write));
        self.path(Address { farm, slot })
    }

    pub(crate) fn has_written(&self) -> bool {
        self.writing.as_ref().is_some_and(JoinHandle::is_finished)
    }

    /// Waits for the writes that were started.
    pub(crate) fn finish(&mut self) -> Vec<Written> {
        self.writing.take().map(join).unwrap_or_default()
    }
}

fn join(thread: JoinHandle<Vec<Written>>) -> Vec<Written> {
    thread.join().unwrap_or_else(|_| vec![(Slot::Auto, Err(Fault::new("saves", "writing one failed")))])
}
