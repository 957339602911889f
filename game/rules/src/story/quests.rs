//! Starts what is due, and moves each quest on through its objectives.

use super::{Errand, Facts, Guide, Journal, StoryEvent};
use crate::attention::Attention;
use crate::clock::Clock;
use crate::player::Doing;
use crate::siege::{Phase, SiegeEvent};
use kosa_core::events::Events;
use zetev_content::{Condition, Content, Deed, Effect, Id, Quest};

/// An omen waits until no enemy is this near.
const PEACE: f32 = 400.0;

pub(crate) fn follow(
    facts: Facts,
    attention: &Attention,
    siege: &Events<SiegeEvent>,
    journal: &mut Journal,
    effects: &mut Events<Effect>,
    events: &mut Events<StoryEvent>,
) {
    let Facts { content, land, kai, clock, .. } = facts;
    if siege.this_step().any(|event| *event == SiegeEvent::Entered(Phase::Alarm)) {
        journal.errands.sort_by_key(|errand| !errand.awaits_the_horde(content));
    }
    // News waits until the player can see it.
    if attention.scene().is_some() {
        return;
    }
    for (id, _) in land
        .maps
        .places_at(kai.position, content)
        .filter(|(id, place)| place.notable && !journal.places.contains(id))
    {
        effects.send(Effect::Reveal(id));
    }
    for (_, scene) in land.maps.triggers.iter().filter(|(area, _)| area.contains(kai.position.tile())) {
        if !journal.seen.contains(scene) && !journal.pending.contains(scene) {
            journal.pending.push(*scene);
        }
    }
    if clock.has_ticked_second() && kai.doing == Doing::Nothing {
        start_what_is_due(&facts, journal, effects);
    }
    let tracked = journal.errands.first().map(|errand| errand.objective);
    let mut talked_of = None;
    for index in (0..journal.errands.len()).rev() {
        let errand @ Errand { quest, objective: id, has_started, is_due, .. } = journal.errands[index];
        let objective = &content.objectives[id];
        let is_met = facts.is_met(&errand, journal);
        if !has_started {
            // It is judged from the next step on, once these have been carried out.
            let is_stale = |effect: &&Effect| {
                is_met && matches!(effect, Effect::Remark(_)) && objective.on_start.len() == 1
            };
            objective
                .on_start
                .iter()
                .filter(|effect| !is_stale(effect))
                .for_each(|effect| effects.send(*effect));
            journal.errands[index].has_started = true;
        } else if is_due {
            // What he was to bring may have been eaten on the way.
            journal.errands[index].is_due = is_met || objective.goods().next().is_none();
        } else if is_met {
            events.send(StoryEvent::ObjectiveDone(quest, id));
            if matches!(objective.done_when, Condition::Saw(_) | Condition::Told(..)) {
                talked_of = Some(quest);
            }
            match content.quests[quest].steps.all().iter().skip_while(|step| **step != id).nth(1) {
                Some(next) => journal.errands[index] = journal.errand(quest, *next, content),
                None if content.quests[quest].request.is_some() => journal.errands[index].is_due = true,
                None => finish(index, content, journal, effects, events),
            }
        }
    }
    // What he has just been talking about is what he will want to go on with.
    if let Some(quest) = talked_of {
        journal.errands.sort_by_key(|errand| errand.quest != quest);
    }
    if journal
        .errands
        .first()
        .is_some_and(|first| Some(first.objective) != tracked && first.awaits_the_horde(content))
    {
        put_in_order(journal, content);
    }
}

fn start_what_is_due(facts: &Facts, journal: &mut Journal, effects: &mut Events<Effect>) {
    let Facts { content, kai, enemies, .. } = *facts;
    for (id, quest) in content.quests.iter() {
        if quest.opens.as_ref().is_some_and(|opens| facts.hold(opens, journal)) && journal.is_new(id) {
            effects.send(Effect::Start(id));
        }
    }
    let mut omens = content.omens.iter().map(|(_, omen)| omen);
    let omen = omens.find(|omen| facts.hold(&omen.when, journal) && !journal.seen.contains(&omen.scene));
    let omen = omen.filter(|_| journal.pending.is_empty() && enemies.nearest(kai.position, PEACE).is_none());
    journal.pending.extend(omen.map(|omen| omen.scene));
}

pub(super) fn finish(
    index: usize,
    content: &Content,
    journal: &mut Journal,
    effects: &mut Events<Effect>,
    events: &mut Events<StoryEvent>,
) {
    let quest = journal.errands.remove(index).quest;
    journal.finished.push(quest);
    if index == 0 {
        put_in_order(journal, content);
        // One who follows Ana's trail is kept on it.
        if content.quests[quest].clue.is_some() {
            journal.errands.sort_by_key(|errand| content.quests[errand.quest].clue.is_none());
        }
    }
    events.send(StoryEvent::QuestDone(quest));
    content.quests[quest].reward.iter().for_each(|effect| effects.send(*effect));
}

/// Brings to the screen what is best done next.
fn put_in_order(journal: &mut Journal, content: &Content) {
    journal.errands.sort_by_key(|errand| errand.is_minor(content));
    if journal.errands.len() > 1 && journal.errands[0].awaits_the_horde(content) {
        journal.errands.swap(0, 1);
    }
}

/// The Twin Bond points to the nearest lead, and when there is none, to the end. If a lead has just been put on
/// screen for one that is done, that gives way to the nearest.
pub(crate) fn attune(clock: &Clock, guide: Guide, events: &Events<StoryEvent>, journal: &mut Journal) {
    let Guide { content, land, kai, .. } = guide;
    let is_lead = |quest: Id<Quest>| content.quests[quest].clue.is_some();
    let has_found =
        events.this_step().any(|event| matches!(event, StoryEvent::QuestDone(quest) if is_lead(*quest)));
    if !has_found && !clock.has_ticked_second() {
        return;
    }
    let nearest_of = |is_meant: &dyn Fn(&Errand) -> bool| {
        let leads = journal.errands.iter().filter(|errand| is_lead(errand.quest) && is_meant(errand));
        let places = leads.filter_map(|errand| Some((errand.quest, guide.lead(errand.marker(content)?)?.at)));
        places.min_by(|a, b| a.1.distance(kai.position).total_cmp(&b.1.distance(kai.position))).unzip()
    };
    let (_, nearest) = nearest_of(&|_| true);
    // A lead that the farm's work will turn up is nowhere to go.
    let is_outing = |errand: &Errand| {
        !matches!(content.objectives[errand.objective].done_when, Condition::Did(Deed::Chore(_), _))
    };
    let next = has_found.then(|| nearest_of(&is_outing).0).flatten();
    if has_found && journal.errands.first().is_some_and(|first| is_lead(first.quest)) {
        journal.errands.sort_by_key(|errand| Some(errand.quest) != next);
    }
    let is_ending = journal.errands.iter().any(|errand| errand.quest == content.start.finale.quest);
    journal.bond =
        nearest.or(is_ending.then(|| land.maps.place(content.start.finale.resumes_at))).or(journal.bond);
}
