//! The two pages to choose from: what to sow, and what to build.

use super::mark;
use crate::boons::icon_of;
use crate::canvas::{Frame, Pen};
use crate::hud::excuse;
use crate::interface::{Control, Device};
use crate::kit::{Family, Hue, Pic, Say};
use glam::Vec2;
use kosa_core::Rect;
use kosa_ui::Align;
use zetev_content::{Argument, Catalog, Crop, Deed, Group, Id, Kind, Picture, Purpose, Role, Structure};
use zetev_rules::Command;
use zetev_rules::estate::{Plan, Works};
use zetev_rules::market::Cart;

const CELL: f32 = 76.0;
const COLUMNS: usize = 6;

const DETAILS_LEFT: f32 = COLUMNS as f32 * CELL + 28.0;
const PACKETS: [u32; 3] = [10, 50, 250];
const LINE: f32 = 25.0;

/// Paints a slot, dimmed if what is in it is still locked, and returns its place.
fn cell(
    pen: &mut Pen,
    page: Rect,
    index: usize,
    control: Control,
    icon: Id<Picture>,
    is_chosen: bool,
    is_locked: bool,
) -> Rect {
    let rect = Rect::sized(
        page.min + Vec2::new((index % COLUMNS) as f32, (index / COLUMNS) as f32) * CELL,
        Vec2::splat(CELL),
    );
    let has_focus = pen.control(rect, control);
    pen.pic(
        if has_focus || is_chosen { Pic::UiSlotOn } else { Pic::UiSlot },
        rect.centre(),
        if has_focus { 1.3 } else { 1.22 },
    );
    pen.opacity = if is_locked { 0.35 } else { 1.0 };
    pen.picture_in(icon, rect.grown(-10.0), 1.05);
    pen.opacity = 1.0;
    if is_locked {
        pen.pic(Pic::IconDeed, rect.max - 19.0, 0.5);
    }
    rect
}

/// Writes a name and its description, and returns where the next line goes.
fn heading<T: Kind>(pen: &mut Pen, page: Rect, catalog: &Catalog<T>, id: Id<T>) -> Vec2 {
    let (kit, style) = (pen.kit, pen.plain(17.0, Hue::Ink).aligned(Align::Left));
    let (left, width) = (page.min + Vec2::X * DETAILS_LEFT, page.size().x - DETAILS_LEFT);
    pen.text_within(
        &kit.name(catalog, id),
        left + Vec2::Y * 16.0,
        style.sized(26.0).coloured(kit.hue(Hue::Blood)),
        width,
    );
    let about = kit.content.text.about(kit.language, catalog, id).unwrap_or_default();
    let lines = pen.wrap(&about, style, width);
    pen.paragraph(&lines, left + Vec2::Y * 48.0, style);
    left + Vec2::Y * 104.0
}

fn facts(pen: &mut Pen, at: Vec2, lines: impl IntoIterator<Item = (Id<Picture>, String, Hue)>) {
    for (index, (icon, text, hue)) in lines.into_iter().enumerate() {
        let (at, style) =
            (at + Vec2::new(12.0, index as f32 * LINE), pen.plain(16.0, hue).aligned(Align::Left));
        pen.icon(icon, at, 0.46);
        pen.text_within(&text, at + Vec2::X * 22.0, style, 450.0);
    }
}

fn lock(pen: &Pen, deeds: u8, works: &Works) -> Option<(Id<Picture>, String, Hue)> {
    let title = works
        .content
        .estate
        .deeds
        .all()
        .get(usize::from(deeds.checked_sub(1)?))
        .filter(|_| deeds > works.estate.deeds)?;
    Some((
        pen.kit.picture(Pic::IconDeed),
        pen.kit.say_count(Say::BookLocked, title.side.into()).into(),
        Hue::Blood,
    ))
}

/// Pressing a crop chooses it, and the buttons beside it act on the chosen one.
pub(super) fn crops(pen: &mut Pen, page: Rect, works: &Works, cart: &Cart, is_seed_wanted: bool) {
    let (kit, content) = (pen.kit, works.content);
    let Some(chosen) = pen.ui.commanding.map(|view| view.crop) else { return };
    let mut all: Vec<_> = content.crops.iter().collect();
    all.sort_by_key(|(id, crop)| (crop.deeds, *id != content.start.crop, crop.days));
    let mut shown = chosen;
    for (index, (id, crop)) in all.into_iter().enumerate() {
        let rect = cell(
            pen,
            page,
            index,
            Control::Crop(id),
            content.items[crop.produce].icon,
            id == chosen,
            crop.deeds > works.estate.deeds,
        );
        let (stock, style) =
            (works.chests.count(crop.seed), pen.loud(14.0, Hue::White).aligned(Align::Right));
        if stock > 0 {
            pen.text_within(&stock.to_string(), rect.max - Vec2::new(9.0, 15.0), style, 56.0);
        }
        if !crop.seasons.contains(&kit.season) {
            pen.pic(Pic::IconTired, rect.min + 17.0, 0.4);
        }
        let is_looked_at = pen.ui.focus == Some(Control::Crop(id))
            && (pen.ui.device != Device::Mouse || pen.is_pointed(rect));
        shown = if is_looked_at { id } else { shown };
    }
    let (at, crop) = (heading(pen, page, &content.crops, shown), &content.crops[shown]);
    let lines = crop_facts(pen, crop, works, cart).into_iter().chain(lock(pen, crop.deeds, works));
    facts(pen, at, lines);
    if shown != chosen {
        let at = Vec2::new(at.x, page.max.y - 30.0);
        pen.hint(&pen.key_of(pen.acting()), &kit.say(Say::BookChoose), at, Align::Left);
    }
    // They stay in place while another crop is looked at, so that the focus can get to them.
    pen.opacity = if shown == chosen { 1.0 } else { 0.0 };
    let width = (page.size().x - DETAILS_LEFT) / PACKETS.len() as f32;
    for (index, count) in PACKETS.into_iter().enumerate() {
        let rect = Rect::sized(
            Vec2::new(at.x + index as f32 * width, page.max.y - 92.0),
            Vec2::new(width - 4.0, 42.0),
        );
        let figures =
            [("count", Argument::Count(count)), ("coins", Argument::Count(crop.seed_price.times(count).0))];
        pen.button(
            rect,
            Control::Send(Command::Plan(Plan::BuySeeds(chosen, count))),
            &kit.say_with(Say::BookPacket, &figures),
        );
        if is_seed_wanted && index == 0 {
            mark(pen, rect);
        }
    }
    let rect =
        Rect::sized(Vec2::new(at.x, page.max.y - 44.0), Vec2::new(page.size().x - DETAILS_LEFT - 4.0, 42.0));
    pen.button(rect, Control::Sow, &kit.say(Say::BookSow));
    pen.opacity = 1.0;
}

