//! The command view's own HUD: the brushes, the squads, what the crew is at, and what lies under the cursor.

use super::hotbar::plank;
use crate::canvas::{Canvas, Frame, Pen, price_tag};
use crate::interface::{Brush, Commanding, Control, Interface};
use crate::kit::{Family, Hue, Pic, Say, numeral};
use crate::labels::{Status, census};
use crate::scene::Scene;
use crate::{Action, Kit};
use ecow::{EcoString, eco_format};
use glam::Vec2;
use kosa_core::space::Area;
use kosa_core::{Rect, ease};
use kosa_ui::{Align, row};
use zetev_content::{Argument, Chore, Id, Marker, Picture};
use zetev_rules::estate::{Estate, Works};
use zetev_rules::farming::Field;
use zetev_rules::story::Journal;
use zetev_rules::workers::{Orders, SQUADS, Workers, name_of};

const SLOT: f32 = 46.0;
const SUMMARY: Rect = Rect { min: Vec2::new(8.0, 8.0), max: Vec2::new(238.0, 8.0) };
const LINE: f32 = 24.0;
const MOST_STATUSES: usize = 8;

pub(crate) fn show_palette(
    scene: &Scene,
    interface: &Interface,
    works: Works,
    field: &Field,
    orders: &Orders,
    workers: &Workers,
    journal: &Journal,
    canvas: &mut Canvas,
) {
    let (Some(view), Some(mut pen)) = (interface.commanding, canvas.hud_pen(interface)) else { return };
    let (kit, estate, pen) = (pen.kit, works.estate, &mut pen);
    let below = summary(pen, workers);
    squads(pen, workers, below + 26.0);

    let centre = plank(pen, Brush::PALETTE.len() as f32 * (SLOT + 1.0));
    let wanted = journal.marker(&kit.content);
    let mut described = view.brush;
    for (rect, brush) in row(centre, Brush::PALETTE.len(), Vec2::splat(SLOT), 1.0).zip(Brush::PALETTE) {
        let (is_on, is_pointed) = (brush == view.brush, pen.control(rect, Control::Brush(brush)));
        let at = rect.centre() - Vec2::Y * if is_on { 6.0 } else { f32::from(is_pointed) * 2.0 };
        pen.pic(if is_on { Pic::UiSlotOn } else { Pic::UiSlot }, at, if is_on { 0.88 } else { 0.82 });
        pen.picture_in(
            icon(brush, view, kit),
            Rect::centred(at, Vec2::splat(SLOT - 4.0)),
            if is_on { 0.76 } else { 0.68 },
        );
        if !is_on
            && matches!((wanted, brush), (Some(Marker::Zone(wanted)), Brush::Only(chore)) if wanted == chore)
        {
            pen.pic(Pic::UiMarker, at - Vec2::Y * (26.0 + ease::arc(scene.moment.cycle(0.9)) * 6.0), 1.0);
        }
        described = if is_pointed { brush } else { described };
    }
    let (at, style) = (centre - Vec2::Y * 48.0, pen.loud(16.0, Hue::White));
    let name = name(described, view, workers, kit);
    if described == Brush::Build {
        pen.text(&name, at - Vec2::X * 10.0, style.aligned(Align::Right));
        price_tag(pen, &kit.content.structures[view.structure], at + Vec2::X * 14.0, Some(&works));
    } else {
        pen.text_within(&name, at, style, 700.0);
    }
    if !view.is_dragging() && !pen.is_pointer_on_control() {
        let style = pen.loud(14.0, Hue::Paper);
        pen.plaque(
            &under_cursor(view, estate, field, orders, workers, kit),
            at - Vec2::Y * 27.0,
            style,
            760.0,
        );
    }
}

/// Returns how far down it reaches.
fn summary(pen: &mut Pen, workers: &Workers) -> f32 {
    let mut statuses = census(workers);
    statuses.truncate(MOST_STATUSES);
    let rect = Rect { max: SUMMARY.max + Vec2::Y * (statuses.len().max(1) as f32 * LINE + 14.0), ..SUMMARY };
    pen.frame(Frame::Tip, rect);
    pen.control(rect, Control::Do(Action::Journal));
    for (index, (status, count)) in statuses.into_iter().enumerate() {
        let at = rect.min + Vec2::new(22.0, 19.0 + index as f32 * LINE);
        let style =
            pen.plain(14.0, if status.is_trouble() { Hue::Fire } else { Hue::White }).aligned(Align::Left);
        pen.icon(status.icon(pen.kit), at, 0.42);
        pen.text(&numeral(count), at + Vec2::X * 46.0, style.aligned(Align::Right));
        pen.text_within(&status.name(pen.kit), at + Vec2::X * 54.0, style, 144.0);
    }
    rect.max.y
}

