use super::*;
use crate::combat::{self, CombatEvent, Contest, Duel, ESCORTS_SHARE, Enemies, Force, Mode, Origin};
use crate::prowess::Prowess;
use crate::workers::{Arm, Call, Drill, Workers};
use glam::Vec2;
use kosa_core::space::Position;
use kosa_core::table::Table;
use zetev_content::{Boss, Enemy};

/// Each with the Bible's level, attacks and drops.
const BOSSES: [(&str, u32, &[&str], &[&str]); 8] = [
    ("mutant_king", 10, &["king_slash", "king_charge"], &["mutant_crown"]),
    (
        "horde_leader",
        20,
        &["leader_bite", "leader_claw", "plague_cloud", "raise_minions"],
        &["zombie_heart", "necromancer_staff"],
    ),
    ("king_slime", 25, &["heavy_slam", "call_slimes"], &["king_gel"]),
    (
        "ancient_tree",
        30,
        &["root_strike", "thorn_volley", "poison_spores", "draw_sap"],
        &["ancient_wood", "nature_staff"],
    ),
    ("ice_titan", 40, &["ice_punch", "frost_breath", "blizzard"], &["ice_core", "frost_hammer"]),
    ("troll_king", 43, &["club_smash", "troll_roar", "ground_pound"], &["troll_heart", "legendary_club"]),
    (
        "fire_dragon",
        50,
        &["fire_breath", "tail_swipe", "meteor_strike", "apocalypse"],
        &["dragon_heart", "dragon_scale_armour"],
    ),
    ("viktor", 50, &["scalpel_rush", "syringe_volley", "meltdown"], &["viktors_key"]),
];

fn figures(boss: &str) -> (&'static Enemy, &'static Boss, Position) {
    let enemy = &RULEBOOK.content.enemies[id(boss)];
    let rules = enemy.boss.as_ref().unwrap();
    (enemy, rules, RULEBOOK.maps.place(rules.arena))
}

/// Kai in its arena with so many followers, once it has made its entrance.
fn before(boss: &str, seed: u64, escort: u32, arm: Arm) -> World {
    let mut world = new_game(seed);
    world.cheat(Cheat::Teleport(figures(boss).2.moved(Vec2::X * 90.0)));
    (0..escort)
        .for_each(|index| world.cheat(Cheat::RaiseWorker(world.east(10.0 + (index % 8) as f32 * 6.0))));
    world.step(&vec![Command::Call(Call::Drill(Drill::Levy)); escort.div_ceil(10) as usize]);
    world.drill(Drill::Arm(arm));
    assert!(world.endure(|world| world.read::<Enemies>().mode[world.boss()] != Mode::Rising));
    world
}

impl World {
    fn contest(&self) -> Contest {
        self.read::<Duel>().0.unwrap()
    }

    fn boss(&self) -> usize {
        self.read::<Enemies>().row(self.contest().boss).unwrap()
    }

    fn boss_health(&self) -> f32 {
        self.read::<Enemies>().health[self.boss()]
    }

    fn wound_boss_to(&mut self, share: f32) {
        let (row, whole) = (self.boss(), RULEBOOK.content.enemies[self.contest().kind].hp);
        self.state.enemies.get_mut().health[row] = whole * share;
    }

    fn drill(&mut self, drill: Drill) {
        self.step(&[Command::Call(Call::Drill(drill))]);
    }

    /// Keeps striking, from this side of it if one is given, until a blow lands on it.
    fn force_of_a_blow(&mut self, side: Option<f32>) -> Force {
        let (mut force, boss) = (None, self.contest().kind);
        self.endure(|world| {
            force = world.read::<Events<CombatEvent>>().this_step().find_map(|event| match *event {
                CombatEvent::Hit { kind, force, .. } if kind == boss => Some(force),
                _ => None,
            });
            let (at, row, now) = (world.contest().at, world.boss(), world.read::<Clock>().tick);
            if let Some(side) = side.filter(|_| force.is_none()) {
                let enemies = world.state.enemies.get_mut();
                (enemies.mode[row], enemies.aim[row]) = (Mode::Attacking { has_struck: true }, Vec2::X);
                enemies.since[row] = kosa_core::time::Tick(now.0 - 50);
                world.state.kai.get_mut().position = at.moved(Vec2::X * side * 55.0);
            }
            let target =
                world.read::<Enemies>().near_side(row, world.read::<Kai>().position, &RULEBOOK.content);
            world.state.kai.get_mut().intent = Some(Intent::Strike(target));
            force.is_some()
        });
        force.unwrap()
    }
}

