//! Top left: Kai's portrait and his four needs.

use crate::canvas::Canvas;
use crate::interface::Interface;
use crate::kit::{Pic, Say};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::{Rect, ease};
use zetev_rules::player::{FULL, Needs};

const PORTRAIT: Vec2 = Vec2::new(64.0, 64.0);
/// The bars follow the curve of the portrait.
const BARS: [Vec2; 4] =
    [Vec2::new(142.0, 24.0), Vec2::new(150.0, 50.0), Vec2::new(150.0, 76.0), Vec2::new(142.0, 102.0)];
/// Where a fill starts, and how long it is when full, in units of its picture.
const FILL: (f32, f32) = (4.0, 61.0);
/// Below this a gauge's icon beats, so that colour is not the only warning.
const LOW: f32 = 20.0;

pub(crate) fn show_gauges(scene: &Scene, interface: &Interface, needs: &Needs, canvas: &mut Canvas) {
    let Some(mut pen) = canvas.hud_pen(interface) else { return };
    let gauges = [
        (needs.health, Pic::UiFillHealth, Pic::IconHeart, Say::HudHealth),
        (needs.stamina, Pic::UiFillStamina, Pic::IconStamina, Say::HudStamina),
        (needs.food, Pic::UiFillHunger, Pic::IconBread, Say::HudFood),
        (needs.rest, Pic::UiFillSleep, Pic::IconMoon, Say::HudRest),
    ];
    for ((value, fill, icon, _), at) in gauges.into_iter().zip(BARS) {
        pen.pic(Pic::UiBar, at, 1.0);
        let filled = Rect { min: Vec2::splat(-20.0), max: Vec2::new(FILL.0 + FILL.1 * value / FULL, 20.0) };
        if value > 0.0 {
            let fill = Sprite::new(pen.kit.sprite(fill), Layer::Ui, at).clipped(filled);
            pen.sprite(fill);
        }
        let beat = if value < LOW { ease::arc(scene.moment.cycle(0.8) * 2.0) * 0.16 } else { 0.0 };
        pen.pic(icon, at - Vec2::X * 6.0, 0.56 + beat);
    }
    [Pic::UiPortrait, Pic::UiPortraitKai, Pic::UiWreath]
        .into_iter()
        .for_each(|pic| pen.pic(pic, PORTRAIT, 1.0));
    for ((value, .., message), at) in gauges.into_iter().zip(BARS) {
        if pen.is_pointed(Rect::sized(at - Vec2::new(20.0, 12.0), Vec2::new(165.0, 24.0))) {
            pen.tip("", &pen.kit.say_count(message, value.ceil() as u32), Vec2::new(at.x + 60.0, 176.0));
        }
    }
}
