use super::*;
use crate::crafting::Quota;
use crate::estate::Blueprint;
use crate::gathering::Clearings;
use crate::herd::Care;
use crate::land::Land;
use crate::storage::Chests;
use crate::story::Journal;
use crate::trade::{Contract, Contracts};
use crate::workers::{Duty, Errand, Post, Workers};
use kosa_core::space::Realm;
use kosa_core::table::Table;
use zetev_content::{Deed, Offer};

fn contract(world: &World, town: &str) -> Contract {
    *world.read::<Contracts>().all.iter().find(|contract| contract.town == id(town)).unwrap()
}

#[test]
fn a_caravan_walks_the_road_to_a_town_which_pays_and_builds() {
    let mut world = magnate();
    (0..9).for_each(|x| world.cheat(Cheat::RaiseWorker(great(x, 13).centre())));
    world.cheat(Cheat::Cause(Effect::Reveal(id("ljubljana"))));
    world.wait(61);
    let (Contract { goods, pay, .. }, coins) = (contract(&world, "ljubljana"), world.coins());
    assert!(pay > goods.worth(RULEBOOK.content.items[goods.item].price()));
    world.store(Stack::of(goods.item, goods.quantity + 7));
    world.deal(Deal::Contract(id("ljubljana"), true));
    let mut footing = [0; 2];
    while !contract(&world, "ljubljana").is_met() {
        assert_eq!(world.read::<Clock>().day, 1);
        world.wait(200);
        let (workers, land) = (world.read::<Workers>(), world.read::<Land>());
        for row in (0..workers.len())
            .filter(|row| workers.errand[*row] == Errand::Bear && workers.heading(*row).is_some())
        {
            footing[usize::from(land.cell(workers.position[row].tile()).terrain.is_road())] += 1;
        }
    }
    assert!(footing[1] > 20 * footing[0].max(1), "{footing:?}");
    assert_eq!((world.coins() - coins, world.read::<Chests>().count(goods.item)), (pay.0, 7));
    assert_eq!(world.read::<Clearings>().sites().iter().map(|site| site.phase).collect::<Vec<_>>(), [1]);
    world.cheat(Cheat::SetDay(7));
    world.pass_night();
    world.wait(61);
    assert!(!contract(&world, "ljubljana").is_accepted && contract(&world, "ljubljana").last_day == 14);
}

#[test]
fn a_road_leads_to_every_town_and_each_towns_landmark_is_its_own() {
    let (world, content, maps) = (new_game(1), &RULEBOOK.content, &RULEBOOK.maps);
    let landmarks: Vec<_> = maps
        .offering(content, |offer| matches!(offer, Offer::Ruin { landmark: true, .. }))
        .map(|ruin| maps.place_near(ruin.at, content))
        .collect();
    for (town, _) in content.places.iter().filter(|(_, place)| place.town) {
        let is_next_door = maps.place(town).distance(maps.kai) < 64.0 * 32.0;
        assert!(
            is_next_door || !world.read::<Land>().geography.itinerary(town).is_empty(),
            "{}",
            content.places.name(town)
        );
        assert!(landmarks.contains(&Some(town)), "{}", content.places.name(town));
    }
}

#[test]
fn a_shops_price_sags_with_what_it_has_bought_and_recovers() {
    let mut world = new_game(1);
    let sell = |world: &mut World, count| {
        let before = world.coins();
        world.give("pelt", count);
        world.cheat(Cheat::Cause(Effect::Play(id("trader_shop"))));
        world.deal(Deal::Sell(stack("pelt", count)));
        world.coins() - before
    };
    assert!(sell(&mut world, 1) == 25 && sell(&mut world, 240) < 240 * 17 && sell(&mut world, 1) == 12);
    (0..14).for_each(|_| world.pass_night());
    assert_eq!(sell(&mut world, 1), 25);
}