#[test]
fn each_boss_makes_all_its_attacks_goes_through_its_phases_and_leaves_its_drops_once() {
    for (name, level, attacks, drops) in BOSSES {
        let ((enemy, rules, centre), mut world, mut made) =
            (figures(name), before(name, 1, 0, Arm::Blade), Vec::new());
        assert_eq!(rules.level, level);
        for (phase, share) in
            [1.0].into_iter().chain(rules.phases.iter().map(|phase| phase.below)).enumerate()
        {
            let known: Vec<_> = enemy.repertoire(phase).collect();
            let has_made_all = world.endure(|world| {
                world.wound_boss_to(share);
                let at = world.contest().at;
                world.state.kai.get_mut().position =
                    at.moved(centre.relative_to(at).normalize_or(Vec2::X) * 70.0);
                let swings = world.read::<Events<CombatEvent>>().this_step().copied().collect::<Vec<_>>();
                made.extend(swings.into_iter().filter_map(|event| {
                    if let CombatEvent::Made { swing, .. } = event { Some(swing) } else { None }
                }));
                known.iter().all(|swing| made.contains(swing))
            });
            assert!(has_made_all && usize::from(world.contest().phase) == phase, "{name} in phase {phase}");
            assert!(
                enemy.repertoire(usize::MAX).skip(known.len()).all(|later| !made.contains(&later)),
                "{name}"
            );
        }
        assert!(attacks.iter().all(|attack| made.contains(&id(attack))), "{name}");
        let is_beaten = (0..5).any(|_| {
            world.wound_boss_to(1e-5);
            world.force_of_a_blow(Some(1.0));
            world.saw(|event| *event == CombatEvent::Won)
                && world.saw(|event| *event == CombatEvent::Vanquished(id(name)))
        });
        assert!(is_beaten, "{name}");
        world.wait(400);
        assert!(
            drops.iter().all(|drop| world.count(drop) == 1) && world.read::<Duel>().0.is_none(),
            "{name}"
        );
        assert!(
            world
                .read::<Enemies>()
                .origin
                .iter()
                .all(|origin| !matches!(origin, Origin::Boss | Origin::Minion))
        );
        assert_eq!(world.read::<Prowess>().dominion, if name == "horde_leader" { 100 } else { 0 });
    }
    assert_eq!(figures("troll_king").1.phases.len() + 1, 3);
    assert!(figures("mutant_king").0.loot.contains(&(id("legendary_sword"), 0.2)));
}

#[test]
fn no_boss_falls_to_a_hundred_and_fifty_zombies() {
    for (name, ..) in BOSSES {
        let mut world = before(name, 1, 150, Arm::Bow);
        let floor = figures(name).0.hp * (1.0 - ESCORTS_SHARE) - 1.0;
        assert!(!world.endure(|world| world.boss_health() < floor), "{name}");
        assert!(world.contest().escorts_damage > 0.0, "{name}");
    }
}

#[test]
fn a_boss_that_is_left_sinks_back_and_is_whole_the_next_time() {
    let mut world = before("mutant_king", 1, 0, Arm::Blade);
    world.wound_boss_to(0.3);
    world.cheat(Cheat::Teleport(RULEBOOK.maps.kai));
    world.wait(200);
    assert!(world.read::<Enemies>().is_empty());
    world.cheat(Cheat::Teleport(figures("mutant_king").2.moved(Vec2::X * 90.0)));
    assert_eq!((world.boss_health(), world.contest().phase), (figures("mutant_king").0.hp, 0));
}

