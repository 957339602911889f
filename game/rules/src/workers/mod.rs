//! The zombies who work for Kai.
//!
//! Work is tasks with finish ticks, so it comes out the same in steps of any length. Only where the
//! player is looking are workers also steered along their routes and kept apart, and that changes no outcome.

mod orders;
mod steering;
mod taming;
mod tasks;

pub(crate) use orders::take_orders;
pub use orders::{Chores, Ordered, Orders};
pub(crate) use steering::{Throng, steer};
pub(crate) use taming::tame;
pub(crate) use tasks::work;

use crate::{Broken, ensure};
use glam::Vec2;
use kosa_core::space::{Position, Tile};
use kosa_core::table;
use kosa_core::table::Table;
use kosa_core::time::Tick;
use serde::{Deserialize, Serialize};
use zetev_content::Chore;

table! {
    #[derive(Clone, Debug, Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Workers of Worker {
        pub home: Position,
        pub activity: Activity,
        /// When the activity began, and when it next needs attention.
        pub since: Tick,
        pub due: Tick,
        /// Where the worker stands, or where its route starts.
        pub place: Position,
        route: Vec<Position>,
        /// Where it is seen, now and a tick ago: along its route, and out of others' way.
        pub position: Position,
        pub previous: Position,
        sidestep: Vec2,
        pub faces_left: bool,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub chore: Chore,
    pub tile: Tile,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    Idle(Idleness),
    GoingHome(Idleness),
    GoingTo(Task),
    /// Until the blow lands.
    Swinging(Task),
    Recovering(Task),
}

/// Why a worker has nothing to do. Later ones are more worth the player's attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Idleness {
    NoOrders,
    AllDone,
    NoSeeds,
    PackFull,
    NoPath,
}

impl Workers {
    pub(crate) fn resting_at(homes: &[Position]) -> Self {
        let mut workers = Self::default();
        homes.iter().for_each(|home| workers.raise(*home, Tick(0)));
        workers
    }

    pub(crate) fn raise(&mut self, home: Position, now: Tick) {
        self.insert(Worker {
            home,
            activity: Activity::Idle(Idleness::NoOrders),
            since: now,
            due: now + 1,
            place: home,
            route: Vec::new(),
            position: home,
            previous: home,
            sidestep: Vec2::ZERO,
            faces_left: true,
        });
    }

    fn route_length(&self, row: usize) -> f32 {
        let route = &self.route[row];
        route
            .iter()
            .zip([&self.place[row]].into_iter().chain(route))
            .map(|(to, from)| to.distance(*from))
            .sum()
    }

    /// Where a worker's timetable has it at `now`.
    fn place_at(&self, row: usize, now: Tick) -> Position {
        let progress = now.since(self.since[row]) as f32 / self.due[row].since(self.since[row]).max(1) as f32;
        let (mut at, mut left) = (self.place[row], self.route_length(row) * progress);
        for corner in &self.route[row] {
            let leg = corner.distance(at);
            if left < leg {
                return at.lerp(*corner, left / leg);
            }
            (at, left) = (*corner, left - leg);
        }
        at
    }

    pub(crate) fn check(&self, now: Tick) -> Result<(), Broken> {
        ensure(self.is_consistent(), "the workers' columns do not match")?;
        let mut places = [&self.home, &self.place, &self.position, &self.previous]
            .into_iter()
            .chain(&self.route)
            .flatten();
        let are_placed =
            places.all(|place| place.is_valid()) && self.sidestep.iter().all(|step| step.length() < 1e3);
        ensure(are_placed, "a worker has an impossible place")?;
        ensure(self.due.iter().all(|due| *due > now), "a worker's task is overdue")
    }
}
