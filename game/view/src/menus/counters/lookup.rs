//! Any item: where it comes from, what uses it, and what it sells for.

use crate::Kit;
use crate::canvas::Pen;
use crate::interface::Control;
use crate::kit::{Family, Hue, Pic, Say, numeral};
use crate::labels::describe;
use crate::menus::desk::{Desk, Page, foot, pager};
use crate::menus::layout::{BUTTON, deal};
use ecow::{EcoString, eco_format};
use glam::Vec2;
use kosa_core::Rect;
use kosa_ui::Align;
use zetev_content::{Coins, Id, Item, Source, Stack, Use};
use zetev_rules::Deal;
use zetev_rules::crafting::Stations;
use zetev_rules::estate::Works;
use zetev_rules::workers::Wants;

const COLUMNS: usize = 8;
const A_SHEET: usize = COLUMNS * 8;
const CHIP: f32 = 41.0;
const MOST_CHIPS: usize = 12;
const MOST_NAMED: usize = 5;

pub(super) fn look_up(pen: &mut Pen, item: Id<Item>, works: &Works, stations: &Stations, wants: &Wants) {
    let (kit, content) = (pen.kit, works.content);
    let mut desk = Desk::open(pen, &kit.say(Say::LookUpTitle));
    let mut all: Vec<_> = content.items.iter().map(|(id, _)| (kit.name(&content.items, id), id)).collect();
    all.sort_by(|a, b| a.0.cmp(&b.0));
    let (sheets, own) =
        (all.len().div_ceil(A_SHEET), all.iter().position(|(_, id)| *id == item).unwrap_or(0));
    let (sheet, mut pointed) = (pen.ui.sheet.unwrap_or(own / A_SHEET).min(sheets - 1), None);
    for (index, (name, id)) in all.iter().skip(sheet * A_SHEET).take(A_SHEET).enumerate() {
        let rect = desk.slot(pen, (index, COLUMNS), Control::Index(*id), *id == item);
        pen.icon(content.items[*id].icon, rect.centre(), 0.72);
        pointed =
            pointed.or((pen.ui.focus == Some(Control::Index(*id)) && *id != item).then_some((name, rect)));
    }
    entry(pen, &mut desk.page, item, works, stations);
    if content.items[item].price() > Coins(0) {
        let is_for_sale = wants.is_for_sale(item, content);
        desk.page.skip_to(42.0);
        desk.page.buttons(
            pen,
            &[
                (deal(Deal::Ship(Stack::of(item, 1))), kit.say(Say::LookUpShipOne)),
                (deal(Deal::Ship(Stack::of(item, u32::MAX))), kit.say(Say::LookUpShipAll)),
                (
                    deal(Deal::Offer(item, !is_for_sale)),
                    kit.say(if is_for_sale { Say::LookUpOffered } else { Say::LookUpWithheld }),
                ),
            ],
        );
    }
    pager(pen, desk.inside.min.with_y(desk.inside.max.y - BUTTON.y), sheet, sheets);
    foot(pen, desk.inside, &[]);
    pointed.into_iter().for_each(|(name, rect)| pen.tip(name, "", Vec2::new(rect.centre().x, rect.min.y)));
}

fn entry(pen: &mut Pen, page: &mut Page, item: Id<Item>, works: &Works, stations: &Stations) {
    let (kit, content) = (pen.kit, works.content);
    let ((name, about, figures), sources, uses) =
        (describe(Stack::of(item, 1), works.pack, kit), content.sources(item), content.uses(item));
    page.title(pen, content.items[item].icon, &name);
    page.text(pen, &about, Hue::Ink);
    page.text(
        pen,
        &kit.list(
            [kit.say_count(Say::LookUpStock, works.stock(item)), figures.into()]
                .into_iter()
                .filter(|part| !part.is_empty()),
        ),
        Hue::HairD,
    );
    page.text(pen, &kit.say_named(Say::LookUpSources, &say_sources(&sources, kit)), Hue::Blood);
    let mut linked = vec![item];
    if let Some(id) =
        sources.iter().find_map(|source| if let Source::Recipe(id) = source { Some(*id) } else { None })
    {
        let strip = chips(pen, page, content.recipes[id].inputs.all().iter().copied(), &mut linked);
        let label = kit.say(if stations.pinned.contains(&id) { Say::CraftUnpin } else { Say::CraftPin });
        pen.button(
            Rect::sized(strip.min + Vec2::X * (4.0 * CHIP + 10.0), Vec2::new(140.0, CHIP - 3.0)),
            deal(Deal::Pin(id)),
            &label,
        );
    }
    let named = say_uses(&uses, kit);
    if !named.is_empty() {
        page.text(pen, &kit.say_named(Say::LookUpUses, &named), Hue::Blood);
    }
    let outputs = uses.iter().filter_map(|used| {
        if let Use::Recipe(id) = used { Some(Stack::of(content.recipes[*id].output.item, 1)) } else { None }
    });
    chips(pen, page, outputs, &mut linked);
}

