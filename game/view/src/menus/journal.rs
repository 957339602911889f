//! The journal: quests, Ana's clues, people, places and the album. Each leaf is a list, beside what its chosen line says.

use super::desk::{foot, pager};
use super::{BUTTON, GAP, album, panel, people, tabs};
use crate::canvas::{Canvas, Pen};
use crate::interface::{Control, Interface, Leaf, Screen};
use crate::kit::{Hue, Pic, Say};
use ecow::{EcoString, eco_format};
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::space::TILE;
use kosa_ui::Align;
use zetev_content::{Catalog, Collection, Id, Kind, Picture, Quest};
use zetev_rules::Command;
use zetev_rules::collecting::Album;
use zetev_rules::story::{Acquaintance, CLUES, Facts, Journal};

const SIZE: Vec2 = Vec2::new(900.0, 480.0);
const LIST_TOP: f32 = 60.0;
const ROW: Vec2 = Vec2::new(350.0, 37.0);
const MOST_ROWS: usize = 9;

pub(crate) fn show_journal(
    interface: &Interface,
    journal: &Journal,
    facts: Facts,
    album: &Album,
    canvas: &mut Canvas,
) {
    let Some(Screen::Journal(leaf)) = interface.screen() else { return };
    let pen = &mut canvas.pen(interface);
    let (kit, content) = (pen.kit, &pen.kit.content);
    let inside = panel(pen, &kit.say(Say::JournalTitle), SIZE);
    let titles = [
        Say::JournalQuests,
        Say::JournalClues,
        Say::JournalPeople,
        Say::JournalPlaces,
        Say::JournalBugs,
        Say::JournalFish,
        Say::JournalBeasts,
        Say::JournalFoes,
    ];
    tabs(
        pen,
        inside,
        Screen::Journal(leaf),
        &Leaf::ALL.map(|leaf| (Screen::Journal(leaf), titles[leaf as usize])),
    );
    let page = Rect {
        min: inside.min + Vec2::new(ROW.x + 30.0, LIST_TOP),
        max: inside.max - Vec2::Y * (BUTTON.y + GAP),
    };
    let spread = Rect { min: inside.min + Vec2::Y * LIST_TOP, ..page };
    match leaf {
        Leaf::Bugs => album::catches(pen, spread, Collection::Bugs, album),
        Leaf::Fish => album::catches(pen, spread, Collection::Fish, album),
        Leaf::Beasts => album::beasts(pen, spread, album),
        Leaf::Foes => album::foes(pen, spread, journal),
        Leaf::Quests => {
            let open = journal.errands.iter().map(|errand| {
                let icon = if content.quests[errand.quest].clue.is_some() {
                    Pic::IconLocket
                } else {
                    Pic::IconJournal
                };
                (errand.quest, Some(Command::Track(errand.quest)), icon)
            });
            let all = open.chain(journal.finished.iter().rev().map(|quest| (*quest, None, Pic::IconTick)));
            if let Some(id) = list(
                pen,
                inside,
                &content.quests,
                all.map(|(id, command, pic)| (id, command, kit.picture(pic))),
            ) {
                let below = entry(pen, page, &content.quests, id);
                steps(pen, page, below, id, &facts, journal);
            }
        }
        Leaf::Clues => {
            let mut found = journal.clues.clone();
            found.sort_by_key(|id| content.clues[*id].number);
            let all = found.into_iter().map(|id| (id, Some(Command::Recall(id)), content.clues[id].icon));
            let style = pen.plain(18.0, Hue::Ink);
            pen.text(
                &format!("{}/{CLUES}", journal.clues.len()),
                Vec2::new(inside.max.x - 50.0, inside.min.y - 34.0),
                style,
            );
            if let Some(id) = list(pen, inside, &content.clues, all) {
                let below = entry(pen, page, &content.clues, id);
                pen.icon(content.clues[id].icon, Vec2::new(page.centre().x, below + 70.0), 1.5);
                offer(pen, page, Command::Recall(id), Say::JournalRecall);
            } else {
                pen.text_within(&kit.say(Say::JournalNoClues), inside.centre(), style, SIZE.x);
            }
        }
        Leaf::People => {
            let known = journal.standing.acquaintances.iter().rev();
            let known = known
                .filter_map(|known| Some((known, content.characters[known.who].person.as_ref()?.faction)));
            let rows = known.map(|(known, faction)| {
                (Some(known), None, kit.picture(people::FACTION_ICONS[faction as usize]))
            });
            let name = |known: Option<&Acquaintance>| {
                known.map_or(kit.say(Say::JournalStanding), |known| kit.name(&content.characters, known.who))
            };
            match named_list(
                pen,
                inside,
                name,
                [(None, None, kit.picture(Pic::IconCrew))].into_iter().chain(rows),
            )
            .flatten()
            {
                Some(known) => people::person(pen, page, known),
                None => people::standing(pen, page, journal),
            }
        }
        Leaf::Places => {
            if let Some(id) = list(
                pen,
                inside,
                &content.places,
                journal.places.iter().map(|id| (*id, None, kit.picture(Pic::IconPlace))),
            ) {
                let below = entry(pen, page, &content.places, id);
                bearing(
                    pen,
                    Vec2::new(page.centre().x, below + 80.0),
                    facts.land.maps.place(id).relative_to(facts.kai.position),
                    content.places[id].radius,
                );
            }
        }
    }
    foot(pen, inside, &[]);
}

