//! The world map: what Kai has seen of the land, the places that he knows, and where he is wanted.

use super::layout::{BUTTON, GAP, panel};
use super::stable;
use crate::Action;
use crate::canvas::{Canvas, Pen};
use crate::chart::{Window, in_tiles};
use crate::interface::{Aims, Control, Device, Flap, Interface, Screen};
use crate::kit::{Hue, Pic, Say};
use crate::labels::FACTION_ICONS;
use ecow::{EcoString, eco_format};
use glam::Vec2;
use kosa_core::Rect;
use kosa_ui::{Align, TextStyle};
use zetev_content::{Character, Id, Offer, Place};
use zetev_rules::story::{Errand, Guide, Journal};
use zetev_rules::travel::{Chart, Sights};
use zetev_worldgen::SURFACE;

const SIZE: Vec2 = Vec2::new(1040.0, 490.0);
const TAB: Vec2 = Vec2::new(170.0, 38.0);
/// A place is shown if its radius times the scale is this much.
const SMALLEST: f32 = 160.0;
const GRATICULE_TILES: f32 = 128.0;
/// What Kai has not seen shows so faintly, from every so many tiles.
const HEARSAY: (f32, i32) = (0.36, 6);
const FOOT: f32 = 30.0;
/// The cursor is on a mark when it is this near, in points.
const NEAR: f32 = 22.0;
/// From this many points a tile there is room for portals, stations and ways down.
const DETAILED: f32 = 1.5;

pub(crate) fn show_map(
    interface: &Interface,
    aims: &Aims,
    sights: Sights,
    guide: Guide,
    chart: &Chart,
    journal: &Journal,
    canvas: &mut Canvas,
) {
    let Some(Screen::Map(flap)) = interface.screen() else { return };
    let (pen, kai) = (&mut canvas.pen(interface), guide.kai);
    let titles = [Say::MapChart, Say::MapStable];
    let inside = panel(pen, &pen.kit.say(titles[flap as usize]), SIZE);
    match flap {
        Flap::Chart => {
            let face = Rect { max: inside.max - Vec2::Y * FOOT, ..inside };
            let window = Window {
                face,
                realm: SURFACE,
                centre: interface.charting.centre(kai),
                scale: interface.charting.scale,
            };
            Face { window, sights, chart, journal }.paint(pen, &guide, aims);
        }
        Flap::Stable => stable::stable(pen, inside, sights, kai, journal),
    }
    let other = Flap::ALL[1 - flap as usize];
    let buttons = [
        (inside.min.x + 40.0, Action::Next, Control::Turn(Screen::Map(other)), titles[other as usize]),
        (inside.max.x - TAB.x - 40.0, Action::Map, Control::Close, Say::MenuClose),
    ];
    for (left, action, control, label) in buttons {
        let rect = Rect::sized(Vec2::new(left, inside.min.y - BUTTON.y - GAP), TAB);
        pen.hint(&pen.key_of(action), &pen.kit.say(label), rect.centre(), Align::Centre);
        pen.pointer_control(rect, control);
    }
}

struct Face<'a> {
    window: Window,
    sights: Sights<'a>,
    chart: &'a Chart,
    journal: &'a Journal,
}

