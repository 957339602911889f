//! Every way to travel: those that Kai has, and where the others wait.

use crate::canvas::Pen;
use crate::interface::Control;
use crate::kit::{Hue, Pic, Say};
use ecow::EcoString;
use glam::Vec2;
use kosa_core::Rect;
use kosa_ui::Align;
use zetev_content::{Id, Transport};
use zetev_rules::Command;
use zetev_rules::player::Kai;
use zetev_rules::story::Journal;
use zetev_rules::travel::Sights;

const COLUMNS: usize = 7;
const GRID: Vec2 = Vec2::new(630.0, 440.0);

pub(super) fn stable(pen: &mut Pen, inside: Rect, sights: Sights, kai: &Kai, journal: &Journal) {
    let (kit, content) = (pen.kit, sights.content);
    let mut all: Vec<_> = content.transports.iter().collect();
    all.sort_by_key(|(_, transport)| transport.order);
    let cell = GRID / Vec2::new(COLUMNS as f32, all.len().div_ceil(COLUMNS).max(4) as f32);
    let mut chosen = None;
    for (index, (id, transport)) in all.iter().enumerate() {
        let rect = Rect::sized(
            inside.min + Vec2::new((index % COLUMNS) as f32, (index / COLUMNS) as f32 + 0.2) * cell,
            cell,
        );
        let is_owned = sights.stable.has(*id, content);
        let control = match transport.mount() {
            Some(_) if kai.riding == Some(*id) => Control::Send(Command::Mount(None)),
            Some(_) if is_owned => Control::Send(Command::Mount(Some(*id))),
            _ => Control::Entry(index),
        };
        let has_focus = pen.control(rect.grown(-2.0), control);
        chosen = if has_focus { Some(*id) } else { chosen };
        pen.pic(if has_focus { Pic::UiSlotOn } else { Pic::UiSlot }, rect.centre(), 1.55);
        pen.opacity = if is_owned { 1.0 } else { 0.45 };
        pen.icon(transport.icon, rect.centre(), 1.35);
        pen.opacity = 1.0;
    }
    let page = Rect { min: inside.min + Vec2::new(GRID.x + 36.0, 40.0), max: inside.max };
    describe(pen, page, chosen.unwrap_or(all[0].0), sights, journal);
    let is_ridable =
        |id: &Id<Transport>| content.transports[*id].mount().is_some() && sights.stable.has(*id, content);
    if let Some(id) = chosen.filter(is_ridable) {
        let verb = kit.say(if kai.riding == Some(id) { Say::HintAlight } else { Say::HintRide });
        pen.hint(
            &pen.key_of(pen.acting()),
            &verb,
            Vec2::new(page.centre().x, page.max.y - 40.0),
            Align::Centre,
        );
    }
}

fn describe(pen: &mut Pen, page: Rect, id: Id<Transport>, sights: Sights, journal: &Journal) {
    let (kit, Sights { content, land, stable, .. }) = (pen.kit, sights);
    let (style, width) = (pen.plain(17.0, Hue::Ink).aligned(Align::Left), page.size().x);
    pen.text_within(
        &kit.name(&content.transports, id),
        page.min,
        style.sized(26.0).coloured(kit.hue(Hue::Blood)),
        width,
    );
    let waits_at = land
        .maps
        .transports
        .iter()
        .find(|(other, _)| *other == id)
        .and_then(|(_, at)| land.maps.place_near(*at, content));
    let standing = match waits_at {
        _ if stable.has(id, content) => kit.say(Say::MapOwned),
        Some(place) if journal.places.contains(&place) => {
            kit.say_named(Say::MapWaitsAt, &kit.name(&content.places, place))
        }
        Some(_) => kit.say(Say::MapUnknown),
        None => EcoString::new(),
    };
    let mut top = page.min.y + 38.0;
    for text in [kit.about(&content.transports, id), top_speed(id, pen), standing] {
        let lines = pen.wrap(&text, style, width);
        top = pen.paragraph(&lines, Vec2::new(page.min.x, top), style) + 12.0;
    }
}

pub(super) fn top_speed(id: Id<Transport>, pen: &Pen) -> EcoString {
    let Some(mount) = pen.kit.content.transports[id].mount() else { return EcoString::new() };
    let favoured = mount.favours.iter().map(|(_, factor)| mount.speeds.open * factor);
    let best = mount.speeds.all().into_iter().chain(favoured).fold(0.0, f32::max);
    pen.kit.say_count(Say::MapTopSpeed, (best / pen.kit.content.balance.run_speed * 100.0).round() as u32)
}
