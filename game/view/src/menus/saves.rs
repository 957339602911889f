//! Saves, as cards with a picture of where each was made.

use super::items::footer;
use super::{BUTTON, GAP, panel};
use crate::canvas::{Frame, Pen};
use crate::hud::clock_face;
use crate::interface::{Control, Request, SaveEntry, Screen};
use crate::kit::{Hue, Pic, Say};
use glam::Vec2;
use kosa_core::Rect;
use zetev_content::Argument;

const CARD: Vec2 = Vec2::new(264.0, 208.0);
const PICTURE: Vec2 = Vec2::new(224.0, 126.0);
const COLUMNS: usize = 3;
const CARDS_A_PAGE: usize = 6;

pub(super) fn load(pen: &mut Pen, page: usize) {
    let (kit, count) = (pen.kit, pen.ui.saves.len());
    let shown = (page * CARDS_A_PAGE).min(count)..((page + 1) * CARDS_A_PAGE).min(count);
    let inside = board(pen, Say::MenuLoad, if count > COLUMNS { 2 } else { 1 });
    for (place, index) in shown.clone().enumerate() {
        card(pen, inside, place, Control::Ask(Request::Load(index)), Some(index));
    }
    if count == 0 {
        let style = pen.plain(18.0, Hue::Ink);
        pen.text(&kit.say(Say::MenuNoSaves), inside.centre() - Vec2::Y * 20.0, style);
    }
    let newer = page.checked_sub(1).map(|page| (Control::Turn(Screen::Load(page)), Say::MenuNewer));
    let older = (shown.end < count).then_some((Control::Turn(Screen::Load(page + 1)), Say::MenuOlder));
    footer(pen, inside, &newer.into_iter().chain(older).collect::<Vec<_>>());
}

pub(super) fn save(pen: &mut Pen) {
    let inside = board(pen, Say::MenuSave, 1);
    for slot in 1..=SaveEntry::SLOTS_A_FARM {
        let index = pen.ui.saves.iter().position(|save| save.is_of_this_farm && save.slot == Some(slot));
        card(pen, inside, usize::from(slot - 1), Control::Ask(Request::Save(slot)), index);
    }
    footer(pen, inside, &[]);
}

fn board(pen: &mut Pen, heading: Say, rows: usize) -> Rect {
    panel(
        pen,
        &pen.kit.say(heading),
        (CARD + GAP) * Vec2::new(COLUMNS as f32, rows as f32) + Vec2::new(-GAP, GAP + BUTTON.y),
    )
}

/// `index` is that of a listed save, unless the slot is empty.
fn card(pen: &mut Pen, inside: Rect, place: usize, control: Control, index: Option<usize>) {
    let (kit, rect) = (
        pen.kit,
        Rect::sized(
            inside.min + (CARD + GAP) * Vec2::new((place % COLUMNS) as f32, (place / COLUMNS) as f32),
            CARD,
        ),
    );
    let picture = Rect::centred(Vec2::new(rect.centre().x, rect.min.y + 12.0 + PICTURE.y / 2.0), PICTURE);
    let label = Rect { min: Vec2::new(rect.min.x, rect.max.y - 60.0), max: rect.max };
    pen.frame(Frame::Tip, picture.grown(8.0));
    pen.pic(Pic::IconJournal, picture.centre(), 1.0);
    let is_on = pen.control(rect, control);
    pen.frame(Frame::Button { is_on }, label);
    let style = pen.plain(17.0, if is_on { Hue::Ink } else { Hue::White });
    let Some((index, save)) = index.map(|index| (index, &pen.ui.saves[index])) else {
        return pen.text(&kit.say(Say::MenuEmptySlot), label.centre(), style);
    };
    pen.thumbnail(index, picture);
    let figures = [("farm", save.farm), ("slot", save.slot.unwrap_or(0).into())]
        .map(|(name, figure)| (name, Argument::Count(figure)));
    let name = kit.say_with(if save.slot.is_some() { Say::MenuSlot } else { Say::MenuAutosave }, &figures);
    let details = save.summary.map_or(kit.say(Say::MenuDamagedSave), |summary| {
        let (time, coins) = (clock_face(summary.hour, kit), kit.say_count(Say::Coins, summary.coins.0));
        kit.say_with(
            Say::MenuSaveLine,
            &[
                ("day", Argument::Count(summary.day)),
                ("time", Argument::Text(&time)),
                ("coins", Argument::Text(&coins)),
            ],
        )
    });
    pen.text_within(&name, label.centre() - Vec2::Y * 9.0, style, CARD.x - 66.0);
    pen.text_within(&details, label.centre() + Vec2::Y * 10.0, style.sized(14.0), CARD.x - 66.0);
}
