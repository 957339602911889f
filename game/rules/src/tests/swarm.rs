//! The full estate, and crowds.

use super::audit::Audit;
use super::*;
use crate::estate::{Blueprint, Ledger, Plan};
use crate::land::Land;
use crate::siege::Siege;
use crate::workers::{Errand, Workers};
use kosa_core::table::Table;

fn estate(rulebook: &Rulebook, seed: u64) -> World {
    let mut world = World::new_story(rulebook, Seed(seed));
    world.cheat(Cheat::Found(Blueprint::FULL));
    world
}

#[test]
fn five_hundred_workers_keep_the_invariants_for_an_hour_at_full_detail() {
    let mut world = estate(&BESIEGED, 1);
    // He watches from afar, so that no horde finds him.
    world.cheat(Cheat::Teleport(plot(-46, 6).centre()));
    let mut audit = Audit::of(&world);
    audit.step(&mut world, &[Command::Oversee(Some(whole_plot().centre()))]);
    (0..60 * 60 * 60).for_each(|_| audit.step(&mut world, &[]));
    assert!(audit.chores > 10_000 && world.read::<Siege>().nights == 1, "{} chores", audit.chores);
}

#[test]
fn five_hundred_workers_keep_the_invariants_for_a_season_asleep() {
    let mut world = estate(&BESIEGED, 2);
    let mut audit = Audit::of(&world);
    while world.read::<Clock>().day <= 15 {
        let is_up = world.read::<Kai>().is_idle();
        audit.step(&mut world, &Vec::from_iter(is_up.then_some(Command::Do(Intent::Use(Fixture::Tent)))));
    }
    assert!(audit.chores > 50_000 && world.read::<Siege>().nights == 2, "{} chores", audit.chores);
    assert_eq!(world.read::<Workers>().len(), 500, "all had graves");
}

#[test]
fn the_estate_yields_the_same_watched_far_away_and_asleep_even_through_a_blood_harvest() {
    let yield_of = |first: Command, each_dawn: Option<Command>| {
        let mut world = estate(&BESIEGED, 3);
        world.cheat(Cheat::SetDay(2));
        world.step(&[Command::Cheat(Cheat::Teleport(plot(-46, 6).centre())), first]);
        while world.read::<Ledger>().past.is_empty() || world.read::<Clock>().hour() < 9.0 {
            let command =
                each_dawn.filter(|_| world.read::<Kai>().is_idle() && world.read::<Ledger>().past.is_empty());
            world.step(&Vec::from_iter(command));
        }
        let (ledger, tally) = (world.read::<Ledger>().clone(), world.read::<Siege>().last.unwrap().1);
        [
            ledger.past[0].harvested + ledger.today.harvested,
            ledger.past[0].coins,
            world.read::<Field>().planted(),
            tally.crops - tally.trampled,
        ]
    };
    let watched = yield_of(Command::Oversee(Some(whole_plot().centre())), None);
    let far_away = yield_of(Command::Oversee(None), None);
    let asleep = yield_of(Command::Oversee(None), Some(Command::Do(Intent::Camp)));
    assert_eq!(watched, far_away);
    let is_close = |(a, b): (u32, u32)| a > 1000 && a.abs_diff(b) * 20 <= a;
    assert!(watched.into_iter().zip(asleep).all(is_close), "{watched:?} and {asleep:?}");
}

#[test]
fn three_hundred_workers_get_through_a_gate_one_tile_wide() {
    let mut world = landed(1);
    let pen = Area::spanning(great(1, 1), great(14, 14));
    world.build("wall", pen);
    world.build("gate", spot(great(7, 14)));
    let raise =
        (0..300).map(|index| Command::Cheat(Cheat::RaiseWorker(pen.grown(-1).tile_at(index % 144).centre())));
    world.step(&raise.collect::<Vec<_>>());
    // Guard posts, since each takes one worker and keeps it.
    world.order(Area::spanning(great(-8, -5), great(23, -1)), Chores::only(Chore::Guard));
    world.order(Area::spanning(great(-8, 0), great(-1, 15)), Chores::only(Chore::Guard));
    world.order(Area::spanning(great(16, 0), great(23, 15)), Chores::only(Chore::Shoot));
    world.step(&[Command::Oversee(Some(pen.centre()))]);
    let mut audit = Audit::of(&world);
    (0..60 * 60).for_each(|_| audit.step(&mut world, &[]));
    let workers = world.read::<Workers>();
    assert!(workers.position.iter().all(|at| !pen.contains(at.tile())));
    assert!(workers.errand.iter().all(|errand| matches!(errand, Errand::Work(_))));
}

#[test]
fn nobody_is_built_in() {
    let mut world = landed(1);
    let [under, walled_in] = [great(3, 3), great(10, 10)];
    [under, walled_in].into_iter().for_each(|tile| world.cheat(Cheat::RaiseWorker(tile.centre())));
    world.cheat(Cheat::Teleport(great(5, 3).centre()));
    world.build("wall", Area::spanning(great(2, 3), great(6, 3)));
    world.build("wall", spot(walled_in).grown(1));
    assert!(!world.read::<Land>().is_solid(world.read::<Kai>().position), "Kai's tile is left open");
    assert!(world.read::<Workers>().place.iter().all(|at| !world.read::<Land>().is_solid(*at)));
    world.wait(600);
    assert_ne!(world.read::<Workers>().place[2].tile(), walled_in, "it has dug its way out");
    world.step(&[Command::Plan(Plan::Demolish(spot(under)))]);
    assert!(!world.read::<Land>().is_solid(under.centre()));
}

#[test]
fn a_crowd_on_one_spot_parts() {
    let mut world = new_game(1);
    (0..11).for_each(|_| world.cheat(Cheat::RaiseWorker(plot(3, 6).centre())));
    world.wait(200);
    let positions = world.read::<Workers>().position.clone();
    assert!(positions.iter().all(|a| positions.iter().filter(|b| a.distance(**b) < 2.0).count() == 1));
}
