//! The moment between a door, a ladder, a portal or a train and its far side, in which the picture fades out.

use super::{Passage, Wayfaring};
use crate::attention::Attention;
use crate::clock::Clock;
use crate::player::{Kai, PlayerEvent};
use kosa_core::events::Events;
use kosa_core::space::Position;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crossing {
    pub(crate) to: Position,
    pub passage: Passage,
    pub since: Tick,
}

impl Passage {
    /// How long the picture takes to fade, each way. What Kai goes through all day does not keep him waiting.
    pub fn ticks(self) -> u32 {
        match self {
            Passage::Door | Passage::Ladder => TICKS_PER_SECOND / 3,
            Passage::Portal | Passage::Train | Passage::Dive => TICKS_PER_SECOND,
        }
    }
}

pub(crate) fn arrive(
    clock: &Clock,
    kai: &mut Kai,
    attention: &mut Attention,
    events: &mut Events<PlayerEvent>,
) {
    if let Attention::Crossing(Crossing { to, passage, since }) = *attention
        && !(since.0..since.0.saturating_add(passage.ticks().into())).contains(&clock.now.0)
    {
        kai.appear_at(to);
        *attention = Attention::World;
        events.send(PlayerEvent::Wayfared(Wayfaring::Passed(passage)));
    }
}
