//! Buying land and seed, and putting things up, moving them and pulling them down.

use super::{Built, Estate, EstateEvent, Works, footprint, sites};
use crate::Command;
use crate::clock::Clock;
use crate::command::Inbox;
use crate::farming::{Field, Tilth};
use crate::land::Land;
use crate::market::Purse;
use crate::pack::Pack;
use crate::player::{Kai, PlayerEvent, Refusal};
use crate::prowess::Prowess;
use crate::restoration::COINS_A_POINT;
use crate::storage::{Chest, Chests};
use crate::workers::Orders;
use kosa_core::bundle;
use kosa_core::events::Events;
use kosa_core::space::{Area, Tile};
use kosa_core::table::Table;
use serde::{Deserialize, Serialize};
use zetev_content::{Coins, Content, Crop, Effect, Id, Purpose, Stack, Structure};

/// What can be decided about the estate, from anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Plan {
    /// On each of its [`sites`] in the area that is free, for as long as it can be paid for.
    Build(Id<Structure>, Area),
    /// All that it cost comes back, unless it is a tree, a rock or a broken barrier.
    Demolish(Area),
    /// The structure on the first tile, with all that is in it, so that its corner is on the second.
    Move(Tile, Tile),
    BuyLand,
    Sharpen,
    /// They are put in a chest.
    BuySeeds(Id<Crop>, u32),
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
            Plan::Move(from, corner) => builder.shift(from, corner),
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

    fn shift(&mut self, from: Tile, corner: Tile) -> Result<(), Refusal> {
        let row = self.estate.on(from).ok_or(Refusal::NothingThere)?;
        self.works().can_move(row, corner).then_some(()).ok_or(Refusal::NoSite)?;
        let (kind, old) = (self.estate.structures.kind[row], self.estate.footprint(row, self.content));
        self.vacate(old);
        self.estate.structures.corner[row] = corner;
        self.estate
            .footprint(row, self.content)
            .tiles()
            .for_each(|tile| self.field.clear(tile, Tilth::Waste));
        if let Some(chest) = self.chests.index_on(old.first) {
            self.chests.0[chest].at = corner.centre();
        }
        self.reopen_ways();
        self.events.send(EstateEvent::Moved { kind, from: old.first, to: corner });
        Ok(())
    }

    fn vacate(&mut self, area: Area) {
        let holding = self.estate.holding;
        area.tiles()
            .filter(|tile| holding.is_arable(*tile))
            .for_each(|tile| self.field.clear(tile, Tilth::Fallow));
    }

    fn reopen_ways(&mut self) {
        self.estate.reindex(self.content);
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
            let structure = &self.content.structures[kind];
            self.vacate(footprint(structure, corner));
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
            self.reopen_ways();
        }
        !rows.is_empty()
    }

    fn buy_land(&mut self) -> Result<(), Refusal> {
        let title = self.estate.next_title(self.content).ok_or(Refusal::NothingThere)?;
        self.purse.spend(title.coins)?;
        self.effects.send(Effect::Experience(title.coins.0 / COINS_A_POINT));
        self.estate.deeds += 1;
        let old = self.estate.holding;
        self.expand(title.side);
        self.orders.carry_over(old, self.estate.holding);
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
