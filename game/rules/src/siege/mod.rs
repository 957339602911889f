//! The Blood Harvest: the night on which a horde walks on the farm.
//!
//! The horde goes by timetables as the workers do, and every blow between them is a missile with a landing
//! tick, so the night comes out alike whether Kai watches it or sleeps.

mod aftermath;
mod calendar;
mod front;
mod march;
mod missiles;
mod plants;
mod sightings;

pub(crate) use aftermath::reap;
pub use calendar::{Forecast, Stakes, nights_until};
pub(crate) use calendar::{brew, lift};
pub(crate) use front::Front;
pub use march::March;
pub(crate) use march::advance;
pub(crate) use missiles::BURST_RADIUS;
pub use missiles::{Missile, Missiles, Shot, Target};
pub(crate) use missiles::{land_missiles, volley};
pub(crate) use plants::bite;
pub(crate) use sightings::{Sightings, scout};

use kosa_core::space::{Area, Tile};
use kosa_core::time::Tick;
use serde::{Deserialize, Serialize};
use zetev_content::Coins;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Calm,
    /// From the dawn before.
    Warned,
    /// The guards go to their posts.
    Alarm,
    Raging,
    /// The last of the horde has fallen before dawn.
    Beaten,
}

impl Phase {
    pub(crate) fn calls_to_arms(self) -> bool {
        matches!(self, Phase::Alarm | Phase::Raging)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    West,
    North,
    East,
}

impl Side {
    pub const ALL: [Side; 3] = [Side::West, Side::North, Side::East];

    /// Whether a post stands towards this side of what the horde comes for.
    pub(crate) fn is_faced_by(self, post: Tile, prize: Area) -> bool {
        let core = prize.grown(-prize.size().x / 4);
        match self {
            Side::West => post.x < core.first.x,
            Side::North => post.y < core.first.y,
            Side::East => post.x > core.last.x,
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Siege {
    pub phase: Phase,
    /// Of tonight's horde, once there has been a warning.
    pub size: u32,
    pub sides: Vec<Side>,
    /// How many of it have risen so far.
    pub risen: u32,
    pub tally: Tally,
    /// The last night's, and the dawn that ended it.
    pub last: Option<(Tick, Tally)>,
    pub nights: u32,
    /// Only in Horde mode.
    pub trial: Option<Trial>,
    /// For how long the horde has stood, and for how much of that Kai was there and awake.
    fought_ticks: u32,
    attended_ticks: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub slain: u32,
    pub weakened: u32,
    pub downed: u32,
    pub breaches: u32,
    pub trampled: u32,
    /// What stood in the fields as the night began.
    pub crops: u32,
    pub coins: Coins,
    pub fertiliser: u32,
    /// Kai was there, so the spoils were doubled.
    pub was_attended: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    pub score: u32,
    pub is_lost: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SiegeEvent {
    Entered(Phase),
    /// The dawn tally is ready.
    Tallied,
}

impl Siege {
    /// From the alarm until the last of the horde has fallen.
    pub fn is_on(&self) -> bool {
        matches!(self.phase, Phase::Alarm | Phase::Raging)
    }

    /// Whether a post stands where tonight's horde will come.
    pub(crate) fn is_faced_by(&self, post: Tile, prize: Area) -> bool {
        self.sides.iter().any(|side| side.is_faced_by(post, prize))
    }
}

impl Tally {
    /// Horde mode ends on the night when more than this share of the crops is trampled.
    pub(crate) const RUIN: f32 = 0.5;

    pub fn ruin(self) -> f32 {
        self.trampled as f32 / self.crops.max(1) as f32
    }
}
