//! Down the right side: the recipes that the player has pinned, with how much of each input there is.

use crate::canvas::{Canvas, Frame};
use crate::interface::Interface;
use crate::kit::{Hue, Pic};
use ecow::eco_format;
use glam::Vec2;
use kosa_core::Rect;
use kosa_ui::Align;
use zetev_rules::crafting::Stations;
use zetev_rules::pack::Pack;
use zetev_rules::storage::{Chests, stock};

const TOP: f32 = 330.0;
const CARD: Vec2 = Vec2::new(196.0, 30.0);
const LINE: f32 = 19.0;

pub(crate) fn show_pins(
    interface: &Interface,
    stations: &Stations,
    pack: &Pack,
    chests: &Chests,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.play_pen(interface) else { return };
    let (kit, items, mut corner) =
        (pen.kit, &pen.kit.content.items, Vec2::new(pen.screen.max.x - CARD.x - 8.0, TOP));
    for recipe in stations.pinned.iter().map(|id| &kit.content.recipes[*id]) {
        let (inputs, style) = (recipe.inputs.all(), pen.plain(15.0, Hue::Gold).aligned(Align::Left));
        let card = Rect::sized(corner, CARD + Vec2::Y * (inputs.len() as f32 * LINE));
        pen.frame(Frame::Tip, card);
        pen.pic(Pic::IconPin, corner + 17.0, 0.4);
        pen.text_within(
            &kit.name(items, recipe.output.item),
            corner + Vec2::new(32.0, 16.0),
            style,
            CARD.x - 42.0,
        );
        for (index, input) in inputs.iter().enumerate() {
            let (left, held) =
                (corner + Vec2::new(32.0, 35.0 + index as f32 * LINE), stock(input.item, pack, chests));
            let style = style.sized(13.0).coloured(kit.hue(if held < input.quantity {
                Hue::Fire
            } else {
                Hue::White
            }));
            pen.icon(items[input.item].icon, left - Vec2::X * 15.0, 0.34);
            pen.text_within(&kit.name(items, input.item), left, style, 104.0);
            pen.text(
                &eco_format!("{}/{}", held.min(input.quantity), input.quantity),
                left.with_x(card.max.x - 10.0),
                style.aligned(Align::Right),
            );
        }
        corner.y = card.max.y + 4.0;
    }
}