fn squads(pen: &mut Pen, workers: &Workers, y: f32) {
    let sizes =
        (0..SQUADS).map(|squad| (squad, workers.squad.iter().filter(|own| **own == Some(squad)).count()));
    for (index, (squad, size)) in sizes.filter(|(_, size)| *size > 0).enumerate() {
        let at = Vec2::new(SUMMARY.min.x + 4.0, y + index as f32 * 29.0);
        let (key, size) = (
            pen.button_name(Action::Slot(squad + 1), false).unwrap_or_default(),
            pen.kit.say_count(Say::CrewCount, size as u32),
        );
        let rect = pen.hint(&key, &size, at, Align::Left);
        pen.control(rect, Control::Do(Action::Slot(squad + 1)));
    }
}

fn icon(brush: Brush, view: Commanding, kit: &Kit) -> Id<Picture> {
    let content = &kit.content;
    kit.picture(match brush {
        Brush::Only(Chore::Plant) => return content.items[content.crops[view.crop].seed].icon,
        Brush::Only(chore) => return content.looks.chores[chore].icon,
        Brush::Build if view.brush == brush => return content.structures[view.structure].icon,
        Brush::Select => Pic::IconSelect,
        Brush::Labour => Pic::IconOrderAll,
        Brush::Clear => Pic::IconOrderClear,
        Brush::Build => Pic::IconBuild,
        Brush::Move => Pic::IconMove,
        Brush::Demolish => Pic::IconDemolish,
    })
}

fn name(brush: Brush, view: Commanding, workers: &Workers, kit: &Kit) -> EcoString {
    let content = &kit.content;
    match brush {
        Brush::Select if workers.selected().next().is_some() => {
            kit.say_count(Say::BrushSelected, workers.selected().count() as u32)
        }
        Brush::Select => kit.say(Say::BrushSelect),
        Brush::Labour => kit.say(Say::BrushAll),
        Brush::Only(Chore::Plant) => {
            kit.say_with(Say::BrushSow, &[("name", Argument::Text(&kit.name(&content.crops, view.crop)))])
        }
        Brush::Only(chore) => kit.say_of(Family::Zone, chore.name()),
        Brush::Clear => kit.say(Say::BrushClear),
        Brush::Build => kit.name(&content.structures, view.structure),
        Brush::Move => kit.say(Say::BrushMove),
        Brush::Demolish => kit.say(Say::BrushDemolish),
    }
}

fn under_cursor(
    view: Commanding,
    estate: &Estate,
    field: &Field,
    orders: &Orders,
    workers: &Workers,
    kit: &Kit,
) -> EcoString {
    let (content, tile) = (&kit.content, view.cursor);
    if let Some(row) =
        workers.within(Area::spanning(tile, tile)).next().filter(|_| view.brush == Brush::Select)
    {
        let level = kit.say_count(Say::HudLevel, workers.level(row));
        return kit.list([
            name_of(workers.serial[row], content).into(),
            level,
            Status::of(workers.errand[row]).name(kit),
        ]);
    }
    let built = estate.on(tile).map(|row| {
        let (name, whole) = (
            kit.name(&content.structures, estate.structures.kind[row]),
            estate.purpose(row, content).strength(),
        );
        [Some(name), (whole > 1).then(|| eco_format!("{}/{whole}", estate.structures.strength[row]))]
    });
    let soil = field.row(tile).into_iter().flat_map(|row| {
        let crop = field.soil.crop[row].map(|crop| kit.name(&content.crops, crop));
        let days = field.days_left(row, content).map(|days| {
            if days == 0 { kit.say(Say::TileRipe) } else { kit.say_count(Say::TileDays, days.into()) }
        });
        let plan = orders.crop[row].filter(|crop| Some(*crop) != field.soil.crop[row]);
        let plan = plan.map(|crop| {
            kit.say_with(Say::BrushSow, &[("name", Argument::Text(&kit.name(&content.crops, crop)))])
        });
        [crop, days, Some(kit.say_count(Say::TileSoil, field.soil.richness[row].into())), plan]
    });
    kit.list(built.into_iter().flatten().chain(soil).flatten())
}
