use crate::player::Bot;
use crate::*;
use kosa_core::assets::Assets;
use std::path::Path;
use std::sync::LazyLock;
use zetev_content::{Chore, Deed};
use zetev_rules::estate::Estate;
use zetev_rules::story::Journal;
use zetev_rules::workers::Workers;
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
        let journal = world.read::<Journal>();
        assert!(
            journal.tally(Deed::Chore(Chore::Plant)) >= 5
                && journal.tally(Deed::Chore(Chore::Harvest)) >= 8
                && journal.tally(Deed::Earn) > 0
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

#[test]
fn the_estate_is_reached_from_a_new_game_on_five_seeds() {
    for seed in 1..=5 {
        let mut world = World::new_story(&RULEBOOK, Seed(seed));
        play(Goal::Estate, &mut world, &mut Referee).unwrap_or_else(|stuck| panic!("seed {seed}: {stuck}"));
        assert_eq!(world.read::<Estate>().holding.prize().size().to_array(), [64, 64]);
        assert!(world.read::<Workers>().serial.len() >= 100);
        assert!(
            world.read::<Journal>().finished.contains(&RULEBOOK.content.find("the_estate").unwrap()),
            "seed {seed}"
        );
    }
}

/// Notes how the bot fought.
#[derive(Default)]
struct Second {
    rolls: u32,
}

impl Witness for Second {
    fn stepped(&mut self, commands: &[Command], world: &World) {
        Referee.stepped(commands, world);
        self.rolls += u32::from(commands.contains(&Command::Roll));
    }
}

#[test]
fn following_the_arrow_finishes_chapter_one_on_twenty_seeds() {
    for seed in 0..20 {
        let (mut world, mut second) =
            (World::new_story_with_opening(&RULEBOOK, Seed(seed)), Second::default());
        play(Goal::ChapterOne, &mut world, &mut second)
            .unwrap_or_else(|stuck| panic!("seed {seed}: {stuck}"));
        let journal = world.read::<Journal>();
        assert_eq!(
            (journal.clues.len(), journal.finished.len(), journal.tally(Deed::Defeat)),
            (1, 7, 9),
            "seed {seed}"
        );
        assert!(
            journal.bond.is_some()
                && second.rolls > 0
                && world.read::<zetev_rules::folk::Folk>().companion.is_some()
        );
    }
}

/// Keeps a loaded copy of the game in step. It loads anew at each answer, deal and roll, and often between.
struct Doubter {
    loaded: Option<World>,
    steps: u32,
}

impl Witness for Doubter {
    fn stepped(&mut self, commands: &[Command], world: &World) {
        if let Some(loaded) = &mut self.loaded {
            loaded.step(commands);
            assert_eq!(loaded.hash(), world.hash(), "at step {}", self.steps);
        }
        self.steps += 1;
        let is_talk = commands
            .iter()
            .any(|command| matches!(command, Command::Answer(_) | Command::Deal(_) | Command::Roll));
        if is_talk || self.steps.is_multiple_of(149) {
            self.loaded = Some(World::load("save", &world.save(""), &RULEBOOK).unwrap());
        }
    }
}

#[test]
fn a_save_anywhere_in_the_chapter_loads_into_the_same_future() {
    let mut world = World::new_story_with_opening(&RULEBOOK, Seed(8));
    let mut doubter = Doubter { loaded: None, steps: 0 };
    play(Goal::ChapterOne, &mut world, &mut doubter).unwrap();
    play(Goal::FirstHarvest, &mut world, &mut doubter).unwrap();
}

#[test]
fn the_first_fortnight_keeps_the_specs_pace() {
    for seed in 1..=4 {
        let (mut world, mut diary) = (World::new_story(&RULEBOOK, Seed(seed)), Diary::default());
        let mut bot = Bot { world: &mut world, witness: &mut diary };
        story::finish_chapter(&mut bot).and_then(|()| bot.live_through(14, None)).unwrap();
        let standing = |day: usize| (diary.days[day - 1].field_side, diary.days[day - 1].home_rank);
        assert_eq!([7, 14].map(standing), [(16, 1), (32, 2)], "seed {seed}");
    }
}

#[test]
fn nothing_brings_a_fifth_of_the_first_years_takings() {
    let (mut world, mut diary) = (World::new_story(&RULEBOOK, Seed(1)), Diary::default());
    play(Goal::Year, &mut world, &mut diary).unwrap();
    let mut sums = std::collections::BTreeMap::<Income, u32>::new();
    diary
        .days
        .iter()
        .flat_map(|page| &page.takings)
        .for_each(|(source, coins)| *sums.entry(*source).or_default() += coins);
    let total: u32 = sums.values().sum();
    assert!(diary.days.len() == 56 && sums.values().all(|coins| *coins < total / 5), "{sums:?}");
}

#[test]
fn in_a_summer_of_one_crop_the_best_earns_under_a_fifth_more_than_the_fourth_best() {
    let earned = |start: &str, only| {
        let (mut world, mut diary) = (World::load("save", start, &RULEBOOK).unwrap(), Diary::default());
        Bot { world: &mut world, witness: &mut diary }.live_through(28, only).unwrap();
        diary.days.iter().flat_map(|page| page.takings.values()).sum::<u32>()
    };
    let mut world = World::new_story(&RULEBOOK, Seed(1));
    let mut bot = Bot { world: &mut world, witness: &mut Referee };
    story::finish_chapter(&mut bot).and_then(|()| bot.live_through(14, None)).unwrap();
    let start = world.save("");
    let crops = RULEBOOK
        .content
        .crops
        .iter()
        .filter(|(_, crop)| crop.seasons.contains(&zetev_content::Season::Summer) && crop.deeds <= 2);
    let mut table: Vec<_> =
        crops.map(|(id, _)| (earned(&start, Some(id)), RULEBOOK.content.crops.name(id))).collect();
    table.sort_by_key(|(coins, _)| std::cmp::Reverse(*coins));
    println!("{table:?}");
    assert!(table[0].0 * 5 < table[3].0 * 6, "{table:?}");
}
