//! `autoplay` and `replay`.

use crate::cli::{self, Autoplay, Options, name_of};
use crate::library::Library;
use crate::output::Report;
use crate::saves::write_save;
use crate::studio::Studio;
use kosa_core::assets::{Megabytes, read_text};
use kosa_core::table::Table;
use kosa_shell::write_atomically;
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::Path;
use zetev_bot::{Act, Diary, Goal, Page, Recording, Timeline, Witness};
use zetev_content::Ending;
use zetev_rules::clock::Clock;
use zetev_rules::market::Purse;
use zetev_rules::prowess::Prowess;
use zetev_rules::story::Journal;
use zetev_rules::workers::Workers;
use zetev_rules::{Command, World};
use zetev_view::View;

const LARGEST_RECORDING: Megabytes = Megabytes(1024);

/// How a game stands.
#[derive(Serialize)]
pub(super) struct Standing {
    ticks: u64,
    game_days: u32,
    level: u32,
    coins: u32,
    zombies: usize,
    clues: usize,
    deaths: u32,
    state_hash: String,
}

impl Standing {
    pub(super) fn of(world: &World) -> Self {
        Self {
            ticks: world.read::<Clock>().now.0,
            game_days: world.read::<Clock>().day,
            level: world.read::<Prowess>().level(),
            coins: world.read::<Purse>().0.0,
            zombies: world.read::<Workers>().len(),
            clues: world.read::<Journal>().clues.len(),
            deaths: world.read::<Prowess>().deaths,
            state_hash: world.hash().to_string(),
        }
    }

    fn to_text(&self) -> String {
        let Self { ticks, game_days, coins, state_hash, .. } = self;
        format!("day {game_days}, tick {ticks}, {coins} coins, state {state_hash}")
    }
}

#[derive(Serialize)]
struct Outcome<'a> {
    goal: String,
    reached: bool,
    #[serde(flatten)]
    standing: Standing,
    diary: Vec<Entry<'a>>,
    timeline: &'a Timeline,
    longest_lull_days: u32,
}

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    page: &'a Page,
    takings: BTreeMap<&'a str, u32>,
}

pub(crate) fn run(arguments: &Autoplay, options: &Options) -> anyhow::Result<Report> {
    let library = Library::load(options)?;
    let mut world = library.first_world(options)?;
    let mut onlooker = Onlooker {
        recording: arguments.record.as_ref().map(|_| Recording::starting_from(&world)),
        folder: arguments.shots.as_deref(),
        diary: Diary::default(),
        timeline: Timeline::default(),
        shots: Ok(0),
        studio: Studio::default(),
        library: &library,
        options,
    };
    let goal = match arguments.goal {
        cli::Goal::FirstHarvest => Goal::FirstHarvest,
        cli::Goal::ChapterOne => Goal::ChapterOne,
        cli::Goal::Estate => Goal::Estate,
        cli::Goal::Year => Goal::Year,
        cli::Goal::ActOne => Goal::Act(Act::One),
        cli::Goal::ActTwo => Goal::Act(Act::Two),
        cli::Goal::ActThree => Goal::Act(Act::Three),
        cli::Goal::ActFour => Goal::Act(Act::Four),
        cli::Goal::EndingTogether => Goal::Ending(Ending::Together),
        cli::Goal::EndingSacrifice => Goal::Ending(Ending::Sacrifice),
        cli::Goal::EndingDarkness => Goal::Ending(Ending::Darkness),
        cli::Goal::EndingDarkPath => Goal::Ending(Ending::DarkPath),
    };
    let stuck = zetev_bot::play(goal, &mut world, &mut onlooker).err();

    // A run that got stuck is the one most worth keeping.
    if let Some(path) = &arguments.save {
        write_save(path, &world.memento(), &library.rulebook.content)?;
    }
    if let Some((path, recording)) = arguments.record.as_ref().zip(onlooker.recording) {
        write_atomically(path, recording.to_json(&library.rulebook.content).as_bytes())?;
    }
    onlooker.shots?;
    let diary = onlooker.diary.days.iter().map(|page| Entry {
        page,
        takings: page
            .takings
            .iter()
            .map(|(source, coins)| (source.name(&library.rulebook.content), *coins))
            .collect(),
    });
    let outcome = Outcome {
        goal: name_of(arguments.goal),
        reached: stuck.is_none(),
        standing: Standing::of(&world),
        diary: diary.collect(),
        timeline: &onlooker.timeline,
        longest_lull_days: onlooker.timeline.longest_lull(),
    };
    let text = format!(
        "{} {}: {}",
        outcome.goal,
        if outcome.reached { "reached" } else { "not reached" },
        outcome.standing.to_text()
    );
    Ok(Report::new(&outcome, text)?.failing(stuck))
}

pub(crate) fn replay(path: &Path, options: &Options) -> anyhow::Result<Report> {
    let world = Recording::replay(
        &path.display().to_string(),
        &read_text(path, LARGEST_RECORDING)?,
        &Library::load(options)?.rulebook,
    )?;
    let standing = Standing::of(&world);
    Report::new(&standing, format!("every tick matches: {}", standing.to_text()))
}

struct Onlooker<'a> {
    recording: Option<Recording>,
    diary: Diary,
    timeline: Timeline,
    folder: Option<&'a Path>,
    /// How many have been taken, until one fails.
    shots: anyhow::Result<u32>,
    studio: Studio,
    library: &'a Library,
    options: &'a Options,
}

impl Witness for Onlooker<'_> {
    fn stepped(&mut self, commands: &[Command], world: &World) {
        self.recording.iter_mut().for_each(|recording| recording.stepped(commands, world));
        self.diary.stepped(commands, world);
        self.timeline.stepped(commands, world);
    }

    fn reached(&mut self, milestone: &str, world: &World) {
        let (Some(folder), Ok(taken)) = (self.folder, &self.shots) else { return };
        let (mut view, number) =
            (View::new(&self.library.kit, self.options.settings(), self.options.size), taken + 1);
        view.settle(world);
        view.compose(world, self.options.size, 0.0);
        let path = folder.join(format!("{number:02}-{milestone}.png"));
        self.shots = self.studio.shoot(&view.frame(), &path, self.library, self.options).map(|()| number);
    }
}
