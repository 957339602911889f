//! The one list that defines a step. The engine runs side by side whatever does not conflict.

use crate::{State, cheats, clock, cooking, farming, land, market, player, quests, workers};
use kosa_core::jobs::Schedule;

pub(crate) fn schedule() -> Schedule<State> {
    Schedule::new("sim")
        .then(clock::advance)
        .then(clock::open_events)
        .then(cheats::cheat)
        // Kai acts before the workers, so that he wins a race for a tile.
        .then(player::obey)
        .then(player::pursue)
        .then(player::walk)
        // Straight after he moves, so that the active chunks always follow from a saved position.
        .then(land::stream)
        .then(player::act)
        .then(player::live)
        .then(workers::take_orders)
        .then(workers::work)
        .then(workers::steer)
        // Crops grow after the work of the step, so that a coarse step into dawn loses none of it.
        .then(farming::grow)
        .then(market::trade)
        .then(cooking::cook)
        .then(quests::follow)
}
