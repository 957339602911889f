//! What is written beside a list about its chosen quest, clue or place.

use crate::canvas::Pen;
use crate::interface::Control;
use crate::kit::{Hue, Pic, Say};
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::space::TILE;
use kosa_ui::Align;
use zetev_content::{Catalog, Id, Kind};
use zetev_rules::Command;

/// Writes a name and its description, and returns how far down the page they reach.
pub(super) fn entry<T: Kind>(pen: &mut Pen, page: Rect, catalog: &Catalog<T>, id: Id<T>) -> f32 {
    let (kit, style) = (pen.kit, pen.plain(17.0, Hue::Ink).aligned(Align::Left));
    let heading = style.sized(24.0).coloured(kit.hue(Hue::Blood));
    pen.text_within(&kit.name(catalog, id), page.min + Vec2::Y * 16.0, heading, page.size().x);
    let about = kit.about(catalog, id);
    let lines = pen.wrap(&about, style, page.size().x);
    pen.paragraph(&lines, page.min + Vec2::Y * 50.0, style)
}

/// Says what pressing a line would do, while it has the focus.
pub(super) fn offer(pen: &mut Pen, page: Rect, command: Command, message: Say) {
    if pen.ui.focus != Some(Control::Send(command)) {
        return;
    }
    pen.hint(
        &pen.key_of(pen.acting()),
        &pen.kit.say(message),
        Vec2::new(page.centre().x, page.max.y - 16.0),
        Align::Centre,
    );
}

pub(super) fn bearing(pen: &mut Pen, centre: Vec2, way: Vec2, radius: f32) {
    let (kit, style, is_here) = (pen.kit, pen.plain(18.0, Hue::Ink), way.length() <= radius);
    pen.pic(Pic::UiPortrait, centre, 0.9);
    let arrow = Sprite::new(kit.sprite(Pic::UiMarker), Layer::Ui, centre + way.normalize_or_zero() * 26.0)
        .scaled(1.3)
        .turned(Vec2::Y.angle_to(way));
    pen.sprite(if is_here { Sprite::new(kit.sprite(Pic::IconPlace), Layer::Ui, centre) } else { arrow });
    let text = if is_here {
        kit.say(Say::JournalHere)
    } else {
        kit.say_count(Say::JournalPaces, (way.length() / TILE) as u32)
    };
    pen.text(&text, centre + Vec2::Y * 72.0, style);
}
