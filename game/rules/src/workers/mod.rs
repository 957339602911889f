//! The zombies who work for Kai.
//!
//! Work is errands with finish ticks, so it comes out the same in steps of any length. Only where the
//! player is looking are workers also moved along their routes and kept apart, and that changes no outcome.

mod board;
mod choosing;
mod crews;
mod errands;
mod guarding;
mod muster;
mod orders;
mod routes;
mod taming;
mod tending;
mod upkeep;
mod wants;

pub(crate) use board::{Board, post_work};
pub(crate) use crews::assign;
pub use crews::{Post, diggers};
pub(crate) use errands::{Foreman, work};
pub use muster::{COMMAND_RANGE, Call, Drill, SQUADS};
pub(crate) use muster::{lend, muster};
pub(crate) use orders::take_orders;
pub use orders::{Chores, Ordered, Orders};
pub(crate) use routes::make_way;
pub(crate) use taming::{stray_in, tame};
pub(crate) use upkeep::keep_up;
pub use wants::Wants;
pub(crate) use wants::take_stock;

use crate::goods::Goods;
use crate::player::FULL;
use crate::{Broken, ensure};
use glam::Vec2;
use kosa_core::space::{Position, Tile};
use kosa_core::table;
use kosa_core::table::Table;
use kosa_core::time::Tick;
use serde::{Deserialize, Serialize};
use zetev_content::{Character, Chore, Content, Id, Kin, Stack};
use zetev_worldgen::Hand;

/// Room for this many is made at once, so that finding a way seldom allocates.
const USUAL_CORNERS: usize = 16;
/// A worker whose decay reaches this is gone.
pub const ROTTEN: u8 = 100;
const TOP_LEVEL: u32 = 10;
/// The chores that the second level takes. The others go by the square.
const FIRST_LEVEL_CHORES: u32 = 30;
const PACE_PER_LEVEL: f32 = 0.06;

table! {
    #[derive(Clone, Debug, Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Workers of Worker {
        /// No two have the same. Its name and look follow from it.
        pub serial: u32,
        /// In chores done.
        pub experience: u32,
/// What it is, if not a zombie.
pub kin: Option<Id<Kin>>,
pub is_smith: bool, pub stamina: f32,
        pub health: f32,
        pub decay: u8,
        pub load: Goods,
        pub duty: Duty,
        pub squad: Option<u8>,
        pub is_selected: bool,
        pub errand: Errand,
        pub stage: Stage,
        /// When the stage began, and when it next needs attention.
        pub since: Tick,
        pub due: Tick,
        /// Where the worker stands, or where the leg that it walks began.
        pub place: Position,
        /// The corners still ahead, the next one last.
        route: Vec<Position>,
        /// Where it is seen, now and a tick ago: along its route, and out of others' way.
        pub position: Position,
        pub previous: Position,
        pub(crate) sidestep: Vec2,
        pub faces_left: bool,
    }
}

/// What a worker has been told, until it is told something else.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Duty {
    /// Takes work from the zones.
    Zones,
    Follow(Arm),
    Hold(Arm, Position),
    Leased(Id<Character>),
    /// It has joined a crew of its own accord, and comes back to the zones.
    Posted(Post),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arm {
    Blade,
    Bow,
}

impl Arm {
    pub fn chore(self) -> Chore {
        [Chore::Guard, Chore::Shoot][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub chore: Chore,
    pub tile: Tile,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    Idle(Idleness),
    Work(Task),
    /// Gets what a task needs from the chest on a tile.
    Fetch(Task, Tile, Stack),
    /// Takes its load to the chest on a tile, or to the cart.
    Stow(Tile),
    Sell,
    Rest,
    /// Under a direct order.
    Escort(Arm),
    Hired,
    /// With a crew, and with a caravan.
    Toil(Chore),
    Bear,
    /// Goes under the earth, and comes up here.
    Burrow(Position),
    /// Until dawn.
    Downed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Walking,
    /// Until the blow lands, and after it.
    Swinging,
    Recovering,
    Waiting,
    /// It is about to drop its errand and choose anew.
    Halted,
}

/// Why a worker has nothing to do. Later ones are more worth the player's attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Idleness {
    NoOrders,
    AllDone,
    OutOfSeason,
    NoSeeds,
    ChestsFull,
    NoPath,
}

impl Errand {
    /// The task that it keeps others from taking.
    pub fn claim(self) -> Option<Task> {
        if let Errand::Work(task) | Errand::Fetch(task, ..) = self { Some(task) } else { None }
    }

