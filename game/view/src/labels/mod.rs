//! The words and icons that stand for things of the game, wherever they are shown. Nothing here paints.

mod advice;
mod boons;
mod business;
mod crew;
mod gains;
mod items;
mod refusals;
mod siege;
mod sundry;

pub(crate) use advice::advice;
pub(crate) use boons::{APTITUDE_ICONS, CHARM_ICONS, icon_of};
pub(crate) use business::business;
pub(crate) use crew::{Status, census, title_of};
pub(crate) use gains::gain;
pub(crate) use items::describe;
pub(crate) use refusals::excuse;
pub(crate) use siege::{tally_lines, verdict};
pub(crate) use sundry::{FACTION_ICONS, PHASE_NAMES, clock_face, experience, say_stall};
