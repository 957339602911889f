//! What Kai catches, keeps and wins over.

use super::{Biome, Boon, Chore, Coins, Hours, Item, Picture, Season, Sound, Stack, Structure, Transport};
use crate::Id;
use kosa_core::draw::Colour;
use serde::Deserialize;

/// Where and when a creature is about.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habitat {
    pub biomes: Vec<Id<Biome>>,
    /// All year, if there are none.
    #[serde(default)]
    pub seasons: Vec<Season>,
    #[serde(default)]
    pub hours: Hours,
}

impl Habitat {
    pub fn suits(&self, biome: Id<Biome>, season: Season, is_dark: bool) -> bool {
        self.biomes.contains(&biome) && self.is_in_time(season, is_dark)
    }

    pub fn is_in_time(&self, season: Season, is_dark: bool) -> bool {
        (self.seasons.is_empty() || self.seasons.contains(&season))
            && (self.hours == Hours::Always || (self.hours == Hours::Dark) == is_dark)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
    Epic,
    Legendary,
}

impl Rarity {
    /// How often it is met, against a common one.
    pub fn weight(self) -> f32 {
        [1.0, 0.2, 0.05, 0.015, 0.004][self as usize]
    }
}

/// An entry of `bugs.ron`. Its item's icon is its puppet too.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bug {
    pub item: Id<Item>,
    pub rarity: Rarity,
    pub gait: Gait,
    pub habitat: Habitat,
    pub glow: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Gait {
    Flutter,
    Dart,
    Crawl,
    Hop,
}

/// An entry of `fish.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fish {
    pub item: Id<Item>,
    pub rarity: Rarity,
    pub temper: Temper,
    pub habitat: Habitat,
}

/// How a fish fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Temper {
    Steady,
    Darting,
    Sinking,
    Wild,
}

/// An entry of `beasts.ron`: an animal that lives wild, or is kept.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beast {
    pub puppet: Id<Picture>,
    pub cry: Id<Sound>,
    pub speed: f32,
    pub rarity: Rarity,
    #[serde(default)]
    pub moves: Moves,
    pub glow: Option<Colour>,
    pub habitat: Option<Habitat>,
    /// Whether it is found in snares, until one has been freed.
    #[serde(default)]
    pub rescue: bool,
    /// What a wild one leaves Kai when he greets it.
    pub sheds: Option<Id<Item>>,
    /// What Kai has for good, once he has greeted one.
    pub favour: Option<Boon>,
    pub kept: Option<Husbandry>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Moves {
    #[default]
    Walks,
    Flies,
    Swims,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Husbandry {
    pub pen: Id<Structure>,
    /// Without one it is not for sale.
    pub price: Option<Coins>,
    /// It eats one a day.
    pub feed: Id<Item>,
    /// So many, every so many days on which it was fed.
    #[serde(default)]
    pub gives: Vec<(Id<Item>, u8, u8)>,
    pub meat: Option<(Id<Item>, u8)>,
    /// What each of these items turns it into.
    #[serde(default)]
    pub becomes: Vec<(Id<Item>, Id<Beast>)>,
    pub mount: Option<Id<Transport>>,
}

/// An entry of `kins.ron`: a creature that works beside the zombies. It needs no grave, and is not under the cap.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kin {
    pub puppet: Id<Picture>,
    /// It takes these first, and is `pace` times as quick and as strong at them.
    pub specialty: Vec<Chore>,
    pub pace: f32,
    /// What it waters grows by a day at once.
    #[serde(default)]
    pub quickens: bool,
    /// It halves the mana that enchanting takes.
    #[serde(default)]
    pub enchants: bool,
    /// It shows ore on the minimap.
    #[serde(default)]
    pub dowses: bool,
    /// On guard it breathes fire, and does not shoot arrows.
    #[serde(default)]
    pub breathes_fire: bool,
    /// What each one brings home each dawn.
    #[serde(default)]
    pub brings: Vec<Stack>,
    #[serde(default)]
    pub boons: Vec<Boon>,
}

/// A page of the album.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, Deserialize)]
pub enum Collection {
    Bugs,
    Fish,
}

impl crate::Content {
    /// All that a collection has room for.
    pub fn species(&self, collection: Collection) -> impl Iterator<Item = (Id<Item>, Rarity, &Habitat)> {
        let bugs = self.bugs.iter().map(|(_, bug)| (bug.item, bug.rarity, &bug.habitat));
        let fish = self.fish.iter().map(|(_, fish)| (fish.item, fish.rarity, &fish.habitat));
        bugs.take_while(move |_| collection == Collection::Bugs)
            .chain(fish.take_while(move |_| collection == Collection::Fish))
    }
}
