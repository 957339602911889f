use super::*;
use crate::clock::Weather;
use crate::market::{Cart, Purse};
use crate::story::Journal;
use crate::terms::Terms;
use kosa_core::table::Table;
use zetev_content::Coins;

#[test]
fn the_first_plot_has_wheat_at_each_of_five_stages() {
    let world = new_game(1);
    let soil = &world.read::<Field>().soil;
    let stage =
        |row: usize| soil.crop[row].map(|crop| RULEBOOK.content.crops[crop].stage(soil.days_grown[row]));
    assert!((0..5).all(|wanted| (0..soil.len()).filter(|row| stage(*row) == Some(wanted)).count() >= 3));
}

#[test]
fn wheat_ripens_after_four_watered_days_and_not_after_dry_ones() {
    let (mut world, tile) = (new_game(1), plot(0, 7));
    for chore in [Chore::Dig, Chore::Plant] {
        assert_eq!(world.need(tile), Some(chore));
        world.tend(tile);
    }
    assert_eq!(world.count("wheat_seeds"), 9);
    world.sleep();
    for days in (1..=4).rev() {
        assert_eq!(world.need(tile), Some(Chore::Water));
        world.tend(tile);
        assert_eq!(world.carry_out(Intent::Tend(tile)), Some(Refusal::StillGrowing { days }));
        world.sleep();
    }
    world.tend(tile);
    assert_eq!((world.count("wheat"), world.need(tile)), (1, Some(Chore::Plant)));
    assert!((10..=12).contains(&world.count("wheat_seeds")));
}

#[test]
fn wheat_pauses_in_winter() {
    let (mut world, tile) = (new_game(1), plot(6, 3));
    world.state.clock.get_mut().day = 3 * 14 + 1;
    world.tend(tile);
    world.sleep();
    world.tend(tile);
    assert_eq!(world.carry_out(Intent::Tend(tile)), Some(Refusal::StillGrowing { days: 4 }));
}

#[test]
fn a_chosen_tool_is_used_where_it_can_be() {
    let (mut world, tile) = (new_game(1), plot(0, 4));
    world.step(&[Command::Select(1)]);
    world.tend(tile);
    assert_eq!(world.count("wheat_seeds"), 10, "the can waters bare soil");
    world.tend(tile);
    assert_eq!((world.count("wheat_seeds"), world.need(tile)), (9, None));
    assert_eq!(world.read::<Pack>().in_hand().unwrap().item, stack("wheat_seeds", 0).item);
}

#[test]
fn the_cart_pays_at_dawn() {
    let mut world = new_game(1);
    assert_eq!(world.carry_out(Intent::Use(Fixture::Cart)), Some(Refusal::NothingToSell));
    (0..3).for_each(|x| world.tend(plot(x, 0)));
    assert_eq!(RULEBOOK.content.objectives.name(world.read::<Journal>().errands[0].objective), "hoe");
    world.carry_out(Intent::Use(Fixture::Cart));
    let worth = world.read::<Cart>().cargo[0].worth(Coins(12));
    assert_eq!((world.count("wheat"), world.read::<Purse>().0), (0, Coins(20)));
    world.sleep();
    assert_eq!(world.read::<Purse>().0, Coins(20 + worth.0));
    assert!((3 * 12..=3 * 24).contains(&worth.0));
    assert!(world.read::<Cart>().cargo.is_empty());
}

#[test]
fn rain_waters_the_field_and_all_three_weathers_come() {
    let mut world = World::new_story(&BESIEGED, Seed(1));
    let mut seen = Vec::new();
    for _ in 0..30 {
        world.sleep();
        let (weather, field) = (world.read::<Clock>().weather, world.read::<Field>());
        assert_eq!(
            [plot(0, 0), plot(7, 7)].map(|tile| field.soil.is_wet[field.row(tile).unwrap()]),
            [weather == Weather::Rain, false],
            "tilled, and fallow"
        );
        seen.push(weather);
    }
    assert!([Weather::Sun, Weather::Rain, Weather::Fog].iter().all(|weather| seen.contains(weather)));
}

#[test]
fn a_longer_day_keeps_the_hour() {
    let mut world = new_game(1);
    world.step(&[Command::Set(Terms { day_percent: 200, ..Terms::default() })]);
    world.wait(2 * 60 * 60);
    assert!((world.read::<Clock>().hour() - 8.0).abs() < 0.01);
}
