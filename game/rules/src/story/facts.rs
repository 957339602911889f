//! Judges the conditions that the content is written in.

use super::{Errand, Journal};
use crate::clock::Clock;
use crate::combat::Enemies;
use crate::land::Land;
use crate::pack::Pack;
use crate::player::Kai;
use crate::prowess::Prowess;
use crate::workers::Workers;
use kosa_core::bundle;
use kosa_core::table::Table;
use zetev_content::{Condition, Content, Deed};

/// A clue is picked up from this near.
/// Far enough that going to the dog who sits on it will do.
const PICKING_REACH: f32 = 72.0;

bundle! {
    /// All that a condition can ask about, beside the journal.
    pub struct Facts<'a> {
        pub content: &'a Content,
        pub land: &'a Land,
        pub kai: &'a Kai,
        pub pack: &'a Pack,
        pub enemies: &'a Enemies,
        pub workers: &'a Workers,
        pub clock: &'a Clock,
        pub prowess: &'a Prowess,
    }
}

impl Facts<'_> {
    pub fn hold(&self, condition: &Condition, journal: &Journal) -> bool {
        match condition {
            Condition::Did(deed, wanted) => journal.tally(*deed) >= *wanted,
            Condition::Has(item, wanted) => self.pack.count(*item) >= *wanted,
            Condition::Saw(scene) | Condition::Told(_, scene) => journal.seen.contains(scene),
            Condition::Doing(objective) => {
                journal.errands.iter().any(|errand| errand.objective == *objective)
            }
            Condition::SleptOn(objective) => journal
                .errands
                .iter()
                .any(|errand| errand.objective == *objective && journal.tally(Deed::Sleep) > errand.sleeps),
            Condition::Done(quest) => journal.finished.contains(quest),
            Condition::At(place) => {
                self.land.maps.place(*place).distance(self.kai.position) <= self.content.places[*place].radius
            }
            Condition::Workers(wanted) => self.workers.len() >= *wanted as usize,
            Condition::Won => self.enemies.is_won(),
            Condition::In(biome) => self.land.cell(self.kai.position.tile()).biome == *biome,
            Condition::Deep(plane, wanted) => self
                .land
                .geography
                .plane(self.kai.position.chunk().realm)
                .is_some_and(|(own, depth)| own == *plane && depth >= *wanted),
            Condition::Night => self.clock.is_dark(),
            Condition::Level(wanted) => self.prowess.level() >= *wanted,
            Condition::Clues(wanted) => journal.clues.len() >= *wanted as usize,
            Condition::Found(clue) => journal.clues.contains(clue),
            Condition::Reached(clue) => {
                self.land
                    .maps
                    .rounds
                    .clue(*clue)
                    .is_some_and(|at| at.distance(self.kai.position) <= PICKING_REACH)
                    && !journal.is_buried(*clue, self.content)
            }
            Condition::Ruthless(wanted) => journal.standing.ruthlessness >= *wanted,
            Condition::Hearts(who, wanted) => journal.standing.hearts(*who) >= *wanted,
            Condition::Hired(who) => self.workers.is_leased_to(*who),
            Condition::Rebuilt(place, prop) => journal
                .rebuilt
                .iter()
                .any(|(other, at)| other == prop && self.land.maps.is_on_map_of(*place, *at)),
            Condition::Not(inner) => !self.hold(inner, journal),
            Condition::All(all) => all.iter().all(|inner| self.hold(inner, journal)),
            Condition::Any(any) => any.iter().any(|inner| self.hold(inner, journal)),
        }
    }

    pub(super) fn is_met(&self, errand: &Errand, journal: &Journal) -> bool {
        match &self.content.objectives[errand.objective].done_when {
            Condition::Did(deed, wanted) => journal.tally(*deed).saturating_sub(errand.head_start) >= *wanted,
            other => self.hold(other, journal),
        }
    }

    /// How much of an objective is met and how much it asks, if it is a count.
    pub fn progress(&self, errand: &Errand, journal: &Journal) -> Option<(u32, u32)> {
        let (count, wanted) = self.count(&self.content.objectives[errand.objective].done_when, journal)?;
        Some((count.saturating_sub(errand.head_start).min(wanted), wanted))
    }

    /// A list goes by the first that is still to be met.
    fn count(&self, condition: &Condition, journal: &Journal) -> Option<(u32, u32)> {
        match condition {
            // Which deed it is says nothing of how near he is to it.
            Condition::Did(Deed::Expand, _) => None,
            Condition::Did(deed, wanted) => Some((journal.tally(*deed), *wanted)),
            Condition::Has(item, wanted) => Some((self.pack.count(*item), *wanted)),
            Condition::Workers(wanted) => Some((self.workers.len() as u32, *wanted)),
            Condition::Clues(wanted) => Some((journal.clues.len() as u32, *wanted)),
            Condition::All(list) | Condition::Any(list) => {
                self.count(list.iter().find(|inner| !self.hold(inner, journal)).or(list.first())?, journal)
            }
            _ => None,
        }
    }
}
