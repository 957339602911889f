//! How a stray becomes a worker.

use super::Workers;
use crate::clock::Clock;
use crate::folk::Folk;
use crate::land::Land;
use crate::player::{PlayerEvent, Refusal};
use crate::prowess::Prowess;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::table::Table;
use zetev_content::Effect;

const EXPERIENCE: u32 = 20;
/// Each new worker rests this far from the last.
const NEXT_HOME: Vec2 = Vec2::new(8.0, -84.0);

pub(crate) fn tame(
    clock: &Clock,
    land: &Land,
    prowess: &Prowess,
    folk: &mut Folk,
    workers: &mut Workers,
    effects: &mut Events<Effect>,
    events: &mut Events<PlayerEvent>,
) {
    let stray = folk
        .strays
        .iter()
        .position(|at| events.this_step().any(|event| *event == PlayerEvent::Beckoned(*at)));
    let Some(stray) = stray else { return };
    if workers.len() >= prowess.worker_cap() as usize {
        return events.send(PlayerEvent::Refused(Refusal::TooManyWorkers));
    }
    let at = folk.strays.remove(stray);
    let beside = workers.home.last().map(|home| home.moved(NEXT_HOME)).filter(|home| !land.is_solid(*home));
    workers.raise(at, clock.tick);
    let row = workers.len() - 1;
    workers.home[row] = beside.unwrap_or(land.valley.plot.last.centre());
    effects.send(Effect::Experience(EXPERIENCE));
    events.send(PlayerEvent::Tamed(at));
}
