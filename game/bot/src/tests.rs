use crate::*;
use kosa_core::assets::Assets;
use std::path::Path;
use std::sync::LazyLock;
use zetev_content::Deed;
use zetev_rules::quests::Quests;
use zetev_rules::{Command, Rulebook, Seed, World};

static RULEBOOK: LazyLock<Rulebook> = LazyLock::new(|| {
    let mut assets = Assets::default();
    assets.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets"), "").unwrap();
    Rulebook::load(&assets).unwrap()
});

struct Referee;

impl Witness for Referee {
    fn stepped(&mut self, commands: &[Command], _: &World) {
        assert!(!commands.iter().any(|command| matches!(command, Command::Cheat(_))));
    }
}

#[test]
fn the_first_harvest_is_reached_on_any_seed_without_cheating() {
    for seed in (0..20).chain([u64::MAX]) {
        let mut world = World::new_story(&RULEBOOK, Seed(seed));
        play(Goal::FirstHarvest, &mut world, &mut Referee)
            .unwrap_or_else(|stuck| panic!("seed {seed}: {stuck}"));
        let quests = world.read::<Quests>();
        assert!(
            quests.tally(Deed::Plant) >= 5
                && quests.tally(Deed::Harvest) >= 8
                && quests.tally(Deed::Earn) > 0
        );
    }
}

#[test]
fn the_bot_farms_on_through_a_whole_year() {
    let mut world = World::new_story(&RULEBOOK, Seed(3));
    (0..10).for_each(|_| play(Goal::FirstHarvest, &mut world, &mut Referee).unwrap());
    assert!(world.read::<zetev_rules::clock::Clock>().day > 56);
}

#[test]
fn a_recording_replays_and_a_changed_one_fails_at_its_tick() {
    let mut world = World::new_story(&RULEBOOK, Seed(5));
    let mut recording = Recording::starting_from(&world);
    play(Goal::FirstHarvest, &mut world, &mut recording).unwrap();
    let json = recording.to_json(&RULEBOOK.content);
    assert_eq!(Recording::replay("r.json", &json, &RULEBOOK).unwrap().hash(), world.hash());

    let changed = json.replacen(r#"{"tick":100,"#, r#"{"commands":[{"Select":7}],"tick":100,"#, 1);
    let fault = Recording::replay("r.json", &changed, &RULEBOOK).err().unwrap();
    assert!(fault.to_string().starts_with("r.json: the state differs at tick 100:"), "{fault}");
    assert!(Recording::replay("r.json", &json[..json.len() / 2], &RULEBOOK).is_err());
}
