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

    /// Refuses a map that is too large, before any of it is unpacked.
    pub(crate) fn check_count(map: Element, size: UVec2) -> Result<(), Fault> {
        let mut cells = 0;
        for layer in map.descendants().filter(|element| element.tag() == "layer") {
            for (holder, _, UVec2 { x, y }) in areas(layer, size)? {
                cells += u64::from(x) * u64::from(y);
                if cells > MOST_CELLS {
                    return Err(
                        holder.fault(format!("with these {x}×{y}, the map has more than {MOST_CELLS} cells"))
                    );
                }
            }
        }
        Ok(())
    }

    pub(crate) fn read(layer: Element, draft: &Draft) -> Result<Self, Fault> {
        let mut tiles = Self { chunks: Vec::new(), numbering: draft.numbering.clone() };
        let Some(data) = layer.child("data") else { return Ok(tiles) };
        for (holder, corner, size) in areas(layer, draft.size)? {
            let gids = encoding::numbers(data, holder, size.x as usize * size.y as usize)?;
            draft.numbering.check(&gids, holder)?;
            tiles.chunks.push(Chunk { corner, width: size.x.max(1) as usize, gids });
        }
        Ok(tiles)
    }
}

/// The elements that hold a layer's tiles, each with its corner and size.
fn areas(layer: Element<'_>, map_size: UVec2) -> Result<Vec<(Element<'_>, IVec2, UVec2)>, Fault> {
    let Some(data) = layer.child("data") else { return Ok(Vec::new()) };
    let (origin, is_blank) =
        (layer.corner()?, data.content().trim_ascii().is_empty() && data.child("tile").is_none());
    if data.child("chunk").is_none() && !is_blank {
        return Ok(vec![(data, origin, layer.size(["width", "height"], map_size)?)]);
    }
    data.all("chunk")
        .map(|chunk| Ok((chunk, origin + chunk.corner()?, chunk.size(["width", "height"], UVec2::ZERO)?)))
        .collect()
}
