//! Where enemies come from: the story's effects, their lairs, and the dark.

use super::{CombatEvent, Enemies, Foe, Mode, Origin, RISING_TICKS};
use crate::Seed;
use crate::clock::Clock;
use crate::estate::Estate;
use crate::gathering::Clearings;
use crate::land::Land;
use crate::pack::Pack;
use crate::player::{Doing, Kai};
use crate::siege::March;
use crate::story::{Facts, Journal};
use crate::workers::Workers;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::Position;
use kosa_core::table::Table;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use std::f32::consts::TAU;
use zetev_content::{Content, Effect, Enemy, Id, Shape};

/// Nothing rises closer to Kai than this.
const FAIR_DISTANCE: f32 = 100.0;
const TRIES: u32 = 24;
const PROWL_TICKS: u64 = 20 * TICKS_PER_SECOND as u64;
const PROWL_DISTANCE: f32 = 240.0;
const MOST_PROWLERS: usize = 3;
const ROUSING_TICKS: u64 = 15;
const ROUSING_DISTANCE: f32 = 190.0;
/// A prowler that is left this far behind is gone.
const FORGOTTEN: f32 = 900.0;

impl Enemies {
    /// `toughness` multiplies its health.
    pub(crate) fn raise(
        &mut self,
        kind: Id<Enemy>,
        at: Position,
        origin: Origin,
        toughness: f32,
        now: Tick,
        content: &Content,
    ) -> CombatEvent {
        let (health, aim, knock) = (content.enemies[kind].hp * toughness, Vec2::X, Vec2::ZERO);
        self.insert(Foe {
            kind,
            health,
            mode: Mode::Rising,
            since: now,
            position: at,
            previous: at,
            aim,
            knock,
            steady_until: now,
            detour: None,
            origin,
            march: March::standing(at, now + RISING_TICKS.into()),
        });
        CombatEvent::Rose(kind, at)
    }
}

pub(crate) fn spawn(
    clock: &Clock,
    content: &Content,
    seed: &Seed,
    land: &Land,
    kai: &Kai,
    effects: &Events<Effect>,
    enemies: &mut Enemies,
    events: &mut Events<CombatEvent>,
) {
    let mut dice = Dice::new(seed.0, "spawn").with(clock.now.0);
    for effect in effects.this_step() {
        let Effect::Spawn(kind, count, place) = *effect else { continue };
        let (centre, reach) = (land.maps.place(place), Vec2::new(1.0, 0.6) * content.places[place].radius);
        for _ in 0..count {
            let mut spots = (0..TRIES).map(|_| centre.moved(dice.spread(reach)));
            let at = spots
                .find(|at| !land.is_solid(*at) && at.distance(kai.position) >= FAIR_DISTANCE)
                .unwrap_or(centre);
            events.send(enemies.raise(kind, at, Origin::Story, 1.0, clock.tick, content));
        }
    }
}

pub(crate) fn prowl(
    clock: &Clock,
    content: &Content,
    seed: &Seed,
    land: &Land,
    kai: &Kai,
    pack: &Pack,
    journal: &Journal,
    estate: &Estate,
    workers: &Workers,
    enemies: &mut Enemies,
    events: &mut Events<CombatEvent>,
) {
    for row in (0..enemies.len()).rev() {
        if matches!(enemies.origin[row], Origin::Night | Origin::Lair)
            && enemies.position[row].distance(kai.position) > FORGOTTEN
        {
            enemies.swap_remove(row);
        } else if enemies.origin[row] == Origin::Night && clock.has_dawned() {
            enemies.begin(row, Mode::Fallen, clock.tick);
        }
    }
    let is_dark = || match land.geography.shape(kai.position.chunk().realm) {
        Shape::Country => clock.is_dark(),
        Shape::Dug { .. } => true,
        Shape::Rooms | Shape::Seabed => false,
    };
    if !clock.tick.0.is_multiple_of(PROWL_TICKS) || !is_dark() || kai.doing == Doing::Sleeping {
        return;
    }
    let mut dice = Dice::new(seed.0, "prowl").with(clock.tick.0);
    let at = kai.position.moved(Vec2::from_angle(dice.unit() * TAU) * PROWL_DISTANCE);
    let is_sheltered = |at: Position| {
        estate.holding.owns(at.tile()) || land.maps.places_at(at, content).any(|(_, place)| place.town)
    };
    let is_time =
        Facts { content, land, kai, pack, enemies, workers }.hold(&content.country.wakes_when, journal);
    if let Some(kind) = dice.pick(&content.country.prowlers)
        && is_time
        && enemies.len() < MOST_PROWLERS
        && !(land.is_solid(at) || is_sheltered(at) || is_sheltered(kai.position))
    {
        events.send(enemies.raise(*kind, at, Origin::Night, 1.0, clock.tick, content));
    }
}

pub(crate) fn rouse(
    clock: &Clock,
    content: &Content,
    land: &Land,
    kai: &Kai,
    pack: &Pack,
    journal: &Journal,
    workers: &Workers,
    clearings: &mut Clearings,
    enemies: &mut Enemies,
    events: &mut Events<CombatEvent>,
) {
    if !clock.tick.0.is_multiple_of(ROUSING_TICKS)
        || kai.is_aloft(content)
        || !(Facts { content, land, kai, pack, enemies, workers }).hold(&content.country.wakes_when, journal)
    {
        return;
    }
    for lair in land.lairs(kai.position).filter(|lair| lair.at.distance(kai.position) < ROUSING_DISTANCE) {
        if clearings.roused.iter().all(|(at, _)| *at != lair.at) {
            clearings.roused.push((lair.at, clock.day));
            events.send(enemies.raise(lair.enemy, lair.at, Origin::Lair, 1.0, clock.tick, content));
        }
    }
}
