//! Ways to get about.

use super::{Biome, Coins, Condition, Hazard, Item, Picture, Sound, Stack, Weapon};
use crate::Id;
use serde::Deserialize;

/// An entry of `transports.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transport {
    /// Its place in the list.
    pub order: u16,
    pub icon: Id<Picture>,
    pub means: Means,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Means {
    /// Kai can do it from the start.
    Foot,
    Mount(Box<Mount>),
    /// Between the portals that he has woken, at once and for nothing.
    Portals(Cost),
    /// From a station that he has repaired to any other, for coins and hours.
    Train {
        repair: Cost,
        fare: Coins,
        hours: f32,
    },
}

impl Transport {
    /// What it takes to earn it, or to open one of its stops.
    pub fn cost(&self) -> Option<&Cost> {
        match &self.means {
            Means::Mount(mount) => Some(&mount.cost),
            Means::Portals(cost) | Means::Train { repair: cost, .. } => Some(cost),
            Means::Foot => None,
        }
    }
    pub fn mount(&self) -> Option<&Mount> {
        if let Means::Mount(mount) = &self.means { Some(mount) } else { None }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cost {
    pub coins: Coins,
    pub materials: Vec<Stack>,
}

/// Something that carries Kai. It waits where a map puts it, until he pays its cost.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mount {
    pub puppet: Id<Picture>,
    /// Kai's clip. Without one he is out of sight inside.
    pub rider: Option<String>,
    /// A loop, heard while it moves.
    pub sound: Id<Sound>,
    pub speeds: Speeds,
    /// On the open ground of these it is so many times as fast.
    #[serde(default)]
    pub favours: Vec<(Id<Biome>, f32)>,
    #[serde(default)]
    pub talents: Vec<Talent>,
    pub cost: Cost,
    pub needs: Option<Condition>,
}

impl Mount {
    pub fn has(&self, talent: Talent) -> bool {
        self.talents.contains(&talent)
    }
}

/// In units a second. It cannot go where it has none.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Speeds {
    pub road: f32,
    pub open: f32,
    pub water: f32,
    pub sea: f32,
    pub lava: f32,
    pub rock: f32,
    /// Over everything.
    pub air: f32,
    pub seabed: f32,
}

impl Speeds {
    pub fn all(self) -> [f32; 8] {
        [self.road, self.open, self.water, self.sea, self.lava, self.rock, self.air, self.seabed]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Talent {
    Shields(Hazard),
    /// It can be ridden in dug realms.
    Burrows,
    /// Does this damage to what it runs into.
    Tramples(f32),
    /// Brings down the trees that it runs into.
    Fells,
    /// Turns this up now and then, off the road.
    Forages(Id<Item>),
    /// Enemies do not give chase.
    Feared,
    /// Charts the map this many chunks further.
    Surveys(u8),
    /// It works only after dark.
    Nocturnal,
    /// Takes so much stamina a second, and is half as fast without.
    Tiring(f32),
    /// Makes this attack at the roll button, with Kai's mana.
    Breathes(Weapon),
    Restful,
    Healing,
    /// Faster by this share for each worker that Kai has.
    Borne(f32),
}
