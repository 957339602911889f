//! Kai's tools: their tiers, wear and enchantments.

mod smithy;
mod wielding;

use crate::pack::{Pack, SLOTS};
use crate::player::{PlayerEvent, Refusal};
use kosa_core::events::Events;
use kosa_core::random::Dice;
use serde::{Deserialize, Serialize};
use zetev_content::{Charm, Coins, Content, Id, Item, Potency, Role, Smithing, Tier};

pub use smithy::{Smithed, Smithwork};
pub(crate) use smithy::{smith, smith_overnight};
pub(crate) use wielding::{Wielder, collect, run_ultimates};

/// The state of one tool.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Upkeep {
    item: Id<Item>,
    /// In hundredths of a use.
    wear: u32,
    /// The level of each [`Charm`].
    charms: [u8; 5],
}

/// A tool as it is now.
#[derive(Clone, Copy)]
pub struct Tool<'a> {
    pub item: Id<Item>,
    pub tier: Tier,
    upkeep: Upkeep,
    smithing: &'a Smithing,
}

impl Tool<'_> {
    pub fn level(&self, charm: Charm) -> u8 {
        self.upkeep.charms[charm as usize].min(3)
    }

    /// In percent, or for Auto-Collect in tiles.
    pub fn strength(&self, charm: Charm) -> u8 {
        let levels = &self.smithing.enchantment(charm).levels;
        self.level(charm).checked_sub(1).map_or(0, |index| levels[usize::from(index)].strength)
    }

    /// What the next level of a charm takes, unless it is at the last.
    pub fn next_potency(&self, charm: Charm) -> Option<Potency> {
        self.smithing.enchantment(charm).levels.get(usize::from(self.level(charm))).copied()
    }

    fn share(&self, charm: Charm) -> f32 {
        f32::from(self.strength(charm)) / 100.0
    }

    pub fn power(&self) -> f32 {
        self.smithing.grade(self.tier).power * (1.0 + self.share(Charm::Power))
    }

    pub fn speed(&self) -> f32 {
        self.smithing.grade(self.tier).speed * (1.0 + self.share(Charm::Speed))
    }

    /// What its gains are multiplied by this time.
    pub(crate) fn bounty(&self, dice: &mut Dice) -> u32 {
        1 + u32::from(dice.chance(self.share(Charm::Fortune)))
    }

    /// The wear at which it breaks.
    fn life(&self) -> Option<u32> {
        let points = self.smithing.grade(self.tier).durability?;
        Some(u32::from(points).saturating_mul(u32::from(self.smithing.uses_a_point) * 100))
    }

    /// From 0, broken, to 1, unless it cannot break.
    pub fn soundness(&self) -> Option<f32> {
        self.life().map(|life| life.saturating_sub(self.upkeep.wear) as f32 / life as f32)
    }

    pub fn is_broken(&self) -> bool {
        self.soundness() == Some(0.0)
    }

    /// Of durability. A point that has been begun counts.
    pub fn points_lost(&self) -> u32 {
        self.upkeep.wear.div_ceil(u32::from(self.smithing.uses_a_point) * 100)
    }

    pub fn repair_price(&self) -> Coins {
        self.smithing.coins_a_point.times(self.points_lost())
    }
}

impl Pack {
    /// The state of an item, if it is a tool.
    pub fn tool<'a>(&self, item: Id<Item>, content: &'a Content) -> Option<Tool<'a>> {
        let tier = content.items[item].tier?;
        let upkeep = self.upkeep.iter().find(|upkeep| upkeep.item == item).copied();
        Some(Tool {
            item,
            tier,
            upkeep: upkeep.unwrap_or(Upkeep { item, wear: 0, charms: [0; 5] }),
            smithing: &content.smithing,
        })
    }

    pub fn tools<'a>(&self, content: &'a Content) -> impl Iterator<Item = Tool<'a>> {
        self.slots.iter().flatten().filter_map(|stack| self.tool(stack.item, content))
    }

    pub fn tool_in_hand<'a>(&self, content: &'a Content) -> Option<Tool<'a>> {
        self.tool(self.in_hand()?.item, content)
    }

    /// The slot of something with a wanted role that is not broken: what the player chose, or else the best.
    pub fn choose(&self, content: &Content, is_wanted: impl Fn(Role) -> bool) -> Result<usize, Refusal> {
        let merit = |slot: usize| {
            let item = self.slots[slot]
                .map(|stack| stack.item)
                .filter(|item| is_wanted(content.items[*item].role))?;
            let (tool, is_in_hand) = (self.tool(item, content), slot == self.selected);
            let is_sound = !tool.is_some_and(|tool| tool.is_broken());
            Some((
                is_sound,
                is_in_hand && self.is_chosen,
                tool.map(|tool| tool.tier),
                is_in_hand,
                std::cmp::Reverse(slot),
            ))
        };
        let (is_sound, .., slot) = (0..SLOTS).filter_map(merit).max().ok_or(Refusal::NoTool)?;
        is_sound.then_some(slot.0).ok_or(Refusal::Broken)
    }

    fn change(&mut self, tool: Tool, change: impl FnOnce(&mut Upkeep)) {
        let mut upkeep = tool.upkeep;
        change(&mut upkeep);
        self.upkeep.retain(|other| other.item != tool.item && other.item != upkeep.item);
        self.upkeep.push(upkeep);
    }

    /// Wears a tool by one use.
    pub(crate) fn wear(&mut self, tool: Tool, events: &mut Events<PlayerEvent>) {
        let Some(life) = tool.life() else { return };
        let wear = tool
            .upkeep
            .wear
            .saturating_add(100_u32.saturating_sub(tool.strength(Charm::Unbreaking).into()))
            .min(life);
        self.change(tool, |upkeep| upkeep.wear = wear);
        if wear == life {
            events.send(PlayerEvent::Smithed(Smithed::Broke(tool.item)));
        }
    }

    fn most_worn<'a>(&self, content: &'a Content) -> Option<Tool<'a>> {
        let worn =
            self.tools(content).filter_map(|tool| Some((tool.soundness().filter(|left| *left < 1.0)?, tool)));
        worn.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tool)| tool)
    }

    /// It goes to the tool that needs it most.
    pub(crate) fn use_kit(&mut self, kit: Id<Item>, content: &Content) -> Result<Smithed, Refusal> {
        let tool = self.most_worn(content).ok_or(Refusal::NothingToMend)?;
        self.remove(kit, 1);
        self.change(tool, |upkeep| upkeep.wear = upkeep.wear.saturating_sub(tool.life().unwrap_or(0) / 2));
        Ok(Smithed::Repaired(tool.item))
    }
}
