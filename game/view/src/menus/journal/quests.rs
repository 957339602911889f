//! The leaf of quests: the one on screen, the main ones, the other open ones from the nearest on, and those that are done.

use super::entries::{entry, offer};
use super::lists::noted_list;
use crate::canvas::Pen;
use crate::kit::{Hue, Pic, Say, numeral};
use crate::labels::{advice, gain};
use ecow::{EcoString, eco_format};
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::space::{Position, TILE};
use kosa_ui::Align;
use zetev_content::{Effect, Id, Quest};
use zetev_rules::Command;
use zetev_rules::story::{Errand, Facts, Guide, Journal};

/// The latest are shown.
const MOST_STEPS: usize = 3;

/// An open quest, with the next place that it leads to and the paces to there.
#[derive(Clone, Copy)]
struct Open<'a> {
    errand: &'a Errand,
    way: Option<(Position, u32)>,
}

pub(super) fn quests(
    pen: &mut Pen,
    (inside, page): (Rect, Rect),
    facts: &Facts,
    guide: &Guide,
    journal: &Journal,
) {
    let (kit, content) = (pen.kit, facts.content);
    let way = |errand| {
        let goal = guide.destination(errand)?;
        let next = guide.passage_to(goal.at).unwrap_or(goal).at;
        let distance = next.distance(facts.kai.position);
        distance.is_finite().then_some((next, (distance / TILE) as u32))
    };
    let mut open: Vec<_> = journal.errands.iter().map(|errand| Open { errand, way: way(errand) }).collect();
    open.get_mut(1..).unwrap_or_default().sort_by_key(|open| {
        (content.quests[open.errand.quest].side, open.way.map_or(u32::MAX, |(_, paces)| paces))
    });
    let boss = |open: Open| content.objectives[open.errand.objective].boss(content);
    let rows = open.iter().map(|open| {
        let quest = open.errand.quest;
        let icon = if content.quests[quest].clue.is_some() { Pic::IconLocket } else { Pic::IconJournal };
        ((quest, Some(*open)), Some(Command::Track(quest)), kit.picture(icon))
    });
    let done = journal.finished.iter().rev().map(|quest| ((*quest, None), None, kit.picture(Pic::IconTick)));
    let words = |(quest, open): (Id<Quest>, Option<Open>)| {
        let level = open.and_then(boss).map(|(_, boss)| kit.say_count(Say::JournalLevel, boss.level));
        let paces = open.and_then(|open| open.way).map(|(_, paces)| numeral(paces));
        (kit.name(&content.quests, quest), kit.list(level.into_iter().chain(paces)))
    };
    let Some((quest, open)) = noted_list(pen, inside, words, rows.chain(done)) else { return };
    let mut below = entry(pen, page, &content.quests, quest);
    below = steps(pen, page, below, quest, facts, journal);
    let bottom = rewards(pen, page, quest);
    if let Some(Open { errand, way }) = open {
        let place = way.and_then(|(at, paces)| Some((facts.land.maps.place_near(at, content)?, paces)));
        let place = place.map(|(place, paces)| {
            kit.say_counted(Say::JournalNear, &kit.name(&content.places, place), paces)
        });
        notes(pen, page, (below, bottom), [place.unwrap_or_default(), advice(errand.objective, kit)]);
    }
    if open.is_some_and(|open| Some(open.errand) != journal.errands.first()) {
        offer(pen, page, Command::Track(quest), Say::JournalTrack);
    }
}

/// As much of them as there is room for above the rewards.
fn notes(pen: &mut Pen, page: Rect, (top, bottom): (f32, f32), notes: [EcoString; 2]) {
    const LINE: f32 = 19.0;
    let style = pen.plain(15.0, Hue::WoodD).aligned(Align::Left);
    let lines: Vec<_> = notes.iter().flat_map(|note| pen.wrap(note, style, page.size().x)).collect();
    let room = ((bottom - top) / LINE) as usize;
    for (index, line) in lines.into_iter().filter(|line| !line.is_empty()).take(room).enumerate() {
        pen.text(line, Vec2::new(page.min.x, top + index as f32 * LINE), style);
    }
}

/// Returns how far down the page they reach.
fn steps(pen: &mut Pen, page: Rect, top: f32, quest: Id<Quest>, facts: &Facts, journal: &Journal) -> f32 {
    let (kit, content) = (pen.kit, &pen.kit.content);
    let (steps, errand) =
        (content.quests[quest].steps.all(), journal.errands.iter().position(|errand| errand.quest == quest));
    let current = errand
        .filter(|index| !journal.errands[*index].is_due)
        .and_then(|index| steps.iter().position(|step| *step == journal.errands[index].objective))
        .unwrap_or(steps.len());
    let reached = steps.len().min(current + 1);
    let shown = reached.saturating_sub(MOST_STEPS)..reached;
    for (index, step) in steps.iter().enumerate().take(shown.end).skip(shown.start) {
        let y = top + 22.0 + (index - shown.start) as f32 * 32.0;
        let (at, is_done) = (Vec2::new(page.min.x + 14.0, y), index < current);
        let style = pen.plain(17.0, if is_done { Hue::HairD } else { Hue::Ink }).aligned(Align::Left);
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
        let at = Vec2::new(page.min.x, top + 30.0 + shown.len() as f32 * 32.0);
        pen.text_within(
            &kit.say_named(if is_due { Say::HudReturnTo } else { Say::JournalAskedBy }, &giver),
            at,
            style,
            page.size().x,
        );
        return at.y + 26.0;
    }
    top + 20.0 + shown.len() as f32 * 32.0
}

/// At the foot of the page. Returns where they begin.
fn rewards(pen: &mut Pen, page: Rect, quest: Id<Quest>) -> f32 {
    const LINE: f32 = 26.0;
    let (kit, style) = (pen.kit, pen.plain(16.0, Hue::Ink).aligned(Align::Left));
    let is_prize = |effect: &&Effect| {
        matches!(
            effect,
            Effect::Give(..) | Effect::Pay(_) | Effect::Recruit(..) | Effect::Dominion(_) | Effect::Hope(_)
        )
    };
    let prizes = kit.content.quests[quest].reward.iter().filter(is_prize);
    let prizes: Vec<_> = prizes.filter_map(|effect| gain(*effect, kit)).take(4).collect();
    let top = page.max.y - 44.0 - prizes.len().div_ceil(2) as f32 * LINE;
    let (corner, width) = (Vec2::new(page.min.x, top), page.size().x / 2.0);
    for (index, (icon, text)) in prizes.into_iter().enumerate() {
        if index == 0 {
            pen.text(&kit.say(Say::JournalReward), corner, style.coloured(kit.hue(Hue::Blood)));
        }
        let at = corner + Vec2::new((index % 2) as f32 * width + 14.0, (index / 2 + 1) as f32 * LINE);
        pen.icon(icon, at, 0.5);
        pen.text_within(&text, at + Vec2::X * 20.0, style, width - 40.0);
    }
    top
}