#[test]
fn each_boss_asks_its_own_thing_of_the_escort() {
    let is_opened = |boss, escort, arm| {
        before(boss, 1, escort, arm)
            .endure(|world| world.saw(|event| matches!(event, CombatEvent::Opened(_))))
    };
    assert!(is_opened("mutant_king", 6, Arm::Blade) && !is_opened("mutant_king", 0, Arm::Blade));
    assert!(is_opened("ice_titan", 10, Arm::Bow) && !is_opened("ice_titan", 10, Arm::Blade));
    assert!(is_opened("troll_king", 20, Arm::Blade) && !is_opened("troll_king", 20, Arm::Bow));

    let is_downed = |world: &World| world.saw(|event| matches!(event, CombatEvent::Downed(_)));
    let mut world = before("horde_leader", 1, 4, Arm::Blade);
    assert!(
        world.endure(|world| is_downed(world)) && world.saw(|event| matches!(event, CombatEvent::Rose(..)))
    );
    world.step(&[]);
    assert!(world.contest().is_guarded);

    let mut world = before("king_slime", 1, 4, Arm::Blade);
    assert!(
        world.endure(|world| is_downed(world)) && world.saw(|event| matches!(event, CombatEvent::Healed(..)))
    );

    let hearts_felled = |arm| {
        let mut world = before("ancient_tree", 1, 3, arm);
        world.wound_boss_to(0.8);
        assert!(world.endure(|world| world.read::<Enemies>().kind.contains(&id("heart_root"))));
        let heart = world.read::<Enemies>().kind.iter().position(|kind| *kind == id("heart_root")).unwrap();
        let beside = world.read::<Enemies>().position[heart].moved(Vec2::X * 30.0);
        world.state.kai.get_mut().position = beside;
        (0..3).for_each(|_| world.cheat(Cheat::RaiseWorker(beside)));
        [Drill::Levy, Drill::Arm(arm)].into_iter().for_each(|drill| world.drill(drill));
        world.watch(220, &[]).iter().any(|event| matches!(event, CombatEvent::Fell(..)))
    };
    assert!(hearts_felled(Arm::Blade) && !hearts_felled(Arm::Bow));

    let mut world = before("fire_dragon", 1, 0, Arm::Bow);
    assert_eq!([1.0, -1.0].map(|side| world.force_of_a_blow(Some(side))), [Force::Plain, Force::Telling]);
    let mut world = before("fire_dragon", 1, 0, Arm::Bow);
    let (kai, post) = (world.east(0.0), world.contest().at.moved(Vec2::NEG_X * 150.0));
    world.step(&[Command::Cheat(Cheat::Teleport(post)), Command::Cheat(Cheat::RaiseWorker(post))]);
    [Drill::Levy, Drill::Arm(Arm::Bow), Drill::Post].into_iter().for_each(|drill| world.drill(drill));
    world.cheat(Cheat::Teleport(kai));
    assert!(
        world.endure(|world| is_downed(world)) && world.read::<Enemies>().aim[world.boss()].x < 0.0,
        "she goes for the decoy"
    );

    let (mut world, (_, rules, centre)) = (before("viktor", 1, 0, Arm::Bow), figures("viktor"));
    for plate in combat::plates(rules, centre) {
        assert!(world.contest().is_guarded);
        world.cheat(Cheat::Teleport(plate));
        world.cheat(Cheat::RaiseWorker(plate.moved(Vec2::X * 40.0)));
        [Drill::Levy, Drill::Arm(Arm::Bow), Drill::Post].into_iter().for_each(|drill| world.drill(drill));
        world.cheat(Cheat::Teleport(centre));
        let posted = world.read::<Workers>().len() - 1;
        assert!(world.endure(|world| world.read::<Workers>().place[posted].distance(plate) < 1.0));
    }
    world.step(&[]);
    assert!(!world.contest().is_guarded);
}

