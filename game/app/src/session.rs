//! A game and its view, with the saving and loading between them. Play, scripts and benches all run one.

use crate::cli::Options;
use crate::library::Library;
use crate::saves::{Saves, Slot};
use crate::studio::Studio;
use glam::UVec2;
use kosa_core::assets::Fault;
use kosa_core::events::Events;
use kosa_core::time::TICKS_PER_SECOND;
use kosa_shell::InputEvent;
use std::path::Path;
use std::time::SystemTime;
use zetev_content::Effect;
use zetev_rules::clock::Clock;
use zetev_rules::combat::CombatEvent;
use zetev_rules::story::StoryEvent;
use zetev_rules::terms::Terms;
use zetev_rules::workers::Chores;
use zetev_rules::{Cheat, Command, Rulebook, Seed, World};
use zetev_view::{Notice, Request, SaveEntry, Screen, Settings, View};

const AUTOSAVE_STEPS: u32 = 5 * 60 * TICKS_PER_SECOND;
const DUSK: f32 = 18.7;

pub(crate) struct Session {
    pub(crate) library: Library,
    pub(crate) world: World,
    pub(crate) view: View,
    pub(crate) size: UVec2,
    pub(crate) studio: Studio,
    /// A person's play is autosaved, and follows their settings for difficulty and the length of a day.
    pub(crate) is_live: bool,
    pub(crate) has_quit: bool,
    seed: Option<u64>,
    saves: Saves,
    listed: Vec<Slot>,
    /// A game gets its number when it is first saved.
    farm: Option<u32>,
    steps_unsaved: u32,
    commands: Vec<Command>,
}

impl Session {
    pub(crate) fn new(library: Library, options: &Options, settings: Settings) -> Result<Self, Fault> {
        let saves = Saves::in_folder(&options.data_folder());
        Ok(Self {
            world: library.first_world(options)?,
            view: View::new(&library.kit, settings, options.size),
            size: options.size,
            studio: Studio::default(),
            is_live: false,
            has_quit: false,
            seed: options.seed,
            farm: options.load.as_ref().and_then(|path| saves.farm_of(path)),
            listed: Vec::new(),
            steps_unsaved: 0,
            commands: Vec::new(),
            saves,
            library,
        })
    }

    pub(crate) fn saving_in(self, data_folder: &Path) -> Self {
        Self { saves: Saves::in_folder(data_folder), farm: None, ..self }
    }

    pub(crate) fn has_unsaved_play(&self) -> bool {
        self.steps_unsaved > 0
    }

    /// Whether game time passes. Behind the title, a farm goes about its evening.
    pub(crate) fn is_running(&mut self) -> bool {
        self.view.screen().is_none() || self.view.is_at_title()
    }

    /// Steps once, on the player's input and on `extra`.
    pub(crate) fn step(&mut self, extra: &[Command]) {
        self.commands.clear();
        self.view.take_commands(&self.world, &mut self.commands);
        self.commands.extend(extra);
        let terms = self.view.settings().terms();
        if self.is_live && terms != *self.world.read::<Terms>() {
            self.commands.push(Command::Set(terms));
        }
        self.world.step(&self.commands);
        self.steps_unsaved += 1;
        if self.is_live
            && !self.view.is_at_title()
            && (self.steps_unsaved >= AUTOSAVE_STEPS || self.is_at_milestone())
        {
            self.compose(0.0);
            self.save(None);
        }
    }

    /// A dawn, a boss beaten, a clue, or either end of a cutscene.
    fn is_at_milestone(&self) -> bool {
        self.world.read::<Clock>().has_dawned()
            || self
                .world
                .read::<Events<CombatEvent>>()
                .this_step()
                .any(|event| matches!(event, CombatEvent::Vanquished(_)))
            || self.world.read::<Events<Effect>>().this_step().any(|effect| matches!(effect, Effect::Find(_)))
            || self
                .world
                .read::<Events<StoryEvent>>()
                .this_step()
                .any(|event| matches!(event, StoryEvent::Curtain { .. }))
    }

    pub(crate) fn compose(&mut self, blend: f32) {
        self.view.compose(&self.world, self.size, blend);
    }

