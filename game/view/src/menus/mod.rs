//! The screens that cover the game.

mod album;
mod book;
mod chat;
mod counters;
mod credits;
mod desk;
mod dialogue;
mod items;
mod journal;
mod lookup;
mod map;
mod naming;
mod pens;
mod people;
mod saves;
mod settings;
mod sight;
mod smithy;
mod stable;
mod station;

pub(crate) use book::{price_tag, show_book};
pub(crate) use chat::show_chat;
pub(crate) use counters::show_counter;
pub(crate) use dialogue::show_scene;
pub(crate) use items::{describe, experience, mark_state};
pub(crate) use journal::show_journal;
pub(crate) use map::show_map;
pub(crate) use people::FACTION_ICONS;
pub(crate) use sight::{PHASE_NAMES, show_sight};
pub(crate) use station::say_stall;

use crate::canvas::{Canvas, Frame, Pen};
use crate::interface::{Control, Flap, Interface, Leaf, Recall, Request, Screen};
use crate::kit::{Hue, Pic, Say};
use crate::settings::Page;
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::table::Table;
use kosa_ui::{TextStyle, column, row};
use zetev_content::Fixture;
use zetev_rules::player::Kai;
use zetev_rules::workers::{Arm, COMMAND_RANGE, Call, Drill, Duty, Workers};
use zetev_rules::{Command, Intent};

const BUTTON: Vec2 = Vec2::new(280.0, 42.0);
const GAP: f32 = 8.0;
/// What a panel keeps clear of its contents: above, where its heading is, and on the other sides.
const HEADING: f32 = 96.0;
const BORDER: f32 = 48.0;
const OPEN_SETTINGS: (Control, Say) = (Control::Open(Screen::Settings(Page::Game)), Say::MenuSettings);

type Choice = (Control, Say);

pub(crate) fn show_menu(interface: &Interface, kai: &Kai, workers: &Workers, canvas: &mut Canvas) {
    let mut pen = canvas.pen(interface);
    match interface.screen() {
        None | Some(Screen::Journal(_) | Screen::Map(_)) => {}
        Some(Screen::Credits) => credits::credits(&mut pen),
        Some(Screen::Save) => saves::save(&mut pen),
        Some(Screen::Title) => title(&mut pen),
        Some(Screen::Pause) => pause(&mut pen),
        Some(Screen::Load(page)) => saves::load(&mut pen, page),
        Some(Screen::Unreadable(index)) => saves::unreadable(&mut pen, index),
        Some(Screen::Naming) => naming::naming(&mut pen),
        Some(Screen::Settings(page)) => settings::settings(&mut pen, page),
        Some(Screen::EarlySleep) => {
            question(
                &mut pen,
                Say::MenuSleepQuestion,
                &[
                    (Control::Intend(Intent::Use(Fixture::Tent)), Say::MenuSleep),
                    (Control::Intend(Intent::DuckIn), Say::MenuGoIn),
                    (Control::Close, Say::MenuStayUp),
                ],
            );
        }
        Some(Screen::Camp(recall)) => {
            let recall = recall.map(|way| {
                (
                    Control::Intend(Intent::Recall),
                    if way == Recall::Home { Say::MenuGoHome } else { Say::MenuGoBack },
                )
            });
            let [sleep, stay] =
                [(Control::Intend(Intent::Camp), Say::MenuCampHere), (Control::Close, Say::MenuStayUp)];
            let (orders, levy) = drills(kai, workers);
            // With an escort, orders are what the menu is most likely opened for.
            let all = orders.iter().copied().chain(recall).chain([sleep]);
            let heading = if orders.is_empty() && levy.is_none() { Say::MenuCamp } else { Say::MenuEscort };
            question(&mut pen, heading, &all.chain(levy.iter().copied()).chain([stay]).collect::<Vec<_>>());
        }
    }
}

