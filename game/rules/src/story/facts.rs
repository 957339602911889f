use super::Journal;
use crate::combat::Enemies;
use crate::land::Land;
use crate::pack::Pack;
use crate::player::Kai;
use crate::workers::Workers;
use kosa_core::bundle;
use kosa_core::table::Table;
use zetev_content::{Condition, Content, Deed};

bundle! {
    /// All that a condition can ask about, beside the journal.
    pub struct Facts<'a> {
        pub content: &'a Content,
        pub land: &'a Land,
        pub kai: &'a Kai,
        pub pack: &'a Pack,
        pub enemies: &'a Enemies,
        pub workers: &'a Workers,
    }
}

impl Facts<'_> {
    pub fn hold(&self, condition: &Condition, journal: &Journal) -> bool {
        match condition {
            Condition::Did(deed, wanted) => journal.tally(*deed) >= *wanted,
            Condition::Has(item, wanted) => self.pack.count(*item) >= *wanted,
            Condition::Saw(scene) => journal.seen.contains(scene),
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
            Condition::Not(inner) => !self.hold(inner, journal),
            Condition::All(all) => all.iter().all(|inner| self.hold(inner, journal)),
            Condition::Any(any) => any.iter().any(|inner| self.hold(inner, journal)),
        }
    }

    /// How much of a condition is met and how much it asks, if it is a count. A list goes by its first.
    pub fn progress(&self, condition: &Condition, journal: &Journal) -> Option<(u32, u32)> {
        match condition {
            Condition::Did(deed, wanted) => Some((journal.tally(*deed).min(*wanted), *wanted)),
            Condition::Has(item, wanted) => Some((self.pack.count(*item).min(*wanted), *wanted)),
            Condition::Workers(wanted) => Some(((self.workers.len() as u32).min(*wanted), *wanted)),
            Condition::All(list) | Condition::Any(list) => self.progress(list.first()?, journal),
            _ => None,
        }
    }
}
