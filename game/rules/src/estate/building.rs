//! Buying land and seed, and putting things up and pulling them down.

use super::{Built, Estate, EstateEvent, footprint};
use crate::Command;
use crate::clock::Clock;
use crate::command::Inbox;
use crate::farming::{Field, Tilth};
use crate::land::Land;
use crate::market::Purse;
use crate::pack::Pack;
use crate::player::{Kai, PlayerEvent, Refusal};
use crate::prowess::Prowess;
use crate::storage::{Chest, Chests, stock};
use crate::workers::Orders;
use glam::IVec2;
use kosa_core::bundle;
use kosa_core::events::Events;
use kosa_core::space::{Area, Tile};
use kosa_core::table::Table;
use serde::{Deserialize, Serialize};
use zetev_content::{Coins, Content, Crop, Effect, Id, Item, Purpose, Stack, Structure};

/// What can be decided about the estate, from anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Plan {
    /// On each of its [`sites`] in the area that is free, for as long as it can be paid for.
    Build(Id<Structure>, Area),
    /// All that it cost comes back, unless it is a tree, a rock or a broken barrier.
    Demolish(Area),
    BuyLand,
    Sharpen,
    /// They are put in a chest.
    BuySeeds(Id<Crop>, u32),
}

/// The north-west corners at which a drag puts a structure: barriers go round the area, and the rest fill it
/// at the spacing that suits them.
pub fn sites(structure: &Structure, area: Area) -> impl Iterator<Item = Tile> + use<> {
    let size = footprint(structure, area.first).size();
    let spacing = match &structure.purpose {
        Purpose::Sprinkler(reach) => IVec2::splat(2 * i32::from(*reach) + 1),
        Purpose::Light | Purpose::Chest => IVec2::splat(8),
        purpose if purpose.is_solid() && !purpose.is_barrier() => size + 1,
        _ => size,
    };
    let (is_rim, is_sprinkler) =
        (structure.purpose.is_barrier(), matches!(structure.purpose, Purpose::Sprinkler(_)));
    // Sprinklers are set in from the edge, so that they water the area and no more.
    let inset = if is_sprinkler { (spacing / 2).min(area.size() / 2) } else { IVec2::ZERO };
    let is_spaced = move |tile: &Tile| (tile.xy() - area.first.xy()) % spacing == inset;
    area.rim().filter(move |_| is_rim).chain(area.tiles().take_while(move |_| !is_rim).filter(is_spaced))
}

bundle! {
    /// All that decides whether something can be built. The view asks it for its preview.
    pub struct Works<'a> {
        pub content: &'a Content,
        pub land: &'a Land,
        pub kai: &'a Kai,
        pub estate: &'a Estate,
        pub purse: &'a Purse,
        pub pack: &'a Pack,
        pub chests: &'a Chests, pub prowess: &'a Prowess, }
}

impl Works<'_> {
    /// In the pack and the chests.
    pub fn stock(&self, item: Id<Item>) -> u32 {
        stock(item, self.pack, self.chests)
    }

    /// Why it cannot be built anywhere, whatever Kai can pay.
    pub fn bar(&self, kind: Id<Structure>) -> Option<Refusal> {
        let Self { content, estate, prowess, .. } = *self;
        let Structure { purpose, deeds, level, .. } = &content.structures[kind];
        let owned = || estate.home(content).map_or(0, |(_, rank)| rank);
        match *purpose {
            _ if *deeds > estate.deeds => Some(Refusal::NoDeed),
            _ if *level > prowess.level() => Some(Refusal::LowLevel { level: *level }),
            Purpose::Home { rank, .. } if rank <= owned() => Some(Refusal::HasOne),
            Purpose::Home { rank, .. } if rank - 1 > owned() => Some(Refusal::NotYet),
            _ => (purpose.is_unique() && estate.structures.kind.contains(&kind)).then_some(Refusal::HasOne),
        }
    }

    /// How many of it can be paid for.
    pub fn affordable(&self, structure: &Structure) -> u32 {
        let by_materials =
            structure.materials.iter().filter_map(|stack| self.stock(stack.item).checked_div(stack.quantity));
        by_materials.chain(self.purse.0.0.checked_div(structure.coins.0)).min().unwrap_or(u32::MAX)
    }

    /// A barrier takes the place of another kind, and all else needs bare ground.
    pub fn is_free(&self, kind: Id<Structure>, corner: Tile) -> bool {
        let Self { content, land, kai, estate, .. } = *self;
        let structure = &content.structures[kind];
        let gives_way = |row: usize| {
            structure.purpose.is_barrier()
                && estate.purpose(row, content).is_barrier()
                && estate.structures.kind[row] != kind
        };
        footprint(structure, corner).tiles().all(|tile| {
            estate.holding.owns(tile)
                && land.is_bare(tile)
                && estate.on(tile).is_none_or(gives_way)
                && !(structure.purpose.is_solid() && kai.position.tile() == tile)
        })
    }
}

