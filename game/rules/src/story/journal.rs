//! All that Kai has done, seen and been asked to do.

use super::Standing;
use super::agenda::Turn;
use crate::Command;
use crate::clock::Clock;
use crate::command::Inbox;
use crate::land::Land;
use kosa_core::events::Events;
use kosa_core::space::Position;
use kosa_core::time::Tick;
use serde::{Deserialize, Serialize};
use zetev_content::{
    Clue, Condition, Content, Deed, Effect, Ending, Id, Line, Marker, Objective, Place, Prop, Quest, Scene,
};
use zetev_worldgen::Maps;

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
    pub bond: Option<Position>,
    pub standing: Standing,
    /// Those that he has seen.
    pub endings: Vec<Ending>,
    pub(crate) rebuilt: Vec<(Id<Prop>, Position)>,
    /// The buried clues that have been dug up.
    unearthed: Vec<Id<Clue>>,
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
    /// The part of its deed's tally that does not count.
    pub(super) head_start: u32,
    /// All that is left is to go back to whoever asked.
    pub is_due: bool,
}

impl Errand {
    pub fn marker(&self, content: &Content) -> Option<Marker> {
        match &content.quests[self.quest].request {
            Some(request) if self.is_due => Some(Marker::Character(request.giver)),
            _ => content.objectives[self.objective].marker(),
        }
    }
}

impl Journal {
    /// Of the objective on screen.
    pub fn marker(&self, content: &Content) -> Option<Marker> {
        self.errands.first()?.marker(content)
    }

    /// Whether it is neither under way nor done.
    pub fn is_new(&self, quest: Id<Quest>) -> bool {
        !self.finished.contains(&quest) && self.errands.iter().all(|errand| errand.quest != quest)
    }

    pub(crate) fn errand(&self, quest: Id<Quest>, objective: Id<Objective>, content: &Content) -> Errand {
        let head_start = match content.objectives[objective] {
            Objective { afresh: true, done_when: Condition::Did(deed, _), .. } => self.tally(deed),
            _ => 0,
        };
        Errand {
            quest,
            objective,
            has_started: false,
            sleeps: self.tally(Deed::Sleep),
            head_start,
            is_due: false,
        }
    }

    /// The clues that wait on the ground or in it, each with its place.
    pub fn lying<'a>(
        &'a self,
        maps: &'a Maps,
        content: &'a Content,
    ) -> impl Iterator<Item = (Id<Clue>, Position)> {
        self.errands.iter().filter_map(|errand| match content.objectives[errand.objective].done_when {
            Condition::Reached(clue) => Some((clue, maps.rounds.clue(clue)?)),
            _ => None,
        })
    }

    pub fn is_buried(&self, clue: Id<Clue>, content: &Content) -> bool {
        content.clues[clue].buried && !self.unearthed.contains(&clue)
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.remarks.is_empty()
    }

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

    pub(crate) fn apply(&mut self, effect: Effect, tick: Tick, maps: &Maps, content: &Content) {
        /// A breath before each, which also keeps one from starting under a scene's last line.
        const PAUSE_TICKS: u32 = 40;
        match effect {
            Effect::Start(id) if self.is_new(id) => {
                self.errands.push(self.errand(id, content.quests[id].steps.all()[0], content));
                self.reconsider(Turn::Began(id), content);
            }
            Effect::Remark(line) => {
                let free =
                    self.remarks.last().map_or(tick, |(last, start)| *start + content.lines[*last].ticks);
                self.remarks.push((line, free + PAUSE_TICKS));
            }
            Effect::Reveal(place) if !self.places.contains(&place) => self.places.push(place),
            Effect::Find(clue) if !self.clues.contains(&clue) => self.clues.push(clue),
            Effect::Bond(place) => self.bond = Some(maps.place(place)),
            Effect::Unearth(clue) if !self.unearthed.contains(&clue) => self.unearthed.push(clue),
            Effect::End(ending) => {
                let finale = &content.start.finale;
                self.endings.extend(Some(ending).filter(|ending| !self.endings.contains(ending)));
                self.remarks.clear();
                self.finished.retain(|quest| *quest != finale.quest);
                self.deeds.retain(|(deed, _)| *deed != Deed::Slay(finale.boss));
            }
            _ => self.standing.apply(effect),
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
    land: &Land,
    effects: &Events<Effect>,
    journal: &mut Journal,
) {
    journal.remarks.retain(|(line, start)| clock.tick < *start + content.lines[*line].ticks);
    effects.this_step().for_each(|effect| journal.apply(*effect, clock.tick, &land.maps, content));
    for command in &inbox.0 {
        if let Command::Track(quest) = command {
            journal.reconsider(Turn::Chose(*quest), content);
        }
    }
}
