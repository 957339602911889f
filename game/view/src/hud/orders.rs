//! The command view over the land: the zones, the selection, and what a drag would build.

use crate::canvas::{Canvas, Pen};
use crate::interface::{Brush, Commanding, Interface};
use crate::kit::{Hue, Pic, Say};
use crate::scene::{Scene, structure_figure};
use glam::{IVec2, Vec2};
use kosa_core::Rect;
use kosa_core::draw::{Colour, Layer, Sprite};
use kosa_core::ease;
use kosa_core::events::Events;
use kosa_core::space::{Area, TILE, Tile};
use smallvec::{SmallVec, smallvec};
use std::f32::consts::TAU;
use std::ops::Range;
use zetev_content::{Chore, Purpose, Structure};
use zetev_rules::estate::{Works, footprint, sites};
use zetev_rules::farming::Field;
use zetev_rules::siege::{Phase, Siege};
use zetev_rules::workers::{COMMAND_RANGE, Chores, Ordered, Orders};

/// Half the side of the cursor's picture, in its own units.
const CURSOR_REACH: f32 = 16.0;
const FLASH_SECONDS: f32 = 0.7;
const EDGE_POINTS: f32 = 2.0;
const MOST_GHOSTS: usize = 1200;

pub(crate) fn show_orders(
    scene: &Scene,
    interface: &Interface,
    works: Works,
    field: &Field,
    orders: &Orders,
    siege: &Siege,
    ordered: &Events<Ordered>,
    canvas: &mut Canvas,
) {
    let (Some(view), Some(mut pen)) = (interface.commanding, canvas.hud_pen(interface)) else { return };
    let (kit, estate, pen) = (pen.kit, works.estate, &mut pen);
    let in_view = scene.tiles(1).overlap(estate.holding.bounds());
    let chores_on = |tile: Tile| field.area.index_of(tile).map_or(Chores::NONE, |row| orders.chores[row]);
    let violet = kit.hue(Hue::Violet);
    match view.brush {
        Brush::Select => range_ring(pen, scene),
        Brush::Build | Brush::Move | Brush::Demolish => {
            zone(pen, scene, in_view, kit.hue(Hue::Paper), 0.0, |tile| estate.holding.owns(tile))
        }
        Brush::Only(Chore::Plant) => {
            let is_planned = |tile| field.row(tile).is_some_and(|row| orders.crop[row] == Some(view.crop));
            zone(pen, scene, in_view, violet, 0.16, is_planned);
        }
        Brush::Only(chore) => {
            let is_for_soil = chore <= Chore::Fertilise;
            zone(pen, scene, in_view, violet, 0.16, |tile| {
                chores_on(tile).has(chore) && (!is_for_soil || estate.holding.is_arable(tile))
            });
        }
        Brush::Labour | Brush::Clear => {
            zone(pen, scene, in_view, violet.faded(0.7), 0.0, |tile| chores_on(tile) != Chores::NONE)
        }
    }
    if matches!(view.brush, Brush::Only(Chore::Guard | Chore::Shoot) | Brush::Clear) {
        let size = (points_per_tile(pen, scene) / 56.0).clamp(0.22, 0.6);
        for (tile, chore) in in_view
            .iter()
            .flat_map(|area| area.tiles())
            .filter_map(|tile| Some((tile, chores_on(tile).watch()?)))
        {
            let at = pen.over(scene, scene.place(tile.centre()));
            pen.icon(kit.content.looks.chores[chore].icon, at, size);
        }
    }
    if matches!(siege.phase, Phase::Warned | Phase::Alarm) {
        approaches(pen, scene, siege, estate.holding.prize());
    }
    for (tick, Ordered(area, _)) in ordered.recent() {
        let rect = on_screen(pen, scene, *area);
        pen.wash(
            rect,
            violet.faded(0.35 * (1.0 - scene.moment.seconds_since(tick) / FLASH_SECONDS).max(0.0)),
        );
    }
    if pen.is_pointer_on_control() && !view.is_dragging() {
        return;
    }
    if view.brush == Brush::Move {
        let Some((row, corner)) = view.carried(estate) else {
            return bracket(pen, Area::spanning(view.cursor, view.cursor), scene);
        };
        let structure = &kit.content.structures[estate.structures.kind[row]];
        ghost(pen, scene, structure, corner, works.can_move(row, corner));
        return bracket(pen, footprint(structure, corner), scene);
    }
    if view.brush == Brush::Build {
        preview(pen, scene, view, &works);
    } else {
        let rect = on_screen(pen, scene, view.selection());
        pen.wash(
            rect,
            kit.hue(if view.brush == Brush::Demolish { Hue::Blood } else { Hue::White }).faded(0.22),
        );
    }
    bracket(pen, view.selection(), scene);
}

