use super::*;
use crate::combat::Enemies;
use crate::land::Land;
use crate::market::Purse;
use crate::player::{Doing, Needs};
use crate::prowess::Prowess;
use crate::story::Journal;
use crate::tools::Smithwork;
use crate::travel::{Chart, Stable};
use glam::Vec2;
use kosa_core::space::{Position, Realm};
use zetev_content::{Charm, Deed, Hazard, Means, Offer, Prop};
use zetev_worldgen::{SURFACE, Terrain};

fn place(name: &str) -> Position {
    RULEBOOK.maps.place(id(name))
}

/// The one of its kind that is nearest to a place.
fn prop(name: &str, near: &str) -> Position {
    let all =
        RULEBOOK.maps.offers.iter().filter(|placed| placed.prop == id::<Prop>(name)).map(|placed| placed.at);
    all.min_by(|a, b| a.distance(place(near)).total_cmp(&b.distance(place(near)))).unwrap()
}

impl World {
    fn at(&self) -> Position {
        self.read::<Kai>().position
    }

    fn go_wild(&mut self, biome: &str) {
        let at = self.read::<Land>().geography.showcase(id(biome)).unwrap();
        self.cheat(Cheat::Teleport(at));
    }

    fn refusal_of(&mut self, command: Command) -> Option<Refusal> {
        self.step(&[command]);
        let refusal = self.read::<Events<PlayerEvent>>().this_step().find_map(|event| event.refusal());
        self.cross();
        refusal
    }

    fn mount(&mut self, transport: &str) -> Option<Refusal> {
        self.cheat(Cheat::Cause(Effect::Grant(id(transport))));
        self.refusal_of(Command::Mount(Some(id(transport))))
    }

    fn visit(&mut self, sight: Position) {
        self.step(&[Command::Leave]);
        self.cheat(Cheat::Teleport(sight.moved(Vec2::Y * 22.0)));
        assert_eq!(self.carry_out(Intent::Visit(sight)), None);
    }

    fn afford(&mut self, coins: Coins, materials: &[Stack]) {
        self.cheat(Cheat::Cause(Effect::Pay(coins)));
        materials.iter().for_each(|stack| self.cheat(Cheat::Give(*stack)));
    }

    /// How far Kai gets in so many ticks.
    fn dash(&mut self, way: Vec2, ticks: u32) -> f32 {
        let from = self.at();
        self.step(&[Command::Steer(way)]);
        self.wait(ticks);
        self.step(&[Command::Steer(Vec2::ZERO)]);
        self.at().distance(from)
    }

    fn open_stop(&mut self, at: Position, transport: &str) {
        let (Means::Portals(cost) | Means::Train { repair: cost, .. }) =
            &RULEBOOK.content.transports[id(transport)].means
        else {
            panic!()
        };
        self.afford(cost.coins, &cost.materials);
        self.visit(at);
        assert_eq!(self.refusal_of(Command::Deal(Deal::Pay)), None);
    }
}

#[test]
fn each_mount_is_earned_where_it_waits_at_its_cost_and_then_carries_kai() {
    assert_eq!((RULEBOOK.content.transports.iter().len(), RULEBOOK.maps.transports.len()), (28, 23));
    for (transport, at) in &RULEBOOK.maps.transports {
        let (mut world, name) = (new_game(1), RULEBOOK.content.transports.name(*transport));
        let mount = RULEBOOK.content.transports[*transport].mount().unwrap();
        world.cheat(Cheat::Teleport(place(
            RULEBOOK.content.places.name(RULEBOOK.maps.place_near(*at, &RULEBOOK.content).unwrap()),
        )));
        assert_eq!(world.refusal_of(Command::Mount(Some(*transport))), Some(Refusal::NoMount));
        assert_eq!(world.carry_out(Intent::Visit(*at)), None, "{name}");
        assert!(world.refusal_of(Command::Deal(Deal::Pay)).is_some(), "{name}");
        (0..10).for_each(|_| world.cheat(Cheat::RaiseWorker(whole_plot().centre())));
        let coins = world.read::<Purse>().0;
        world.afford(mount.cost.coins, &mount.cost.materials);
        world.cheat(Cheat::SetHour(23.0));
        assert_eq!(world.refusal_of(Command::Deal(Deal::Pay)), None, "{name}");
        assert!(
            world.read::<Stable>().has(*transport, &RULEBOOK.content) && world.read::<Purse>().0 == coins
        );
        assert_eq!(world.refusal_of(Command::Mount(None)), None, "{name}");
        let furthest =
            [Vec2::Y, Vec2::X, Vec2::NEG_X].map(|way| world.dash(way, 40)).into_iter().fold(0.0, f32::max);
        assert!(world.read::<Kai>().riding == Some(*transport) && furthest > 25.0, "{name} went {furthest}");
    }
}

