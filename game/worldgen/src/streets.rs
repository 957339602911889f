//! The ground of a map that can be walked to from its middle, and the ways across it.

use crate::Sheet;
use crate::patch::BODY_RADIUS;
use glam::IVec2;
use kosa_core::space::{Area, Tile};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use zetev_content::Content;

/// What a straight and a slanting step cost on a road. Off it they cost double.
const STEP: (u32, u32) = (10, 14);
/// Nothing is looked for further than this from where it should be, in tiles.
const FURTHEST: i32 = 40;

pub(crate) struct Streets {
    area: Area,
    /// For each tile, the next one on the way to the middle.
    towards: Vec<Option<Tile>>,
}

impl Streets {
    pub(crate) fn of(sheet: &Sheet, middle: Tile, content: &Content) -> Self {
        let area = sheet.area;
        let is_ground =
            |tile| sheet.terrain(tile).is_some_and(|terrain| terrain.is_walkable()) && !sheet.is_wall(tile);
        let mut open: Vec<bool> = area.tiles().map(is_ground).collect();
        for (placed, footprint) in
            sheet.props.iter().filter_map(|placed| Some((placed, placed.footprint(content)?)))
        {
            let under = placed.tiles_under(footprint.grown(BODY_RADIUS));
            under.tiles().filter_map(|tile| area.index_of(tile)).for_each(|index| open[index] = false);
        }
        let is_open = |tile| area.index_of(tile).is_some_and(|index| open[index]);
        let mut towards = vec![None; open.len()];
        let start = nearest(middle, |tile| Area::spanning(tile, tile).grown(1).tiles().all(is_open))
            .or(nearest(middle, is_open));
        let mut front: BinaryHeap<_> = start.map(|tile| Reverse((0, tile, tile))).into_iter().collect();
        let mut costs = vec![u32::MAX; open.len()];
        while let Some(Reverse((cost, tile, from))) = front.pop() {
            let Some(index) = area.index_of(tile).filter(|index| towards[*index].is_none()) else { continue };
            towards[index] = Some(from);
            for next in Area::spanning(tile, tile).grown(1).rim() {
                let step = next.xy() - tile.xy();
                let is_clear =
                    [step, step * IVec2::X, step * IVec2::Y].into_iter().all(|by| is_open(tile.offset(by)));
                let Some(index) = area.index_of(next).filter(|_| is_clear) else { continue };
                let length = if step.x == 0 || step.y == 0 { STEP.0 } else { STEP.1 };
                let cost = cost
                    + length
                        * if sheet.terrain(next).is_some_and(|terrain| terrain.is_road()) { 1 } else { 2 };
                if cost < costs[index] {
                    costs[index] = cost;
                    front.push(Reverse((cost, next, tile)));
                }
            }
        }
        Self { area, towards }
    }

    fn next(&self, tile: Tile) -> Option<Tile> {
        self.towards[self.area.index_of(tile)?]
    }

    /// The nearest tile that can be walked to and will do.
    pub(crate) fn near(&self, wanted: Tile, will_do: impl Fn(Tile) -> bool) -> Option<Tile> {
        nearest(self.area.nearest(wanted), |tile| self.next(tile).is_some() && will_do(tile))
    }

    /// Every tile of it, both ends included.
    pub(crate) fn way(&self, from: Tile, to: Tile) -> Vec<Tile> {
        let inwards = |end| {
            std::iter::successors(Some(end), |tile| self.next(*tile).filter(|next| next != tile))
                .collect::<Vec<_>>()
        };
        let (mut there, back) = (inwards(from), inwards(to));
        let shared = there.iter().rev().zip(back.iter().rev()).take_while(|(a, b)| a == b).count();
        there.truncate(there.len() + 1 - shared.max(1));
        there.extend(back.iter().rev().skip(shared));
        there
    }
}

fn nearest(centre: Tile, will_do: impl Fn(Tile) -> bool) -> Option<Tile> {
    (0..FURTHEST).find_map(|reach| {
        let ring = Area::spanning(centre, centre).grown(reach).rim().filter(|tile| will_do(*tile));
        // What stands to the north is hidden by whatever it stands by.
        ring.min_by_key(|tile| (tile.y < centre.y, tile.xy().distance_squared(centre.xy())))
    })
}
