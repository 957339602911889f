//! Those whom Kai meets: townspeople, zombies still to be tamed, and the companion at his heels.

use crate::attention::Attention;
use crate::clock::Clock;
use crate::combat::{Ally, Enemies};
use crate::command::{Deal, Inbox};
use crate::estate::Estate;
use crate::land::Land;
use crate::player::Kai;
use crate::workers::Workers;
use crate::{Broken, Seed, ensure};
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::Position;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};
use zetev_content::{Character, Content, Effect, Enemy, Id, Kin, Purpose};
use zetev_worldgen::Maps;

/// A companion sets off when Kai is the first of these away, and stops at the second.
const HEEL: (f32, f32) = (70.0, 42.0);
/// Further behind than this it is off the screen, and catches up at once.
const LOST: f32 = 420.0;
const PACE: f32 = 1.15;
const WARNING_RANGE: f32 = 240.0;
const DIG_TICKS: u64 = 2 * TICKS_PER_SECOND as u64;
const TICKS_BETWEEN_FINDS: u32 = 180 * TICKS_PER_SECOND;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Folk {
    pub strays: Vec<Stray>,
    pub companion: Option<Companion>,
    pub ally: Option<Ally>,
    /// All the dogs that have joined Kai, and the kinds of creature that work for him.
    pub dogs: Vec<Id<Character>>,
    pub kins: Vec<Id<Kin>>,
    appeared: Vec<Id<Character>>,
}

/// A zombie that can be tamed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stray {
    pub at: Position,
    /// The enemy that it was, and the day on which it was beaten.
    pub weakened: Option<(Id<Enemy>, u32)>,
}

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

impl Folk {
    pub(crate) fn of(maps: &Maps) -> Self {
        Self {
            strays: maps.strays.iter().map(|at| Stray { at: *at, weakened: None }).collect(),
            companion: None,
            ally: None,
            dogs: Vec::new(),
            kins: Vec::new(),
            appeared: Vec::new(),
        }
    }

    pub fn stray_places(&self) -> impl Iterator<Item = Position> {
        self.strays.iter().map(|stray| stray.at)
    }

    /// Everyone who can be talked to, and where.
    pub fn present<'a>(
        &'a self,
        maps: &'a Maps,
        content: &'a Content,
    ) -> impl Iterator<Item = (Id<Character>, Position)> {
        let placed = maps
            .characters
            .iter()
            .filter(|(who, _)| !content.characters[*who].hidden || self.appeared.contains(who));
        placed.map(|(who, at)| {
            let dog = self.companion.filter(|dog| dog.who == *who).map(|dog| dog.position);
            (*who, dog.or(self.ally.filter(|ally| ally.who == *who).map(|ally| ally.position)).unwrap_or(*at))
        })
    }

    pub fn place_of(&self, who: Id<Character>, maps: &Maps, content: &Content) -> Option<Position> {
        self.present(maps, content).find(|(other, _)| *other == who).map(|(_, at)| at)
    }

    pub(crate) fn check(&self) -> Result<(), Broken> {
        let companion =
            self.companion.iter().flat_map(|companion| [&companion.position, &companion.previous]);
        ensure(
            self.strays.iter().map(|stray| &stray.at).chain(companion).all(|at| at.is_valid())
                && self.ally.is_none_or(|ally| ally.is_sound()),
            "somebody has an impossible place",
        )
    }
}

pub(crate) fn welcome(
    clock: &Clock,
    content: &Content,
    land: &Land,
    kai: &Kai,
    effects: &Events<Effect>,
    folk: &mut Folk,
    workers: &mut Workers,
) {
    for effect in effects.this_step() {
        match *effect {
            Effect::Appear(who) if !folk.appeared.contains(&who) => folk.appeared.push(who),
            Effect::Recruit(kin, count) => {
                folk.kins.extend(Some(kin).filter(|kin| !folk.kins.contains(kin)));
                for _ in 0..count {
                    workers.raise(kai.position, clock.tick, content);
                    workers.kin.last_mut().into_iter().for_each(|own| *own = Some(kin));
                }
            }
            Effect::Join(who) if let Some(brawler) = &content.characters[who].brawler => {
                let position = folk.place_of(who, &land.maps, content).unwrap_or(kai.position);
                folk.ally = Some(Ally::new(who, brawler, position, clock.tick));
            }
            Effect::Join(who) if folk.companion.is_none_or(|dog| dog.who != who) => {
                folk.dogs.extend(Some(who).filter(|who| !folk.dogs.contains(who)));
                let position = folk.place_of(who, &land.maps, content).unwrap_or(kai.position);
                let (since, next_find) = (clock.tick, clock.tick + TICKS_BETWEEN_FINDS / 3);
                folk.companion = Some(Companion {
                    who,
                    position,
                    previous: position,
                    faces_left: false,
                    habit: Habit::Waiting,
                    since,
                    next_find,
                });
            }
            _ => {}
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
    folk: &mut Folk,
    effects: &mut Events<Effect>,
) {
    let Some(dog) = folk.companion.as_mut().filter(|_| !kai.is_fast_asleep(clock.tick)) else { return };
    if !kai.can_be_followed(land, content) {
        return (dog.previous, dog.habit) = (dog.position, Habit::Waiting);
    }
    if dog.position.distance(kai.position) > LOST {
        dog.position = kai.position;
    }
    dog.previous = dog.position;
    let (to_kai, threat) =
        (kai.position.relative_to(dog.position), enemies.nearest(dog.position, WARNING_RANGE));
    let habit = match dog.habit {
        Habit::Digging if clock.tick.since(dog.since) < DIG_TICKS => Habit::Digging,
        Habit::Digging => {
            let mut dice = Dice::new(seed.0, "find").with(clock.tick.0);
            content.characters[dog.who]
                .finds
                .iter()
                .for_each(|finds| effects.send(Effect::Give(*finds.pick(&mut dice), 1)));
            dog.next_find = clock.tick + TICKS_BETWEEN_FINDS;
            Habit::Waiting
        }
        _ if to_kai.length() > if dog.habit == Habit::Following { HEEL.1 } else { HEEL.0 } => {
            Habit::Following
        }
        _ if threat.is_some() => Habit::Barking,
        _ if clock.tick >= dog.next_find => Habit::Digging,
        _ => Habit::Waiting,
    };
    if std::mem::replace(&mut dog.habit, habit) != habit {
        dog.since = clock.tick;
    }
    if habit == Habit::Following {
        let step: Vec2 =
            to_kai.normalize_or_zero() * content.balance.run_speed * PACE / TICKS_PER_SECOND as f32;
        let slid = land.slide(dog.position, step);
        // Kai has just been where it is heading, so a dog that is stuck may as well wriggle through.
        dog.position =
            if slid.distance(dog.position) < step.length() * 0.3 { dog.position.moved(step) } else { slid };
    }
    let gaze =
        threat.filter(|_| habit == Habit::Barking).map_or(to_kai, |enemy| enemy.relative_to(dog.position));
    dog.faces_left = if gaze.x.abs() > 4.0 { gaze.x < 0.0 } else { dog.faces_left };
}
