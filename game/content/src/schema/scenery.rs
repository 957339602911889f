use super::named::named;
use super::{Coins, Emission, Hewing, Item, Picture, Plane, Shop, Sound, Stack};
use crate::{Id, Variants};
use glam::Vec2;
use kosa_core::draw::Colour;
use serde::Deserialize;

/// An entry of `props.ron`: something that a map places, or that grows wild.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub pictures: Variants<Id<Picture>>,
    #[serde(default)]
    pub stance: Stance,
    /// The ground it blocks: left, top, right, bottom, from its origin.
    pub footprint: Option<[f32; 4]>,
    /// The length of its shadow, 0 to 1.
    #[serde(default)]
    pub shadow: f32,
    /// How much the wind bends it, 0 to 1.
    #[serde(default)]
    pub sway: f32,
    pub fixture: Option<Fixture>,
    /// A worker can rest by it, if it stands on the estate.
    #[serde(default)]
    pub is_grave: bool,
    /// Shown instead of `pictures` while a cart has cargo.
    pub loaded: Option<Id<Picture>>,
    /// Drawn over it, unlit and flickering.
    pub flame: Option<Id<Picture>>,
    pub lamp: Option<Lamp>,
    #[serde(default)]
    pub emitters: Vec<Emitter>,
    /// A loop that is heard near it.
    pub hum: Option<Id<Sound>>,
    pub gather: Option<Gather>,
    /// What a chest holds when it is found.
    #[serde(default)]
    pub loot: Vec<Stack>,
    pub offers: Option<Offer>,
    /// Shown instead of `pictures` once it has been emptied, restored or woken.
    pub after: Option<Id<Picture>>,
    /// A ruin's foundation, walls and roof. Without them it is shown in scaffolding.
    pub stages: Option<[Id<Picture>; 3]>,
}

/// What Kai can do at a prop.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Offer {
    /// Opened once. Coins and each item have their fewest and most.
    Cache {
        #[serde(default)]
        coins: (u32, u32),
        #[serde(default)]
        gives: Vec<(Id<Item>, u8, u8)>,
    },
    /// Heals, and teaches once.
    Shrine,
    /// A place to sleep, and to get warm.
    Camp,
    Note,
    /// Puts the nearest towns on the map.
    Signpost,
    Shop(Id<Shop>),
    Ruin {
        coins: Coins,
        /// They are split evenly over its four phases, unless `phases` lists each one's.
        #[serde(default)]
        materials: Vec<Stack>,
        phases: Option<[Vec<Stack>; 4]>,
        /// What its resident puts by for Kai each day.
        gives: Option<(Id<Item>, u8)>,
        /// Restoring it raises the cap on workers.
        #[serde(default)]
        landmark: bool,
        /// It is cleared at one go, and its footprint goes.
        #[serde(default)]
        opens: bool,
    },
    /// Only a brawler can move it. It may hide so many of an item.
    Obstacle(Feat, Vec<(Id<Item>, u8)>),
    /// A station of this kind.
    Craft(Id<super::Structure>),
    /// A place in town for this enchanting table, which is built for its usual price.
    Lot(Id<super::Structure>),
    /// The way out of Kai's tent or house.
    Homeward,
    Portal,
    Station,
    /// The way into a dug realm, and its ladders.
    Descent(Id<Plane>),
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, Deserialize)]
pub enum Feat {
    Lift,
    Smash,
}

/// How a prop is felled, broken or picked. It is back after a few days.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gather {
    /// By hand, if this is left out.
    pub by: Option<Hewing>,
    pub blows: u8,
    /// Each item with its fewest and most.
    pub gives: Variants<(Id<Item>, u8, u8)>,
    pub leaves: Option<Id<Picture>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Stance {
    /// Painted into the ground.
    Flat,
    /// Under everything that stands.
    Low,
    #[default]
    Standing,
    /// Stands, and fades when it hides Kai.
    Tall,
}

named! {
    /// What a prop is for.
    Fixture { Tent = "tent", Cart = "cart", Campfire = "campfire", Workbench = "workbench", Chest = "chest" }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lamp {
    pub at: Vec2,
    pub radius: f32,
    pub colour: Colour,
    pub strength: f32,
    #[serde(default)]
    pub glow: f32,
    #[serde(default)]
    pub flicker: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Emitter {
    pub at: Vec2,
    pub particle: Id<Emission>,
    pub every_ticks: u16,
    #[serde(default)]
    pub hours: Hours,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Hours {
    #[default]
    Always,
    Light,
    Dark,
}
