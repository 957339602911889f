//! Where to go for an objective that names no marker: to whatever gives, makes or sells what it asks for.

use super::{Errand, Guide, Lead};
use crate::Intent;
use kosa_core::space::{Area, Position};
use kosa_core::table::Table;
use zetev_content::{
    Biome, Chore, Collection, Condition, Deed, Enemy, Fixture, Habitat, Id, Item, Marker, Offer, Purpose,
    Shop, Structure,
};

/// Water is looked for within so many tiles, at every so many.
const WATER_SEARCH: (i32, usize) = (18, 3);
/// Further off than this, a shop is not thought of before the wilds are.
const WALK_TO_A_SHOP: f32 = 4000.0;

impl Guide<'_> {
    /// Where an errand leads, in whatever realm that is.
    pub fn destination(&self, errand: &Errand) -> Option<Lead> {
        let marked = errand.marker(self.content).and_then(|marker| self.goal(marker));
        marked.or_else(|| {
            let at = self.whence(&self.content.objectives[errand.objective].done_when)?;
            Some(Lead { at, intent: Some(Intent::Go(at)) })
        })
    }

    fn whence(&self, condition: &Condition) -> Option<Position> {
        match condition {
            Condition::Has(item, count) if self.pack.count(*item) < *count => self.source(*item),
            Condition::Did(deed, _) => self.scene_of(*deed),
            Condition::In(biome) => self.way_into(&[*biome]),
            Condition::All(parts) | Condition::Any(parts) => parts.iter().find_map(|part| self.whence(part)),
            _ => None,
        }
    }

    fn scene_of(&self, deed: Deed) -> Option<Position> {
        let (content, maps) = (self.content, &self.land.maps);
        let marked = |marker| self.goal(marker).map(|lead| lead.at);
        let offer = |is_wanted: fn(&Offer) -> bool, is_done: bool| {
            let all = maps.offering(content, is_wanted).map(|placed| placed.at);
            self.nearest(all.filter(|at| self.clearings.is_used(*at) == is_done))
        };
        let is_stop = |offer: &Offer| matches!(offer, Offer::Portal | Offer::Station);
        match deed {
            Deed::Make(item) | Deed::Begin(item) => self.station_for(item),
            Deed::Buy(item) => self.shop_with(item),
            Deed::Slay(enemy) => self.range_of(enemy),
            Deed::Chore(chore) if Chore::ROUND.contains(&chore) => marked(Marker::Chore(chore)),
            Deed::Tame => marked(Marker::Stray),
            Deed::Survive => Some(self.estate.holding.prize().centre()).filter(|_| self.is_abroad()),
            Deed::Restore => offer(|offer| matches!(offer, Offer::Ruin { .. }), false),
            Deed::Journey => offer(is_stop, true).or_else(|| offer(is_stop, false)),
            Deed::Catch(Collection::Fish) | Deed::Collect(Collection::Fish) => self.water(),
            Deed::Keep => self.building(|_, purpose| matches!(purpose, Purpose::Pen(_))),
            Deed::Enchant => self
                .building(|_, purpose| *purpose == Purpose::EnchantingTable)
                .or_else(|| offer(|offer| matches!(offer, Offer::Lot(_)), true)),
            _ => None,
        }
    }

    fn source(&self, item: Id<Item>) -> Option<Position> {
        let (content, kai) = (self.content, self.kai.position);
        let stored = self.chests.0.iter().filter(|chest| chest.is_kais && chest.goods.count(item) > 0);
        let is_crop = || content.crops.iter().any(|(_, crop)| crop.produce == item);
        let catches = [Collection::Bugs, Collection::Fish].into_iter().flat_map(|page| content.species(page));
        let mut haunts = catches.filter(|(other, ..)| *other == item).map(|(.., habitat)| habitat);
        let mut carriers =
            content.enemies.iter().filter(|(_, enemy)| enemy.loot.iter().any(|(other, _)| *other == item));
        let shop = self.shop_with(item);
        (self.nearest(stored.map(|chest| chest.at)))
            .or_else(|| self.goal(Marker::Gather(item)).map(|lead| lead.at))
            .or_else(|| self.station_for(item))
            .or(shop.filter(|at| at.distance(kai) < WALK_TO_A_SHOP))
            .or_else(|| is_crop().then(|| self.estate.holding.prize().centre()))
            .or_else(|| self.way_into(&haunts.next()?.biomes))
            .or_else(|| {
                carriers.find_map(|(kind, _)| {
                    self.goal(Marker::Quarry(kind)).map(|lead| lead.at).or_else(|| self.range_of(kind))
                })
            })
            .or(shop)
    }

    /// One of Kai's own, or else any that stands in the land.
    fn station_for(&self, item: Id<Item>) -> Option<Position> {
        let estate = &self.content.estate;
        let mut recipes = self.content.recipes.iter().filter(|(_, recipe)| recipe.output.item == item);
        recipes.find_map(|(_, recipe)| {
            let is_one = |offer: &Offer| matches!(offer, Offer::Craft(kind) if *kind == recipe.station);
            let public =
                || self.nearest(self.land.maps.offering(self.content, is_one).map(|placed| placed.at));
            let camp = [(estate.campfire, Fixture::Campfire), (estate.workbench, Fixture::Workbench)];
            let fixture = || {
                let (_, fixture) = camp.into_iter().find(|(kind, _)| *kind == recipe.station)?;
                Some(self.land.maps.fixture(fixture, self.kai.position).at)
            };
            self.building(|kind, _| kind == recipe.station).or_else(fixture).or_else(public)
        })
    }

    fn shop_with(&self, item: Id<Item>) -> Option<Position> {
        let (content, maps) = (self.content, &self.land.maps);
        let sells = |shop: Id<Shop>| content.shops[shop].sells.iter().any(|(other, _)| *other == item);
        let stalls = maps.offering(content, |offer| matches!(offer, Offer::Shop(shop) if sells(*shop)));
        let keepers = content.people().filter(|(_, person)| person.keeps.is_some_and(sells));
        let keepers = keepers.filter_map(|(who, _)| self.folk.place_of(who, maps, content));
        self.nearest(stalls.map(|placed| placed.at).chain(keepers))
    }

    fn building(&self, is_wanted: impl Fn(Id<Structure>, &Purpose) -> bool) -> Option<Position> {
        let Self { content, estate, .. } = *self;
        let rows = (0..estate.structures.len())
            .filter(|row| is_wanted(estate.structures.kind[*row], estate.purpose(*row, content)));
        self.nearest(rows.map(|row| estate.door(row, content).centre()))
    }

    fn range_of(&self, enemy: Id<Enemy>) -> Option<Position> {
        let Enemy { habitat, haunts, .. } = &self.content.enemies[enemy];
        let haunt = || self.nearest(haunts.iter().map(|place| self.land.maps.place(*place)));
        habitat.as_ref().map_or_else(haunt, |Habitat { biomes, .. }| self.way_into(biomes))
    }

    /// Nothing, once he is in one of them.
    fn way_into(&self, biomes: &[Id<Biome>]) -> Option<Position> {
        if biomes.contains(&self.land.active_cell(self.kai.position.tile())?.biome) {
            return None;
        }
        let dug = self.content.planes.iter().filter(|(_, plane)| biomes.contains(&plane.biome));
        let below = dug.filter_map(|(plane, _)| self.goal(Marker::Below(plane))).map(|lead| lead.at);
        self.nearest(self.land.geography.hearts_among(biomes).chain(below))
    }

    fn water(&self) -> Option<Position> {
        let here = self.kai.position.tile();
        let around = Area::spanning(here, here).grown(WATER_SEARCH.0).tiles().step_by(WATER_SEARCH.1);
        self.nearest(around.filter(|tile| self.land.is_fishable(*tile)).map(|tile| tile.centre()))
    }

    fn is_abroad(&self) -> bool {
        !self.estate.holding.reach().contains(self.kai.position.tile())
    }
}
