//! The board of open tasks. It follows from the orders, the land and the workers' errands, and is not saved.
//!
//! Each kind of task has a bitmap in blocks of 8×8 tiles, so the nearest is found by looking at a few words.

use super::demand::{Demand, Lane};
use super::{Chores, Errand, Orders, Task, Wants, Workers};
use crate::clock::Clock;
use crate::estate::{Estate, Layout};
use crate::farming::{Field, Touched};
use crate::goods::Goods;
use crate::siege::{Phase, Siege};
use crate::storage::Chests;
use glam::{IVec2, Vec2};
use kosa_core::Rect;
use kosa_core::space::{Area, Position, TILE, Tile};
use zetev_content::{Chore, Content};

const BLOCK_TILES: i32 = 8;

#[derive(Default)]
pub(crate) struct Board {
    area: Area,
    /// The area in blocks, with its first at the origin.
    blocks: Area,
    /// For each lane, a word for each block, and how many of their bits are set.
    lanes: Vec<(Vec<u64>, u32)>,
    /// For each tile.
    posted: Vec<Option<Lane>>,
    is_claimed: Vec<bool>,
    has_chest: Vec<bool>,
    /// For each chest, what workers are on their way to fetch.
    pub(super) promised: Vec<Goods>,
    pub(super) has_orders: bool,
    /// Counts what may have given idle workers something to do.
    pub(super) news: u64,
    phase: Phase,
}

impl Board {
    fn rebuild(&mut self, demand: &Demand, workers: &Workers) {
        let area = demand.field.area;
        let (count, last_block) = (area.size().element_product() as usize, (area.size() - 1) / BLOCK_TILES);
        (self.area, self.blocks) =
            (area, Area::spanning(Tile::default(), Tile::default().offset(last_block)));
        self.lanes.resize_with(Chore::ALL.len() + demand.content.crops.iter().len(), Default::default);
        for (words, count) in &mut self.lanes {
            words.clear();
            words.resize(self.blocks.size().element_product() as usize, 0);
            *count = 0;
        }
        (self.posted, self.is_claimed, self.has_chest) =
            (vec![None; count], vec![false; count], vec![false; count]);
        self.promised = vec![Goods::default(); demand.chests.all().len()];
        self.has_orders = demand.orders.chores.iter().any(|chores| *chores != Chores::NONE);
        demand
            .chests
            .kais()
            .filter_map(|chest| area.index_of(chest.at.tile()))
            .for_each(|index| self.has_chest[index] = true);
        workers.errand.iter().for_each(|errand| self.book(*errand, true, demand));
        area.tiles().for_each(|tile| self.post(tile, demand));
    }

    /// What a tile needs, whether or not somebody has claimed it.
    pub(super) fn demand(&self, tile: Tile, demand: &Demand) -> Option<Lane> {
        demand.on(tile, self.has_chest[self.area.index_of(tile)?])
    }

    pub(super) fn post(&mut self, tile: Tile, demand: &Demand) {
        let Some(index) = self.area.index_of(tile) else { return };
        let lane = if self.is_claimed[index] { None } else { self.demand(tile, demand) };
        let old = std::mem::replace(&mut self.posted[index], lane);
        if old == lane {
            return;
        }
        let offset = tile.xy() - self.area.first.xy();
        let (block, within) = (offset / BLOCK_TILES, offset % BLOCK_TILES);
        let (word, bit) =
            ((block.y * self.blocks.size().x + block.x) as usize, within.y * BLOCK_TILES + within.x);
        for (lane, change) in
            [(old, -1), (lane, 1)].into_iter().filter_map(|(lane, change)| Some((lane?, change)))
        {
            let (words, count) = &mut self.lanes[lane.index()];
            words[word] ^= 1 << bit;
            *count = count.wrapping_add_signed(change);
        }
        self.news += u64::from(lane.is_some());
    }

    /// Notes that a worker has taken up an errand, or let go of it.
    pub(super) fn book(&mut self, errand: Errand, is_taken: bool, demand: &Demand) {
        if let Errand::Fetch(_, chest, stack) = errand
            && let Some(chest) = demand.chests.index_on(chest)
        {
            if is_taken {
                self.promised[chest].add(stack)
            } else {
                _ = self.promised[chest].take(stack.item, stack.quantity)
            }
            self.news += 1;
        }
        if let Some(Task { tile, .. }) = errand.claim()
            && let Some(index) = self.area.index_of(tile)
        {
            self.is_claimed[index] = is_taken;
            self.post(tile, demand);
        }
    }

    pub(super) fn is_open(&self, lane: Lane) -> bool {
        self.lanes[lane.index()].1 > 0
    }

    /// The lanes that have a task in them.
    pub(super) fn open_lanes(&self) -> impl Iterator<Item = Lane> {
        self.lanes.iter().enumerate().filter(|(_, (_, count))| *count > 0).map(|(index, _)| Lane::at(index))
    }

    /// The nearest task of a lane that is closer than `within` and will do, with its distance.
    pub(super) fn nearest(
        &self,
        lane: Lane,
        from: Position,
        mut within: f32,
        will_do: impl Fn(Tile) -> bool,
    ) -> Option<(f32, Tile)> {
        const BLOCK: f32 = BLOCK_TILES as f32 * TILE;
        let (words, here, mut best) =
            (&self.lanes[lane.index()].0, from.relative_to(self.area.first.centre()), None);
        let home = Tile::default().offset((here / BLOCK).as_ivec2());
        for reach in 0..self.blocks.size().max_element() {
            if (reach - 1).max(0) as f32 * BLOCK >= within {
                break;
            }
            for block in Area::spanning(home, home).grown(reach).rim() {
                let mut word = self.blocks.index_of(block).map_or(0, |index| words[index]);
                let corner = block.xy() * BLOCK_TILES;
                if word == 0
                    || Rect::sized(corner.as_vec2() * TILE, Vec2::splat(BLOCK - TILE))
                        .nearest(here)
                        .distance_squared(here)
                        >= within * within
                {
                    continue;
                }
                while word != 0 {
                    let bit = word.trailing_zeros() as i32;
                    let offset = corner + IVec2::new(bit % BLOCK_TILES, bit / BLOCK_TILES);
                    let (squared, tile) =
                        ((offset.as_vec2() * TILE).distance_squared(here), self.area.first.offset(offset));
                    if squared < within * within && will_do(tile) {
                        within = squared.sqrt();
                        best = Some((within, tile));
                    }
                    word &= word - 1;
                }
            }
        }
        best
    }
}

pub(crate) fn post_work(
    clock: &Clock,
    content: &Content,
    estate: &Estate,
    orders: &Orders,
    chests: &Chests,
    wants: &Wants,
    layout: &Layout,
    siege: &Siege,
    workers: &Workers,
    field: &mut Field,
    board: &mut Board,
) {
    let mut touched = std::mem::take(&mut field.touched);
    let demand = Demand {
        content,
        estate,
        field,
        orders,
        chests,
        wants,
        layout,
        phase: siege.phase,
        season: clock.season(content),
    };
    match &mut touched {
        Touched::Only(tiles) if std::mem::replace(&mut board.phase, siege.phase) == siege.phase => {
            tiles.drain(..).for_each(|tile| board.post(tile, &demand));
        }
        _ => {
            board.phase = siege.phase;
            board.rebuild(&demand, workers);
            touched = Touched::Only(Vec::new());
        }
    }
    field.touched = touched;
}
