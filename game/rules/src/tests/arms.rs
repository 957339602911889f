use super::*;
use crate::combat::{CombatEvent, Enemies, Mode, Origin};
use crate::player::{Doing, Needs};
use glam::Vec2;
use kosa_core::space::Position;
use kosa_core::table::Table;
use zetev_content::{Element, Role};

/// Kai on the open great field, with room to his east.
pub(super) fn range() -> World {
    let mut world = landed(3);
    world.cheat(Cheat::Teleport(great(-4, -10).centre()));
    world
}

impl World {
    /// Raises one at an offset from Kai, and returns its row.
    pub(super) fn face(&mut self, enemy: &str, offset: Vec2) -> usize {
        let (at, now) = (self.read::<Kai>().position.moved(offset), self.read::<Clock>().tick);
        let enemies = self.state.enemies.get_mut();
        enemies.raise(id(enemy), at, Origin::Lair, 1.0, now, &RULEBOOK.content);
        enemies.len() - 1
    }

    /// One that stands still, facing away, and does not fall.
    pub(super) fn dummy(&mut self, enemy: &str, offset: Vec2) -> usize {
        let row = self.face(enemy, offset);
        let enemies = self.state.enemies.get_mut();
        (enemies.mode[row], enemies.bout[row].reel, enemies.health[row]) = (Mode::Reeling, u16::MAX, 1e4);
        enemies.steady_until[row] = kosa_core::time::Tick(u64::MAX);
        row
    }

    pub(super) fn take_up(&mut self, item: &str) {
        self.give(item, if item.ends_with("_arrow") { 5 } else { u32::from(self.count(item) == 0) });
        let slot = self.read::<Pack>().slot_of(id(item)).unwrap() as u8;
        self.step(&[Command::OpenPack]);
        self.step(&[Command::Deal(Deal::Swap(slot, 7)), Command::Select(7)]);
        self.leave();
    }

    /// All that is said of the fight in so many ticks.
    pub(super) fn watch(&mut self, ticks: u32, commands: &[Command]) -> Vec<CombatEvent> {
        let steps = (0..ticks).map(|tick| if tick == 0 { commands } else { &[] });
        steps
            .flat_map(|commands| {
                self.step(commands);
                self.read::<Events<CombatEvent>>().this_step().copied().collect::<Vec<_>>()
            })
            .collect()
    }

    pub(super) fn east(&self, distance: f32) -> Position {
        self.read::<Kai>().position.moved(Vec2::X * distance)
    }

    /// The damage of each hit of one blow to the east, as if none were critical.
    pub(super) fn blow(&mut self, distance: f32) -> Vec<f32> {
        let events = self.watch(100, &[Command::Do(Intent::Strike(self.east(distance)))]);
        let hits = events.into_iter().filter_map(|event| {
            if let CombatEvent::Hit { damage, is_critical, .. } = event {
                Some((damage, is_critical))
            } else {
                None
            }
        });
        hits.map(|(damage, is_critical)| if is_critical { damage / 2.0 } else { damage }).collect()
    }
}

#[test]
fn every_weapon_hits_at_its_classs_range_and_no_two_move_alike() {
    let (content, start, mut swings) = (&RULEBOOK.content, range().save(""), Vec::new());
    for (id, item) in
        content.items.iter().filter(|(id, item)| item.role.is_weapon() || *id == super::id("scythe"))
    {
        let (name, weapon) = (content.items.name(id), item.weapon(content).unwrap());
        let swing = &content.moves[weapon.swing];
        let class = match () {
            () if swing.mana > 0 => 200.0,
            () if swing.range > 100.0 => 300.0,
            () => 32.0,
        };
        let mut world = World::load("save", &start, &RULEBOOK).unwrap();
        world.take_up(name);
        let row = world.dummy("basic_zombie", Vec2::X * (class + 12.0));
        let from = world.read::<Kai>().position;
        world.step(&[Command::Do(Intent::Strike(world.east(class + 12.0)))]);
        assert!(
            swing.range == class && matches!(world.read::<Kai>().doing, Doing::Slashing { .. }),
            "{name}"
        );
        world.wait(swing.ticks.into());
        assert!(
            world.read::<Needs>().mana_spent > f32::from(swing.mana) - 2.5
                && world.read::<Kai>().position.distance(from) < 30.0,
            "{name}"
        );
        world.wait(110);
        assert!(world.read::<Enemies>().health[row] < 1e4, "{name}");
        swings.push(format!("{:?} {:?} {}", swing.does, swing.sting, swing.ticks));
    }
    let count = swings.len();
    swings.sort();
    swings.dedup();
    assert!(count >= 20 && swings.len() == count);
}

