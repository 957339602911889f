use super::{Item, Picture};
use crate::{Id, Variants};
use serde::{Deserialize, Serialize};
use std::ops::Index;

/// One piece of work on one tile of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Chore {
    Dig,
    Plant,
    Water,
    Harvest,
}

impl Chore {
    /// In the order in which a tile needs them.
    pub const ALL: [Chore; 4] = [Chore::Dig, Chore::Plant, Chore::Water, Chore::Harvest];

    /// As it is written in scripts and Fluent keys.
    pub fn name(self) -> &'static str {
        ["dig", "plant", "water", "harvest"][self as usize]
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByChore<T> {
    pub dig: T,
    pub plant: T,
    pub water: T,
    pub harvest: T,
}

impl<T> ByChore<T> {
    pub fn try_map<U, E>(&self, map: impl Fn(&T) -> Result<U, E>) -> Result<ByChore<U>, E> {
        Ok(ByChore {
            dig: map(&self.dig)?,
            plant: map(&self.plant)?,
            water: map(&self.water)?,
            harvest: map(&self.harvest)?,
        })
    }
}

impl<T> Index<Chore> for ByChore<T> {
    type Output = T;

    fn index(&self, chore: Chore) -> &T {
        [&self.dig, &self.plant, &self.water, &self.harvest][chore as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl Season {
    pub const ALL: [Season; 4] = [Season::Spring, Season::Summer, Season::Autumn, Season::Winter];

    pub fn name(self) -> &'static str {
        ["spring", "summer", "autumn", "winter"][self as usize]
    }
}

/// An entry of `crops.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crop {
    pub seed: Id<Item>,
    pub produce: Id<Item>,
    /// Watered days from seed to harvest.
    pub days: u8,
    /// It pauses in the others.
    pub seasons: Vec<Season>,
    /// The seeds that a harvest gives back at the lowest quality, and at the best.
    pub seeds_back: (u8, u8),
    /// From seed to ripe.
    pub stages: [Variants<Id<Picture>>; Crop::STAGES],
    pub stubble: Id<Picture>,
    /// What flies to the pack.
    pub bundle: Id<Picture>,
}

impl Crop {
    pub const STAGES: usize = 5;

    pub fn stage(&self, days_grown: u8) -> usize {
        usize::from(days_grown.min(self.days)) * (Self::STAGES - 1) / usize::from(self.days.max(1))
    }
}

/// `balance.ron`: the figures of play. Speeds are per second.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Balance {
    pub minutes_per_day: u8,
    pub days_per_season: u8,
    pub run_speed: f32,
    /// The share of his speed that Kai keeps when starving, and again when worn out.
    pub weak_pace: f32,
    pub reach: f32,
    pub swing_ticks: u16,
    pub stamina_cost: ByChore<f32>,
    pub stamina_per_second: f32,
    pub hunger_per_day: f32,
    pub tiredness_per_day: f32,
    pub worker_speed: f32,
    pub worker_chore_ticks: u16,
    pub weather: WeatherOdds,
}

/// The share of days that have each. The rest are sunny.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeatherOdds {
    pub rain: f32,
    pub fog: f32,
}
