use super::arms::range;
use super::*;
use crate::combat::{CombatEvent, Enemies, Mode, Perils, Side};
use crate::land::Land;
use crate::player::Needs;
use glam::Vec2;
use kosa_core::table::Table;
use zetev_content::{Enemy, Hours};

fn roster() -> impl Iterator<Item = (&'static str, &'static Enemy)> {
    let enemies = &RULEBOOK.content.enemies;
    enemies.iter().filter(|(_, enemy)| enemy.boss.is_none()).map(|(id, enemy)| (enemies.name(id), enemy))
}

impl World {
    fn kinds(&self) -> Vec<&'static str> {
        let enemies = self.read::<Enemies>();
        enemies.standing().map(|row| RULEBOOK.content.enemies.name(enemies.kind[row])).collect()
    }

    /// Steps with Kai kept whole, until it holds or a minute has passed.
    pub(super) fn endure(&mut self, mut holds: impl FnMut(&mut World) -> bool) -> bool {
        (0..3600).any(|_| {
            self.state.needs.get_mut().health = 100.0;
            self.step(&[]);
            holds(self)
        })
    }

    pub(super) fn saw(&self, is_it: impl Fn(&CombatEvent) -> bool) -> bool {
        self.read::<Events<CombatEvent>>().this_step().any(is_it)
    }
}

#[test]
fn fifty_enemies_each_have_a_body_and_a_way_of_their_own() {
    let mut ways: Vec<_> = roster()
        .map(|(_, enemy)| format!("{:?} {:?} {:?}", enemy.moves, enemy.traits, enemy.knack))
        .collect();
    let mut puppets: Vec<_> = roster().map(|(_, enemy)| enemy.puppet).collect();
    ways.sort();
    ways.dedup();
    puppets.sort();
    puppets.dedup();
    assert!(ways.len() >= 50 && [ways.len(), puppets.len()] == [roster().count(); 2]);
    assert!(roster().all(|(_, enemy)| !enemy.loot.is_empty()));
}

#[test]
fn every_enemy_hurts_a_kai_who_stands_still_and_only_after_a_warning() {
    let start = range().save("");
    for (name, enemy) in roster() {
        let (mut world, mut warned) = (World::load("save", &start, &RULEBOOK).unwrap(), 0);
        world.face(name, Vec2::X * if enemy.speed > 0.0 { 75.0 } else { 40.0 });
        let is_hit = world.endure(|world| {
            let (enemies, perils) = (world.read::<Enemies>(), world.read::<Perils>());
            let is_shown = (0..enemies.len()).any(|row| enemies.tells(row, &RULEBOOK.content).count() > 0)
                || perils.side.contains(&Side::Foes);
            warned += u32::from(is_shown);
            world.saw(|event| matches!(event, CombatEvent::KaiHit { .. }))
        });
        assert!(is_hit && warned >= 22, "{name} after {warned} ticks");
    }
}

#[test]
fn the_bloated_bursts_the_screamer_calls_and_a_slime_splits() {
    let mut world = range();
    world.face("bloated_zombie", Vec2::X * 40.0);
    assert!(world.endure(|world| {
        world.saw(|event| *event == CombatEvent::KaiHit { damage: 45.0, is_blocked: false })
    }));
    world.wait(2);
    assert!(world.read::<Enemies>().is_empty());

    world.face("screamer", Vec2::X * 150.0);
    assert!(world.endure(|world| world.kinds() == ["screamer", "basic_zombie", "basic_zombie"]));

    let mut world = range();
    let row = world.dummy("green_slime", Vec2::X * 30.0);
    world.state.enemies.get_mut().health[row] = 1.0;
    world.blow(20.0);
    assert_eq!(world.kinds(), ["slimelet"; 3]);
}

