//! The fine level of detail: where workers and the horde are seen. They move along their timetables and
//! part around each other, and none of that changes an outcome.

use crate::clock::Clock;
use crate::combat::{Enemies, Mode, Origin};
use crate::estate::Layout;
use crate::land::Land;
use crate::player::Kai;
use crate::workers::Workers;
use glam::Vec2;
use kosa_core::crowd::Crowd;
use kosa_core::space::Position;
use kosa_core::table::Table;
use kosa_core::ways::Footing;

/// Further than this from Kai, a figure is off the screen at any zoom but the command view's.
const DETAIL_RANGE: f32 = 1100.0;
const ELBOW_ROOM: f32 = 22.0;
const PUSH_PER_TICK: f32 = 1.6;
/// The share of a sidestep that is kept each tick; the rest leads back to the timetable.
const SIDESTEP_KEPT: f32 = 0.94;

/// Scratch space for those in view.
#[derive(Debug, Default)]
pub(crate) struct Throng {
    crowd: Crowd,
    rows: Vec<usize>,
    points: Vec<Vec2>,
}

pub(crate) fn steer(
    clock: &Clock,
    land: &Land,
    layout: &Layout,
    kai: &Kai,
    workers: &mut Workers,
    enemies: &mut Enemies,
    throng: &mut Throng,
) {
    // The step that ends a sleep is seen, so it is not coarse here.
    if kai.is_fast_asleep(clock.tick) {
        return;
    }
    let Throng { crowd, rows, points } = throng;
    let (origin, estate) = (kai.overseen.unwrap_or(kai.position), layout.ways.area());
    let is_overseeing_estate = kai.overseen.is_some_and(|at| estate.contains(at.tile()));
    let is_watched = |at: Position| {
        (is_overseeing_estate && estate.contains(at.tile())) || at.distance(origin) < DETAIL_RANGE
    };
    rows.clear();
    points.clear();
    let mut place = |row: usize,
                     at: Position,
                     (previous, position): (&mut Position, &mut Position),
                     sidestep: &mut Vec2,
                     jostles: bool| {
        *previous = std::mem::replace(position, at.moved(*sidestep));
        if jostles && is_watched(at) {
            *position = at;
            rows.push(row);
            points.push(at.relative_to(origin) + *sidestep);
        }
    };
    for row in 0..workers.len() {
        let (at, is_up) = (workers.place_at(row, clock.tick), workers.is_up(row));
        workers.sidestep[row] *= f32::from(is_up && is_watched(at));
        place(
            row,
            at,
            (&mut workers.previous[row], &mut workers.position[row]),
            &mut workers.sidestep[row],
            is_up,
        );
    }
    for row in (0..enemies.len()).filter(|row| enemies.origin[*row] == Origin::Horde) {
        let (at, is_up) =
            (enemies.march[row].place_at(enemies.since[row], clock.tick), enemies.mode[row] != Mode::Fallen);
        place(
            workers.len() + row,
            at,
            (&mut enemies.previous[row], &mut enemies.position[row]),
            &mut enemies.march[row].sidestep,
            is_up,
        );
    }
    // Kai is the last of the crowd: others make way for him, and never he for them.
    points.extend(is_watched(kai.position).then(|| kai.position.relative_to(origin)));
    let is_open = |at: Position| layout.ways.footing(at.tile()) == Footing::Whole || !land.is_solid(at);
    crowd.separate(points, ELBOW_ROOM);
    for (index, row) in rows.iter().enumerate() {
        let push = crowd.push_on(index);
        let (position, sidestep) = match row.checked_sub(workers.len()) {
            None => (&mut workers.position[*row], &mut workers.sidestep[*row]),
            Some(row) => (&mut enemies.position[row], &mut enemies.march[row].sidestep),
        };
        let choices = [*sidestep + push.clamp_length_max(1.0) * PUSH_PER_TICK, *sidestep]
            .map(|step| step * SIDESTEP_KEPT);
        *sidestep = choices
            .into_iter()
            .find(|step| step.length_squared() > 1e-4 && is_open(position.moved(*step)))
            .unwrap_or_default();
        *position = position.moved(*sidestep);
    }
}