#[test]
fn no_two_mounts_are_alike() {
    let mounts = RULEBOOK.content.transports.iter().filter_map(|(_, transport)| transport.mount());
    let mut natures: Vec<_> =
        mounts.map(|mount| format!("{:?} {:?} {:?}", mount.speeds, mount.favours, mount.talents)).collect();
    natures.sort();
    natures.dedup();
    assert_eq!(natures.len(), 24);
}

#[test]
fn wheels_want_a_road_a_boat_wants_water_and_a_dragon_wants_nothing() {
    let mut world = new_game(1);
    let tile = |x, y| Tile::new(SURFACE, IVec2::new(x, y)).centre();
    let [road, grass] = [tile(-36, 26), tile(-20, 19)].map(|start| {
        world.cheat(Cheat::Teleport(start));
        world.mount("skateboard");
        world.step(&[Command::Steer(Vec2::X)]);
        world.wait(20);
        world.read::<Kai>().velocity.length()
    });
    assert!(road > 190.0 && (100.0..=RULEBOOK.content.balance.run_speed).contains(&grass), "{road} {grass}");

    world.cheat(Cheat::Teleport(RULEBOOK.maps.kai));
    assert_eq!(world.mount("sup"), Some(Refusal::NotHere));
    world.cheat(Cheat::Teleport(tile(20, 33)));
    assert_eq!(world.mount("sup"), None);
    world.dash(Vec2::NEG_Y, 120);
    assert!(world.read::<Land>().is_solid(world.at()), "it has run ashore");
    assert_eq!(world.refusal_of(Command::Mount(None)), None);
    assert!(!world.read::<Land>().is_solid(world.at()));

    world.mount("dragon");
    assert!(world.dash(Vec2::Y, 600) > 5000.0);
}

#[test]
fn the_bridge_is_shut_until_it_is_mended() {
    let (mut world, gap) = (new_game(1), prop("bridge_gap", "bridge"));
    world.cheat(Cheat::Teleport(place("bridge")));
    world.dash(Vec2::Y, 180);
    assert!(world.at().relative_to(gap).y < 0.0);
    world.afford(Coins(100), &[stack("wood", 40), stack("stone", 19)]);
    assert_eq!(world.carry_out(Intent::Visit(gap)), None);
    assert_eq!(
        (world.refusal_of(Command::Deal(Deal::Pay)), world.count("wood")),
        (Some(Refusal::NoMakings), 40)
    );
    world.give("stone", 1);
    assert_eq!((world.refusal_of(Command::Deal(Deal::Pay)), world.count("wood")), (None, 0));
    let mut world = World::load("", &world.save(""), &RULEBOOK).unwrap();
    world.dash(Vec2::Y, 180);
    assert!(world.at().relative_to(gap).y > 200.0);
}

#[test]
fn a_landmark_raises_the_cap_by_ten_once() {
    let (mut world, landmark) = (new_game(1), prop("piran_landmark", "piran"));
    let Some(Offer::Ruin { coins, materials, .. }) =
        &RULEBOOK.content.props[id::<Prop>("piran_landmark")].offers
    else {
        panic!()
    };
    world.afford(*coins, materials);
    world.give("ultimate_hammer", 1);
    for (refusal, dominion) in
        [(None, 0), (None, 0), (None, 0), (None, 10), (Some(Refusal::NothingThere), 10)]
    {
        world.visit(landmark);
        assert_eq!(world.deal(Deal::Pay), refusal);
        (0..4).for_each(|_| _ = world.carry_out(Intent::Visit(landmark)));
        assert_eq!(world.read::<Prowess>().dominion, dominion);
    }
}

