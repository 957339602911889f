//! The field: its soil, its crops, and the four chores that Kai and the workers do on it.

mod chores;
mod field;

pub(crate) use chores::Farm;
pub use chores::{Hands, Harvest, Quality, Worked};
pub(crate) use field::grow;
pub use field::{Field, Soil, Tilth};
