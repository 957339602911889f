//! All that a fight can change, and the shapes and figures of a blow.

use super::{CombatEvent, Duel, Enemies, Perils};
use crate::Seed;
use crate::clock::Clock;
use crate::folk::Folk;
use crate::land::Land;
use crate::market::Purse;
use crate::player::{Kai, Needs};
use crate::prowess::Prowess;
use crate::siege::{Missiles, Siege, Sightings};
use crate::terms::Terms;
use crate::workers::{Arm, Workers};
use glam::Vec2;
use kosa_core::bundle;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::Position;
use kosa_core::table::Handle;
use zetev_content::{Content, Effect, Sting};

/// What is this near is within any arc.
const TOUCHING: f32 = 20.0;

bundle! {
    pub(crate) struct Fray<'a> {
        pub(crate) clock: &'a Clock,
        pub(crate) content: &'a Content,
        pub(super) seed: &'a Seed,
        pub(super) terms: &'a Terms,
        pub(super) land: &'a Land,
        pub(crate) sightings: &'a Sightings,
        pub(super) prowess: &'a Prowess,
        pub(super) kai: &'a mut Kai,
        pub(super) needs: &'a mut Needs,
        pub(super) purse: &'a mut Purse,
        pub(super) folk: &'a mut Folk,
        pub(crate) enemies: &'a mut Enemies,
        pub(crate) workers: &'a mut Workers,
        pub(super) perils: &'a mut Perils,
        pub(crate) missiles: &'a mut Missiles,
        pub(super) duel: &'a mut Duel,
        pub(super) siege: &'a mut Siege,
        pub(super) effects: &'a mut Events<Effect>,
        pub(crate) events: &'a mut Events<CombatEvent>,
    }
}

/// A circle, or a slice of one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone {
    pub at: Position,
    pub aim: Vec2,
    pub radius: f32,
    pub degrees: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Harm {
    pub(crate) by: Striker,
    pub(crate) damage: f32,
    pub(crate) sting: Sting,
    /// Where it comes from.
    pub(crate) from: Position,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Striker {
    /// Kai, with what is in his hand, and with what he has loosed.
    Kai,
    Shot,
    Ally,
    Hand(Arm),
    /// With whether it can be parried.
    Foe(Handle<Enemies>, bool),
    /// What an enemy has loosed.
    Peril,
    /// What wears either side down with no blow to see: a cloud, a burn or a thorn.
    Wear,
}

impl Zone {
    pub fn circle(at: Position, radius: f32) -> Self {
        Self { at, aim: Vec2::X, radius, degrees: 360.0 }
    }

    /// Whether it touches a body of this radius.
    pub fn holds(&self, place: Position, body: f32) -> bool {
        let distance = self.at.distance(place);
        let off_aim = || self.aim.angle_to(place.relative_to(self.at)).abs() - body / distance;
        distance <= self.radius + body
            && (distance < TOUCHING.max(body) || off_aim() <= (self.degrees / 2.0).to_radians())
    }
}

impl Harm {
    pub(crate) fn plain(by: Striker, damage: f32, from: Position) -> Self {
        Self { by, damage, sting: Sting::default(), from }
    }

    pub(super) fn way_to(&self, place: Position) -> Vec2 {
        place.relative_to(self.from).normalize_or(Vec2::X)
    }
}

impl Fray<'_> {
    pub(super) fn dice(&self, stream: &'static str, key: u64) -> Dice {
        Dice::new(self.seed.0, stream).with(self.clock.tick.0).with(key)
    }
}
