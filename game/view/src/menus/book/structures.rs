//! The page of what to build.

use super::catalogue::{cell, facts, heading, lock};
use super::mark;
use crate::canvas::{Frame, Pen, price_tag};
use crate::interface::Control;
use crate::kit::{Hue, Pic, Say};
use crate::labels::{excuse, icon_of};
use crate::menus::counters::lookup::say_sources;
use glam::Vec2;
use kosa_core::Rect;
use zetev_content::{Deed, Group, Purpose};
use zetev_rules::estate::Works;

pub(super) fn structures(pen: &mut Pen, page: Rect, works: &Works, wanted: Option<Deed>) {
    let (kit, content) = (pen.kit, works.content);
    let asked = if let Some(Deed::Build(id)) = wanted { Some(id) } else { None };
    let group = pen.ui.group.or(asked.map(|id| content.structures[id].group)).unwrap_or_default();
    let mut all: Vec<_> =
        content.structures.iter().filter(|(_, structure)| structure.group == group).collect();
    all.sort_by_key(|(_, structure)| {
        (rank(&structure.purpose), structure.deeds, structure.coins, structure.purpose.strength())
    });
    // The first to be painted has the focus until the player moves it.
    let mut all: Vec<_> = all.into_iter().enumerate().collect();
    all.sort_by_key(|(_, (id, _))| Some(*id) != asked);
    let mut shown = all.first().map_or(content.estate.model.chest, |(_, (id, _))| *id);
    for (index, (id, structure)) in all {
        let rect =
            cell(pen, page, index, Control::Structure(id), structure.icon, false, works.bar(id).is_some());
        if wanted == Some(Deed::Build(id)) {
            mark(pen, rect);
        }
        shown = if pen.ui.focus == Some(Control::Structure(id)) { id } else { shown };
    }
    shelves(pen, page, group);
    let (at, structure) = (heading(pen, page, &content.structures, shown), &content.structures[shown]);
    let strip = Rect::sized(at - Vec2::Y * 8.0, Vec2::new(page.max.x - at.x, 44.0));
    pen.frame(Frame::Tip, strip);
    price_tag(pen, structure, Vec2::new(at.x + 26.0, strip.centre().y), Some(works));
    let health = structure.purpose.is_barrier().then(|| {
        (
            kit.picture(Pic::IconHeart),
            kit.say_count(Say::BookHealth, structure.purpose.strength().into()).into(),
            Hue::Ink,
        )
    });
    let affordable = (
        kit.picture(Pic::IconBuild),
        kit.say_count(Say::BookAffordable, works.affordable(structure)).into(),
        Hue::Ink,
    );
    let boons = structure
        .boons
        .iter()
        .map(|boon| (kit.picture(icon_of(*boon)), kit.say_boon(*boon).into(), Hue::HairD));
    let lacking = structure.materials.iter().filter(|stack| works.stock(stack.item) < stack.quantity).take(2);
    let lacking = lacking.map(|stack| {
        let (name, sources) =
            (kit.name(&content.items, stack.item), say_sources(&content.sources(stack.item), kit));
        (content.items[stack.item].icon, format!("{name}: {sources}"), Hue::Blood)
    });
    let bar = || {
        works.bar(shown).map(|refusal| (kit.picture(Pic::IconDeed), excuse(refusal, kit).into(), Hue::Blood))
    };
    let lines = [lock(pen, structure.deeds, works).or_else(bar).unwrap_or(affordable)]
        .into_iter()
        .chain(lacking)
        .chain(health)
        .chain(boons);
    facts(pen, at + Vec2::Y * 60.0, lines);
    pen.picture_in(
        structure.pictures.all()[0],
        Rect { min: Vec2::new(at.x + 230.0, page.max.y - 160.0), ..page },
        1.4,
    );
}

/// The buttons under the grid that choose a group.
fn shelves(pen: &mut Pen, page: Rect, open: Group) {
    for (index, (group, label)) in Group::ALL
        .into_iter()
        .zip([Say::GroupField, Say::GroupCrafts, Say::GroupAnimals, Say::GroupVillage])
        .enumerate()
    {
        let rect = Rect::sized(
            Vec2::new(page.min.x + index as f32 * 146.0, page.max.y + 8.0),
            Vec2::new(142.0, 42.0),
        );
        pen.button(rect, Control::Group(group), &pen.kit.say(label));
        if group == open {
            pen.wash(
                Rect::centred(Vec2::new(rect.centre().x, rect.min.y - 5.0), Vec2::new(110.0, 5.0)),
                pen.kit.hue(Hue::Blood),
            );
        }
    }
}

/// Like things stand together.
fn rank(purpose: &Purpose) -> u8 {
    match purpose {
        Purpose::Chest | Purpose::Path | Purpose::Light => 0,
        Purpose::Beds(_) => 1,
        Purpose::Barrier(_) | Purpose::Gate(_) => 2,
        Purpose::Sprinkler(_) | Purpose::WaterTower => 3,
        Purpose::Source { .. } | Purpose::Home { .. } => 4,
        _ => 5,
    }
}
