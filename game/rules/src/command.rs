use crate::Cheat;
use crate::workers::Chores;
use glam::Vec2;
use kosa_core::space::{Area, Position, Tile};
use serde::{Deserialize, Serialize};
use zetev_content::Fixture;

/// All that can be asked of the simulation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Holds until the next one. A length of 1 is a run.
    Steer(Vec2),
    Do(Intent),
    /// Takes up a slot of the hotbar.
    Select(u8),
    /// Has the workers keep doing these chores here; none clears the orders.
    Order(Area, Chores),
    /// Where the command view looks, so that the workers there are stepped finely; `None` is back at Kai.
    Oversee(Option<Position>),
    Cheat(Cheat),
}

/// What Kai does as soon as his hands are free, walking there first if he must.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Intent {
    Go(Position),
    /// Does what the tile needs next, with the right tool.
    Tend(Tile),
    Use(Fixture),
    Eat,
}

/// The commands of this step.
#[derive(Debug, Default)]
pub(crate) struct Inbox(pub(crate) Vec<Command>);
