//! The layout that stations, benches, pens and the look-up share: a grid to pick from, and a page about the pick.

use super::counters::lookup::say_sources;
use super::layout::{BUTTON, GAP, panel};
use crate::canvas::{Frame, Pen};
use crate::interface::Control;
use crate::kit::{Hue, Pic, Say, numeral};
use ecow::{EcoString, eco_format};
use glam::Vec2;
use kosa_core::Rect;
use kosa_ui::Align;
use zetev_content::{Coins, Id, Picture, Stack};
use zetev_rules::estate::Works;

pub(super) const LINE: f32 = 21.0;
const SIZE: Vec2 = Vec2::new(940.0, 496.0);
const GRID_WIDTH: f32 = 420.0;
const COST: Vec2 = Vec2::new(124.0, 46.0);
const BUTTON_HEIGHT: f32 = 38.0;

pub(super) struct Desk {
    pub(super) inside: Rect,
    pub(super) grid: Rect,
    pub(super) page: Page,
}

/// Written from the top down.
pub(super) struct Page {
    pub(super) room: Rect,
}

impl Desk {
    pub(super) fn open(pen: &mut Pen, heading: &str) -> Self {
        let inside = panel(pen, heading, SIZE);
        let above = Rect { max: inside.max - Vec2::Y * (BUTTON.y + GAP), ..inside };
        let grid = Rect::sized(above.min, above.size().with_x(GRID_WIDTH));
        Self {
            inside,
            grid,
            page: Page { room: Rect { min: above.min + Vec2::X * (GRID_WIDTH + 20.0), ..above } },
        }
    }

    fn cell(&self, index: usize, columns: usize) -> Rect {
        let side = GRID_WIDTH / columns as f32;
        Rect::sized(
            self.grid.min + Vec2::new((index % columns) as f32, (index / columns) as f32) * side,
            Vec2::splat(side),
        )
    }

    /// Paints slots that have nothing in them.
    pub(super) fn blanks(&self, pen: &mut Pen, slots: std::ops::Range<usize>, columns: usize) {
        pen.opacity = 0.18;
        slots
            .map(|index| self.cell(index, columns))
            .for_each(|rect| pen.pic(Pic::UiSlot, rect.centre(), rect.size().x / 62.0));
        pen.opacity = 1.0;
    }

    /// Paints a slot of the grid, and returns its place.
    pub(super) fn slot(
        &self,
        pen: &mut Pen,
        (index, columns): (usize, usize),
        control: Control,
        is_picked: bool,
    ) -> Rect {
        let rect = self.cell(index, columns);
        let has_focus = pen.control(rect, control);
        pen.pic(
            if has_focus || is_picked { Pic::UiSlotOn } else { Pic::UiSlot },
            rect.centre(),
            rect.size().x / if has_focus { 58.0 } else { 62.0 },
        );
        rect
    }

    /// What lies under so many rows of the grid.
    pub(super) fn below(&self, rows: usize, columns: usize) -> Page {
        Page {
            room: Rect {
                min: self.grid.min + Vec2::Y * (rows as f32 * GRID_WIDTH / columns as f32 + GAP),
                ..self.grid
            },
        }
    }
}

impl Page {
    pub(super) fn take(&mut self, height: f32) -> Rect {
        let rect = Rect::sized(self.room.min, self.room.size().with_y(height));
        self.room.min.y += height;
        rect
    }

    pub(super) fn title(&mut self, pen: &mut Pen, picture: Id<Picture>, name: &str) {
        let (rect, style) = (self.take(46.0), pen.plain(24.0, Hue::Blood).aligned(Align::Left));
        pen.picture_in(picture, Rect::sized(rect.min, Vec2::splat(42.0)), 1.0);
        pen.text_within(name, rect.min + Vec2::new(52.0, 21.0), style, rect.size().x - 56.0);
    }

    /// Whatever would run off the page is left out.
    pub(super) fn text(&mut self, pen: &mut Pen, text: &str, hue: Hue) {
        let style = pen.plain(16.0, hue).aligned(Align::Left);
        for line in pen.wrap(text, style, self.room.size().x).into_iter().filter(|line| !line.is_empty()) {
            if self.room.size().y >= LINE {
                pen.text(line, self.take(LINE).min + Vec2::Y * LINE / 2.0, style);
            }
        }
        self.take(3.0);
    }

