//! Coins, and the two ways to them: shops, and the cart that takes produce away overnight.

use crate::attention::Attention;
use crate::clock::Clock;
use crate::command::{Deal, Inbox};
use crate::estate::Estate;
use crate::goods::Goods;
use crate::pack::Pack;
use crate::player::{PlayerEvent, Refusal};
use crate::prowess::Prowess;
use crate::storage::Stores;
use crate::story::Journal;
use crate::workers::Wants;
use kosa_core::events::Events;
use serde::{Deserialize, Serialize};
use zetev_content::{Aptitude, Coins, Content, Effect, Fixture, Id, Item, Purpose, Role, Stack};

/// A price falls no lower than this share.
const FLOOR: f32 = 0.4;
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
    /// It has left with the cart, and fetched so much.
    Shipped(Stack, Coins),
    /// By the cart, and over a counter.
    Sold(Coins),
    Traded(Coins),
    Leased(Coins),
    /// By a tavern or the like, and for a contract.
    Served(Coins),
    Contracted(Coins),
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
    pub fn demand(&self, item: Id<Item>, more: u32, content: &Content) -> f32 {
        let saturation = content.items[item].saturation() as f32;
        let weighing = self.glut.count(item) as f32 + more.saturating_sub(1) as f32 / 2.0;
        (saturation / (saturation + weighing)).max(FLOOR)
    }

    /// What a stack fetches now, at a full `price` for each.
    pub fn quote(&self, stack: Stack, price: Coins, content: &Content) -> Coins {
        Coins((stack.worth(price).0 as f32 * self.demand(stack.item, stack.quantity, content)).round() as u32)
    }

    fn fetches(&self, stack: Stack, prowess: &Prowess, content: &Content) -> Coins {
        let quote = self.quote(stack, content.items[stack.item].price(), content);
        Coins((quote.0 as f32 * prowess.factor(Aptitude::Trade)).round() as u32)
    }

    pub fn worth(&self, prowess: &Prowess, content: &Content) -> Coins {
        Coins(
            self.cargo
                .iter()
                .map(|stack| self.fetches(*stack, prowess, content).0)
                .fold(0, u32::saturating_add),
        )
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
    prowess: &Prowess,
    cart: &mut Cart,
    pack: &mut Pack,
    purse: &mut Purse,
    player_events: &mut Events<PlayerEvent>,
    events: &mut Events<MarketEvent>,
) {
    if clock.has_dawned() {
        if !cart.cargo.is_empty() {
            purse.earn(cart.worth(prowess, content));
            events.send(MarketEvent::Sold(cart.worth(prowess, content)));
        }
        cart.cargo.iter().for_each(|stack| {
            events.send(MarketEvent::Shipped(*stack, cart.fetches(*stack, prowess, content)))
        });
        cart.go_to_market();
    }
    if player_events.this_step().any(|event| *event == PlayerEvent::Used(Fixture::Cart)) {
        let before = cart.cargo.total();
        let produce = |pack: &Pack| Some(pack.find(content, |role| matches!(role, Role::Produce { .. }))?.1);
        // With no produce to load, he means what he has taken in his hand.
        let is_ware = |item: &Item| item.price() > Coins(0) && !item.is_single();
        let mut held = pack
            .in_hand()
            .filter(|held| pack.is_chosen && produce(pack).is_none() && is_ware(&content.items[held.item]));
        while let Some(stack) = produce(pack).or(held.take()) {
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
    journal: &Journal,
    cart: &mut Cart,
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
                Some(_) if content.items[stack.item].is_single() && pack.count(stack.item) > 0 => {
                    Err(Refusal::HasOne)
                }
                Some(_) if !pack.has_room_for(&[stack.item]) => Err(Refusal::PackFull),
                Some(price) => purse
                    .spend(journal.standing.price(*shop, (stack.item, price), content).times(stack.quantity))
                    .map(|()| {
                        pack.take_up(Stack::of(stack.item, stack.quantity), content);
                        MarketEvent::Bought(stack)
                    }),
            },
            Deal::Sell(Stack { item, quantity, .. }) => {
                let offered = Stack::of(item, quantity.min(pack.count(item)));
                price(&content.shops[*shop].buys, offered).ok_or(Refusal::NothingToSell).map(|price| {
                    let sold = pack.remove(item, quantity);
                    let worth = cart.quote(sold, price, content);
                    cart.glut.add(sold);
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

/// Sends to market what is not produce.
pub(crate) fn consign(
    inbox: &Inbox,
    content: &Content,
    cart: &mut Cart,
    wants: &mut Wants,
    mut stores: Stores,
    player_events: &mut Events<PlayerEvent>,
    events: &mut Events<MarketEvent>,
) {
    for deal in inbox.deals() {
        match deal {
            Deal::Ship(stack)
                if content.items[stack.item].price() > Coins(0) && stores.count(stack.item) > 0 =>
            {
                let drawn = stores.draw(stack);
                cart.cargo.add(drawn);
                events.send(MarketEvent::Loaded(drawn));
            }
            Deal::Ship(_) => player_events.send(PlayerEvent::Refused(Refusal::NothingToSell)),
            Deal::Offer(item, is_for_sale) => {
                wants.offer(item, is_for_sale, content, stores.field);
                player_events.send(PlayerEvent::Moved);
            }
            _ => {}
        }
    }
}

/// Each night the tavern and its like sell their dearest wares out of the chests.
pub(crate) fn serve(
    clock: &Clock,
    content: &Content,
    estate: &Estate,
    stores: Stores,
    events: &mut Events<MarketEvent>,
) {
    for kind in estate.structures.kind.iter().take_while(|_| clock.has_dawned()) {
        let Purpose::Outlet { sells, a_day, markup } = &content.structures[*kind].purpose else { continue };
        let (mut wares, mut left, mut worth) = (sells.clone(), u32::from(*a_day), 0.0);
        wares.sort_by_key(|item| std::cmp::Reverse(content.items[*item].price()));
        for item in wares {
            let sold = stores.chests.draw(Stack::of(item, left), stores.field);
            left -= sold.quantity;
            worth += sold.worth(content.items[item].price()).0 as f32 * markup;
        }
        if worth > 0.0 {
            stores.purse.earn(Coins(worth.round() as u32));
            events.send(MarketEvent::Served(Coins(worth.round() as u32)));
        }
    }
}

pub(crate) fn pay(effects: &Events<Effect>, purse: &mut Purse) {
    for effect in effects.this_step() {
        match *effect {
            Effect::Pay(coins) => purse.earn(coins),
            Effect::Charge(coins) => purse.0 = Coins(purse.0.0.saturating_sub(coins.0)),
            _ => {}
        }
    }
}
