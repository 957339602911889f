//! When the horde comes, how large it is, and what the dawn makes of it.

use super::{Front, Phase, Side, Siege, SiegeEvent, Tally};
use crate::clock::Clock;
use crate::combat::{CombatEvent, Enemies, Mode, Origin};
use crate::command::Inbox;
use crate::estate::{Estate, Layout};
use crate::farming::Field;
use crate::player::{Doing, Kai};
use crate::storage::Chests;
use crate::terms::Terms;
use crate::workers::{Duty, Orders, Workers};
use crate::{Cheat, Command, Seed};
use kosa_core::bundle;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::table::Table;
use kosa_core::time::TICKS_PER_SECOND;
use zetev_content::{Coins, Content, Effect, Gift, Stack};

const ONSET_HOUR: f32 = 21.0;
const ALARM_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// Each wave starts so far through the night, and takes this share of it to rise.
const WAVES: ([f32; 3], f32) = ([0.0, 0.2, 0.4], 0.07);
const HANDFUL: u32 = 12;
/// The first plot counts for nothing, so that the first horde is a handful.
const UNNOTICED_CROPS: u32 = 64;
/// In Horde mode: the first night's size, and what each night adds to that and to their health.
const TRIAL: (u32, u32, f32) = (500, 250, 0.1);
const TRIAL_MOST: u32 = 3000;
/// How many of the horde a guard, a biting plant and a thousand points of barrier are each a match for.
const WORTH: (f32, f32, f32) = (3.5, 0.5, 1.0);
const COINS_A_HEAD: u32 = 2;
const EXPERIENCE: (u32, u32) = (40, 2);
const SCORE_A_HEAD: u32 = 10;

/// 0 if it is tonight.
pub fn nights_until(day: u32, siege: &Siege, content: &Content) -> u32 {
    let calendar = &content.estate.blood_harvest;
    match day.checked_sub(calendar.first_night) {
        _ if siege.trial.is_some() => 0,
        None => calendar.first_night - day,
        Some(past) => (calendar.every_nights - past % calendar.every_nights) % calendar.every_nights,
    }
}

/// The next horde, beside as many of it as the farm is a match for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    pub horde: u32,
    pub defence: u32,
    /// Whether more posts would put more workers on guard.
    pub lacks_posts: bool,
}

bundle! {
    /// What draws the horde, and what stands in its way.
    pub struct Stakes<'a> {
        pub content: &'a Content,
        pub terms: &'a Terms,
        pub estate: &'a Estate,
        pub field: &'a Field,
        pub orders: &'a Orders,
        pub workers: &'a Workers,
    }
}

impl Stakes<'_> {
    pub fn forecast(&self, siege: &Siege) -> Forecast {
        let Self { content, estate, field, orders, workers, .. } = *self;
        let on_duty =
            |wanted: fn(&Duty) -> bool| workers.duty.iter().filter(|duty| wanted(duty)).count() as u32;
        // Each post has a guard, and another to take the place of one who is downed.
        let posted = on_duty(|duty| *duty == Duty::Zones).min(2 * orders.posts());
        let guards =
            (posted + on_duty(|duty| matches!(duty, Duty::Hold(..)))) as f32 * estate.keenness(content);
        let rows = (0..field.soil.len()).filter(|row| field.soil.crop[*row].is_some());
        let biters = rows
            .filter(|row| matches!(field.gift(field.area.tile_at(*row), content), Some(Gift::Bites { .. })))
            .count();
        let barriers = (0..estate.structures.len()).filter(|row| estate.purpose(*row, content).is_barrier());
        let walls: f32 = barriers.map(|row| f32::from(estate.structures.strength[row])).sum();
        let defence =
            (guards * WORTH.0 + biters as f32 * WORTH.1 + walls / 1e3 * WORTH.2) / siege.toughness();
        let horde = if siege.phase == Phase::Calm { self.horde_size(siege) } else { siege.size };
        Forecast {
            horde,
            defence: defence as u32,
            lacks_posts: posted < on_duty(|duty| *duty == Duty::Zones),
        }
    }

    fn horde_size(&self, siege: &Siege) -> u32 {
        let Self { content, terms, field, workers, .. } = *self;
        let figures = &content.estate.blood_harvest;
        let crops = field.planted().saturating_sub(UNNOTICED_CROPS) as f32;
        let size = match siege.trial {
            Some(_) => TRIAL.1.saturating_mul(siege.nights).saturating_add(TRIAL.0).min(TRIAL_MOST),
            None => ((workers.len() as f32 * figures.per_worker + crops * figures.per_crop) as u32)
                .max(figures.size.0)
                .min(figures.size.1),
        };
        (size as f32 * terms.difficulty.horde()).ceil() as u32
    }
}

