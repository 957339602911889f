use super::*;
use crate::land::Land;
use crate::player::Doing;
use crate::player::Needs;
use glam::Vec2;
use kosa_core::random::Dice;
use zetev_worldgen::Terrain;

fn distance_in_a_second(world: &mut World, steer: Vec2) -> f32 {
    world.cheat(Cheat::Teleport(plot(0, 5).centre()));
    world.step(&[Command::Steer(steer)]);
    world.wait(59);
    world.read::<Kai>().position.distance(plot(0, 5).centre())
}

#[test]
fn a_day_lasts_24_minutes_and_sleep_ends_at_dawn() {
    let mut world = new_game(1);
    world.wait(24 * 60 * 60);
    assert_eq!((world.read::<Clock>().day, world.read::<Clock>().hour()), (2, 7.0));
    assert_eq!(world.read::<Needs>().rest, 0.0);
    world.sleep();
    assert_eq!((world.read::<Clock>().day, world.read::<Clock>().hour()), (3, 6.0));
    assert!(world.read::<Needs>().rest > 99.9);
}

#[test]
fn kai_walks_and_runs_and_hunger_slows_him() {
    let mut world = new_game(1);
    let run = distance_in_a_second(&mut world, Vec2::X * 9.0);
    assert!((105.0..112.0).contains(&run), "{run}");
    assert!((distance_in_a_second(&mut world, Vec2::X * 0.4) / run - 0.4).abs() < 0.01);
    world.state.needs.get_mut().food = 0.0;
    assert!((distance_in_a_second(&mut world, Vec2::X) / run - 0.7).abs() < 0.01);
    world.step(&[Command::Steer(Vec2::ZERO)]);
    world.carry_out(Intent::Eat);
    assert_eq!((world.count("bread"), distance_in_a_second(&mut world, Vec2::X)), (1, run));
}

#[test]
fn no_steering_gets_kai_into_an_obstacle_or_the_river() {
    let (mut world, mut dice) = (new_game(3), Dice::new(3, "steering"));
    for _ in 0..400 {
        let homewards = RULEBOOK.maps.plot.centre().relative_to(world.read::<Kai>().position) / 600.0;
        world.step(&[Command::Steer(dice.spread(Vec2::splat(2.0)) + homewards)]);
        for _ in 0..100 {
            world.step(&[]);
            let (land, at) = (world.read::<Land>(), world.read::<Kai>().position);
            let is_midstream = Area::spanning(at.tile(), at.tile())
                .grown(1)
                .tiles()
                .all(|t| land.cell(t).terrain == Terrain::Water);
            assert!(!land.is_solid(at) && !is_midstream, "{at:?}");
        }
    }
}

#[test]
fn kai_finds_his_way_round_the_kozolec_and_not_over_the_river() {
    let mut world = new_game(1);
    let behind = plot(-3, 1).centre();
    assert!(!world.read::<Land>().is_clear(world.read::<Kai>().position, behind));
    assert_eq!(world.carry_out(Intent::Go(behind)), None);
    assert!(world.read::<Kai>().position.distance(behind) < 3.0);
    assert_eq!(world.carry_out(Intent::Go(plot(0, 21).centre())), Some(Refusal::NoWay));
}

#[test]
fn the_woods_go_on_through_new_chunks() {
    let mut world = new_game(5);
    for leg in 1..=12 {
        assert_eq!(world.carry_out(Intent::Go(plot(0, -10 * leg).centre())), None);
    }
    assert!(world.read::<Kai>().position.chunk().y <= -3);
    assert!(
        world.read::<Land>().props_in(world.read::<Kai>().position.chunk().tiles().grown(1)).count() > 5000
    );
}

#[test]
fn work_costs_stamina_and_a_breather_brings_it_back() {
    let mut world = new_game(1);
    world.tend(plot(0, 7));
    assert_eq!(world.read::<Needs>().stamina, 96.0);
    world.state.needs.get_mut().stamina = 1.0;
    assert_eq!(world.carry_out(Intent::Tend(plot(1, 7))), Some(Refusal::OutOfBreath));
    world.wait(120);
    world.tend(plot(1, 7));
}

