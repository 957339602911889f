//! Land, building, soil and the market.

use super::*;
use crate::estate::{Estate, Ledger, Plan};
use crate::market::{Cart, Purse};
use crate::storage::Chests;
use kosa_core::table::Table;
use zetev_content::{Coins, Effect, Role};

fn plan(world: &mut World, plan: Plan) -> Option<Refusal> {
    world.step(&[Command::Plan(plan)]);
    world.read::<Events<PlayerEvent>>().this_step().find_map(|event| event.refusal())
}

/// Sows a tile as if by a worker, some days ago.
fn set_crop(world: &mut World, tile: Tile, crop: &str, days: u8) {
    let field = world.state.field.get_mut();
    let row = field.row(tile).unwrap();
    field.clear(tile, crate::farming::Tilth::Tilled);
    (field.soil.crop[row], field.soil.days_grown[row]) = (Some(id(crop)), days);
}

#[test]
fn each_field_is_paid_for_and_keeps_what_was_on_the_last() {
    let mut world = new_game(1);
    assert_eq!(plan(&mut world, Plan::BuyLand), Some(Refusal::NoCoins));
    assert_eq!(plan(&mut world, Plan::BuySeeds(id("grapes"), 1)), Some(Refusal::NoDeed));
    let planted = world.read::<Field>().planted();
    for (side, coins) in [(16, 400), (32, 2000), (64, 15000)] {
        world.cheat(Cheat::Cause(Effect::Pay(Coins(coins))));
        assert_eq!((plan(&mut world, Plan::BuyLand), world.read::<Purse>().0), (None, Coins(20)));
        let field = world.read::<Field>();
        assert_eq!(field.area.tiles().filter_map(|tile| field.row(tile)).count(), 64 + side * side);
        assert_eq!(field.planted(), planted);
    }
    assert_eq!(plan(&mut world, Plan::BuyLand), Some(Refusal::NothingThere));
}

#[test]
fn a_drag_builds_what_can_be_paid_for_and_pulling_down_gives_it_back() {
    let mut world = new_game(1);
    let ring = Area::spanning(plot(1, 4), plot(4, 7));
    assert_eq!(plan(&mut world, Plan::Build(id("wall"), ring)), Some(Refusal::NoMakings));
    assert_eq!(plan(&mut world, Plan::Build(id("crypt"), ring)), Some(Refusal::NoDeed));
    assert_eq!(plan(&mut world, Plan::Build(id("grave"), spot(plot(-90, 0)))), Some(Refusal::NotTheField));
    world.give("stone", 31);
    assert_eq!(plan(&mut world, Plan::Build(id("wall"), ring)), Some(Refusal::NoMakings));
    assert_eq!((world.read::<Estate>().structures.len(), world.count("stone")), (10, 1));
    plan(&mut world, Plan::Demolish(whole_plot()));
    assert_eq!((world.read::<Estate>().structures.len(), world.read::<Chests>().count(id("stone"))), (0, 30));
    assert_eq!(world.need(plot(1, 7)), Some(Chore::Dig));
}

#[test]
fn a_built_chest_opens_and_loses_nothing_when_it_is_pulled_down() {
    let mut world = landed(1);
    world.build("chest", spot(great(8, 8)));
    world.carry_out(Intent::Open(great(8, 8).centre()));
    world.step(&[Command::Deal(Deal::Stash(3))]);
    assert_eq!(world.read::<Chests>().on(great(8, 8)).unwrap().goods.count(id("wheat_seeds")), 10);
    world.step(&[Command::Leave, Command::Plan(Plan::Demolish(spot(great(8, 8))))]);
    assert_eq!(world.read::<Chests>().count(id("wheat_seeds")), 10);
}

#[test]
fn sprinklers_water_three_five_and_seven_across_and_the_tower_all() {
    for (name, tiles) in
        [("sprinkler_small", 8), ("sprinkler_medium", 24), ("sprinkler_large", 48), ("water_tower", 252)]
    {
        let mut world = landed(3);
        let bed = Area::spanning(great(0, 0), great(15, 15));
        bed.tiles().for_each(|tile| set_crop(&mut world, tile, "wheat", 0));
        world.build(name, spot(great(8, 8)));
        world.sleep();
        let field = world.read::<Field>();
        let rows = || bed.tiles().filter_map(|tile| field.row(tile));
        assert_eq!(
            rows().filter(|row| field.soil.is_wet[*row] && field.soil.days_grown[*row] == 1).count(),
            tiles,
            "{name}"
        );
    }
}

