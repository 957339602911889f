use super::*;
use crate::state::Snapshot;
use crate::workers::Call;
use glam::Vec2;
use kosa_core::hash::StateHash;
use kosa_core::jobs::Parallelism;
use kosa_core::random::Dice;
use zetev_content::Effect;

/// What a restless player does at a step: every kind of command, sleep included.
fn commands_at(seed: u64, step: u64) -> Vec<Command> {
    let mut dice = Dice::new(seed, "player").with(step);
    let mut tile = || plot(dice.below(10) as i32 - 1, dice.below(10) as i32 - 1);
    let (a, b) = (tile(), tile());
    let command = match dice.below(900) {
        _ if step == 2000 => return vec![Command::Steer(Vec2::ZERO), Command::Cheat(Cheat::SetHour(5.0))],
        _ if step == 0 => {
            let gifts =
                [Effect::Give(id("wood"), 99), Effect::Give(id("stone"), 99), Effect::Pay(Coins(900))];
            return gifts.map(|gift| Command::Cheat(Cheat::Cause(gift))).into();
        }
        _ if step == 2450 => Command::Cheat(Cheat::Horde(250)),
        _ if step == 3100 => Command::Plan(Plan::BuyLand),
        _ if step == 1999 => Command::Leave,
        _ if step == 2500 => Command::Cheat(Cheat::Cause(Effect::Spawn(id("wolf"), 3, id("farm")))),
        _ if step == 2001 => Command::Do(Intent::Use(Fixture::Tent)),
        _ if (2000..2400).contains(&step) => return Vec::new(),
        0..=7 => Command::Do(Intent::Tend(a)),
        8..=11 => Command::Order(
            Area::spanning(a, b),
            *dice.pick(&[Chores::LABOUR, Chores::LABOUR, Chores::NONE]).unwrap(),
        ),
        12..=13 => Command::Steer(dice.spread(Vec2::ONE)),
        14..=40 => Command::Steer(Vec2::ZERO),
        41..=42 => Command::Do(Intent::Use(*dice.pick(&[Fixture::Cart, Fixture::Campfire]).unwrap())),
        43 => Command::Do(Intent::Go(a.centre())),
        44 => Command::Do(Intent::Eat),
        45 => Command::Select(dice.below(9) as u8),
        46 => Command::Roll,
        47..=48 => Command::Do(Intent::Strike(a.centre())),
        49 => Command::Block(dice.chance(0.3)),
        50..=99 => Command::Leave,
        100..=102 => Command::Plan(Plan::Build(
            id(dice.pick(&["wall", "gate", "path", "chest", "grave", "sprinkler_small"]).unwrap()),
            spot(a),
        )),
        103 => Command::Plan(Plan::Demolish(Area::spanning(a, b))),
        104 => Command::Plan(Plan::BuySeeds(id("carrot"), 5)),
        105 => Command::Sow(Area::spanning(a, b), id("carrot")),
        106..=107 => {
            Command::Order(spot(a), Chores::only(*dice.pick(&[Chore::Guard, Chore::Shoot]).unwrap()))
        }
        108..=111 => {
            let calls = [
                Call::Within(Area::spanning(a, b)),
                Call::Follow,
                Call::Hold(a.centre()),
                Call::Dismiss,
                Call::Dismiss,
            ];
            Command::Call(*dice.pick(&calls).unwrap())
        }
        _ => return Vec::new(),
    };
    vec![command]
}

#[test]
fn a_save_at_any_tick_loads_into_the_same_future() {
    const STEPS: u64 = 3200;
    for seed in [1, 2] {
        let mut world = new_game(seed);
        (0..3).for_each(|x| world.cheat(Cheat::RaiseWorker(plot(x, 8).centre())));
        let (mut saves, mut future) = (Vec::new(), Vec::new());
        for step in 0..STEPS {
            saves.push(world.save("now"));
            world.step(&commands_at(seed, step));
            assert_eq!(Snapshot::of(&world.state).check(), Ok(()));
            future.push(world.hash());
        }
        assert_eq!(world.read::<Clock>().day, 2, "the run includes a night's sleep");

        // Every tick's save takes the same next step, and a sample of them all the steps that follow.
        for (saved_at, save) in (0..).zip(&saves) {
            let is_sampled = saved_at % 197 == 0;
            let mut loaded =
                if is_sampled { World::load("save", save, &RULEBOOK).unwrap() } else { reload(world, save) };
            for step in saved_at..if is_sampled { STEPS } else { saved_at + 1 } {
                loaded.step(&commands_at(seed, step));
                assert_eq!(
                    loaded.hash(),
                    future[step as usize],
                    "saved at step {saved_at}, differs at {step}"
                );
            }
            world = loaded;
        }
    }
}

/// Loads a save but keeps the land of another world on the same seed, which is all that is slow to make.
fn reload(old: World, save: &str) -> World {
    let snapshot = Snapshot::parse("save", save, &RULEBOOK.content).unwrap();
    World::of(snapshot, old.state.land.into_inner(), &RULEBOOK)
}

#[test]
fn the_hash_is_the_same_on_1_2_and_8_threads() {
    let play = |threads: usize| -> Vec<StateHash> {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let mut world = new_game(7);
            world.set_parallelism(if threads == 1 { Parallelism::WhenWorthIt } else { Parallelism::Always });
            let mut hashes: Vec<_> =
                (0..2600).map(|step| (world.step(&commands_at(7, step)), world.hash()).1).collect();
            // Enough of a crowd for its separation to be split between threads.
            let mut dice = Dice::new(7, "crowd");
            let raise = |_| {
                Command::Cheat(Cheat::RaiseWorker(
                    whole_plot().centre().moved(dice.spread(Vec2::splat(300.0))),
                ))
            };
            world.step(&(0..2500).map(raise).collect::<Vec<_>>());
            hashes.extend((2600..2660).map(|step| (world.step(&commands_at(7, step)), world.hash()).1));
            hashes
        })
    };
    let serial = play(1);
    assert!(serial == play(2) && serial == play(8));
}

#[test]
fn the_hash_sees_the_seed_and_each_step() {
    let mut world = new_game(1);
    let first = world.hash();
    assert_ne!(first, new_game(2).hash());
    world.step(&[]);
    assert_ne!(first, world.hash());
}
