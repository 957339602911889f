//! Enemies: how they come, how they hunt, and the blows that pass between them and Kai.

mod blows;
mod hunting;
mod spawning;

pub(crate) use blows::{land_blows, revive};
pub(crate) use hunting::{Melee, hunt};
pub(crate) use spawning::{prowl, spawn};

use crate::{Broken, ensure};
use glam::Vec2;
use kosa_core::space::Position;
use kosa_core::table;
use kosa_core::table::Table;
use kosa_core::time::Tick;
use serde::{Deserialize, Serialize};
use zetev_content::{Enemy, Id};

/// From Kai to the side of whatever he hits.
const MELEE_RANGE: f32 = 32.0;
const BODY_RADIUS: f32 = 14.0;
/// From Kai to the middle of an enemy that his weapon can hit.
pub const STRIKING_DISTANCE: f32 = MELEE_RANGE + BODY_RADIUS;
pub const RISING_TICKS: u16 = 60;
pub const REELING_TICKS: u16 = 18;
/// The fallen lie for this long, and are then gone.
pub const LYING_TICKS: u16 = 150;

table! {
    #[derive(Clone, Debug, Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Enemies of Foe {
        pub kind: Id<Enemy>,
        pub health: f32,
        pub mode: Mode,
        pub since: Tick,
        pub position: Position,
        pub previous: Position,
        /// The way that it faces, and will strike.
        pub aim: Vec2,
        knock: Vec2,
        /// Until then only a critical hit staggers it, so that it cannot be held off by cuts alone.
        steady_until: Tick,
        /// The next corner of its way round an obstacle.
        detour: Option<Position>,
        /// Spawned by the story, and not by the night.
        is_called: bool,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Rising,
    Lurking,
    Chasing,
    Attacking { has_struck: bool },
    Reeling,
    Fallen,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CombatEvent {
    Rose(Id<Enemy>, Position),
    WoundUp(Id<Enemy>, Position),
    Hit {
        kind: Id<Enemy>,
        at: Position,
        damage: f32,
        is_critical: bool,
    },
    Fell(Id<Enemy>, Position),
    KaiHit {
        damage: f32,
        is_blocked: bool,
    },
    Dodged,
    KaiFell,
    /// The last enemy that the story spawned has fallen.
    Won,
}

impl Enemies {
    pub fn standing(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|row| self.mode[*row] != Mode::Fallen)
    }

    /// The place of the nearest that stands within `range`.
    pub fn nearest(&self, to: Position, range: f32) -> Option<Position> {
        let near = self.standing().map(|row| self.position[row]).filter(|at| at.distance(to) <= range);
        near.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
    }

    pub(crate) fn is_won(&self) -> bool {
        !self.standing().any(|row| self.is_called[row])
    }

    /// One that has just been staggered strikes back as soon as it can.
    fn is_riled(&self, row: usize, now: Tick) -> bool {
        now < self.steady_until[row]
    }

    fn begin(&mut self, row: usize, mode: Mode, now: Tick) {
        (self.mode[row], self.since[row]) = (mode, now);
    }

    pub(crate) fn check(&self) -> Result<(), Broken> {
        ensure(self.is_consistent(), "the enemies' columns do not match")?;
        let are_placed = self
            .position
            .iter()
            .chain(&self.previous)
            .chain(self.detour.iter().flatten())
            .all(|at| at.is_valid());
        let are_slow = self.aim.iter().chain(&self.knock).all(|way| way.length() < 1e3);
        ensure(
            are_placed && are_slow && self.health.iter().all(|health| health.is_finite()),
            "an enemy has an impossible place or health",
        )
    }
}
