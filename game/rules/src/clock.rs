//! Game time and the weather. A day runs from one dawn to the next.

use crate::attention::Attention;
use crate::combat::Enemies;
use crate::player::Kai;
use crate::{Broken, Seed, ensure};
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::table::Table;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};
use zetev_content::{Content, Effect, Season};

const DAWN_HOUR: f32 = 6.0;
const LIGHT_HOURS: std::ops::Range<f32> = 5.0..21.0;
/// The length of a step while Kai sleeps. Blows are aimed from what was seen as a step began, so a fight needs
/// shorter ones to come out as it would when watched.
const COARSE_TICKS: u32 = 60;
const FIGHTING_TICKS: u32 = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weather {
    #[default]
    Sun,
    /// It waters the field. In winter it falls as snow.
    Rain,
    Fog,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    /// The world's time, which stands still in conversations and at counters.
    pub tick: Tick,
    /// The player's time, which does not. Events and scenes go by it.
    pub now: Tick,
    /// From 1.
    pub day: u32,
    pub weather: Weather,
    pub ticks_per_day: u32,
    /// The length of a day that the settings stretch.
    usual_minutes: u8,
    ticks_since_dawn: u32,
    /// How many of the world's ticks the last step covered.
    pub(crate) stride: u32,
    /// Not counting the ticks that sleep skipped.
    steps: u64,
}

impl Clock {
    pub(crate) fn first_day(usual_minutes: u8, content: &Content) -> Self {
        let (tick, now, ticks_per_day) = (Tick(0), Tick(0), day_ticks(100, usual_minutes));
        let mut clock = Self {
            tick,
            now,
            day: 1,
            weather: Weather::Sun,
            ticks_per_day,
            usual_minutes,
            ticks_since_dawn: 0,
            stride: 0,
            steps: 0,
        };
        clock.set_hour(content.start.hour.into());
        clock
    }

    /// From 0 to 24.
    pub fn hour(&self) -> f32 {
        (DAWN_HOUR + self.ticks_since_dawn as f32 / self.ticks_per_day as f32 * 24.0) % 24.0
    }

    /// The hour that it will be in so many, or just before dawn if that comes first.
    pub(crate) fn hour_after(&self, hours: f32) -> f32 {
        const LAST_MINUTE: f32 = 24.0 - 1.0 / 60.0;
        (DAWN_HOUR + ((self.hour() - DAWN_HOUR).rem_euclid(24.0) + hours).min(LAST_MINUTE)) % 24.0
    }

    pub fn is_dark(&self) -> bool {
        !LIGHT_HOURS.contains(&self.hour())
    }

    fn ticks_at(&self, hour: f32) -> u32 {
        ((hour - DAWN_HOUR).rem_euclid(24.0) / 24.0 * self.ticks_per_day as f32).round() as u32
    }

    /// 0 once the day is past it.
    pub(crate) fn ticks_until(&self, hour: f32) -> u32 {
        self.ticks_at(hour).saturating_sub(self.ticks_since_dawn)
    }

    /// From an hour to the next dawn.
    pub(crate) fn ticks_after(&self, hour: f32) -> u32 {
        self.ticks_per_day.saturating_sub(self.ticks_at(hour)).max(1)
    }

    /// How much of that has gone by.
    pub(crate) fn share_since(&self, hour: f32) -> f32 {
        self.ticks_since_dawn.saturating_sub(self.ticks_at(hour)) as f32 / self.ticks_after(hour) as f32
    }

    pub fn season(&self, content: &Content) -> Season {
        Season::ALL
            [((self.day - 1) / u32::from(content.balance.days_per_season)) as usize % Season::ALL.len()]
    }

    /// Whether the last step ended at dawn.
    pub fn has_dawned(&self) -> bool {
        self.ticks_since_dawn == 0 && self.stride > 0
    }

    /// Whether the last step crossed a whole second, for what need not be looked at more often.
    pub(crate) fn has_ticked_second(&self) -> bool {
        self.tick.0 % u64::from(TICKS_PER_SECOND) < self.stride.into()
    }

    /// Whether the last step moved the world on.
    pub fn is_running(&self) -> bool {
        self.stride > 0
    }

    pub(crate) fn seconds_played(&self) -> u64 {
        self.steps / u64::from(TICKS_PER_SECOND)
    }

    pub(crate) fn set_hour(&mut self, hour: f32) {
        // Never on dawn itself, which would grow the crops without a new day.
        self.ticks_since_dawn = self.ticks_at(hour).clamp(1, self.ticks_per_day - 1);
    }

    /// Changes the length of the day, and keeps the hour.
    pub(crate) fn stretch_day(&mut self, percent: u8) {
        let old = std::mem::replace(&mut self.ticks_per_day, day_ticks(percent, self.usual_minutes));
        let stretched =
            (u64::from(self.ticks_since_dawn) * u64::from(self.ticks_per_day)).div_ceil(old.into());
        self.ticks_since_dawn = (stretched as u32).min(self.ticks_per_day - 1);
    }

    pub(crate) fn check(&self) -> Result<(), Broken> {
        ensure((2..=u32::MAX / 2).contains(&self.ticks_per_day), "the day has an impossible length")?;
        ensure(self.day > 0 && self.ticks_since_dawn < self.ticks_per_day, "the time is not within a day")?;
        ensure(
            self.now.0 < 1 << 48 && self.tick <= self.now && self.steps <= self.now.0,
            "the game is impossibly old",
        )
    }
}

fn day_ticks(percent: u8, minutes: u8) -> u32 {
    u32::from(minutes.max(1)) * 60 * TICKS_PER_SECOND * u32::from(percent.max(10)) / 100
}

pub(crate) fn advance(
    kai: &Kai,
    attention: &Attention,
    enemies: &Enemies,
    seed: &Seed,
    content: &Content,
    clock: &mut Clock,
) {
    clock.stride = match attention {
        Attention::World if kai.is_fast_asleep(clock.tick) => {
            if enemies.is_empty() { COARSE_TICKS } else { FIGHTING_TICKS }
                .min(clock.ticks_per_day - clock.ticks_since_dawn)
        }
        Attention::World => 1,
        _ => 0,
    };
    (clock.tick, clock.now) = (clock.tick + clock.stride, clock.now + clock.stride.max(1));
    clock.steps += 1;
    clock.ticks_since_dawn = (clock.ticks_since_dawn + clock.stride) % clock.ticks_per_day;
    if clock.has_dawned() {
        clock.day = clock.day.saturating_add(1);
        let (roll, odds) =
            (Dice::new(seed.0, "weather").with(clock.day.into()).unit(), content.balance.weather);
        let skies = [(odds.rain, Weather::Rain), (odds.rain + odds.fog, Weather::Fog)];
        clock.weather =
            skies.into_iter().find(|(below, _)| roll < *below).map_or(Weather::Sun, |(_, weather)| weather);
    }
}

pub(crate) fn skip(effects: &Events<Effect>, clock: &mut Clock) {
    for effect in effects.this_step() {
        if let Effect::SkipTo(hour) = effect {
            let before = clock.ticks_since_dawn;
            clock.set_hour(*hour);
            clock.ticks_since_dawn = clock.ticks_since_dawn.max(before);
        }
    }
}
