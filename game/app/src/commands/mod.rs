//! One module for each thing that the command line can ask for.

pub(crate) mod autoplay;
pub(crate) mod bench;
pub(crate) mod content;
pub(crate) mod fuzz;
pub(crate) mod gallery;
pub(crate) mod map;
pub(crate) mod monkey;
pub(crate) mod play;
pub(crate) mod script;
pub(crate) mod tileset;
