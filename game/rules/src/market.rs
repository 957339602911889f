//! Coins, and the two ways to them: shops, and the cart that takes produce away overnight.

use crate::attention::Attention;
use crate::clock::Clock;
use crate::command::{Deal, Inbox};
use crate::pack::Pack;
use crate::player::{PlayerEvent, Refusal};
use kosa_core::events::Events;
use serde::{Deserialize, Serialize};
use zetev_content::{Coins, Content, Effect, Fixture, Id, Item, Role, Stack};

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
    /// By the cart, and over a counter.
    Sold(Coins),
    Traded(Coins),
    Bought(Stack),
}

impl Purse {
    fn earn(&mut self, coins: Coins) {
        self.0 = Coins(self.0.0.saturating_add(coins.0));
    }
}

impl Cart {
    pub fn worth(&self, content: &Content) -> Coins {
        let worth = |stack: &Stack| match content.items[stack.item].role {
            Role::Produce { price } => price.times(stack.quantity).0,
            _ => 0,
        };
        Coins(self.cargo.iter().map(worth).fold(0, u32::saturating_add))
    }
}

pub(crate) fn cart(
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
        purse.earn(worth);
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

pub(crate) fn shop(
    inbox: &Inbox,
    content: &Content,
    attention: &Attention,
    pack: &mut Pack,
    purse: &mut Purse,
    player_events: &mut Events<PlayerEvent>,
    events: &mut Events<MarketEvent>,
) {
    let Attention::Shop(shop) = attention else { return };
    let price = |list: &[(Id<Item>, Coins)], stack: Stack| {
        let listed = list.iter().find(|(item, _)| *item == stack.item && stack.quantity > 0);
        listed.map(|(_, price)| price.times(stack.quantity))
    };
    for deal in inbox.deals() {
        let dealt = match deal {
            Deal::Buy(stack) => match price(&content.shops[*shop].sells, stack) {
                None => Err(Refusal::NothingThere),
                Some(cost) if cost > purse.0 => Err(Refusal::NoCoins),
                Some(_) if !pack.has_room_for(&[stack.item]) => Err(Refusal::PackFull),
                Some(cost) => {
                    purse.0 = Coins(purse.0.0 - cost.0);
                    pack.add(stack);
                    Ok(MarketEvent::Bought(stack))
                }
            },
            Deal::Sell(Stack { item, quantity }) => {
                let stack = Stack { item, quantity: quantity.min(pack.count(item)) };
                price(&content.shops[*shop].buys, stack).ok_or(Refusal::NothingToSell).map(|worth| {
                    pack.take(stack);
                    purse.earn(worth);
                    MarketEvent::Traded(worth)
                })
            }
            _ => continue,
        };
        dealt.map_or_else(
            |refusal| player_events.send(PlayerEvent::Refused(refusal)),
            |event| events.send(event),
        );
    }
}

pub(crate) fn pay(effects: &Events<Effect>, purse: &mut Purse) {
    for effect in effects.this_step() {
        if let Effect::Pay(coins) = effect {
            purse.earn(*coins);
        }
    }
}
