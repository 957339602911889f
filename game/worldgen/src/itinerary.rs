//! The way from the valley to a town, along the roads as the seed has bent them.

use crate::lines::{Line, extent};
use crate::{Geography, SURFACE, region};
use glam::{IVec2, Vec2};
use kosa_core::space::{Position, Tile};
use zetev_content::{Id, Place};

/// The tiles from one corner of a way to the next.
const STRIDE: f32 = 3.0;
/// The bend of the plan has no inverse, so a corner is moved this share of its error so many times.
const HOMING: (f32, usize) = (0.6, 10);

/// One road, from the gate of one map to the gate of the next.
#[derive(Clone, Copy, Debug)]
pub struct Leg([Vec2; 4]);

impl Geography {
    /// Empty if no road leads there.
    pub fn itinerary(&self, to: Id<Place>) -> Vec<Leg> {
        let (maps, roads) = (&self.maps, &self.content.country.roads);
        let sheet = |at: Position| maps.sheet_at(at);
        let (approaches, links) = maps.roads.split_at(maps.roads.len() - roads.len());
        let gate = |end: Vec2| {
            approaches.iter().find(|approach| approach.to == end).map_or(end, |approach| approach.from)
        };
        let both_ways = |((a, b), link): (&(Id<Place>, Id<Place>), &Line)| {
            let (a, b) = (sheet(maps.place(*a))?, sheet(maps.place(*b))?);
            let [p, q, r, s] = [gate(link.from), link.from, link.to, gate(link.to)];
            Some([(a, b, Leg([p, q, r, s])), (b, a, Leg([s, r, q, p]))])
        };
        let legs: Vec<_> = roads.iter().zip(links).filter_map(both_ways).flatten().collect();
        // For each map, how far it is, and the leg and the map that it is reached by.
        let mut best = vec![(f32::INFINITY, None); maps.sheets.len()];
        sheet(maps.kai).into_iter().for_each(|home| best[home].0 = 0.0);
        let length = |leg: &Leg| leg.0[0].distance(leg.0[3]);
        while let Some((from, to, leg)) =
            legs.iter().find(|(from, to, leg)| best[*from].0 + length(leg) < best[*to].0)
        {
            best[*to] = (best[*from].0 + length(leg), Some((*leg, *from)));
        }
        let last = sheet(maps.place(to)).and_then(|end| best[end].1);
        let mut way: Vec<_> =
            std::iter::successors(last, |(_, from)| best[*from].1).map(|(leg, _)| leg).collect();
        way.reverse();
        way
    }

    /// Points on a road, from its start.
    pub fn corners(&self, Leg(plan): Leg) -> impl Iterator<Item = Position> {
        let planned = (0..plan.len() - 1).flat_map(move |index| {
            let (from, to) = (plan[index], plan[index + 1]);
            let count = (from.distance(to) / STRIDE).ceil();
            (0..count as u32).map(move |step| from.lerp(to, step as f32 / count))
        });
        planned.chain([plan[3]]).map(|point| self.off_plan(point))
    }

    /// Where a tile of the surface is on the plan.
    pub(crate) fn on_plan(&self, tile: IVec2) -> Vec2 {
        region::bent(tile, self.outdoors().map(|sheet| extent(sheet.area)), self).0
    }

    pub(crate) fn off_plan(&self, point: Vec2) -> Position {
        let error = |at: Vec2| point - self.on_plan(at.floor().as_ivec2());
        let at = (0..HOMING.1).fold(point, |at, _| at + error(at) * HOMING.0);
        Tile::new(SURFACE, at.floor().as_ivec2()).centre()
    }
}
