//! A whole year on the estate, and the diary that shows how it went.

use crate::player::Bot;
use crate::{Stuck, Witness, story};
use kosa_core::events::Events;
use kosa_core::table::Table;
use serde::Serialize;
use std::collections::BTreeMap;
use zetev_content::{Chore, Coins, Content, Fixture, Id, Item, Season};
use zetev_rules::clock::Clock;
use zetev_rules::estate::Estate;
use zetev_rules::market::{MarketEvent, Purse};
use zetev_rules::workers::Workers;
use zetev_rules::{Command, Intent, World};

/// While he has fewer workers than this, Kai works the field too, for up to so many tiles of each chore.
const HANDS_ENOUGH: usize = 20;
const OWN_TILES: usize = 64;

pub(crate) fn live_a_year(bot: &mut Bot) -> Result<(), Stuck> {
    story::finish_chapter(bot)?;
    let content = bot.world.read::<Content>().clone();
    let season = u32::from(content.balance.days_per_season);
    bot.offer_surplus(&content);
    for (index, name) in (1..).zip(Season::ALL) {
        bot.live_through(index * season)?;
        bot.note(&format!("after-{name:?}").to_lowercase());
    }
    Ok(())
}

impl Bot<'_> {
    pub(crate) fn live_through(&mut self, last_day: u32) -> Result<(), Stuck> {
        let content = self.world.read::<Content>().clone();
        for _ in 0..last_day * 2 {
            if self.world.read::<Clock>().day > last_day {
                return Ok(());
            }
            self.keep_house(&content)?;
            self.turn_in()?;
        }
        Err(Stuck("it could not get to sleep".into()))
    }

    /// A morning's business on the estate.
    pub(crate) fn keep_house(&mut self, content: &Content) -> Result<(), Stuck> {
        self.disengage()?;
        while self.fight()? {}
        self.gather_strays()?;
        self.house_kai(content)?;
        self.invest();
        self.house_kai(content)?;
        // Land and a roof come before sidelines.
        if self.world.read::<Estate>().home(content).is_some_and(|(_, rank)| rank > 1) {
            self.branch_out(content)?;
        }
        self.take_offers(content);
        self.give_orders();
        self.plan_fields(None);
        if self.world.read::<Workers>().len() < HANDS_ENOUGH {
            for chore in [Chore::Harvest, Chore::Dig, Chore::Water] {
                self.work(chore, OWN_TILES)?;
            }
        }
        Ok(())
    }

    pub(crate) fn turn_in(&mut self) -> Result<(), Stuck> {
        for intent in [Intent::Use(Fixture::Cart), Intent::Eat, Intent::Use(Fixture::Tent)] {
            self.disengage()?;
            self.try_to(intent)?;
        }
        Ok(())
    }
}

/// A page for each day that has ended.
#[derive(Debug, Default)]
pub struct Diary {
    pub days: Vec<Page>,
    takings: BTreeMap<Income, u32>,
}

#[derive(Debug, Serialize)]
pub struct Page {
    pub day: u32,
    pub coins: u32,
    pub zombies: usize,
    /// Of the largest field, in tiles.
    pub field_side: i32,
    /// 0 is the tent.
    pub home_rank: u8,
    #[serde(skip)]
    pub takings: BTreeMap<Income, u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Income {
    Cart(Id<Item>),
    Shops,
    Leases,
    Outlets,
    Contracts,
}

impl Income {
    pub fn name(self, content: &Content) -> &str {
        match self {
            Income::Cart(item) => content.items.name(item),
            Income::Shops => "shops",
            Income::Leases => "leases",
            Income::Outlets => "outlets",
            Income::Contracts => "contracts",
        }
    }
}

impl Witness for Diary {
    fn stepped(&mut self, _: &[Command], world: &World) {
        for event in world.read::<Events<MarketEvent>>().this_step() {
            let (source, Coins(coins)) = match *event {
                MarketEvent::Shipped(stack, coins) => (Income::Cart(stack.item), coins),
                MarketEvent::Traded(coins) => (Income::Shops, coins),
                MarketEvent::Leased(coins) => (Income::Leases, coins),
                MarketEvent::Served(coins) => (Income::Outlets, coins),
                MarketEvent::Contracted(coins) => (Income::Contracts, coins),
                MarketEvent::Loaded(_) | MarketEvent::Sold(_) | MarketEvent::Bought(_) => continue,
            };
            *self.takings.entry(source).or_default() += coins;
        }
        let (clock, estate) = (world.read::<Clock>(), world.read::<Estate>());
        if clock.has_dawned() && self.days.last().is_none_or(|page| page.day < clock.day - 1) {
            self.days.push(Page {
                day: clock.day - 1,
                coins: world.read::<Purse>().0.0,
                zombies: world.read::<Workers>().len(),
                field_side: estate.holding.prize().size().x,
                home_rank: estate.home(&world.read()).map_or(0, |(_, rank)| rank),
                takings: std::mem::take(&mut self.takings),
            });
        }
    }
}