/// A full estate whose owner has been to the bottom of each dug realm.
fn empire() -> World {
    let mut world = new_game(2);
    for (_, plane) in RULEBOOK.content.planes.iter().filter(|(_, plane)| plane.levels() > 0) {
        let level = world.read::<Land>().geography.level(Realm(plane.number + plane.levels())).unwrap();
        world.cheat(Cheat::Teleport(level.up.at.moved(glam::Vec2::Y * 32.0)));
    }
    world.cheat(Cheat::Teleport(RULEBOOK.maps.kai));
    world.cheat(Cheat::Found(Blueprint::FULL));
    world
}

#[test]
fn of_five_hundred_workers_seven_in_ten_have_useful_work_by_day() {
    let (mut world, mut counts) = (empire(), [0_u32; 2]);
    while world.read::<Clock>().day < 4 {
        let is_idle = world.read::<Kai>().is_idle();
        world.step(is_idle.then_some(Command::Do(Intent::Camp)).as_slice());
        let (workers, clock) = (world.read::<Workers>(), world.read::<Clock>());
        for row in (0..workers.len()).filter(|_| clock.day > 1 && !clock.is_dark() && clock.stride > 1) {
            // Standing guard in broad daylight does not count, and nor does the way home.
            let is_useful = workers.errand[row].chore().is_some_and(|chore| !chore.is_watch());
            counts[usize::from(is_useful || matches!(workers.duty[row], Duty::Posted(_)))] += 1;
        }
    }
    let share = counts[1] as f32 / (counts[0] + counts[1]) as f32;
    println!("useful work: {share}");
    assert!(world.read::<Workers>().len() == 500 && share >= 0.7, "{share}");
    assert!(
        ["iron_ore", "coal", "silver_ore", "gold_ore", "scrap"].iter().all(|item| world.stored(item) > 0)
    );
    world.deal(Deal::Delve(id("mine"), false));
    world.wait(7200);
    assert_eq!(world.read::<Workers>().posted(Post::Mine(id("mine"))), 0);
}

#[test]
fn a_busy_homestead_loads_into_the_same_future() {
    let mut world = magnate();
    (0..12).for_each(|x| world.cheat(Cheat::RaiseWorker(great(x, 13).centre())));
    let doors = [("furnace", 0), ("coop", 4)].map(|(kind, x)| world.erect(id(kind), great(x, 8)));
    world.cheat(Cheat::Cause(Effect::Reveal(id("ig"))));
    world.wait(61);
    [stack("iron_ore", 20), stack("coal", 9), stack("wheat", 40), contract(&world, "ig").goods]
        .into_iter()
        .for_each(|stack| world.store(stack));
    world.enter(doors[0]);
    world.deal(Deal::Commission(id("iron_bar"), Some(Quota::Forever)));
    world.enter(doors[1]);
    [Deal::Care(Care::Buy(id("chicken"))), Deal::Contract(id("ig"), true)]
        .into_iter()
        .for_each(|deal| _ = world.deal(deal));
    world.step(&[Command::Leave, Command::Order(great(9, 12).chunk().tiles(), Chores::only(Chore::Haul))]);
    for _ in 0..30 {
        let mut loaded = World::load("save", &world.save(""), &RULEBOOK).unwrap();
        [&mut world, &mut loaded].into_iter().for_each(|world| world.wait(331));
        assert_eq!(world.hash(), loaded.hash());
    }
    assert!(world.read::<Journal>().tally(Deed::Make(id("iron_bar"))) > 0);
}

#[test]
fn with_no_produce_the_cart_takes_what_was_chosen_but_never_a_weapon() {
    let mut world = new_game(1);
    for (item, refusal) in [("wooden_sword", Some(Refusal::NothingToSell)), ("bread", None)] {
        let slot = world.read::<Pack>().slot_of(id(item)).unwrap();
        world.step(&[Command::Select(slot as u8)]);
        assert_eq!(world.carry_out(Intent::Use(Fixture::Cart)), refusal);
        assert_eq!(world.count(item) == 0, refusal.is_none());
    }
}
