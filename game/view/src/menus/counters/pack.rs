//! The pack, and a chest with the pack under it.

use crate::Action;
use crate::canvas::{Pen, mark_state};
use crate::interface::Control;
use crate::kit::{Family, Hue, Pic, Say};
use crate::labels::{APTITUDE_ICONS, experience};
use crate::menus::items::{DETAILS_HEIGHT, details, item};
use crate::menus::layout::{BUTTON, GAP, deal, footer, panel};
use glam::Vec2;
use kosa_core::Rect;
use kosa_ui::{Align, row};
use zetev_content::{Aptitude, Fixture, Item, Role, Stack};
use zetev_rules::Deal;
use zetev_rules::pack::{HOTBAR_SLOTS, Pack, SLOTS};
use zetev_rules::prowess::Prowess;
use zetev_rules::storage::CHEST_SLOTS;

const MOST_WAITING: usize = 3;
const COLUMNS: usize = 12;
const CELL: f32 = 60.0;
const WIDTH: f32 = COLUMNS as f32 * CELL;
/// The room over the pack's slots, for Kai's figures.
const ABOVE: f32 = 58.0;

pub(super) fn pack(pen: &mut Pen, pack: &Pack, prowess: &Prowess) {
    let (kit, content) = (pen.kit, &pen.kit.content);
    let inside = panel(
        pen,
        &kit.say(Say::PackTitle),
        Vec2::new(WIDTH, ABOVE + 3.0 * CELL + DETAILS_HEIGHT + 66.0 + BUTTON.y),
    );
    let damage =
        pack.weapon(content).map_or(0, |(_, weapon)| (weapon.damage * prowess.might()).round() as u32);
    let stats = [
        (Pic::IconLevel, experience(prowess, kit)),
        (Pic::IconSword, kit.say_count(Say::HudDamage, damage)),
        (Pic::IconHope, kit.say_count(Say::HudHope, prowess.hope)),
    ];
    for ((icon, text), (x, width)) in stats.into_iter().zip([(0.0, 300.0), (360.0, 140.0), (550.0, 130.0)]) {
        let (at, style) =
            (inside.min + Vec2::new(x + 18.0, 14.0), pen.plain(17.0, Hue::Ink).aligned(Align::Left));
        pen.pic(icon, at, 0.6);
        pen.text_within(&text, at + Vec2::X * 22.0, style, width);
    }
    let focused =
        grid(pen, inside.min + Vec2::Y * ABOVE, (&pack.slots, pack), SLOTS, HOTBAR_SLOTS, Control::Slot);
    boons(pen, Vec2::new(inside.centre().x, inside.min.y + 42.0), prowess);
    let below = inside.min + Vec2::Y * (ABOVE + 3.0 * CELL + GAP);
    details(pen, Rect::sized(below, Vec2::new(WIDTH, DETAILS_HEIGHT)), focused, pack);

    let hints = Vec2::new(inside.centre().x, inside.max.y - BUTTON.y - 20.0);
    if !pack.owed().is_empty() {
        let names = pack.owed().iter().take(MOST_WAITING).map(|stack| kit.name(&content.items, stack.item));
        let more = (pack.owed().len() > MOST_WAITING).then(|| "…".into());
        let (text, style) =
            (kit.say_named(Say::PackWaiting, &kit.list(names.chain(more))), pen.plain(15.0, Hue::Blood));
        pen.text_within(&text, hints - Vec2::Y * 28.0, style, WIDTH);
    }
    let handling =
        if pen.ui.held_slot.is_some() { Some(Say::PackPutDown) } else { focused.map(|_| Say::PackPickUp) };
    let using = focused.and_then(|stack| verb(&content.items[stack.item])).map(|verb| (Action::Eat, verb));
    let offers: Vec<_> = handling
        .map(|message| (pen.acting(), message))
        .into_iter()
        .chain(using)
        .chain(focused.map(|_| (Action::Journal, Say::LookUp)))
        .collect();
    for (place, (action, message)) in row(hints, offers.len(), Vec2::splat(200.0), 0.0).zip(offers) {
        pen.hint(&pen.key_of(action), &kit.say(message), place.centre(), Align::Centre);
    }
    let held = pen.ui.held_slot.and_then(|slot| Some((slot, pack.slots[usize::from(slot)]?.item)));
    let using = held.and_then(|(slot, item)| Some((deal(Deal::Consume(slot)), verb(&content.items[item])?)));
    let subject = held.map_or(content.crops[content.start.crop].produce, |(_, item)| item);
    let discard = held.filter(|(_, item)| content.items[*item].is_expendable());
    let buttons =
        [using.unwrap_or((deal(Deal::Sort), Say::PackSort)), (Control::LookUp(subject), Say::LookUp)];
    let discard = discard.map(|(slot, _)| (deal(Deal::Discard(slot)), Say::PackDiscard));
    footer(pen, inside, &discard.into_iter().chain(buttons).collect::<Vec<_>>());
}

