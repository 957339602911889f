use super::Journal;
use crate::combat::Enemies;
use crate::land::Land;
use crate::pack::Pack;
use crate::player::Kai;
use crate::workers::Workers;
use kosa_core::table::Table;
use zetev_content::{Condition, Content};

/// All that a condition can ask about.
pub struct Facts<'a> {
    pub content: &'a Content,
    pub land: &'a Land,
    pub kai: &'a Kai,
    pub pack: &'a Pack,
    pub enemies: &'a Enemies,
    pub workers: &'a Workers,
    pub journal: &'a Journal,
}

impl Facts<'_> {
    pub fn hold(&self, condition: &Condition) -> bool {
        let journal = self.journal;
        match condition {
            Condition::Did(deed, wanted) => journal.tally(*deed) >= *wanted,
            Condition::Has(item, wanted) => self.pack.count(*item) >= *wanted,
            Condition::Saw(scene) => journal.seen.contains(scene),
            Condition::Doing(objective) => {
                journal.errands.iter().any(|errand| errand.objective == *objective)
            }
            Condition::Done(quest) => journal.finished.contains(quest),
            Condition::At(place) => {
                self.land.valley.place(*place).distance(self.kai.position)
                    <= self.content.places[*place].radius
            }
            Condition::Workers(wanted) => self.workers.len() >= *wanted as usize,
            Condition::Won => self.enemies.is_won(),
            Condition::Not(inner) => !self.hold(inner),
            Condition::All(all) => all.iter().all(|inner| self.hold(inner)),
            Condition::Any(any) => any.iter().any(|inner| self.hold(inner)),
        }
    }

    /// How much of a condition is met and how much it asks, if it is a count. A list goes by its first.
    pub fn progress(&self, condition: &Condition) -> Option<(u32, u32)> {
        match condition {
            Condition::Did(deed, wanted) => Some((self.journal.tally(*deed).min(*wanted), *wanted)),
            Condition::Has(item, wanted) => Some((self.pack.count(*item).min(*wanted), *wanted)),
            Condition::Workers(wanted) => Some(((self.workers.len() as u32).min(*wanted), *wanted)),
            Condition::All(list) | Condition::Any(list) => self.progress(list.first()?),
            _ => None,
        }
    }
}
