//! Kai's place, his bearing and what he is in the middle of.

use super::actions::{BLOW_PHASE, EATING_TICKS, REELING_TICKS};
use crate::farming::Field;
use crate::herd::Animal;
use crate::land::Land;
use crate::siege::Phase;
use crate::{Broken, Intent, ensure};
use glam::Vec2;
use kosa_core::space::{Position, Tile};
use kosa_core::time::Tick;
use serde::{Deserialize, Serialize};
use zetev_content::{Chore, Content, Hewing, Id, Item, Mount, Move, Talent, Transport, Weapon};

/// Time runs as usual for this long after Kai lies down, while the screen fades.
pub(crate) const DOZING_TICKS: u32 = 60;
/// A blow that lands this soon after he raises his guard is parried.
const PARRY_TICKS: u64 = 10;
const CAMP_RADIUS: f32 = 320.0;
/// The way back is open from this far off his camp, so that he can buy potions first.
const ERRAND_RADIUS: f32 = 1600.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kai {
    pub position: Position,
    /// A tick ago, for a view to blend from.
    pub previous: Position,
    /// In units a second.
    pub velocity: Vec2,
    pub facing: Vec2,
    /// Kept apart from `facing`, so that going straight up or down does not turn him round.
    pub faces_left: bool,
    /// Where he is in a cycle of two steps, 0..1.
    pub stride: f32,
    pub doing: Doing,
    pub since: Tick,
    /// How many times as fast as usual he does it.
    pub(super) haste: f32,
    pub intent: Option<Intent>,
    pub steer: Vec2,
    pub is_blocking: bool,
    /// When he last raised his guard afresh.
    pub(super) guard_since: Tick,
    /// A roll was asked for in the last one.
    pub(super) rolls_again: bool,
    pub riding: Option<Id<Transport>>,
    /// Whether his last cut was a backhand, so that they alternate.
    pub(super) cut_backhand: bool,
    /// What he watches from afar, in the command view.
    pub overseen: Option<Position>,
    /// Where he last slept, if not in the tent.
    pub camp: Option<Position>,
    /// Where he was before he was pulled home, or fell.
    pub recalled_from: Option<Position>,
    /// And what he rode there, since that may be out at sea.
    pub(super) left_riding: Option<Id<Transport>>,
    /// The corners still ahead on his way to his intent.
    pub(super) route: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doing {
    Nothing,
    Chore(Chore, Tile),
    Eating(Id<Item>),
    Sleeping,
    /// By hand, if there is no hewing.
    Gathering(Option<Hewing>, Position),
    /// With any weapon, at a place.
    Slashing {
        is_backhand: bool,
        swing: Id<Move>,
        goal: Position,
    },
    Taming(Position),
    Netting(Position),
    /// At a ruin.
    Hammering(Position),
    Greeting(Animal),
    /// With where the float is.
    Angling(Position),
    /// His power is about to take him here.
    Recalling(Position),
    /// Nothing can hurt him in a roll.
    Rolling,
    Reeling,
    Fallen,
}

impl Kai {
    pub(crate) fn at(position: Position) -> Self {
        Self {
            position,
            previous: position,
            velocity: Vec2::ZERO,
            facing: Vec2::X,
            faces_left: false,
            stride: 0.0,
            doing: Doing::Nothing,
            since: Tick(0),
            haste: 1.0,
            intent: None,
            steer: Vec2::ZERO,
            is_blocking: false,
            guard_since: Tick(0),
            rolls_again: false,
            riding: None,
            cut_backhand: true,
            overseen: None,
            camp: None,
            recalled_from: None,
            left_riding: None,
            route: Vec::new(),
        }
    }

    pub(crate) fn appear_at(&mut self, position: Position) {
        let Self { camp, recalled_from, left_riding, overseen, .. } = *self;
        *self = Self { camp, recalled_from, left_riding, overseen, ..Self::at(position) };
    }

    /// Onto a mount or off one, without a change of heading.
    pub(crate) fn step_to(&mut self, position: Position, riding: Option<Id<Transport>>) {
        self.forget_intent();
        (self.position, self.previous, self.riding, self.doing) =
            (position, position, riding, Doing::Nothing);
    }

    pub fn mount<'a>(&self, content: &'a Content) -> Option<&'a Mount> {
        content.transports[self.riding?].mount()
    }

    pub(crate) fn talents<'a>(&self, content: &'a Content) -> &'a [Talent] {
        self.mount(content).map_or(&[], |mount| &mount.talents)
    }

    pub fn can_dive(&self, content: &Content) -> bool {
        self.mount(content).is_some_and(|mount| mount.speeds.seabed > 0.0)
    }

    /// His mount's own attack.
    pub fn breath(&self, content: &Content) -> Option<Weapon> {
        self.talents(content)
            .iter()
            .find_map(|talent| if let Talent::Breathes(breath) = talent { Some(*breath) } else { None })
    }

    pub fn is_aloft(&self, content: &Content) -> bool {
        self.mount(content).is_some_and(|mount| mount.speeds.air > 0.0)
    }

    /// Whether those who go on foot can keep with him.
    pub(crate) fn can_be_followed(&self, land: &Land, content: &Content) -> bool {
        let is_on_land = self.riding.is_none() || !(self.is_aloft(content) || land.is_solid(self.position));
        is_on_land && land.geography.seabed() != Some(self.position.chunk().realm)
    }

    pub(crate) fn remember_the_way_back(&mut self) {
        (self.recalled_from, self.left_riding) = (Some(self.position), self.riding);
    }

    /// Where a recall would take him: home for a Blood Harvest, or from home or his camp back to where he was.
    pub fn recall_to(&self, phase: Phase, land: &Land, field: &Field) -> Option<Position> {
        let back = self.recalled_from.filter(|from| from.distance(self.position) > CAMP_RADIUS);
        let from_camp =
            back.filter(|_| self.camp.is_some_and(|camp| camp.distance(self.position) < ERRAND_RADIUS));
        match phase {
            _ if field.area.contains(self.position.tile()) => back,
            Phase::Calm => from_camp,
            Phase::Warned => from_camp.or(Some(land.maps.kai)),
            _ => Some(land.maps.kai),
        }
    }

    /// Whether he has nothing in hand and nothing in mind.
    pub fn is_idle(&self) -> bool {
        self.doing == Doing::Nothing && self.intent.is_none()
    }

    pub fn is_guarding(&self) -> bool {
        self.is_blocking && self.doing == Doing::Nothing && self.riding.is_none()
    }

    pub(crate) fn is_parrying(&self, now: Tick) -> bool {
        self.is_guarding() && now.since(self.guard_since) < PARRY_TICKS
    }

    /// Breaks off whatever he was doing, and knocks him back. A stun draws that out by so many ticks.
    pub(crate) fn stagger(&mut self, doing: Doing, way: Vec2, stuns: u16, now: Tick) {
        const KNOCK_SPEED: f32 = 170.0;
        let has_yet_to_swallow = matches!(self.doing, Doing::Eating(_))
            && (now.since(self.since) as f32) < (f32::from(EATING_TICKS) * BLOW_PHASE).round();
        let eats_after = doing == Doing::Reeling && (has_yet_to_swallow || self.intent == Some(Intent::Eat));
        self.forget_intent();
        self.intent = eats_after.then_some(Intent::Eat);
        self.begin(doing, now);
        self.velocity = way * KNOCK_SPEED;
        self.haste = f32::from(REELING_TICKS) / (f32::from(REELING_TICKS) + f32::from(stuns));
    }

    pub(crate) fn is_fast_asleep(&self, now: Tick) -> bool {
        self.doing == Doing::Sleeping && now >= self.since + DOZING_TICKS
    }

    pub(crate) fn stop(&mut self, now: Tick) {
        self.begin(Doing::Nothing, now);
    }

    pub(super) fn begin(&mut self, doing: Doing, now: Tick) {
        (self.doing, self.since, self.haste) = (doing, now, 1.0);
    }

    pub(super) fn forget_intent(&mut self) {
        self.intent = None;
        self.route.clear();
    }

    pub(super) fn face(&mut self, way: Vec2) {
        self.facing = way.normalize_or(self.facing);
        if self.facing.x.abs() > 0.2 {
            self.faces_left = self.facing.x < 0.0;
        }
    }

    pub(crate) fn check(&self) -> Result<(), Broken> {
        let are_places = [self.position, self.previous]
            .iter()
            .chain(&self.overseen)
            .chain(&self.camp)
            .chain(&self.recalled_from)
            .chain(&self.route)
            .all(|place| place.is_valid());
        let are_small = [self.velocity, self.facing, self.steer, Vec2::new(self.stride, self.haste)]
            .iter()
            .all(|v| v.length() < 1e4);
        ensure(are_places && are_small, "Kai has an impossible place or speed")
    }
}
