//! The part of the plane that a map's picture shows, chosen as Tiled chooses it.

use glam::{IVec2, UVec2, Vec2};
use kosa_tiled::{LayerKind, Map};

const LONGEST_SIDE_PX: f32 = 65536.0;
const MOST_PX: f32 = 32768.0 * 32768.0;
/// Tiled holds an infinite map in squares of this many tiles, whatever the chunks of the file are.
const BLOCK_TILES: i32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Canvas {
    pub(super) size: UVec2,
    tile_size: Vec2,
    first_tile: IVec2,
    /// The room for layers that are moved up or left.
    margin: Vec2,
}

impl Canvas {
    pub(super) fn around(map: &Map) -> Result<Self, String> {
        let (first_tile, tiles) = if map.is_infinite { painted_blocks(map) } else { (IVec2::ZERO, map.size) };
        let offsets = map.layers.iter().map(|layer| layer.offset);
        let margin = -offsets.clone().fold(Vec2::ZERO, Vec2::min).floor();
        let tile_size = map.tile_size.as_vec2();
        let size = margin + tiles.as_vec2() * tile_size + offsets.fold(Vec2::ZERO, Vec2::max).ceil();
        if size.min_element() < 1.0 || size.max_element() > LONGEST_SIDE_PX || size.x * size.y > MOST_PX {
            return Err(format!(
                "its picture would be {}×{}, but must be from 1 to {LONGEST_SIDE_PX} pixels a side, and at \
                 most {} in all",
                size.x, size.y, MOST_PX as u32
            ));
        }
        Ok(Self { size: size.as_uvec2(), tile_size, first_tile, margin })
    }

    /// Where a tile's top left is in the picture.
    pub(super) fn corner_of(self, tile: IVec2) -> Vec2 {
        self.margin + (tile - self.first_tile).as_vec2() * self.tile_size
    }
}

/// The first tile and the size of the box around all blocks that have a tile in them.
fn painted_blocks(map: &Map) -> (IVec2, UVec2) {
    let layers = map.layers.iter().filter_map(|layer| match &layer.kind {
        LayerKind::Tiles(tiles) => Some(tiles),
        _ => None,
    });
    let blocks =
        layers.flat_map(|tiles| tiles.cells()).map(|(at, _)| at.div_euclid(IVec2::splat(BLOCK_TILES)));
    match blocks.map(|block| (block, block)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) {
        Some((first, last)) => (first * BLOCK_TILES, ((last - first + 1) * BLOCK_TILES).as_uvec2()),
        None => (IVec2::ZERO, UVec2::ONE),
    }
}
