//! Repairs, upgrades and enchantments: at Ivan's anvil, at Kai's own benches, and by blacksmith zombies.

use super::Tool;
use crate::attention::Attention;
use crate::clock::Clock;
use crate::command::{Deal, Inbox};
use crate::estate::Estate;
use crate::pack::Pack;
use crate::player::{Needs, PlayerEvent, Refusal};
use crate::prowess::Prowess;
use crate::storage::Stores;
use crate::workers::Workers;
use kosa_core::bundle;
use kosa_core::events::Events;
use kosa_core::table::Table;
use serde::{Deserialize, Serialize};
use zetev_content::{Charm, Coins, Content, Cost, Id, Item, Potency, Purpose, Stack};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Smithwork {
    /// For coins at the anvil, and for materials at a repair bench.
    Repair(Id<Item>),
    Upgrade(Id<Item>),
    /// Makes a blacksmith of the most practised worker who is not one.
    Train,
    /// By one level.
    Enchant(Id<Item>, Charm),
    Disenchant(Id<Item>, Charm),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Smithed {
    Broke(Id<Item>),
    Repaired(Id<Item>),
    /// With what it has become.
    Upgraded(Id<Item>),
    /// With the worker's serial.
    Trained(u32),
    Enchanted(Id<Item>, Charm),
    Disenchanted,
}

impl Workers {
    /// The row of the one who would be trained next.
    pub(crate) fn apprentice(&self, content: &Content) -> Option<usize> {
        let is_ready = |row: &usize| {
            !self.is_smith[*row]
                && self.kin[*row].is_none()
                && self.level(*row) >= content.smithing.training.level
        };
        (0..self.len()).filter(is_ready).max_by_key(|row| self.experience[*row])
    }

    pub fn smiths(&self) -> u32 {
        self.is_smith.iter().filter(|is_smith| **is_smith).count() as u32
    }
}

bundle! {
    pub(crate) struct Smith<'a> {
        content: &'a Content,
        prowess: &'a Prowess,
        stores: Stores<'a>,
        needs: &'a mut Needs,
        workers: &'a mut Workers,
    }
}

pub(crate) fn smith(
    inbox: &Inbox,
    attention: &Attention,
    estate: &Estate,
    mut smith: Smith,
    events: &mut Events<PlayerEvent>,
) {
    for deal in inbox.deals() {
        let Deal::Smith(work) = deal else { continue };
        let purpose = attention.building(estate).map(|row| estate.purpose(row, smith.content));
        let is_at_anvil = *attention == Attention::Smithy;
        let is_at_table = matches!(attention, Attention::Enchanting(_));
        let done = match (work, purpose) {
            (Smithwork::Repair(item), _) if is_at_anvil => {
                smith.repair(item, |tool| (tool.repair_price(), None))
            }
            (Smithwork::Repair(item), Some(Purpose::RepairBench)) => {
                smith.repair(item, |tool| (Coins(0), tool.smithing.grade(tool.tier).mending))
            }
            (Smithwork::Upgrade(item), _) if is_at_anvil => smith.upgrade(item),
            (Smithwork::Train, _) if is_at_anvil => smith.train(),
            (Smithwork::Enchant(item, charm), _) if is_at_table => smith.enchant(item, charm),
            (Smithwork::Disenchant(item, charm), _) if is_at_table => smith.disenchant(item, charm),
            _ => Err(Refusal::NothingThere),
        };
        events.send(done.map_or_else(PlayerEvent::Refused, PlayerEvent::Smithed));
    }
}

