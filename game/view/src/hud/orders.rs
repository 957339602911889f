//! The command view: the orders on each tile, the selection, and the palette of brushes.

use super::hotbar::{shelf, slot};
use crate::Kit;
use crate::canvas::{Canvas, Pen};
use crate::interface::{Brush, Interface};
use crate::kit::{Family, Hue, Pic, Say};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::space::{Area, TILE};
use std::borrow::Cow;
use zetev_content::{Id, Picture};
use zetev_rules::farming::Field;
use zetev_rules::workers::{Chores, Orders};

/// Half the side of the cursor's picture, in its own units.
const CURSOR_REACH: f32 = 16.0;

pub(crate) fn show_orders(
    scene: &Scene,
    interface: &Interface,
    field: &Field,
    orders: &Orders,
    canvas: &mut Canvas,
) {
    let (Some(view), Some(mut pen)) = (interface.commanding, canvas.hud_pen(interface)) else { return };
    let kit = pen.kit;
    let tile_points = TILE * scene.camera.px_per_unit / pen.px_per_point;
    for (tile, chores) in field.area.tiles().zip(&orders.chores) {
        let (centre, zone) = (pen.over(scene, scene.place(tile.centre())), kit.sprite(Pic::UiZone));
        if view.selection().contains(tile) {
            pen.picture(zone, centre, tile_points / 64.0);
        }
        let corner = centre + tile_points * Vec2::new(-0.28, 0.28);
        if *chores == Chores::ALL {
            pen.pic(Pic::IconOrderAll, corner, 0.36);
        } else {
            for (index, chore) in chores.iter().enumerate() {
                pen.icon(
                    icon(Brush::Only(chore), kit),
                    corner + Vec2::X * index as f32 * tile_points * 0.28,
                    0.36,
                );
            }
        }
    }
    bracket(&mut pen, view.selection(), scene);

    let mut described = view.brush;
    for ((index, rect), brush) in shelf(&mut pen, Brush::PALETTE.len()).enumerate().zip(Brush::PALETTE) {
        let (_, is_pointed) = slot(&mut pen, rect, index, brush == view.brush, Some((icon(brush, kit), 0.0)));
        described = if is_pointed { brush } else { described };
    }
    let (at, style) = (Vec2::new(pen.screen.centre().x, pen.screen.max.y - 92.0), pen.loud(17.0, Hue::White));
    pen.text(&name(described, kit), at, style);
}

/// Puts a corner of the cursor on each corner of an area.
pub(super) fn bracket(pen: &mut Pen, area: Area, scene: &Scene) {
    let scale = scene.camera.px_per_unit / pen.px_per_point / pen.points_per_unit;
    let [first, last] = [area.first, area.last].map(|tile| pen.over(scene, scene.place(tile.centre())));
    for way in [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0), Vec2::ONE] {
        let (at, far) = (Vec2::select(way.cmplt(Vec2::ZERO), first, last), way * CURSOR_REACH * 2.0);
        let quarter = Rect { min: far.min(Vec2::ZERO), max: far.max(Vec2::ZERO) };
        let corner = Sprite::new(pen.kit.sprite(Pic::UiCursor), Layer::Ui, at).scaled(scale).clipped(quarter);
        pen.sprite(corner);
    }
}

fn icon(brush: Brush, kit: &Kit) -> Id<Picture> {
    match brush {
        Brush::All => kit.picture(Pic::IconOrderAll),
        Brush::Only(chore) => kit.content.looks.chores[chore].icon,
        Brush::Clear => kit.picture(Pic::IconOrderClear),
    }
}

fn name(brush: Brush, kit: &Kit) -> Cow<'_, str> {
    match brush {
        Brush::All => kit.say(Say::BrushAll),
        Brush::Only(chore) => kit.say_of(Family::Chore, chore.name()),
        Brush::Clear => kit.say(Say::BrushClear),
    }
}
