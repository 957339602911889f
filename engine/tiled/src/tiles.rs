//! What is painted on a tile layer.

use crate::cell::{Cell, Numbering};
use crate::encoding;
use crate::map::Draft;
use crate::xml::Element;
use glam::{IVec2, UVec2};
use kosa_core::assets::Fault;

/// In all the layers of a map. They take 256 MB.
const MOST_CELLS: u64 = 1 << 26;

#[derive(Clone, Debug)]
pub struct Tiles {
    chunks: Vec<Chunk>,
    numbering: Numbering,
}

/// A rectangle of a layer, or all of a finite one.
#[derive(Clone, Debug)]
struct Chunk {
    corner: IVec2,
    width: usize,
    gids: Vec<u32>,
}

impl Tiles {
    /// Those that are not empty, by column and row: chunk after chunk, and row after row within each.
    pub fn cells(&self) -> impl Iterator<Item = (IVec2, Cell)> + '_ {
        let rows = self.chunks.iter().flat_map(|Chunk { corner, width, gids }| {
            gids.chunks(*width).zip(corner.y..).map(|(row, y)| (row, corner.x, y))
        });
        rows.flat_map(move |(row, left, y)| {
            let cell = move |(gid, x): (&u32, i32)| Some((IVec2::new(x, y), self.numbering.cell(*gid)?));
            row.iter().zip(left..).filter_map(cell)
        })
    }

    pub(crate) fn read(layer: Element, draft: &mut Draft) -> Result<Self, Fault> {
        let mut tiles = Self { chunks: Vec::new(), numbering: draft.numbering.clone() };
        let Some(data) = layer.child("data") else { return Ok(tiles) };
        let origin = layer.corner()?;
        for chunk in data.all("chunk") {
            let area = (origin + chunk.corner()?, chunk.size(["width", "height"], UVec2::ZERO)?);
            tiles.chunks.push(Chunk::read(data, chunk, area, draft)?);
        }
        let is_blank = data.content().trim_ascii().is_empty() && data.child("tile").is_none();
        if tiles.chunks.is_empty() && !is_blank {
            let area = (origin, layer.size(["width", "height"], draft.size)?);
            tiles.chunks.push(Chunk::read(data, data, area, draft)?);
        }
        Ok(tiles)
    }
}

impl Chunk {
    fn read(
        data: Element,
        holder: Element,
        (corner, size): (IVec2, UVec2),
        draft: &mut Draft,
    ) -> Result<Self, Fault> {
        let count = u64::from(size.x) * u64::from(size.y);
        draft.cells += count;
        if draft.cells > MOST_CELLS {
            let UVec2 { x, y } = size;
            return Err(holder.fault(format!("with these {x}×{y}, the map has more than {MOST_CELLS} cells")));
        }
        let gids = encoding::numbers(data, holder, count as usize)?;
        draft.numbering.check(&gids, holder)?;
        Ok(Self { corner, width: size.x.max(1) as usize, gids })
    }
}
