use super::*;
use crate::combat::{CombatEvent, Enemies, Mode};
use crate::market::Purse;
use crate::player::Needs;
use crate::prowess::Prowess;
use crate::terms::{Difficulty, Terms};
use glam::Vec2;
use kosa_core::table::Table;
use zetev_content::{Coins, Effect};

fn facing(seed: u64, enemy: &str) -> World {
    let mut world = new_game(seed);
    world.cheat(Cheat::Teleport(plot(3, 6).centre()));
    world.cheat(Cheat::Cause(Effect::Spawn(id(enemy), 1, id("farm"))));
    let enemies = world.state.enemies.get_mut();
    enemies.position[0] = plot(6, 6).centre();
    world
}

/// Sends `commands` just before the enemy's first blow, and returns what comes of it.
fn first_blow(world: &mut World, commands: &[Command]) -> Option<CombatEvent> {
    while !matches!(world.read::<Enemies>().mode[0], Mode::Attacking { .. }) {
        world.step(&[]);
    }
    world.wait(32);
    world.step(commands);
    world.wait(30);
    let events = world.read::<Events<CombatEvent>>();
    events.recent().map(|(_, event)| *event).find(|event| {
        matches!(event, CombatEvent::KaiHit { .. } | CombatEvent::Dodged | CombatEvent::Parried)
    })
}

#[test]
fn a_blow_hurts_a_block_halves_it_and_a_roll_avoids_it() {
    let hit = |damage, is_blocked| Some(CombatEvent::KaiHit { damage, is_blocked });
    assert_eq!(first_blow(&mut facing(1, "basic_zombie"), &[]), hit(5.0, false));
    let mut guarded = facing(1, "basic_zombie");
    guarded.step(&[Command::Block(true)]);
    assert_eq!(first_blow(&mut guarded, &[]), hit(2.5, true));
    assert_eq!(
        first_blow(&mut facing(1, "basic_zombie"), &[Command::Block(true)]),
        Some(CombatEvent::Parried)
    );
    let mut armoured = facing(1, "basic_zombie");
    armoured.give("pot_helm", 1);
    armoured.consume("pot_helm");
    assert_eq!(first_blow(&mut armoured, &[]), hit(4.5, false));
    assert_eq!(
        first_blow(&mut facing(1, "basic_zombie"), &[Command::Steer(Vec2::X), Command::Roll]),
        Some(CombatEvent::Dodged)
    );
    assert_eq!(first_blow(&mut facing(1, "wolf"), &[]), hit(10.0, false));
    assert_eq!(
        first_blow(&mut facing(1, "wolf"), &[Command::Steer(Vec2::NEG_Y)]),
        None,
        "its leap can be sidestepped"
    );
    let harsh = Command::Set(Terms { difficulty: Difficulty::Harsh, ..Terms::default() });
    assert_eq!(first_blow(&mut facing(1, "basic_zombie"), &[harsh]), hit(8.0, false));
}

#[test]
fn one_blow_in_ten_is_critical_and_the_fallen_leave_loot() {
    let (mut world, mut blows) = (new_game(1), Vec::new());
    world.cheat(Cheat::Teleport(plot(3, 6).centre()));
    for _ in 0..200 {
        world.cheat(Cheat::Cause(Effect::Spawn(id("basic_zombie"), 1, id("farm"))));
        let (row, place) =
            (world.read::<Enemies>().len() - 1, world.read::<Kai>().position.moved(Vec2::X * 30.0));
        let enemies = world.state.enemies.get_mut();
        (enemies.position[row], enemies.health[row]) = (place, 1.0);
        world.state.prowess.get_mut().experience = 0;
        world.carry_out(Intent::Strike(place));
        blows.extend(world.read::<Events<CombatEvent>>().recent().rev().find_map(|(_, event)| match event {
            CombatEvent::Hit { damage, is_critical, .. } => Some((*damage, *is_critical)),
            _ => None,
        }));
    }
    assert!(blows.iter().all(|blow| [(11.0, false), (22.0, true)].contains(blow)));
    assert!((10..32).contains(&blows.iter().filter(|(_, is_critical)| *is_critical).count()));
    assert!((140..180).contains(&world.count("rotten_flesh")) && (25..55).contains(&world.count("bone")));
}

#[test]
fn kai_wakes_at_his_tent_short_of_coins_and_of_no_item() {
    let mut world = facing(1, "wolf");
    world.state.needs.get_mut().health = 1.0;
    let pack = world.read::<Pack>().slots.clone();
    while world.read::<Prowess>().deaths == 0 {
        world.step(&[]);
    }
    assert_eq!((world.read::<Kai>().position, world.read::<Needs>().health), (RULEBOOK.maps.kai, 100.0));
    assert_eq!((world.read::<Purse>().0, &world.read::<Pack>().slots), (Coins(18), &pack));
    assert_eq!(world.carry_out(Intent::Use(Fixture::Tent)), Some(Refusal::EnemiesNear));
}

#[test]
fn the_night_is_dangerous_away_from_home_once_the_story_says_so() {
    let prowlers = |has_fought: bool, at: Tile| {
        let mut world = new_game(2);
        world.state.journal.get_mut().finished.extend(has_fought.then(|| id("dusk")));
        world.step(&[Command::Cheat(Cheat::Teleport(at.centre())), Command::Cheat(Cheat::SetHour(22.0))]);
        (0..7200).map(|_| (world.step(&[]), world.read::<Enemies>().len()).1).max().unwrap()
    };
    assert!((1..=3).contains(&prowlers(true, plot(-16, 8))));
    assert_eq!([prowlers(false, plot(-16, 8)), prowlers(true, plot(0, 4))], [0, 0]);
}

#[test]
fn cuts_alone_do_not_keep_an_enemy_from_striking_back() {
    let mut world = facing(1, "basic_zombie");
    world.state.enemies.get_mut().health[0] = 500.0;
    for _ in 0..600 {
        let at = world.read::<Enemies>().position[0];
        world.step(&[Command::Do(Intent::Strike(at))]);
    }
    assert!(world.read::<Needs>().health < 90.0 && world.read::<Enemies>().health[0] < 400.0);
}
