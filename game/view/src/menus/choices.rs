//! Picks among the view's own screens, and paints those that are only a column of buttons.

use super::layout::{BUTTON, GAP, panel};
use super::{credits, naming, saves, settings};
use crate::canvas::{Canvas, Pen};
use crate::interface::{Control, Flap, Interface, Leaf, Recall, Request, Screen};
use crate::kit::{Hue, Pic, Say};
use crate::settings::Page;
use glam::Vec2;
use kosa_core::table::Table;
use kosa_ui::column;
use zetev_content::Fixture;
use zetev_rules::clock::Clock;
use zetev_rules::combat::Duel;
use zetev_rules::player::{DAYTIME, Kai};
use zetev_rules::siege::{Phase, Siege};
use zetev_rules::workers::{Arm, Call, Drill, Duty, Workers};
use zetev_rules::{Command, Intent};

const OPEN_SETTINGS: (Control, Say) = (Control::Open(Screen::Settings(Page::Game)), Say::MenuSettings);

const NAP: Choice = (Control::Intend(Intent::Nap), Say::MenuNap);

type Choice = (Control, Say);

pub(crate) fn show_menu(
    interface: &Interface,
    clock: &Clock,
    siege: &Siege,
    kai: &Kai,
    duel: &Duel,
    workers: &Workers,
    canvas: &mut Canvas,
) {
    let mut pen = canvas.pen(interface);
    let is_horde_due = matches!(siege.phase, Phase::Warned | Phase::Alarm);
    let sleep_or = |usual| if is_horde_due { Say::MenuSleepThrough } else { usual };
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
                    (Control::Intend(Intent::Use(Fixture::Tent)), sleep_or(Say::MenuSleep)),
                    NAP,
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
            let sleep = duel
                .raging()
                .is_none()
                .then_some((Control::Intend(Intent::Camp), sleep_or(Say::MenuCampHere)));
            let stay = (Control::Close, if sleep.is_some() { Say::MenuStayUp } else { Say::MenuBack });
            let nap = sleep.filter(|_| DAYTIME.contains(&clock.hour())).map(|_| NAP);
            let (orders, levy) = drills(kai, duel, workers);
            // With an escort, orders are what the menu is most likely opened for.
            let (urgent, later) = if duel.raging().is_some() { (levy, None) } else { (None, levy) };
            let all = orders.iter().copied().chain(urgent).chain(recall).chain(sleep).chain(nap);
            let heading = if orders.is_empty() && levy.is_none() { Say::MenuCamp } else { Say::MenuEscort };
            question(&mut pen, heading, &all.chain(later).chain([stay]).collect::<Vec<_>>());
        }
    }
}

/// The orders that his escort could take, and the one that others around him could.
fn drills(kai: &Kai, duel: &Duel, workers: &Workers) -> (Vec<Choice>, Option<Choice>) {
    let hearing = |drill| (0..workers.len()).filter(move |row| workers.hears(*row, drill, kai, duel));
    let has_escort = hearing(Drill::Regroup).any(|row| workers.is_escort(row));
    let has_hands = hearing(Drill::Levy).any(|row| workers.duty[row] == Duty::Zones);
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
