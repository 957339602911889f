//! Reads the orthogonal maps that Tiled saves as TMX, from version 1.0 on.
//!
//! A [`Reader`] turns a path into a [`Map`] whose groups are flattened and whose templates are applied. It
//! opens no image, and skips what it does not know, so that maps of a later Tiled load too. Lengths are in
//! pixels, with `y` growing downwards.

mod cell;
mod encoding;
mod image;
mod layer;
mod map;
mod object;
mod path;
mod properties;
mod reader;
#[cfg(test)]
mod tests;
mod tiles;
mod tileset;
mod xml;

pub use cell::Cell;
pub use image::{Image, Pixels};
pub use layer::{Backdrop, Layer, LayerKind};
pub use map::Map;
pub use object::{Object, Shape};
pub use properties::{Properties, Value};
pub use reader::Reader;
pub use tiles::Tiles;
pub use tileset::{AnimationFrame, TileInfo, Tileset};
