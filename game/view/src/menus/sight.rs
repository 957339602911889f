//! What is open at a sight: something to read, a price to pay, or somewhere to go.

use super::desk::Page;
use super::layout::{BUTTON, GAP, deal, footer, panel};
use super::stable;
use crate::canvas::{Canvas, Pen, show_refusal};
use crate::interface::{Control, Interface};
use crate::kit::{Hue, Pic, Say};
use crate::labels::PHASE_NAMES;
use crate::scene::Scene;
use ecow::EcoString;
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::events::Events;
use kosa_core::space::{Position, TILE};
use kosa_ui::Align;
use zetev_content::{Id, Means, Offer, Person, Picture};
use zetev_rules::Deal;
use zetev_rules::attention::Attention;
use zetev_rules::estate::Works;
use zetev_rules::player::PlayerEvent;
use zetev_rules::restoration::PHASES;
use zetev_rules::travel::{Chart, Sights};
use zetev_worldgen::{Sight, Subject};

const WIDTH: f32 = 740.0;
const PICTURE: Vec2 = Vec2::new(260.0, 230.0);
const COSTS_HEIGHT: f32 = 56.0;
const STOP: Vec2 = Vec2::new(200.0, 38.0);
/// Stops are listed in columns of at least this many, and in no more than that many columns.
const STOP_ROWS: usize = 8;
const STOP_COLUMNS: usize = 5;

pub(crate) fn show_sight(
    scene: &Scene,
    interface: &Interface,
    attention: &Attention,
    sights: Sights,
    chart: &Chart,
    works: Works,
    events: &Events<PlayerEvent>,
    canvas: &mut Canvas,
) {
    let (Attention::Sight(at), None) = (attention, interface.screen()) else { return };
    let (Some(sight), pen) = (sights.land.sight_at(*at), &mut canvas.pen(interface)) else { return };
    let (kit, content) = (pen.kit, sights.content);
    let Some(placard) = Placard::of(sight, sights, pen) else { return };
    match (sights.price(sight), sights.offer(sight)) {
        (Some(price), offer) => {
            let verb = match (sight.subject, offer) {
                (Subject::Transport(_), _) => Say::SightAcquire,
                (_, Some(Offer::Lot(_))) => Say::SightBuild,
                (_, Some(Offer::Ruin { opens: true, .. })) => Say::SightClear,
                _ => Say::SightRestore,
            };
            let inside = placard.paint(pen, COSTS_HEIGHT, &[(deal(Deal::Pay), verb)]);
            Page { room: Rect { min: inside.min + Vec2::Y * (PICTURE.y + GAP), ..inside } }.costs(
                pen,
                &works,
                price.coins,
                &price.materials,
            );
        }
        (_, Some(Offer::Portal | Offer::Station)) => {
            let name = |at| {
                sights
                    .land
                    .maps
                    .place_near(at, content)
                    .map(|place| kit.name(&content.places, place))
                    .unwrap_or_default()
            };
            let mut stops: Vec<_> =
                sights.destinations(sight).map(|stop| (name(stop.at), Deal::Journey(stop.at))).collect();
            stops.sort_by(|a, b| a.0.cmp(&b.0));
            let terms = match sights.transport(sight).map(|(_, transport)| &transport.means) {
                Some(Means::Train { fare, .. }) => kit.say_count(Say::SightFare, fare.0),
                _ if stops.is_empty() => kit.say(Say::SightNoPortals),
                _ => EcoString::new(),
            };
            choices(pen, &placard.name, &terms, &stops);
        }
        (_, Some(Offer::Descent(plane))) => {
            let level = |depth: u16| (kit.say_count(Say::SightLevel, depth.into()), Deal::Descend(depth));
            choices(pen, &placard.name, "", &Sights::landings(*plane, chart).map(level).collect::<Vec<_>>());
        }
        (_, Some(Offer::Signpost)) => signpost(pen, &placard.name, *at, sights),
        _ => _ = placard.paint(pen, 0.0, &[]),
    }
    // Above the button that pays are the figures that he falls short of.
    let under = |rect: Rect| Rect { min: rect.min.with_y(rect.max.y + BUTTON.y), ..rect };
    let button = pen
        .place_of(deal(Deal::Pay))
        .map(under)
        .or(interface.focus.and_then(|control| pen.place_of(control)));
    show_refusal(
        pen,
        button.map_or(pen.screen.centre(), |rect| Vec2::new(rect.centre().x, rect.min.y)),
        scene,
        events,
    );
}

/// A picture, and a few words beside it.
struct Placard {
    name: EcoString,
    picture: Id<Picture>,
    paragraphs: [EcoString; 3],
}

