//! How Kai grows: experience, levels and hope.

use crate::estate::Estate;
use crate::farming::{Hands, Worked};
use crate::player::PlayerEvent;
use kosa_core::events::Events;
use serde::{Deserialize, Serialize};
use zetev_content::{Content, Effect};

const TOP_LEVEL: u32 = 50;
const DAMAGE_PER_LEVEL: f32 = 0.05;
const WORKERS_PER_LEVEL: u32 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prowess {
    pub experience: u32,
    /// In percent. It speeds the return of stamina, and adds to luck.
    pub hope: u32,
    pub deaths: u32,
    /// What towns and relics have added to the cap on workers.
    pub dominion: u32,
    /// How much of his experience came from their work.
    pub borrowed: u32,
}

impl Prowess {
    /// The experience at which a level is reached.
    pub fn threshold(level: u32) -> u32 {
        50 * level * (level - 1)
    }

    pub fn level(&self) -> u32 {
        (1..=TOP_LEVEL).take_while(|level| Self::threshold(*level) <= self.experience).count() as u32
    }

    pub fn worker_cap(&self, estate: &Estate, content: &Content) -> u32 {
        let for_land = estate.title(content).map_or(0, |title| title.workers);
        (self.level() * WORKERS_PER_LEVEL).saturating_add(for_land).saturating_add(self.dominion)
    }

    /// What a weapon's damage is multiplied by.
    pub fn might(&self) -> f32 {
        1.0 + DAMAGE_PER_LEVEL * (self.level() - 1) as f32
    }

    /// What good chances and the return of stamina are multiplied by.
    pub(crate) fn luck(&self) -> f32 {
        1.0 + self.hope as f32 / 100.0
    }
}

/// Each harvest by a worker teaches Kai a little, up to a third of all that he knows.
pub(crate) fn borrow(worked: &Events<Worked>, prowess: &mut Prowess, effects: &mut Events<Effect>) {
    let harvests =
        worked.this_step().filter(|work| work.by == Hands::Worker && work.harvest.is_some()).count();
    let own = prowess.experience.saturating_sub(prowess.borrowed);
    let points = (own / 2).saturating_sub(prowess.borrowed).min(harvests as u32);
    if points > 0 {
        prowess.borrowed += points;
        effects.send(Effect::Experience(points));
    }
}

pub(crate) fn learn(effects: &Events<Effect>, prowess: &mut Prowess, events: &mut Events<PlayerEvent>) {
    for effect in effects.this_step() {
        match *effect {
            Effect::Hope(percent) => prowess.hope = prowess.hope.saturating_add(percent),
            Effect::Dominion(workers) => prowess.dominion = prowess.dominion.saturating_add(workers),
            Effect::Experience(points) => {
                let before = prowess.level();
                prowess.experience = prowess.experience.saturating_add(points);
                if prowess.level() > before {
                    events.send(PlayerEvent::Levelled(prowess.level()));
                }
            }
            _ => {}
        }
    }
}