#[test]
fn a_portal_leads_only_to_woken_ones_and_the_train_to_any_station() {
    let mut world = new_game(1);
    let [home, bled, ptuj] = ["farm", "bled", "ptuj"].map(|near| prop("portal", near));
    [bled, home].into_iter().for_each(|portal| world.open_stop(portal, "portals"));
    world.visit(home);
    assert_eq!(world.refusal_of(Command::Deal(Deal::Journey(ptuj))), Some(Refusal::NoWay));
    assert_eq!(world.refusal_of(Command::Deal(Deal::Journey(bled))), None);
    assert!(world.at().distance(bled) < 40.0);

    let [koper, reactor] = ["koper", "reactor"].map(|near| prop("station", near));
    world.open_stop(koper, "train");
    world.afford(Coins(60), &[]);
    world.visit(koper);
    world.deal(Deal::Journey(reactor));
    assert!(world.at().distance(koper) < 40.0, "not before the story leads there");
    world.fulfil(&zetev_content::Condition::Clues(35));
    world.visit(koper);
    let (coins, hour) = (world.read::<Purse>().0.0, world.read::<Clock>().hour());
    assert_eq!(world.refusal_of(Command::Deal(Deal::Journey(reactor))), None);
    assert!(
        world.at().distance(reactor) < 40.0
            && world.read::<Purse>().0.0 == coins - 60
            && world.read::<Clock>().hour() > hour + 1.9
    );
}

#[test]
fn doors_and_ladders_lead_in_and_out_and_a_save_underground_has_the_same_future() {
    let mut world = new_game(2);
    let door = RULEBOOK.maps.doors.iter().find(|door| door.at.distance(place("bled")) < 2000.0).unwrap();
    world.visit(door.at);
    assert_eq!((world.at(), world.mount("lipizzaner")), (door.to, Some(Refusal::NotHere)));
    assert_eq!((world.carry_out(Intent::Visit(door.to)), world.at()), (None, door.at));

    let (mouth, level) = (prop("mine_mouth", "idrija"), |world: &World| {
        world.read::<Land>().geography.level(world.at().chunk().realm).unwrap()
    });
    world.visit(mouth);
    for _ in 1..6 {
        world.visit(level(&world).down.unwrap().at);
    }
    let mut copy = World::load("", &world.save(""), &RULEBOOK).unwrap();
    assert_eq!(
        [&mut world, &mut copy]
            .map(|world| (world.dash(Vec2::ONE, 200), world.hash()))
            .windows(2)
            .filter(|pair| pair[0] == pair[1])
            .count(),
        1
    );
    assert_eq!(world.at().chunk().realm, Realm(106));
    world.visit(level(&world).up.at);
    assert_eq!(world.at(), place("mine"));
    world.visit(mouth);
    assert_eq!(world.refusal_of(Command::Deal(Deal::Descend(10))), Some(Refusal::NoWay));
    assert_eq!((world.refusal_of(Command::Deal(Deal::Descend(5))), level(&world).depth), (None, 5));
}

#[test]
fn the_submarine_dives_to_atlantis_only_from_open_sea() {
    let (mut world, atlantis) = (new_game(1), place("atlantis"));
    assert_eq!(world.refusal_of(Command::Dive), Some(Refusal::TooShallow));
    world.cheat(Cheat::Teleport(Tile { realm: SURFACE, ..atlantis.tile() }.centre()));
    assert_eq!(
        (world.mount("submarine"), world.refusal_of(Command::Mount(None))),
        (None, Some(Refusal::NoFooting))
    );
    assert_eq!(world.refusal_of(Command::Dive), None);
    world.wait(600);
    assert!(
        world.read::<Journal>().places.contains(&id("atlantis")) && world.read::<Needs>().exposure == 0.0
    );
    assert_eq!((world.refusal_of(Command::Dive), world.at().chunk().realm), (None, SURFACE));
}

#[test]
fn each_hazard_warns_and_then_hurts_unless_kai_has_its_gear() {
    let cases = [
        ("tundra", Hazard::Cold, "fur_coat"),
        ("desert", Hazard::Heat, "sun_cloak"),
        ("chernobyl", Hazard::Radiation, "hazmat_suit"),
        ("ocean_floor", Hazard::Air, "diving_helmet"),
        ("volcanic", Hazard::Lava, "ember_boots"),
    ];
    for (biome, hazard, gear) in cases {
        let mut world = new_game(1);
        world.go_wild(biome);
        let around = Area::spanning(world.at().tile(), world.at().tile()).grown(30);
        let is_apt = |tile: &Tile| {
            let land = world.read::<Land>();
            let is_by_lava = land.cell(tile.offset(IVec2::X)).terrain == Terrain::Water;
            land.cell(*tile).terrain.is_turf()
                && land.cell(*tile).biome == id(biome)
                && is_by_lava == (hazard == Hazard::Lava)
                && land.sights(tile.centre()).all(|sight| sight.at.distance(tile.centre()) > 130.0)
        };
        let spot = around.tiles().find(is_apt).unwrap();
        world.cheat(Cheat::Teleport(spot.centre()));
        if hazard == Hazard::Lava {
            world.give("sun_cloak", 1);
        }
        world.wait(120);
        assert_eq!((world.read::<Needs>().hazard, world.read::<Needs>().health), (Some(hazard), 100.0));
        assert_eq!(world.carry_out(Intent::Camp), Some(Refusal::Exposed));
        while world.read::<Needs>().health > 80.0 {
            world.wait(60);
        }
        world.give(gear, 1);
        world.wait(600);
        assert!(
            world.read::<Needs>().hazard.is_none() && world.read::<Kai>().doing != Doing::Fallen,
            "{biome}"
        );
    }
}

