//! A whole map.

use crate::cell::Numbering;
use crate::xml::Element;
use crate::{Cell, Layer, Object, Properties, Reader, TileInfo, Tiles, Tileset, layer};
use glam::{IVec2, UVec2, Vec2};
use kosa_core::assets::Fault;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Map {
    /// The line of its `<map>`.
    pub line: u32,
    /// In tiles. It says nothing of where an infinite map's cells are.
    pub size: UVec2,
    pub tile_size: UVec2,
    pub is_infinite: bool,
    /// The way, 1 or -1, in which the cells of a row and the rows of a layer are drawn.
    pub render_order: IVec2,
    pub properties: Properties,
    /// Those that it names, and then those that only its templates do.
    pub tilesets: Vec<Arc<Tileset>>,
    /// In draw order, with groups flattened.
    pub layers: Vec<Layer>,
}

/// What the layers of a map need while they are read.
pub(crate) struct Draft<'a, 'files> {
    pub(crate) reader: &'a mut Reader<'files>,
    pub(crate) size: UVec2,
    pub(crate) numbering: Numbering,
    pub(crate) tilesets: Vec<Arc<Tileset>>,
}

impl Map {
    /// `None` if the tileset says nothing of that tile.
    pub fn tile(&self, cell: Cell) -> Option<&TileInfo> {
        self.tilesets.get(cell.tileset)?.tiles.get(&cell.id)
    }

    /// `None` if only its image could tell.
    pub fn tile_size_of(&self, cell: Cell) -> Option<Vec2> {
        Some(self.tilesets.get(cell.tileset)?.size_of(cell.id)?.as_vec2())
    }

    /// Within its layer, before it is rotated.
    pub fn top_left(&self, object: &Object) -> Vec2 {
        let tileset = object.cell.and_then(|cell| self.tilesets.get(cell.tileset));
        object.at - object.size * tileset.map_or(Vec2::ZERO, |tileset| tileset.anchor)
    }

    pub(crate) fn read(root: Element, reader: &mut Reader) -> Result<Self, Fault> {
        if let Some(other) = root.text("orientation").filter(|orientation| *orientation != "orthogonal") {
            return Err(root.fault(format!("the map is {other}, and only orthogonal maps are supported")));
        }
        let tile_size = root.size(["tilewidth", "tileheight"], UVec2::ZERO)?;
        if tile_size.min_element() == 0 {
            return Err(root.fault("a map's `tilewidth` and `tileheight` must be at least 1"));
        }
        let size = root.size(["width", "height"], UVec2::ZERO)?;
        Tiles::check_count(root, size)?;
        let (numbering, tilesets) = reader.tilesets_of(root)?;
        let mut draft = Draft { reader, size, numbering, tilesets };
        Ok(Self {
            line: root.line(),
            size,
            tile_size,
            is_infinite: root.or("infinite", false)?,
            render_order: match root.text("renderorder") {
                Some("right-up") => IVec2::new(1, -1),
                Some("left-down") => IVec2::new(-1, 1),
                Some("left-up") => IVec2::NEG_ONE,
                _ => IVec2::ONE,
            },
            properties: Properties::of(root)?,
            layers: layer::read_all(root, &mut draft)?,
            tilesets: draft.tilesets,
        })
    }
}
