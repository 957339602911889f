use super::*;
use crate::estate::Plan;
use crate::folk::{Folk, Stray};
use crate::land::Land;
use crate::market::{Cart, Purse};
use crate::prowess::Prowess;
use crate::storage::Chests;
use crate::story::Journal;
use crate::workers::{Arm, Call, Duty, Errand, Idleness, Stage, Workers, name_of};
use glam::Vec2;
use kosa_core::table::Table;
use std::collections::BTreeSet;
use zetev_content::{Deed, Effect};

fn idleness(world: &World) -> Option<Idleness> {
    if let Errand::Idle(why) = world.read::<Workers>().errand[0] { Some(why) } else { None }
}

fn deeds(world: &World) -> [u32; 4] {
    Chore::ROUND.map(|chore| world.read::<Journal>().tally(Deed::Chore(chore)))
}

fn stored(world: &World, item: &str) -> u32 {
    world.read::<Chests>().count(id(item))
}

fn buy_seeds(world: &mut World, crop: &str, count: u32) {
    world.cheat(Cheat::Cause(Effect::Pay(RULEBOOK.content.crops[id(crop)].seed_price.times(count))));
    world.step(&[Command::Plan(Plan::BuySeeds(id(crop), count))]);
}

fn call(world: &mut World, call: Call) {
    world.step(&[Command::Call(call)]);
}

#[test]
fn a_worker_does_only_the_chores_ordered_and_only_there() {
    let mut world = new_game(1);
    buy_seeds(&mut world, "wheat", 10);
    world.wait(600);
    assert_eq!((idleness(&world), deeds(&world)), (Some(Idleness::NoOrders), [0; 4]));
    let (fallow, ripe) = (Area::spanning(plot(0, 6), plot(2, 7)), Area::spanning(plot(0, 0), plot(1, 0)));
    let orders = [
        (fallow, Chore::Dig, [6, 0, 0, 0]),
        (fallow, Chore::Plant, [6, 6, 0, 0]),
        (fallow, Chore::Water, [6, 6, 6, 0]),
        (ripe, Chore::Harvest, [6, 6, 6, 2]),
    ];
    for (area, chore, done) in orders {
        world.order(area, Chores::only(chore));
        assert_eq!(idleness(&world), None, "he answers at once");
        world.wait(3600);
        assert_eq!((idleness(&world), deeds(&world)), (Some(Idleness::AllDone), done));
    }
    assert_eq!((stored(&world, "wheat"), world.count("wheat"), world.count("wheat_seeds")), (2, 0, 10));
    assert!(
        world.read::<Workers>().place[0].distance(RULEBOOK.maps.workers[0].at) < 120.0,
        "he has gone home"
    );
}

#[test]
fn an_idle_worker_says_why() {
    let (mut world, bed) = (new_game(1), Area::spanning(plot(0, 5), plot(7, 7)));
    buy_seeds(&mut world, "wheat", 10);
    world.order(bed, Chores::LABOUR);
    world.wait(20_000);
    assert_eq!(
        (stored(&world, "wheat_seeds"), deeds(&world)[1], idleness(&world)),
        (1, 9, Some(Idleness::NoSeeds))
    );
    world.step(&[Command::Sow(bed, id("turnip"))]);
    assert_eq!(idleness(&world), Some(Idleness::OutOfSeason));
    world.order(whole_plot(), Chores::NONE);
    assert_eq!(idleness(&world), Some(Idleness::NoOrders));

    let chest = &mut world.state.chests.get_mut().0.iter_mut().find(|chest| chest.is_kais).unwrap().goods;
    let others = RULEBOOK
        .content
        .items
        .iter()
        .filter(|(item, _)| !RULEBOOK.content.items.name(*item).starts_with("wheat"));
    *chest = others.take(24).map(|(item, _)| Stack::of(item, 1)).collect();
    world.order(spot(plot(0, 0)), Chores::only(Chore::Harvest));
    world.wait(1500);
    assert_eq!(idleness(&world), Some(Idleness::ChestsFull));
    assert_eq!(world.read::<Workers>().load[0].count(id("wheat")), 1, "he keeps what he cannot put down");
}

