use super::*;
use crate::land::Land;
use crate::market::Purse;
use crate::storage::Chests;
use zetev_content::{Coins, Effect, Marker};

impl World {
    /// Returns the refusal, if there is one.
    pub(super) fn deal(&mut self, deal: Deal) -> Option<Refusal> {
        self.step(&[Command::Deal(deal)]);
        self.read::<Events<PlayerEvent>>().this_step().find_map(|event| event.refusal())
    }
}

#[test]
fn three_wheat_bake_into_a_loaf_in_thirty_seconds_of_the_worlds_time() {
    let mut world = new_game(1);
    world.carry_out(Intent::Use(Fixture::Campfire));
    assert_eq!(world.deal(Deal::Make(id("bread"), 1)), Some(Refusal::NoMakings));
    world.cheat(Cheat::Give(stack("wheat", 7)));
    assert_eq!(
        world.deal(Deal::Make(id("wheat_seeds"), 1)),
        Some(Refusal::NoMakings),
        "that is the workbench's"
    );
    assert_eq!(world.deal(Deal::Make(id("bread"), u32::MAX)), None);
    world.wait(5000);
    world.step(&[Command::Leave]);
    world.wait(30 * 60 - 1);
    assert_eq!((world.count("wheat"), world.count("bread")), (1, 2));
    world.wait(1);
    assert_eq!(world.count("bread"), 3);
    world.wait(30 * 60);
    assert_eq!(world.count("bread"), 4);
}

#[test]
fn a_chest_keeps_what_is_put_in_it() {
    let mut world = new_game(1);
    assert_eq!((world.deal(Deal::Stash(3)), world.count("wheat_seeds")), (None, 10), "no chest is open");
    world.carry_out(Intent::Use(Fixture::Chest));
    world.deal(Deal::Stash(3));
    world.cheat(Cheat::Give(stack("wheat_seeds", 5)));
    world.deal(Deal::StashAlike);
    let at = RULEBOOK.maps.fixture(Fixture::Chest, RULEBOOK.maps.kai).at;
    assert_eq!(world.read::<Chests>().on(at.tile()).unwrap().goods[..], [stack("wheat_seeds", 15)]);
    assert_eq!((world.count("wheat_seeds"), world.count("hoe")), (0, 1));
    world.deal(Deal::TakeAll);
    assert_eq!(world.count("wheat_seeds"), 15);
}

#[test]
fn a_shop_deals_only_in_its_wares_and_gives_no_credit() {
    let mut world = new_game(1);
    world.cheat(Cheat::Cause(Effect::Play(id("trader_shop"))));
    assert_eq!(world.deal(Deal::Buy(stack("wheat_seeds", 11))), Some(Refusal::NoCoins));
    assert_eq!(world.deal(Deal::Buy(stack("iron_sword", 1))), Some(Refusal::NothingThere));
    assert_eq!(world.deal(Deal::Sell(stack("hoe", 1))), Some(Refusal::NothingToSell));
    assert_eq!(
        [world.deal(Deal::Buy(stack("wheat_seeds", 10))), world.deal(Deal::Sell(stack("bread", u32::MAX)))],
        [None; 2]
    );
    assert_eq!(
        (world.read::<Purse>().0, world.count("wheat_seeds"), world.count("bread")),
        (Coins(60), 20, 0)
    );
}

#[test]
fn a_felled_tree_gives_wood_clears_the_way_and_grows_back() {
    let mut world = new_game(1);
    let tree = world.with_guide(|guide| guide.lead(Marker::Gather(id("wood")))).unwrap().at;
    let trunk = tree.moved(glam::Vec2::NEG_Y * 2.0);
    assert_eq!(world.carry_out(Intent::Gather(tree)), Some(Refusal::NoTool));
    world.cheat(Cheat::Give(stack("axe", 1)));
    (0..3).for_each(|_| assert_eq!((world.count("wood"), world.carry_out(Intent::Gather(tree))), (0, None)));
    assert_eq!(world.carry_out(Intent::Gather(tree)), Some(Refusal::NothingThere));
    let mut world = World::load("save", &world.save(""), &RULEBOOK).unwrap();
    assert!((3..=4).contains(&world.count("wood")) && !world.read::<Land>().is_solid(trunk));
    (0..5).for_each(|_| world.sleep());
    assert!(world.read::<Land>().is_solid(trunk));
}

#[test]
fn a_gift_to_a_full_pack_waits_for_room() {
    let mut world = new_game(1);
    let filler = Some(stack("stone", 1));
    world.state.pack.get_mut().slots.iter_mut().for_each(|slot| *slot = slot.or(filler));
    world.cheat(Cheat::Cause(Effect::Give(id("mothers_locket"), 1)));
    assert_eq!(world.count("mothers_locket"), 0);
    world.state.pack.get_mut().slots[20] = None;
    world.step(&[]);
    assert_eq!(world.count("mothers_locket"), 1);
}