#[test]
fn every_crop_shows_its_stages_in_order_and_five_grow_in_winter() {
    let crops = &RULEBOOK.content.crops;
    for (_, crop) in crops.iter() {
        let stages: Vec<_> = (0..=crop.days).map(|days| crop.stage(days)).collect();
        assert!(
            stages.is_sorted() && stages[0] == 0 && stages.iter().filter(|stage| **stage == 4).count() == 1
        );
    }
    let hardy = crops.iter().filter(|(_, crop)| crop.seasons.contains(&zetev_content::Season::Winter));
    assert_eq!((crops.iter().len(), hardy.count()), (21, 5));
}

#[test]
fn beans_bear_again_and_mend_the_soil_and_buckwheat_needs_no_water() {
    let (mut world, [beans, buckwheat]) = (new_game(1), [plot(0, 7), plot(1, 7)]);
    world.cheat(Cheat::SetDay(15));
    set_crop(&mut world, beans, "beans", 5);
    set_crop(&mut world, buckwheat, "buckwheat", 3);
    world.tend(beans);
    world.tend(beans);
    assert_eq!(world.carry_out(Intent::Tend(beans)), Some(Refusal::StillGrowing { days: 3 }));
    let field = world.read::<Field>().clone();
    assert_eq!((world.count("beans"), field.soil.richness[field.row(beans).unwrap()]), (2, 58));
    world.sleep();
    assert_eq!(world.need(buckwheat), Some(Chore::Harvest));
}

#[test]
fn a_crop_out_of_season_is_dug_up_for_one_that_is_ordered() {
    let (mut world, tile) = (new_game(1), plot(0, 7));
    set_crop(&mut world, tile, "pumpkin", 2);
    world.step(&[
        Command::Plan(Plan::BuySeeds(id("carrot"), 2)),
        Command::Order(spot(tile), Chores::LABOUR),
        Command::Sow(spot(tile), id("carrot")),
    ]);
    world.wait(3000);
    let field = world.read::<Field>();
    assert_eq!(field.soil.crop[field.row(tile).unwrap()], Some(id("carrot")));
}

#[test]
fn fertiliser_adds_ten_and_rich_soil_gives_finer_harvests_that_sell_for_more() {
    let mut world = new_game(1);
    world.give("fertiliser", 1);
    let slot = world.read::<Pack>().slot_of(id("fertiliser")).unwrap();
    world.step(&[Command::Select(slot as u8)]);
    world.tend(plot(0, 4));
    let field = world.read::<Field>().clone();
    assert_eq!((field.soil.richness[field.row(plot(0, 4)).unwrap()], world.count("fertiliser")), (60, 0));

    let [poor, rich] = [10, 100].map(|richness| {
        let mut world = new_game(1);
        whole_plot().tiles().for_each(|tile| set_crop(&mut world, tile, "wheat", 4));
        world.state.field.get_mut().soil.richness.fill(richness);
        world.order(whole_plot(), Chores::only(Chore::Harvest));
        world.sleep();
        assert_eq!(world.read::<Ledger>().past[0].harvested, 64);
        let chests = world.read::<Chests>();
        *chests.kais().next().unwrap().goods.iter().find(|stack| stack.item == id("wheat")).unwrap()
    });
    assert!(
        rich.fine.iter().all(|count| *count > 0) && rich.worth(Coins(12)).0 > poor.worth(Coins(12)).0 * 5 / 4
    );
    let mut rest = rich;
    let taken = rest.split(rich.quantity - 1);
    assert_eq!(
        (rest.fine, taken.worth(Coins(100)).0 + 200),
        ([0, 0, 1], rich.worth(Coins(100)).0),
        "the finest go last"
    );
}

#[test]
fn a_price_sags_with_what_is_sold_and_recovers() {
    let mut world = new_game(1);
    let Role::Produce { price, .. } = RULEBOOK.content.items[id("wheat")].role else { panic!() };
    world.give("wheat", 1500);
    world.carry_out(Intent::Use(Fixture::Cart));
    world.sleep();
    // The first is sold into no glut, so the mean weight on the market is 749.5.
    assert_eq!(world.read::<Purse>().0.0, 20 + (price.0 as f32 * 1500.0 * 1500.0 / 2249.5).round() as u32);
    let demand = |world: &World| world.read::<Cart>().demand(id("wheat"), 0, &RULEBOOK.content);
    assert!(demand(&world) < 0.6);
    (0..10).for_each(|_| world.sleep());
    assert!(demand(&world) > 0.95);
}
