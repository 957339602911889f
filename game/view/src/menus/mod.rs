//! The screens that cover the game.

mod saves;
mod settings;

use crate::canvas::{Canvas, Frame, Pen};
use crate::interface::{Control, Interface, Request, Screen};
use crate::kit::{Hue, Pic, Say};
use crate::settings::Page;
use glam::Vec2;
use kosa_core::Rect;
use kosa_ui::{TextStyle, column};

const BUTTON: Vec2 = Vec2::new(280.0, 42.0);
const GAP: f32 = 8.0;
/// What a panel keeps clear of its contents: above, where its heading is, and on the other sides.
const HEADING: f32 = 96.0;
const BORDER: f32 = 48.0;
const OPEN_SETTINGS: (Control, Say) = (Control::Open(Screen::Settings(Page::Game)), Say::MenuSettings);

pub(crate) fn show_menu(interface: &Interface, canvas: &mut Canvas) {
    let mut pen = canvas.pen(interface);
    match interface.screen() {
        None => {}
        Some(Screen::Title) => title(&mut pen),
        Some(Screen::Pause) => pause(&mut pen),
        Some(Screen::Load) => saves::load(&mut pen),
        Some(Screen::Settings(page)) => settings::settings(&mut pen, page),
        Some(Screen::EarlySleep) => {
            question(
                &mut pen,
                Say::MenuSleepQuestion,
                &[(Control::Sleep, Say::MenuSleep), (Control::Close, Say::MenuStayUp)],
            );
        }
    }
}

fn title(pen: &mut Pen) {
    let (kit, middle) = (pen.kit, pen.screen.centre());
    pen.pic(Pic::UiLogo, middle - Vec2::Y * 165.0, 1.1);
    let style = pen.loud(20.0, Hue::Paper);
    pen.text(&kit.say(Say::MenuTagline), middle - Vec2::Y * 4.0, style);
    let newest = pen.ui.saves.iter().position(|save| save.summary.is_some());
    let entries = [
        newest.map(|index| (Control::Ask(Request::Load(index)), Say::MenuContinue)),
        Some((Control::Ask(Request::NewStory), Say::MenuNewStory)),
        (!pen.ui.saves.is_empty()).then_some((Control::Open(Screen::Load), Say::MenuLoad)),
        Some(OPEN_SETTINGS),
        Some((Control::Ask(Request::Quit), Say::MenuQuit)),
    ];
    let entries: Vec<_> = entries.into_iter().flatten().collect();
    buttons(pen, middle + Vec2::Y * (30.0 + height_of(entries.len()) / 2.0), &entries);
}

fn pause(pen: &mut Pen) {
    let entries = [
        (Control::Close, Say::MenuResume),
        (Control::Ask(Request::Save), Say::MenuSave),
        (Control::Open(Screen::Load), Say::MenuLoad),
        OPEN_SETTINGS,
        (Control::Ask(Request::QuitToTitle), Say::MenuQuitToTitle),
        (Control::Ask(Request::Quit), Say::MenuSaveAndQuit),
    ];
    question(pen, Say::MenuPaused, &entries);
}

fn question(pen: &mut Pen, heading: Say, answers: &[(Control, Say)]) {
    let inside = panel(pen, heading, Vec2::new(BUTTON.x + 40.0, height_of(answers.len())));
    buttons(pen, inside.centre(), answers);
}

fn height_of(buttons: usize) -> f32 {
    buttons as f32 * (BUTTON.y + GAP) - GAP
}

fn buttons(pen: &mut Pen, centre: Vec2, entries: &[(Control, Say)]) {
    for (rect, (control, label)) in column(centre, entries.len(), BUTTON, GAP).zip(entries) {
        pen.button(rect, *control, &pen.kit.say(*label));
    }
}

/// Paints a panel in the middle of the screen, and returns the room of `size` inside it.
fn panel(pen: &mut Pen, heading: Say, size: Vec2) -> Rect {
    let outside = Rect::centred(pen.screen.centre(), size + Vec2::new(2.0 * BORDER, HEADING + BORDER));
    pen.frame(Frame::Panel, outside);
    let (at, style) = (
        Vec2::new(outside.centre().x, outside.min.y + 62.0),
        TextStyle { outline: None, ..pen.loud(30.0, Hue::Blood) },
    );
    pen.text_within(&pen.kit.say(heading), at, style, size.x);
    Rect::sized(outside.min + Vec2::new(BORDER, HEADING), size)
}

/// The button at the foot of a panel.
fn back(pen: &mut Pen, inside: Rect) {
    let rect = Rect::centred(
        Vec2::new(inside.centre().x, inside.max.y - BUTTON.y / 2.0),
        Vec2::new(200.0, BUTTON.y),
    );
    pen.button(rect, Control::Close, &pen.kit.say(Say::MenuBack));
}
