//! Where enemies come from: the story's effects, their lairs, and the dark.

use super::{CombatEvent, Enemies, Mode, Origin};
use crate::Seed;
use crate::clock::Clock;
use crate::estate::Estate;
use crate::gathering::Clearings;
use crate::land::Land;
use crate::pack::Pack;
use crate::player::{Doing, Kai};
use crate::prowess::Prowess;
use crate::story::{Facts, Journal, Regard};
use crate::workers::Workers;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::Position;
use kosa_core::table::Table;
use kosa_core::time::TICKS_PER_SECOND;
use std::f32::consts::TAU;
use zetev_content::{Content, Effect, Enemy, Shape, Trait};

/// Nothing rises closer to Kai than this.
const FAIR_DISTANCE: f32 = 100.0;
const TRIES: u32 = 24;
const PROWL_TICKS: u64 = 20 * TICKS_PER_SECOND as u64;
const PROWL_DISTANCE: f32 = 240.0;
const MOST_PROWLERS: usize = 3;
const PACK_SPREAD: f32 = 12.0;
const ROUSING_TICKS: u64 = 15;
const ROUSING_DISTANCE: f32 = 190.0;
/// A prowler that is left this far behind is gone.
const FORGOTTEN: f32 = 900.0;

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
    prowess: &Prowess,
    enemies: &mut Enemies,
    events: &mut Events<CombatEvent>,
) {
    for row in (0..enemies.len()).rev() {
        if matches!(enemies.origin[row], Origin::Night | Origin::Lair | Origin::Minion)
            && enemies.position[row].distance(kai.position) > FORGOTTEN
        {
            enemies.swap_remove(row);
        } else if enemies.origin[row] == Origin::Night
            && clock.has_dawned()
            && enemies.mode[row] != Mode::Fallen
        {
            enemies.begin(row, Mode::Fallen, clock.tick);
        }
    }
    let (is_dark, is_night) = match land.geography.shape(kai.position.chunk().realm) {
        Shape::Country => (clock.is_dark(), clock.is_dark()),
        Shape::Seabed => (clock.is_dark(), false),
        Shape::Dug { .. } => (true, false),
        Shape::Rooms => return,
    };
    let is_due = clock.tick.0.is_multiple_of(PROWL_TICKS * if is_dark { 1 } else { 2 });
    if !is_due || kai.doing == Doing::Sleeping || kai.is_aloft(content) || enemies.len() >= MOST_PROWLERS {
        return;
    }
    let mut dice = Dice::new(seed.0, "prowl").with(clock.tick.0);
    let at = kai.position.moved(Vec2::from_angle(dice.unit() * TAU) * PROWL_DISTANCE);
    let is_sheltered = |at: Position| {
        estate.holding.owns(at.tile())
            || land
                .maps
                .places_at(at, content)
                .any(|(id, place)| place.town || content.arenas().any(|arena| arena == id))
    };
    let is_time = Facts { content, land, kai, pack, enemies, workers, clock, prowess }
        .hold(&content.country.wakes_when, journal);
    if !is_time || land.is_solid(at) || is_sheltered(at) || is_sheltered(kai.position) {
        return;
    }
    let (biome, season) = (land.cell(at.tile()).biome, clock.season(content));
    let is_about = |enemy: &Enemy| {
        let is_haunt = land.maps.places_at(at, content).any(|(place, _)| enemy.haunts.contains(&place));
        match journal.standing.regard_of(enemy) {
            Regard::Trusted => false,
            Regard::Hunted => land.geography.shape(at.chunk().realm) == Shape::Country,
            Regard::Neutral => enemy.habitat.as_ref().is_some_and(|habitat| {
                habitat.is_in_time(season, is_dark) && (is_haunt || habitat.biomes.contains(&biome))
            }),
        }
    };
    let about: Vec<_> = content.enemies.iter().filter(|(_, enemy)| is_about(enemy)).collect();
    let Some((kind, enemy)) = dice.pick(&about) else { return };
    let count =
        enemy.traits.iter().find_map(|own| if let Trait::Pack(count) = own { Some(*count) } else { None });
    for _ in 0..count.unwrap_or(1) {
        let place = land.slide(at, dice.spread(Vec2::splat(PACK_SPREAD)));
        events.send(enemies.raise(
            *kind,
            place,
            if is_night { Origin::Night } else { Origin::Lair },
            1.0,
            clock.tick,
            content,
        ));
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
    prowess: &Prowess,
    clearings: &mut Clearings,
    enemies: &mut Enemies,
    events: &mut Events<CombatEvent>,
) {
    if !clock.tick.0.is_multiple_of(ROUSING_TICKS)
        || kai.is_aloft(content)
        || !(Facts { content, land, kai, pack, enemies, workers, clock, prowess })
            .hold(&content.country.wakes_when, journal)
    {
        return;
    }
    for lair in land.lairs(kai.position).filter(|lair| lair.at.distance(kai.position) < ROUSING_DISTANCE) {
        let is_truce = journal.standing.regard_of(&content.enemies[lair.enemy]) == Regard::Trusted;
        if !is_truce && clearings.roused.iter().all(|(at, _)| *at != lair.at) {
            clearings.roused.push((lair.at, clock.day));
            let mut places = content.places.iter();
            let times =
                places.find_map(|(id, place)| place.hardens.filter(|_| land.maps.is_on_map_of(id, lair.at)));
            events.send(enemies.raise(
                lair.enemy,
                lair.at,
                Origin::Lair,
                times.unwrap_or(1).max(1).into(),
                clock.tick,
                content,
            ));
        }
    }
}
