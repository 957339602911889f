//! The Blood Harvest, and Horde mode.

use super::*;
use crate::combat::{CombatEvent, Enemies};
use crate::estate::{Blueprint, Estate, Plan};
use crate::farming::Tilth;
use crate::folk::Folk;
use crate::siege::{Forecast, Phase, Shot, Siege, Stakes, Tally};
use crate::terms::{Difficulty, Terms};
use crate::workers::Workers;
use kosa_core::table::Table;

fn second_day(seed: u64) -> World {
    let mut world = World::new_story(&BESIEGED, Seed(seed));
    world.sleep();
    world
}

fn sleep_through(world: &mut World) -> Tally {
    world.sleep();
    world.read::<Siege>().last.unwrap().1
}

fn forecast(world: &World) -> Forecast {
    let stakes = Stakes {
        content: &BESIEGED.content,
        terms: &world.read(),
        estate: &world.read(),
        field: &world.read(),
        orders: &world.read(),
        workers: &world.read(),
    };
    stakes.forecast(&world.read())
}

#[test]
fn the_horde_comes_on_the_second_night_and_every_seventh_with_a_days_warning() {
    let mut world = World::new_story(&BESIEGED, Seed(1));
    let warned = (1..=23).filter(|_| {
        world.wait(2);
        let is_warned = world.read::<Siege>().phase == Phase::Warned;
        world.sleep();
        is_warned
    });
    assert_eq!(warned.collect::<Vec<_>>(), [2, 9, 16, 23]);
}

#[test]
fn the_horde_is_a_handful_at_first_and_two_thousand_on_a_full_estate() {
    let mut world = World::new_story(&BESIEGED, Seed(1));
    assert_eq!(forecast(&world), Forecast { horde: 5, defence: 0, lacks_posts: true });
    world.cheat(Cheat::Found(Blueprint::FULL));
    assert_eq!(forecast(&world).horde, 2000);
}

#[test]
fn an_undefended_plot_is_trampled_and_sown_again_unasked_and_a_guard_saves_it() {
    let mut world = second_day(1);
    world.step(&[Command::Plan(Plan::BuySeeds(id("wheat"), 10))]);
    let planted = world.read::<Field>().planted();
    let tally = sleep_through(&mut world);
    assert!((10..=20).contains(&tally.trampled) && tally.slain == 0, "{tally:?}");
    world.wait(9000);
    assert_eq!(world.read::<Field>().planted(), planted - tally.trampled + 9, "as far as the seed went");
    assert!(world.read::<Enemies>().is_empty() && world.read::<Workers>().health[0] > 0.0);

    for chore in [Chore::Guard, Chore::Shoot] {
        let mut world = second_day(1);
        world.cheat(Cheat::RaiseWorker(plot(3, 6).centre()));
        world.order(Area::spanning(plot(3, 3), plot(4, 3)), Chores::only(chore));
        let tally = sleep_through(&mut world);
        assert!(
            tally.slain + tally.weakened == 5 && tally.trampled < 5 && tally.coins.0 == 10,
            "{chore:?}: {tally:?}"
        );
    }
}

#[test]
fn nothing_is_trampled_on_the_gentle_setting_or_beside_garlic() {
    let mut world = second_day(1);
    world.step(&[Command::Set(Terms { difficulty: Difficulty::Gentle, ..Terms::default() })]);
    assert_eq!(sleep_through(&mut world).trampled, 0);

    let mut world = second_day(1);
    let field = world.state.field.get_mut();
    for row in [1, 4, 7]
        .into_iter()
        .flat_map(|x| [1, 4].map(|y| field.area.index_of(plot(x, y)).unwrap()))
        .collect::<Vec<_>>()
    {
        (field.soil.tilth[row], field.soil.crop[row], field.soil.days_grown[row]) =
            (Tilth::Tilled, Some(id("garlic")), 5);
    }
    assert_eq!(sleep_through(&mut world).trampled, 0);
}

#[test]
fn mesojedka_fights_alone_and_the_fallen_feed_the_soil() {
    let mut world = second_day(1);
    *world.state.workers.get_mut() = Workers::default();
    let field = world.state.field.get_mut();
    for row in whole_plot().tiles().filter_map(|tile| field.area.index_of(tile)).collect::<Vec<_>>() {
        (field.soil.tilth[row], field.soil.crop[row], field.soil.days_grown[row]) =
            (Tilth::Tilled, Some(id("mesojedka")), 4);
    }
    field.touch_all();
    let tally = sleep_through(&mut world);
    assert_eq!(tally.slain + tally.weakened, 5);
    let gained: u32 =
        world.read::<Field>().soil.richness.iter().map(|richness| u32::from(richness - 50)).sum();
    assert!(gained > 0 && gained.is_multiple_of(10) && gained <= 10 * tally.slain, "{gained}: {tally:?}");
}

#[test]
fn a_fence_is_broken_in_the_night_and_mended_by_day_and_a_chest_is_safe() {
    let mut world = landed(1);
    let ring = Area::spanning(great(-1, -1), great(16, 16));
    world.build("fence", ring);
    world.build("chest", spot(great(8, 8)));
    world.cheat(Cheat::SetHour(22.0));
    world.cheat(Cheat::Horde(12));
    let whole = world.read::<Estate>().structures.strength.clone();
    let tally = sleep_through(&mut world);
    assert!(tally.breaches > 0, "{tally:?}");
    world.sleep();
    assert_eq!(world.read::<Estate>().structures.strength, whole);
}

