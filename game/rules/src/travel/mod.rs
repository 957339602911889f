//! Kai abroad: what carries him, what he finds and restores, what he has charted, and what the land does to him.

mod bounds;
mod chart;
mod crossing;
mod hazards;
mod riding;
mod sights;
mod visits;

pub(crate) use bounds::{convey, turn_back};
pub use chart::Chart;
pub(crate) use chart::explore;
pub use crossing::Crossing;
pub(crate) use crossing::arrive;
pub(crate) use hazards::endure;
pub(crate) use riding::{breathe, exert, going, ride, speed};
pub use sights::{Sights, distance_to};
pub(crate) use visits::{come_home, deal, visit};

use crate::player::PlayerEvent;
use kosa_core::events::Events;
use kosa_core::space::Position;
use serde::{Deserialize, Serialize};
use zetev_content::{Biome, Content, Effect, Id, Means, Prop, Transport};

/// The transports that Kai has earned, the one that he last took first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stable(Vec<Id<Transport>>);

impl Stable {
    pub fn has(&self, transport: Id<Transport>, content: &Content) -> bool {
        matches!(content.transports[transport].means, Means::Foot) || self.0.contains(&transport)
    }

    pub fn mounts(&self, content: &Content) -> impl Iterator<Item = Id<Transport>> {
        self.0.iter().copied().filter(|transport| content.transports[*transport].mount().is_some())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wayfaring {
    Mounted,
    Alighted,
    /// Kai has set off, and is somewhere else.
    Departed(Passage),
    Passed(Passage),
    Emptied(Position),
    Blessed(Position),
    Rested,
    Read(Id<Prop>),
    /// A phase has been paid for, and so many are done.
    Supplied,
    Raised(Id<Prop>, Position, u8),
    Restored(Id<Prop>, Position),
    Acquired(Id<Transport>),
    /// For the first time.
    Entered(Id<Biome>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Passage {
    Door,
    Ladder,
    Portal,
    Train,
    Dive,
}

pub(crate) fn grant(effects: &Events<Effect>, stable: &mut Stable, events: &mut Events<PlayerEvent>) {
    for effect in effects.this_step() {
        if let Effect::Grant(transport) = *effect
            && !stable.0.contains(&transport)
        {
            stable.0.insert(0, transport);
            events.send(PlayerEvent::Wayfared(Wayfaring::Acquired(transport)));
        }
    }
}
