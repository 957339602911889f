use super::*;
use crate::land::Land;
use crate::story::Journal;
use crate::workers::{Activity, Idleness, Workers};
use kosa_core::table::Table;
use zetev_content::Deed;

fn idleness(world: &World) -> Option<Idleness> {
    match world.read::<Workers>().activity[0] {
        Activity::Idle(why) | Activity::GoingHome(why) => Some(why),
        _ => None,
    }
}

fn deeds(world: &World) -> [u32; 4] {
    Chore::ALL.map(|chore| world.read::<Journal>().tally(Deed::from(chore)))
}

#[test]
fn a_worker_does_only_the_chores_ordered_and_only_there() {
    let mut world = new_game(1);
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
    assert_eq!(world.count("wheat"), 2);
    assert_eq!(world.read::<Workers>().place, RULEBOOK.valley.workers, "he has gone home");
}

#[test]
fn a_worker_never_plants_the_last_seed_and_says_so() {
    let mut world = new_game(1);
    world.order(Area::spanning(plot(0, 5), plot(7, 7)), Chores::LABOUR);
    world.wait(20_000);
    assert_eq!((world.count("wheat_seeds"), idleness(&world)), (1, Some(Idleness::NoSeeds)));
    world.order(whole_plot(), Chores::NONE);
    assert_eq!(idleness(&world), Some(Idleness::NoOrders));
}

#[test]
fn a_worker_walks_round_obstacles_and_reports_when_there_is_no_way() {
    let mut world = new_game(1);
    let workers = world.state.workers.get_mut();
    *workers = Workers::resting_at(&[plot(-7, 2).centre()]);
    world.order(Area::spanning(plot(0, 7), plot(0, 7)), Chores::only(Chore::Dig));
    for _ in 0..1200 {
        world.step(&[]);
        assert!(!world.read::<Land>().is_solid(world.read::<Workers>().position[0]));
    }
    assert_eq!(deeds(&world), [1, 0, 0, 0]);

    *world.state.workers.get_mut() = Workers::resting_at(&[plot(0, 21).centre()]);
    world.order(Area::spanning(plot(1, 7), plot(1, 7)), Chores::only(Chore::Dig));
    assert_eq!(idleness(&world), Some(Idleness::NoPath));
}

#[test]
fn the_farm_yields_the_same_watched_far_away_and_asleep() {
    let yield_after_six_days = |live_the_day: fn(&mut World)| {
        let mut world = new_game(2);
        world.order(whole_plot(), Chores::LABOUR);
        (0..6).for_each(|_| live_the_day(&mut world));
        (deeds(&world), world.count("wheat"), world.count("wheat_seeds"))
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
fn a_crew_shares_the_work_and_keeps_apart() {
    let mut world = new_game(1);
    (0..11).for_each(|_| world.cheat(Cheat::RaiseWorker(plot(3, 6).centre())));
    world.wait(200);
    let positions = world.read::<Workers>().position.clone();
    assert!(positions.iter().all(|a| positions.iter().filter(|b| a.distance(**b) < 2.0).count() == 1));
    world.order(whole_plot(), Chores::only(Chore::Dig));
    let workers = world.read::<Workers>().clone();
    assert!(
        (0..workers.len()).all(|row| workers
            .activity
            .iter()
            .filter(|other| **other == workers.activity[row])
            .count()
            == 1)
    );
    world.wait(1500);
    assert_eq!(deeds(&world), [27, 0, 0, 0]);
}
