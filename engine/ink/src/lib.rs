//! SVG sources to inked sprites and puppets.
//!
//! A source holds only flat shapes and centre lines. The ink pass turns it into a [`Drawing`]: outlines,
//! shading and hatching as plain filled paths. A [`Style`] colours a drawing into a [`Raster`] at any
//! resolution, and a [`Puppet`] moves its parts. `docs/art.md` describes the file formats.

mod cache;
mod drawing;
mod error;
mod geometry;
mod marks;
mod pass;
mod puppet;
mod raster;
mod source;
mod style;
#[cfg(test)]
mod tests;

pub use cache::InkCache;
pub use drawing::Drawing;
pub use error::InkError;
pub use puppet::{ClipId, Parts, Puppet};
pub use raster::Raster;
pub use style::Style;
