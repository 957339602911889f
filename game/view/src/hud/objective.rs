//! Top middle: the one next thing to do, and the buttons that it takes. And the marker that leads to it.

use crate::canvas::{Canvas, Frame, Pen};
use crate::interface::{Aims, Interface};
use crate::kit::{Hue, Pic, Say};
use crate::labels::advice;
use crate::scene::Scene;
use crate::{Action, Kit};
use ecow::eco_format;
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::events::Events;
use kosa_core::space::{Position, TILE};
use kosa_core::{Rect, ease};
use kosa_ui::Align;
use zetev_content::{Deed, Fixture, Marker};
use zetev_rules::Intent;
use zetev_rules::combat::Duel;
use zetev_rules::farming::Field;
use zetev_rules::siege::Siege;
use zetev_rules::story::{Facts, Journal, Lead, StoryEvent};

/// A finished objective stays up for this long.
const PRAISE_SECONDS: f32 = 1.3;
const NOTE_MARGIN: f32 = 58.0;
const WIDEST_TEXT: f32 = 470.0;
/// An arrow to something off screen keeps this far from the edges, clear of the rest of the HUD.
const EDGE: Vec2 = Vec2::new(300.0, 185.0);
/// What the HUD covers in the top corners.
const ALMANAC: Vec2 = Vec2::new(150.0, 520.0);
const GAUGES: Rect = Rect { min: Vec2::ZERO, max: Vec2::new(290.0, 160.0) };
/// Higher than this, an arrow from above would go under the note.
const HEADROOM: f32 = 112.0;
/// With the bubble that is over one who has business with Kai.
const PERSON_HEIGHT: f32 = 90.0;
/// An arrow whose tip is this near above his feet would cover Kai, so it points from below.
const FACE_ROOM: Vec2 = Vec2::new(30.0, 70.0);
/// What a boss takes is told from this far off.
const WARNING_RANGE: f32 = 70.0 * TILE;
const LESSON_RANGE: f32 = 320.0;
/// The buttons of a fight are shown until he has won so many.
const LESSON_FOES: u32 = 40;

pub(crate) fn show_objective(
    scene: &Scene,
    interface: &Interface,
    aims: &Aims,
    facts: Facts,
    journal: &Journal,
    duel: &Duel,
    siege: &Siege,
    field: &Field,
    events: &Events<StoryEvent>,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.hud_pen(interface) else { return };
    let (kit, content) = (pen.kit, &pen.kit.content);
    let current = journal.errands.first().map(|errand| errand.objective);
    if duel.raging().is_some() {
        // The boss's bar has the top of the screen.
        return;
    }
    let lesson = match (journal.marker(content), interface.commanding.is_some()) {
        (_, false) if siege.is_on() && siege.nights > 0 => &[][..],
        (_, false)
            if facts.enemies.nearest(facts.kai.position, LESSON_RANGE).is_some()
                && facts.kai.riding.is_none()
                && journal.tally(Deed::Defeat) < LESSON_FOES
                && current.is_some() =>
        {
            &[(pen.acting(), Say::HintStrike), (Action::Roll, Say::HintRoll), (Action::Block, Say::HintBlock)]
                [..]
        }
        (
            Some(
                Marker::Worker
                | Marker::Zone(_)
                | Marker::Build
                | Marker::Seeds
                | Marker::Trade
                | Marker::Land,
            ),
            false,
        ) => &[(Action::Command, Say::HintOrders)],
        (Some(Marker::Worker), true) => &[(Action::Roll, Say::HintWholeField)],
        (Some(Marker::Build | Marker::Seeds | Marker::Trade | Marker::Land), true) => {
            &[(Action::Pack, Say::HintBook)]
        }
        _ => &[],
    };
    lessons(&mut pen, lesson);
    if let Some(lead) = aims.objective.filter(|lead| {
        interface.commanding.is_none() && duel.0.is_none() && lead.at.distance(facts.kai.position).is_finite()
    }) {
        point_at(&mut pen, lead, aims.waypoint, scene);
    }
    if siege.is_on() && interface.commanding.is_none() {
        // So has the banner of a Blood Harvest.
        return;
    }

    let mut done = events.recent().filter_map(|(tick, event)| match event {
        StoryEvent::ObjectiveDone(_, id) => Some((scene.moment.seconds_since(tick), *id)),
        _ => None,
    });
    let latest = done.next_back();
    let finished = latest.filter(|(age, _)| *age < PRAISE_SECONDS).map(|(_, id)| id);
    let Some(id) = finished.or(current) else { return };
    let errand = journal.errands.first().filter(|_| finished.is_none());
    if errand.is_some() {
        let is_near = aims.objective.is_some_and(|lead| lead.at.distance(facts.kai.position) < WARNING_RANGE);
        let is_at_home = interface.commanding.is_some() || field.area.contains(facts.kai.position.tile());
        let is_apt = if content.objectives[id].boss(content).is_some() { is_near } else { is_at_home };
        if is_apt && duel.0.is_none() {
            advise(&mut pen, &advice(id, kit), !lesson.is_empty());
        }
    }
    let giver = errand
        .filter(|errand| errand.is_due)
        .and_then(|errand| content.quests[errand.quest].request.as_ref());
    let text = match giver {
        Some(request) => kit.say_named(Say::HudReturnTo, &kit.name(&content.characters, request.giver)),
        None => kit.name(&content.objectives, id),
    };
    let progress = errand.filter(|errand| !errand.is_due).and_then(|errand| facts.progress(errand, journal));
    let tally =
        progress.filter(|(_, wanted)| *wanted > 1).map(|(count, wanted)| eco_format!("  {count}/{wanted}"));
    let style = pen.plain(18.0, if finished.is_some() { Hue::HairD } else { Hue::Ink }).aligned(Align::Left);
    let style = pen.fitted(&text, style, WIDEST_TEXT);
    let widths = [
        pen.text_width(&text, style),
        if finished.is_some() { 34.0 } else { pen.text_width(tally.as_deref().unwrap_or(""), style) },
    ];
    // The finished note lifts away, and the next drops in.
    let drop = latest.map_or(1.0, |(age, _)| ease::out_quad((age - PRAISE_SECONDS).abs() / 0.25));
    let centre = Vec2::new(pen.screen.centre().x, 32.0 - 60.0 * (1.0 - drop));
    pen.frame(
        Frame::Note,
        Rect::centred(centre, Vec2::new((widths[0] + widths[1] + 2.0 * NOTE_MARGIN).max(300.0), 52.0)),
    );
    let left = centre + Vec2::new(-(widths[0] + widths[1]) / 2.0, 1.0);
    pen.text(&text, left, style);
    pen.text(tally.as_deref().unwrap_or(""), left + Vec2::X * widths[0], style.coloured(kit.hue(Hue::Blood)));
    if finished.is_some() {
        pen.pic(Pic::IconTick, left + Vec2::X * (widths[0] + 21.0), 0.55);
    }
}

