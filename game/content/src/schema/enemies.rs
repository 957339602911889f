use super::{Item, Picture, Sound};
use crate::Id;
use serde::Deserialize;

/// An entry of `enemies.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub puppet: Id<Picture>,
    pub hp: f32,
    pub damage: f32,
    pub speed: f32,
    /// It starts an attack from this far, and carries itself `lunge` forward with the blow.
    pub range: f32,
    #[serde(default)]
    pub lunge: f32,
    /// The blow lands a little over halfway through.
    pub attack_ticks: u16,
    pub experience: u32,
    /// Each with its chance, 0 to 1.
    pub loot: Vec<(Id<Item>, f32)>,
    pub cries: Cries,
    /// What it sheds when it is hit.
    pub gore: Id<super::Emission>,
    /// The chance that it is weakened, and can be tamed, where another would fall.
    #[serde(default)]
    pub yields: f32,
    pub knack: Option<Knack>,
}

/// What an enemy does differently in a horde.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Knack {
    /// Its attack is its end, and hurts all workers and barriers around it.
    Bursts,
    /// It throws bile at workers from this far, over walls.
    Throws(f32),
    /// It hurries on those around it.
    Screams,
    /// It gets under gates and fences.
    Crawls,
    /// So many of these come out of it when it falls.
    Splits(Id<Enemy>, u8),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cries {
    pub rise: Id<Sound>,
    pub attack: Id<Sound>,
    pub fall: Id<Sound>,
}
