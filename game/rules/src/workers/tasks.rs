//! The coarse level of detail, which is all that decides outcomes: a timetable of walks and chores.

use super::orders::Claim;
use super::{Activity, Chores, Idleness, Orders, Task, Workers};
use crate::Seed;
use crate::clock::Clock;
use crate::farming::{Farm, Field, Hands, Worked};
use crate::land::Land;
use crate::pack::Pack;
use crate::player::BLOW_PHASE;
use crate::prowess::Prowess;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::path::Pathfinder;
use kosa_core::space::{Position, Tile};
use kosa_core::table::Table;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use zetev_content::{Chore, Content};

const LOOK_AGAIN_TICKS: u32 = 30;
/// After this many looks for work, a worker tries once to go home.
const LINGERING_LOOKS: u64 = 10;
/// Where a worker stands to work a tile from its right, so that the tool lands in the middle.
const STANCE: Vec2 = Vec2::new(24.0, 5.0);

pub(crate) fn work(
    clock: &Clock,
    content: &Content,
    seed: &Seed,
    prowess: &Prowess,
    land: &Land,
    workers: &mut Workers,
    orders: &mut Orders,
    field: &mut Field,
    pack: &mut Pack,
    pathfinder: &mut Pathfinder,
    events: &mut Events<Worked>,
) {
    let mut crew = Crew {
        farm: Farm { content, clock, seed: *seed, luck: prowess.luck(), field, pack, events },
        land,
        workers,
        orders,
        pathfinder,
    };
    for row in 0..crew.workers.len() {
        // Each activity starts when the last was due, not when the step ends, so no time is lost.
        while crew.workers.due[row] <= clock.tick {
            crew.move_on(row, crew.workers.due[row]);
        }
    }
}

struct Crew<'a> {
    farm: Farm<'a>,
    land: &'a Land,
    workers: &'a mut Workers,
    orders: &'a mut Orders,
    pathfinder: &'a mut Pathfinder,
}

