//! The list of saves.

use super::{BUTTON, GAP, back, height_of, panel};
use crate::canvas::Pen;
use crate::hud::clock_face;
use crate::interface::{Control, Request};
use crate::kit::{Hue, Say};
use glam::Vec2;
use kosa_core::Rect;
use kosa_ui::Align;
use zetev_content::Argument;

const MOST_ROWS: usize = 8;
const WIDTH: f32 = 600.0;

pub(super) fn load(pen: &mut Pen) {
    let (kit, saves) = (pen.kit, &pen.ui.saves[..pen.ui.saves.len().min(MOST_ROWS)]);
    let inside = panel(pen, Say::MenuLoad, Vec2::new(WIDTH, height_of(saves.len().max(1) + 1) + GAP));
    for (index, save) in saves.iter().enumerate() {
        let row =
            Rect::sized(inside.min + Vec2::Y * index as f32 * (BUTTON.y + GAP), Vec2::new(WIDTH, BUTTON.y));
        let style = pen.plank(row, Control::Ask(Request::Load(index)));
        let name = kit.say_count(if save.is_autosave { Say::MenuAutosave } else { Say::MenuFarm }, save.farm);
        let details = save.summary.map_or(kit.say(Say::MenuDamagedSave), |summary| {
            let (time, coins) = (clock_face(summary.hour, kit), kit.say_count(Say::Coins, summary.coins.0));
            let figures = [
                ("day", Argument::Count(summary.day)),
                ("time", Argument::Text(&time)),
                ("coins", Argument::Text(&coins)),
            ];
            kit.say_with(Say::MenuSaveLine, &figures)
        });
        pen.text_within(
            &name,
            Vec2::new(row.min.x + 34.0, row.centre().y),
            style.aligned(Align::Left),
            240.0,
        );
        pen.text_within(
            &details,
            Vec2::new(row.max.x - 34.0, row.centre().y),
            style.sized(16.0).aligned(Align::Right),
            280.0,
        );
    }
    if saves.is_empty() {
        let style = pen.plain(18.0, Hue::Ink);
        pen.text(&kit.say(Say::MenuNoSaves), Vec2::new(inside.centre().x, inside.min.y + 16.0), style);
    }
    back(pen, inside);
}
