//! Top middle: the one next thing to do. And the marker that leads to it.

use crate::canvas::{Canvas, Frame, Pen};
use crate::interface::Interface;
use crate::kit::{Hue, Pic};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::events::Events;
use kosa_core::{Rect, ease};
use kosa_ui::Align;
use zetev_content::{Content, Fixture, Marker};
use zetev_rules::farming::Field;
use zetev_rules::land::Land;
use zetev_rules::player::Kai;
use zetev_rules::quests::{ObjectiveDone, Quests};
use zetev_rules::workers::Workers;

/// A finished objective stays up for this long.
const PRAISE_SECONDS: f32 = 1.3;
const NOTE_MARGIN: f32 = 58.0;
const WIDEST_TEXT: f32 = 400.0;
/// An arrow to something off screen keeps this far from the edges, clear of the rest of the HUD.
const EDGE: Vec2 = Vec2::new(190.0, 125.0);

pub(crate) fn show_objective(
    scene: &Scene,
    interface: &Interface,
    kai: &Kai,
    land: &Land,
    field: &Field,
    workers: &Workers,
    quests: &Quests,
    done: &Events<ObjectiveDone>,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.hud_pen(interface) else { return };
    let (kit, content) = (pen.kit, &pen.kit.content);
    let latest =
        done.recent().next_back().map(|(tick, ObjectiveDone(id))| (scene.moment.seconds_since(tick), *id));
    let finished = latest.filter(|(age, _)| *age < PRAISE_SECONDS).map(|(_, id)| id);
    let Some(id) = finished.or(quests.objective) else { return };
    let objective = &content.objectives[id];

    let marker = objective.marker.filter(|_| finished.is_none() && interface.commanding.is_none());
    if let Some(place) = marker.and_then(|marker| place_of(marker, scene, kai, land, field, workers, content))
    {
        point_at(&mut pen, place, scene);
    }

    let text = content.text.name(kit.language, &content.objectives, id);
    let (count, wanted) = quests.progress(objective.done_when);
    let tally = if wanted > 1 { format!("  {count}/{wanted}") } else { String::new() };
    let style = pen.plain(18.0, if finished.is_some() { Hue::Hair } else { Hue::Ink }).aligned(Align::Left);
    let style = pen.fitted(&text, style, WIDEST_TEXT);
    let widths = [pen.text_width(&text, style), pen.text_width(&tally, style)];
    // The next note drops in from above.
    let drop = latest.map_or(1.0, |(age, _)| ease::out_quad((age - PRAISE_SECONDS).abs() / 0.25));
    let centre = Vec2::new(pen.screen.centre().x, 32.0 - 60.0 * (1.0 - drop));
    pen.frame(
        Frame::Note,
        Rect::centred(centre, Vec2::new((widths[0] + widths[1] + 2.0 * NOTE_MARGIN).max(300.0), 52.0)),
    );
    let left = centre + Vec2::new(-(widths[0] + widths[1]) / 2.0, 1.0);
    pen.text(&text, left, style);
    pen.text(
        &tally,
        left + Vec2::X * widths[0],
        if finished.is_some() { style } else { style.coloured(kit.hue(Hue::Blood)) },
    );
}

/// The point of the scene that the marker's tip touches.
fn place_of(
    marker: Marker,
    scene: &Scene,
    kai: &Kai,
    land: &Land,
    field: &Field,
    workers: &Workers,
    content: &Content,
) -> Option<Vec2> {
    let (place, height) = match marker {
        Marker::Chore(chore) => {
            let centres = field.tiles_needing(chore, content).map(|tile| tile.centre());
            (centres.min_by(|a, b| a.distance(kai.position).total_cmp(&b.distance(kai.position)))?, 12.0)
        }
        Marker::Fixture(fixture) => {
            (land.valley.fixture(fixture).at, if fixture == Fixture::Tent { 58.0 } else { 36.0 })
        }
        Marker::Worker => (*workers.position.first()?, 86.0),
    };
    Some(scene.place(place) - Vec2::Y * height)
}

fn point_at(pen: &mut Pen, place: Vec2, scene: &Scene) {
    let (tip, bob) = (pen.over(scene, place), ease::arc(scene.moment.cycle(0.9)) * 8.0);
    let arrow = |at| Sprite::new(pen.kit.sprite(Pic::UiMarker), Layer::Ui, at);
    let is_in_sight = Rect { min: Vec2::new(10.0, 60.0), max: pen.screen.max - 10.0 }.contains(tip);
    let sprite = if is_in_sight {
        arrow(tip - Vec2::Y * bob)
    } else {
        let (middle, way) = (pen.screen.centre(), tip - pen.screen.centre());
        let on_edge = middle + way * ((middle - EDGE) / way.abs()).min_element();
        arrow(on_edge + way.normalize_or_zero() * bob).turned(Vec2::Y.angle_to(way))
    };
    pen.sprite(sprite);
}
