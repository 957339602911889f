//! Finds the task that costs a worker least, and the chest that can supply it.

use super::demand::Lane;
use super::errands::Crew;
use super::{Idleness, Task};
use crate::storage::Chest;
use kosa_core::space::{Position, TILE, Tile};
use kosa_core::ways::Region;
use zetev_content::{Chore, Id, Item};

/// A task whose seed must first be fetched counts as this much further off.
const FETCHING: f32 = 160.0;
const FAR: f32 = 1e5;
/// A field's work never ends, so one worker in this many goes to the woodlot and the quarry first.
const FORESTERS_ONE_IN: usize = 8;
/// The costs up to which a worker looks for a task, one after the other.
const SEARCH_LIMITS: [f32; 3] = [4.0 * TILE, 20.0 * TILE, 4.0 * FAR];

impl Crew<'_> {
    /// Whether its post is on a quiet side, while one that faces the horde stands empty.
    pub(super) fn is_needed_elsewhere(&self, row: usize, post: Task) -> bool {
        let (prize, from, ways) =
            (self.farm.estate.holding.prize(), self.workers.place[row], &self.farm.layout.ways);
        let is_urgent =
            |tile| self.siege.is_faced_by(tile, prize) && ways.region(tile) == ways.region(from.tile());
        let mut lanes = self.board.open_lanes().filter(|lane| lane.chore().is_watch());
        !self.siege.is_faced_by(post.tile, prize)
            && lanes.any(|lane| self.board.nearest(lane, from, FAR, is_urgent).is_some())
    }

    pub(super) fn sees_work(&mut self, row: usize) -> bool {
        let region = self.farm.layout.ways.region(self.workers.place[row].tile());
        region.is_some_and(|region| self.best_task(row, region).is_ok())
    }

    /// A guard stands on its post, and all others beside their work.
    pub(super) fn stance(
        &self,
        chore: Option<Chore>,
        tile: Tile,
        from: Position,
        region: Region,
    ) -> Option<Position> {
        let layout = self.farm.layout;
        if chore.is_some_and(Chore::is_watch) {
            return (layout.ways.region(tile) == Some(region)).then(|| tile.centre());
        }
        layout.stance(tile, from, region)
    }

    /// The task that costs least, and what must be fetched for it.
    pub(super) fn best_task(
        &mut self,
        row: usize,
        region: Region,
    ) -> Result<(Task, Option<Id<Item>>), Idleness> {
        let is_empty_handed = self.workers.load[row].is_empty();
        if let Some((.., why)) = self
            .foreman
            .fruitless
            .filter(|(at, news, _)| is_empty_handed && (*at, *news) == (region, self.board.news))
        {
            return Err(why);
        }
        // A rare chore can be far off, and looking that far is wasted if other work is near.
        let mut found = Err(Idleness::AllDone);
        for limit in SEARCH_LIMITS {
            found = found.or_else(|_| self.best_task_within(row, region, limit));
        }
        if let (Err(why), true) = (found, is_empty_handed) {
            self.foreman.fruitless = Some((region, self.board.news, why));
        }
        found
    }

    fn best_task_within(
        &self,
        row: usize,
        region: Region,
        mut least: f32,
    ) -> Result<(Task, Option<Id<Item>>), Idleness> {
        let (from, mut best) = (self.workers.place[row], None);
        let mut why = if self.board.has_orders { Idleness::AllDone } else { Idleness::NoOrders };
        for lane in self.board.open_lanes() {
            if self.reluctance(row, lane.chore()) >= least {
                continue;
            }
            let lacking = match self.lack(row, lane, region) {
                Ok(lacking) => lacking,
                Err(reason) => {
                    why = why.max(reason);
                    continue;
                }
            };
            let (chore, reluctance) =
                (lane.chore(), self.reluctance(row, lane.chore()) + lacking.map_or(0.0, |_| FETCHING));
            let needs_warmth = self.is_out_of_season(lane);
            let can_reach = |tile| {
                (!needs_warmth || self.farm.layout.is_warm(tile))
                    && self.stance(Some(chore), tile, from, region).is_some()
            };
            // At the alarm, the posts that face the horde are manned first.
            let is_urgent =
                |tile| self.siege.is_faced_by(tile, self.farm.estate.holding.prize()) && can_reach(tile);
            let urgent = (reluctance < 0.0).then(|| self.board.nearest(lane, from, FAR, is_urgent)).flatten();
            let urgent = urgent
                .map(|(distance, tile)| (distance - FAR, tile))
                .filter(|(distance, _)| distance + reluctance < least);
            match urgent.or_else(|| self.board.nearest(lane, from, least - reluctance, can_reach)) {
                Some((distance, tile)) => {
                    (least, best) = (distance + reluctance, Some((Task { chore, tile }, lacking)))
                }
                None if needs_warmth => why = why.max(Idleness::OutOfSeason),
                None if !chore.is_watch() => why = Idleness::NoPath,
                None => {}
            }
        }

        best.ok_or(why)
    }

    fn is_out_of_season(&self, lane: Lane) -> bool {
        let content = self.farm.content;
        matches!(lane, Lane::Sow(crop) if !content.crops[crop].seasons.contains(&self.farm.clock.season(content)))
    }

    /// What a worker would have to fetch to work in a lane, or why it cannot.
    fn lack(&self, row: usize, lane: Lane, region: Region) -> Result<Option<Id<Item>>, Idleness> {
        let from = self.workers.place[row];
        match lane {
            _ if self.is_out_of_season(lane) && self.farm.layout.warmed.is_empty() => {
                return Err(Idleness::OutOfSeason);
            }
            Lane::Chore(Chore::Haul)
                if self.farm.layout.stance(self.farm.layout.cart, from, region).is_none() =>
            {
                return Err(Idleness::NoPath);
            }
            _ => {}
        }
        let Some(item) = self.supply(lane) else { return Ok(None) };
        // The last of a seed is never sown.
        let held = self.workers.load[row].count(item);
        if held > 1 || (held == 1 && self.chests.kais().any(|chest| chest.goods.count(item) > 0)) {
            return Ok(None);
        }
        let mut stocked = self
            .chests
            .all()
            .iter()
            .enumerate()
            .filter(|(index, chest)| self.spare(*index, chest, item) > 0)
            .peekable();
        match (stocked.peek(), lane) {
            (None, Lane::Sow(_)) => Err(Idleness::NoSeeds),
            (None, _) => Err(Idleness::AllDone),
            _ => stocked
                .find_map(|(_, chest)| self.farm.layout.stance(chest.at.tile(), from, region))
                .map(|_| Some(item))
                .ok_or(Idleness::NoPath),
        }
    }

    /// How many of an item a chest can give to somebody who sets off for it now.
    pub(super) fn spare(&self, index: usize, chest: &Chest, item: Id<Item>) -> u32 {
        let held = if chest.is_kais { chest.goods.count(item) } else { 0 };
        if held > 1 { (held - 1).saturating_sub(self.board.promised[index].count(item)) } else { 0 }
    }

    /// The nearest that can be reached and has something to `offer`, with its offer.
    pub(super) fn nearest_chest(
        &self,
        from: Position,
        region: Region,
        offer: impl Fn(usize, &Chest) -> u32,
    ) -> Result<(Tile, u32), Idleness> {
        let (mut least, mut best) = (f32::MAX, Err(Idleness::ChestsFull));
        for (index, chest) in self.chests.all().iter().enumerate().filter(|(_, chest)| chest.is_kais) {
            let distance = chest.at.distance(from);
            let offered = if distance < least { offer(index, chest) } else { 0 };
            if offered > 0 && self.farm.layout.stance(chest.at.tile(), from, region).is_some() {
                (least, best) = (distance, Ok((chest.at.tile(), offered)));
            } else if offered > 0 && best.is_err() {
                best = Err(Idleness::NoPath);
            }
        }
        best
    }

    fn is_called_to_the_lots(&self, row: usize) -> bool {
        row % FORESTERS_ONE_IN == 1
            && !self.siege.phase.calls_to_arms()
            && [Chore::Chop, Chore::Mine].into_iter().any(|chore| self.board.is_open(Lane::Chore(chore)))
    }

    /// How much further a worker would walk rather than do this: crops that are there come first.
    fn reluctance(&self, row: usize, chore: Chore) -> f32 {
        match chore {
            Chore::Guard | Chore::Shoot if self.siege.phase.calls_to_arms() => -FAR,
            Chore::Guard | Chore::Shoot => FAR,
            _ if let Some(kin) = self.kin(row) => {
                if kin.specialty.contains(&chore) {
                    0.0
                } else {
                    FAR / 2.0
                }
            }
            Chore::Chop | Chore::Mine if self.is_called_to_the_lots(row) => 0.0,
            _ if self.is_called_to_the_lots(row) => FAR / 2.0,
            Chore::Harvest | Chore::Water | Chore::Mend | Chore::Tend => 0.0,
            Chore::Plant => TILE / 2.0,
            Chore::Dig | Chore::Fertilise => 3.0 * TILE,
            Chore::Haul | Chore::Chop | Chore::Mine => 16.0 * TILE,
        }
    }
}
