//! What stations and pens ask of the workers, and what haulers must leave for them. It is worked out once a second.

use super::Workers;
use crate::clock::Clock;
use crate::crafting::{Quota, Stall, Station, Stations};
use crate::farming::Field;
use crate::goods::Goods;
use crate::herd::Herd;
use crate::storage::Chests;
use crate::trade::Contracts;
use kosa_core::space::Tile;
use serde::{Deserialize, Serialize};
use zetev_content::{Chore, Coins, Content, Id, Item, Plane, Purpose, Recipe, Role, Stack};

/// Haulers leave a chest the makings for an order so many times over, and an animal's feed for so many days.
const BATCHES_KEPT: u32 = 10;
const DAYS_OF_FEED: u32 = 4;
/// What is made only to be sold leaves Kai so much of the woodlot's and the quarry's yield to build with.
const BUILDING_STOCK: u32 = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wants {
    pub(super) requests: Vec<Request>,
    /// What haulers leave in each chest.
    pub(crate) held_back: Goods,
    /// What they take to the cart though it is not produce, and the produce that they do not.
    exceptions: Vec<Id<Item>>,
    /// The dug realms that crews stay out of.
    pub closed: Vec<Id<Plane>>,
}

/// A call for a worker to tend what is on a tile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    pub(super) tile: Tile,
    /// What it must bring.
    pub(super) supplies: Goods,
    /// A pen has none.
    pub(super) recipe: Option<Id<Recipe>>,
}

impl Wants {
    pub fn is_for_sale(&self, item: Id<Item>, content: &Content) -> bool {
        matches!(content.items[item].role, Role::Produce { .. }) != self.exceptions.contains(&item)
    }

    pub(crate) fn offer(&mut self, item: Id<Item>, is_for_sale: bool, content: &Content, field: &mut Field) {
        self.exceptions.retain(|other| *other != item);
        if self.is_for_sale(item, content) != is_for_sale && content.items[item].price() > Coins(0) {
            self.exceptions.push(item);
        }
        field.touch_all();
    }

    pub(super) fn on(&self, tile: Tile) -> Option<&Request> {
        self.requests.iter().find(|request| request.tile == tile)
    }
}

/// What is in the chests and has not been spoken for, and what workers carry, by item.
struct Stock {
    free: Vec<u32>,
    carried: Vec<u32>,
}

impl Stock {
    fn of(chests: &Chests, workers: &Workers, content: &Content) -> Self {
        let count = |heaps: &mut dyn Iterator<Item = &Goods>| {
            let mut counts = vec![0_u32; content.items.iter().len()];
            heaps.flat_map(|goods| goods.iter()).for_each(|stack| {
                counts[stack.item.index()] = counts[stack.item.index()].saturating_add(stack.quantity)
            });
            counts
        };
        Self {
            free: count(&mut chests.kais().map(|chest| &chest.goods)),
            carried: count(&mut workers.load.iter()),
        }
    }

    /// Speaks for all of them, or says what there is too little of.
    fn claim(&mut self, supplies: &Goods) -> Result<(), Stall> {
        if let Some(lacking) = supplies.iter().find(|stack| self.free[stack.item.index()] < stack.quantity) {
            return Err(Stall::Lacks(lacking.item));
        }
        supplies.iter().for_each(|stack| self.free[stack.item.index()] -= stack.quantity);
        Ok(())
    }

    fn spare_building_stock(&self, recipe: &Recipe, content: &Content) -> Result<(), Stall> {
        let is_yield = |item| {
            [content.estate.tree, content.estate.rock].into_iter().any(
                |kind| matches!(content.structures[kind].purpose, Purpose::Source { gives, .. } if gives == item),
            )
        };
        let is_short = |stack: &&Stack| {
            is_yield(stack.item) && self.free[stack.item.index()] < stack.quantity + BUILDING_STOCK
        };
        recipe.inputs.all().iter().find(is_short).map_or(Ok(()), |stack| Err(Stall::Lacks(stack.item)))
    }

