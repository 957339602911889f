//! The list down the left of a leaf.

use super::{LIST_TOP, ROW};
use crate::canvas::Pen;
use crate::interface::Control;
use crate::menus::desk::pager;
use crate::menus::layout::BUTTON;
use ecow::EcoString;
use glam::Vec2;
use kosa_core::Rect;
use kosa_ui::Align;
use zetev_content::{Catalog, Id, Kind, Picture};
use zetev_rules::Command;

const MOST_ROWS: usize = 9;

pub(super) fn list<T: Kind>(
    pen: &mut Pen,
    inside: Rect,
    catalog: &Catalog<T>,
    rows: impl Iterator<Item = (Id<T>, Option<Command>, Id<Picture>)>,
) -> Option<Id<T>> {
    let kit = pen.kit;
    named_list(pen, inside, |id| kit.name(catalog, id), rows)
}

pub(super) fn named_list<T: Copy>(
    pen: &mut Pen,
    inside: Rect,
    name: impl Fn(T) -> EcoString,
    rows: impl Iterator<Item = (T, Option<Command>, Id<Picture>)>,
) -> Option<T> {
    noted_list(pen, inside, |id| (name(id), EcoString::new()), rows)
}

/// Each row has a name, and a note at its end. Returns the entry to show: the one with the focus, or else the first.
pub(super) fn noted_list<T: Copy>(
    pen: &mut Pen,
    inside: Rect,
    words: impl Fn(T) -> (EcoString, EcoString),
    rows: impl Iterator<Item = (T, Option<Command>, Id<Picture>)>,
) -> Option<T> {
    let rows: Vec<_> = rows
        .enumerate()
        .map(|(index, (id, command, icon))| (id, command.map_or(Control::Entry(index), Control::Send), icon))
        .collect();
    let sheets = rows.len().div_ceil(MOST_ROWS);
    let sheet = pen.ui.sheet.unwrap_or(0).min(sheets.saturating_sub(1));
    let first = sheet * MOST_ROWS;
    let chosen = rows.iter().position(|(_, control, _)| pen.ui.focus == Some(*control)).unwrap_or(first);
    for (index, (id, control, icon)) in rows.iter().skip(first).take(MOST_ROWS).enumerate() {
        let row = Rect::sized(inside.min + Vec2::Y * (LIST_TOP + index as f32 * (ROW.y + 3.0)), ROW);
        let (style, left) = (
            pen.plank(row, *control).sized(16.0).aligned(Align::Left),
            Vec2::new(row.min.x + 40.0, row.centre().y),
        );
        pen.icon(*icon, left, 0.5);
        let ((name, note), small) = (words(*id), style.sized(13.0).aligned(Align::Right));
        let room = ROW.x - 96.0 - pen.text_width(&note, small);
        pen.text_within(&name, left + Vec2::X * 22.0, style, room);
        pen.text(&note, left.with_x(row.max.x - 28.0), small);
    }
    pager(pen, Vec2::new(inside.min.x, inside.max.y - BUTTON.y), sheet, sheets);
    rows.get(chosen).map(|(id, ..)| *id)
}
