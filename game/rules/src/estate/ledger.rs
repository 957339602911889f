//! What the estate has made and lost, day by day.

use super::EstateEvent;
use crate::clock::Clock;
use crate::farming::Worked;
use crate::market::MarketEvent;
use kosa_core::events::Events;
use serde::{Deserialize, Serialize};
use zetev_content::{Chore, Content};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Day {
    pub harvested: u32,
    pub sown: u32,
    pub wood: u32,
    pub stone: u32,
    pub trampled: u32,
    /// From the cart, leases, outlets and contracts, as counted the next dawn.
    pub coins: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    pub today: Day,
    /// Oldest first, up to yesterday.
    pub past: Vec<Day>,
}

impl Ledger {
    pub const MOST_DAYS: usize = 13;
}

pub(crate) fn keep_books(
    clock: &Clock,
    content: &Content,
    worked: &Events<Worked>,
    estate: &Events<EstateEvent>,
    market: &Events<MarketEvent>,
    Ledger { today, past }: &mut Ledger,
) {
    let add = |count: &mut u32, more: u32| *count = count.saturating_add(more);
    for work in worked.this_step() {
        match (work.chore, work.harvest) {
            (_, Some(harvest)) => add(&mut today.harvested, content.crops[harvest.crop].amount.into()),
            (Chore::Plant, _) => add(&mut today.sown, 1),
            (Chore::Chop, _) => add(&mut today.wood, 1),
            (Chore::Mine, _) => add(&mut today.stone, 1),
            _ => {}
        }
    }
    add(
        &mut today.trampled,
        estate.this_step().filter(|event| matches!(event, EstateEvent::Trampled(_))).count() as u32,
    );
    for event in market.this_step() {
        if let MarketEvent::Sold(coins)
        | MarketEvent::Leased(coins)
        | MarketEvent::Served(coins)
        | MarketEvent::Contracted(coins) = event
        {
            add(&mut today.coins, coins.0);
        }
    }
    if clock.has_dawned() {
        past.push(std::mem::take(today));
        past.drain(..past.len().saturating_sub(Ledger::MOST_DAYS));
    }
}
