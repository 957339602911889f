//! The heart of the Kosa engine. It knows nothing of windows, GPUs or any one game.
//!
//! A simulation keeps its state in [`table!`]s and other resources, and advances it with a
//! [`jobs::Schedule`]. A view reads that state and fills the lists of [`draw`], which a renderer consumes.

pub mod assets;
pub mod crowd;
pub mod draw;
pub mod ease;
pub mod events;
mod grid;
pub mod hash;
pub mod jobs;
pub mod particles;
pub mod path;
pub mod profile;
pub mod random;
mod rect;
pub mod space;
pub mod table;
pub mod time;
pub mod ways;

pub use rect::Rect;
