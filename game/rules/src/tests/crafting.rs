use super::*;
use crate::crafting::{Quota, Stall, Stations};
use crate::prowess::Prowess;
use crate::storage::Chests;
use crate::story::Journal;
use zetev_content::{Aptitude, Boon, Deed, Item, Purpose, Role, Structure};

fn stations() -> impl Iterator<Item = (Id<Structure>, Option<Id<Item>>)> {
    RULEBOOK.content.structures.iter().filter_map(|(id, structure)| match structure.purpose {
        Purpose::Station { fuel } => Some((id, fuel.map(|(item, _)| item))),
        _ => None,
    })
}

#[test]
fn every_recipe_is_made_at_its_station_in_its_time_of_its_inputs() {
    let (content, mut made) = (&RULEBOOK.content, 0);
    for (kind, fuel) in stations() {
        let mut world = magnate();
        let door = world.erect(kind, great(6, 10));
        let start = world.save("");
        for (id, recipe) in content.recipes.iter().filter(|(_, recipe)| recipe.station == kind) {
            let (mut world, name) =
                (World::load("save", &start, &RULEBOOK).unwrap(), content.recipes.name(id));
            let held = |world: &World, item| {
                if content.items[item].role == Role::Money {
                    world.coins()
                } else {
                    world.read::<Pack>().count(item)
                }
            };
            let inputs: Vec<_> = recipe
                .inputs
                .all()
                .iter()
                .filter(|input| Some(input.item) != fuel)
                .map(|input| (input.item, held(&world, input.item)))
                .collect();
            recipe
                .inputs
                .all()
                .iter()
                .copied()
                .chain(fuel.map(|fuel| Stack::of(fuel, 2)))
                .for_each(|stack| world.cheat(Cheat::Give(stack)));
            world.enter(door);
            assert_eq!(world.deal(Deal::Make(id, 1)), None, "{name}");
            assert!(inputs.iter().all(|(item, before)| held(&world, *item) == *before), "{name}");
            let (before, now) = (held(&world, recipe.output.item), world.read::<Clock>().tick);
            assert_eq!(world.read::<Stations>().all[0].queue[0].ready, now + u32::from(recipe.seconds) * 60);
            world.cheat(Cheat::SetHour(3.0));
            world.pass_night();
            assert_eq!(held(&world, recipe.output.item), before + recipe.output.quantity, "{name}");
            made += 1;
        }
    }
    assert!(made >= 150 && made == content.recipes.iter().len());
}

#[test]
fn a_worker_supplies_and_tends_every_station() {
    let content = &RULEBOOK.content;
    for (kind, fuel) in stations() {
        let (mut world, (id, recipe)) =
            (magnate(), content.recipes.iter().find(|(_, recipe)| recipe.station == kind).unwrap());
        let door = world.erect(kind, great(4, 10));
        recipe
            .inputs
            .all()
            .iter()
            .copied()
            .chain(fuel.map(|fuel| Stack::of(fuel, 2)))
            .for_each(|stack| world.store(Stack::of(stack.item, stack.quantity * 3)));
        world.enter(door);
        assert_eq!(world.deal(Deal::Commission(id, Some(Quota::Times(2)))), None);
        world.pass_night();
        let output = recipe.output.item;
        assert_eq!(world.read::<Journal>().tally(Deed::Make(output)), 2, "{}", content.recipes.name(id));
        if content.items[output].role != Role::Money {
            assert_eq!(world.read::<Chests>().count(output), 2 * recipe.output.quantity);
        }
    }
}

#[test]
fn a_furnace_burns_one_coal_in_ninety_seconds_and_draws_on_the_chests() {
    let mut world = magnate();
    let door = world.erect(id("furnace"), great(4, 10));
    world.store(stack("iron_ore", 30));
    world.enter(door);
    assert_eq!(world.deal(Deal::Make(id("iron_bar"), 1)), Some(Refusal::NoFuel));
    world.give("coal", 2);
    world.deal(Deal::Make(id("iron_bar"), u32::MAX));
    assert_eq!((world.count("coal"), world.stored("iron_ore")), (0, 12));
    world.deal(Deal::Unqueue);
    assert_eq!(world.count("iron_ore"), 18);
}

