//! The invariants of an estate at work, checked from outside the code that keeps them.

use super::*;
use crate::estate::{EstateEvent, Layout};
use crate::farming::Worked;
use crate::land::Land;
use crate::market::{Cart, MarketEvent};
use crate::siege::{Phase, Siege, SiegeEvent};
use crate::storage::Chests;
use crate::workers::{Errand, Orders, Workers};
use kosa_core::table::Table;
use kosa_core::time::Tick;
use std::collections::{BTreeMap, BTreeSet};
use zetev_content::Effect;

const EVERY_TICKS: u64 = 120;
/// No errand but standing guard, idling and lying downed lasts this long.
const LONGEST_ERRAND_TICKS: u64 = 4 * 60 * 60;

pub(super) struct Audit {
    /// How many of each item there should be.
    books: Vec<i64>,
    next: Tick,
    /// By serial, each worker's errand and experience, and since when they have been so.
    errands: BTreeMap<u32, (Errand, u32, Tick)>,
    /// The tiles that waited for work, and the workers who were idle, at the last audit.
    waiting: (BTreeSet<Tile>, BTreeSet<u32>),
    pub(super) chores: u32,
}

fn stocktake(world: &World) -> Vec<i64> {
    let (pack, chests, cart, workers) =
        (world.read::<Pack>(), world.read::<Chests>(), world.read::<Cart>(), world.read::<Workers>());
    let heaps = chests.all().iter().map(|chest| &chest.goods).chain([&cart.cargo]).chain(&workers.load);
    let mut counts = vec![0; RULEBOOK.content.items.iter().len()];
    for stack in heaps.flat_map(|goods| goods.iter()).chain(pack.slots.iter().flatten()) {
        counts[stack.item.index()] += i64::from(stack.quantity);
    }
    counts
}

impl Audit {
    pub(super) fn of(world: &World) -> Self {
        Self {
            books: stocktake(world),
            next: Tick(0),
            errands: BTreeMap::new(),
            waiting: Default::default(),
            chores: 0,
        }
    }

    pub(super) fn step(&mut self, world: &mut World, commands: &[Command]) {
        world.step(commands);
        self.keep_books(world);
        let now = world.read::<Clock>().tick;
        if now >= self.next {
            self.next = now + EVERY_TICKS as u32;
            assert_eq!(stocktake(world), self.books, "items at {now:?}");
            self.check_workers(world, now);
            self.check_idleness(world, now);
        }
    }

    fn keep_books(&mut self, world: &World) {
        let (content, mut changes) = (&RULEBOOK.content, Vec::new());
        for work in world.read::<Events<Worked>>().this_step() {
            changes.extend(
                work.gains(content)
                    .map(|stack| (stack.item, stack.quantity.into()))
                    .chain(work.spent.map(|item| (item, -1))),
            );
            self.chores += 1;
        }
        for event in world.read::<Events<MarketEvent>>().this_step() {
            changes.extend(if let MarketEvent::Shipped(stack, _) = event {
                Some((stack.item, -i64::from(stack.quantity)))
            } else {
                None
            });
        }
        for effect in world.read::<Events<Effect>>().this_step() {
            changes.extend(if let Effect::Give(item, count) = effect {
                Some((*item, i64::from(*count)))
            } else {
                None
            });
        }
        let rotted = world
            .read::<Events<EstateEvent>>()
            .this_step()
            .filter(|event| matches!(event, EstateEvent::Rotted(..)))
            .count();
        let is_tallied =
            world.read::<Events<SiegeEvent>>().this_step().any(|event| *event == SiegeEvent::Tallied);
        let spoils =
            world.read::<Siege>().last.filter(|_| is_tallied).map_or(0, |(_, tally)| tally.fertiliser);
        changes.push((content.estate.fertiliser, rotted as i64 + i64::from(spoils)));
        changes.into_iter().for_each(|(item, change)| self.books[item.index()] += change);
    }

    fn check_workers(&mut self, world: &World, now: Tick) {
        let (workers, land, mut claimed) = (world.read::<Workers>(), world.read::<Land>(), BTreeSet::new());
        for row in 0..workers.len() {
            let (errand, experience) = (workers.errand[row], workers.experience[row]);
            let seen = (!world.is_skipping_time()).then_some(workers.position[row]);
            for at in seen.into_iter().chain([workers.place_at(row, now)]) {
                assert!(!land.is_solid(at), "in a wall at {:?}, {now:?}: {errand:?}", at.tile());
            }
            assert!(errand.claim().is_none_or(|task| claimed.insert(task.tile)), "two on {errand:?}");
            let last = self.errands.entry(workers.serial[row]).or_insert((errand, experience, now));
            let is_sheltering = errand == Errand::Rest && world.read::<Siege>().phase.calls_to_arms();
            if (last.0, last.1) != (errand, experience) || is_sheltering {
                *last = (errand, experience, now);
            }
            let may_last = matches!(errand, Errand::Idle(_) | Errand::Downed)
                || errand.chore().is_some_and(Chore::is_watch);
            assert!(may_last || now.since(last.2) < LONGEST_ERRAND_TICKS, "stuck at {now:?}: {errand:?}");
        }
    }

    fn check_idleness(&mut self, world: &World, now: Tick) {
        let (workers, field, orders, layout) =
            (world.read::<Workers>(), world.read::<Field>(), world.read::<Orders>(), world.read::<Layout>());
        let (content, season) = (&RULEBOOK.content, world.read::<Clock>().season(&RULEBOOK.content));
        let claimed: BTreeSet<_> =
            workers.errand.iter().filter_map(|errand| Some(errand.claim()?.tile)).collect();
        let is_plentiful = |crop: Id<zetev_content::Crop>| {
            content.crops[crop].seasons.contains(&season)
                && world.read::<Chests>().count(content.crops[crop].seed) > 10 * workers.len() as u32
        };
        let is_due =
            |row: &usize| match field.need(*row, content).filter(|chore| orders.chores[*row].has(*chore)) {
                Some(Chore::Plant) => {
                    world.read::<Siege>().phase != Phase::Raging
                        && orders.crop[*row].is_some_and(is_plentiful)
                }
                need => need.is_some(),
            };
        let home = layout.ways.region(layout.yard);
        let tiles = (0..field.soil.len()).filter(is_due).map(|row| field.area.tile_at(row));
        let tiles: BTreeSet<_> =
            tiles.filter(|tile| layout.ways.region(*tile) == home && !claimed.contains(tile)).collect();
        let idle = (0..workers.len()).filter(|row| {
            matches!(workers.errand[*row], Errand::Idle(_)) && self.errands[&workers.serial[*row]].2 < now
        });
        let idle: BTreeSet<_> = idle.map(|row| workers.serial[row]).collect();
        let waited = (tiles.intersection(&self.waiting.0).next(), idle.intersection(&self.waiting.1).next());
        assert!(!matches!(waited, (Some(_), Some(_))), "idle while work waits at {now:?}: {waited:?}");
        self.waiting = (tiles, idle);
    }
}
