//! Coins, and the two ways to them: shops, and the cart that takes produce away overnight.

use crate::attention::Attention;
use crate::clock::Clock;
use crate::command::{Deal, Inbox};
use crate::goods::Goods;
use crate::pack::Pack;
use crate::player::{PlayerEvent, Refusal};
use kosa_core::events::Events;
use serde::{Deserialize, Serialize};
use zetev_content::{Coins, Content, Effect, Fixture, Id, Item, Role, Stack};

/// A price halves once this many of the item weigh on the market, and falls no lower than the share.
const SATURATION: (f32, f32) = (1500.0, 0.4);
/// The share of a glut that the market forgets each day.
const RECOVERY: f32 = 0.25;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Purse(pub Coins);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cart {
    pub cargo: Goods,
    /// What the market has been sold lately, and has not yet forgotten.
    glut: Goods,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MarketEvent {
    Loaded(Stack),
    /// It has left with the cart.
    Shipped(Stack),
    /// By the cart, and over a counter.
    Sold(Coins),
    Traded(Coins),
    Leased(Coins),
    Bought(Stack),
}

impl Purse {
    pub(crate) fn earn(&mut self, coins: Coins) {
        self.0 = Coins(self.0.0.saturating_add(coins.0));
    }

    pub(crate) fn spend(&mut self, coins: Coins) -> Result<(), Refusal> {
        self.0 = Coins(self.0.0.checked_sub(coins.0).ok_or(Refusal::NoCoins)?);
        Ok(())
    }
}

impl Cart {
    /// The share of its full price that an item fetches tonight, if `more` of it are sold.
    pub fn demand(&self, item: Id<Item>, more: u32) -> f32 {
        let weighing = self.glut.count(item) as f32 + more as f32 / 2.0;
        (SATURATION.0 / (SATURATION.0 + weighing)).max(SATURATION.1)
    }

    pub fn worth(&self, content: &Content) -> Coins {
        let worth = |stack: &Stack| match content.items[stack.item].role {
            Role::Produce { price } => {
                (stack.worth(price).0 as f32 * self.demand(stack.item, stack.quantity)).round() as u32
            }
            _ => 0,
        };
        Coins(self.cargo.iter().map(worth).fold(0, u32::saturating_add))
    }

    /// Returns whether it is something that the cart takes.
    pub(crate) fn load(&mut self, stack: Stack, content: &Content) -> bool {
        matches!(content.items[stack.item].role, Role::Produce { .. })
            .then(|| self.cargo.add(stack))
            .is_some()
    }

    fn go_to_market(&mut self) {
        let weighing = self.glut.iter().chain(self.cargo.iter());
        self.glut = weighing
            .map(|stack| Stack::of(stack.item, (stack.quantity as f32 * (1.0 - RECOVERY)) as u32))
            .collect();
        self.cargo = Goods::default();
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
    if clock.has_dawned() {
        if !cart.cargo.is_empty() {
            purse.earn(cart.worth(content));
            events.send(MarketEvent::Sold(cart.worth(content)));
        }
        cart.cargo.iter().for_each(|stack| events.send(MarketEvent::Shipped(*stack)));
        cart.go_to_market();
    }
    if player_events.this_step().any(|event| *event == PlayerEvent::Used(Fixture::Cart)) {
        let before = cart.cargo.total();
        while let Some((_, stack)) = pack.find(content, |role| matches!(role, Role::Produce { .. })) {
            pack.take(stack);
            cart.cargo.add(stack);
            events.send(MarketEvent::Loaded(stack));
        }
        if cart.cargo.total() == before {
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
        listed.map(|(_, price)| *price)
    };
    for deal in inbox.deals() {
        let dealt = match deal {
            Deal::Buy(stack) => match price(&content.shops[*shop].sells, stack) {
                None => Err(Refusal::NothingThere),
                Some(_) if !pack.has_room_for(&[stack.item]) => Err(Refusal::PackFull),
                Some(price) => purse.spend(price.times(stack.quantity)).map(|()| {
                    pack.add(Stack::of(stack.item, stack.quantity));
                    MarketEvent::Bought(stack)
                }),
            },
            Deal::Sell(Stack { item, quantity, .. }) => {
                let offered = Stack::of(item, quantity.min(pack.count(item)));
                price(&content.shops[*shop].buys, offered).ok_or(Refusal::NothingToSell).map(|price| {
                    let worth = pack.remove(item, quantity).worth(price);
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
