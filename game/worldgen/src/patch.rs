//! One chunk of land.

use crate::{Placed, Terrain, Valley, wilds};
use glam::Vec2;
use kosa_core::draw::Coat;
use kosa_core::space::{Area, Chunk, Position, TILE, Tile};
use kosa_core::zone;
use zetev_content::Content;

/// Collision is kept in cells of a quarter tile.
const CELLS_PER_TILE: u32 = 4;
const CELL: f32 = TILE / CELLS_PER_TILE as f32;
/// Obstacles are grown by this, so that a walker can be treated as a point.
const BODY_RADIUS: f32 = 5.0;
/// How far the footprint of a prop in another chunk can reach into this one.
const SPILL_TILES: i32 = 5;
/// Walkers stop at this much water, a step short of the painted bank.
const WADING_DEPTH: f32 = 0.36;

#[derive(Debug, PartialEq)]
pub struct Patch {
    pub props: Vec<Placed>,
    /// For each tile, a bit for each cell.
    solid: Vec<u16>,
}

impl Patch {
    pub fn generate(seed: u64, chunk: Chunk, valley: &Valley, content: &Content) -> Self {
        zone!("worldgen.chunk");
        let surroundings = chunk.tiles().grown(SPILL_TILES);
        let mut props = Vec::new();
        surroundings.tiles().for_each(|tile| wilds::scatter(seed, tile, valley, content, &mut props));
        props.extend(valley.props.iter().filter(|placed| surroundings.contains(placed.at.tile())));

        let mut solid: Vec<u16> = chunk.tiles().tiles().map(|tile| solid_ground(tile, valley)).collect();
        for placed in &props {
            let Some(footprint) = placed.footprint(content).map(|rect| rect.grown(BODY_RADIUS)) else {
                continue;
            };
            let [first, last] = [footprint.min, footprint.max].map(|corner| placed.at.moved(corner).tile());
            for tile in Area::spanning(first, last).tiles().filter(|tile| tile.chunk() == chunk) {
                solid[tile.index_in_chunk()] |=
                    cells(tile, |cell| footprint.contains(cell.relative_to(placed.at)));
            }
        }
        props.retain(|placed| placed.at.chunk() == chunk);
        Self { props, solid }
    }

    /// `at` must lie in this patch's chunk.
    pub fn is_solid(&self, at: Position) -> bool {
        let tile = at.tile();
        let cell =
            (at.relative_to(tile.corner()) / CELL).as_uvec2().min(glam::UVec2::splat(CELLS_PER_TILE - 1));
        self.solid[tile.index_in_chunk()] >> (cell.y * CELLS_PER_TILE + cell.x) & 1 != 0
    }
}

fn solid_ground(tile: Tile, valley: &Valley) -> u16 {
    let is_water = |tile| valley.terrain(tile) == Terrain::Water;
    let wet_neighbours = Area::spanning(tile, tile).grown(1).tiles().filter(|tile| is_water(*tile)).count();
    match wet_neighbours {
        _ if valley.is_wall(tile) => u16::MAX,
        0 => 0,
        9 => u16::MAX,
        _ => cells(tile, |cell| Coat::Water.coverage(cell, is_water) > WADING_DEPTH),
    }
}

/// The cells of a tile whose centres pass a test.
fn cells(tile: Tile, passes: impl Fn(Position) -> bool) -> u16 {
    let centre =
        |cell: u32| (Vec2::new((cell % CELLS_PER_TILE) as f32, (cell / CELLS_PER_TILE) as f32) + 0.5) * CELL;
    (0..CELLS_PER_TILE.pow(2))
        .filter(|cell| passes(tile.corner().moved(centre(*cell))))
        .map(|cell| 1 << cell)
        .sum()
}
