//! The cart, which takes produce away overnight and leaves coins.

use crate::clock::Clock;
use crate::pack::Pack;
use crate::player::{PlayerEvent, Refusal};
use kosa_core::events::Events;
use serde::{Deserialize, Serialize};
use zetev_content::{Coins, Content, Fixture, Role, Stack};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Purse(pub Coins);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cart {
    pub cargo: Vec<Stack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MarketEvent {
    Loaded(Stack),
    Sold(Coins),
}

impl Cart {
    pub fn worth(&self, content: &Content) -> Coins {
        let worth = |stack: &Stack| match content.items[stack.item].role {
            Role::Produce { price } => price.0.saturating_mul(stack.quantity),
            _ => 0,
        };
        Coins(self.cargo.iter().map(worth).fold(0, u32::saturating_add))
    }
}

pub(crate) fn trade(
    clock: &Clock,
    content: &Content,
    cart: &mut Cart,
    pack: &mut Pack,
    purse: &mut Purse,
    player_events: &mut Events<PlayerEvent>,
    events: &mut Events<MarketEvent>,
) {
    if clock.has_dawned() && !cart.cargo.is_empty() {
        let worth = cart.worth(content);
        cart.cargo.clear();
        purse.0 = Coins(purse.0.0.saturating_add(worth.0));
        events.send(MarketEvent::Sold(worth));
    }
    if player_events.this_step().any(|event| *event == PlayerEvent::Used(Fixture::Cart)) {
        let stacks_before = cart.cargo.len();
        while let Some((_, stack)) = pack.find(content, |role| matches!(role, Role::Produce { .. })) {
            pack.take(stack);
            cart.cargo.push(stack);
            events.send(MarketEvent::Loaded(stack));
        }
        if cart.cargo.len() == stacks_before {
            player_events.send(PlayerEvent::Refused(Refusal::NothingToSell));
        }
    }
}