bundle! {
    pub(crate) struct Builder<'a> {
        pub(super) content: &'a Content,
        pub(super) kai: &'a Kai,
        pub(super) land: &'a Land, prowess: &'a Prowess,
        pub(super) estate: &'a mut Estate,
        pub(super) field: &'a mut Field,
        pub(super) orders: &'a mut Orders,
        pub(super) chests: &'a mut Chests,
        pub(super) pack: &'a mut Pack,
        pub(super) purse: &'a mut Purse,
        pub(super) effects: &'a mut Events<Effect>,
        pub(super) events: &'a mut Events<EstateEvent>,
    }
}

pub(crate) fn build(inbox: &Inbox, clock: &Clock, mut builder: Builder, events: &mut Events<PlayerEvent>) {
    if clock.has_dawned() {
        builder.estate.renew(clock.day, builder.content);
    }
    for command in &inbox.0 {
        let Command::Plan(plan) = *command else { continue };
        let done = match plan {
            Plan::Build(kind, area) => builder.build(kind, area),
            Plan::Demolish(area) => builder.demolish(area),
            Plan::BuyLand => builder.buy_land(),
            Plan::Sharpen => builder.sharpen(),
            Plan::BuySeeds(crop, count) => builder.buy_seeds(crop, count),
        };
        done.unwrap_or_else(|refusal| events.send(PlayerEvent::Refused(refusal)));
    }
}