fn lessons(pen: &mut Pen, lessons: &[(Action, Say)]) {
    let centre = Vec2::new(pen.screen.centre().x, 76.0);
    for (place, (action, message)) in
        kosa_ui::row(centre, lessons.len(), Vec2::splat(150.0), 0.0).zip(lessons)
    {
        pen.hint(&pen.key_of(*action), &pen.kit.say(*message), place.centre(), Align::Centre);
    }
}

fn advise(pen: &mut Pen, advice: &str, is_under_lessons: bool) {
    let style = pen.loud(14.0, Hue::White);
    let top = Vec2::new(pen.screen.centre().x, if is_under_lessons { 104.0 } else { 74.0 });
    let lines = pen.wrap(advice, style, WIDEST_TEXT);
    pen.paragraph(&lines, top, style);
}

/// How far above its foot the arrow's tip is.
fn height(lead: Lead, kit: &Kit) -> f32 {
    match lead.intent {
        None | Some(Intent::Tame(_)) => 86.0,
        Some(Intent::Talk(who)) => {
            kit.content.characters[who].puppet.map_or(PERSON_HEIGHT, |puppet| -kit.art.bounds(puppet).min.y)
        }
        Some(Intent::Strike(_)) => 66.0,
        Some(Intent::Use(Fixture::Tent)) => 58.0,
        Some(Intent::Use(_) | Intent::Gather(_) | Intent::Go(_)) => 32.0,
        Some(_) => 12.0,
    }
}

fn point_at(pen: &mut Pen, lead: Lead, waypoint: Option<Position>, scene: &Scene) {
    let (kit, place, bob) = (pen.kit, scene.place(lead.at), ease::arc(scene.moment.cycle(0.9)) * 8.0);
    let [foot, head] = [0.0, height(lead, kit)].map(|height| pen.over(scene, place - Vec2::Y * height));
    let arrow = |tip, way: Vec2| {
        Sprite::new(kit.sprite(Pic::UiMarker), Layer::Ui, tip - way * bob)
            .scaled(1.35)
            .turned(Vec2::Y.angle_to(way))
    };
    let sight = Rect { min: Vec2::new(10.0, 60.0), max: pen.screen.max - Vec2::new(10.0, 60.0) };
    let almanac = Rect::sized(Vec2::new(pen.screen.max.x - ALMANAC.x, 0.0), ALMANAC);
    let is_seen = |at: Vec2| sight.contains(at) && !almanac.contains(at) && !GAUGES.contains(at);
    let kai = pen.over(scene, scene.kai);
    let would_mask_kai =
        Rect { min: kai - FACE_ROOM, max: kai + Vec2::new(FACE_ROOM.x, 10.0) }.contains(head);
    if is_seen(head) && head.y > HEADROOM && !would_mask_kai {
        pen.sprite(arrow(head, Vec2::Y));
    } else if is_seen(foot + Vec2::Y * 30.0) {
        pen.sprite(arrow(foot + Vec2::Y * 14.0, Vec2::NEG_Y));
    } else {
        // The distance shows that it does not mean whatever happens to lie under it.
        let middle = pen.screen.centre();
        let way = waypoint.map_or(head - middle, |at| scene.place(at) - scene.kai).normalize_or(Vec2::Y);
        let (tip, style) =
            (middle + way * ((middle - EDGE) / way.abs()).min_element(), pen.loud(14.0, Hue::White));
        pen.sprite(arrow(tip, way));
        let paces = kit.say_count(Say::HudPaces, (place.distance(scene.kai) / TILE).round() as u32);
        pen.text(&paces, tip - way * 30.0 + Vec2::Y * if way.y > 0.1 { -40.0 } else { 40.0 }, style);
    }
}
