//! The shape of each data file. Lengths are in world units (32 to a tile), and unknown fields are refused.

mod farming;
mod items;
mod looks;
mod scenery;
mod story;

pub use farming::*;
pub use items::*;
pub use looks::*;
pub use scenery::*;
pub use story::*;

use crate::Kind;

macro_rules! kinds {
    ($($kind:ty = $noun:literal),+ $(,)?) => {
        $(impl Kind for $kind {
            const NOUN: &'static str = $noun;
        })+
    };
}

kinds! {
    Picture = "picture",
    Sound = "sound",
    Item = "item",
    Recipe = "recipe",
    Crop = "crop",
    Prop = "prop",
    Emission = "particle",
    Objective = "objective",
}
