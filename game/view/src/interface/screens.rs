//! What can be open, and what can be pressed on it.

use super::{Brush, Request};
use crate::Action;
use crate::settings::{Page, Setting};
use kosa_core::time::Tick;
use std::mem::discriminant;
use zetev_content::{Crop, Group, Id, Item, Structure};
use zetev_rules::attention::Attention;
use zetev_rules::{Command, Deal, Intent};

/// What covers the game without the game knowing. No step is run while one is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Pause,
    Save,
    /// From this page of the list.
    Load(usize),
    /// What is wrong with this save of the list.
    Unreadable(usize),
    Naming,
    Settings(Page),
    Journal(Leaf),
    Map(Flap),
    Credits,
    EarlySleep,
    Camp(Option<Recall>),
}

/// Where Kai's power can take him.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    Home,
    Back,
}

/// A page of the estate book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Folio {
    Crops,
    Build,
    Orders,
    Roster,
    Report,
    Trade,
    Land,
}

impl Folio {
    pub(crate) const ALL: [Folio; 7] =
        [Folio::Crops, Folio::Build, Folio::Orders, Folio::Roster, Folio::Report, Folio::Trade, Folio::Land];
}

impl Screen {
    pub(super) fn at_first_page(self) -> Self {
        match self {
            Screen::Load(_) => Screen::Load(0),
            Screen::Settings(_) => Screen::Settings(Page::Game),
            Screen::Journal(_) => Screen::Journal(Leaf::Quests),
            Screen::Map(_) => Screen::Map(Flap::Chart),
            other => other,
        }
    }
}

/// A page of the journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaf {
    Quests,
    Clues,
    People,
    Places,
    Bugs,
    Fish,
    Beasts,
    Foes,
}

impl Leaf {
    pub const ALL: [Leaf; 8] = [
        Leaf::Quests,
        Leaf::Clues,
        Leaf::People,
        Leaf::Places,
        Leaf::Bugs,
        Leaf::Fish,
        Leaf::Beasts,
        Leaf::Foes,
    ];
}

/// A page of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flap {
    Chart,
    Stable,
}

impl Flap {
    pub const ALL: [Flap; 2] = [Flap::Chart, Flap::Stable];
}

/// What the game itself has open, in as much detail as input needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engagement {
    Free,
    /// The pack, a chest, a shop or a station.
    Counter,
    /// The estate book, over the command view.
    Book,
    Chat,
    Scene {
        since: Tick,
        is_question: bool,
    },
}

impl Engagement {
    pub(crate) fn of(attention: &Attention) -> Self {
        match attention {
            Attention::World | Attention::Crossing(_) => Engagement::Free,
            Attention::Scene(playing) => {
                Engagement::Scene { since: playing.since, is_question: !playing.answers().is_empty() }
            }
            Attention::Book => Engagement::Book,
            Attention::Chat(_) => Engagement::Chat,
            _ => Engagement::Counter,
        }
    }
}

/// Anything on screen that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Control {
    Ask(Request),
    Send(Command),
    Open(Screen),
    /// Goes to another page of the open screen.
    Turn(Screen),
    Close,
    Setting(Setting),
    Bind(Action),
    ResetBindings,
    /// Closes the menu, and has Kai do it.
    Intend(Intent),
    Brush(Brush),
    Folio(Folio),
    Crop(Id<Crop>),
    /// Takes up the brush for the chosen crop, and for a structure.
    Sow,
    Structure(Id<Structure>),
    Group(Group),
    /// Turns a long list to this sheet, forwards or back.
    Sheet(usize, bool),
    /// Chooses what the buttons beside a grid act on.
    Pick(usize),
    /// Opens an item's page of the look-up: from its index, or from elsewhere.
    Index(Id<Item>),
    LookUp(Id<Item>),
    /// Of the pack, to pick up or put down.
    Slot(u8),
    /// A line of a list, which only has something to show.
    Entry(usize),
    /// Of the farm's name: adds a letter, takes the last one off, and keeps it.
    Letter(char),
    Erase,
    Christen,
    /// The face of the map.
    Chart,
    /// Does what the action's button does.
    Do(Action),
}

impl Control {
    /// Whether it is the same button, whose meaning may have changed by being pressed.
    pub(crate) fn stands_for(self, other: Control) -> bool {
        let (Control::Send(Command::Deal(own)), Control::Send(Command::Deal(other))) = (self, other) else {
            return matches!((self, other), (Control::Sheet(_, a), Control::Sheet(_, b)) if a == b)
                || self == other;
        };
        match (own, other) {
            (Deal::Commission(_, a), Deal::Commission(_, b)) => {
                a.as_ref().map(discriminant) == b.as_ref().map(discriminant)
            }
            (Deal::Offer(..), Deal::Offer(..)) => true,
            (Deal::Contract(a, _), Deal::Contract(b, _)) => a == b,
            (Deal::Delve(a, _), Deal::Delve(b, _)) => a == b,
            _ => own == other,
        }
    }
}
