//! Starts what is due, and moves each quest on through its objectives.

use super::agenda::Turn;
use super::{Errand, Facts, Journal, StoryEvent};
use crate::attention::Attention;
use crate::combat::Duel;
use crate::player::Doing;
use crate::siege::{Phase, SiegeEvent};
use kosa_core::events::Events;
use zetev_content::{Condition, Content, Effect};

/// An omen waits until no enemy is this near.
const PEACE: f32 = 400.0;

pub(crate) fn follow(
    facts: Facts,
    attention: &Attention,
    duel: &Duel,
    siege: &Events<SiegeEvent>,
    journal: &mut Journal,
    effects: &mut Events<Effect>,
    events: &mut Events<StoryEvent>,
) {
    let Facts { content, land, kai, clock, .. } = facts;
    for event in siege.this_step() {
        match event {
            SiegeEvent::Entered(Phase::Alarm) => journal.reconsider(Turn::Alarm, content),
            SiegeEvent::Entered(Phase::Calm) => journal.reconsider(Turn::MovedOn, content),
            _ => {}
        }
    }
    // News waits until the player can see it, and a boss is left to fall first.
    if attention.scene().is_some() || duel.is_winding_down() {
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
    talked_of.into_iter().for_each(|quest| journal.reconsider(Turn::Chose(quest), content));
    if journal.errands.first().map(|errand| errand.objective) != tracked {
        journal.reconsider(Turn::MovedOn, content);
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
        journal.reconsider(Turn::Finished(quest), content);
    }
    events.send(StoryEvent::QuestDone(quest));
    content.quests[quest].reward.iter().for_each(|effect| effects.send(*effect));
}
