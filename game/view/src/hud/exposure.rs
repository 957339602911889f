//! The gauge of whatever the land is doing to Kai.

use crate::canvas::{Canvas, bar};
use crate::interface::Interface;
use crate::kit::{Family, Hue, Pic};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::ease;
use zetev_rules::player::{FULL, Needs};

/// Clear of Kai, and of what is said in passing.
const BELOW_MIDDLE: f32 = 72.0;

pub(crate) fn show_exposure(scene: &Scene, interface: &Interface, needs: &Needs, canvas: &mut Canvas) {
    let (Some(pen), Some(hazard)) = (&mut canvas.play_pen(interface), needs.hazard) else { return };
    let icon =
        [Pic::IconCold, Pic::IconHeat, Pic::IconLava, Pic::IconRadiation, Pic::IconAir][hazard as usize];
    let (left, style) = (
        Vec2::new(pen.screen.centre().x - 62.0, pen.screen.centre().y + BELOW_MIDDLE),
        pen.loud(15.0, Hue::White),
    );
    let beat = if needs.is_exposed { ease::arc(scene.moment.cycle(0.8) * 2.0) * 0.16 } else { 0.0 };
    bar(pen, Pic::UiFillHealth, needs.exposure / FULL, left, 1.0);
    pen.pic(icon, left - Vec2::X * 8.0, 0.7 + beat);
    if needs.is_exposed {
        let (advice, at) =
            (pen.kit.say_of(Family::Hazard, hazard.name()), left.with_x(pen.screen.centre().x));
        pen.plaque(&advice, at + Vec2::Y * 28.0, style, 600.0);
    }
}
