//! The dog at Kai's heels, who warns, digs, and finds what Ana buried.

use super::Folk;
use crate::Seed;
use crate::attention::Attention;
use crate::clock::Clock;
use crate::combat::Enemies;
use crate::command::{Deal, Inbox};
use crate::estate::Estate;
use crate::land::Land;
use crate::player::Kai;
use crate::story::Journal;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::Position;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};
use zetev_content::{Character, Content, Effect, Id, Purpose};

/// A companion sets off when Kai is the first of these away, and stops at the second.
const HEEL: (f32, f32) = (70.0, 42.0);
/// Further behind than this it is off the screen, and catches up at once.
const LOST: f32 = 420.0;
const PACE: f32 = 1.15;
const WARNING_RANGE: f32 = 240.0;
const DIG_TICKS: u64 = 2 * TICKS_PER_SECOND as u64;
const TICKS_BETWEEN_FINDS: u32 = 180 * TICKS_PER_SECOND;
/// It smells a buried clue that is the first of these from Kai, and digs from the second.
const SCENT: (f32, f32) = (220.0, 14.0);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Companion {
    pub who: Id<Character>,
    pub position: Position,
    pub previous: Position,
    pub faces_left: bool,
    pub habit: Habit,
    pub since: Tick,
    next_find: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    Waiting,
    Following,
    Barking,
    Digging,
}

impl Companion {
    pub(super) fn new(who: Id<Character>, position: Position, now: Tick) -> Self {
        let next_find = now + TICKS_BETWEEN_FINDS / 3;
        Self {
            who,
            position,
            previous: position,
            faces_left: false,
            habit: Habit::Waiting,
            since: now,
            next_find,
        }
    }
}

/// At the kennel, any dog that has joined Kai takes the place of the one at his heels.
pub(crate) fn whistle(
    inbox: &Inbox,
    content: &Content,
    attention: &Attention,
    estate: &Estate,
    folk: &Folk,
    effects: &mut Events<Effect>,
) {
    for deal in inbox.deals() {
        if let Deal::Whistle(who) = deal
            && folk.dogs.contains(&who)
            && attention.building(estate).is_some_and(|row| *estate.purpose(row, content) == Purpose::Kennel)
        {
            effects.send(Effect::Join(who));
        }
    }
}

pub(crate) fn heel(
    clock: &Clock,
    content: &Content,
    seed: &Seed,
    land: &Land,
    kai: &Kai,
    enemies: &Enemies,
    journal: &Journal,
    folk: &mut Folk,
    effects: &mut Events<Effect>,
) {
    let Some(dog) = folk.companion.as_mut().filter(|_| !kai.is_fast_asleep(clock.tick)) else { return };
    if !kai.can_be_followed(land, content) {
        return (dog.previous, dog.habit) = (dog.position, Habit::Waiting);
    }
    if dog.position.distance(kai.position) > LOST {
        let sides = [-1.0, 1.0].map(|side| kai.position.moved(Vec2::X * side * HEEL.1));
        dog.position = sides.into_iter().find(|at| land.is_clear(kai.position, *at)).unwrap_or(kai.position);
    }
    dog.previous = dog.position;
    let scent = journal
        .lying(&land.maps, content)
        .find(|(clue, at)| journal.is_buried(*clue, content) && at.distance(kai.position) < SCENT.0);
    let (way, threat) = (
        scent.map_or(kai.position, |(_, at)| at).relative_to(dog.position),
        enemies.nearest(dog.position, WARNING_RANGE),
    );
    let habit = match dog.habit {
        Habit::Digging if clock.tick.since(dog.since) < DIG_TICKS => Habit::Digging,
        Habit::Digging if let Some((clue, _)) = scent.filter(|_| way.length() <= SCENT.1) => {
            effects.send(Effect::Unearth(clue));
            Habit::Barking
        }
        Habit::Digging => {
            let mut dice = Dice::new(seed.0, "find").with(clock.tick.0);
            content.characters[dog.who]
                .finds
                .iter()
                .for_each(|finds| effects.send(Effect::Give(*finds.pick(&mut dice), 1)));
            dog.next_find = clock.tick + TICKS_BETWEEN_FINDS;
            Habit::Waiting
        }
        _ if scent.is_some() => {
            if way.length() > SCENT.1 {
                Habit::Following
            } else {
                Habit::Digging
            }
        }
        _ if way.length() > if dog.habit == Habit::Following { HEEL.1 } else { HEEL.0 } => Habit::Following,
        _ if threat.is_some() => Habit::Barking,
        _ if clock.tick >= dog.next_find => Habit::Digging,
        _ => Habit::Waiting,
    };
    if std::mem::replace(&mut dog.habit, habit) != habit {
        dog.since = clock.tick;
    }
    if habit == Habit::Following {
        let step: Vec2 = way.normalize_or_zero() * content.balance.run_speed * PACE / TICKS_PER_SECOND as f32;
        // Kai has just been where it is heading, so a dog that is stuck may as well wriggle through.
        dog.position = land.barge(dog.position, step);
    }
    let gaze =
        threat.filter(|_| habit == Habit::Barking).map_or(way, |enemy| enemy.relative_to(dog.position));
    dog.faces_left = if gaze.x.abs() > 4.0 { gaze.x < 0.0 } else { dog.faces_left };
}
