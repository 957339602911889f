//! Enemies: how they come, how they hunt, and the blows that pass between them and Kai.

mod ailments;
mod ally;
mod blows;
mod duel;
mod fray;
mod hunting;
mod moves;
mod perils;
mod spawning;
mod wounds;

pub use ailments::Ailments;
pub(crate) use ailments::ail;
pub use ally::{Ally, Bearing, FEAT_TICKS, VAPING_TICKS};
pub(crate) use ally::{brawl, heave};
pub(crate) use duel::duel;
pub use duel::{Contest, Duel, ESCORTS_SHARE, PLATE_RADIUS, plates};
pub use fray::Zone;
pub(crate) use fray::{Fray, Harm, Striker};
pub(crate) use hunting::{Melee, hunt};
pub use moves::{STRIKE, Tell};
pub(crate) use moves::{attack, strike};
pub(crate) use perils::drift;
pub use perils::{AFTERMATH_TICKS, Perils, Side};
pub(crate) use spawning::{prowl, rouse, spawn};
pub(crate) use wounds::revive;

use crate::folk::Folk;
use crate::player::Kai;
use crate::siege::{March, Shot};
use crate::workers::Workers;
use crate::{Broken, ensure};
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::Position;
use kosa_core::table;
use kosa_core::table::Table;
use kosa_core::time::Tick;
use serde::{Deserialize, Serialize};
use zetev_content::{Coins, Content, Enemy, Feat, Id, Item, Move, Spell, Trait};

/// With this many waiting to be tamed, no more yield.
const MOST_STRAYS: usize = 40;
const RISING_TICKS: u16 = 60;
const ENTRANCE_TICKS: u16 = 150;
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
pub bout: Bout,
    }
}

/// How an enemy's fight stands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bout {
    /// Which of its moves it is making, and where that is aimed.
    pub act: u8,
    pub(crate) goal: Position,
    ready: [Tick; Enemy::MOST_MOVES],
    /// The ticks that it reels for.
    pub reel: u16,
    pub struck: Tick,
    hurried_until: Tick,
    pub ailments: Ailments,
    /// It has been hit with its weakness or has fallen once, and neither heals nor gets up.
    is_seared: bool,
    swag: Coins,
}

impl Bout {
    fn at(goal: Position) -> Self {
        let (ready, struck, hurried_until, ailments) = Default::default();
        Self {
            act: 0,
            goal,
            ready,
            reel: REELING_TICKS,
            struck,
            hurried_until,
            ailments,
            is_seared: false,
            swag: Coins(0),
        }
    }
}

/// How well a blow landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Force {
    Glancing,
    Plain,
    /// On a weakness or a weak point.
    Telling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Story,
    Night,
    Lair,
    Horde,
    Boss,
    /// It was summoned, and leaves nothing.
    Minion,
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
        force: Force,
        /// By what is in Kai's hand.
        is_cut: bool,
    },
    /// A move has landed, and a spell.
    Made {
        swing: Id<Move>,
        at: Position,
        aim: Vec2,
        side: Side,
    },
    Spent(Id<Spell>, Position),
    /// Each from one place to another.
    Arced(Position, Position),
    Blinked(Position, Position),
    Healed(Position, f32),
    Robbed(Coins),
    Parried,
    /// A boss has begun a phase, has lost its guard or its feet, and has been beaten.
    Enraged(Id<Enemy>, Position),
    Opened(Position),
    Vanquished(Id<Enemy>),
    AllyHit(Position),
    Heaved(Feat, Position),
    Vaped(Id<Item>, Position),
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
    /// A boss has fallen, or the last enemy that the story spawned.
    Won,
}

pub fn rising_ticks(kind: &Enemy) -> u16 {
    if kind.boss.is_some() { ENTRANCE_TICKS } else { RISING_TICKS }
}

/// A downed worker weighs as much as any.
pub fn is_stood_on(plate: Position, kai: &Kai, folk: &Folk, workers: &Workers) -> bool {
    let friends = folk.ally.iter().map(|ally| &ally.position).chain([&kai.position]);
    friends.chain(&workers.place).any(|at| at.distance(plate) <= PLATE_RADIUS)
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

    /// Where to aim at it from a place: its middle, or for a large one as far within its side.
    pub fn near_side(&self, row: usize, from: Position, content: &Content) -> Position {
        let (at, bulk) = (self.position[row], content.enemies[self.kind[row]].radius - Enemy::USUAL_RADIUS);
        if at.distance(from).is_finite() {
            at.moved(from.relative_to(at).clamp_length_max(bulk.min(at.distance(from) - 1.0).max(0.0)))
        } else {
            at
        }
    }

    pub fn can_be_hit(&self, row: usize, content: &Content) -> bool {
        let kind = &content.enemies[self.kind[row]];
        match self.mode[row] {
            Mode::Fallen => false,
            Mode::Rising => kind.boss.is_none(),
            Mode::Chasing => self.origin[row] == Origin::Horde || !kind.has(Trait::Burrows),
            _ => true,
        }
    }

    fn minions(&self) -> usize {
        self.standing().filter(|row| self.origin[*row] == Origin::Minion).count()
    }

    /// For so many ticks, and no fewer than a reel takes.
    fn stun(&mut self, row: usize, ticks: u16, now: Tick) {
        self.begin(row, Mode::Reeling, now);
        self.bout[row].reel = ticks.max(REELING_TICKS);
        self.march[row].due = now + self.bout[row].reel.into();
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
            .chain(self.bout.iter().map(|bout| &bout.goal))
            .chain(self.march.iter().flat_map(|march| [&march.from, &march.to]))
            .all(|at| at.is_valid());
        let are_slow = self
            .aim
            .iter()
            .chain(&self.knock)
            .chain(self.march.iter().map(|march| &march.sidestep))
            .all(|way| way.length() < 1e3);
        ensure(
            are_placed
                && are_slow
                && self.bout.iter().all(|bout| bout.ailments.are_sound())
                && self.health.iter().all(|health| health.is_finite()),
            "an enemy has an impossible place or health",
        )
    }
}