impl Placard {
    fn of(sight: &Sight, sights: Sights, pen: &Pen) -> Option<Self> {
        let (kit, content) = (pen.kit, sights.content);
        let transport = sights.transport(sight);
        let use_of = transport.map(|(id, _)| kit.about(&content.transports, id)).unwrap_or_default();
        let Subject::Prop(placed) = sight.subject else {
            let (id, transport) = transport?;
            let (name, picture) = (
                kit.name(&content.transports, id),
                transport.mount().map_or(transport.icon, |mount| mount.puppet),
            );
            return Some(Self {
                name,
                picture,
                paragraphs: [use_of, stable::top_speed(id, pen), EcoString::new()],
            });
        };
        let prop = &content.props[placed.prop];
        let phase = sights.clearings.site(sight.at).map_or(0, |site| site.phase);
        if let (Some(Offer::Ruin { gives: Some((item, count)), .. }), Some(picture), PHASES..) =
            (&prop.offers, prop.after, phase)
        {
            let share = kit.say_counted(Say::SightShare, &kit.name(&content.items, *item), (*count).into());
            let is_tenant = |person: &Person| {
                person.returns.is_some_and(|(ruin, _)| ruin == placed.prop)
                    && sights.land.maps.is_on_map_of(person.town, sight.at)
            };
            let tenants = content.people().filter(|(_, person)| is_tenant(person)).map(|(who, person)| {
                kit.say_counted(
                    Say::SightTenant,
                    &kit.name(&content.characters, who),
                    person.returns.map_or(0, |(_, level)| level),
                )
            });
            return Some(Self {
                name: kit.name(&content.props, placed.prop),
                picture,
                paragraphs: [kit.say(Say::NewsRestored), kit.list(tenants), share],
            });
        }
        let next = PHASE_NAMES
            .get(usize::from(phase) + 1)
            .filter(|_| matches!(prop.offers, Some(Offer::Ruin { opens: false, .. })));
        let next = next.map(|name| {
            kit.say_counted(
                Say::SightPhase,
                &kit.say(*name),
                100 * (u32::from(phase) + 1) / u32::from(PHASES),
            )
        });
        let reward = if matches!(prop.offers, Some(Offer::Ruin { landmark: true, .. })) {
            kit.say(Say::SightLandmark)
        } else {
            use_of
        };
        Some(Self {
            name: kit.name(&content.props, placed.prop),
            picture: prop
                .after
                .filter(|_| !matches!(prop.offers, Some(Offer::Ruin { opens: true, .. })))
                .unwrap_or(prop.pictures.all()[0]),
            paragraphs: [kit.about(&content.props, placed.prop), reward, next.unwrap_or_default()],
        })
    }

    /// Leaves so much `room` between itself and its buttons.
    fn paint(&self, pen: &mut Pen, room: f32, buttons: &[(Control, Say)]) -> Rect {
        let inside = panel(pen, &self.name, Vec2::new(WIDTH, PICTURE.y + room + 2.0 * GAP + BUTTON.y));
        pen.picture_in(self.picture, Rect::sized(inside.min, PICTURE), 1.5);
        let (mut at, width) = (inside.min + Vec2::new(PICTURE.x + 24.0, 16.0), WIDTH - PICTURE.x - 24.0);
        for (text, hue) in self
            .paragraphs
            .iter()
            .zip([Hue::Ink, Hue::Blood, Hue::HairD])
            .filter(|(text, _)| !text.is_empty())
        {
            let style = pen.plain(17.0, hue).aligned(Align::Left);
            let lines = pen.wrap(text, style, width);
            at.y = pen.paragraph(&lines, at, style) + 12.0;
        }
        footer(pen, inside, buttons);
        inside
    }
}

fn choices(pen: &mut Pen, heading: &str, terms: &str, choices: &[(EcoString, Deal)]) {
    let columns = choices.len().div_ceil(STOP_ROWS).clamp(1, STOP_COLUMNS);
    let (rows, pitch) = (choices.len().div_ceil(columns), STOP + 4.0);
    let grid = Vec2::new(columns as f32, rows as f32) * pitch;
    let inside = panel(pen, heading, Vec2::new(grid.x.max(560.0), grid.y + 44.0 + GAP + BUTTON.y));
    let style = pen.plain(17.0, Hue::Ink);
    pen.text_within(terms, Vec2::new(inside.centre().x, inside.min.y + 14.0), style, inside.size().x);
    for (index, (label, choice)) in choices.iter().enumerate() {
        let corner = Vec2::new(inside.centre().x - grid.x / 2.0, inside.min.y + 38.0);
        pen.button(
            Rect::sized(corner + Vec2::new((index / rows) as f32, (index % rows) as f32) * pitch, STOP),
            deal(*choice),
            label,
        );
    }
    footer(pen, inside, &[]);
}

fn signpost(pen: &mut Pen, heading: &str, at: Position, sights: Sights) {
    const LINE: f32 = 54.0;
    let (kit, towns) = (pen.kit, sights.neighbours(at));
    let inside = panel(pen, heading, Vec2::new(480.0, towns.len() as f32 * LINE + 2.0 * GAP + BUTTON.y));
    for (index, town) in towns.into_iter().enumerate() {
        let (left, way) = (
            inside.min + Vec2::new(40.0, (index as f32 + 0.5) * LINE),
            sights.land.maps.place(town).relative_to(at),
        );
        let (arrow, style) = (
            Sprite::new(kit.sprite(Pic::UiMarker), Layer::Ui, left + way.normalize_or_zero() * 16.0),
            pen.plain(20.0, Hue::Ink),
        );
        pen.sprite(arrow.scaled(0.8).turned(Vec2::Y.angle_to(way)));
        pen.text_within(
            &kit.name(&kit.content.places, town),
            left + Vec2::X * 40.0,
            style.aligned(Align::Left),
            240.0,
        );
        pen.text(
            &kit.say_count(Say::HudPaces, (way.length() / TILE) as u32),
            left.with_x(inside.max.x - 20.0),
            style.sized(16.0).aligned(Align::Right),
        );
    }
    footer(pen, inside, &[]);
}
