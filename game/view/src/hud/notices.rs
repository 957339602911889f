//! Passing news: the new day, a save, a fault.

use crate::canvas::{Canvas, Frame};
use crate::interface::{Interface, Notice};
use crate::kit::{Hue, Pic, Say};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::{Rect, ease};
use kosa_ui::Align;
use zetev_rules::clock::Clock;
use zetev_rules::market::MarketEvent;
use zetev_rules::player::PlayerEvent;

const MOST_FAULT_LINES: usize = 6;
const FAULT_WIDTH: f32 = 640.0;

pub(crate) fn show_morning(
    scene: &Scene,
    interface: &Interface,
    clock: &Clock,
    player: &Events<PlayerEvent>,
    market: &Events<MarketEvent>,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.hud_pen(interface) else { return };
    let (kit, middle) = (pen.kit, pen.screen.centre());
    let opacity = |tick| {
        let age = scene.moment.seconds_since(tick);
        ease::progress(age, 0.0, 0.4) - ease::progress(age, 3.2, 3.9)
    };
    if let Some((tick, _)) = player.recent().rfind(|(_, event)| **event == PlayerEvent::Woke) {
        pen.opacity = opacity(tick);
        let style = pen.loud(46.0, Hue::White);
        pen.text(&kit.say_count(Say::HudDay, clock.day), middle - Vec2::Y * 190.0, style);
    }
    for (tick, event) in market.recent() {
        let MarketEvent::Sold(coins) = event else { continue };
        pen.opacity = opacity(tick);
        let (text, at, style) =
            (kit.say_count(Say::HudSold, coins.0), middle - Vec2::Y * 142.0, pen.loud(22.0, Hue::Gold));
        let width = pen.text_width(&text, style);
        pen.pic(Pic::IconCoin, at - Vec2::X * (width / 2.0 + 8.0), 0.7);
        pen.text(&text, at + Vec2::X * 16.0, style);
    }
}

pub(crate) fn show_notice(interface: &Interface, canvas: &mut Canvas) {
    let Some((notice, seconds_left)) = &interface.notice else { return };
    let mut pen = canvas.pen(interface);
    let (kit, middle) = (pen.kit, pen.screen.centre().x);
    let corner = Vec2::new(0.0, pen.screen.max.y - 72.0);
    pen.opacity = ease::progress(*seconds_left, 0.0, 0.4);
    let fault = match notice {
        Notice::Saved => return pen.tip(&kit.say(Say::NoticeSaved), "", corner),
        Notice::Reloaded => return pen.tip(&kit.say(Say::NoticeReloaded), "", corner),
        Notice::Fault(fault) | Notice::BrokenAssets(fault) => fault,
    };
    let (heading, style) = (pen.plain(17.0, Hue::Fire), pen.plain(14.0, Hue::White).aligned(Align::Left));
    let mut lines = pen.wrap(fault, style, FAULT_WIDTH);
    lines.truncate(MOST_FAULT_LINES);
    let rect = Rect::sized(
        Vec2::new(middle - FAULT_WIDTH / 2.0 - 16.0, 66.0),
        Vec2::new(FAULT_WIDTH + 32.0, 44.0 + lines.len() as f32 * 19.0),
    );
    pen.frame(Frame::Tip, rect);
    pen.text(&kit.say(Say::NoticeFault), Vec2::new(middle, rect.min.y + 19.0), heading);
    for (index, line) in lines.into_iter().enumerate() {
        pen.text_within(line, rect.min + Vec2::new(16.0, 42.0 + index as f32 * 19.0), style, FAULT_WIDTH);
    }
}
