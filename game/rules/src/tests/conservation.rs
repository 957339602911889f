//! Whatever Kai does with his things, none appear and none vanish.

use super::*;
use crate::market::{Cart, MarketEvent};
use crate::pack::SLOTS;
use kosa_core::random::Dice;
use kosa_core::table::Table;
use zetev_content::{Item, Shop};

const WARES: [&str; 7] = ["wood", "stone", "hemp", "wheat", "bread", "wheat_seeds", "iron_sword"];

/// The coins, and then each item, that he has anywhere. What is built counts as what it cost.
fn wealth(world: &World) -> Vec<i64> {
    let (content, estate) = (&RULEBOOK.content, world.read::<Estate>());
    let (pack, chests, cart) = (world.read::<Pack>(), world.read::<Chests>(), world.read::<Cart>());
    let built = || (0..estate.structures.len()).map(|row| &content.structures[estate.structures.kind[row]]);
    let heaps =
        chests.all().iter().map(|chest| &chest.goods).chain([&cart.cargo]).flat_map(|goods| goods.iter());
    let mut counts = vec![0; 1 + content.items.iter().len()];
    for stack in heaps.chain(pack.slots.iter().flatten()).chain(built().flat_map(|kind| &kind.materials)) {
        counts[1 + stack.item.index()] += i64::from(stack.quantity);
    }
    counts[0] = built().map(|kind| i64::from(kind.coins.0)).sum::<i64>() + i64::from(world.coins());
    counts
}

fn any_deal(dice: &mut Dice, shop: &Shop) -> Command {
    let mut slot = || dice.below(SLOTS as u32 + 2) as u8 / 2;
    let (a, b) = (slot(), slot());
    let area =
        Area::spanning(great(dice.below(6) as i32, 2), great(dice.below(6) as i32, 2 + dice.below(3) as i32));
    let quantity = *dice.pick(&[0, 1, 1, 7, 500, u32::MAX]).unwrap();
    let of = |item: Id<Item>| Stack::of(item, quantity);
    Command::Deal(match dice.below(12) {
        0 => Deal::Swap(a, b),
        1 => Deal::Sort,
        2 | 3 => Deal::Stash(a),
        4 => Deal::StashAlike,
        5 => Deal::Take(a / 4),
        6 => Deal::TakeAll,
        7 => Deal::Ship(of(id(dice.pick(&WARES).unwrap()))),
        8 => Deal::Buy(of(dice.pick(&shop.sells).unwrap().0)),
        9 => Deal::Sell(of(dice.pick(&shop.buys).unwrap().0)),
        10 => {
            return Command::Plan(Plan::Build(
                id(dice.pick(&["wall", "path", "chest", "grave"]).unwrap()),
                area,
            ));
        }
        _ => return Command::Plan(Plan::Demolish(area)),
    })
}

#[test]
fn random_dealing_changes_his_wealth_only_by_what_is_bought_and_sold() {
    let (content, mut trades) = (&RULEBOOK.content, 0);
    for seed in 0..12 {
        let (mut world, mut dice) = (magnate(), Dice::new(seed, "deals"));
        let (shop_id, shop) =
            content.shops.iter().filter(|(_, shop)| !shop.buys.is_empty()).nth(seed as usize).unwrap();
        WARES.into_iter().skip(3).for_each(|item| world.give(item, 1));
        shop.buys.iter().for_each(|(item, _)| world.cheat(Cheat::Give(Stack::of(*item, 30))));
        let counters = [Attention::Pack, Attention::Chest(great(9, 12).centre()), Attention::Shop(shop_id)];
        for step in 0..600 {
            *world.state.attention.get_mut() = dice.pick(&counters).unwrap().clone();
            let (command, mut books, pack) =
                (any_deal(&mut dice, shop), wealth(&world), world.read::<Pack>().clone());
            world.step(&[command]);
            for event in world.read::<Events<MarketEvent>>().this_step() {
                let (item, gained, earned) = match (*event, command) {
                    (MarketEvent::Bought(Stack { item, quantity, .. }), _) => {
                        let (_, price) = shop.sells.iter().find(|(other, _)| *other == item).unwrap();
                        (item, i64::from(quantity), -i64::from(price.0) * i64::from(quantity))
                    }
                    (MarketEvent::Traded(coins), Command::Deal(Deal::Sell(Stack { item, quantity, .. }))) => {
                        (item, -i64::from(quantity.min(pack.count(item))), i64::from(coins.0))
                    }
                    _ => continue,
                };
                books[0] += earned;
                books[1 + item.index()] += gained;
                trades += 1;
            }
            let gaps: Vec<_> =
                wealth(&world).into_iter().zip(books).enumerate().filter(|(_, (a, b))| a != b).collect();
            assert_eq!(gaps, [], "seed {seed}, step {step}: {command:?}");
        }
    }
    assert!(trades > 100, "{trades}");
}
