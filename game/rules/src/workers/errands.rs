//! The timetable: what happens when a worker's walk, swing or wait comes to its end.

use super::board::Board;
use super::demand::{Demand, Lane};
use super::routes::Routes;
use super::{Duty, Errand, Idleness, Orders, Stage, Task, Wants, Workers};
use crate::crafting::{CraftEvent, Stations};
use crate::farming::Farm;
use crate::gathering::Clearings;
use crate::herd::Herd;
use crate::land::Land;
use crate::market::Cart;
use crate::player::{BLOW_PHASE, FULL, Kai};
use crate::siege::{Missiles, Siege, Sightings};
use crate::storage::Chests;
use crate::travel::Chart;
use kosa_core::bundle;
use kosa_core::events::Events;
use kosa_core::space::Tile;
use kosa_core::table::Table;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use kosa_core::ways::Region;
use zetev_content::{Aptitude, Chore, Effect, Gift, Id, Item, Kin};

/// The share of its pace that a worker keeps in the dark.
const GROPING: f32 = 0.75;
const RISING_TICKS: u32 = 90;
const QUICKEST: f32 = 3.0;
const BURROWING_SPEED: f32 = 240.0;
/// However far Kai has gone, an escort takes no longer than for this.
const ESCORTS_BURROW: f32 = 3.0 * BURROWING_SPEED;

/// Scratch space.
#[derive(Default)]
pub(crate) struct Foreman {
    pub(super) routes: Routes,
    /// The last search by empty hands that found nothing: where, at what news of the board, and why.
    pub(super) fruitless: Option<(Region, u64, Idleness)>,
}

pub(crate) fn work(mut crew: Crew) {
    let clock = crew.farm.clock;
    crew.foreman.fruitless = None;
    for row in 0..crew.workers.len() {
        // Each stage starts when the last was due, not when the step ends, so no time is lost.
        while crew.workers.due[row] <= clock.tick {
            crew.move_on(row, crew.workers.due[row]);
        }
    }
}

bundle! {
    pub(crate) struct Crew<'a> {
        pub(super) farm: Farm<'a>,
        pub(super) kai: &'a Kai,
        pub(super) land: &'a Land,
        pub(super) orders: &'a Orders,
        pub(super) siege: &'a Siege,
        pub(super) sightings: &'a Sightings,
        pub(super) workers: &'a mut Workers,
        pub(super) chests: &'a mut Chests,
        pub(super) cart: &'a mut Cart,
        pub(super) missiles: &'a mut Missiles,
        pub(super) board: &'a mut Board,
        pub(super) foreman: &'a mut Foreman, pub(super) chart: &'a Chart, pub(super) wants: &'a mut Wants, pub(super) stations: &'a mut Stations, pub(super) herd: &'a mut Herd, pub(super) clearings: &'a mut Clearings, pub(super) effects: &'a mut Events<Effect>, pub(super) craft_events: &'a mut Events<CraftEvent>,
    }
}

