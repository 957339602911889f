//! How a worker who is free decides what to do next.

use super::board::Lane;
use super::errands::Crew;
use super::{Duty, Errand, Idleness, Stage, Task};
use crate::player::FULL;
use crate::storage::Chest;
use glam::Vec2;
use kosa_core::random::Dice;
use kosa_core::space::{Position, TILE, Tile};
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use kosa_core::ways::Region;
use zetev_content::{Chore, Id, Item, Stack};

const LOOK_AGAIN_TICKS: u32 = TICKS_PER_SECOND;
/// After this many looks for work, a worker tries once to go home.
const LINGERING_LOOKS: u64 = 6;
/// The idle stand about this far from their beds.
const LOITERING: Vec2 = Vec2::new(70.0, 50.0);
const TIRED: f32 = 4.0;
/// What any worker carries, and what each of its levels adds.
const CAPACITY: (u32, u32) = (20, 2);
const FETCHED: u32 = 10;
/// A task whose seed must first be fetched counts as this much further off.
const FETCHING: f32 = 160.0;
const FAR: f32 = 1e5;
/// The costs up to which a worker looks for a task, one after the other.
const SEARCH_LIMITS: [f32; 3] = [4.0 * TILE, 20.0 * TILE, 4.0 * FAR];

impl Crew<'_> {
    pub(super) fn choose(&mut self, row: usize, now: Tick) {
        let was_idle =
            matches!((self.workers.errand[row], self.workers.stage[row]), (Errand::Idle(_), Stage::Waiting));
        if !was_idle {
            self.take_up(row, Errand::Idle(Idleness::AllDone));
        }
        match self.workers.duty[row] {
            _ if self.workers.health[row] <= 0.0 => {
                self.take_up(row, Errand::Downed);
                self.begin(row, Stage::Waiting, now, TICKS_PER_SECOND);
            }
            Duty::Follow(arm) => self.follow(row, arm, now),
            Duty::Hold(arm, post) => {
                self.take_up(row, Errand::Escort(arm));
                self.keep_watch(row, arm.chore(), post, now);
            }
            Duty::Posted(post) => self.man(row, post, now),
            Duty::Leased(who) => self.serve(row, who, now),
            Duty::Zones => {
                let Some(region) = self.find_feet(row, now) else { return };
                self.labour(row, region, now)
                    .unwrap_or_else(|why| self.idle(row, why, was_idle, region, now));
            }
        }
    }

    fn labour(&mut self, row: usize, region: Region, now: Tick) -> Result<(), Idleness> {
        let (load, from) = (self.workers.load[row].total(), self.workers.place[row]);
        let is_called =
            self.siege.phase.calls_to_arms() && self.board.open_lanes().any(|lane| lane.chore().is_watch());
        if (self.workers.stamina[row] < TIRED && !is_called) || (load == 0 && self.has_to_shelter(row)) {
            self.go_to_bed(row, region, now);
            return Ok(());
        }
        let is_laden = load >= CAPACITY.0 + CAPACITY.1 * self.workers.level(row) && !is_called;
        let found = if is_laden { Err(Idleness::AllDone) } else { self.best_task(row, region) };
        let stow = || {
            let has_room =
                |chest: &Chest| self.workers.load[row].iter().any(|stack| chest.has_room_for(stack.item));
            self.nearest_chest(from, region, |_, chest| has_room(chest).into())
                .map(|(chest, _)| (Errand::Stow(chest), chest))
        };
        let (errand, tile) = match found {
            // What is carried to a post would stay there unsold.
            Ok((task, None)) if task.chore.is_watch() && load > 0 && !is_called => {
                stow().unwrap_or((Errand::Work(task), task.tile))
            }
            Ok((task @ Task { chore: Chore::Tend, tile }, _))
                if let Some(wanted) = self.lacks_to_tend(row, tile) =>
            {
                // If the chests have just run out, it finds that out at the station.
                let chest = self.nearest_chest(from, region, |_, chest| chest.goods.count(wanted.item));
                chest.map_or((Errand::Work(task), tile), |(chest, _)| {
                    (Errand::Fetch(task, chest, wanted), chest)
                })
            }
            Ok((task, None)) => (Errand::Work(task), task.tile),
            Ok((task, Some(item))) => {
                let (chest, spare) =
                    self.nearest_chest(from, region, |index, chest| self.spare(index, chest, item))?;
                (Errand::Fetch(task, chest, Stack::of(item, spare.min(FETCHED))), chest)
            }
            Err(why) if load == 0 => return Err(why),
            Err(_) => stow()?,
        };
        let stance = self.stance(errand.chore(), tile, from, region).ok_or(Idleness::NoPath)?;
        self.take_up(row, errand);
        self.set_off(row, stance, now);
        Ok(())
    }

    /// While the horde is about, one with a bed and no post to take lies low.
    pub(super) fn has_to_shelter(&mut self, row: usize) -> bool {
        self.siege.phase.calls_to_arms() && row < self.farm.layout.beds.len() && !self.sees_work(row)
    }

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
    fn stance(&self, chore: Option<Chore>, tile: Tile, from: Position, region: Region) -> Option<Position> {
        let layout = self.farm.layout;
        if chore.is_some_and(Chore::is_watch) {
            return (layout.ways.region(tile) == Some(region)).then(|| tile.centre());
        }
        layout.stance(tile, from, region)
    }

    /// The task that costs least, and what must be fetched for it.
    fn best_task(&mut self, row: usize, region: Region) -> Result<(Task, Option<Id<Item>>), Idleness> {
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
    fn spare(&self, index: usize, chest: &Chest, item: Id<Item>) -> u32 {
        let held = if chest.is_kais { chest.goods.count(item) } else { 0 };
        if held > 1 { (held - 1).saturating_sub(self.board.promised[index].count(item)) } else { 0 }
    }

    /// The nearest that can be reached and has something to `offer`, with its offer.
    fn nearest_chest(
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
            Chore::Harvest | Chore::Water | Chore::Mend | Chore::Tend => 0.0,
            Chore::Plant => TILE / 2.0,
            Chore::Dig | Chore::Fertilise => 3.0 * TILE,
            Chore::Haul | Chore::Chop | Chore::Mine => 16.0 * TILE,
        }
    }

    /// Returns whether it has anything to take there, and a way.
    pub(super) fn go_to_cart(&mut self, row: usize, now: Tick) -> bool {
        let (layout, from) = (self.farm.layout, self.workers.place[row]);
        let stance =
            layout.ways.region(from.tile()).and_then(|region| layout.stance(layout.cart, from, region));
        let Some(stance) = stance.filter(|_| !self.workers.load[row].is_empty()) else { return false };
        self.take_up(row, Errand::Sell);
        self.set_off(row, stance, now);
        true
    }

    fn bed(&self, row: usize, region: Region) -> Option<Position> {
        let layout = self.farm.layout;
        layout
            .beds
            .get(row)
            .map(|bed| bed.at.tile())
            .filter(|tile| layout.ways.region(*tile) == Some(region))
            .map(Tile::centre)
    }

    fn go_to_bed(&mut self, row: usize, region: Region, now: Tick) {
        self.take_up(row, Errand::Rest);
        self.set_off(row, self.bed(row, region).unwrap_or(self.workers.place[row]), now);
    }

    pub(super) fn lie_down(&mut self, row: usize, now: Tick) {
        let is_in_grave =
            self.farm.layout.beds.get(row).is_some_and(|bed| bed.at.tile() == self.workers.place[row].tile());
        let per_second =
            self.farm.content.estate.workers.stamina_per_second * if is_in_grave { 2.0 } else { 1.0 };
        self.begin(
            row,
            Stage::Waiting,
            now,
            ((FULL - self.workers.stamina[row]) / per_second * TICKS_PER_SECOND as f32) as u32,
        );
    }

    fn idle(&mut self, row: usize, why: Idleness, was_idle: bool, region: Region, now: Tick) {
        self.workers.errand[row] = Errand::Idle(why);
        let since = if was_idle { self.workers.since[row] } else { now };
        let recovered = if was_idle { self.farm.content.estate.workers.stamina_per_second } else { 0.0 };
        self.workers.stamina[row] = (self.workers.stamina[row] + recovered).min(FULL);
        if now.since(since) / u64::from(LOOK_AGAIN_TICKS) == LINGERING_LOOKS
            && let Some(bed) = self.bed(row, region)
            && let spot = bed
                .moved(Dice::new(0, "loiter").with(self.workers.serial[row].into()).spread(LOITERING))
                .tile()
            && let home = if self.farm.layout.ways.region(spot) == Some(region) { spot.centre() } else { bed }
            && home.distance(self.workers.place[row]) > TILE
        {
            return self.set_off(row, home, now);
        }
        self.begin(row, Stage::Waiting, now, LOOK_AGAIN_TICKS);
        self.workers.since[row] = since;
    }
}
