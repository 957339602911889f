//! A player without hands: a bot that plays to a goal by commands alone, and recordings of such play.

mod estate;
mod farming;
mod fighting;
mod homestead;
mod player;
mod recording;
mod sowing;
mod story;
#[cfg(test)]
mod tests;
mod year;

pub use fighting::next_move;
pub use player::{Goal, Stuck, Witness, play};
pub use recording::Recording;
pub use year::{Diary, Income, Page};