#[test]
fn the_troll_kings_head_is_a_weak_point_in_his_third_phase() {
    for (share, force) in [(1.0, Force::Plain), (0.3, Force::Telling)] {
        let mut world = before("troll_king", 1, 0, Arm::Blade);
        world.take_up("wooden_bow");
        world.wound_boss_to(share);
        assert_eq!(world.force_of_a_blow(None), force);
    }
}

#[test]
fn a_save_in_a_boss_fight_loads_into_the_same_future() {
    let mut world = before("fire_dragon", 2, 12, Arm::Bow);
    world.cheat(Cheat::Cause(Effect::Join(id("gronk"))));
    world.wound_boss_to(0.25);
    for _ in 0..16 {
        world.state.needs.get_mut().health = 100.0;
        let mut loaded = World::load("save", &world.save(""), &RULEBOOK).unwrap();
        [&mut world, &mut loaded].into_iter().for_each(|world| world.wait(53));
        assert_eq!(world.hash(), loaded.hash());
    }
}

#[test]
fn in_a_duel_the_levy_comes_from_home_within_seconds_and_not_in_a_heap() {
    let mut world = before("ice_titan", 1, 0, Arm::Blade);
    (0..4).for_each(|_| world.cheat(Cheat::RaiseWorker(whole_plot().centre())));
    world.drill(Drill::Levy);
    for _ in 0..6 * 60 {
        *world.state.needs.get_mut() = Default::default();
        world.step(&[]);
    }
    let (workers, kai) = (world.read::<Workers>(), world.read::<Kai>().position);
    assert!(workers.place.iter().all(|at| at.distance(kai) < 400.0));
    assert!(workers.place.iter().any(|at| at.distance(workers.place[0]) > 30.0));
}

#[test]
fn a_fall_costs_no_fortune_and_a_recall_leads_back_to_it_from_the_camp() {
    let mut world = before("fire_dragon", 1, 0, Arm::Blade);
    world.cheat(Cheat::Cause(Effect::Pay(Coins(200_000))));
    let (coins, camp) = (world.coins(), RULEBOOK.maps.place(id("square")));
    world.state.kai.get_mut().camp = Some(camp);
    while world.read::<Prowess>().deaths == 0 {
        world.step(&[]);
    }
    assert_eq!((coins - world.coins(), world.read::<Kai>().position), (2500, camp));
    world.step(&[Command::Leave]);
    assert_eq!(world.carry_out(Intent::Recall), None);
    assert!(world.read::<Kai>().position.distance(figures("fire_dragon").2) < 500.0);
}

#[test]
fn blades_spread_round_a_boss_and_leave_kai_his_room() {
    let mut world = before("ancient_tree", 1, 10, Arm::Blade);
    let tree = world.read::<Enemies>().position[world.boss()];
    world.cheat(Cheat::Teleport(tree.moved(Vec2::Y * 70.0)));
    world.wait(240);
    let (kai, workers) = (world.read::<Kai>().position, world.read::<Workers>());
    let escort: Vec<_> = (0..workers.len())
        .filter(|row| workers.is_escort(*row))
        .map(|row| workers.position[row].relative_to(kai))
        .collect();
    assert!(escort.iter().filter(|way| way.length() < 20.0).count() <= 1, "{escort:?}");
    assert!(
        [-1.0, 1.0].iter().all(|side| escort.iter().filter(|way| way.x * side > 20.0).count() >= 3),
        "{escort:?}"
    );
}

#[test]
fn the_way_back_from_a_fall_ends_outside_the_arena() {
    for boss in ["mutant_king", "ice_titan", "fire_dragon"] {
        let mut world = before(boss, 1, 0, Arm::Blade);
        world.state.needs.get_mut().health = 1.0;
        world.wait(1200);
        assert_eq!(world.read::<crate::prowess::Prowess>().deaths, 1, "{boss}");
        assert_eq!(world.carry_out(Intent::Recall), None);
        world.wait(60);
        assert!(world.read::<Kai>().position.distance(figures(boss).2) < 600.0, "{boss}");
        assert!(world.read::<Duel>().raging().is_none(), "{boss}");
    }
}