fn points_per_tile(pen: &Pen, scene: &Scene) -> f32 {
    TILE * scene.camera.px_per_unit / pen.px_per_point
}

fn on_screen(pen: &Pen, scene: &Scene, area: Area) -> Rect {
    Rect::sized(
        pen.over(scene, scene.place(area.first.corner())),
        area.size().as_vec2() * points_per_tile(pen, scene),
    )
}

/// Tints the tiles that belong, run by run, and draws a line round them.
fn zone(
    pen: &mut Pen,
    scene: &Scene,
    in_view: Option<Area>,
    colour: Colour,
    tint: f32,
    belongs: impl Fn(Tile) -> bool,
) {
    let Some(area) = in_view else { return };
    let (corner, tile, size) = (on_screen(pen, scene, area).min, points_per_tile(pen, scene), area.size());
    let width = size.x as usize;
    let mut row: SmallVec<[bool; 256]> = smallvec![false; width];
    for y in 0..=size.y {
        let next = (0..size.x).map(|x| y < size.y && belongs(area.first.offset(IVec2::new(x, y))));
        let above = std::mem::replace(&mut row, next.collect());
        let place = |run: Range<usize>| {
            Rect::sized(
                corner + Vec2::new(run.start as f32, y as f32) * tile,
                Vec2::new(run.len() as f32, 1.0) * tile,
            )
        };
        for rect in runs(width, |x| row[x]).map(place) {
            pen.wash(rect, colour.faded(tint));
            for x in [rect.min.x, rect.max.x] {
                pen.wash(Rect::centred(Vec2::new(x, rect.centre().y), Vec2::new(EDGE_POINTS, tile)), colour);
            }
        }
        for rect in runs(width, |x| row[x] != above[x]).map(place) {
            pen.wash(
                Rect::centred(Vec2::new(rect.centre().x, rect.min.y), Vec2::new(rect.size().x, EDGE_POINTS)),
                colour,
            );
        }
    }
}

fn runs(width: usize, belongs: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut columns = 0..width;
    std::iter::from_fn(move || {
        Some(columns.find(|x| belongs(*x))?..columns.find(|x| !belongs(*x)).unwrap_or(width))
    })
}

/// Arrows from the sides that tonight's horde will come from.
fn approaches(pen: &mut Pen, scene: &Scene, siege: &Siege, prize: Area) {
    let (rect, bob) = (
        on_screen(pen, scene, prize.grown(prize.size().x / 8 + 1)),
        ease::arc(scene.moment.cycle(0.9)) * 8.0,
    );
    let room = Rect { min: Vec2::new(60.0, 56.0), max: pen.screen.max - 130.0 };
    for (side, along) in siege.sides.iter().flat_map(|side| [-0.3, 0.0, 0.3].map(|along| (side, along))) {
        let way = [Vec2::X, Vec2::Y, Vec2::NEG_X][*side as usize];
        let tip = room.nearest(rect.centre() + (way.perp() * along - way / 2.0) * rect.size()) - way * bob;
        let arrow = Sprite::new(pen.kit.sprite(Pic::UiMarker), Layer::Ui, tip)
            .scaled(1.5)
            .turned(Vec2::Y.angle_to(way));
        let arrow = arrow.tinted(pen.kit.hue(Hue::Fire));
        pen.sprite(arrow);
    }
}