/// A row of items, each of which leads to its own page unless something else already does.
fn chips(
    pen: &mut Pen,
    page: &mut Page,
    stacks: impl Iterator<Item = Stack>,
    linked: &mut Vec<Id<Item>>,
) -> Rect {
    let (strip, before) = (page.take(CHIP + 4.0), linked.len());
    for stack in stacks {
        if linked.contains(&stack.item) || linked.len() - before == MOST_CHIPS {
            continue;
        }
        let rect =
            Rect::sized(strip.min + Vec2::X * (linked.len() - before) as f32 * CHIP, Vec2::splat(CHIP));
        let (has_focus, style) = (
            pen.control(rect, Control::LookUp(stack.item)),
            pen.loud(13.0, Hue::White).aligned(Align::Right),
        );
        linked.push(stack.item);
        pen.pic(if has_focus { Pic::UiSlotOn } else { Pic::UiSlot }, rect.centre(), CHIP / 60.0);
        pen.icon(pen.kit.content.items[stack.item].icon, rect.centre(), 0.56);
        if stack.quantity > 1 {
            pen.text(&numeral(stack.quantity), rect.max - Vec2::new(4.0, 9.0), style);
        }
        if has_focus {
            pen.tip(
                &pen.kit.name(&pen.kit.content.items, stack.item),
                "",
                Vec2::new(rect.centre().x, rect.min.y),
            );
        }
    }
    strip
}

/// The first few, each once.
fn some(names: impl Iterator<Item = EcoString>) -> Vec<EcoString> {
    let mut kept = Vec::new();
    names.for_each(|name| kept.extend((!kept.contains(&name)).then_some(name)));
    if kept.len() > MOST_NAMED {
        kept.splice(MOST_NAMED.., ["…".into()]);
    }
    kept
}

pub(in crate::menus) fn say_sources(sources: &[Source], kit: &Kit) -> EcoString {
    let content = &kit.content;
    let shops = sources.iter().filter(|source| matches!(source, Source::Shop(_))).count();
    let names = some(sources.iter().map(|source| match *source {
        Source::Recipe(id) => kit.name(&content.structures, content.recipes[id].station),
        Source::Crop(_) => kit.say(Say::GroupField),
        Source::Cart => kit.say(Say::LookUpCart),
        Source::Structure(id) => kit.name(&content.structures, id),
        Source::Beast(id) => kit.name(&content.beasts, id),
        Source::Biome(id) => kit.name(&content.biomes, id),
        Source::Enemy(id) => kit.name(&content.enemies, id),
        Source::Shop(_) if shops > MOST_NAMED => kit.say_count(Say::LookUpShops, shops as u32),
        Source::Shop(id) => kit.name(&content.shops, id),
        Source::Upgrade(id) => {
            eco_format!("{} ({})", kit.say(Say::SmithyTitle), kit.name(&content.items, id))
        }
    }));
    if names.is_empty() { kit.say(Say::LookUpFound) } else { kit.list(names) }
}

fn say_uses(uses: &[Use], kit: &Kit) -> EcoString {
    let content = &kit.content;
    kit.list(some(uses.iter().filter_map(|used| {
        Some(match *used {
            Use::Itself => return None,
            Use::Recipe(id) => kit.name(&content.structures, content.recipes[id].station),
            Use::Structure(_) => kit.say(Say::BookBuild),
            Use::Beast(id) => kit.name(&content.beasts, id),
            Use::Transport(id) => kit.name(&content.transports, id),
            Use::Enchantment(charm) => kit.say_of(Family::Charm, charm.name()),
            Use::Smithing => kit.say(Say::LookUpSmithing),
            Use::Restoration => kit.say(Say::LookUpRestoration),
            Use::Story => kit.say(Say::LookUpStory),
        })
    })))
}