    /// The chore that it looks like.
    pub fn chore(self) -> Option<Chore> {
        match self {
            Errand::Work(task) => Some(task.chore),
            Errand::Fetch(..) | Errand::Stow(_) | Errand::Sell => Some(Chore::Haul),
            Errand::Escort(arm) => Some(arm.chore()),
            Errand::Toil(chore) => Some(chore),
            _ => None,
        }
    }
}

/// A worker's given name and surname.
pub fn name_of(serial: u32, content: &Content) -> String {
    let names = [&content.estate.workers.given_names, &content.estate.workers.surnames];
    names.map(|names| names.all()[serial as usize % names.all().len()].as_str()).join(" ")
}

impl Workers {
    pub(crate) fn first(hands: &[Hand], content: &Content) -> Self {
        let mut workers = Self::default();
        for (row, hand) in hands.iter().enumerate() {
            workers.raise(hand.at, Tick(0), content);
            workers.health[row] = hand.health.unwrap_or(workers.health[row]);
        }
        workers
    }

    pub fn next_serial(&self) -> u32 {
        self.serial.iter().max().map_or(0, |last| last.wrapping_add(1))
    }

    pub(crate) fn raise(&mut self, at: Position, now: Tick, content: &Content) {
        let serial = self.next_serial();
        self.insert(Worker {
            serial,
            experience: 0,
            kin: None,
            is_smith: false,
            stamina: FULL,
            health: content.estate.workers.health,
            decay: 0,
            load: Goods::armful(),
            duty: Duty::Zones,
            squad: None,
            is_selected: false,
            errand: Errand::Idle(Idleness::NoOrders),
            stage: Stage::Halted,
            since: now,
            due: now + 1 + stagger(serial as usize),
            place: at,
            route: Vec::with_capacity(USUAL_CORNERS),
            position: at,
            previous: at,
            sidestep: Vec2::ZERO,
            faces_left: true,
        });
    }

    /// Those who count towards the cap.
    pub fn zombies(&self) -> usize {
        self.kin.iter().filter(|kin| kin.is_none()).count()
    }

    pub fn level(&self, row: usize) -> u32 {
        ((self.experience[row] / FIRST_LEVEL_CHORES).isqrt() + 1).min(TOP_LEVEL)
    }

    /// How quickly it works and walks, and how hard it hits, against a fresh one.
    fn vigour(&self, row: usize) -> f32 {
        (1.0 + PACE_PER_LEVEL * (self.level(row) - 1) as f32)
            * (1.0 - f32::from(self.decay[row]) / f32::from(ROTTEN) / 2.0)
    }

    /// Whether it is above ground and on its feet.
    pub(crate) fn is_up(&self, row: usize) -> bool {
        let is_abed = self.errand[row] == Errand::Rest && self.stage[row] == Stage::Waiting;
        self.health[row] > 0.0 && !is_abed && !matches!(self.errand[row], Errand::Burrow(_) | Errand::Downed)
    }

    /// The end of the leg that it is walking.
    pub(crate) fn heading(&self, row: usize) -> Option<Position> {
        self.route[row].last().copied()
    }

    /// Where its timetable has it at `now`.
    pub(crate) fn place_at(&self, row: usize, now: Tick) -> Position {
        let Some(end) = self.heading(row) else { return self.place[row] };
        let progress = now.since(self.since[row]) as f32 / self.due[row].since(self.since[row]).max(1) as f32;
        self.place[row].lerp(end, progress.min(1.0))
    }

    /// Stops it where it is, to choose anew at `due`. One that is underground comes up first.
    pub(crate) fn halt(&mut self, row: usize, now: Tick, due: Tick) {
        if !matches!(self.errand[row], Errand::Burrow(_) | Errand::Downed) {
            self.place[row] = self.place_at(row, now);
            self.route[row].clear();
            (self.stage[row], self.since[row], self.due[row]) = (Stage::Halted, now, due);
        }
    }

    pub(crate) fn check(&self, now: Tick) -> Result<(), Broken> {
        ensure(self.is_consistent(), "the workers' columns do not match")?;
        let goals = self.duty.iter().zip(&self.errand).flat_map(|told| match told {
            (Duty::Hold(_, post) | Duty::Posted(Post::Ruin(post)), Errand::Burrow(exit)) => {
                [Some(post), Some(exit)]
            }
            (Duty::Hold(_, goal) | Duty::Posted(Post::Ruin(goal)), _) | (_, Errand::Burrow(goal)) => {
                [Some(goal), None]
            }
            _ => [None; 2],
        });
        let mut places = [&self.place, &self.position, &self.previous]
            .into_iter()
            .chain(&self.route)
            .flatten()
            .chain(goals.flatten());
        let are_placed =
            places.all(|place| place.is_valid()) && self.sidestep.iter().all(|step| step.length() < 1e3);
        ensure(are_placed, "a worker has an impossible place")?;
        let are_hale = self.stamina.iter().all(|stamina| (0.0..=FULL).contains(stamina))
            && self.decay.iter().all(|decay| *decay < ROTTEN);
        ensure(are_hale, "a worker has an impossible stamina or decay")?;
        ensure(self.due.iter().all(|due| *due > now), "a worker's errand is overdue")
    }
}

/// A crowd that is told something answers over half a second, so that no one tick plans all their routes.
fn stagger(row: usize) -> u32 {
    row as u32 % 32
}