/// How far direct orders carry.
fn range_ring(pen: &mut Pen, scene: &Scene) {
    const DOTS: u8 = 96;
    for dot in 0..DOTS {
        let way = Vec2::from_angle((f32::from(dot) + scene.moment.cycle(2.0)) / f32::from(DOTS) * TAU);
        let sprite = Sprite::new(
            pen.kit.sprite(Pic::Wash),
            Layer::Ui,
            pen.over(scene, scene.kai + way * COMMAND_RANGE),
        );
        let dot = sprite.scaled(0.14).tinted(pen.kit.hue(Hue::Violet));
        pen.sprite(dot);
    }
}

/// Ghosts of all that a drag would build, and their number.
fn preview(pen: &mut Pen, scene: &Scene, view: Commanding, works: &Works) {
    let (kit, structure) = (pen.kit, &works.content.structures[view.structure]);
    let (affordable, mut count) = (works.affordable(structure), 0);
    for corner in sites(structure, view.selection()).take(MOST_GHOSTS) {
        // What has just been built must not look refused.
        if works.estate.on(corner).is_some_and(|row| works.estate.structures.kind[row] == view.structure) {
            continue;
        }
        let is_possible = works.is_free(view.structure, corner) && count < affordable;
        count += u32::from(is_possible);
        ghost(pen, scene, structure, corner, is_possible);
    }
    let rect = on_screen(pen, scene, view.selection());
    let (at, style) = (Vec2::new(rect.centre().x, rect.max.y + 22.0), pen.loud(16.0, Hue::White));
    if view.is_dragging() {
        pen.text(&kit.say_count(Say::ShopTimes, count), at, style);
    }
}

/// Red where it cannot stand, and otherwise with what it would reach.
fn ghost(pen: &mut Pen, scene: &Scene, structure: &Structure, corner: Tile, is_possible: bool) {
    let (kit, scale) = (pen.kit, points_per_tile(pen, scene) / TILE / pen.points_per_unit);
    let area = footprint(structure, corner);
    let reach = match structure.purpose {
        Purpose::Sprinkler(tiles) => Some((i32::from(tiles), Hue::Foam)),
        Purpose::Greenhouse(tiles) => Some((i32::from(tiles), Hue::Lime)),
        Purpose::Light => Some((zetev_rules::estate::LAMP_REACH_TILES, Hue::Gold)),
        _ => None,
    };
    if let Some((tiles, hue)) = reach.filter(|_| is_possible) {
        let rect = on_screen(pen, scene, area.grown(tiles));
        pen.wash(rect.grown(-1.0), kit.hue(hue).faded(0.25));
    }
    let rect = on_screen(pen, scene, area);
    pen.wash(rect.grown(-0.5), kit.hue(if is_possible { Hue::Hair } else { Hue::Blood }).faded(0.5));
    if is_possible {
        let figure = structure_figure(structure, corner, scene);
        let ghost = Sprite::new(figure.id, Layer::Ui, pen.over(scene, figure.origin));
        pen.sprite(ghost.scaled(scale).faded(0.8));
    } else {
        pen.pic(Pic::IconOrderClear, rect.centre(), scale * 0.8);
    }
}

/// Puts a corner of the cursor on each corner of an area.
pub(super) fn bracket(pen: &mut Pen, area: Area, scene: &Scene) {
    // Seen from afar the corners stay large enough to find.
    let scale = (scene.camera.px_per_unit / pen.px_per_point / pen.points_per_unit).max(0.4);
    let rect = on_screen(pen, scene, area).grown(-CURSOR_REACH * pen.points_per_unit * scale);
    let [first, last] = [rect.min.min(rect.centre()), rect.max.max(rect.centre())];
    for way in [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0), Vec2::ONE] {
        let (at, far) = (Vec2::select(way.cmplt(Vec2::ZERO), first, last), way * CURSOR_REACH * 2.0);
        let quarter = Rect { min: far.min(Vec2::ZERO), max: far.max(Vec2::ZERO) };
        let corner = Sprite::new(pen.kit.sprite(Pic::UiCursor), Layer::Ui, at).scaled(scale).clipped(quarter);
        pen.sprite(corner);
    }
}
