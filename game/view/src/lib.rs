//! The player's side of the game. Input becomes commands; state and events become sprites, light and sound.
//!
//! A frame is a function of the state, the settings and what the player has open. Effects are drawn from
//! the age of the event that caused them, so a loaded game looks exactly as it did when it was saved.

mod action;
mod boons;
mod business;
mod canvas;
mod chart;
mod crew;
mod flashback;
mod harvest;
mod hud;
mod interface;
mod kit;
mod menus;
mod scene;
mod schedule;
mod settings;
mod sheets;
mod sound;
#[cfg(test)]
mod tests;
mod view;

pub use action::Action;
pub use hud::Vitals;
pub use interface::{Flap, Leaf, Mishap, Notice, Recall, Request, SaveEntry, Screen, Slot};
pub use kit::{ArtStyle, Kit, load_sounds};
pub use settings::{Page, Settings};
pub use sheets::Sheet;
pub use view::View;
