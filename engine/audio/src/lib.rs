//! Buses, music and positional sound. Fill [`Sounds`] with files, open a [`Mixer`], and hand it [`Cue`]s.

mod backend;
mod cue;
mod decoder;
mod desk;
mod limiter;
mod loops;
mod mixer;
mod one_shots;
mod sound_card;
mod sounds;
#[cfg(test)]
mod tests;
mod voice;
mod volumes;

pub use cue::{Bus, Cue, SoundId};
pub use decoder::SoundError;
pub use mixer::Mixer;
pub use sounds::Sounds;
pub use volumes::Volumes;
