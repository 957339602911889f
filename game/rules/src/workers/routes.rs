//! How workers get about. The ways to chests, beds and the cart are flow fields that all of them share.

use super::errands::Crew;
use super::guarding::CHARGE;
use super::{Duty, Errand, Stage, Workers};
use crate::clock::Clock;
use crate::estate::{EstateEvent, Layout};
use crate::land::Land;
use kosa_core::draw::Revision;
use kosa_core::events::Events;
use kosa_core::space::{Position, TILE, Tile};
use kosa_core::table::Table;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use kosa_core::ways::{Flow, Footing, Region, Ways};
use zetev_content::Chore;

/// A walk no longer than this is not worth a detour by a path.
const SHORT_WALK: f32 = 8.0 * TILE;
/// A walk shorter than this is searched for alone, which is cheaper than a field over the whole estate.
const LONG_WALK: f32 = 20.0 * TILE;
const WATCHFUL_LEG: f32 = TILE;
const MOST_SHARED_FLOWS: usize = 64;
const SINKING_TICKS: u32 = 66;

/// A cache, and scratch space.
#[derive(Default)]
pub(super) struct Routes {
    /// By goal, the most recently used last.
    shared: Vec<(Tile, Flow)>,
    shared_for: Option<Revision>,
    own: Flow,
}

impl Routes {
    fn shared(&mut self, goal: Tile, layout: &Layout) -> &Flow {
        if self.shared_for.replace(layout.revision) != Some(layout.revision) {
            self.shared.clear();
        }
        let known =
            self.shared.iter().position(|(tile, _)| *tile == goal).map(|index| self.shared.remove(index).1);
        let flow = known.unwrap_or_else(|| {
            let mut flow =
                if self.shared.len() < MOST_SHARED_FLOWS { Flow::default() } else { self.shared.remove(0).1 };
            layout.ways.flood([goal], None, &mut flow);
            flow
        });
        self.shared.push((goal, flow));
        &self.shared[self.shared.len() - 1].1
    }
}

impl Crew<'_> {
    /// The region that a worker stands in. One that is off the estate or shut in has none, and digs its way home.
    pub(super) fn find_feet(&mut self, row: usize, now: Tick) -> Option<Region> {
        let layout = self.farm.layout;
        step_aside(row, self.workers, layout, self.land);
        let region =
            layout.ways.region(self.workers.place[row].tile()).filter(|region| !layout.is_cell(*region));
        if region.is_none() {
            self.burrow(row, layout.yard.centre(), now);
        }
        region
    }

    pub(super) fn burrow(&mut self, row: usize, exit: Position, now: Tick) {
        self.take_up(row, Errand::Burrow(exit));
        self.begin(row, Stage::Swinging, now, SINKING_TICKS);
    }

    /// `to` must be in the worker's region.
    pub(super) fn set_off(&mut self, row: usize, to: Position, now: Tick) {
        let (layout, from) = (self.farm.layout, self.workers.place[row]);
        let (ways, route, distance) = (&layout.ways, &mut self.workers.route[row], from.distance(to));
        if distance < 1.0 {
            return self.arrive(row, now);
        }
        if !((distance < SHORT_WALK || !layout.has_paths) && ways.is_straight(from, to)) {
            let is_landmark = matches!(
                self.workers.errand[row],
                Errand::Fetch(..) | Errand::Stow(_) | Errand::Sell | Errand::Rest
            );
            let routes = &mut self.foreman.routes;
            let flow = if is_landmark && distance > LONG_WALK {
                routes.shared(to.tile(), layout)
            } else {
                ways.flood([to.tile()], Some(from.tile()), &mut routes.own);
                &routes.own
            };
            route.push(from.tile().centre());
            ways.trace(from.tile(), flow, route);
            if route.len() > 1 && ways.is_straight(from, route[1]) {
                route.remove(0);
            }
        }
        route.push(to);
        route.dedup();
        route.reverse();
        self.walk_on(row, now);
    }

    /// Starts on the next leg of its route, if there is one.
    pub(super) fn walk_on(&mut self, row: usize, now: Tick) {
        let Some(mut end) = self.workers.heading(row) else { return self.arrive(row, now) };
        // One that is only going home stops now and then to look for work, and a guard for enemies.
        let (from, errand) = (self.workers.place[row], self.workers.errand[row]);
        let is_wary = self.siege.phase.calls_to_arms() && errand.chore().is_some_and(Chore::is_watch);
        if (is_wary || matches!(errand, Errand::Idle(_))) && from.distance(end) > WATCHFUL_LEG * 1.5 {
            end = from.moved(end.relative_to(from).clamp_length_max(WATCHFUL_LEG));
            self.workers.route[row].push(end);
        }
        let going = f32::from(Ways::TOLL) / f32::from(self.farm.layout.ways.toll(end.tile()));
        self.stride(
            row,
            end,
            self.farm.content.estate.workers.speed
                * self.workers.vigour(row)
                * going
                * if is_wary { CHARGE } else { 1.0 },
            now,
        );
    }

    /// Walks a leg that is already on its route.
    pub(super) fn stride(&mut self, row: usize, end: Position, speed: f32, now: Tick) {
        let way = end.relative_to(self.workers.place[row]);
        if way.x.abs() > way.y.abs() / 4.0 {
            self.workers.faces_left[row] = way.x < 0.0;
        }
        self.begin(row, Stage::Walking, now, (way.length() / speed * TICKS_PER_SECOND as f32).ceil() as u32);
    }
}

/// Moves a worker that stands on the estate to where a route can start.
fn step_aside(row: usize, workers: &mut Workers, layout: &Layout, land: &Land) {
    let (at, ways) = (workers.place[row], &layout.ways);
    workers.place[row] = match ways.footing(at.tile()) {
        Footing::Whole => at,
        Footing::Narrow if land.is_clear(at, at.tile().centre()) && !land.is_solid(at) => at,
        _ if !ways.area().contains(at.tile()) => at,
        _ => ways.nearest(at, |_| true).map_or(at, Tile::centre),
    };
}

/// When ways have closed, those who stood or meant to walk there step aside and think again.
pub(crate) fn make_way(
    clock: &Clock,
    land: &Land,
    layout: &Layout,
    events: &Events<EstateEvent>,
    workers: &mut Workers,
) {
    let closes = |event: &EstateEvent| {
        matches!(event, EstateEvent::Built(..) | EstateEvent::Restored(_) | EstateEvent::Expanded(_))
    };
    if !clock.has_dawned() && !events.this_step().any(closes) {
        return;
    }
    let is_open = |from: Position, to: Position| layout.ways.is_straight(from, to) || land.is_clear(from, to);
    for row in 0..workers.len() {
        let (at, route) = (workers.place_at(row, clock.tick), &workers.route[row]);
        let is_blocked = || {
            land.is_solid(at)
                || !route.iter().zip(route.iter().skip(1).chain([&at])).all(|(to, from)| is_open(*from, *to))
        };
        if layout.ways.area().contains(at.tile()) && is_blocked() {
            workers.halt(row, clock.tick, clock.tick + 1);
            if !matches!(workers.duty[row], Duty::Leased(_)) {
                step_aside(row, workers, layout, land);
            }
        }
    }
}