    fn for_station(
        &mut self,
        station: &Station,
        is_selling: bool,
        content: &Content,
    ) -> Result<Request, Stall> {
        let (tile, mut stall) = (station.at.tile(), Stall::Stocked);
        if let Some(job) = station.tended {
            return Ok(Request { tile, supplies: Goods::default(), recipe: Some(job.recipe) });
        }
        for (id, quota) in &station.orders {
            let made = content.recipes[*id].output.item.index();
            if matches!(quota, Quota::Keep(wanted) if self.free[made].saturating_add(self.carried[made]) >= *wanted)
            {
                continue;
            }
            let supplies = station.makings(*id, content);
            let is_endless = is_selling && !matches!(quota, Quota::Times(_));
            let spared =
                if is_endless { self.spare_building_stock(&content.recipes[*id], content) } else { Ok(()) };
            match spared.and_then(|()| self.claim(&supplies)) {
                Ok(()) => return Ok(Request { tile, supplies, recipe: Some(*id) }),
                Err(lack) => stall = if stall == Stall::Stocked { lack } else { stall },
            }
        }
        Err(stall)
    }

    fn for_pen(&mut self, door: Tile, herd: &Herd, content: &Content) -> Option<Request> {
        let feed = herd.feed_for(door, content);
        let supplies: Goods = feed
            .iter()
            .map(|stack| Stack::of(stack.item, stack.quantity.min(self.free[stack.item.index()])))
            .collect();
        self.claim(&supplies).ok()?;
        let has_work = !supplies.is_empty() || herd.at(door).any(|animal| !animal.produce.is_empty());
        has_work.then_some(Request { tile: door, supplies, recipe: None })
    }
}

fn held_back(stations: &Stations, herd: &Herd, contracts: &Contracts, content: &Content) -> Goods {
    let orders = stations.all.iter().flat_map(|station| &station.orders);
    let makings = orders
        .flat_map(|(recipe, _)| content.recipes[*recipe].inputs.all())
        .map(|input| Stack::of(input.item, input.quantity.saturating_mul(BATCHES_KEPT)));
    let stocks = stations.all.iter().flat_map(|station| &station.orders).filter_map(|(recipe, quota)| {
        if let Quota::Keep(count) = quota {
            Some(Stack::of(content.recipes[*recipe].output.item, *count))
        } else {
            None
        }
    });
    let feed = herd
        .all
        .iter()
        .filter_map(|animal| animal.husbandry(content))
        .map(|kept| Stack::of(kept.feed, DAYS_OF_FEED));
    let promised = contracts.all.iter().filter(|contract| contract.is_open()).map(|contract| contract.goods);
    makings.chain(stocks).chain(feed).chain(promised).collect()
}

pub(crate) fn take_stock(
    clock: &Clock,
    content: &Content,
    chests: &Chests,
    workers: &Workers,
    herd: &Herd,
    contracts: &Contracts,
    stations: &mut Stations,
    wants: &mut Wants,
    field: &mut Field,
) {
    if !clock.has_ticked_second() {
        return;
    }
    let kept = held_back(stations, herd, contracts, content);
    if kept != wants.held_back {
        wants.held_back = kept;
        chests.kais().for_each(|chest| field.touch(chest.at.tile()));
    }
    let has_work = |station: &&mut Station| !station.orders.is_empty() || station.tended.is_some();
    stations.all.iter_mut().for_each(|station| station.stall = None);
    if wants.requests.is_empty()
        && herd.all.is_empty()
        && !stations.all.iter_mut().any(|station| has_work(&station))
    {
        return;
    }
    // What a worker has taken on stands until it is done.
    let claims =
        workers.errand.iter().filter_map(|errand| errand.claim()).filter(|task| task.chore == Chore::Tend);
    let mut requests: Vec<_> = claims.filter_map(|task| wants.on(task.tile)).cloned().collect();
    let mut stock = Stock::of(chests, workers, content);
    for door in herd.all.iter().filter(|animal| animal.is_housed).map(|animal| animal.door) {
        if requests.iter().all(|request| request.tile != door) {
            requests.extend(stock.for_pen(door, herd, content));
        }
    }
    // What is kept in stock may only be feeding what is sold.
    let is_selling =
        stations.all.iter().flat_map(|station| &station.orders).any(|(_, quota)| *quota == Quota::Forever);
    for station in stations.all.iter_mut().filter(has_work) {
        if requests.iter().all(|request| request.tile != station.at.tile()) {
            let request = stock.for_station(station, is_selling, content);
            station.stall = request.as_ref().err().copied();
            requests.extend(request);
        }
    }
    let old = std::mem::replace(&mut wants.requests, requests);
    let is_in = |list: &[Request], tile: Tile| list.iter().any(|request| request.tile == tile);
    let tiles = old.iter().chain(&wants.requests).map(|request| request.tile);
    tiles
        .filter(|tile| is_in(&old, *tile) != is_in(&wants.requests, *tile))
        .for_each(|tile| field.touch(tile));
}
