//! A tileset: one sheet that is cut into tiles, or a collection of images.

use crate::xml::{Attribute, Element, Length};
use crate::{Image, Properties};
use glam::{UVec2, Vec2};
use kosa_core::assets::Fault;
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Tileset {
    pub name: String,
    /// Of a collection, the largest.
    pub tile_size: UVec2,
    /// A collection has none.
    pub sheet: Option<Image>,
    /// Moves each tile where it is drawn.
    pub offset: Vec2,
    /// The point of a tile object that its position names, from (0, 0) at the top left to (1, 1).
    pub anchor: Vec2,
    /// Whether a tile layer scales its tiles to the map's grid.
    pub fits_grid: bool,
    /// Whether a scaled tile keeps its proportions.
    pub keeps_aspect: bool,
    pub properties: Properties,
    /// By id, the tiles of which it has something to say.
    pub tiles: BTreeMap<u32, TileInfo>,
    margin: u32,
    spacing: u32,
}

#[derive(Clone, Debug)]
pub struct TileInfo {
    pub class: String,
    pub properties: Properties,
    /// Only in a collection.
    pub image: Option<Image>,
    pub animation: Vec<AnimationFrame>,
    /// The corner and size of the part of `image` that it shows, if not all.
    part: Option<(UVec2, UVec2)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnimationFrame {
    /// A tile of the same tileset.
    pub id: u32,
    pub duration_ms: u32,
}

impl Tileset {
    /// The image that a tile is cut from.
    pub fn image_of(&self, id: u32) -> Option<&Image> {
        self.sheet.as_ref().or_else(|| self.tiles.get(&id)?.image.as_ref())
    }

    /// A tile's corner and size within its image, if it is there. The columns follow from the image's
    /// true size, since old maps do not count them, and an image may have grown since.
    pub fn part_of(&self, id: u32, image_size: UVec2) -> Option<(UVec2, UVec2)> {
        let (corner, size) = if self.sheet.is_some() {
            let stride = self.tile_size + self.spacing;
            let columns = (image_size.x + self.spacing).saturating_sub(self.margin).checked_div(stride.x)?;
            let place = UVec2::new(id.checked_rem(columns)?, id / columns);
            (place.saturating_mul(stride).saturating_add(UVec2::splat(self.margin)), self.tile_size)
        } else {
            self.tiles.get(&id)?.part.unwrap_or((UVec2::ZERO, image_size))
        };
        corner.saturating_add(size).cmple(image_size).all().then_some((corner, size))
    }

    pub(crate) fn size_of(&self, id: u32) -> Option<UVec2> {
        if self.sheet.is_some() {
            return Some(self.tile_size);
        }
        let tile = self.tiles.get(&id)?;
        tile.part.map(|(_, size)| size).or(tile.image.as_ref()?.size)
    }

    pub(crate) fn read(element: Element) -> Result<Self, Fault> {
        let (sheet, tile_size) =
            (Image::of(element)?, element.size(["tilewidth", "tileheight"], UVec2::ZERO)?);
        if sheet.is_some() && tile_size.min_element() == 0 {
            return Err(element.fault("a tileset's `tilewidth` and `tileheight` must be at least 1"));
        }
        let offset = element.child("tileoffset").map(|offset| offset.point(["x", "y"], Vec2::ZERO));
        let tiles = element.all("tile").map(|tile| Ok((tile.or("id", 0)?, TileInfo::read(tile)?)));
        Ok(Self {
            name: element.text("name").unwrap_or_default().into(),
            tile_size,
            sheet,
            offset: offset.transpose()?.unwrap_or_default(),
            anchor: element.or("objectalignment", Anchor::USUAL)?.0,
            fits_grid: element.text("tilerendersize") == Some("grid"),
            keeps_aspect: element.text("fillmode") == Some("preserve-aspect-fit"),
            properties: Properties::of(element)?,
            tiles: tiles.collect::<Result<_, Fault>>()?,
            margin: element.or("margin", Length(0))?.0,
            spacing: element.or("spacing", Length(0))?.0,
        })
    }
}

impl TileInfo {
    fn read(element: Element) -> Result<Self, Fault> {
        let frames = element.all("animation").flat_map(|animation| animation.all("frame"));
        let frame = |frame: Element| {
            Ok(AnimationFrame { id: frame.need("tileid")?, duration_ms: frame.or("duration", 0)? })
        };
        let corner = element.size(["x", "y"], UVec2::ZERO)?;
        let size = element.size(["width", "height"], UVec2::ZERO)?;
        Ok(Self {
            class: element.class().unwrap_or_default().into(),
            properties: Properties::of(element)?,
            image: Image::of(element)?,
            animation: frames.map(frame).collect::<Result<_, Fault>>()?,
            part: (size.min_element() > 0).then_some((corner, size)),
        })
    }
}

struct Anchor(Vec2);

impl Anchor {
    const USUAL: Self = Self(Vec2::Y);
}

impl Attribute for Anchor {
    const EXPECTED: &str = "an alignment such as `bottomleft` or `center`";
    fn parse(text: &str) -> Option<Self> {
        const ROWS: [&str; 9] =
            ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];
        match ROWS.iter().position(|name| *name == text) {
            Some(index) => Some(Self(Vec2::new((index % 3) as f32, (index / 3) as f32) / 2.0)),
            None => (text == "unspecified").then_some(Self::USUAL),
        }
    }
}
