//! Those whom Kai meets: townspeople, zombies still to be tamed, and the companion at his heels.

mod dog;

pub use dog::{Companion, Habit};
pub(crate) use dog::{heel, whistle};

use crate::clock::Clock;
use crate::combat::Ally;
use crate::land::Land;
use crate::player::Kai;
use crate::story::{Facts, Journal};
use crate::workers::Workers;
use crate::{Broken, ensure};
use kosa_core::events::Events;
use kosa_core::space::Position;
use serde::{Deserialize, Serialize};
use zetev_content::{Character, Condition, Content, Effect, Enemy, Id, Kin};
use zetev_worldgen::{Maps, Whereabouts};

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
    /// Those who wait somewhere else than where their map puts them.
    summoned: Vec<(Id<Character>, Position)>,
    /// The day and hour that people's rounds have got to.
    time: (u32, f32),
}

/// A zombie that can be tamed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stray {
    pub at: Position,
    /// The enemy that it was, and the day on which it was beaten.
    pub weakened: Option<(Id<Enemy>, u32)>,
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
            summoned: Vec::new(),
            time: (1, 0.0),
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
        let placed = maps.characters.iter().filter(|(who, _)| self.is_here(*who, content));
        let walkers =
            content.people().filter_map(|(who, _)| Some((who, self.on_round(who, maps, content)?.at)));
        placed.map(|(who, at)| (*who, self.away_from_post(*who).unwrap_or(*at))).chain(walkers)
    }

    pub fn is_here(&self, who: Id<Character>, content: &Content) -> bool {
        !content.characters[who].is_away() || self.appeared.contains(&who)
    }

    pub fn on_round(&self, who: Id<Character>, maps: &Maps, content: &Content) -> Option<Whereabouts> {
        self.is_here(who, content).then(|| maps.rounds.whereabouts(who, self.time.0, self.time.1)).flatten()
    }

    fn away_from_post(&self, who: Id<Character>) -> Option<Position> {
        let dog = self.companion.filter(|dog| dog.who == who).map(|dog| dog.position);
        let ally = self.ally.filter(|ally| ally.who == who).map(|ally| ally.position);
        dog.or(ally).or(self.summoned.iter().find(|(other, _)| *other == who).map(|(_, at)| *at))
    }

    pub fn place_of(&self, who: Id<Character>, maps: &Maps, content: &Content) -> Option<Position> {
        let walking = self.on_round(who, maps, content).map(|whereabouts| whereabouts.at);
        walking.or_else(|| self.present(maps, content).find(|(other, _)| *other == who).map(|(_, at)| at))
    }

    pub(crate) fn check(&self) -> Result<(), Broken> {
        let companion =
            self.companion.iter().flat_map(|companion| [&companion.position, &companion.previous]);
        ensure(
            self.strays
                .iter()
                .map(|stray| &stray.at)
                .chain(companion)
                .chain(self.summoned.iter().map(|(_, at)| at))
                .all(|at| at.is_valid())
                && (0.0..=24.0).contains(&self.time.1)
                && self.ally.is_none_or(|ally| ally.is_sound()),
            "somebody has an impossible place",
        )
    }
}

/// Residents come back once their house stands and Kai has made a name.
pub(crate) fn come_back(facts: Facts, journal: &Journal, folk: &Folk, effects: &mut Events<Effect>) {
    for (who, person) in facts.content.people().take_while(|_| facts.clock.has_ticked_second()) {
        if let Some((ruin, level)) = person.returns
            && [Condition::Rebuilt(person.town, ruin), Condition::Level(level)]
                .iter()
                .all(|need| facts.hold(need, journal))
            && !folk.appeared.contains(&who)
        {
            effects.send(Effect::Appear(who));
        }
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
    folk.time = (clock.day, clock.hour());
    for effect in effects.this_step() {
        match *effect {
            Effect::Appear(who) if !folk.appeared.contains(&who) => folk.appeared.push(who),
            Effect::Vanish(who) => folk.appeared.retain(|other| *other != who),
            Effect::Summon(who, place) => {
                folk.appeared.extend(Some(who).filter(|who| !folk.appeared.contains(who)));
                folk.summoned.retain(|(other, _)| *other != who);
                folk.summoned.push((who, land.maps.rounds.forecourt(place)));
            }
            Effect::Raise(count) => {
                (0..count).for_each(|_| workers.raise(land.maps.kai, clock.tick, content))
            }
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
                folk.companion = Some(Companion::new(who, position, clock.tick));
            }
            _ => {}
        }
    }
}
