//! The panel that every menu is on, and the buttons around its edge.

use crate::canvas::{Frame, Pen, show_refusal};
use crate::interface::{Control, Screen};
use crate::kit::{Hue, Pic, Say};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::events::Events;
use kosa_ui::{TextStyle, row};
use zetev_rules::player::PlayerEvent;
use zetev_rules::{Command, Deal};

pub(super) const BUTTON: Vec2 = Vec2::new(280.0, 42.0);
pub(super) const GAP: f32 = 8.0;
/// What a panel keeps clear of its contents: above, where its heading is, and on the other sides.
const HEADING: f32 = 96.0;
const BORDER: f32 = 48.0;

/// Paints a panel in the middle of the screen, and returns the room of `size` inside it.
pub(super) fn panel(pen: &mut Pen, heading: &str, size: Vec2) -> Rect {
    let outside = Rect::centred(pen.screen.centre(), size + Vec2::new(2.0 * BORDER, HEADING + BORDER));
    pen.frame(Frame::Panel, outside);
    pen.is_on_paper = true;
    let (at, style) = (
        Vec2::new(outside.centre().x, outside.min.y + 62.0),
        TextStyle { outline: None, ..pen.loud(30.0, Hue::Blood) },
    );
    pen.text_within(heading, at, style, size.x - 50.0);
    Rect::sized(outside.min + Vec2::new(BORDER, HEADING), size)
}

/// A row of pages across the top of a panel, with an arrow under the open one.
pub(super) fn tabs(pen: &mut Pen, inside: Rect, open: Screen, pages: &[(Screen, Say)]) {
    let tab = Vec2::new((inside.size().x / pages.len() as f32 - GAP).min(190.0), 40.0);
    for (rect, (page, title)) in
        row(Vec2::new(inside.centre().x, inside.min.y + tab.y / 2.0), pages.len(), tab, GAP).zip(pages)
    {
        pen.button(rect, Control::Turn(*page), &pen.kit.say(*title));
        if *page == open {
            pen.pic(Pic::UiMarker, Vec2::new(rect.centre().x, rect.max.y + 13.0), 0.5);
        }
    }
}

/// The button at the foot of a panel.
pub(super) fn back(pen: &mut Pen, inside: Rect) {
    let rect = Rect::centred(
        Vec2::new(inside.centre().x, inside.max.y - BUTTON.y / 2.0),
        Vec2::new(200.0, BUTTON.y),
    );
    pen.button(rect, Control::Close, &pen.kit.say(Say::MenuBack));
}

/// A row of buttons at the foot of a panel, of which the last closes it.
pub(super) fn footer(pen: &mut Pen, inside: Rect, buttons: &[(Control, Say)]) {
    let centre = Vec2::new(inside.centre().x, inside.max.y - BUTTON.y / 2.0);
    let all = buttons.iter().copied().chain([(Control::Close, Say::MenuClose)]);
    let width = (inside.size().x / (buttons.len() + 1) as f32 - GAP).min(216.0);
    for (rect, (control, label)) in row(centre, buttons.len() + 1, Vec2::new(width, BUTTON.y), GAP).zip(all) {
        pen.button(rect, control, &pen.kit.say(label));
    }
}

pub(super) fn deal(deal: Deal) -> Control {
    Control::Send(Command::Deal(deal))
}

/// Says why a press was refused, over the control that has the focus.
pub(super) fn show_refusal_at_focus(pen: &mut Pen, scene: &Scene, events: &Events<PlayerEvent>) {
    let focus = pen.ui.focus.and_then(|control| pen.place_of(control));
    let foot = focus.map_or(pen.screen.centre(), |rect| Vec2::new(rect.centre().x, rect.min.y));
    show_refusal(pen, foot, scene, events);
}
