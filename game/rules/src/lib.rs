//! The simulation. A [`World`] and a list of [`Command`]s make the next state, and nothing else does: the
//! player, the bot, scripts and replays all enter by [`World::step`].
//!
//! Each feature owns its state, events and jobs. `schedule.rs` puts the jobs in order.

mod cheats;
pub mod clock;
mod command;
pub mod cooking;
pub mod farming;
pub mod land;
pub mod market;
pub mod pack;
pub mod player;
pub mod quests;
mod save;
mod schedule;
#[cfg(test)]
mod tests;
pub mod workers;
mod world;

pub use cheats::Cheat;
pub use command::{Command, Intent};
pub use save::Summary;
pub use world::{Rulebook, Seed, State, World};

/// An invariant of the state that does not hold, which only a damaged save or a bug can cause.
type Broken = &'static str;

fn ensure(holds: bool, otherwise: Broken) -> Result<(), Broken> {
    if holds { Ok(()) } else { Err(otherwise) }
}