/// The sum of his boons, in words if they fit and otherwise by their icons alone.
fn boons(pen: &mut Pen, centre: Vec2, prowess: &Prowess) {
    let raised: Vec<_> = Aptitude::ALL.into_iter().filter(|aptitude| prowess.bonus(*aptitude) > 0).collect();
    let (width, style) =
        ((WIDTH / raised.len() as f32).min(220.0), pen.plain(14.0, Hue::HairD).aligned(Align::Left));
    for (place, aptitude) in row(centre, raised.len(), Vec2::new(width, 22.0), 0.0).zip(raised) {
        let (left, words) =
            (Vec2::new(place.min.x + 12.0, centre.y), pen.kit.say_gain(aptitude, prowess.bonus(aptitude)));
        let text = if width > 170.0 {
            words.clone()
        } else {
            pen.kit.say_count(Say::ValuePercent, prowess.bonus(aptitude))
        };
        pen.pic(APTITUDE_ICONS[aptitude as usize], left, 0.42);
        pen.text_within(&text, left + Vec2::X * 14.0, style, width - 28.0);
        if pen.is_pointed(place) {
            pen.tip(&words, "", place.centre() - Vec2::Y * 12.0);
        }
    }
}

/// What can be done with it in the pack.
fn verb(item: &Item) -> Option<Say> {
    match item.role {
        _ if item.worn.is_some() => Some(Say::PackWear),
        Role::Food { .. } => Some(Say::PackEat),
        Role::Vape(_) => Some(Say::PackHandOver),
        Role::RepairKit => Some(Say::PackUse),
        _ => None,
    }
}

pub(super) fn chest(pen: &mut Pen, contents: &[Stack], pack: &Pack) {
    let kit = pen.kit;
    let inside = panel(
        pen,
        &kit.say_of(Family::Fixture, Fixture::Chest.name()),
        Vec2::new(WIDTH, 5.0 * CELL + 34.0 + DETAILS_HEIGHT + 2.0 * GAP + BUTTON.y),
    );
    let stacks: Vec<_> = contents.iter().copied().map(Some).collect();
    let in_chest = grid(pen, inside.min, (&stacks, pack), CHEST_SLOTS, 0, |slot| deal(Deal::Take(slot)));
    let style = pen.plain(18.0, Hue::Blood);
    pen.text(&kit.say(Say::PackTitle), Vec2::new(inside.centre().x, inside.min.y + 2.0 * CELL + 17.0), style);
    let in_pack = grid(
        pen,
        inside.min + Vec2::Y * (2.0 * CELL + 34.0),
        (&pack.slots, pack),
        SLOTS,
        HOTBAR_SLOTS,
        |slot| deal(Deal::Stash(slot)),
    );
    details(
        pen,
        Rect::sized(inside.min + Vec2::Y * (5.0 * CELL + 34.0 + GAP), Vec2::new(WIDTH, DETAILS_HEIGHT)),
        in_chest.or(in_pack),
        pack,
    );
    footer(
        pen,
        inside,
        &[(deal(Deal::TakeAll), Say::ChestTakeAll), (deal(Deal::StashAlike), Say::ChestStashAlike)],
    );
}

/// Paints `count` slots, the first `numbered` with their keys. Returns the item that has the focus.
fn grid(
    pen: &mut Pen,
    corner: Vec2,
    (stacks, pack): (&[Option<Stack>], &Pack),
    count: usize,
    numbered: usize,
    control: fn(u8) -> Control,
) -> Option<Stack> {
    let mut focused = None;
    for index in 0..count {
        let cell = Rect::sized(
            corner + Vec2::new((index % COLUMNS) as f32, (index / COLUMNS) as f32) * CELL,
            Vec2::splat(CELL),
        );
        let (stack, is_on) = (stacks.get(index).copied().flatten(), pen.control(cell, control(index as u8)));
        let is_held = pen.ui.held_slot.is_some_and(|held| Control::Slot(held) == control(index as u8));
        pen.pic(
            if is_on { Pic::UiSlotOn } else { Pic::UiSlot },
            cell.centre(),
            if is_on { 0.98 } else { 1.0 },
        );
        if let Some(stack) = stack {
            item(
                pen,
                stack,
                cell.centre() - Vec2::Y * if is_held { 12.0 } else { 0.0 },
                if is_held { 1.0 } else { 0.82 },
            );
            mark_state(pen, stack.item, pack, cell.centre());
            focused = focused.or(is_on.then_some(stack));
        }
        if index < numbered {
            let style = pen.loud(11.0, Hue::Paper);
            pen.text(&(index + 1).to_string(), cell.centre() - 21.0, style);
        }
    }
    focused
}
