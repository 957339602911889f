//! The one objective on screen, and the tally of deeds that it is judged by.

use crate::cooking::CookingEvent;
use crate::farming::Worked;
use crate::market::MarketEvent;
use crate::player::PlayerEvent;
use crate::workers::{Chores, Ordered};
use kosa_core::events::Events;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use zetev_content::{Condition, Content, Deed, Id, Objective};

pub const CLUES: u32 = 50;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quests {
    pub objective: Option<Id<Objective>>,
    pub ana_clues_found: u32,
    deeds: BTreeMap<Deed, u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ObjectiveDone(pub Id<Objective>);

impl Quests {
    pub(crate) fn beginning(content: &Content) -> Self {
        Self { objective: Some(content.start.objective), ana_clues_found: 0, deeds: BTreeMap::new() }
    }

    pub fn tally(&self, deed: Deed) -> u32 {
        self.deeds.get(&deed).copied().unwrap_or(0)
    }

    /// How much of a condition is met, and how much it asks.
    pub fn progress(&self, condition: Condition) -> (u32, u32) {
        let Condition::Did(deed, wanted) = condition;
        (self.tally(deed).min(wanted), wanted)
    }
}

pub(crate) fn follow(
    content: &Content,
    player: &Events<PlayerEvent>,
    field: &Events<Worked>,
    orders: &Events<Ordered>,
    market: &Events<MarketEvent>,
    cooking: &Events<CookingEvent>,
    quests: &mut Quests,
    events: &mut Events<ObjectiveDone>,
) {
    let deeds = (field.this_step().map(|worked| (worked.chore.into(), 1)))
        .chain(player.this_step().filter(|event| **event == PlayerEvent::Woke).map(|_| (Deed::Sleep, 1)))
        .chain(
            orders.this_step().filter(|Ordered(_, chores)| *chores != Chores::NONE).map(|_| (Deed::Order, 1)),
        )
        .chain(cooking.this_step().filter(|event| **event == CookingEvent::Started).map(|_| (Deed::Cook, 1)))
        .chain(market.this_step().map(|event| match event {
            MarketEvent::Loaded(stack) => (Deed::Load, stack.quantity),
            MarketEvent::Sold(coins) => (Deed::Earn, coins.0),
        }));
    for (deed, amount) in deeds {
        quests.deeds.insert(deed, quests.tally(deed).saturating_add(amount));
    }
    if let Some(objective) = quests.objective {
        let (done, wanted) = quests.progress(content.objectives[objective].done_when);
        if done == wanted {
            quests.objective = content.objectives[objective].next;
            events.send(ObjectiveDone(objective));
        }
    }
}