#[test]
fn shields_plates_shrouds_and_thorns_each_change_a_cut() {
    let cut = |enemy: &str, aim: Vec2, mode| {
        let mut world = range();
        world.take_up("iron_sword");
        let row = world.dummy(enemy, Vec2::X * 34.0);
        let now = world.read::<Clock>().tick;
        let enemies = world.state.enemies.get_mut();
        (enemies.aim[row], enemies.mode[row], enemies.since[row]) = (aim, mode, now);
        let hit =
            world.watch(16, &[Command::Do(Intent::Strike(world.east(20.0)))]).into_iter().find_map(|event| {
                match event {
                    CombatEvent::Hit { damage, is_critical, .. } => {
                        Some(damage / (1.0 + f32::from(is_critical)))
                    }
                    _ => None,
                }
            });
        (hit.unwrap(), 100.0 - world.read::<Needs>().health)
    };
    let whole = cut("boar", Vec2::X, Mode::Rising).0;
    assert!(
        cut("skeleton_legionary", Vec2::NEG_X, Mode::Rising).0 < whole / 5.0
            && cut("skeleton_legionary", Vec2::X, Mode::Rising).0 == whole
    );
    assert!(
        cut("ghost", Vec2::X, Mode::Rising).0 < whole / 5.0
            && cut("ghost", Vec2::X, Mode::Reeling).0 == whole
    );
    assert_eq!(cut("scorpion", Vec2::X, Mode::Rising).0, whole - 10.0);
    assert!((cut("thorn_sprite", Vec2::X, Mode::Rising).1 - 4.0).abs() < 0.1);
}

#[test]
fn a_skeleton_gets_up_once_a_werewolf_heals_until_silver_and_a_thief_drops_her_swag() {
    let mut world = range();
    let row = world.face("skeleton", Vec2::X * 30.0);
    for left in [1, 0] {
        world.state.enemies.get_mut().health[row] = 1.0;
        let at = world.read::<Enemies>().position[row];
        world.watch(30, &[Command::Do(Intent::Strike(at))]);
        assert_eq!(world.kinds().len(), left);
    }

    for (weapon, heals) in [("iron_sword", true), ("silver_sabre", false)] {
        let mut world = range();
        world.take_up(weapon);
        let row = world.dummy("werewolf", Vec2::X * 40.0);
        world.blow(20.0);
        world.state.enemies.get_mut().health[row] = 100.0;
        world.wait(60);
        assert_eq!(world.read::<Enemies>().health[row] > 100.0, heals, "{weapon}");
    }

    let mut world = range();
    let (coins, row) = (world.coins(), world.face("raider_thief", Vec2::X * 40.0));
    assert!(world.endure(|world| world.coins() == coins - 60));
    world.wait(30);
    let (at, now) = (world.east(30.0), world.read::<Clock>().tick);
    let enemies = world.state.enemies.get_mut();
    (enemies.position[row], enemies.health[row], enemies.mode[row], enemies.since[row]) =
        (at, 1.0, Mode::Rising, now);
    world.blow(20.0);
    assert_eq!(world.coins(), coins);
}

#[test]
fn enemies_keep_to_their_biomes_haunts_and_hours() {
    let met = |at, hour: f32| {
        let (mut world, mut met) = (new_game(3), Vec::new());
        world.state.journal.get_mut().finished.push(id("dusk"));
        world.cheat(Cheat::Teleport(at));
        for _ in 0..60 {
            world.cheat(Cheat::SetHour(hour));
            // On to the next moment at which something may come.
            let clock = world.state.clock.get_mut();
            clock.tick.0 = (clock.tick.0 / 2400 + 1) * 2400 - 1;
            clock.now = clock.tick;
            *world.state.workers.get_mut() = Default::default();
            *world.state.enemies.get_mut() = Default::default();
            world.step(&[]);
            met.extend(world.kinds());
        }
        met
    };
    let forest = new_game(3).read::<Land>().geography.showcase(id("forest")).unwrap();
    let [day, night] = [12.0, 23.0].map(|hour| met(forest, hour));
    assert!(
        day.contains(&"bear") && night.contains(&"werewolf") && !day.contains(&"werewolf"),
        "{day:?} {night:?}"
    );
    assert!(
        !night.contains(&"skeleton") && met(RULEBOOK.maps.place(id("cemetery")), 23.0).contains(&"skeleton")
    );
    assert!(met(RULEBOOK.maps.place(id("sacred_grove")), 12.0).contains(&"thorn_sprite"));
    assert_eq!(RULEBOOK.content.enemies[id("werewolf")].habitat.as_ref().unwrap().hours, Hours::Dark);
    for (biome, _) in RULEBOOK.content.biomes.iter().filter(|(_, biome)| !biome.minor) {
        assert!(
            roster().any(|(_, enemy)| enemy.habitat.iter().any(|habitat| habitat.biomes.contains(&biome))),
            "{}",
            RULEBOOK.content.biomes.name(biome)
        );
    }
}