    pub(crate) fn input(&mut self, event: InputEvent) {
        let before = self.view.screen();
        self.view.input(event, &self.world);
        while let Some(request) = self.view.take_request() {
            self.grant(request);
        }
        let lists_saves = |screen| matches!(screen, Some(Screen::Load(_) | Screen::Save));
        if lists_saves(self.view.screen()) && !lists_saves(before) {
            self.list_saves();
            self.compose(0.0);
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::NewStory => self.start(World::new_story_with_opening),
            Request::NewHorde => self.start(World::new_horde),
            Request::Save(number) => {
                self.save(Some(number));
                if self.view.screen() == Some(Screen::Save) {
                    self.list_saves();
                    self.compose(0.0);
                }
            }
            Request::Load(index) => self.load(index),
            // A game that cannot be saved is not left.
            Request::QuitToTitle | Request::Quit => match self.save_before_leaving() {
                Err(fault) => self.view.notify(Notice::Fault(fault.to_string())),
                Ok(()) if request == Request::Quit => self.has_quit = true,
                Ok(()) => self.show_title(),
            },
        }
    }

    pub(crate) fn change_game(&mut self, world: World, farm: Option<u32>) {
        (self.world, self.farm, self.steps_unsaved) = (world, farm, 0);
        self.view.change_game(&self.world);
        self.compose(0.0);
    }

    pub(crate) fn start(&mut self, begin: fn(&Rulebook, Seed) -> World) {
        let fresh = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64);
        self.change_game(begin(&self.library.rulebook, Seed(self.seed.unwrap_or_else(fresh))), None);
    }

    pub(crate) fn show_title(&mut self) {
        let (mut world, plot) =
            (World::new_story(&self.library.rulebook, Seed(1)), self.library.rulebook.maps.plot);
        world.step(&[Command::Cheat(Cheat::SetHour(DUSK)), Command::Order(plot, Chores::LABOUR)]);
        // Lets the stir of the order die down.
        (0..2 * TICKS_PER_SECOND).for_each(|_| world.step(&[]));
        self.list_saves();
        self.change_game(world, None);
        self.view.open(Screen::Title);
        self.compose(0.0);
    }

    fn list_saves(&mut self) {
        self.finish_saving();
        self.listed = self.saves.slots();
        self.listed.truncate(SaveEntry::MOST);
        let content = &self.library.rulebook.content;
        self.view
            .list_saves(self.listed.iter().map(|slot| self.saves.entry(*slot, self.farm, content)).collect());
    }

    fn load(&mut self, index: usize) {
        let Some(slot) = self.listed.get(index).copied() else { return };
        match self.library.load_world(&self.saves.path(slot)) {
            Ok(world) => self.change_game(world, Some(slot.farm)),
            Err(fault) => self.view.notify(Notice::Fault(fault.to_string())),
        }
    }

    /// To a numbered slot, or else to the autosave.
    fn save(&mut self, number: Option<u8>) {
        self.finish_saving();
        let farm = *self.farm.get_or_insert_with(|| self.saves.unused_farm());
        self.saves.start(Slot { farm, number }, &self.world, self.studio.snapshot(&self.view.frame()));
        self.steps_unsaved = 0;
    }

    /// Tells the player of a save that has been written, without waiting for one.
    pub(crate) fn attend_to_saves(&mut self) {
        if self.saves.has_written() {
            self.finish_saving();
        }
    }

    pub(crate) fn finish_saving(&mut self) {
        match self.saves.finish() {
            Some(Ok(slot)) if slot.number.is_some() => self.view.notify(Notice::Saved),
            Some(Err(fault)) => self.view.notify(Notice::Fault(fault.to_string())),
            _ => {}
        }
    }

    pub(crate) fn save_before_leaving(&mut self) -> Result<(), Fault> {
        if !self.view.is_at_title() {
            self.save(None);
        }
        self.saves.finish().transpose().map(|_| ())
    }

    /// Goes on with other assets, unless the game cannot be carried over to them.
    pub(crate) fn restock(&mut self, library: Library) -> Result<(), Fault> {
        self.world = World::load("the game in progress", &self.world.save(""), &library.rulebook)?;
        self.view.restock(&library.kit);
        self.library = library;
        self.compose(0.0);
        Ok(())
    }
}