impl Builder<'_> {
    pub(super) fn works(&self) -> Works<'_> {
        let Self { content, land, kai, estate, purse, pack, chests, prowess, .. } = self;
        Works { content, land, kai, estate, purse, pack, chests, prowess }
    }

    fn build(&mut self, kind: Id<Structure>, area: Area) -> Result<(), Refusal> {
        let structure = &self.content.structures[kind];
        let area = self.estate.holding.bounds().overlap(area).ok_or(Refusal::NotTheField)?;
        self.works().bar(kind).map_or(Ok(()), Err)?;
        let mut result = Err(Refusal::NoSite);
        for corner in sites(structure, area) {
            if !self.works().is_free(kind, corner) {
                continue;
            }
            if self.works().affordable(structure) == 0 {
                return Err(if self.purse.0 < structure.coins {
                    Refusal::NoCoins
                } else {
                    Refusal::NoMakings
                });
            }
            self.purse.spend(structure.coins)?;
            structure.materials.iter().for_each(|stack| self.draw(*stack));
            let outgrown =
                self.estate.home(self.content).filter(|_| matches!(structure.purpose, Purpose::Home { .. }));
            if let Some((row, _)) = outgrown {
                self.pull_down(self.estate.footprint(row, self.content));
            }
            self.pull_down(footprint(structure, corner));
            self.put_up(kind, corner);
            self.events.send(EstateEvent::Built(kind, corner));
            result = Ok(());
            if structure.purpose.is_unique() {
                break;
            }
        }
        result
    }

    /// From the chests first, and then from the pack.
    fn draw(&mut self, stack: Stack) {
        let drawn = self.chests.draw(stack, self.field);
        self.pack.remove(stack.item, stack.quantity - drawn.quantity);
    }

    pub(super) fn put_up(&mut self, kind: Id<Structure>, corner: Tile) {
        let structure = &self.content.structures[kind];
        self.estate.structures.insert(Built {
            kind,
            corner,
            strength: structure.purpose.strength(),
            spent_on: 0,
        });
        self.estate.cover(self.estate.structures.len() - 1, self.content);
        footprint(structure, corner).tiles().for_each(|tile| self.field.clear(tile, Tilth::Waste));
        if structure.purpose == Purpose::Chest {
            self.chests.0.push(Chest { at: corner.centre(), goods: Default::default(), is_kais: true });
        }
        self.estate.edits = self.estate.edits.wrapping_add(1);
        self.field.touch_all();
    }

    fn demolish(&mut self, area: Area) -> Result<(), Refusal> {
        let area = self.estate.holding.bounds().overlap(area).ok_or(Refusal::NotTheField)?;
        self.pull_down(area).then_some(()).ok_or(Refusal::NothingThere)
    }

    /// Returns whether there was anything.
    fn pull_down(&mut self, area: Area) -> bool {
        let mut rows: Vec<_> = area.tiles().filter_map(|tile| self.estate.on(tile)).collect();
        rows.sort_unstable();
        rows.dedup();
        for row in rows.iter().rev() {
            let Built { kind, corner, strength, .. } = self.estate.structures.swap_remove(*row);
            let (structure, holding) = (&self.content.structures[kind], self.estate.holding);
            footprint(structure, corner)
                .tiles()
                .filter(|tile| holding.is_arable(*tile))
                .for_each(|tile| self.field.clear(tile, Tilth::Fallow));
            let chest = self.chests.index_on(corner).map(|index| self.chests.0.remove(index));
            // Trees and rocks come with the land and would be free money, and a breach would be mended for nothing.
            let is_refunded = !matches!(structure.purpose, Purpose::Source { .. })
                && (strength > 0 || !structure.purpose.is_barrier());
            let materials = structure.materials.iter().filter(|_| is_refunded);
            for stack in chest.iter().flat_map(|chest| chest.goods.iter()).chain(materials) {
                self.chests.deliver(*stack, corner.centre(), self.effects);
            }
            self.purse.earn(if is_refunded { structure.coins } else { Coins(0) });
            self.events.send(EstateEvent::Demolished(kind, corner));
        }
        if !rows.is_empty() {
            self.estate.reindex(self.content);
            self.estate.edits = self.estate.edits.wrapping_add(1);
            self.field.touch_all();
        }
        !rows.is_empty()
    }

    fn buy_land(&mut self) -> Result<(), Refusal> {
        let title = self.estate.next_title(self.content).ok_or(Refusal::NothingThere)?;
        self.purse.spend(title.coins)?;
        self.estate.deeds += 1;
        self.expand(title.side);
        self.estate
            .holding
            .field
            .into_iter()
            .for_each(|field| self.events.send(EstateEvent::Expanded(field)));
        Ok(())
    }

    /// Takes in a great field of this side, with as much of the woodlot and quarry as lies in its grounds.
    pub(super) fn expand(&mut self, side: u16) {
        let (maps, old) = (&self.land.maps, self.estate.holding);
        let holding = maps.holding(Some(side));
        self.estate.holding = holding;
        self.estate.reindex(self.content);
        self.field.extend_to(holding);
        self.orders.extend_to(holding.reach());
        for row in 0..self.estate.structures.len() {
            self.estate
                .footprint(row, self.content)
                .tiles()
                .for_each(|tile| self.field.clear(tile, Tilth::Waste));
        }
        for (kind, lot) in [(self.content.estate.tree, maps.woodlot), (self.content.estate.rock, maps.quarry)]
        {
            let is_new = |tile: &Tile| holding.owns(*tile) && !old.owns(*tile);
            sites(&self.content.structures[kind], lot)
                .filter(is_new)
                .for_each(|corner| self.put_up(kind, corner));
        }
        self.estate.edits = self.estate.edits.wrapping_add(1);
    }

    fn sharpen(&mut self) -> Result<(), Refusal> {
        self.purse.spend(self.estate.sharpening_price(self.content))?;
        self.estate.arms = self.estate.arms.saturating_add(1);
        self.events.send(EstateEvent::Sharpened);
        Ok(())
    }

    fn buy_seeds(&mut self, id: Id<Crop>, count: u32) -> Result<(), Refusal> {
        let crop = &self.content.crops[id];
        if crop.deeds > self.estate.deeds {
            return Err(Refusal::NoDeed);
        }
        self.purse.spend(crop.seed_price.times(count))?;
        let near = self.estate.holding.prize().centre();
        self.chests.deliver(Stack::of(crop.seed, count), near, self.effects);
        self.events.send(EstateEvent::Stocked(id, count));
        Ok(())
    }
}