#[test]
fn a_cache_is_opened_once_and_guards_rise_only_when_the_wilds_are_awake() {
    let mut world = new_game(1);
    let cache = RULEBOOK
        .maps
        .offering(&RULEBOOK.content, |offer| matches!(offer, Offer::Cache { coins: (1.., _), .. }))
        .next()
        .unwrap()
        .at;
    let [before, first, second] = [0, 1, 1].map(|visits| {
        (0..visits).for_each(|_| world.visit(cache));
        world.read::<Purse>().0
    });
    assert!(before < first && first == second);

    let lair = RULEBOOK.maps.lairs[0].at;
    let risen = |world: &mut World| {
        world.cheat(Cheat::Teleport(lair));
        world.wait(30);
        world.read::<Enemies>().nearest(lair, 60.0).is_some()
    };
    assert!(!risen(&mut world));
    world.state.journal.get_mut().finished.push(id("dusk"));
    assert!(risen(&mut world));
}

#[test]
fn a_long_flight_charts_the_land_and_leaves_the_save_no_larger() {
    let mut world = new_game(1);
    world.mount("dragon");
    let sizes = [(); 3].map(|()| {
        world.dash(Vec2::new(-0.3, -1.0), 9000);
        world.save("").len()
    });
    assert!(sizes[2] < sizes[0] + 400 && world.at().chunk().y < -200, "{sizes:?}");
    let (chart, home) = (world.read::<Chart>(), RULEBOOK.maps.kai.chunk());
    assert!(
        chart.has_seen(home.offset(IVec2::new(-6, -20))) && !chart.has_seen(home.offset(IVec2::new(6, -20)))
    );
}

#[test]
fn the_tractor_fells_the_pig_forages_and_the_posavec_tramples() {
    let mut world = new_game(1);
    world.cheat(Cheat::Teleport(plot(0, -14).centre()));
    world.mount("tractor");
    world.dash(Vec2::NEG_Y, 600);
    assert!(world.count("wood") > 20);

    world.cheat(Cheat::Teleport(Tile::new(SURFACE, IVec2::new(-20, 19)).centre()));
    world.mount("giant_pig");
    (0..400).for_each(|lap| _ = world.dash(Vec2::X * (lap % 2 * 2 - 1) as f32, 30));
    assert!(world.count("truffle") > 0);

    world.cheat(Cheat::Teleport(place("square")));
    world.mount("posavec");
    world.cheat(Cheat::Cause(Effect::Spawn(id("basic_zombie"), 1, id("square"))));
    for _ in 0..60 {
        let Some(enemy) = world.read::<Enemies>().nearest(world.at(), f32::MAX) else { return };
        world.dash(enemy.relative_to(world.at()), 15);
    }
    panic!("the zombie still stands");
}

#[test]
fn the_reactor_stays_shut_until_its_expedition_is_paid_for_and_the_dragon_is_slain() {
    let (mut world, seal) = (new_game(1), prop("unit4_seal", "reactor"));
    let door = seal.moved(Vec2::NEG_Y * 4.0);
    world.visit(door);
    world.afford(Coins(0), &[stack("steel", 60), stack("rations", 200), stack("medicine", 20)]);
    assert_eq!(world.deal(Deal::Pay), Some(Refusal::NoCoins));
    world.afford(Coins(100_000), &[]);
    assert_eq!(world.deal(Deal::Pay), None);
    let dragon = zetev_content::Deed::Slay(id("fire_dragon"));
    for (dragons, answer, is_inside) in [(0, 1, false), (1, 0, false), (0, 1, true)] {
        world.state.journal.get_mut().count(dragon, dragons);
        world.hear_out(|_| 0);
        world.visit(door);
        world.hear_out(|_| answer);
        assert_eq!(world.at().distance(place("reactor_inside")) < 800.0, is_inside);
    }
    let out = RULEBOOK.maps.doors.iter().map(|door| door.at).find(|at| at.distance(world.at()) < 100.0);
    assert_eq!(world.carry_out(Intent::Visit(out.unwrap())), Some(Refusal::NoWayBack));
}