#[test]
fn a_worker_walks_round_obstacles_and_reports_when_there_is_no_way() {
    let mut world = new_game(1);
    *world.state.workers.get_mut() = Workers::first(
        &[zetev_worldgen::Hand { at: plot(-7, 2).centre(), health: None, tasks: Vec::new() }],
        &RULEBOOK.content,
    );
    world.order(spot(plot(0, 7)), Chores::only(Chore::Dig));
    for _ in 0..1200 {
        world.step(&[]);
        assert!(!world.read::<Land>().is_solid(world.read::<Workers>().position[0]));
    }
    assert_eq!(deeds(&world), [1, 0, 0, 0]);

    world.give("stone", 99);
    world.build("wall", spot(plot(5, 6)).grown(1));
    world.order(spot(plot(5, 6)), Chores::only(Chore::Dig));
    world.wait(120);
    assert_eq!(idleness(&world), Some(Idleness::NoPath));
}

#[test]
fn the_plot_yields_the_same_watched_far_away_and_asleep() {
    let yield_after_six_days = |live_the_day: fn(&mut World)| {
        let mut world = new_game(2);
        buy_seeds(&mut world, "wheat", 40);
        world.order(whole_plot(), Chores::LABOUR);
        (0..6).for_each(|_| live_the_day(&mut world));
        (deeds(&world), stored(&world, "wheat"), stored(&world, "wheat_seeds"))
    };
    fn until_dawn(world: &mut World) {
        let day = world.read::<Clock>().day;
        while world.read::<Clock>().day == day {
            world.step(&[]);
        }
    }
    let watched = yield_after_six_days(until_dawn);
    assert!(watched.1 > 60, "{watched:?}");
    assert_eq!(watched, yield_after_six_days(World::sleep));
    let far_away = |world: &mut World| {
        world.cheat(Cheat::Teleport(plot(0, -500).centre()));
        until_dawn(world);
    };
    assert_eq!(watched, yield_after_six_days(far_away));
}

#[test]
fn haulers_take_the_surplus_to_the_cart_and_hewers_fill_the_chests() {
    let mut world = landed(1);
    (0..5).for_each(|x| world.cheat(Cheat::RaiseWorker(plot(x, 7).centre())));
    let before = (world.read::<Purse>().0, stored(&world, "wood"), stored(&world, "stone"));
    let estate = world.read::<crate::estate::Estate>().holding.bounds();
    for chore in [Chore::Harvest, Chore::Haul, Chore::Chop, Chore::Mine] {
        world.order(estate, Chores::only(chore));
    }
    world.wait(60_000);
    assert_eq!(
        (stored(&world, "wheat"), world.read::<Cart>().cargo.count(id("wheat"))),
        (9, deeds(&world)[3] - 9)
    );
    assert!(stored(&world, "wood") >= before.1 + 32 && stored(&world, "stone") >= before.2 + 60);
    assert!(world.read::<Workers>().level(0) > 1);
}

#[test]
fn a_grave_halves_a_rest_and_stops_decay_and_the_dead_become_fertiliser() {
    let mut world = new_game(1);
    world.cheat(Cheat::RaiseWorker(plot(6, 6).centre()));
    world.state.workers.get_mut().stamina.fill(0.0);
    world.wait(900);
    let workers = world.read::<Workers>().clone();
    let rests = [0, 1]
        .map(|row| (workers.errand[row], workers.stage[row], workers.due[row].since(workers.since[row])));
    assert_eq!(rests, [2499, 4999].map(|ticks| (Errand::Rest, Stage::Waiting, ticks)));
    (0..24).for_each(|_| world.sleep());
    assert_eq!(world.read::<Workers>().decay, [0, 96]);
    world.sleep();
    assert_eq!((world.read::<Workers>().len(), stored(&world, "fertiliser")), (1, 1));
}

#[test]
fn a_lease_pays_fifty_coins_a_day_and_a_resident_takes_only_one() {
    let mut world = new_game(1);
    world.cheat(Cheat::RaiseWorker(plot(6, 6).centre()));
    for serial in [0, 1] {
        call(&mut world, Call::One(serial));
        call(&mut world, Call::Lease(id("ivan")));
    }
    assert_eq!(world.read::<Workers>().duty, [Duty::Leased(id("ivan")), Duty::Zones]);
    (0..2).for_each(|_| world.sleep());
    assert_eq!(world.read::<Purse>().0.0, 20 + 2 * 50);
    assert!(world.read::<Workers>().place[0].distance(RULEBOOK.maps.place(id("pepelngrad"))) < 430.0);
    call(&mut world, Call::One(0));
    call(&mut world, Call::Dismiss);
    world.wait(2000);
    assert!(world.read::<Field>().area.contains(world.read::<Workers>().place[0].tile()));
}

