//! Small talk with a person: what they say, what Kai can do for them, and the choice of a gift.

use super::dialogue::{reply, speak};
use super::faces::hearts;
use super::items::{self, DETAILS_HEIGHT};
use super::layout::{deal, show_refusal_at_focus};
use crate::canvas::{Canvas, Frame, Pen};
use crate::interface::{Control, Interface};
use crate::kit::{Family, Hue, Pic, Say};
use crate::labels::FACTION_ICONS;
use crate::scene::Scene;
use ecow::EcoString;
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::events::Events;
use kosa_ui::Align;
use zetev_content::{Person, Stack, Topic};
use zetev_rules::Deal;
use zetev_rules::attention::Attention;
use zetev_rules::pack::Pack;
use zetev_rules::player::PlayerEvent;
use zetev_rules::story::{Chat, Facts, Gesture, Journal, Taste};

const MOST_REQUESTS: usize = 3;
const COLUMNS: usize = 10;
const CELL: f32 = 60.0;

fn gesture(gesture: Gesture) -> Control {
    deal(Deal::Chat(gesture))
}

pub(crate) fn show_chat(
    scene: &Scene,
    interface: &Interface,
    attention: &Attention,
    facts: Facts,
    journal: &Journal,
    events: &Events<PlayerEvent>,
    canvas: &mut Canvas,
) {
    let (Attention::Chat(chat), None) = (attention, interface.screen()) else { return };
    let (pen, content) = (&mut canvas.pen(interface), facts.content);
    let Some(person) = &content.characters[chat.who].person else { return };
    let (kit, panel) = (pen.kit, speak(pen, chat.line, chat.mood, scene.moment.seconds_since(chat.since)));
    hearts(pen, Vec2::new(panel.max.x - 130.0, panel.min.y + 28.0), journal.standing.with(chat.who));
    let (foot, style) =
        (panel.max - Vec2::new(34.0, 22.0), pen.plain(15.0, Hue::Paper).aligned(Align::Right));
    pen.pic(FACTION_ICONS[person.faction as usize], foot, 0.5);
    let calling = kit
        .list([kit.about(&content.characters, chat.who), kit.say_of(Family::Faction, person.faction.name())]);
    pen.text(&calling, foot - Vec2::X * 20.0, style);

    if chat.is_choosing_gift {
        gifts(pen, panel, (chat, person), facts.pack, journal);
    } else {
        let choices = choices(pen, (chat, person), &facts, journal);
        for (index, (control, icon, label)) in choices.iter().enumerate() {
            let rect = reply(panel, index, choices.len());
            pen.button(rect, *control, label);
            icon.iter().for_each(|icon| pen.pic(*icon, Vec2::new(rect.min.x - 22.0, rect.centre().y), 0.66));
        }
    }
    show_refusal_at_focus(pen, scene, events);
}

fn choices(
    pen: &Pen,
    (chat, person): (&Chat, &Person),
    facts: &Facts,
    journal: &Journal,
) -> Vec<(Control, Option<Pic>, EcoString)> {
    let (kit, content, who) = (pen.kit, facts.content, chat.who);
    let taken = content
        .requests(who)
        .map(|(quest, _)| quest)
        .filter(|quest| journal.errands.iter().any(|errand| errand.quest == *quest));
    let requests = facts
        .offers(who, journal)
        .map(|quest| (quest, Pic::IconRequest))
        .chain(taken.map(|quest| (quest, Pic::IconJournal)));
    let requests = requests
        .take(MOST_REQUESTS)
        .map(|(quest, icon)| (gesture(Gesture::Ask(quest)), Some(icon), kit.name(&content.quests, quest)));
    // The press that moves their thanks on must not take the worker straight back.
    let has_just_lent = content.line_on(Topic::Hand, who) == Some(chat.line);
    let lending = if facts.workers.is_leased_to(who) {
        kit.say(Say::ChatReclaim)
    } else {
        kit.say_count(Say::ChatLend, content.estate.workers.lease_per_day.0)
    };
    let others = [
        Some((gesture(Gesture::Talk), Some(Pic::IconTalk), kit.say(Say::ChatTalk))),
        person.keeps.map(|_| (gesture(Gesture::Trade), Some(Pic::IconCoin), kit.say(Say::ChatTrade))),
        Some((gesture(Gesture::Rummage), Some(Pic::IconGift), kit.say(Say::ChatGift))),
        (!has_just_lent).then(|| (gesture(Gesture::Lend), Some(Pic::IconLease), lending)),
        Some((Control::Close, None, kit.say(Say::ChatGoodbye))),
    ];
    requests.chain(others.into_iter().flatten()).collect()
}

/// What he could give, marked with what he knows of their taste.
fn gifts(pen: &mut Pen, panel: Rect, (chat, person): (&Chat, &Person), pack: &Pack, journal: &Journal) {
    let (kit, known) = (pen.kit, journal.standing.with(chat.who));
    let stacks: Vec<Stack> = pack
        .slots
        .iter()
        .flatten()
        .filter(|stack| kit.content.items[stack.item].is_gift())
        .copied()
        .collect();
    let size = Vec2::new(
        COLUMNS as f32 * CELL + 24.0,
        stacks.len().div_ceil(COLUMNS) as f32 * CELL + DETAILS_HEIGHT,
    );
    let back = reply(panel, 0, 1);
    let tray = Rect::sized(Vec2::new(back.max.x, back.min.y - 6.0) - size, size);
    pen.frame(Frame::Tip, tray);
    let mut heading = kit.say(if stacks.is_empty() { Say::ChatNothing } else { Say::ChatChoose });
    for (index, stack) in stacks.into_iter().enumerate() {
        let corner = tray.min
            + Vec2::new(12.0, DETAILS_HEIGHT - 12.0)
            + Vec2::new((index % COLUMNS) as f32, (index / COLUMNS) as f32) * CELL;
        let cell = Rect::sized(corner, Vec2::splat(CELL));
        let has_focus = pen.control(cell, gesture(Gesture::Give(stack.item)));
        pen.pic(if has_focus { Pic::UiSlotOn } else { Pic::UiSlot }, cell.centre(), 0.98);
        items::item(pen, stack, cell.centre(), 0.82);
        let taste =
            known.filter(|known| known.tried.contains(&stack.item)).map(|_| Taste::of(person, stack.item));
        let mark = taste.and_then(super::faces::sign);
        mark.iter().for_each(|(pic, _)| pen.pic(*pic, cell.centre() - 17.0, 0.4));
        if has_focus {
            heading = kit.list(
                [kit.name(&kit.content.items, stack.item)]
                    .into_iter()
                    .chain(mark.map(|(_, word)| kit.say(word))),
            );
        }
    }
    let style = pen.plain(19.0, Hue::Gold);
    pen.text_within(&heading, Vec2::new(tray.centre().x, tray.min.y + 26.0), style, size.x - 30.0);
    pen.button(back, gesture(Gesture::Rummage), &kit.say(Say::MenuBack));
}
