//! Where strays come from, and how they become workers.

use super::{COMMAND_RANGE, Workers};
use crate::Seed;
use crate::clock::Clock;
use crate::estate::Estate;
use crate::folk::{Folk, Stray};
use crate::land::Land;
use crate::player::{Kai, PlayerEvent, Refusal};
use crate::prowess::Prowess;
use crate::siege::{Phase, SiegeEvent};
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use zetev_content::{Content, Effect};

const EXPERIENCE: u32 = 20;
/// One stray comes each dawn, and one more for so many tiles of the great field's side.
const TILES_PER_STRAY: i32 = 4;
const GATHERING_SPREAD: Vec2 = Vec2::new(130.0, 60.0);

/// One pulse tames all that are in range, nearest first, for as long as the cap allows.
pub(crate) fn tame(
    clock: &Clock,
    content: &Content,
    kai: &Kai,
    prowess: &Prowess,
    estate: &Estate,
    folk: &mut Folk,
    workers: &mut Workers,
    effects: &mut Events<Effect>,
    events: &mut Events<PlayerEvent>,
) {
    if !events.this_step().any(|event| matches!(event, PlayerEvent::Beckoned(_))) {
        return;
    }
    let distance = |stray: &Stray| stray.at.distance(kai.position);
    folk.strays.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    let in_range = folk.strays.partition_point(|stray| distance(stray) <= COMMAND_RANGE);
    let room = (prowess.worker_cap(estate, content) as usize).saturating_sub(workers.zombies());
    for Stray { at, .. } in folk.strays.drain(..in_range.min(room)) {
        workers.raise(at, clock.tick, content);
        effects.send(Effect::Experience(EXPERIENCE));
        events.send(PlayerEvent::Tamed(at));
    }
    if in_range > room {
        events.send(PlayerEvent::Refused(Refusal::TooManyWorkers));
    }
}

/// The weakened crawl off after a day, or before the next horde. At dawn strays come, if Kai could hold them.
pub(crate) fn stray_in(
    clock: &Clock,
    content: &Content,
    seed: &Seed,
    land: &Land,
    prowess: &Prowess,
    estate: &Estate,
    workers: &Workers,
    siege: &Events<SiegeEvent>,
    folk: &mut Folk,
) {
    if siege.this_step().any(|event| *event == SiegeEvent::Entered(Phase::Raging)) {
        folk.strays.retain(|stray| stray.weakened.is_none());
    }
    if !clock.has_dawned() {
        return;
    }
    folk.strays.retain(|stray| stray.weakened.is_none_or(|(_, day)| clock.day.saturating_sub(day) < 2));
    let waiting = folk.strays.iter().filter(|stray| stray.weakened.is_none()).count();
    let room = (prowess.worker_cap(estate, content) as usize).saturating_sub(workers.zombies() + waiting);
    let (count, centre) = match estate.holding.field {
        Some(field) => {
            (1 + field.size().x / TILES_PER_STRAY, land.maps.field_foot.centre().moved(Vec2::Y * 170.0))
        }
        None => (1, land.maps.strays.first().copied().unwrap_or(land.maps.kai)),
    };
    let mut dice = Dice::new(seed.0, "strays").with(clock.day.into());
    let spots =
        (0..count * 8).map(|_| centre.moved(dice.spread(GATHERING_SPREAD))).filter(|at| !land.is_solid(*at));
    folk.strays.extend(spots.take(room.min(count as usize)).map(|at| Stray { at, weakened: None }));
}
