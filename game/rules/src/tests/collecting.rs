use super::*;
use crate::collecting::{Album, Critter, Line, Stage};
use crate::market::{Cart, Purse};
use crate::player::Doing;
use crate::terms::Terms;
use glam::Vec2;
use kosa_core::space::Position;
use zetev_content::{Collection, Hours, Rarity, Role, Season};

impl World {
    fn critters(&self) -> Vec<Critter> {
        let tile = self.read::<Kai>().position.tile();
        self.with_swarm(|swarm| swarm.within(spot(tile).grown(30)).collect())
    }

    fn caught(&self, collection: Collection) -> u32 {
        RULEBOOK.content.species(collection).map(|(item, ..)| self.read::<Album>().count(item)).sum()
    }

    /// Returns how many ticks the sweep took.
    fn sweep_at(&mut self, haunt: Position) -> u64 {
        self.cheat(Cheat::Teleport(haunt));
        let began = self.read::<Clock>().tick;
        assert_eq!(self.carry_out(Intent::Net(haunt)), None);
        // The command takes a tick of its own.
        self.read::<Clock>().tick.since(began) - 1
    }

    /// Casts from the bank by the plot. `hands` is given the fish, the bar and its speed, and says whether to reel.
    fn fish(&mut self, hands: impl Fn(f32, Vec2) -> bool) {
        self.step(&[Command::Do(Intent::Cast(plot(11, 6).centre()))]);
        while !self.read::<Kai>().is_idle() {
            let Line { stage, is_reeling } = *self.read::<Line>();
            self.step(&[Command::Reel(match stage {
                Stage::Fighting { at, bar, .. } => hands(at, bar),
                stage => matches!(stage, Stage::Biting { .. }) && !is_reeling,
            })]);
        }
    }
}

#[test]
fn the_three_nets_catch_and_sweep_at_their_rates() {
    let mut ticks = Vec::new();
    for (net, rate) in [("basic_net", 0.5), ("silk_net", 0.75), ("enchanted_net", 0.95)] {
        let (mut world, mut sweeps) = (new_game(1), 0);
        assert_eq!(world.carry_out(Intent::Net(world.critters()[0].haunt)), Some(Refusal::NoTool));
        world.give(net, 1);
        for day in 1..50 {
            world.cheat(Cheat::SetDay(day));
            world.cheat(Cheat::SetHour(12.0));
            // The net is mended each day.
            world.state.pack.get_mut().upkeep.clear();
            world.cheat(Cheat::Teleport(RULEBOOK.maps.kai));
            for critter in world.critters() {
                ticks.push(world.sweep_at(critter.haunt));
                assert!(!world.critters().contains(&critter), "caught or missed, it is gone");
                sweeps += 1;
            }
        }
        let share = world.caught(Collection::Bugs) as f32 / sweeps as f32;
        assert!(sweeps > 250 && (share - rate).abs() < 0.07, "{net}: {share} of {sweeps}");
    }
    ticks.dedup();
    assert_eq!(ticks, [42, 32, 23]);
}

#[test]
fn bugs_keep_to_their_biome_season_and_hour_and_each_biome_always_has_one() {
    let (mut world, content) = (new_game(2), &RULEBOOK.content);
    for (day, hour) in [(3, 12.0), (3, 23.0), (20, 12.0), (50, 23.0)] {
        world.cheat(Cheat::SetDay(day));
        world.cheat(Cheat::SetHour(hour));
        let season = world.read::<Clock>().season(content);
        assert!(!world.critters().is_empty());
        for habitat in world.critters().iter().map(|critter| &content.bugs[critter.bug].habitat) {
            assert!(
                habitat.biomes.contains(&id("valley"))
                    && (habitat.seasons.is_empty() || habitat.seasons.contains(&season))
            );
            assert_ne!(habitat.hours, if hour == 12.0 { Hours::Dark } else { Hours::Light });
        }
    }
    for (biome, _) in content.biomes.iter().filter(|(_, biome)| !biome.minor) {
        for (season, is_dark) in Season::ALL.into_iter().flat_map(|season| [(season, false), (season, true)])
        {
            assert!(
                content.bugs.iter().any(|(_, bug)| bug.habitat.suits(biome, season, is_dark)),
                "{}",
                content.biomes.name(biome)
            );
        }
    }
}

