//! Which quest is on screen. Nothing else changes the order of the journal's errands.

use super::{Errand, Guide, Journal, StoryEvent};
use crate::clock::Clock;
use crate::prowess::Prowess;
use kosa_core::events::Events;
use zetev_content::{Condition, Content, Deed, Effect, Id, Quest};

/// A reason to think again about what is best done next.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    /// The player picked it, or Kai has just been talking about it.
    Chose(Id<Quest>),
    /// It has begun, at the end of the list.
    Began(Id<Quest>),
    /// The one on screen is done, and off the list.
    Finished(Id<Quest>),
    /// Another objective has come up on screen, or a Blood Harvest is over.
    MovedOn,
    /// The horde is on its way.
    Alarm,
}

impl Journal {
    pub(super) fn reconsider(&mut self, turn: Turn, content: &Content) {
        let first = self.errands.first().copied();
        match turn {
            Turn::Chose(quest) => self.put_first(|errand| errand.quest == quest),
            Turn::Began(quest) => {
                let Quest { side, clue, .. } = content.quests[quest];
                // The cure takes every clue, so the last door comes after what is left of the trail.
                if quest == content.start.finale.quest
                    && self.errands.iter().any(|errand| errand.is_lead(content))
                {
                    self.put_first(|errand| errand.is_lead(content));
                } else if !side || (clue.is_some() && first.is_some_and(|first| first.is_minor(content))) {
                    self.put_first(|errand| errand.quest == quest);
                }
            }
            Turn::Finished(quest) => {
                self.put_in_order(content);
                // One who follows Ana's trail is kept on it.
                if content.quests[quest].clue.is_some() {
                    self.put_first(|errand| errand.is_lead(content));
                }
            }
            Turn::MovedOn if first.is_some_and(|first| first.awaits_the_horde(content)) => {
                self.put_in_order(content)
            }
            Turn::MovedOn => {}
            Turn::Alarm => self.put_first(|errand| errand.awaits_the_horde(content)),
        }
    }

    fn put_first(&mut self, is_meant: impl Fn(&Errand) -> bool) {
        self.errands.sort_by_key(|errand| !is_meant(errand));
    }

    fn put_in_order(&mut self, content: &Content) {
        self.put_first(|errand| !errand.is_minor(content));
        if let Some(next) = self.errands.iter().position(|errand| !errand.awaits_the_horde(content)) {
            self.errands[..=next].rotate_right(1);
        }
    }
}

impl Errand {
    fn is_lead(&self, content: &Content) -> bool {
        content.quests[self.quest].clue.is_some()
    }

    /// A side quest that is neither a request nor a lead.
    fn is_minor(&self, content: &Content) -> bool {
        matches!(content.quests[self.quest], Quest { side: true, request: None, clue: None, .. })
    }

    /// There is nothing to do for it until the moon turns red.
    fn awaits_the_horde(&self, content: &Content) -> bool {
        matches!(content.objectives[self.objective].done_when, Condition::Did(Deed::Survive, _))
    }

    /// It takes neither waiting, nor a boss who is beyond Kai.
    fn can_be_done_now(&self, prowess: &Prowess, content: &Content) -> bool {
        let objective = &content.objectives[self.objective];
        !matches!(objective.done_when, Condition::Did(Deed::Chore(_) | Deed::Survive | Deed::Supply, _))
            && objective.boss(content).is_none_or(|(_, boss)| boss.level <= prowess.level())
    }
}

/// A request that he has just heard takes the screen, unless it would lead him further off than what is there.
pub(crate) fn weigh_requests(guide: Guide, effects: &Events<Effect>, journal: &mut Journal) {
    let content = guide.content;
    let distance = |errand: &Errand| Some(guide.destination(errand)?.at.distance(guide.kai.position));
    for effect in effects.this_step() {
        if let Effect::Start(quest) = *effect
            && content.quests[quest].request.is_some()
            && let Some(errand) = journal.errands.iter().find(|errand| errand.quest == quest)
            && distance(errand).zip(distance(&journal.errands[0])).is_none_or(|(new, old)| new <= old)
        {
            journal.reconsider(Turn::Chose(quest), content);
        }
    }
}

/// The Twin Bond points to the nearest lead that Kai is ready for, and when there is none, to the end. If a lead has just been put on
/// screen for one that is done, that gives way to the nearest.
pub(crate) fn attune(
    clock: &Clock,
    guide: Guide,
    prowess: &Prowess,
    events: &Events<StoryEvent>,
    journal: &mut Journal,
) {
    let Guide { content, land, kai, .. } = guide;
    let has_found = events
        .this_step()
        .any(|event| matches!(event, StoryEvent::QuestDone(quest) if content.quests[*quest].clue.is_some()));
    if !has_found && !clock.has_ticked_second() {
        return;
    }
    let nearest_of = |is_meant: &dyn Fn(&Errand) -> bool| {
        let leads = journal.errands.iter().filter(|errand| errand.is_lead(content) && is_meant(errand));
        let places = leads.filter_map(|errand| Some((errand.quest, guide.lead(errand.marker(content)?)?.at)));
        places.min_by(|a, b| a.1.distance(kai.position).total_cmp(&b.1.distance(kai.position))).unzip()
    };
    let (next, within_reach) = nearest_of(&|errand| errand.can_be_done_now(prowess, content));
    let nearest = within_reach.or_else(|| nearest_of(&|_| true).1);
    if has_found
        && journal.errands.first().is_some_and(|first| first.is_lead(content))
        && let Some(next) = next
    {
        journal.reconsider(Turn::Chose(next), content);
    }
    let is_ending = journal.errands.iter().any(|errand| errand.quest == content.start.finale.quest);
    journal.bond =
        nearest.or(is_ending.then(|| land.maps.place(content.start.finale.resumes_at))).or(journal.bond);
}