#[test]
fn direct_orders_carry_five_hundred_units_and_squads_are_remembered() {
    let mut world = landed(1);
    let kai = world.read::<Kai>().position;
    for y in [-480.0, -520.0] {
        world.cheat(Cheat::RaiseWorker(kai.moved(Vec2::new(30.0, y))));
    }
    call(&mut world, Call::Within(whole_plot().grown(40)));
    call(&mut world, Call::Enlist(2));
    call(&mut world, Call::Nobody);
    call(&mut world, Call::Squad(2));
    call(&mut world, Call::Follow);
    assert_eq!(
        world.read::<Workers>().duty,
        [Duty::Follow(Arm::Blade), Duty::Follow(Arm::Blade), Duty::Zones]
    );
    world.carry_out(Intent::Go(plot(-30, 8).centre()));
    world.wait(600);
    assert!(
        world.read::<Workers>().place[..2].iter().all(|at| at.distance(world.read::<Kai>().position) < 140.0)
    );

    call(&mut world, Call::Hold(plot(-28, 8).centre()));
    call(&mut world, Call::Arm(Arm::Bow));
    world.carry_out(Intent::Go(plot(0, 8).centre()));
    let workers = world.read::<Workers>();
    assert!(
        (0..2).all(|row| workers.duty[row] == Duty::Hold(Arm::Bow, workers.place[row]))
            && workers.place[0] != workers.place[1]
    );
}

#[test]
fn one_pulse_tames_all_in_range_up_to_the_cap_which_land_and_deeds_raise() {
    let mut world = new_game(1);
    let kai = world.read::<Kai>().position;
    let strays =
        [100.0, 200.0, 490.0, 510.0].map(|x| Stray { at: kai.moved(Vec2::NEG_X * x), weakened: None });
    world.state.folk.get_mut().strays = strays.into();
    assert_eq!(world.carry_out(Intent::Tame(strays[0].at)), Some(Refusal::TooManyWorkers));
    world.cheat(Cheat::Cause(Effect::Dominion(10)));
    assert_eq!(world.carry_out(Intent::Tame(strays[1].at)), None);
    assert_eq!((world.read::<Workers>().len(), world.read::<Folk>().strays.len()), (4, 1));

    let caps = [1, 2, 3].map(|deeds| {
        // A deed teaches too, and levels raise the cap by themselves.
        let mut world = landed(deeds);
        world.state.prowess.get_mut().experience = 0;
        world.read::<Prowess>().worker_cap(&world.read(), &RULEBOOK.content)
    });
    assert_eq!(caps, [2 + 6, 2 + 24, 2 + 70]);
}

#[test]
fn workers_give_kai_at_most_a_third_of_his_experience() {
    let mut world = new_game(1);
    world.cheat(Cheat::Cause(Effect::Experience(9)));
    world.order(whole_plot(), Chores::only(Chore::Harvest));
    world.wait(5000);
    assert!(deeds(&world)[3] > 4);
    assert_eq!((world.read::<Prowess>().experience, world.read::<Prowess>().borrowed), (13, 4));
}

#[test]
fn no_two_of_a_thousand_have_one_name() {
    assert_eq!(
        (0..1000).map(|serial| name_of(serial, &RULEBOOK.content)).collect::<BTreeSet<_>>().len(),
        1000
    );
}

#[test]
fn orders_on_the_whole_field_follow_a_deed_and_somebody_chops_before_the_hoeing_is_done() {
    let mut world = new_game(1);
    world.cheat(Cheat::Cause(Effect::Pay(Coins(400))));
    world.cheat(Cheat::RaiseWorker(plot(1, 1).centre()));
    let orders = [(whole_plot(), Chore::Dig), (whole_plot(), Chore::Chop), (spot(plot(0, 0)), Chore::Plant)];
    world.step(&orders.map(|(area, chore)| Command::Order(area, Chores::only(chore))));
    world.step(&[Command::Plan(Plan::BuyLand)]);
    let row = world.read::<Field>().row(great(15, 0)).unwrap();
    assert!(world.read::<crate::workers::Orders>().chores[row].iter().eq([Chore::Dig, Chore::Chop]));
    world.wait(60 * 60);
    let [dug, chopped] =
        [Chore::Dig, Chore::Chop].map(|chore| world.read::<Journal>().tally(Deed::Chore(chore)));
    assert!((1..64).contains(&dug) && chopped > 5, "{dug} dug, {chopped} chopped");
}
