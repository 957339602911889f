use super::*;
use crate::estate::{Estate, Layout};
use crate::gathering::Clearings;
use crate::prowess::Prowess;
use crate::restoration::PHASES;
use crate::storage::Chests;
use crate::story::Journal;
use kosa_core::space::Position;
use zetev_content::{Condition, Deed, Offer, Purpose};

#[test]
fn every_building_is_built_and_does_its_job() {
    let (content, start) = (&RULEBOOK.content, magnate().save(""));
    assert!(content.structures.iter().len() >= 40);
    for (kind, structure) in
        content.structures.iter().filter(|(_, structure)| !matches!(structure.purpose, Purpose::Home { .. }))
    {
        let (mut world, name) =
            (World::load("save", &start, &RULEBOOK).unwrap(), content.structures.name(kind));
        let (coins, beds) = (world.coins(), world.read::<Layout>().beds.len());
        let door = world.erect(kind, great(2, 8));
        let (beside, paid) = (door.offset(IVec2::Y), coins - world.coins());
        let boons = structure.boons.iter().filter_map(|boon| boon.gain().ok());
        assert!(
            paid == structure.coins.0
                && boons
                    .clone()
                    .all(|(aptitude, percent)| world.read::<Prowess>().bonus(aptitude) == u32::from(percent)),
            "{name}"
        );
        let works = match &structure.purpose {
            Purpose::Path => world.read::<Layout>().has_paths,
            Purpose::Light => world.read::<Layout>().is_lit(beside),
            Purpose::Chest => world.read::<Chests>().on(door).is_some(),
            Purpose::Beds(count) => world.read::<Layout>().beds.len() == beds + usize::from(*count),
            Purpose::Sprinkler(_) | Purpose::WaterTower => {
                world.tend(beside);
                let field = world.read::<Field>();
                field.soil.is_wet[field.row(beside).unwrap()]
            }
            Purpose::Barrier(_) | Purpose::Gate(_) => {
                world.read::<Estate>().barrier_on(door, content).is_some()
            }
            Purpose::Source { by, gives, loads, .. } => {
                world.order(spot(door), Chores::only(*by));
                world.pass_night();
                world.read::<Chests>().count(*gives) == u32::from(*loads)
            }
            Purpose::Greenhouse(_) => {
                let far = great(14, 0);
                world.cheat(Cheat::SetDay(45));
                world.store(stack("tomato_seeds", 9));
                [beside, far].into_iter().for_each(|tile| {
                    world.step(&[
                        Command::Order(spot(tile), Chores::LABOUR),
                        Command::Sow(spot(tile), id("tomato")),
                    ])
                });
                (0..2).for_each(|_| world.pass_night());
                let field = world.read::<Field>();
                [beside, far].map(|tile| field.soil.days_grown[field.row(tile).unwrap()]) == [2, 0]
            }
            Purpose::Outlet { sells, a_day, markup } => {
                world.store(Stack::of(sells[0], 99));
                let before = world.coins();
                world.pass_night();
                world.coins() - before
                    == (f32::from(*a_day) * content.items[sells[0]].price().0 as f32 * markup).round() as u32
            }
            Purpose::Boon => boons.count() > 0,
            // What is done inside each has a test of its own.
            _ => {
                world.enter(door);
                matches!(
                    *world.read::<Attention>(),
                    Attention::Station(..) | Attention::Building(_) | Attention::Enchanting(_)
                )
            }
        };
        assert!(works, "{name}");
    }
}