impl Crew<'_> {
    pub(super) fn with_board<R>(&mut self, act: impl FnOnce(&mut Board, &Demand) -> R) -> R {
        let Self {
            farm: Farm { content, clock, estate, field, layout, .. },
            orders,
            chests,
            wants,
            siege,
            ..
        } = self;
        act(
            self.board,
            &Demand {
                content,
                estate,
                field,
                orders,
                chests,
                wants,
                layout,
                phase: siege.phase,
                season: clock.season(content),
            },
        )
    }

    pub(super) fn take_up(&mut self, row: usize, errand: Errand) {
        let old = std::mem::replace(&mut self.workers.errand[row], errand);
        self.with_board(|board, demand| {
            [(old, false), (errand, true)].map(|(errand, is_taken)| board.book(errand, is_taken, demand))
        });
    }

    pub(super) fn begin(&mut self, row: usize, stage: Stage, now: Tick, ticks: u32) {
        (self.workers.stage[row], self.workers.since[row], self.workers.due[row]) =
            (stage, now, now + ticks.max(1));
    }

    fn move_on(&mut self, row: usize, now: Tick) {
        let (errand, elapsed) = (self.workers.errand[row], now.since(self.workers.since[row]));
        match (self.workers.stage[row], errand) {
            (Stage::Walking, _) => {
                self.workers.place[row] = self.workers.route[row].pop().unwrap_or(self.workers.place[row]);
                if matches!(errand, Errand::Idle(_)) && self.sees_work(row) {
                    self.workers.route[row].clear();
                    return self.choose(row, now);
                }
                if self.is_waylaid(row) {
                    self.workers.route[row].clear();
                }
                self.walk_on(row, now);
            }
            (Stage::Swinging, Errand::Burrow(exit)) => {
                let longest =
                    if matches!(self.workers.duty[row], Duty::Follow(_)) { ESCORTS_BURROW } else { 1e5 };
                let way = std::mem::replace(&mut self.workers.place[row], exit).distance(exit).min(longest);
                self.begin(
                    row,
                    Stage::Waiting,
                    now,
                    (way / BURROWING_SPEED * TICKS_PER_SECOND as f32) as u32,
                );
            }
            (Stage::Waiting, Errand::Downed) if self.workers.health[row] <= 0.0 => {
                self.workers.due[row] = now + TICKS_PER_SECOND
            }
            (Stage::Waiting, Errand::Burrow(_) | Errand::Downed) => {
                self.begin(row, Stage::Recovering, now, RISING_TICKS)
            }
            (Stage::Swinging, _) => {
                self.land_blow(row, now);
                self.begin(
                    row,
                    Stage::Recovering,
                    now,
                    (elapsed as f32 * (1.0 - BLOW_PHASE) / BLOW_PHASE).round() as u32,
                );
            }
            (Stage::Recovering, Errand::Work(Task { chore: Chore::Haul, .. }))
                if self.go_to_cart(row, now) => {}
            (Stage::Recovering, Errand::Fetch(task @ Task { chore: Chore::Tend, .. }, ..))
                if self.go_to_tend(row, task, now) => {}
            (Stage::Recovering, Errand::Work(Task { chore: Chore::Tend, tile }))
                if self.is_minding(tile) && !self.siege.phase.calls_to_arms() =>
            {
                self.swing(row, Chore::Tend, tile, now)
            }
            (Stage::Recovering, Errand::Work(task)) if task.chore.is_watch() => self.arrive(row, now),
            (Stage::Waiting, Errand::Work(post))
                if self.siege.phase.calls_to_arms() && !self.is_needed_elsewhere(row, post) =>
            {
                self.arrive(row, now)
            }
            (Stage::Waiting, Errand::Rest) if self.has_to_shelter(row) => {
                self.workers.due[row] = now + TICKS_PER_SECOND
            }
            (Stage::Waiting, Errand::Rest) => {
                self.workers.stamina[row] = FULL;
                self.choose(row, now);
            }
            _ => self.choose(row, now),
        }
    }

    /// At the end of its route, or of none.
    pub(super) fn arrive(&mut self, row: usize, now: Tick) {
        let errand = self.workers.errand[row];
        match errand {
            Errand::Work(task) if task.chore.is_watch() => {
                self.keep_watch(row, task.chore, task.tile.centre(), now)
            }
            Errand::Work(task) if self.supply_for(task).is_ok() => {
                self.swing(row, task.chore, task.tile, now)
            }
            Errand::Fetch(_, chest, _) | Errand::Stow(chest) => self.swing(row, Chore::Haul, chest, now),
            Errand::Sell => self.swing(row, Chore::Haul, self.farm.layout.cart, now),
            Errand::Rest => self.lie_down(row, now),
            Errand::Escort(_) => self.choose(row, now),
            _ => self.begin(row, Stage::Halted, now, 1),
        }
    }

    /// What a task uses up, unless it is no longer wanted.
    pub(super) fn supply_for(&mut self, task: Task) -> Result<Option<Id<Item>>, ()> {
        let lane = self.with_board(|board, demand| board.demand(task.tile, demand));
        lane.filter(|lane| lane.chore() == task.chore).map(|lane| self.supply(lane)).ok_or(())
    }

    pub(super) fn supply(&self, lane: Lane) -> Option<Id<Item>> {
        match lane {
            Lane::Sow(crop) => Some(self.farm.content.crops[crop].seed),
            Lane::Chore(Chore::Fertilise) => Some(self.farm.content.estate.fertiliser),
            Lane::Chore(_) => None,
        }
    }

    /// How quickly it does a chore and how hard it hits, against a fresh zombie.
    pub(super) fn pace(&self, row: usize, chore: Chore) -> f32 {
        let specialist = self.kin(row).filter(|kin| kin.specialty.contains(&chore));
        self.workers.vigour(row)
            * self.farm.prowess.factor(Aptitude::Command)
            * specialist.map_or(1.0, |kin| kin.pace)
    }

    pub(super) fn kin(&self, row: usize) -> Option<&Kin> {
        self.workers.kin[row].map(|kin| &self.farm.content.kins[kin])
    }

    pub(super) fn swing(&mut self, row: usize, chore: Chore, tile: Tile, now: Tick) {
        let Farm { content, clock, layout, field, .. } = &self.farm;
        let is_groping = clock.is_dark()
            && !chore.is_watch()
            && !layout.is_lit(tile)
            && !field.has_around(tile, Gift::Glows, content);
        // A specialist's blows fall harder, or do more, but no faster than the eye can follow.
        let pace = self.pace(row, chore).min(QUICKEST) * if is_groping { GROPING } else { 1.0 };
        let ticks = f32::from(content.balance.worker_ticks[chore]) * BLOW_PHASE / pace;
        self.workers.faces_left[row] = tile.centre().relative_to(self.workers.place[row]).x < 0.0;
        self.begin(row, Stage::Swinging, now, ticks.round() as u32);
    }
}