fn crop_facts(pen: &Pen, crop: &Crop, works: &Works, cart: &Cart) -> Vec<(Id<Picture>, String, Hue)> {
    let (kit, content, count) = (pen.kit, works.content, Argument::Count);
    let price = if let Role::Produce { price, .. } = content.items[crop.produce].role { price.0 } else { 0 };
    let seasons: Vec<_> =
        crop.seasons.iter().map(|season| kit.say_of(Family::Season, season.name())).collect();
    let figures = [
        ("amount", count(crop.amount.into())),
        ("price", count(price)),
        ("demand", count((cart.demand(crop.produce, 0, content) * 100.0).round() as u32)),
    ];
    let days = [
        Some(kit.say_count(Say::TileDays, crop.days.into())),
        crop.regrows.map(|days| kit.say_count(Say::BookRegrows, days.into())),
    ];
    vec![
        (
            kit.picture(Pic::IconSun),
            seasons.join(", "),
            if crop.seasons.contains(&kit.season) { Hue::Hair } else { Hue::Blood },
        ),
        (kit.picture(Pic::IconSpeed), days.into_iter().flatten().collect::<Vec<_>>().join(" · "), Hue::Ink),
        (kit.picture(Pic::IconCoin), kit.say_with(Say::BookWorth, &figures).into(), Hue::Ink),
        (
            kit.picture(Pic::IconSoil),
            kit.say_with(
                Say::BookSoil,
                &[("change", Argument::Text(&format!("{:+}", crop.soil).replace('-', "−")))],
            )
            .into(),
            Hue::Ink,
        ),
        (
            content.items[crop.seed].icon,
            kit.say_count(Say::BookSeeds, works.chests.count(crop.seed)).into(),
            Hue::Ink,
        ),
    ]
}

pub(super) fn structures(pen: &mut Pen, page: Rect, works: &Works, wanted: Option<Deed>) {
    let (kit, content) = (pen.kit, works.content);
    let asked = if let Some(Deed::Build(id)) = wanted { Some(content.structures[id].group) } else { None };
    let group = pen.ui.group.or(asked).unwrap_or_default();
    let mut all: Vec<_> =
        content.structures.iter().filter(|(_, structure)| structure.group == group).collect();
    all.sort_by_key(|(_, structure)| {
        (rank(&structure.purpose), structure.deeds, structure.coins, structure.purpose.strength())
    });
    let mut shown = all.first().map_or(content.estate.model.chest, |(id, _)| *id);
    for (index, (id, structure)) in all.into_iter().enumerate() {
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
        .map(|boon| (kit.picture(icon_of(*boon)), kit.say_boon(*boon).into(), Hue::Hair));
    let bar = || {
        works.bar(shown).map(|refusal| (kit.picture(Pic::IconDeed), excuse(refusal, kit).into(), Hue::Blood))
    };
    let lines = [lock(pen, structure.deeds, works).or_else(bar).unwrap_or(affordable)]
        .into_iter()
        .chain(health)
        .chain(boons);
    facts(pen, at + Vec2::Y * 60.0, lines);
    pen.picture_in(
        structure.pictures.all()[0],
        Rect { min: Vec2::new(at.x + 230.0, page.max.y - 205.0), ..page },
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

/// What one costs, from `left` on. With `works`, a figure that is not met stands beside what there is.
pub(crate) fn price_tag(pen: &mut Pen, structure: &Structure, mut left: Vec2, works: Option<&Works>) {
    let kit = pen.kit;
    let coins = (kit.picture(Pic::IconCoin), structure.coins.0, works.map(|works| works.purse.0.0));
    let materials = structure.materials.iter().map(|stack| {
        (kit.content.items[stack.item].icon, stack.quantity, works.map(|works| works.stock(stack.item)))
    });
    for (icon, cost, held) in [coins].into_iter().chain(materials).filter(|(_, cost, _)| *cost > 0) {
        let style = pen
            .loud(16.0, if held.is_some_and(|held| held < cost) { Hue::Fire } else { Hue::White })
            .aligned(Align::Left);
        let text = held.map_or(cost.to_string(), |held| {
            if held < cost { format!("{held}/{cost}") } else { cost.to_string() }
        });
        pen.icon(icon, left, 0.5);
        pen.text(&text, left + Vec2::X * 17.0, style);
        left.x += pen.text_width(&text, style) + 44.0;
    }
}