    /// A row of what something takes, each beside what Kai has.
    pub(super) fn costs(&mut self, pen: &mut Pen, works: &Works, coins: Coins, materials: &[Stack]) {
        let (kit, items) = (pen.kit, &works.content.items);
        let money =
            (coins.0 > 0).then(|| (kit.picture(Pic::IconCoin), EcoString::new(), works.purse.0.0, coins.0));
        let goods = materials.iter().map(|stack| {
            (items[stack.item].icon, kit.name(items, stack.item), works.stock(stack.item), stack.quantity)
        });
        let (all, strip): (Vec<_>, _) = (money.into_iter().chain(goods).collect(), self.take(COST.y + 6.0));
        let width = (strip.size().x / all.len() as f32).min(COST.x * 1.3);
        for (index, (icon, name, held, wanted)) in all.into_iter().enumerate() {
            let rect = Rect::sized(strip.min + Vec2::X * index as f32 * width, COST.with_x(width - 4.0));
            let (left, line) = (
                Vec2::new(rect.min.x + 42.0, rect.centre().y),
                Vec2::Y * if name.is_empty() { 0.0 } else { 8.0 },
            );
            let style =
                pen.plain(16.0, if held < wanted { Hue::Fire } else { Hue::White }).aligned(Align::Left);
            pen.frame(Frame::Tip, rect);
            pen.icon(icon, left - Vec2::X * 19.0, 0.6);
            let figure = if name.is_empty() && held >= wanted {
                numeral(wanted)
            } else {
                eco_format!("{held}/{wanted}")
            };
            pen.text_within(&figure, left + line, style, width - 52.0);
            pen.text_within(
                &name,
                left - line,
                style.sized(13.0).coloured(kit.hue(Hue::Paper)),
                width - 52.0,
            );
            // The coins come first.
            let item = index.checked_sub(usize::from(coins.0 > 0)).map(|index| materials[index].item);
            if let Some(item) = item.filter(|_| pen.is_pointed(rect)) {
                let sources =
                    kit.say_named(Say::LookUpSources, &say_sources(&works.content.sources(item), kit));
                pen.tip(&name, &sources, Vec2::new(rect.centre().x, rect.min.y));
            }
        }
    }

    /// A row of buttons that share the width.
    pub(super) fn buttons(&mut self, pen: &mut Pen, buttons: &[(Control, EcoString)]) {
        let strip = self.take(BUTTON_HEIGHT + 4.0);
        let width = (strip.size().x / buttons.len() as f32).min(250.0);
        for (index, (control, label)) in buttons.iter().enumerate() {
            let rect = Rect::sized(
                strip.min + Vec2::X * index as f32 * width,
                Vec2::new(width - 4.0, BUTTON_HEIGHT),
            );
            let style = pen.plank(rect, *control).sized(16.0);
            pen.text_within(label, rect.centre(), style, width - 44.0);
        }
    }

    /// Leaves only so much, at the foot.
    pub(super) fn skip_to(&mut self, left: f32) {
        self.room.min.y = self.room.max.y - left;
    }
}

/// The buttons that turn a list of so many sheets, from the left of a foot line.
pub(super) fn pager(pen: &mut Pen, left: Vec2, sheet: usize, sheets: usize) {
    if sheets > 1 {
        let turns =
            [(sheet + sheets - 1, false, Say::BookEarlier, 0.0), (sheet + 1, true, Say::BookLater, 250.0)];
        for (to, is_forwards, label, x) in turns {
            pen.button(
                Rect::sized(left + Vec2::X * x, BUTTON.with_x(170.0)),
                Control::Sheet(to % sheets, is_forwards),
                &pen.kit.say(label),
            );
        }
        let style = pen.plain(17.0, Hue::Ink);
        pen.text(&eco_format!("{}/{sheets}", sheet + 1), left + Vec2::new(210.0, BUTTON.y / 2.0), style);
    }
}

/// Buttons at the right of a panel's foot, of which the last closes it.
pub(super) fn foot(pen: &mut Pen, inside: Rect, buttons: &[(Control, EcoString)]) {
    let all = buttons.iter().cloned().chain([(Control::Close, pen.kit.say(Say::MenuClose))]);
    for (index, (control, label)) in all.enumerate() {
        let corner = inside.max - Vec2::new((buttons.len() + 1 - index) as f32 * 208.0 - GAP, BUTTON.y);
        pen.button(Rect::sized(corner, BUTTON.with_x(200.0)), control, &label);
    }
}