impl Face<'_> {
    fn paint(&self, pen: &mut Pen, guide: &Guide, aims: &Aims) {
        let (kit, window, kai) = (pen.kit, self.window, guide.kai);
        pen.control(window.face, Control::Chart);
        pen.wash(window.face.grown(2.0), kit.hue(Hue::WoodD));
        pen.wash(window.face, kit.hue(Hue::Paper).mixed(kit.hue(Hue::WoodD), 0.22));
        self.graticule(pen);
        pen.opacity = HEARSAY.0;
        window.paint(pen, HEARSAY.1, None);
        pen.opacity = 1.0;
        window.paint(pen, 2, Some(self.chart));
        pen.pic(Pic::MapCompass, window.face.max - 46.0, 1.2);
        if window.scale >= DETAILED {
            self.stops(pen);
        }
        let cursor = pen.ui.chart_cursor(kai, window.face, pen.px_per_point);
        let mut labels = Vec::new();
        let known = self
            .journal
            .places
            .iter()
            .filter_map(|place| Some((*place, self.place(pen, *place, &mut labels)?)));
        let pointed = known
            .filter(|(_, at)| at.distance(window.point(cursor)) < NEAR)
            .max_by_key(|(place, _)| kit.content.places[*place].town);
        let errands = self
            .journal
            .errands
            .iter()
            .filter_map(|errand| Some((errand.quest, self.errand(pen, errand, guide)?)));
        let wanted = errands.filter(|(_, at)| at.distance(window.point(cursor)) < NEAR / 2.0).last();
        let met = self.people(pen, guide, window.point(cursor));
        pen.ui.pins(self.chart).iter().for_each(|pin| _ = window.mark(pen, Pic::MapPin, pin.as_vec2(), 0.6));
        let style = self.label_style(pen);
        labels.iter().for_each(|(name, room)| pen.text(name, room.centre(), style));
        let beacons = [
            (Pic::IconLocket, self.journal.bond, Vec2::new(18.0, -16.0)),
            (Pic::MapQuest, aims.objective.map(|lead| lead.at), Vec2::new(-16.0, -16.0)),
            (Pic::MapKai, Some(kai.position), Vec2::ZERO),
        ];
        for (pic, at, aside) in beacons.into_iter().filter_map(|(pic, at, aside)| Some((pic, at?, aside))) {
            window.beacon(pen, pic, in_tiles(at) + aside / window.scale, 0.6);
        }
        if pen.ui.device != Device::Mouse {
            pen.pic(Pic::UiCursor, window.face.centre(), 0.6);
        }
        self.legend(pen, pen.ui.pin_near(cursor, self.chart).is_some());
        // The map opens on Kai, and a tip there would hide the way ahead.
        if pen.ui.device != Device::Mouse && cursor.distance(in_tiles(kai.position)) < 1.0 {
            return;
        }
        if let Some((quest, at)) = wanted {
            let quests = &kit.content.quests;
            pen.tip(&kit.name(quests, quest), &kit.about(quests, quest), at - Vec2::Y * NEAR);
        } else if let Some((who, at)) = met {
            let people = &kit.content.characters;
            pen.tip(&kit.name(people, who), &kit.about(people, who), at - Vec2::Y * NEAR);
        } else if let Some((place, at)) = pointed {
            pen.tip(
                &kit.name(&kit.content.places, place),
                &kit.about(&kit.content.places, place),
                at - Vec2::Y * NEAR,
            );
        }
    }

    /// Shows the map moving, where there is nothing else on it yet.
    fn graticule(&self, pen: &mut Pen) {
        let (face, pitch) = (self.window.face, GRATICULE_TILES * self.window.scale);
        let (first, colour) = (
            face.min + (self.window.point(Vec2::ZERO) - face.min).rem_euclid(Vec2::splat(pitch)),
            pen.kit.hue(Hue::WoodD).faded(0.18),
        );
        for at in (0..(face.size().x / pitch) as u16 + 1).map(|line| first + f32::from(line) * pitch) {
            pen.wash(
                Rect { min: face.min.with_x(at.x), max: face.max.with_x((at.x + 1.5).min(face.max.x)) },
                colour,
            );
            pen.wash(
                Rect { min: face.min.with_y(at.y), max: face.max.with_y((at.y + 1.5).min(face.max.y)) },
                colour,
            );
        }
    }

    fn stops(&self, pen: &mut Pen) {
        let Sights { content, land, clearings, .. } = self.sights;
        for placed in land.maps.offers.iter().filter(|placed| self.chart.has_seen(placed.at.chunk())) {
            let (pic, is_working) = match content.props[placed.prop].offers {
                Some(Offer::Portal) => (Pic::MapPortal, clearings.is_used(placed.at)),
                Some(Offer::Station) => (Pic::MapStation, clearings.is_used(placed.at)),
                Some(Offer::Descent(_)) => (Pic::MapDescent, true),
                _ => continue,
            };
            pen.opacity = if is_working { 1.0 } else { 0.5 };
            self.window.mark(pen, pic, in_tiles(placed.at), 0.45);
        }
        pen.opacity = 1.0;
    }

    fn label_style(&self, pen: &Pen) -> TextStyle {
        pen.loud(10.0 + 5.0 * self.window.scale.min(1.0), Hue::White)
    }

    /// Adds its name to the `labels`, unless it would run into one. Returns where it is, if that is in sight.
    fn place(&self, pen: &mut Pen, id: Id<Place>, labels: &mut Vec<(EcoString, Rect)>) -> Option<Vec2> {
        let (Sights { content, land, .. }, scale) = (self.sights, self.window.scale);
        let (place, at) = (&content.places[id], land.maps.place(id));
        let pic = match place.town {
            true if self.restored_towns().any(|town| town == id) => Pic::MapTownRestored,
            true => Pic::MapTown,
            false if land.maps.homestead.contains(at.tile()) => Pic::MapHome,
            // What is small waits for a closer look.
            false if place.radius * scale < SMALLEST => return None,
            false => Pic::MapSite,
        };
        let at = self.window.mark(pen, pic, in_tiles(at), 0.4 + 0.3 * scale.min(1.0))?;
        let (label, style) = (at + Vec2::Y * (13.0 + 12.0 * scale.min(1.0)), self.label_style(pen));
        let name = pen.kit.name(&content.places, id);
        let room = Rect::centred(label, Vec2::new(pen.text_width(&name, style), style.size));
        if [room.min, room.max].into_iter().all(|corner| self.window.face.contains(corner))
            && (pic != Pic::MapHome || scale > DETAILED)
            && !labels.iter().any(|(_, other)| other.overlaps(room))
        {
            labels.push((name, room));
        }
        Some(at)
    }

    /// Marks those whom Kai has met: wanderers always, and others from close up. Returns the one at the cursor.
    fn people(&self, pen: &mut Pen, guide: &Guide, cursor: Vec2) -> Option<(Id<Character>, Vec2)> {
        let (Guide { content, land, folk, .. }, window) = (guide, self.window);
        let marks = self.journal.standing.acquaintances.iter().filter_map(|known| {
            let person = content.characters[known.who].person.as_ref()?;
            let is_shown = window.scale >= DETAILED || !person.tour.is_empty();
            let at = is_shown.then(|| folk.place_of(known.who, &land.maps, content))??;
            Some((known.who, window.mark(pen, FACTION_ICONS[person.faction as usize], in_tiles(at), 0.36)?))
        });
        marks.filter(|(_, at)| at.distance(cursor) < NEAR / 2.0).last()
    }

    /// Marks where a quest leads, beside whatever is there, and returns where that is if it is in sight.
    fn errand(&self, pen: &mut Pen, errand: &Errand, guide: &Guide) -> Option<Vec2> {
        let pic = match guide.content.quests[errand.quest].clue {
            Some(_) => Pic::IconLocket,
            None if errand.is_due => Pic::IconTick,
            None => Pic::IconJournal,
        };
        let at = in_tiles(guide.destination(errand)?.at);
        self.window.mark(pen, pic, at - Vec2::Y * 18.0 / self.window.scale, 0.4)
    }

    fn restored_towns(&self) -> impl Iterator<Item = Id<Place>> {
        let Sights { content, land, clearings, .. } = self.sights;
        let landmarks =
            land.maps.offering(content, |offer| matches!(offer, Offer::Ruin { landmark: true, .. }));
        landmarks
            .filter(|placed| clearings.is_used(placed.at))
            .filter_map(|placed| land.maps.place_near(placed.at, content))
    }

    fn legend(&self, pen: &mut Pen, is_on_pin: bool) {
        let (kit, content, face) = (pen.kit, self.sights.content, self.window.face);
        let zoom: EcoString =
            if pen.ui.device == Device::Keys { "+ −".into() } else { pen.key_of(Action::ZoomIn) };
        let hints = [
            (pen.key_of(pen.acting()), if is_on_pin { Say::HintUnpin } else { Say::HintPin }),
            (zoom, Say::HintZoom),
        ];
        let mut at = Vec2::new(face.min.x + 40.0, face.max.y + FOOT * 0.7);
        for (key, message) in hints {
            at.x = pen.hint(&key, &kit.say(message), at, Align::Left).max.x + 24.0;
        }
        let [lands, towns] = [
            content.biomes.iter().filter(|(_, biome)| !biome.minor).count(),
            content.places.iter().filter(|(_, place)| place.town).count(),
        ];
        let tally = kit.list([
            kit.say_named(Say::MapLands, &eco_format!("{}/{lands}", self.chart.biomes.len())),
            kit.say_named(Say::MapRestored, &eco_format!("{}/{towns}", self.restored_towns().count())),
        ]);
        let style = pen.plain(16.0, Hue::Ink).aligned(Align::Right);
        pen.text(&tally, Vec2::new(face.max.x - 44.0, at.y), style);
    }
}
