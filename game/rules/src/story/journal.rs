//! All that Kai has done, seen and been asked to do.

use crate::Command;
use crate::clock::Clock;
use crate::command::Inbox;
use kosa_core::events::Events;
use kosa_core::time::Tick;
use serde::{Deserialize, Serialize};
use zetev_content::{Clue, Content, Deed, Effect, Id, Line, Objective, Place, Quest, Scene};

pub const CLUES: u32 = 50;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    /// The first is the one on screen.
    pub errands: Vec<Errand>,
    pub finished: Vec<Id<Quest>>,
    pub clues: Vec<Id<Clue>>,
    pub places: Vec<Id<Place>>,
    /// Where the Twin Bond points.
    pub bond: Option<Id<Place>>,
    /// Lines to be said in passing, each with the world's tick at which it starts.
    remarks: Vec<(Id<Line>, Tick)>,
    pub(super) seen: Vec<Id<Scene>>,
    /// Scenes that wait for the one that is playing.
    pub(crate) pending: Vec<Id<Scene>>,
    pub(super) deeds: Vec<(Deed, u32)>,
}

/// A quest under way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Errand {
    pub quest: Id<Quest>,
    pub objective: Id<Objective>,
    pub(super) has_started: bool,
    /// How often Kai had slept when it came up.
    pub(super) sleeps: u32,
}

impl Journal {
    pub fn tally(&self, deed: Deed) -> u32 {
        self.deeds.iter().find(|(other, _)| *other == deed).map_or(0, |(_, count)| *count)
    }

    pub(crate) fn count(&mut self, deed: Deed, amount: u32) {
        match self.deeds.iter_mut().find(|(other, _)| *other == deed) {
            Some((_, count)) => *count = count.saturating_add(amount),
            None => self.deeds.push((deed, amount)),
        }
    }

    /// The line that is being said in passing.
    pub fn remark(&self, tick: Tick) -> Option<Id<Line>> {
        self.remarks.first().filter(|(_, start)| *start <= tick).map(|(line, _)| *line)
    }

    pub(crate) fn apply(&mut self, effect: Effect, tick: Tick, content: &Content) {
        /// A breath before each, which also keeps one from starting under a scene's last line.
        const PAUSE_TICKS: u32 = 40;
        match effect {
            Effect::Start(quest)
                if !self.finished.contains(&quest)
                    && self.errands.iter().all(|errand| errand.quest != quest) =>
            {
                let errand = Errand {
                    quest,
                    objective: content.quests[quest].steps.all()[0],
                    has_started: false,
                    sleeps: self.tally(Deed::Sleep),
                };
                self.errands.insert(if content.quests[quest].side { self.errands.len() } else { 0 }, errand);
            }
            Effect::Remark(line) => {
                let free =
                    self.remarks.last().map_or(tick, |(last, start)| *start + content.lines[*last].ticks);
                self.remarks.push((line, free + PAUSE_TICKS));
            }
            Effect::Reveal(place) if !self.places.contains(&place) => self.places.push(place),
            Effect::Find(clue) if !self.clues.contains(&clue) => self.clues.push(clue),
            Effect::Bond(place) => self.bond = Some(place),
            _ => {}
        }
    }

    /// What was to be said in passing is stale once a conversation has begun.
    pub(super) fn hush(&mut self, tick: Tick) {
        self.remarks.retain(|(_, start)| *start > tick);
    }
}

pub(crate) fn record(
    inbox: &Inbox,
    clock: &Clock,
    content: &Content,
    effects: &Events<Effect>,
    journal: &mut Journal,
) {
    journal.remarks.retain(|(line, start)| clock.tick < *start + content.lines[*line].ticks);
    effects.this_step().for_each(|effect| journal.apply(*effect, clock.tick, content));
    for command in &inbox.0 {
        if let Command::Track(quest) = command {
            journal.errands.sort_by_key(|errand| errand.quest != *quest);
        }
    }
}
