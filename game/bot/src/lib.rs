//! A player without hands: a bot that plays to a goal by commands alone, and recordings of such play.

mod estate;
mod farming;
mod fighting;
mod player;
mod recording;
mod story;
#[cfg(test)]
mod tests;

pub use player::{Goal, Stuck, Witness, play};
pub use recording::Recording;