#[test]
fn kai_runs_round_a_corner_that_he_only_clips() {
    let (mut world, fire) = (new_game(1), RULEBOOK.maps.fixture(Fixture::Campfire, RULEBOOK.maps.kai).at);
    world.cheat(Cheat::Teleport(fire.moved(Vec2::new(12.0, 20.0))));
    world.step(&[Command::Steer(Vec2::NEG_Y)]);
    world.wait(40);
    assert!(world.read::<Kai>().position.relative_to(fire).y < -20.0);
}

#[test]
fn he_sleeps_in_his_bedroll_anywhere_and_wakes_there_after_a_fall() {
    let (mut world, camp) = (new_game(1), plot(-20, 8).centre());
    world.carry_out(Intent::Go(camp));
    let camp = world.read::<Kai>().position;
    assert_eq!((world.carry_out(Intent::Camp), world.read::<Clock>().day), (None, 2));
    world.carry_out(Intent::Go(plot(0, 7).centre()));
    let now = world.read::<Clock>().tick;
    world.state.kai.get_mut().stagger(crate::player::Doing::Fallen, glam::Vec2::X, 0, now);
    world.wait(200);
    assert_eq!(world.read::<Kai>().position, camp);
}

#[test]
fn what_his_workers_win_is_no_more_than_a_third_of_his_experience() {
    let mut world = new_game(1);
    world.cheat(Cheat::Cause(Effect::Experience(600)));
    (0..2).for_each(|_| world.cheat(Cheat::Cause(Effect::Secondhand(200))));
    assert_eq!(world.read::<crate::prowess::Prowess>().experience, 900);
}

#[test]
fn a_potion_is_drunk_between_blows_and_leaves_the_chosen_weapon_in_hand() {
    let mut world = new_game(1);
    ["wooden_bow", "iron_sword", "healing_potion"].into_iter().for_each(|item| world.give(item, 1));
    let bow = world.read::<Pack>().slot_of(id("wooden_bow")).unwrap();
    world.state.pack.get_mut().slots.swap(0, bow);
    world.state.needs.get_mut().health = 20.0;
    let strike = Command::Do(Intent::Strike(world.east(30.0)));
    world.step(&[Command::Select(0), strike]);
    world.step(&[Command::Do(Intent::Eat), strike]);
    world.wait(120);
    let pack = world.read::<Pack>();
    assert_eq!((pack.count(id("healing_potion")), pack.weapon(&RULEBOOK.content).unwrap().0), (0, 0));
}

#[test]
fn a_nap_ends_at_dusk_on_the_same_day() {
    let mut world = new_game(1);
    world.step(&[Command::Do(Intent::Nap)]);
    assert_eq!(world.read::<Kai>().doing, Doing::Sleeping);
    assert!(world.endure(|world| world.read::<Kai>().is_idle()));
    let clock = world.read::<Clock>();
    assert_eq!((clock.day, clock.hour() as u8), (1, 18));
}

#[test]
fn a_prize_gets_into_a_full_pack_before_junk_and_is_put_on_and_a_tool_cannot_be_thrown_away() {
    let mut world = new_game(1);
    let junk = RULEBOOK.content.items.iter().filter(|(_, item)| item.is_expendable() && !item.is_single());
    junk.take(40).for_each(|(item, _)| world.cheat(Cheat::Cause(Effect::Give(item, 1))));
    world.cheat(Cheat::Cause(Effect::Give(id("pot_helm"), 1)));
    assert_eq!(world.read::<Pack>().owed()[0].item, id("pot_helm"));
    let hoe = world.read::<Pack>().slot_of(id("hoe")).unwrap() as u8;
    world.step(&[Command::OpenPack]);
    world.step(&[Command::Deal(Deal::Discard(hoe)), Command::Deal(Deal::Discard(35))]);
    let pack = world.read::<Pack>();
    assert_eq!((pack.count(id("hoe")), pack.slot_of(id("pot_helm"))), (1, Some(35)));
    assert!(pack.outfit().eq([id("pot_helm")]));
}
