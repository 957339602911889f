//! Long ways across the country, planned over the land as the seed makes it.

use glam::IVec2;
use kosa_core::space::{Area, Chunk, Position, Tile};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};
use zetev_content::{Content, Hazard, Liquid, Offer, Shape};
use zetev_rules::World;
use zetev_rules::estate::Estate;
use zetev_rules::gathering::Clearings;
use zetev_rules::land::Land;
use zetev_worldgen::{Footing, Patch, Terrain};

/// What a tile costs to cross.
const ROAD: u8 = 2;
const OPEN: u8 = 4;
const NARROW: u8 = 12;
const SEA: u8 = 5;
/// Added where Kai would suffer without gear.
const HAZARD: u8 = 3;
/// The guess of what is left, for each tile. It is above a road's cost, which trades the best way for a quick search.
const GUESS: f32 = 3.4;
/// Beyond so many tiles there are no roads, and it guesses this instead.
const TRACKLESS: (f32, f32) = (1100.0, 8.0);
const WADING_TILES: i32 = 3;
const MOST_TILES: usize = 1_500_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ground {
    Solid,
    Land(u8),
    Sea,
}

/// The ground of the chunks that have been looked at, as it is while so many barriers are gone.
#[derive(Default)]
pub(super) struct Atlas {
    chunks: BTreeMap<Chunk, Vec<Ground>>,
    cleared: usize,
}

impl Atlas {
    fn ground(&mut self, tile: Tile, land: &Land, gone: &[Position]) -> Ground {
        let chunk = tile.chunk();
        self.chunks.entry(chunk).or_insert_with(|| survey(chunk, land, gone))[tile.index_in_chunk()]
    }

    /// Every tile to within `reach` of `to`, clear of the arenas that it does not end in.
    pub(super) fn way(
        &mut self,
        (from, to): (Tile, Tile),
        reach: i32,
        can_sail: bool,
        world: &World,
    ) -> Option<Vec<(Tile, Ground)>> {
        let (land, content, clearings) =
            (world.read::<Land>(), world.read::<Content>(), world.read::<Clearings>());
        let barriers = land.maps.offering(&content, |offer| matches!(offer, Offer::Ruin { opens: true, .. }));
        let gone: Vec<_> = barriers.map(|placed| placed.at).filter(|at| clearings.is_used(*at)).collect();
        if std::mem::replace(&mut self.cleared, gone.len()) != gone.len() {
            self.chunks.retain(|chunk, _| {
                gone.iter().all(|at| !chunk.tiles().grown(Patch::SPILL_TILES).contains(at.tile()))
            });
        }
        let arenas = content
            .enemies
            .iter()
            .filter_map(|(_, enemy)| enemy.boss.as_ref())
            .map(|boss| land.maps.place(boss.arena).tile());
        let gated = content.places.iter().filter(|(_, place)| place.opens.is_some());
        let gated = gated
            .filter_map(|(id, _)| land.maps.sheet_at(land.maps.place(id)))
            .map(|sheet| land.maps.sheets[sheet].area);
        let shunned = arenas.map(|tile| Area::spanning(tile, tile).grown(7)).chain(gated);
        let shunned: Vec<_> = shunned.filter(|area| !area.contains(from) && !area.contains(to)).collect();
        let estate = world.read::<Estate>().holding.reach();
        let is_wading = land.cell(from).terrain == Terrain::Water
            && content.biomes[land.cell(from).biome].lay.liquid == Liquid::Lava;
        let mut ground = |tile: Tile| match self.ground(tile, &land, &gone) {
            _ if estate.contains(tile) => {
                if land.is_solid(tile.centre()) {
                    Ground::Solid
                } else {
                    Ground::Land(OPEN)
                }
            }
            // In ember boots he may have been left standing in lava.
            Ground::Solid if is_wading && Area::spanning(from, from).grown(WADING_TILES).contains(tile) => {
                Ground::Land(NARROW)
            }
            _ if shunned.iter().any(|area| area.contains(tile)) => Ground::Solid,
            Ground::Sea if !can_sail => Ground::Solid,
            ground => ground,
        };

        let guess = if (to.xy() - from.xy()).as_vec2().length() > TRACKLESS.0 { TRACKLESS.1 } else { GUESS };
        let mut best: HashMap<IVec2, (u32, Tile)> = HashMap::from([(from.xy(), (0, from))]);
        let mut front = BinaryHeap::from([Reverse((0, 0, from))]);
        while let Some(Reverse((_, cost, tile))) = front.pop().filter(|_| best.len() < MOST_TILES) {
            if (tile.xy() - to.xy()).abs().max_element() <= reach {
                let back = std::iter::successors(Some(tile), |tile| {
                    Some(best[&tile.xy()].1).filter(|before| before != tile)
                });
                let mut way: Vec<_> = back.map(|tile| (tile, ground(tile))).collect();
                way.reverse();
                return Some(way);
            }
            for next in Area::spanning(tile, tile)
                .grown(1)
                .rim()
                .filter(|_| cost <= best[&tile.xy()].0)
                .collect::<Vec<_>>()
            {
                let step = next.xy() - tile.xy();
                let price = match ground(next) {
                    Ground::Solid => continue,
                    _ if [IVec2::X, IVec2::Y].iter().any(|axis| {
                        step * axis != IVec2::ZERO && ground(tile.offset(step * axis)) == Ground::Solid
                    }) =>
                    {
                        continue;
                    }
                    Ground::Land(price) => price,
                    Ground::Sea => SEA,
                };
                let cost = cost + u32::from(price) * (10.0 * step.as_vec2().length()) as u32;
                if best.get(&next.xy()).is_none_or(|(known, _)| cost < *known) {
                    best.insert(next.xy(), (cost, tile));
                    let left = (to.xy() - next.xy()).as_vec2().length();
                    front.push(Reverse((cost + (10.0 * guess * left) as u32, cost, next)));
                }
            }
        }
        None
    }
}

fn survey(chunk: Chunk, land: &Land, gone: &[Position]) -> Vec<Ground> {
    let (geography, content) = (&land.geography, &land.geography.content);
    let mut patch = Patch::generate(chunk, geography);
    patch.clear_away(|placed| gone.contains(&placed.at), content);
    let afloat = Footing { land: false, water: true, ..Footing::WALKER };
    let ground = |tile: Tile| {
        let (cell, centre) = (patch.cell(tile), tile.centre());
        let biome = &content.biomes[cell.biome];
        let danger = HAZARD * u8::from(biome.hazard.is_some_and(|hazard| hazard != Hazard::Air));
        match cell.terrain {
            Terrain::Rock => Ground::Solid,
            _ if geography.shape(chunk.realm) == Shape::Seabed => Ground::Sea,
            Terrain::Water if biome.lay.liquid == Liquid::Sea && !patch.blocks(centre, afloat) => Ground::Sea,
            _ if patch.blocks(centre, Footing::WALKER) => Ground::Solid,
            _ if !patch.is_bare(tile) => Ground::Land(NARROW + danger),
            terrain => Ground::Land(if terrain.is_road() { ROAD } else { OPEN } + danger),
        }
    };
    chunk.tiles().tiles().map(ground).collect()
}
