//! Moves each quest on through its objectives.

use super::{Errand, Facts, Journal, StoryEvent};
use crate::attention::Attention;
use kosa_core::events::Events;
use zetev_content::{Deed, Effect};

pub(crate) fn follow(
    facts: Facts,
    attention: &Attention,
    journal: &mut Journal,
    effects: &mut Events<Effect>,
    events: &mut Events<StoryEvent>,
) {
    let Facts { content, land, kai, .. } = facts;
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
    for index in (0..journal.errands.len()).rev() {
        let Errand { quest, objective: id, has_started, .. } = journal.errands[index];
        let objective = &content.objectives[id];
        let is_met = facts.hold(&objective.done_when, journal);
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
        } else if is_met {
            events.send(StoryEvent::ObjectiveDone(quest, id));
            if let Some(next) =
                content.quests[quest].steps.all().iter().skip_while(|step| **step != id).nth(1)
            {
                journal.errands[index] = Errand {
                    quest,
                    objective: *next,
                    has_started: false,
                    sleeps: journal.tally(Deed::Sleep),
                };
            } else {
                journal.errands.remove(index);
                journal.finished.push(quest);
                events.send(StoryEvent::QuestDone(quest));
                content.quests[quest].reward.iter().for_each(|effect| effects.send(*effect));
            }
        }
    }
}