#[test]
fn a_sword_misses_what_is_beyond_its_reach_and_a_scythe_reaps_behind_him() {
    for (weapon, offset, hits) in [
        ("wooden_sword", 45.0, 1),
        ("wooden_sword", 47.0, 0),
        ("wooden_sword", -40.0, 0),
        ("scythe", -40.0, 1),
    ] {
        let mut world = range();
        world.take_up(weapon);
        world.dummy("basic_zombie", Vec2::X * offset);
        assert_eq!(world.blow(20.0).len(), hits, "{weapon} at {offset}");
    }
}

#[test]
fn the_four_bows_shoot_one_through_three_and_five() {
    for (bow, hits) in [("wooden_bow", 1), ("crystal_bow", 2), ("dragon_bow", 3), ("alpha_bow", 5)] {
        let mut world = range();
        world.take_up(bow);
        [70.0, 150.0].into_iter().for_each(|x| _ = world.dummy("bear", Vec2::X * x));
        assert_eq!(world.blow(70.0).len(), hits, "{bow}");
    }
}

#[test]
fn each_arrow_is_spent_does_its_own_harm_and_doubles_on_a_weakness() {
    let arrows = RULEBOOK.content.items.iter().filter(|(_, item)| matches!(item.role, Role::Arrow(_)));
    assert_eq!(arrows.count(), 7);
    let shoot = |arrow: &str, enemy: &str| {
        let mut world = range();
        world.give("wooden_bow", 1);
        world.take_up(arrow);
        world.dummy(enemy, Vec2::X * 100.0);
        world.dummy("boar", Vec2::new(100.0, 50.0));
        let hits = world.blow(100.0);
        assert_eq!(world.count(arrow), 4);
        let enemies = world.read::<Enemies>();
        (hits, enemies.bout[0].ailments.causes().next(), 1e4 - enemies.health[0])
    };
    for (arrow, element) in
        [("fire_arrow", Element::Fire), ("ice_arrow", Element::Ice), ("poison_arrow", Element::Poison)]
    {
        let (hits, ailment, lost) = shoot(arrow, "boar");
        assert!(ailment == Some(element) && (element == Element::Ice || lost > hits[0] + 1.0), "{arrow}");
    }
    assert_eq!([shoot("lightning_arrow", "boar").0.len(), shoot("bomb_arrow", "boar").0.len()], [2, 3]);
    for (arrow, enemy, factor) in [
        ("silver_arrow", "werewolf", 2.0),
        ("holy_arrow", "skeleton", 2.0),
        ("fire_arrow", "ember_salamander", 0.25),
    ] {
        assert!((shoot(arrow, enemy).0[0] - factor * shoot(arrow, "boar").0[0]).abs() <= 1.0, "{arrow}");
    }
}

#[test]
fn magic_needs_mana() {
    let mut world = range();
    world.take_up("censer");
    let pool = world.read::<crate::prowess::Prowess>().mana_pool();
    world.state.needs.get_mut().mana_spent = pool - 5.0;
    assert_eq!(world.carry_out(Intent::Strike(world.east(50.0))), Some(Refusal::NoMana));
}

#[test]
fn a_blow_or_a_roll_that_is_asked_for_too_early_follows_at_once() {
    let mut world = range();
    let strike = Command::Do(Intent::Strike(world.east(20.0)));
    world.dummy("basic_zombie", Vec2::X * 30.0);
    world.watch(14, &[strike]);
    assert!(world.watch(22, &[strike]).iter().any(|event| matches!(event, CombatEvent::Hit { .. })));
    world.watch(18, &[Command::Roll]);
    world.watch(20, &[Command::Roll]);
    assert_eq!(world.read::<Kai>().doing, Doing::Rolling);
}

#[test]
fn a_parry_returns_an_arrow_but_does_not_stop_a_heavy_blow() {
    let parry = |enemy: &str, distance: f32, is_time: &dyn Fn(&World) -> bool| {
        let mut world = range();
        world.face(enemy, Vec2::X * distance);
        while !is_time(&world) {
            world.step(&[]);
        }
        world.watch(60, &[Command::Block(true)])
    };
    let events = parry("skeleton_archer", 160.0, &|world| {
        world
            .read::<crate::combat::Perils>()
            .position
            .iter()
            .any(|at| at.distance(world.read::<Kai>().position) < 25.0)
    });
    assert!(
        events.contains(&CombatEvent::Parried)
            && events.iter().any(|event| matches!(event, CombatEvent::Hit { .. }))
    );
    let events = parry("jellyfish", 50.0, &|world| {
        let enemies = world.read::<Enemies>();
        matches!(enemies.mode[0], Mode::Attacking { .. })
            && enemies.phase(0, world.read::<Clock>().tick, &RULEBOOK.content) > 0.5
    });
    assert!(events.contains(&CombatEvent::KaiHit { damage: 7.0, is_blocked: true }), "{events:?}");
}
