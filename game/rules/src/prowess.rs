//! How Kai grows: experience, levels, hope, and the boons that he is under.

use crate::clock::Clock;
use crate::collecting::Album;
use crate::combat::CombatEvent;
use crate::estate::{Estate, Layout};
use crate::farming::{Hands, Worked};
use crate::folk::Folk;
use crate::pack::Pack;
use crate::player::PlayerEvent;
use kosa_core::events::Events;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};
use zetev_content::{Aptitude, Content, Effect, Hazard, Id, Item};

const TOP_LEVEL: u32 = 50;
const DAMAGE_PER_LEVEL: f32 = 0.05;
const WORKERS_PER_LEVEL: u32 = 2;
/// The pool of mana is the first, and the second for each level.
const MANA: (f32, f32) = (40.0, 8.0);
/// In percent.
const MOST_ARMOUR: u32 = 75;
/// The memories alone give 250% of hope.
const LUCK_A_HOPE: f32 = 0.4;
/// The oldest gives way.
const MOST_BUFFS: usize = 4;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prowess {
    pub experience: u32,
    /// In percent. It speeds the return of stamina, and adds to luck.
    pub hope: u32,
    pub deaths: u32,
    /// What towns and relics have added to the cap on workers.
    pub(crate) dominion: u32,
    /// How much of his experience came from their work.
    pub(crate) borrowed: u32,
    /// What he has eaten or drunk, and when its boons end.
    pub buffs: Vec<(Id<Item>, Tick)>,
    /// The sum of all his boons, as of this step: in percent for each aptitude, and for each hazard.
    #[serde(skip)]
    aptitudes: [u32; Aptitude::ALL.len()],
    #[serde(skip)]
    shields: [bool; Hazard::ALL.len()],
    #[serde(skip)]
    has_enchanter: bool,
}

impl Prowess {
    /// The experience at which a level is reached.
    pub fn threshold(level: u32) -> u32 {
        50 * level * (level - 1)
    }

    pub fn level(&self) -> u32 {
        (1..=TOP_LEVEL).take_while(|level| Self::threshold(*level) <= self.experience).count() as u32
    }

    /// His workers may give him up to a third of all that he knows.
    fn room_to_borrow(&self) -> u32 {
        (self.experience.saturating_sub(self.borrowed) / 2).saturating_sub(self.borrowed)
    }

    pub fn worker_cap(&self, estate: &Estate, content: &Content) -> u32 {
        let for_land = estate.title(content).map_or(0, |title| title.workers);
        (self.level() * WORKERS_PER_LEVEL).saturating_add(for_land).saturating_add(self.dominion)
    }

    /// What a weapon's damage is multiplied by.
    pub fn might(&self) -> f32 {
        (1.0 + DAMAGE_PER_LEVEL * (self.level() - 1) as f32) * self.factor(Aptitude::Might)
    }

    pub fn mana_pool(&self) -> f32 {
        MANA.0 + MANA.1 * self.level() as f32
    }

    /// In percent.
    pub fn bonus(&self, aptitude: Aptitude) -> u32 {
        self.aptitudes[aptitude as usize]
    }

    pub fn factor(&self, aptitude: Aptitude) -> f32 {
        1.0 + self.bonus(aptitude) as f32 / 100.0
    }

    pub(crate) fn is_shielded_from(&self, hazard: Hazard) -> bool {
        self.shields[hazard as usize]
    }

    /// The share of a blow that gets through his armour.
    pub(crate) fn vulnerability(&self) -> f32 {
        1.0 - self.bonus(Aptitude::Armour).min(MOST_ARMOUR) as f32 / 100.0
    }

    /// What good chances and the return of stamina are multiplied by.
    pub(crate) fn luck(&self) -> f32 {
        self.factor(Aptitude::Luck) + LUCK_A_HOPE * self.hope as f32 / 100.0
    }

    /// What an enchantment of this price costs him.
    pub fn enchanting_mana(&self, price: u16) -> u16 {
        if self.has_enchanter { price.div_ceil(2) } else { price }
    }
}

/// Sums up what Kai has eaten, wears, has built, has met and keeps company with.
pub(crate) fn reckon(
    clock: &Clock,
    content: &Content,
    pack: &Pack,
    layout: &Layout,
    folk: &Folk,
    album: &Album,
    prowess: &mut Prowess,
) {
    prowess.has_enchanter = folk.kins.iter().any(|kin| content.kins[*kin].enchants);
    let Prowess { buffs, aptitudes, shields, .. } = prowess;
    buffs.retain(|(_, until)| clock.tick < *until);
    (*aptitudes, *shields) = Default::default();
    let items =
        buffs.iter().map(|(item, _)| *item).chain(pack.outfit()).map(|item| &content.items[item].boons);
    let dog = folk.companion.map(|dog| &content.characters[dog.who].boons);
    let kins = folk.kins.iter().map(|kin| &content.kins[*kin].boons);
    let favours = album.met.iter().flat_map(|beast| &content.beasts[*beast].favour);
    for boon in items.chain(dog).chain(kins).chain([&layout.boons]).flatten().chain(favours) {
        match boon.gain() {
            Ok((aptitude, percent)) => aptitudes[aptitude as usize] += u32::from(percent),
            Err(hazard) => shields[hazard as usize] = true,
        }
    }
}

/// Each harvest by a worker teaches Kai a little.
pub(crate) fn borrow(worked: &Events<Worked>, prowess: &Prowess, effects: &mut Events<Effect>) {
    let harvests =
        worked.this_step().filter(|work| work.by == Hands::Worker && work.harvest.is_some()).count();
    if harvests > 0 && prowess.room_to_borrow() > 0 {
        effects.send(Effect::Secondhand(harvests as u32));
    }
}

pub(crate) fn learn(
    clock: &Clock,
    content: &Content,
    effects: &Events<Effect>,
    combat: &Events<CombatEvent>,
    prowess: &mut Prowess,
    events: &mut Events<PlayerEvent>,
) {
    let eaten = events
        .this_step()
        .filter_map(|event| if let PlayerEvent::Ate(item) = event { Some(*item) } else { None });
    let breathed = combat
        .this_step()
        .filter_map(|event| if let CombatEvent::Vaped(item, _) = event { Some(*item) } else { None });
    for item in eaten.chain(breathed) {
        if content.items[item].lasts > 0 {
            prowess.buffs.retain(|(other, _)| *other != item);
            prowess.buffs.push((item, clock.tick + u32::from(content.items[item].lasts) * TICKS_PER_SECOND));
            prowess.buffs.drain(..prowess.buffs.len().saturating_sub(MOST_BUFFS));
        }
    }
    for effect in effects.this_step() {
        match *effect {
            Effect::Hope(percent) => prowess.hope = prowess.hope.saturating_add(percent),
            Effect::Dominion(workers) => prowess.dominion = prowess.dominion.saturating_add(workers),
            Effect::Experience(points) | Effect::Secondhand(points) => {
                let (before, mut points) =
                    (prowess.level(), (points as f32 * prowess.factor(Aptitude::Learning)).round() as u32);
                if let Effect::Secondhand(_) = effect {
                    points = points.min(prowess.room_to_borrow());
                    prowess.borrowed += points;
                }
                prowess.experience = prowess.experience.saturating_add(points);
                if prowess.level() > before {
                    events.send(PlayerEvent::Levelled(prowess.level()));
                }
            }
            _ => {}
        }
    }
}
