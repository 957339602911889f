//! What the application has to say: a save, a reload, a fault.

use crate::canvas::{Canvas, Frame};
use crate::interface::{Interface, Notice, Screen};
use crate::kit::{Family, Hue, Say};
use glam::Vec2;
use kosa_core::{Rect, ease};
use kosa_ui::Align;

const MOST_FAULT_LINES: usize = 6;
const FAULT_WIDTH: f32 = 640.0;

pub(crate) fn show_notice(interface: &Interface, canvas: &mut Canvas) {
    let Some((notice, seconds_left)) = &interface.notice else { return };
    let mut pen = canvas.pen(interface);
    let (kit, middle) = (pen.kit, pen.screen.centre().x);
    let corner = Vec2::new(0.0, pen.screen.max.y - 72.0);
    pen.opacity = ease::progress(*seconds_left, 0.0, 0.4);
    let fault = match notice {
        Notice::Saved => return pen.tip(&kit.say(Say::NoticeSaved), "", corner),
        Notice::Reloaded => return pen.tip(&kit.say(Say::NoticeReloaded), "", corner),
        Notice::Swapped(action) => {
            return pen.tip(
                &kit.say_named(Say::NoticeSwapped, &kit.say_of(Family::Action, &action.name())),
                "",
                corner,
            );
        }
        Notice::Fault(fault) | Notice::BrokenAssets(fault) => fault.as_str(),
        Notice::Mishap(mishap, subject) => {
            let messages = [Say::MishapKept, Say::MishapForked, Say::MishapOtherBackend, Say::MishapCrashed];
            &kit.say_named(messages[*mishap as usize], subject)
        }
    };
    let (heading, style) = (pen.plain(17.0, Hue::Fire), pen.plain(14.0, Hue::White).aligned(Align::Left));
    let mut lines = pen.wrap(fault, style, FAULT_WIDTH);
    lines.truncate(MOST_FAULT_LINES);
    let size = Vec2::new(FAULT_WIDTH + 32.0, 44.0 + lines.len() as f32 * 19.0);
    let top = if interface.screen() == Some(Screen::Title) { pen.screen.max.y - size.y - 6.0 } else { 66.0 };
    let rect = Rect::sized(Vec2::new(middle - size.x / 2.0, top), size);
    pen.frame(Frame::Tip, rect);
    pen.text(&kit.say(Say::NoticeFault), Vec2::new(middle, rect.min.y + 19.0), heading);
    for (index, line) in lines.into_iter().enumerate() {
        pen.text_within(line, rect.min + Vec2::new(16.0, 42.0 + index as f32 * 19.0), style, FAULT_WIDTH);
    }
}