/// The orders that his escort could take, and the one that others around him could.
fn drills(kai: &Kai, workers: &Workers) -> (Vec<Choice>, Option<Choice>) {
    let near =
        (0..workers.len()).filter(|row| workers.position[*row].distance(kai.position) <= COMMAND_RANGE);
    let (has_escort, has_hands) = (
        near.clone().any(|row| workers.is_escort(row)),
        near.clone().any(|row| workers.duty[row] == Duty::Zones),
    );
    let orders = [
        (Drill::Arm(Arm::Blade), Say::DrillBlades),
        (Drill::Arm(Arm::Bow), Say::DrillBows),
        (Drill::Post, Say::DrillPost),
        (Drill::Halt, Say::DrillHalt),
        (Drill::Regroup, Say::DrillRegroup),
        (Drill::Dismiss, Say::DrillDismiss),
    ];
    let choice = |(drill, label)| (Control::Send(Command::Call(Call::Drill(drill))), label);
    (
        orders.into_iter().filter(|_| has_escort).map(choice).collect(),
        has_hands.then(|| choice((Drill::Levy, Say::DrillLevy))),
    )
}

fn title(pen: &mut Pen) {
    let (kit, middle) = (pen.kit, pen.screen.centre() - Vec2::Y * 22.0);
    pen.pic(Pic::UiLogo, middle - Vec2::Y * 185.0, 1.0);
    let style = pen.loud(20.0, Hue::Paper);
    pen.text(&kit.say(Say::MenuTagline), middle - Vec2::Y * 38.0, style);
    let entries = [
        pen.ui.saves.first().map(|newest| (saves::opener(0, newest), Say::MenuContinue)),
        Some((Control::Ask(Request::NewStory), Say::MenuNewStory)),
        Some((Control::Ask(Request::NewHorde), Say::MenuNewHorde)),
        (!pen.ui.saves.is_empty()).then_some((Control::Open(Screen::Load(0)), Say::MenuLoad)),
        Some(OPEN_SETTINGS),
        Some((Control::Open(Screen::Credits), Say::MenuCredits)),
        Some((Control::Ask(Request::Quit), Say::MenuQuit)),
    ];
    let entries: Vec<_> = entries.into_iter().flatten().collect();
    buttons(pen, middle + Vec2::Y * (height_of(entries.len()) / 2.0 - 4.0), &entries);
}

fn pause(pen: &mut Pen) {
    let entries = [
        (Control::Close, Say::MenuResume),
        (Control::Open(Screen::Journal(Leaf::Quests)), Say::JournalTitle),
        (Control::Open(Screen::Map(Flap::Chart)), Say::MapTitle),
        (Control::Open(Screen::Save), Say::MenuSave),
        (Control::Open(Screen::Load(0)), Say::MenuLoad),
        OPEN_SETTINGS,
        (Control::Ask(Request::QuitToTitle), Say::MenuQuitToTitle),
        (Control::Ask(Request::Quit), Say::MenuSaveAndQuit),
    ];
    question(pen, Say::MenuPaused, &entries);
}

/// A row of pages across the top of a panel, with an arrow under the open one.
fn tabs(pen: &mut Pen, inside: Rect, open: Screen, pages: &[(Screen, Say)]) {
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

/// More than eight answers stand in two columns.
fn question(pen: &mut Pen, heading: Say, answers: &[(Control, Say)]) {
    let columns = answers.len().div_ceil(8).max(1);
    let (rows, width) = (answers.len().div_ceil(columns).max(1), BUTTON.x + GAP);
    let inside = panel(pen, &pen.kit.say(heading), Vec2::new(width * columns as f32 + 62.0, height_of(rows)));
    for (index, some) in answers.chunks(rows).enumerate() {
        buttons(pen, inside.centre() + Vec2::X * width * (index as f32 - (columns - 1) as f32 / 2.0), some);
    }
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
fn panel(pen: &mut Pen, heading: &str, size: Vec2) -> Rect {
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

/// The button at the foot of a panel.
fn back(pen: &mut Pen, inside: Rect) {
    let rect = Rect::centred(
        Vec2::new(inside.centre().x, inside.max.y - BUTTON.y / 2.0),
        Vec2::new(200.0, BUTTON.y),
    );
    pen.button(rect, Control::Close, &pen.kit.say(Say::MenuBack));
}
