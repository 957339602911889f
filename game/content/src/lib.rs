//! What the game is made of: items, crops, props and the rest, read from `assets/data` with every name
//! resolved to a typed [`Id`], and all player-facing text from `assets/text`.

mod catalog;
mod checks;
mod economy;
mod id;
mod load;
mod reach;
mod schema;
#[cfg(test)]
mod tests;
mod text;

pub use catalog::{Catalog, Variants};
pub use economy::{Source, Use};
pub use id::{Id, Kind};
pub use load::Content;
pub use reach::Reach;
pub use schema::*;
pub use text::{Argument, Language, Text};
