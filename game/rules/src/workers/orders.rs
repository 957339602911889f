//! Orders are painted on the estate and stay there. Workers find their own tasks among them.

use super::{Errand, Workers, stagger};
use crate::clock::Clock;
use crate::command::Inbox;
use crate::estate::Estate;
use crate::farming::Field;
use crate::{Broken, Command, ensure};
use kosa_core::events::Events;
use kosa_core::space::{Area, Tile};
use kosa_core::table::Table;
use serde::{Deserialize, Serialize};
use zetev_content::{Chore, Crop, Id};
use zetev_worldgen::{Hand, Holding};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chores(u16);

impl Chores {
    pub const NONE: Self = Self(0);
    /// All but standing guard, and mending, which needs no order.
    pub const LABOUR: Self = Self(Self::only(Chore::Mend).0 - 1);
    const WATCH: Self = Self(Self::only(Chore::Guard).0 | Self::only(Chore::Shoot).0);

    pub const fn only(chore: Chore) -> Self {
        Self(1 << chore as u8)
    }

    pub fn has(self, chore: Chore) -> bool {
        self.0 & Self::only(chore).0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Chore> + Clone {
        Chore::ALL.into_iter().filter(move |chore| self.has(*chore))
    }

    /// The weapon of the post that it makes of a tile.
    pub fn watch(self) -> Option<Chore> {
        [Chore::Guard, Chore::Shoot].into_iter().find(|chore| self.has(*chore))
    }
}

/// Each column has a row for each row of the field's soil.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orders {
    area: Area,
    pub chores: Vec<Chores>,
    /// What is to be sown, if not what grew there last.
    pub crop: Vec<Option<Id<Crop>>>,
}

/// Orders were given on this part of the estate, or taken back if there are no chores.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ordered(pub Area, pub Chores);

impl Orders {
    pub(crate) fn none(area: Area) -> Self {
        let count = area.size().element_product() as usize;
        Self { area, chores: vec![Chores::NONE; count], crop: vec![None; count] }
    }

    /// With the tasks that the maps give the first workers.
    pub(crate) fn first(holding: Holding, hands: &[Hand]) -> Self {
        let mut orders = Self::none(holding.reach());
        hands
            .iter()
            .flat_map(|hand| &hand.tasks)
            .for_each(|chore| orders.paint(holding.plot, Chores::only(*chore)));
        orders
    }

    pub(crate) fn extend_to(&mut self, area: Area) {
        let old = std::mem::replace(self, Self::none(area));
        for (from, to) in
            old.area.tiles().enumerate().filter_map(|(from, tile)| Some((from, area.index_of(tile)?)))
        {
            (self.chores[to], self.crop[to]) = (old.chores[from], old.crop[from]);
        }
    }

    /// What was ordered on all of the old field holds for the land that a deed adds.
    pub(crate) fn carry_over(&mut self, old: Holding, new: Holding) {
        let rows = || old.prize().tiles().filter_map(|tile| self.area.index_of(tile));
        let chores = Chores(rows().fold(Chores::LABOUR.0, |common, row| common & self.chores[row].0));
        let crop = rows().map(|row| self.crop[row]).reduce(|a, b| a.filter(|_| a == b)).flatten();
        let is_new = |tile: &Tile| {
            (new.owns(*tile) && !old.owns(*tile)) || (new.is_arable(*tile) && !old.is_arable(*tile))
        };
        for row in new.bounds().tiles().filter(is_new).filter_map(|tile| self.area.index_of(tile)) {
            self.chores[row].0 |= chores.0;
            self.crop[row] = self.crop[row].or(crop);
        }
    }

    /// Adds chores, or takes all back if there are none. A post has only one weapon.
    pub(crate) fn paint(&mut self, area: Area, chores: Chores) {
        let replaced = match chores {
            Chores::NONE => u16::MAX,
            _ if chores.watch().is_some() => Chores::WATCH.0,
            _ => 0,
        };
        for row in area.tiles().filter_map(|tile| self.area.index_of(tile)) {
            self.chores[row] = Chores(self.chores[row].0 & !replaced | chores.0);
        }
    }

    pub fn posts(&self) -> u32 {
        self.chores.iter().filter(|chores| chores.0 & Chores::WATCH.0 != 0).count() as u32
    }

    pub(crate) fn check(&self, field: &Field) -> Result<(), Broken> {
        let are_whole = [self.chores.len(), self.crop.len()] == [field.soil.len(); 2];
        ensure(self.area == field.area && are_whole, "the orders do not match the estate")
    }
}

pub(crate) fn take_orders(
    inbox: &Inbox,
    clock: &Clock,
    estate: &Estate,
    field: &mut Field,
    orders: &mut Orders,
    workers: &mut Workers,
    events: &mut Events<Ordered>,
) {
    for command in &inbox.0 {
        let (area, chores, crop) = match *command {
            Command::Order(area, chores) => (area, chores, None),
            Command::Sow(area, crop) => (area, Chores::only(Chore::Plant), Some(crop)),
            _ => continue,
        };
        let owned = estate.holding.parts().filter_map(|part| part.overlap(area));
        let Some(painted) = owned.clone().reduce(Area::with) else { continue };
        for part in owned {
            orders.paint(part, chores);
            for row in part.tiles().filter_map(|tile| field.area.index_of(tile)) {
                orders.crop[row] = crop.or(orders.crop[row]).filter(|_| chores != Chores::NONE);
            }
        }
        field.touch_all();
        events.send(Ordered(painted, chores));
    }
    if events.this_step().next().is_none() {
        return;
    }
    // Those with nothing to do answer at once, from wherever they are, and so do guards whose post has changed.
    for row in 0..workers.len() {
        let is_concerned = match workers.errand[row] {
            Errand::Idle(_) => true,
            Errand::Work(task) if task.chore.is_watch() => {
                field.area.index_of(task.tile).is_none_or(|index| !orders.chores[index].has(task.chore))
            }
            _ => false,
        };
        if is_concerned {
            workers.halt(row, clock.tick, clock.tick + u32::from(!clock.is_running()) + stagger(row));
        }
    }
}
