//! A worker at a station or a pen: it fetches what that asks for, and stays until the work is done.

use super::errands::Crew;
use super::wants::Request;
use super::{Errand, Task};
use crate::crafting::{CraftEvent, Job, gift};
use crate::farming::{Hands, Worked};
use crate::goods::Goods;
use kosa_core::space::Tile;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use zetev_content::{Chore, Effect, Id, Recipe, Stack};

impl Crew<'_> {
    /// The first thing that a worker would have to fetch to tend a tile.
    pub(super) fn lacks_to_tend(&self, row: usize, tile: Tile) -> Option<Stack> {
        let supplies = &self.wants.on(tile)?.supplies;
        supplies.iter().copied().find(|stack| self.workers.load[row].count(stack.item) < stack.quantity)
    }

    /// What one chest lacks is sent over from the others.
    pub(super) fn load_supplies(&mut self, row: usize, tile: Tile) {
        let load = &mut self.workers.load[row];
        for stack in self.wants.on(tile).into_iter().flat_map(|request| request.supplies.iter()) {
            load.add(self.chests.draw(
                Stack::of(stack.item, stack.quantity.saturating_sub(load.count(stack.item))),
                self.farm.field,
            ));
        }
    }

    /// Returns whether it has a way there.
    pub(super) fn go_to_tend(&mut self, row: usize, task: Task, now: Tick) -> bool {
        let (layout, from) = (self.farm.layout, self.workers.place[row]);
        let Some(stance) =
            layout.ways.region(from.tile()).and_then(|region| layout.stance(task.tile, from, region))
        else {
            return false;
        };
        self.take_up(row, Errand::Work(task));
        self.set_off(row, stance, now);
        true
    }

    pub(super) fn is_minding(&self, tile: Tile) -> bool {
        self.wants.on(tile).is_some_and(|request| request.recipe.is_some() && request.supplies.is_empty())
    }

    pub(super) fn tend(&mut self, row: usize, tile: Tile, now: Tick) {
        let Some(index) = self.wants.requests.iter().position(|request| request.tile == tile) else { return };
        let Request { recipe, .. } = self.wants.requests[index];
        let goes_on = match recipe {
            Some(recipe) => self.tend_station(row, tile, recipe, now),
            None => {
                let load = &mut self.workers.load[row];
                let produce = self
                    .herd
                    .tend(tile, self.farm.content, |feed| load.take(feed.item, feed.quantity).quantity > 0);
                produce.iter().for_each(|stack| load.add(*stack));
                false
            }
        };
        if goes_on {
            self.wants.requests[index].supplies = Goods::default();
        } else {
            self.wants.requests.remove(index);
            self.farm.field.touch(tile);
            self.farm.events.send(Worked::plain(Chore::Tend, tile, Hands::Worker));
        }
    }

    /// Returns whether there is more to do.
    fn tend_station(&mut self, row: usize, tile: Tile, id: Id<Recipe>, now: Tick) -> bool {
        let (content, pace) = (self.farm.content, self.pace(row, Chore::Tend));
        let (Some(station), load) = (self.stations.on(tile), &mut self.workers.load[row]) else {
            return false;
        };
        if let Some(Job { recipe, .. }) = station.tended.take_if(|job| job.ready <= now) {
            match gift(content.recipes[recipe].output, content) {
                Effect::Pay(coins) => self.effects.send(Effect::Pay(coins)),
                _ => load.add(content.recipes[recipe].output),
            }
            self.craft_events.send(CraftEvent::Turned(recipe, station.at));
            return false;
        }
        let makings = station.makings(id, content);
        if station.tended.is_none()
            && station.quota(id).is_some()
            && makings.iter().all(|stack| load.count(stack.item) >= stack.quantity)
        {
            makings.iter().for_each(|stack| _ = load.take(stack.item, stack.quantity));
            station.burn(&content.recipes[id], content);
            station.tick_off(id);
            let ticks = f32::from(content.recipes[id].seconds) * TICKS_PER_SECOND as f32 / pace;
            station.tended = Some(Job { recipe: id, ready: now + ticks as u32 });
        }
        station.tended.is_some()
    }
}