impl Crew<'_> {
    fn move_on(&mut self, row: usize, now: Tick) {
        if let Some(end) = self.workers.route[row].drain(..).next_back() {
            self.workers.place[row] = end;
        }
        let chore_ticks = u32::from(self.farm.content.balance.worker_chore_ticks);
        let blow_ticks = (chore_ticks as f32 * BLOW_PHASE).round() as u32;
        match self.workers.activity[row] {
            Activity::GoingTo(task) if self.is_still_wanted(task) => {
                self.workers.faces_left[row] =
                    task.tile.centre().relative_to(self.workers.place[row]).x < 0.0;
                self.begin(row, Activity::Swinging(task), now, blow_ticks);
            }
            Activity::Swinging(task) => {
                self.farm.work(task.chore, task.tile, Hands::Worker);
                self.workers.activity[row] = Activity::Recovering(task);
                self.workers.due[row] = now + (chore_ticks - blow_ticks);
            }
            Activity::GoingTo(task) | Activity::Recovering(task) => {
                self.set_claim(task.tile, Claim::Open);
                self.find_work(row, now);
            }
            Activity::Idle(_) | Activity::GoingHome(_) => self.find_work(row, now),
        }
    }

    fn begin(&mut self, row: usize, activity: Activity, now: Tick, ticks: u32) {
        (self.workers.activity[row], self.workers.since[row], self.workers.due[row]) =
            (activity, now, now + ticks.max(1));
    }

    fn set_claim(&mut self, tile: Tile, claim: Claim) {
        if let Some(tile_row) = self.farm.field.area.index_of(tile) {
            self.orders.claim[tile_row] = claim;
        }
    }

    fn is_still_wanted(&self, task: Task) -> bool {
        self.farm
            .field
            .area
            .index_of(task.tile)
            .is_some_and(|tile_row| self.chore_at(tile_row) == Ok(task.chore))
    }

    /// The ordered chore that a tile needs now, or why there is none.
    fn chore_at(&self, tile_row: usize) -> Result<Chore, Idleness> {
        let (Farm { field, pack, content, .. }, ordered) = (&self.farm, self.orders.chores[tile_row]);
        if ordered == Chores::NONE {
            return Err(Idleness::NoOrders);
        }
        match field.need(tile_row, content).filter(|chore| ordered.has(*chore)).ok_or(Idleness::AllDone)? {
            Chore::Plant if self.farm.crop_to_sow(Hands::Worker).is_none() => Err(Idleness::NoSeeds),
            Chore::Harvest if !field.has_room_to_harvest(tile_row, pack, content) => Err(Idleness::PackFull),
            chore => Ok(chore),
        }
    }

    fn nearest_task(&self, from: Position) -> Result<Task, Idleness> {
        let (mut best, mut why) = (None, Idleness::NoOrders);
        for (tile_row, tile) in self.farm.field.area.tiles().enumerate() {
            match (self.chore_at(tile_row), self.orders.claim[tile_row]) {
                (Err(reason), _) => why = why.max(reason),
                (Ok(_), Claim::Taken) => why = why.max(Idleness::AllDone),
                (Ok(_), Claim::Unreachable) => why = Idleness::NoPath,
                (Ok(chore), Claim::Open) => {
                    // A tile's distance also counts, so that he finishes the one in front of him first.
                    let cost = stances(tile, from)[0].distance(from)
                        + tile.centre().distance(from) / 4.0
                        + reluctance(chore);
                    if best.is_none_or(|(least, _)| cost < least) {
                        best = Some((cost, Task { chore, tile }));
                    }
                }
            }
        }
        best.map(|(_, task)| task).ok_or(why)
    }

    fn find_work(&mut self, row: usize, now: Tick) {
        let from = self.workers.place[row];
        let why = loop {
            let task = match self.nearest_task(from) {
                Ok(task) => task,
                Err(why) => break why,
            };
            let stance = stances(task.tile, from).into_iter().find(|stance| !self.land.is_solid(*stance));
            if stance.is_some_and(|stance| self.set_off(row, Activity::GoingTo(task), stance, now)) {
                return self.set_claim(task.tile, Claim::Taken);
            }
            self.set_claim(task.tile, Claim::Unreachable);
        };
        let was_idle = matches!(self.workers.activity[row], Activity::Idle(_));
        let idle_since = if was_idle { self.workers.since[row] } else { now };
        let (home, has_lingered) =
            (self.workers.home[row], now.since(idle_since) / u64::from(LOOK_AGAIN_TICKS) == LINGERING_LOOKS);
        if !(has_lingered && from != home && self.set_off(row, Activity::GoingHome(why), home, now)) {
            self.begin(row, Activity::Idle(why), now, LOOK_AGAIN_TICKS);
            self.workers.since[row] = idle_since;
        }
    }

    /// Returns whether there is a way.
    fn set_off(&mut self, row: usize, activity: Activity, to: Position, now: Tick) -> bool {
        let (from, land, route) = (self.workers.place[row], self.land, &mut self.workers.route[row]);
        let is_last_leg = |tile: Tile| {
            tile != from.tile() && tile.centre().distance(to) < 48.0 && land.is_clear(tile.centre(), to)
        };
        if !land.is_clear(from, to)
            && !self.pathfinder.route((from, to), is_last_leg, |a, b| land.is_clear(a, b), route)
        {
            return false;
        }
        route.push(to);
        let seconds = self.workers.route_length(row) / self.farm.content.balance.worker_speed;
        self.begin(row, activity, now, (seconds * TICKS_PER_SECOND as f32).ceil() as u32);
        true
    }
}

/// Where a tile can be worked from, the nearer side first.
fn stances(tile: Tile, from: Position) -> [Position; 3] {
    let side = Vec2::new(from.relative_to(tile.centre()).x.signum(), 1.0);
    [STANCE * side, STANCE * side * Vec2::new(-1.0, 1.0), Vec2::ZERO]
        .map(|offset| tile.centre().moved(offset))
}

/// How much further a worker would walk rather than do this: crops that are there come first.
fn reluctance(chore: Chore) -> f32 {
    match chore {
        Chore::Harvest | Chore::Water => 0.0,
        Chore::Plant => 16.0,
        Chore::Dig => 96.0,
    }
}
