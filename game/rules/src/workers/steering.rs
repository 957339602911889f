//! The fine level of detail: where workers are seen.

use super::Workers;
use crate::clock::Clock;
use crate::land::Land;
use crate::player::Kai;
use glam::Vec2;
use kosa_core::crowd::Crowd;
use kosa_core::table::Table;

/// Further than this from the middle of the view, a worker is off the screen at any zoom.
const DETAIL_RANGE: f32 = 1100.0;
const ELBOW_ROOM: f32 = 22.0;
const PUSH_PER_TICK: f32 = 1.6;
/// The share of a sidestep that is kept each tick; the rest leads back to the timetable.
const SIDESTEP_KEPT: f32 = 0.94;

/// Scratch space for the workers in view.
#[derive(Debug, Default)]
pub(crate) struct Throng {
    crowd: Crowd,
    rows: Vec<usize>,
    points: Vec<Vec2>,
}

pub(crate) fn steer(clock: &Clock, land: &Land, kai: &Kai, workers: &mut Workers, throng: &mut Throng) {
    let Throng { crowd, rows, points } = throng;
    let watched = kai.overseen.unwrap_or(kai.position);
    rows.clear();
    points.clear();
    for row in 0..workers.len() {
        // The step that ends a sleep is seen, so it is not coarse here.
        let is_watched =
            !kai.is_fast_asleep(clock.tick) && workers.place[row].distance(watched) < DETAIL_RANGE;
        workers.previous[row] = workers.position[row];
        workers.position[row] =
            if is_watched { workers.place_at(row, clock.tick) } else { workers.place[row] };
        if is_watched {
            rows.push(row);
            points.push(workers.position[row].relative_to(watched) + workers.sidestep[row]);
        }
    }
    // Kai is the last of the crowd: workers make way for him, and never he for them.
    points.extend((kai.position.distance(watched) < DETAIL_RANGE).then(|| kai.position.relative_to(watched)));
    for (&row, push) in rows.iter().zip(crowd.separate(points, ELBOW_ROOM)) {
        let (on_route, wanted) =
            (workers.position[row], workers.sidestep[row] + push.clamp_length_max(1.0) * PUSH_PER_TICK);
        let mut choices = [wanted, workers.sidestep[row]].into_iter().map(|step| step * SIDESTEP_KEPT);
        let sidestep = choices.find(|step| step.length() > 0.01 && !land.is_solid(on_route.moved(*step)));
        workers.sidestep[row] = sidestep.unwrap_or_default();
        workers.position[row] = on_route.moved(workers.sidestep[row]);
        let heading = workers.place_at(row, clock.tick + 1).relative_to(on_route);
        if heading.x.abs() > heading.y.abs() / 4.0 {
            workers.faces_left[row] = heading.x < 0.0;
        }
    }
}