#[test]
fn fifty_bugs_are_priced_by_rarity_and_a_full_page_pays_once() {
    let (mut world, content) = (new_game(1), &RULEBOOK.content);
    assert_eq!(
        [Collection::Bugs, Collection::Fish].map(|collection| content.species(collection).count()),
        [50, 25]
    );
    for (item, rarity, _) in content.species(Collection::Bugs) {
        let Role::Produce { price, .. } = content.items[item].role else { panic!() };
        let range = [30..=80, 150..=300, 500..=800, 1000..=2000, 3000..=10_000];
        assert!(range[rarity as usize].contains(&price.0), "{}", content.items.name(item));
    }

    let last = content.bugs[world.critters()[0].bug].item;
    let others = content.species(Collection::Bugs).filter(|(item, ..)| *item != last);
    let others: Vec<_> = others.map(|(item, ..)| format!("[\"{}\",1]", content.items.name(item))).collect();
    let save = world.save("").replace("\"caught\":[]", &format!("\"caught\":[{}]", others.join(",")));
    world = World::load("", &save, &RULEBOOK).unwrap();
    world.give("enchanted_net", 1);
    let coins = world.read::<Purse>().0.0;
    for day in 1..15 {
        world.cheat(Cheat::SetDay(day));
        world.cheat(Cheat::Teleport(RULEBOOK.maps.kai));
        world.critters().into_iter().for_each(|critter| _ = world.sweep_at(critter.haunt));
    }
    assert!(world.read::<Album>().count(last) > 1 && world.read::<Purse>().0.0 == coins + 10_000);
}

#[test]
fn one_bug_fetches_its_price_and_a_heap_of_them_far_less() {
    let (item, ..) =
        RULEBOOK.content.species(Collection::Bugs).find(|(_, rarity, _)| *rarity == Rarity::Rare).unwrap();
    let Role::Produce { price, .. } = RULEBOOK.content.items[item].role else { panic!() };
    let [one, heap] = [1, 20].map(|count| {
        let mut world = new_game(1);
        world.cheat(Cheat::Give(Stack::of(item, count)));
        world.carry_out(Intent::Use(Fixture::Cart));
        world.read::<Cart>().worth(&world.read(), &RULEBOOK.content).0
    });
    assert!(one == price.0 && heap < price.0 * 10, "{one} {heap}");
}

#[test]
fn a_fish_is_landed_by_following_it_and_lost_by_idling_unless_the_fight_is_skipped() {
    let landed = |skips_fishing, hands: fn(f32, Vec2) -> bool| {
        let mut world = new_game(3);
        world.give("fishing_rod", 1);
        world.step(&[Command::Set(Terms { skips_fishing, ..Terms::default() })]);
        (0..20).for_each(|_| world.fish(hands));
        world.caught(Collection::Fish)
    };
    let counts = [
        landed(false, |fish, bar| fish > bar.x + bar.y * 0.2),
        landed(false, |_, _| false),
        landed(true, |_, _| false),
    ];
    assert!(counts[0] >= 19 && counts[1] <= 4 && counts[2] == 20, "{counts:?}");
}

#[test]
fn a_line_needs_a_rod_and_water_and_comes_in_when_kai_walks_off_or_misses_the_bite() {
    let (mut world, water) = (new_game(1), plot(11, 6).centre());
    assert_eq!(world.carry_out(Intent::Cast(water)), Some(Refusal::NoTool));
    world.give("fishing_rod", 1);
    assert_eq!(world.carry_out(Intent::Cast(plot(0, 0).centre())), Some(Refusal::NothingThere));
    assert_eq!((world.carry_out(Intent::Cast(water)), world.caught(Collection::Fish)), (None, 0));

    world.step(&[Command::Do(Intent::Cast(water))]);
    world.wait(20);
    let mut copy = World::load("", &world.save(""), &RULEBOOK).unwrap();
    [&mut world, &mut copy].into_iter().for_each(|world| world.wait(60));
    assert!(world.hash() == copy.hash() && world.read::<Kai>().doing == Doing::Angling(water));
    world.step(&[Command::Steer(Vec2::NEG_X)]);
    assert_eq!((world.read::<Kai>().doing, world.read::<Line>().stage), (Doing::Nothing, Stage::Dry));
}