#[test]
fn a_journey_cannot_be_broken_off_is_saved_midway_and_takes_its_hours_up_to_dawn() {
    let (mut world, [from, to]) = (new_game(1), ["ljubljana", "celje"].map(|town| prop("station", town)));
    world.open_stop(from, "train");
    world.cheat(Cheat::Cause(Effect::Pay(Coins(100))));
    world.cheat(Cheat::SetHour(4.5));
    world.visit(from);
    let (platform, tick) = (world.at(), world.read::<Clock>().tick);
    world.step(&[Command::Deal(Deal::Journey(to))]);
    (0..30).for_each(|_| world.step(&[Command::Leave, Command::OpenPack]));
    assert_eq!((world.at(), world.read::<Clock>().tick), (platform, tick));
    let mut world = World::load("save", &world.save(""), &RULEBOOK).unwrap();
    world.cross();
    assert!(world.at().distance(to) < 40.0 && (5.9..6.0).contains(&world.read::<Clock>().hour()));
}

#[test]
fn a_gallop_tires_and_a_run_slows_the_return_of_stamina() {
    let stamina_after = |mount: Option<&str>, way: Vec2| {
        let mut world = new_game(1);
        world.cheat(Cheat::Cause(Effect::Hope(250)));
        world.cheat(Cheat::Teleport(place("west_gate")));
        mount.into_iter().for_each(|mount| assert_eq!(world.mount(mount), None));
        world.wait(60);
        world.state.needs.get_mut().stamina = 50.0;
        world.dash(way, 60);
        world.read::<Needs>().stamina
    };
    let [galloping, running, standing] = [(Some("lipizzaner"), Vec2::X), (None, Vec2::X), (None, Vec2::ZERO)]
        .map(|(mount, way)| stamina_after(mount, way));
    assert!(
        galloping < 50.0 && 50.0 < running && running < standing - 1.0,
        "{galloping} {running} {standing}"
    );
}

#[test]
fn the_dragon_burns_what_is_before_it_for_mana() {
    let mut world = new_game(1);
    world.cheat(Cheat::Teleport(place("square").moved(Vec2::NEG_X * 100.0)));
    assert_eq!(world.mount("dragon"), None);
    world.wait(60);
    world.cheat(Cheat::Cause(Effect::Spawn(id("mutant_brute"), 1, id("square"))));
    world.wait(120);
    let health = |world: &World| world.read::<Enemies>().health[0];
    let (whole, brute) = (health(&world), world.read::<Enemies>().position[0]);
    world.state.kai.get_mut().step_to(brute.moved(Vec2::NEG_X * 100.0), Some(id("dragon")));
    world.step(&[Command::Roll]);
    world.step(&[Command::Roll]);
    assert!(health(&world) < whole && world.read::<Kai>().riding.is_some());
    assert_eq!(world.read::<Needs>().mana_spent.round(), 8.0);
}

#[test]
fn an_enchanting_table_is_built_in_town_for_its_price_and_works_there() {
    let (mut world, lot) = (magnate(), prop("enchanting_lot", "pepelngrad"));
    let (kind, coins) = (id("enchanting_table"), world.coins());
    let table = &RULEBOOK.content.structures[kind];
    world.visit(lot);
    assert_eq!(world.refusal_of(Command::Deal(Deal::Pay)), Some(Refusal::NoMakings));
    world.afford(table.coins, &table.materials);
    assert_eq!((world.refusal_of(Command::Deal(Deal::Pay)), world.coins()), (None, coins));
    assert_eq!(world.read::<Journal>().tally(Deed::Build(kind)), 1);
    world.give("crystal", 1);
    world.visit(lot);
    let enchant = Deal::Smith(Smithwork::Enchant(id("hoe"), Charm::Power));
    assert_eq!((world.refusal_of(Command::Deal(enchant)), world.count("crystal")), (None, 0));
}
