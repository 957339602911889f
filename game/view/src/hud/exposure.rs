//! The gauge of whatever the land is doing to Kai.

use crate::canvas::{Canvas, bar};
use crate::interface::Interface;
use crate::kit::{Family, Hue, Pic};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::ease;
use zetev_rules::player::{FULL, Needs};

/// From the bottom left corner: over the minimap, and clear of a fight and of what is said in passing.
const MIDDLE: Vec2 = Vec2::new(150.0, -328.0);

pub(crate) fn show_exposure(scene: &Scene, interface: &Interface, needs: &Needs, canvas: &mut Canvas) {
    let (Some(pen), Some(hazard)) = (&mut canvas.play_pen(interface), needs.hazard) else { return };
    let icon =
        [Pic::IconCold, Pic::IconHeat, Pic::IconLava, Pic::IconRadiation, Pic::IconAir][hazard as usize];
    let middle = MIDDLE + Vec2::Y * pen.screen.max.y;
    let (left, style) = (middle - Vec2::X * 62.0, pen.loud(15.0, Hue::White));
    let beat = if needs.is_exposed { ease::arc(scene.moment.cycle(0.8) * 2.0) * 0.16 } else { 0.0 };
    bar(pen, Pic::UiFillHealth, needs.exposure / FULL, left, 1.0);
    pen.pic(icon, left - Vec2::X * 8.0, 0.7 + beat);
    if needs.is_exposed {
        let advice = pen.kit.say_of(Family::Hazard, hazard.name());
        pen.plaque(&advice, middle + Vec2::Y * 28.0, style, 2.0 * MIDDLE.x - 30.0);
    }
}
