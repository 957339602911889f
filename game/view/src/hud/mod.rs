//! What is painted over the game while it is played. Each job paints one part, back to front.

mod almanac;
mod gauges;
mod hints;
mod hotbar;
mod notices;
mod objective;
mod orders;
mod overlay;
mod prompts;

pub(crate) use almanac::{clock_face, show_almanac};
pub(crate) use gauges::show_gauges;
pub(crate) use hints::show_hints;
pub(crate) use hotbar::show_hotbar;
pub(crate) use notices::{show_morning, show_notice};
pub(crate) use objective::show_objective;
pub(crate) use orders::show_orders;
pub use overlay::Vitals;
pub(crate) use overlay::show_overlay;
pub(crate) use prompts::{show_aim, show_remarks};

use crate::canvas::{Canvas, Pen};
use crate::interface::Interface;

impl Canvas {
    /// A pen for the HUD, unless a menu has taken its place.
    fn hud_pen<'a>(&'a mut self, interface: &'a Interface) -> Option<Pen<'a>> {
        interface.screen().is_none().then(|| self.pen(interface))
    }

    /// A pen for what belongs to playing Kai, and not to the command view.
    fn play_pen<'a>(&'a mut self, interface: &'a Interface) -> Option<Pen<'a>> {
        self.hud_pen(interface).filter(|_| interface.commanding.is_none())
    }
}