fn list<T: Kind>(
    pen: &mut Pen,
    inside: Rect,
    catalog: &Catalog<T>,
    rows: impl Iterator<Item = (Id<T>, Option<Command>, Id<Picture>)>,
) -> Option<Id<T>> {
    let kit = pen.kit;
    named_list(pen, inside, |id| kit.name(catalog, id), rows)
}

/// Returns the entry to show: the one with the focus, or else the first.
fn named_list<T: Copy>(
    pen: &mut Pen,
    inside: Rect,
    name: impl Fn(T) -> EcoString,
    rows: impl Iterator<Item = (T, Option<Command>, Id<Picture>)>,
) -> Option<T> {
    let rows: Vec<_> = rows
        .enumerate()
        .map(|(index, (id, command, icon))| (id, command.map_or(Control::Entry(index), Control::Send), icon))
        .collect();
    let sheets = rows.len().div_ceil(MOST_ROWS);
    let sheet = pen.ui.sheet.unwrap_or(0).min(sheets.saturating_sub(1));
    let first = sheet * MOST_ROWS;
    let chosen = rows.iter().position(|(_, control, _)| pen.ui.focus == Some(*control)).unwrap_or(first);
    for (index, (id, control, icon)) in rows.iter().skip(first).take(MOST_ROWS).enumerate() {
        let row = Rect::sized(inside.min + Vec2::Y * (LIST_TOP + index as f32 * (ROW.y + 3.0)), ROW);
        let (style, left) = (
            pen.plank(row, *control).sized(16.0).aligned(Align::Left),
            Vec2::new(row.min.x + 40.0, row.centre().y),
        );
        pen.icon(*icon, left, 0.5);
        pen.text_within(&name(*id), left + Vec2::X * 22.0, style, ROW.x - 92.0);
    }
    pager(pen, Vec2::new(inside.min.x, inside.max.y - BUTTON.y), sheet, sheets);
    rows.get(chosen).map(|(id, ..)| *id)
}

/// Writes a name and its description, and returns how far down the page they reach.
fn entry<T: Kind>(pen: &mut Pen, page: Rect, catalog: &Catalog<T>, id: Id<T>) -> f32 {
    let (kit, style) = (pen.kit, pen.plain(17.0, Hue::Ink).aligned(Align::Left));
    let heading = style.sized(24.0).coloured(kit.hue(Hue::Blood));
    pen.text_within(
        &kit.content.text.name(kit.language, catalog, id),
        page.min + Vec2::Y * 16.0,
        heading,
        page.size().x,
    );
    let about = kit.content.text.about(kit.language, catalog, id).unwrap_or_default();
    let lines = pen.wrap(&about, style, page.size().x);
    pen.paragraph(&lines, page.min + Vec2::Y * 50.0, style)
}