impl Siege {
    /// A handful comes all at once, so that the first night is a fight and not a wait.
    fn waves(&self) -> &'static [f32] {
        if self.size <= HANDFUL { &WAVES.0[..1] } else { &WAVES.0 }
    }

    /// The seconds until the next wave, between two of them.
    pub fn next_wave(&self, clock: &Clock) -> Option<u32> {
        let night = clock.share_since(ONSET_HOUR);
        let start =
            self.waves().iter().find(|start| *start + WAVES.1 > night).filter(|start| **start > night)?;
        Some(((start - night) * clock.ticks_after(ONSET_HOUR) as f32 / TICKS_PER_SECOND as f32).ceil() as u32)
    }

    pub(super) fn toughness(&self) -> f32 {
        1.0 + self.trial.map_or(0.0, |_| TRIAL.2 * self.nights.min(1000) as f32)
    }

    fn enter(&mut self, phase: Phase, events: &mut Events<SiegeEvent>) {
        self.phase = phase;
        events.send(SiegeEvent::Entered(phase));
    }

    fn warn(&mut self, size: u32, mut dice: Dice) {
        let count = if size < 100 { 1 } else { 1 + dice.below(2) + u32::from(size >= 1500) };
        let first = dice.below(3) as usize;
        self.sides = Side::ALL.into_iter().cycle().skip(first).take(count as usize).collect();
        (self.size, self.risen, self.tally, self.fought_ticks, self.attended_ticks) =
            (size, 0, Tally::default(), 0, 0);
    }

    /// Pays the spoils, and scores the night.
    fn settle(
        &mut self,
        clock: &Clock,
        content: &Content,
        estate: &Estate,
        chests: &mut Chests,
        effects: &mut Events<Effect>,
    ) {
        let tally = &mut self.tally;
        tally.was_attended = self.attended_ticks > self.fought_ticks / 2;
        let (beaten, share) = (tally.slain.saturating_add(tally.weakened), 1 + u32::from(tally.was_attended));
        (tally.coins, tally.fertiliser) =
            (Coins(COINS_A_HEAD * share).times(beaten), tally.fertiliser.saturating_mul(share));
        chests.deliver(
            Stack::of(content.estate.fertiliser, tally.fertiliser),
            estate.holding.bounds().centre(),
            effects,
        );
        let points = beaten.saturating_mul(EXPERIENCE.1).saturating_add(EXPERIENCE.0).saturating_mul(share);
        effects.send(if tally.was_attended {
            Effect::Experience(points)
        } else {
            Effect::Secondhand(points)
        });
        if beaten > 0 {
            effects.send(Effect::Pay(tally.coins));
        }
        if let Some(trial) = self.trial.as_mut().filter(|trial| !trial.is_lost) {
            let points = beaten
                .saturating_mul(SCORE_A_HEAD * share)
                .saturating_add(tally.crops.saturating_sub(tally.trampled));
            (trial.score, trial.is_lost) = (trial.score.saturating_add(points), tally.ruin() > Tally::RUIN);
        }
        (self.last, self.nights) = (Some((clock.tick, *tally)), self.nights.saturating_add(1));
    }
}