#[test]
fn each_kind_of_zombie_does_what_only_it_does() {
    let mut world = World::new_story(&BESIEGED, Seed(4));
    world.cheat(Cheat::Found(Blueprint::FULL));
    world.cheat(Cheat::SetHour(22.0));
    world.cheat(Cheat::Horde(1200));
    let (mut kinds, mut shots, mut screams) = (Vec::new(), Vec::new(), 0);
    for _ in 0..3000 {
        world.step(&[]);
        for event in world.read::<Events<CombatEvent>>().this_step() {
            match *event {
                CombatEvent::Fell(kind, _) if !kinds.contains(&kind) => kinds.push(kind),
                CombatEvent::Landed { shot, .. } if !shots.contains(&shot) => shots.push(shot),
                CombatEvent::Screamed(..) => screams += 1,
                _ => {}
            }
        }
    }
    assert_eq!((kinds.len(), screams > 0), (14, true));
    assert!(
        [Shot::Blade, Shot::Arrow, Shot::Claw, Shot::Bile, Shot::Burst]
            .iter()
            .all(|shot| shots.contains(shot)),
        "{shots:?}"
    );
    assert!(world.read::<Folk>().strays.iter().any(|stray| stray.weakened.is_some()));
}

#[test]
fn kai_can_recall_home_and_go_back_and_being_there_doubles_the_spoils() {
    let (mut world, afar) = (second_day(1), plot(-46, 6).centre());
    world.cheat(Cheat::RaiseWorker(plot(3, 6).centre()));
    world.order(Area::spanning(plot(3, 3), plot(4, 3)), Chores::only(Chore::Shoot));
    world.cheat(Cheat::Teleport(afar));
    assert_eq!(world.carry_out(Intent::Recall), None);
    assert_eq!(world.read::<Kai>().position, RULEBOOK.maps.kai);
    while world.read::<Siege>().last.is_none() {
        world.step(&[]);
    }
    let tally = world.read::<Siege>().last.unwrap().1;
    assert_eq!((tally.was_attended, tally.coins.0), (true, 20));
    world.carry_out(Intent::Recall);
    assert_eq!(world.read::<Kai>().position, afar);
    assert_eq!(world.carry_out(Intent::Recall), Some(Refusal::NoWay));
}

#[test]
fn horde_mode_grows_each_night_and_ends_for_a_player_who_does_nothing() {
    let mut world = World::new_horde(&BESIEGED, Seed(1));
    assert_eq!((world.read::<Workers>().len(), world.read::<Clock>().ticks_per_day), (500, 4 * 60 * 60));
    assert!(world.save("").contains(r#""cheated":false"#));
    let mut nights = Vec::new();
    while !world.read::<Siege>().trial.unwrap().is_lost {
        world.wait(2);
        nights.push((world.read::<Siege>().size, world.read::<Siege>().trial.unwrap().score));
        assert_eq!(world.carry_out(Intent::Camp), None);
    }
    assert!(
        (4..=12).contains(&nights.len()) && nights.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1),
        "{nights:?}"
    );
}

#[test]
fn sharper_arms_cost_twice_as_much_each_time_and_win_the_night() {
    let armed = |seed, sharpenings: usize| {
        let mut world = World::new_story(&BESIEGED, Seed(seed));
        let blueprint = Blueprint { side: 32, workers: 25 };
        world.step(
            &[Cheat::Found(blueprint), Cheat::SetDay(2), Cheat::Cause(Effect::Pay(Coins(25_000)))]
                .map(Command::Cheat),
        );
        world.step(&vec![Command::Plan(Plan::Sharpen); sharpenings]);
        world
    };
    let [unspent, spent] = [0, 7].map(|sharpenings| armed(1, sharpenings).read::<crate::market::Purse>().0.0);
    assert_eq!(unspent - spent, 400 + 800 + 1600 + 3200 + 6400 + 12_800, "the seventh is too dear");
    // One night can turn on a single breach, so several are added up.
    let [blunt, sharp] = [0, 7].map(|sharpenings| {
        (1..=6).map(|seed| sleep_through(&mut armed(seed, sharpenings)).trampled).sum::<u32>()
    });
    assert!(sharp < blunt * 3 / 4, "{blunt} and {sharp}");
}

#[test]
fn waiting_for_the_horde_is_on_screen_only_once_it_is_near_and_a_lull_is_counted_down() {
    let mut world = second_day(1);
    let tracked = |world: &World| world.read::<crate::story::Journal>().errands[0].objective;
    world.cheat(Cheat::Cause(Effect::Start(id("red_moon"))));
    world.state.journal.get_mut().errands[0].objective = id("post_guards");
    world.order(spot(plot(3, 3)), Chores::only(Chore::Guard));
    world.wait(5);
    assert!(![id("post_guards"), id("survive")].contains(&tracked(&world)));
    world.state.siege.get_mut().size = 30;
    world.cheat(Cheat::SetHour(20.9));
    world.cheat(Cheat::Teleport(plot(-46, 6).centre()));
    world.wait(60 * 60);
    assert_eq!(tracked(&world), id("survive"));

    let (risen, wait) =
        (world.read::<Siege>().risen, world.read::<Siege>().next_wave(&world.read()).unwrap());
    world.wait((wait - 1) * 60 - 1);
    assert_eq!(world.read::<Siege>().risen, risen);
    world.wait(15 * 60);
    assert!(world.read::<Siege>().risen > risen);
}
