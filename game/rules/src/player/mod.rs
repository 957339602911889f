//! Kai: where he is, what he is doing, and how he is holding up.

mod actions;
mod events;
mod goal;
mod intents;
mod kai;
mod means;
mod needs;
mod walking;

pub(crate) use actions::act;
pub use actions::{BLOW_PHASE, DAYTIME, FALLEN_TICKS, RECALL_TICKS};
pub use events::{PlayerEvent, Refusal};
pub use goal::{CHEST_REACH, FIXTURE_REACH, GATHERING_REACH, GREETING_REACH, TALKING_REACH};
pub(crate) use intents::{obey, pursue};
pub use kai::{Doing, Kai};
pub use means::plan_chore;
pub(crate) use needs::live;
pub use needs::{FULL, Needs};
pub(crate) use walking::walk;
