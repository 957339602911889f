//! Game time. A day runs from one dawn to the next.

use crate::cooking::CookingEvent;
use crate::farming::Worked;
use crate::market::MarketEvent;
use crate::player::{Kai, PlayerEvent};
use crate::quests::ObjectiveDone;
use crate::workers::Ordered;
use crate::{Broken, ensure};
use kosa_core::events::Events;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};
use zetev_content::{Content, Season};

const DAWN_HOUR: f32 = 6.0;
/// The length of a step while Kai sleeps.
const COARSE_TICKS: u32 = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub tick: Tick,
    /// From 1.
    pub day: u32,
    pub ticks_per_day: u32,
    ticks_since_dawn: u32,
    /// How many ticks the last step covered.
    pub(crate) stride: u32,
    /// Not counting the ticks that sleep skipped.
    steps: u64,
}

impl Clock {
    pub(crate) fn first_day(content: &Content) -> Self {
        let ticks_per_day = u32::from(content.balance.minutes_per_day) * 60 * TICKS_PER_SECOND;
        let mut clock =
            Self { tick: Tick(0), day: 1, ticks_per_day, ticks_since_dawn: 0, stride: 0, steps: 0 };
        clock.set_hour(content.start.hour.into());
        clock
    }

    /// From 0 to 24.
    pub fn hour(&self) -> f32 {
        (DAWN_HOUR + self.ticks_since_dawn as f32 / self.ticks_per_day as f32 * 24.0) % 24.0
    }

    pub fn season(&self, content: &Content) -> Season {
        Season::ALL
            [((self.day - 1) / u32::from(content.balance.days_per_season)) as usize % Season::ALL.len()]
    }

    /// Whether the last step ended at dawn.
    pub fn has_dawned(&self) -> bool {
        self.ticks_since_dawn == 0 && self.stride > 0
    }

    pub(crate) fn seconds_played(&self) -> u64 {
        self.steps / u64::from(TICKS_PER_SECOND)
    }

    pub(crate) fn set_hour(&mut self, hour: f32) {
        let share = (hour - DAWN_HOUR).rem_euclid(24.0) / 24.0;
        // Never on dawn itself, which would grow the crops without a new day.
        self.ticks_since_dawn =
            ((share * self.ticks_per_day as f32).round() as u32).clamp(1, self.ticks_per_day - 1);
    }

    pub(crate) fn check(&self) -> Result<(), Broken> {
        ensure((2..=u32::MAX / 2).contains(&self.ticks_per_day), "the day has an impossible length")?;
        ensure(self.day > 0 && self.ticks_since_dawn < self.ticks_per_day, "the time is not within a day")?;
        ensure(self.tick.0 < 1 << 48 && self.steps <= self.tick.0, "the game is impossibly old")
    }
}

pub(crate) fn advance(kai: &Kai, clock: &mut Clock) {
    let until_dawn = clock.ticks_per_day - clock.ticks_since_dawn;
    clock.stride = if kai.is_fast_asleep(clock.tick) { COARSE_TICKS.min(until_dawn) } else { 1 };
    clock.tick = clock.tick + clock.stride;
    clock.steps += 1;
    clock.ticks_since_dawn = (clock.ticks_since_dawn + clock.stride) % clock.ticks_per_day;
    clock.day = clock.day.saturating_add(clock.has_dawned().into());
}

pub(crate) fn open_events(
    clock: &Clock,
    player: &mut Events<PlayerEvent>,
    field: &mut Events<Worked>,
    orders: &mut Events<Ordered>,
    market: &mut Events<MarketEvent>,
    cooking: &mut Events<CookingEvent>,
    quests: &mut Events<ObjectiveDone>,
) {
    player.begin(clock.tick);
    field.begin(clock.tick);
    orders.begin(clock.tick);
    market.begin(clock.tick);
    cooking.begin(clock.tick);
    quests.begin(clock.tick);
}
