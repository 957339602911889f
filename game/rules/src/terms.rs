//! The settings that change how the game plays, and so belong to its state.

use crate::Command;
use crate::clock::Clock;
use crate::command::Inbox;
use serde::{Deserialize, Serialize};
use zetev_content::Coins;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    /// No hunger, and wounds close quickly.
    Gentle,
    #[default]
    Normal,
    Harsh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub difficulty: Difficulty,
    /// The length of a day, as a percentage of the usual.
    pub day_percent: u8,
    /// A fish that is struck in time is landed without a fight.
    pub skips_fishing: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self { difficulty: Difficulty::default(), day_percent: 100, skips_fishing: false }
    }
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Gentle, Difficulty::Normal, Difficulty::Harsh];

    pub(crate) fn damage_taken(self) -> f32 {
        [0.5, 1.0, 1.6][self as usize]
    }

    pub(crate) fn horde(self) -> f32 {
        [0.6, 1.0, 1.3][self as usize]
    }

    pub(crate) fn hunger(self) -> f32 {
        [0.0, 1.0, 1.4][self as usize]
    }

    pub(crate) fn health_per_second(self) -> f32 {
        [5.0, 0.25, 0.1][self as usize]
    }

    /// The share of his coins that Kai loses when he falls.
    pub(crate) fn greatest_forfeit(self) -> Coins {
        Coins([0, 2500, 25_000][self as usize])
    }

    pub(crate) fn forfeit(self) -> f32 {
        [0.0, 0.1, 0.25][self as usize]
    }
}

pub(crate) fn agree(inbox: &Inbox, terms: &mut Terms, clock: &mut Clock) {
    for command in &inbox.0 {
        if let Command::Set(new) = command {
            *terms = *new;
            clock.stretch_day(new.day_percent);
        }
    }
}
