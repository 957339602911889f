//! Orders are painted on the field and stay there. Workers find their own tasks among them.

use super::{Activity, Workers};
use crate::clock::Clock;
use crate::command::Inbox;
use crate::farming::Field;
use crate::{Broken, Command, ensure};
use kosa_core::events::Events;
use kosa_core::space::Area;
use kosa_core::table;
use kosa_core::table::Table;
use serde::{Deserialize, Serialize};
use zetev_content::Chore;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chores(u8);

impl Chores {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Chore::ALL.len()) - 1);

    pub const fn only(chore: Chore) -> Self {
        Self(1 << chore as u8)
    }

    pub fn has(self, chore: Chore) -> bool {
        self.0 & Self::only(chore).0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Chore> + Clone {
        Chore::ALL.into_iter().filter(move |chore| self.has(*chore))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Claim {
    Open,
    /// No two workers go for one tile.
    Taken,
    /// Not tried again until dawn or a new order.
    Unreachable,
}

table! {
    /// A row for each row of the field's soil.
    #[derive(Clone, Debug, Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Orders of Order {
        pub chores: Chores,
        pub(super) claim: Claim,
    }
}

/// Orders were given on this part of the field, or taken back if there are no chores.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ordered(pub Area, pub Chores);

impl Orders {
    pub(crate) fn none(field: Area) -> Self {
        let mut orders = Self::default();
        for _ in field.tiles() {
            orders.insert(Order { chores: Chores::NONE, claim: Claim::Open });
        }
        orders
    }

    pub(crate) fn check(&self, field: &Field) -> Result<(), Broken> {
        ensure(self.is_consistent() && self.len() == field.soil.len(), "the orders do not match the field")
    }
}

pub(crate) fn take_orders(
    inbox: &Inbox,
    clock: &Clock,
    field: &Field,
    orders: &mut Orders,
    workers: &mut Workers,
    events: &mut Events<Ordered>,
) {
    let mut is_news = false;
    for command in &inbox.0 {
        let Command::Order(area, chores) = *command else { continue };
        let on_field = Area::spanning(field.area.nearest(area.first), field.area.nearest(area.last));
        if !area.contains(on_field.first) {
            continue;
        }
        for row in on_field.tiles().filter_map(|tile| field.area.index_of(tile)) {
            orders.chores[row] =
                if chores == Chores::NONE { chores } else { Chores(orders.chores[row].0 | chores.0) };
        }
        events.send(Ordered(on_field, chores));
        is_news = true;
    }
    if is_news || clock.has_dawned() {
        orders
            .claim
            .iter_mut()
            .filter(|claim| **claim == Claim::Unreachable)
            .for_each(|claim| *claim = Claim::Open);
    }
    if is_news {
        // Those with nothing to do answer at once, from wherever they are.
        for row in 0..workers.len() {
            if let Activity::Idle(why) | Activity::GoingHome(why) = workers.activity[row] {
                workers.place[row] = workers.place_at(row, clock.tick);
                workers.route[row].clear();
                (workers.activity[row], workers.since[row], workers.due[row]) =
                    (Activity::Idle(why), clock.tick, clock.tick);
            }
        }
    }
}