#[test]
fn a_stock_is_kept_up_and_a_stalled_station_says_why() {
    let mut world = magnate();
    let door = world.erect(id("campfire"), great(4, 10));
    let stall = |world: &World| world.read::<Stations>().all[0].stall;
    world.order(great(9, 12).chunk().tiles(), Chores::only(Chore::Haul));
    world.enter(door);
    world.deal(Deal::Commission(id("bread"), Some(Quota::Keep(4))));
    world.pass_night();
    assert_eq!(stall(&world), Some(Stall::Lacks(id("wheat"))));
    world.store(stack("wheat", 30));
    world.pass_night();
    assert_eq!((world.stored("bread"), world.stored("wheat"), stall(&world)), (4, 18, Some(Stall::Stocked)));
    world.deal(Deal::Ship(stack("bread", 5)));
    world.pass_night();
    assert_eq!((world.stored("bread"), world.stored("wheat")), (4, 9));
}

#[test]
fn what_is_made_forever_is_hauled_to_the_cart() {
    let mut world = magnate();
    let (door, before) = (world.erect(id("campfire"), great(4, 10)), world.coins());
    world.order(spot(great(9, 12)), Chores::only(Chore::Haul));
    world.enter(door);
    world.deal(Deal::Commission(id("bread"), Some(Quota::Forever)));
    world.store(stack("wheat", 30));
    world.pass_night();
    assert!((370..=400).contains(&(world.coins() - before)), "{}", world.coins() - before);
}

#[test]
fn a_station_that_is_pulled_down_gives_back_its_queue_and_a_hard_recipe_needs_a_level() {
    let mut world = landed(1);
    let door = world.erect(id("campfire"), great(4, 14));
    world.give("wheat", 9);
    world.enter(door);
    world.deal(Deal::Make(id("bread"), 3));
    world.step(&[Command::Leave, Command::Plan(Plan::Demolish(spot(door)))]);
    assert_eq!((world.count("wheat"), world.read::<Stations>().all.len()), (9, 0));
    let door = world.erect(id("tailoring_table"), great(4, 14));
    world.enter(door);
    assert!(matches!(world.deal(Deal::Make(id("hazmat_suit"), 1)), Some(Refusal::LowLevel { .. })));
}

#[test]
fn every_dish_and_garment_gives_its_boons_and_a_dishs_wear_off() {
    let (content, start) = (&RULEBOOK.content, new_game(1).save(""));
    for (id, item) in content.items.iter().filter(|(_, item)| !item.boons.is_empty()) {
        let (mut world, name) = (World::load("save", &start, &RULEBOOK).unwrap(), content.items.name(id));
        let has = |world: &World, boon: &Boon| match boon.gain() {
            Ok((aptitude, percent)) => world.read::<Prowess>().bonus(aptitude) == u32::from(percent),
            Err(hazard) => world.read::<Prowess>().is_shielded_from(hazard),
        };
        world.give(name, 1);
        let is_vape = matches!(item.role, zetev_content::Role::Vape(_));
        if is_vape {
            world.cheat(Cheat::Cause(Effect::Join(super::id("gronk"))));
        }
        assert_eq!(world.consume(name), None);
        if is_vape {
            world.leave();
            world.wait(crate::combat::VAPING_TICKS.into());
            world.state.folk.get_mut().ally = None;
        }
        assert!(item.boons.iter().all(|boon| has(&world, boon)), "{name}");
        if item.worn.is_some() {
            _ = world.consume(name)
        } else {
            world.pass_night()
        }
        assert!(!item.boons.iter().any(|boon| has(&world, boon)), "{name}");
    }
}

#[test]
fn boots_quicken_kai() {
    let run = |world: &mut World| {
        world.step(&[Command::Steer(glam::Vec2::X)]);
        world.wait(30);
        world.read::<Kai>().velocity.length()
    };
    let mut shod = new_game(1);
    shod.give("seven_league_boots", 1);
    shod.consume("seven_league_boots");
    let factor = shod.read::<Prowess>().factor(Aptitude::Speed);
    assert!(factor > 1.0 && (run(&mut shod) / run(&mut new_game(1)) - factor).abs() < 0.01);
}

#[test]
fn what_is_made_forever_leaves_wood_to_build_with() {
    let mut world = magnate();
    let door = world.erect(id("sawmill"), great(2, 6));
    world.enter(door);
    world.deal(Deal::Commission(id("plank"), Some(Quota::Forever)));
    world.cheat(Cheat::Cause(Effect::Take(id("wood"), 999)));
    world.store(stack("wood", 130));
    world.pass_night();
    assert_eq!((world.stored("wood"), world.stored("plank")), (100, 25));
}
