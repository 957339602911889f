use super::{Field, Tilth};
use crate::Seed;
use crate::clock::{Clock, Weather};
use crate::pack::Pack;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::Tile;
use serde::{Deserialize, Serialize};
use zetev_content::{Chore, Content, Crop, Id, Role, Stack};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hands {
    Kai,
    Worker,
}

/// A chore was done.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worked {
    pub chore: Chore,
    pub tile: Tile,
    pub by: Hands,
    pub harvest: Option<Harvest>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harvest {
    pub crop: Id<Crop>,
    pub quality: Quality,
    pub seeds: u32,
}

/// A finer harvest gives back more seed, and teaches more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    Basic,
    Silver,
    Gold,
    Iridium,
}

/// The chance of at least each quality, before luck.
const ODDS: [(f32, Quality); 3] = [(0.03, Quality::Iridium), (0.33, Quality::Gold), (0.66, Quality::Silver)];

/// All that a chore touches.
pub(crate) struct Farm<'a> {
    pub(crate) content: &'a Content,
    pub(crate) clock: &'a Clock,
    pub(crate) seed: Seed,
    pub(crate) luck: f32,
    pub(crate) field: &'a mut Field,
    pub(crate) pack: &'a mut Pack,
    pub(crate) events: &'a mut Events<Worked>,
}

impl Farm<'_> {
    /// The crop that these hands would sow. Workers never plant the last of a seed.
    pub(crate) fn crop_to_sow(&self, by: Hands) -> Option<Id<Crop>> {
        let (_, seeds) = self.pack.find(self.content, |role| matches!(role, Role::Seed(_)))?;
        let Role::Seed(crop) = self.content.items[seeds.item].role else { return None };
        (by == Hands::Kai || seeds.quantity > 1).then_some(crop)
    }

    /// Does a chore, unless the tile or the pack no longer allows it.
    pub(crate) fn work(&mut self, chore: Chore, tile: Tile, by: Hands) -> Option<()> {
        let row =
            self.field.area.index_of(tile).filter(|row| self.field.allows(*row, chore, self.content))?;
        let mut harvest = None;
        match chore {
            Chore::Dig => self.field.soil.tilth[row] = Tilth::Tilled,
            Chore::Water => self.field.soil.is_wet[row] = true,
            Chore::Plant => {
                let crop = self.crop_to_sow(by)?;
                self.pack.take(Stack { item: self.content.crops[crop].seed, quantity: 1 }).then_some(())?;
                let soil = &mut self.field.soil;
                (soil.tilth[row], soil.crop[row], soil.days_grown[row]) = (Tilth::Tilled, Some(crop), 0);
            }
            Chore::Harvest => harvest = Some(self.harvest(row, tile)?),
        }
        self.field.soil.is_wet[row] |= self.clock.weather == Weather::Rain && !self.clock.has_dawned();
        self.field.edits = self.field.edits.wrapping_add(1);
        self.events.send(Worked { chore, tile, by, harvest });
        Some(())
    }

    fn harvest(&mut self, row: usize, tile: Tile) -> Option<Harvest> {
        let id = self.field.soil.crop[row]
            .filter(|_| self.field.has_room_to_harvest(row, self.pack, self.content))?;
        let crop = &self.content.crops[id];
        let [fewest, most] = [crop.seeds_back.0, crop.seeds_back.1].map(u32::from);
        // Keyed by the day and not the tick, so that the yield is the same at either level of detail.
        // A step that ends at dawn was worked the day before.
        let day = self.clock.day - u32::from(self.clock.has_dawned());
        let roll = Dice::new(self.seed.0, "quality").at(tile).with(day.into()).unit();
        let quality = ODDS
            .iter()
            .find(|(chance, _)| roll < chance * self.luck)
            .map_or(Quality::Basic, |(_, quality)| *quality);
        let seeds =
            fewest + (most - fewest) * (quality as u32).min(Quality::Gold as u32) / Quality::Gold as u32;
        self.pack.add(Stack { item: crop.produce, quantity: 1 });
        self.pack.add(Stack { item: crop.seed, quantity: seeds });
        (self.field.soil.tilth[row], self.field.soil.crop[row]) = (Tilth::Stubble(id), None);
        Some(Harvest { crop: id, quality, seeds })
    }
}

impl Field {
    pub(crate) fn has_room_to_harvest(&self, row: usize, pack: &Pack, content: &Content) -> bool {
        self.soil.crop[row]
            .is_none_or(|crop| pack.has_room_for(&[content.crops[crop].produce, content.crops[crop].seed]))
    }
}
