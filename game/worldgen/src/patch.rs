//! One chunk of land.

use crate::{Holding, Placed, Terrain, Valley, wilds};
use glam::Vec2;
use kosa_core::draw::Coat;
use kosa_core::space::{Area, Chunk, Position, TILE, Tile};
use kosa_core::zone;
use zetev_content::{Content, Stance};

/// Collision is kept in cells of a quarter tile.
const CELLS_PER_TILE: u32 = 4;
const CELL: f32 = TILE / CELLS_PER_TILE as f32;
/// Obstacles are grown by this, so that a walker can be treated as a point.
const BODY_RADIUS: f32 = 5.0;
/// Walkers stop at this much water, a step short of the painted bank.
const WADING_DEPTH: f32 = 0.36;

#[derive(Debug, PartialEq)]
pub struct Patch {
    pub props: Vec<Placed>,
    /// Those of `props` that can be gathered.
    pub gatherables: Vec<Placed>,
    chunk: Chunk,
    /// The props that block some of it, those of its neighbours included.
    obstacles: Vec<Placed>,
    /// For each tile, a bit for each cell: of water and walls, and of those with the obstacles.
    bare: Vec<u16>,
    solid: Vec<u16>,
}

impl Patch {
    /// How far the footprint of a prop in another chunk can reach into this one.
    pub const SPILL_TILES: i32 = 5;

    pub fn generate(seed: u64, chunk: Chunk, valley: &Valley, content: &Content) -> Self {
        zone!("worldgen.chunk");
        let surroundings = chunk.tiles().grown(Self::SPILL_TILES);
        let mut props = Vec::new();
        surroundings.tiles().for_each(|tile| wilds::scatter(seed, tile, valley, content, &mut props));
        props.extend(valley.props.iter().filter(|placed| surroundings.contains(placed.at.tile())));

        let bare: Vec<u16> = chunk.tiles().tiles().map(|tile| solid_ground(tile, valley)).collect();
        let obstacles =
            props.iter().filter(|placed| content.props[placed.prop].footprint.is_some()).copied().collect();
        props.retain(|placed| placed.at.chunk() == chunk);
        let gatherables =
            props.iter().filter(|placed| content.props[placed.prop].gather.is_some()).copied().collect();
        let mut patch = Self { props, gatherables, chunk, obstacles, bare, solid: Vec::new() };
        patch.clear_away(|_| false, content);
        patch
    }

    /// Clears a holding's grounds of all that grew there, and its field of everything.
    pub fn fell(&mut self, holding: Holding, content: &Content) {
        let Some(grounds) = holding.grounds else { return };
        let stays = |placed: &Placed| {
            let (prop, tile) = (&content.props[placed.prop], placed.at.tile());
            let is_growth = prop.gather.is_some() || (placed.is_wild && prop.stance != Stance::Flat);
            !(grounds.contains(tile) && (is_growth || holding.is_arable(tile)))
        };
        [&mut self.props, &mut self.gatherables, &mut self.obstacles]
            .into_iter()
            .for_each(|props| props.retain(stays));
    }

    /// Whether none of a tile of this patch's chunk is solid.
    pub fn is_bare(&self, tile: Tile) -> bool {
        self.solid[tile.index_in_chunk()] == 0
    }

    /// Works out anew what is solid, without the props that are gone.
    pub fn clear_away(&mut self, is_gone: impl Fn(&Placed) -> bool, content: &Content) {
        self.solid.clone_from(&self.bare);
        for placed in self.obstacles.iter().filter(|placed| !is_gone(placed)) {
            let Some(footprint) = placed.footprint(content).map(|rect| rect.grown(BODY_RADIUS)) else {
                continue;
            };
            let [first, last] = [footprint.min, footprint.max].map(|corner| placed.at.moved(corner).tile());
            for tile in Area::spanning(first, last).tiles().filter(|tile| tile.chunk() == self.chunk) {
                self.solid[tile.index_in_chunk()] |=
                    cells(tile, |cell| footprint.contains(cell.relative_to(placed.at)));
            }
        }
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
