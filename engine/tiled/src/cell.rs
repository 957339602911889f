//! A placed tile, and the number that stands for it in a file.

use crate::xml::Element;
use kosa_core::assets::Fault;
use std::sync::Arc;

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
/// The fourth flag turns hexagons, and can be left over in a map that once had them.
const NUMBER: u32 = (1 << 28) - 1;

/// The diagonal flip, which swaps `x` and `y`, comes before the other two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// An index into [`Map::tilesets`](crate::Map::tilesets).
    pub tileset: usize,
    /// Within its tileset.
    pub id: u32,
    pub flip_x: bool,
    pub flip_y: bool,
    pub flip_diagonal: bool,
}

/// The number that one file gives the first tile of each of its tilesets, in ascending order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Numbering(pub(crate) Arc<[u32]>);

impl Numbering {
    pub(crate) fn cell(&self, gid: u32) -> Option<Cell> {
        let number = Some(gid & NUMBER).filter(|number| *number != 0)?;
        let tileset = self.0.partition_point(|first| *first <= number).checked_sub(1)?;
        Some(Cell {
            tileset,
            id: number - self.0[tileset],
            flip_x: gid & FLIP_X != 0,
            flip_y: gid & FLIP_Y != 0,
            flip_diagonal: gid & FLIP_DIAGONAL != 0,
        })
    }

    /// A number past the end of a tileset passes, as in Tiled: only the image can tell where that end is.
    pub(crate) fn check(&self, gids: &[u32], holder: Element) -> Result<(), Fault> {
        let unclaimed = 1..self.0.first().copied().unwrap_or(u32::MAX);
        match gids.iter().map(|gid| gid & NUMBER).find(|number| unclaimed.contains(number)) {
            Some(number) => Err(holder.fault(format!("tile {number} belongs to no tileset"))),
            None => Ok(()),
        }
    }
}