impl<'a> Smith<'a> {
    fn held(&self, item: Id<Item>) -> Result<Tool<'a>, Refusal> {
        self.stores.pack.tools(self.content).find(|tool| tool.item == item).ok_or(Refusal::NoTool)
    }

    fn repair(
        &mut self,
        item: Id<Item>,
        price: fn(&Tool) -> (Coins, Option<Stack>),
    ) -> Result<Smithed, Refusal> {
        let tool =
            Some(self.held(item)?).filter(|tool| tool.points_lost() > 0).ok_or(Refusal::NothingToMend)?;
        let (coins, material) = price(&tool);
        self.stores.pay(coins, material.as_slice())?;
        self.stores.pack.change(tool, |upkeep| upkeep.wear = 0);
        Ok(Smithed::Repaired(item))
    }

    /// It comes back whole, in its slot, with its enchantments.
    fn upgrade(&mut self, item: Id<Item>) -> Result<Smithed, Refusal> {
        let (slot, tool) = (self.stores.pack.slot_of(item).ok_or(Refusal::NoTool)?, self.held(item).ok());
        let (next, Cost { coins, materials }) =
            self.content.items[item].upgrade(self.content).ok_or(Refusal::NothingThere)?;
        if self.stores.count(next) > 0 {
            return Err(Refusal::HasOne);
        }
        self.stores.pay(*coins, materials)?;
        let pack = &mut *self.stores.pack;
        if let Some(spare) = pack.slots[slot].replace(Stack::of(next, 1)).filter(|old| old.quantity > 1) {
            pack.receive(Stack::of(item, spare.quantity - 1));
        }
        tool.into_iter().for_each(|tool| pack.change(tool, |upkeep| (upkeep.item, upkeep.wear) = (next, 0)));
        Ok(Smithed::Upgraded(next))
    }

    fn train(&mut self) -> Result<Smithed, Refusal> {
        let row = self.workers.apprentice(self.content).ok_or(Refusal::NoApprentice)?;
        self.stores.pay(self.content.smithing.training.coins, &[])?;
        self.workers.is_smith[row] = true;
        Ok(Smithed::Trained(self.workers.serial[row]))
    }

    fn cast(&mut self, mana: u16, reagents: &[Stack]) -> Result<(), Refusal> {
        if self.needs.mana(self.prowess) < mana.into() {
            return Err(Refusal::NoMana);
        }
        self.stores.pay(Coins(0), reagents)?;
        self.needs.mana_spent += f32::from(mana);
        Ok(())
    }

    fn enchant(&mut self, item: Id<Item>, charm: Charm) -> Result<Smithed, Refusal> {
        let tool = self.held(item)?;
        let Potency { mana, reagents, .. } = tool.next_potency(charm).ok_or(Refusal::NothingThere)?;
        self.cast(
            self.prowess.enchanting_mana(mana),
            &[Stack::of(self.content.smithing.enchantment(charm).reagent, reagents)],
        )?;
        self.stores.pack.change(tool, |upkeep| upkeep.charms[charm as usize] += 1);
        Ok(Smithed::Enchanted(item, charm))
    }

    fn disenchant(&mut self, item: Id<Item>, charm: Charm) -> Result<Smithed, Refusal> {
        let tool =
            Some(self.held(item)?).filter(|tool| tool.level(charm) > 0).ok_or(Refusal::NothingThere)?;
        self.cast(self.content.smithing.removal_mana, &[])?;
        self.stores.pack.change(tool, |upkeep| upkeep.charms[charm as usize] = 0);
        Ok(Smithed::Disenchanted)
    }
}

/// By dawn the blacksmith zombies have repaired the most worn of Kai's tools, for nothing.
pub(crate) fn smith_overnight(
    clock: &Clock,
    content: &Content,
    workers: &Workers,
    pack: &mut Pack,
    events: &mut Events<PlayerEvent>,
) {
    if !clock.has_dawned() {
        return;
    }
    for _ in 0..workers.smiths() * u32::from(content.smithing.training.tools_a_night) {
        let Some(tool) = pack.most_worn(content) else { return };
        pack.change(tool, |upkeep| upkeep.wear = 0);
        events.send(PlayerEvent::Smithed(Smithed::Repaired(tool.item)));
    }
}
