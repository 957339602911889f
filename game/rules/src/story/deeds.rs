//! Counts what the other features say was done, and gives experience for Kai's own share.

use super::Journal;
use crate::collecting::Sport;
use crate::combat::CombatEvent;
use crate::crafting::CraftEvent;
use crate::estate::EstateEvent;
use crate::farming::{Hands, Worked};
use crate::gathering::Hewn;
use crate::herd::Herded;
use crate::market::MarketEvent;
use crate::player::PlayerEvent;
use crate::siege::SiegeEvent;
use crate::tools::Smithed;
use crate::travel::{Passage, Wayfaring};
use crate::workers::{Chores, Ordered};
use kosa_core::events::Events;
use zetev_content::{Chore, Content, Deed, Effect, Hewing, Offer};

const CHORE_EXPERIENCE: u32 = 1;
const CRAFT_EXPERIENCE: u32 = 5;

pub(crate) fn tally(
    content: &Content,
    player: &Events<PlayerEvent>,
    field: &Events<Worked>,
    hewn: &Events<Hewn>,
    orders: &Events<Ordered>,
    market: &Events<MarketEvent>,
    crafts: &Events<CraftEvent>,
    combat: &Events<CombatEvent>,
    estate: &Events<EstateEvent>,
    siege: &Events<SiegeEvent>,
    journal: &mut Journal,
    effects: &mut Events<Effect>,
) {
    for event in player.this_step() {
        if let PlayerEvent::Wayfared(Wayfaring::Restored(prop, at)) = *event {
            journal.rebuilt.push((prop, at));
        }
    }
    let mut count = |deed, amount| journal.count(deed, amount);
    for work in field.this_step() {
        count(Deed::Chore(work.chore), 1);
        if work.by == Hands::Kai {
            effects.send(Effect::Experience(
                CHORE_EXPERIENCE + work.harvest.map_or(0, |harvest| harvest.quality as u32),
            ));
        }
    }
    for felled in hewn.this_step().filter(|hewn| hewn.is_last_blow) {
        match content.props[felled.prop].gather.as_ref().and_then(|gather| gather.by) {
            Some(Hewing::Chop) => count(Deed::Chore(Chore::Chop), 1),
            Some(Hewing::Mine) => count(Deed::Chore(Chore::Mine), 1),
            None => {}
        }
    }
    for event in player.this_step() {
        match event {
            PlayerEvent::Woke => count(Deed::Sleep, 1),
            PlayerEvent::Tamed(_) => count(Deed::Tame, 1),
            PlayerEvent::Sported(Sport::Caught { collection, is_new, .. }) => {
                count(Deed::Catch(*collection), 1);
                count(Deed::Collect(*collection), (*is_new).into());
            }
            PlayerEvent::Smithed(Smithed::Upgraded(_)) => count(Deed::Upgrade, 1),
            PlayerEvent::Smithed(Smithed::Enchanted(..)) => count(Deed::Enchant, 1),
            PlayerEvent::Herded(Herded::Bought(_)) => count(Deed::Keep, 1),
            PlayerEvent::Herded(Herded::Freed(_)) => count(Deed::Rescue, 1),
            PlayerEvent::Wayfared(Wayfaring::Read(prop)) => count(Deed::Read(*prop), 1),
            PlayerEvent::Looted => count(Deed::Loot, 1),
            PlayerEvent::Wayfared(Wayfaring::Restored(prop, _)) => match content.props[*prop].offers {
                Some(Offer::Lot(kind)) => count(Deed::Build(kind), 1),
                _ => count(Deed::Restore, 1),
            },
            PlayerEvent::Wayfared(Wayfaring::Entered(_)) => count(Deed::Explore, 1),
            PlayerEvent::Wayfared(Wayfaring::Passed(Passage::Portal | Passage::Train)) => {
                count(Deed::Journey, 1)
            }
            _ => {}
        }
    }
    for event in market.this_step() {
        match event {
            MarketEvent::Shipped(..) => {}
            MarketEvent::Loaded(stack) => count(Deed::Load, stack.quantity),
            MarketEvent::Sold(coins)
            | MarketEvent::Traded(coins)
            | MarketEvent::Leased(coins)
            | MarketEvent::Served(coins)
            | MarketEvent::Contracted(coins) => count(Deed::Earn, coins.0),
            MarketEvent::Bought(stack) => count(Deed::Buy(stack.item), stack.quantity),
        }
    }
    for event in crafts.this_step() {
        match *event {
            CraftEvent::Begun(recipe, _) => count(Deed::Begin(content.recipes[recipe].output.item), 1),
            CraftEvent::Commissioned => count(Deed::Commission, 1),
            CraftEvent::Turned(recipe, _) => count(Deed::Make(content.recipes[recipe].output.item), 1),
            CraftEvent::Made(recipe, _) => {
                count(Deed::Make(content.recipes[recipe].output.item), 1);
                effects.send(Effect::Experience(CRAFT_EXPERIENCE));
            }
        }
    }
    for Ordered(_, chores) in orders.this_step().filter(|Ordered(_, chores)| *chores != Chores::NONE) {
        chores.iter().map(Deed::Assign).chain([Deed::Order]).for_each(|deed| count(deed, 1));
    }
    for event in estate.this_step() {
        match *event {
            EstateEvent::Built(kind, _) => count(Deed::Build(kind), 1),
            EstateEvent::Expanded(_) => count(Deed::Expand, 1),
            EstateEvent::Fed(_) => count(Deed::Supply, 1),
            EstateEvent::Sharpened => count(Deed::Sharpen, 1),
            EstateEvent::Stocked(..) => count(Deed::Stock, 1),
            _ => {}
        }
    }
    effects
        .this_step()
        .filter(|effect| matches!(effect, Effect::Grant(_)))
        .for_each(|_| count(Deed::Acquire, 1));
    siege.this_step().filter(|event| **event == SiegeEvent::Tallied).for_each(|_| count(Deed::Survive, 1));
    for event in combat.this_step() {
        match *event {
            CombatEvent::Fell(kind, _) | CombatEvent::Yielded(kind, _) => {
                [Deed::Defeat, Deed::Slay(kind)].into_iter().for_each(|deed| count(deed, 1))
            }
            CombatEvent::Heaved(..) => count(Deed::Heave, 1),
            _ => {}
        }
    }
}
