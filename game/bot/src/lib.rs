//! A player without hands: a bot that plays to a goal by commands alone, and recordings of such play.

mod black_box;
mod campaign;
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
mod timeline;
mod year;

pub use black_box::BlackBox;
pub use fighting::next_move;
pub use player::{Act, Goal, Stuck, Witness, play};
pub use recording::Recording;
pub use timeline::Timeline;
pub use year::{Diary, Income, Page};
