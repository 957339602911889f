//! Enemies: how they come, how they hunt, and the blows that pass between them and Kai.

mod blows;
mod hunting;
mod spawning;

pub(crate) use blows::{land_blows, revive};
pub(crate) use hunting::{Melee, hunt};
pub(crate) use spawning::{prowl, rouse, spawn};

use crate::folk::Folk;
use crate::siege::{March, Shot};
use crate::{Broken, ensure};
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::Position;
use kosa_core::table;
use kosa_core::table::Table;
use kosa_core::time::Tick;
use serde::{Deserialize, Serialize};
use zetev_content::{Content, Enemy, Id};

/// From Kai to the side of whatever he hits.
const MELEE_RANGE: f32 = 32.0;
/// With this many waiting to be tamed, no more yield.
const MOST_STRAYS: usize = 40;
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
        pub(crate) steady_until: Tick,
        /// The next corner of its way round an obstacle.
        detour: Option<Position>,
        pub origin: Origin,
        /// Only the horde goes by it.
        pub(crate) march: March,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Story,
    Night,
    Lair,
    Horde,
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
    /// It was beaten, and is now a stray.
    Yielded(Id<Enemy>, Position),
    Screamed(Id<Enemy>, Position),
    Landed {
        shot: Shot,
        from: Position,
        at: Position,
    },
    /// A worker.
    Downed(Position),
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
        !self.standing().any(|row| self.origin[row] == Origin::Story)
    }

    /// One that has just been staggered strikes back as soon as it can.
    pub(crate) fn is_riled(&self, row: usize, now: Tick) -> bool {
        now < self.steady_until[row]
    }

    /// Where it is for the rules, whoever is looking.
    pub(crate) fn place_at(&self, row: usize, now: Tick) -> Position {
        if self.origin[row] == Origin::Horde {
            self.march[row].place_at(self.since[row], now)
        } else {
            self.position[row]
        }
    }

    /// One of the horde stops where it is, for as long as a reel takes.
    pub(crate) fn begin(&mut self, row: usize, mode: Mode, now: Tick) {
        let (at, march) = (self.place_at(row, now), &mut self.march[row]);
        (march.from, march.to, march.due) = (at, at, now + REELING_TICKS.into());
        (self.mode[row], self.since[row]) = (mode, now);
    }

    /// It falls, or else yields and leaves the table.
    pub(crate) fn defeat(
        &mut self,
        row: usize,
        folk: &Folk,
        dice: Dice,
        now: Tick,
        content: &Content,
        events: &mut Events<CombatEvent>,
    ) {
        let (kind, origin, at) = (self.kind[row], self.origin[row], self.place_at(row, now));
        if folk.strays.len() < MOST_STRAYS
            && dice.with(self.handle(row).key()).chance(content.enemies[kind].yields)
        {
            self.swap_remove(row);
            events.send(CombatEvent::Yielded(kind, at));
        } else {
            self.begin(row, Mode::Fallen, now);
            events.send(CombatEvent::Fell(kind, at));
        }
        if origin == Origin::Story && self.is_won() {
            events.send(CombatEvent::Won);
        }
    }

    pub(crate) fn check(&self, now: Tick) -> Result<(), Broken> {
        ensure(self.is_consistent(), "the enemies' columns do not match")?;
        ensure(
            self.standing().all(|row| self.origin[row] != Origin::Horde || self.march[row].due >= now),
            "an enemy is overdue",
        )?;
        let are_placed = self
            .position
            .iter()
            .chain(&self.previous)
            .chain(self.detour.iter().flatten())
            .chain(self.march.iter().flat_map(|march| [&march.from, &march.to]))
            .all(|at| at.is_valid());
        let are_slow = self
            .aim
            .iter()
            .chain(&self.knock)
            .chain(self.march.iter().map(|march| &march.sidestep))
            .all(|way| way.length() < 1e3);
        ensure(
            are_placed && are_slow && self.health.iter().all(|health| health.is_finite()),
            "an enemy has an impossible place or health",
        )
    }
}
