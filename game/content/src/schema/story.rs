use super::{Chore, Coins, Crop, Fixture, Stack};
use crate::Id;
use serde::{Deserialize, Serialize};

/// `start.ron`: how a new story begins.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub hour: u8,
    pub coins: Coins,
    pub pack: Vec<Stack>,
    pub crop: Id<Crop>,
    /// The plot from its top left: `.` is fallow, `_` is tilled, and a digit is `crop` at that many days.
    pub plot: Vec<String>,
    pub objective: Id<Objective>,
}

/// An entry of `objectives.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    pub done_when: Condition,
    pub marker: Option<Marker>,
    pub next: Option<Id<Objective>>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Condition {
    /// Counted over the whole game, so doing something early is never held against the player.
    Did(Deed, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Deed {
    Dig,
    Plant,
    Water,
    Harvest,
    Order,
    Load,
    Sleep,
    Cook,
    /// One for each coin.
    Earn,
}

impl From<Chore> for Deed {
    fn from(chore: Chore) -> Self {
        [Deed::Dig, Deed::Plant, Deed::Water, Deed::Harvest][chore as usize]
    }
}

/// What the objective's arrow points at.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Marker {
    /// The nearest tile that needs it.
    Chore(Chore),
    Fixture(Fixture),
    Worker,
}