/// The sun fells what is left of the horde.
pub(crate) fn lift(
    clock: &Clock,
    content: &Content,
    estate: &Estate,
    siege: &mut Siege,
    enemies: &mut Enemies,
    chests: &mut Chests,
    effects: &mut Events<Effect>,
    events: &mut Events<SiegeEvent>,
) {
    if clock.has_dawned() && matches!(siege.phase, Phase::Raging | Phase::Beaten) {
        let left: Vec<_> = (0..enemies.len()).filter(|row| enemies.is_marching(*row)).collect();
        left.into_iter().for_each(|row| enemies.begin(row, Mode::Fallen, clock.tick));
        siege.settle(clock, content, estate, chests, effects);
        events.send(SiegeEvent::Tallied);
    }
    if clock.has_dawned() {
        siege.phase = Phase::Calm;
    }
}

pub(crate) fn brew(
    inbox: &Inbox,
    clock: &Clock,
    seed: &Seed,
    kai: &Kai,
    layout: &Layout,
    stakes: Stakes,
    siege: &mut Siege,
    front: &mut Front,
    enemies: &mut Enemies,
    combat: &mut Events<CombatEvent>,
    events: &mut Events<SiegeEvent>,
) {
    let Stakes { content, estate, field, .. } = stakes;
    let (mut dice, until_onset) =
        (Dice::new(seed.0, "horde").with(clock.tick.0), clock.ticks_until(ONSET_HOUR));
    let mut rising = 0;
    for command in &inbox.0 {
        let Command::Cheat(Cheat::Horde(count)) = *command else { continue };
        if siege.phase != Phase::Raging {
            siege.warn(0, dice.clone());
            (siege.sides, siege.tally.crops) = (Side::ALL.into(), field.planted());
            siege.enter(Phase::Raging, events);
        }
        (siege.size, rising) = (siege.size.saturating_add(count), rising + count.min(100_000));
    }
    match siege.phase {
        Phase::Calm
            if nights_until(clock.day, siege, content) == 0
                && !siege.trial.is_some_and(|trial| trial.is_lost) =>
        {
            siege.warn(stakes.horde_size(siege), Dice::new(seed.0, "sides").with(clock.day.into()));
            siege.enter(Phase::Warned, events);
        }
        Phase::Warned if until_onset <= ALARM_TICKS => siege.enter(Phase::Alarm, events),
        Phase::Alarm if until_onset == 0 => {
            siege.tally.crops = field.planted();
            siege.enter(Phase::Raging, events);
        }
        Phase::Raging => {
            let night = clock.share_since(ONSET_HOUR);
            let due: f32 =
                siege.waves().iter().map(|start| ((night - start) / WAVES.1).clamp(0.0, 1.0)).sum();
            rising = rising.max(
                ((siege.size as f32 * due / siege.waves().len() as f32).ceil() as u32)
                    .min(siege.size)
                    .saturating_sub(siege.risen),
            );
            front.follow(estate, layout, content);
            for _ in 0..rising {
                let Some((kind, at)) = front.levy(siege, content, &mut dice) else { break };
                combat.send(enemies.raise(kind, at, Origin::Horde, siege.toughness(), clock.tick, content));
            }
            siege.risen = siege.risen.saturating_add(rising);
            if (0..enemies.len()).any(|row| enemies.is_marching(row)) {
                let is_there = kai.doing != Doing::Sleeping && field.area.contains(kai.position.tile());
                siege.fought_ticks = siege.fought_ticks.saturating_add(clock.stride);
                siege.attended_ticks =
                    siege.attended_ticks.saturating_add(clock.stride * u32::from(is_there));
            } else if siege.risen >= siege.size {
                siege.enter(Phase::Beaten, events);
            }
        }
        _ => {}
    }
}
