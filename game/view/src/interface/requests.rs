//! What the view asks of the application, and what it is told in return.

use kosa_core::draw::Image;
use zetev_rules::estate::FarmName;
use zetev_rules::{Summary, Unreadable};

/// What only the application can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    NewStory,
    NewHorde,
    /// To one of this farm's slots, from 1.
    Save(u8),
    /// Of the list that the view was last given.
    Load(usize),
    LoadBackup(usize),
    Name(FarmName),
    QuitToTitle,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// From 1.
    Numbered(u8),
    Auto,
    /// Written after a crash.
    Emergency,
}

#[derive(Clone, Debug)]
pub struct SaveEntry {
    pub farm: u32,
    pub slot: Slot,
    pub is_of_this_farm: bool,
    pub summary: Result<Summary, Unreadable>,
    /// The newest good backup of one that cannot be read.
    pub backup: Option<Summary>,
    pub thumbnail: Option<Image>,
}

impl SaveEntry {
    pub(crate) const SLOTS_A_FARM: u8 = 3;
    /// No more than this are listed.
    pub const MOST: usize = 60;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Saved,
    Reloaded,
    /// This action had the button that was just bound, and got the old one for it.
    Swapped(crate::Action),
    Fault(String),
    /// Stays until another notice replaces it.
    BrokenAssets(String),
    /// With the file, the backend or the farm that it is about.
    Mishap(Mishap, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// A save that could not be read has been moved out of the way of a new one.
    Kept,
    /// Another copy of the game has the farm, so this one saves it as a new one.
    Forked,
    /// The last launch died in the graphics driver.
    OtherBackend,
    Crashed,
}
