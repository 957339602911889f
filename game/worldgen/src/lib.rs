//! The land: a pure function from a seed and a chunk to what is there, with the Tiled maps stamped in.

mod caves;
mod finds;
mod geography;
mod holding;
mod itinerary;
mod lines;
mod maps;
mod noise;
mod patch;
mod placed;
mod region;
mod roads;
mod rounds;
mod showcase;
mod signposts;
mod streets;
mod terrain;
#[cfg(test)]
mod tests;
mod tmx;
mod wilds;

pub use caves::Level;
pub use geography::Geography;
pub use holding::Holding;
pub use maps::{Door, Hand, Maps, SURFACE, Sheet};
pub use patch::{Footing, Patch};
pub use placed::{Lair, Placed, Sight, Subject};
pub use rounds::{Rounds, Whereabouts};
pub use signposts::Signposts;
pub use terrain::{Cell, Survey, Terrain};
