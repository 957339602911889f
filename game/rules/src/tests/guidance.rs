use super::*;
use crate::story::Journal;
use kosa_core::space::Position;

fn arrow(world: &World, objective: &str) -> Option<Position> {
    let errand = world.read::<Journal>().errand(id("small_game"), id(objective), &RULEBOOK.content);
    world.with_guide(|guide| guide.destination(&errand)).map(|lead| lead.at)
}

#[test]
fn an_objective_with_no_marker_leads_to_where_it_can_be_met() {
    let mut world = magnate();
    assert_eq!(arrow(&world, "first_enchantment"), None);
    let table = world.erect(id("enchanting_table"), great(2, 8));
    assert_eq!(arrow(&world, "first_enchantment"), Some(table.centre()));
    let ruin = arrow(&world, "five_ruins").unwrap();
    assert!(RULEBOOK.maps.offers.iter().any(|placed| placed.at == ruin));
}

#[test]
fn nearly_all_that_is_to_be_fetched_has_an_arrow_from_the_first_morning() {
    let (world, content) = (new_game(1), &RULEBOOK.content);
    let fetches = content.objectives.iter().filter(|(_, objective)| objective.goods().next().is_some());
    let names: Vec<_> = fetches.map(|(objective, _)| content.objectives.name(objective)).collect();
    let lost: Vec<_> = names.iter().filter(|name| arrow(&world, name).is_none()).collect();
    assert!(lost.len() * 3 < names.len(), "{lost:?} of {}", names.len());
}

#[test]
fn after_a_clue_the_screen_keeps_clear_of_bosses_above_kai_and_of_leads_that_only_wait() {
    let content = &RULEBOOK.content;
    let mut world = new_game(1);
    world.state.journal.get_mut().errands.clear();
    for quest in ["trail_dye", "trail_handcuffs", "trail_badge", "trail_ticket"] {
        world.cheat(Cheat::Cause(Effect::Start(id(quest))));
    }
    let first = |world: &World| content.quests.name(world.read::<crate::story::Journal>().errands[0].quest);
    assert_eq!(first(&world), "trail_dye");
    world.step(&[Command::Track(id("trail_badge"))]);
    world.cheat(Cheat::Teleport(RULEBOOK.maps.place(id("arena_mutant_king")).moved(glam::Vec2::X * 700.0)));
    world.state.journal.get_mut().count(zetev_content::Deed::Survive, 3);
    world.wait(5);
    assert!(["trail_dye", "trail_ticket"].contains(&first(&world)), "{}", first(&world));
}