fn steps(pen: &mut Pen, page: Rect, top: f32, quest: Id<Quest>, facts: &Facts, journal: &Journal) {
    let (kit, content) = (pen.kit, &pen.kit.content);
    let (steps, errand) =
        (content.quests[quest].steps.all(), journal.errands.iter().position(|errand| errand.quest == quest));
    let current = errand
        .filter(|index| !journal.errands[*index].is_due)
        .and_then(|index| steps.iter().position(|step| *step == journal.errands[index].objective))
        .unwrap_or(steps.len());
    for (index, step) in steps.iter().enumerate().take(current + 1) {
        let (at, is_done) = (Vec2::new(page.min.x + 14.0, top + 22.0 + index as f32 * 32.0), index < current);
        let style = pen.plain(17.0, if is_done { Hue::Hair } else { Hue::Ink }).aligned(Align::Left);
        pen.pic(
            if is_done { Pic::IconTick } else { Pic::UiMarker },
            at + Vec2::Y * if is_done { 0.0 } else { 10.0 },
            0.5,
        );
        let progress =
            errand.filter(|_| !is_done).and_then(|index| facts.progress(&journal.errands[index], journal));
        let count =
            progress.filter(|(_, wanted)| *wanted > 1).map(|(done, wanted)| eco_format!("{done}/{wanted}"));
        pen.text_within(
            &kit.list([kit.name(&content.objectives, *step)].into_iter().chain(count)),
            at + Vec2::X * 24.0,
            style,
            page.size().x - 40.0,
        );
    }
    if let Some((request, person)) = content.quests[quest]
        .request
        .as_ref()
        .and_then(|request| Some((request, content.characters[request.giver].person.as_ref()?)))
    {
        let giver = kit.list(
            [kit.name(&content.characters, request.giver)]
                .into_iter()
                .chain(person.tour.is_empty().then(|| kit.name(&content.places, person.town))),
        );
        let is_due = errand.is_some_and(|index| journal.errands[index].is_due);
        let style = pen.plain(17.0, Hue::Blood).aligned(Align::Left);
        let at = Vec2::new(page.min.x, top + 30.0 + steps.len().min(current + 1) as f32 * 32.0);
        pen.text_within(
            &kit.say_named(if is_due { Say::HudReturnTo } else { Say::JournalAskedBy }, &giver),
            at,
            style,
            page.size().x,
        );
    }
    if errand.is_some_and(|index| index > 0) {
        offer(pen, page, Command::Track(quest), Say::JournalTrack);
    }
}

/// Says what pressing a line would do, while it has the focus.
fn offer(pen: &mut Pen, page: Rect, command: Command, message: Say) {
    if pen.ui.focus != Some(Control::Send(command)) {
        return;
    }
    pen.hint(
        &pen.key_of(pen.acting()),
        &pen.kit.say(message),
        Vec2::new(page.centre().x, page.max.y - 16.0),
        Align::Centre,
    );
}

fn bearing(pen: &mut Pen, centre: Vec2, way: Vec2, radius: f32) {
    let (kit, style, is_here) = (pen.kit, pen.plain(18.0, Hue::Ink), way.length() <= radius);
    pen.pic(Pic::UiPortrait, centre, 0.9);
    let arrow = Sprite::new(kit.sprite(Pic::UiMarker), Layer::Ui, centre + way.normalize_or_zero() * 26.0)
        .scaled(1.3)
        .turned(Vec2::Y.angle_to(way));
    pen.sprite(if is_here { Sprite::new(kit.sprite(Pic::IconPlace), Layer::Ui, centre) } else { arrow });
    let text = if is_here {
        kit.say(Say::JournalHere)
    } else {
        kit.say_count(Say::JournalPaces, (way.length() / TILE) as u32)
    };
    pen.text(&text, centre + Vec2::Y * 72.0, style);
}
