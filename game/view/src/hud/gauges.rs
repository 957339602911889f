//! Top left: Kai's portrait, his four needs and his level.

use crate::canvas::{Canvas, Pen};
use crate::interface::Interface;
use crate::kit::numeral;
use crate::kit::{Hue, Pic, Say};
use crate::menus::experience;
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::{Rect, ease};
use zetev_rules::player::{FULL, Needs};
use zetev_rules::prowess::Prowess;

const PORTRAIT: Vec2 = Vec2::new(64.0, 64.0);
/// The bars follow the curve of the portrait.
const BARS: [Vec2; 4] =
    [Vec2::new(142.0, 24.0), Vec2::new(150.0, 50.0), Vec2::new(150.0, 76.0), Vec2::new(142.0, 102.0)];
/// Where a fill starts, and how long it is when full, in units of its picture.
const FILL: (f32, f32) = (4.0, 61.0);
/// Below this a gauge's icon beats, so that colour is not the only warning.
const LOW: f32 = 20.0;

pub(crate) fn show_gauges(
    scene: &Scene,
    interface: &Interface,
    needs: &Needs,
    prowess: &Prowess,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.play_pen(interface) else { return };
    let gauges = [
        (needs.health, Pic::UiFillHealth, Pic::IconHeart, Say::HudHealth),
        (needs.stamina, Pic::UiFillStamina, Pic::IconStamina, Say::HudStamina),
        (needs.food, Pic::UiFillHunger, Pic::IconBread, Say::HudFood),
        (needs.rest, Pic::UiFillSleep, Pic::IconMoon, Say::HudRest),
    ];
    for ((value, fill, icon, _), at) in gauges.into_iter().zip(BARS) {
        bar(&mut pen, fill, value / FULL, at, 1.0);
        let beat = if value < LOW { ease::arc(scene.moment.cycle(0.8) * 2.0) * 0.16 } else { 0.0 };
        pen.pic(icon, at - Vec2::X * 6.0, 0.56 + beat);
    }
    [Pic::UiPortrait, Pic::UiPortraitKai, Pic::UiWreath]
        .into_iter()
        .for_each(|pic| pen.pic(pic, PORTRAIT, 1.0));
    let badge = PORTRAIT + Vec2::new(38.0, 64.0);
    if prowess.experience > 0 {
        let (level, style) = (prowess.level(), pen.loud(15.0, Hue::White));
        let [from, to] = [level, level + 1].map(|level| Prowess::threshold(level) as f32);
        bar(
            &mut pen,
            Pic::UiFillHunger,
            ease::progress(prowess.experience as f32, from, to),
            badge + Vec2::X * 12.0,
            0.7,
        );
        pen.pic(Pic::IconLevel, badge, 0.72);
        pen.text(&numeral(level), badge, style);
    }
    let is_pointed =
        |pen: &Pen, at: Vec2| pen.is_pointed(Rect::sized(at - Vec2::new(20.0, 12.0), Vec2::new(165.0, 24.0)));
    let pointed = gauges.into_iter().zip(BARS).find(|(_, at)| is_pointed(&pen, *at));
    let text = pointed.map(|((value, .., message), _)| pen.kit.say_count(message, value.ceil() as u32));
    if let Some(text) = text.or_else(|| is_pointed(&pen, badge).then(|| experience(prowess, pen.kit))) {
        pen.tip("", &text, Vec2::new(200.0, 200.0));
    }
}

pub(crate) fn bar(pen: &mut Pen, fill: Pic, share: f32, left: Vec2, scale: f32) {
    pen.pic(Pic::UiBar, left, scale);
    if share > 0.0 {
        let filled = Rect { min: Vec2::splat(-20.0), max: Vec2::new(FILL.0 + FILL.1 * share, 20.0) };
        let fill = Sprite::new(pen.kit.sprite(fill), Layer::Ui, left).scaled(scale).clipped(filled);
        pen.sprite(fill);
    }
}
