//! The land: a pure function from a seed and a chunk to what is there, with the valley's Tiled map
//! stamped in.

mod holding;
mod patch;
#[cfg(test)]
mod tests;
mod tmx;
mod valley;
mod wilds;

pub use holding::Holding;
pub use patch::Patch;
pub use valley::{Placed, SURFACE, Terrain, Valley};