#[test]
fn each_home_replaces_the_last_and_has_a_bed_and_a_way_out() {
    let (mut world, content) = (magnate(), &RULEBOOK.content);
    let visit = |world: &mut World, is_it: fn(&Offer) -> bool| {
        let kai = world.read::<Kai>().position;
        let nearest = RULEBOOK
            .maps
            .offering(content, is_it)
            .min_by_key(|prop| prop.at.distance(kai) as u32)
            .unwrap()
            .at;
        assert_eq!(world.carry_out(Intent::Visit(nearest)), None);
    };
    assert_eq!(world.with_works(|works| works.bar(id("house"))), Some(Refusal::NotYet));
    for (index, name) in (0..).zip(["tent", "shack", "house", "mansion"]) {
        let door = (index > 0).then(|| world.erect(id(name), great(index * 5 - 5, 4)));
        assert_eq!(world.carry_out(door.map_or(Intent::DuckIn, Intent::Enter)), None);
        assert!(
            world
                .with_facts(|facts| facts.hold(&Condition::At(id(&format!("{name}_inside"))), &world.read()))
        );
        let day = world.read::<Clock>().day;
        world.cheat(Cheat::SetHour(22.0));
        visit(&mut world, |offer| matches!(offer, Offer::Camp));
        assert_eq!(world.read::<Clock>().day, day + 1, "{name}");
        visit(&mut world, |offer| matches!(offer, Offer::Homeward));
        assert!(world.read::<Kai>().position.distance(door.map_or(RULEBOOK.maps.kai, Tile::centre)) <= 32.0);
    }
    let homes = world
        .read::<Estate>()
        .structures
        .kind
        .iter()
        .filter(|kind| matches!(content.structures[**kind].purpose, Purpose::Home { .. }))
        .count();
    assert_eq!((homes, world.with_works(|works| works.bar(id("shack")))), (1, Some(Refusal::HasOne)));
}

fn at_the_gostilna() -> (World, Position) {
    let (mut world, at) =
        (new_game(1), RULEBOOK.maps.offers.iter().find(|placed| placed.prop == id("gostilna")).unwrap().at);
    world.cheat(Cheat::Teleport(at.moved(glam::Vec2::new(-50.0, 24.0))));
    (world, at)
}

#[test]
fn the_gostilna_rises_in_four_phases_at_the_specs_costs_and_its_resident_cooks() {
    let (mut world, at) = at_the_gostilna();
    let costs: [&[(&str, u32)]; 4] = [
        &[("stone", 50), ("wood", 30)],
        &[("stone", 100), ("wood", 70), ("iron_bar", 10)],
        &[("wood", 100), ("iron_bar", 20), ("nails", 50)],
        &[("wood", 50), ("glass", 20)],
    ];
    for (phase, cost) in (1..=PHASES).zip(costs) {
        world.carry_out(Intent::Visit(at));
        cost.iter().for_each(|(item, count)| world.give(item, count - 1));
        assert_eq!(world.deal(Deal::Pay), Some(Refusal::NoMakings));
        cost.iter().for_each(|(item, _)| world.give(item, 1));
        assert_eq!(world.deal(Deal::Pay), None);
        assert!(cost.iter().all(|(item, _)| world.count(item) == 0));
        assert_eq!(world.carry_out(Intent::Visit(at)), Some(Refusal::NoHammer));
        world.pass_night();
        assert_eq!(world.read::<Clearings>().site(at).unwrap().phase, phase, "the one worker built it");
    }
    world.pass_night();
    for _ in 0..2 {
        world.carry_out(Intent::Visit(at));
        world.leave();
    }
    assert_eq!((world.count("goulash"), world.read::<Journal>().tally(Deed::Restore)), (6, 1));
}

#[test]
fn a_wooden_hammer_builds_a_phase_in_twenty_blows() {
    let (mut world, at) = at_the_gostilna();
    world.cheat(Cheat::SetHour(22.0));
    ["stone", "wood", "hammer"].into_iter().for_each(|item| world.give(item, 50));
    world.carry_out(Intent::Visit(at));
    world.deal(Deal::Pay);
    for _ in 0..20 {
        assert_eq!(world.read::<Clearings>().site(at).unwrap().phase, 0);
        assert_eq!(world.carry_out(Intent::Visit(at)), None);
    }
    assert_eq!(world.read::<Clearings>().site(at).unwrap().phase, 1);
}
