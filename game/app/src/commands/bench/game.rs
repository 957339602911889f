//! The game's own scenes: what each sets going, and what it adds as it runs so that the load stays the same.

use super::ride::Tour;
use super::{Census, Workload};
use crate::cli::Options;
use crate::commands::play;
use crate::library::Library;
use crate::session::Session;
use glam::{UVec2, Vec2};
use kosa_audio::Sounds;
use kosa_core::draw::Frame;
use kosa_core::events::Events;
use kosa_core::hash::StateHash;
use kosa_core::random::Dice;
use kosa_core::space::TILE;
use kosa_core::table::Table;
use kosa_render::{RenderError, Renderer};
use zetev_rules::clock::{Clock, Weather};
use zetev_rules::combat::Enemies;
use zetev_rules::estate::{Blueprint, Estate, Layout};
use zetev_rules::farming::Worked;
use zetev_rules::siege::{Missiles, Shot};
use zetev_rules::workers::Chores;
use zetev_rules::{Cheat, Command};

const MOST_COUNT: u32 = 50_000;
/// The crops are grown by a day this often, so that the workers never run out of harvest.
const GROWING_TICKS: u64 = 240;
/// For each hostile of a Blood Harvest.
const HOSTILES_A_WORKER: u32 = 4;
const HOSTILES_A_PROJECTILE: u32 = 2;
const PARTICLES_A_HOSTILE: usize = 10;

enum Upkeep {
    Nothing,
    Growth,
    Hostiles(u32),
    Tour(Tour),
}

pub(super) struct Game {
    pub(super) session: Session,
    upkeep: Upkeep,
    commands: Vec<Command>,
    /// Nothing is played, but the game's time to load and its memory include its sounds.
    _sounds: Sounds,
}

impl Game {
    fn new(count: u32, upkeep: Upkeep, options: &Options) -> anyhow::Result<Self> {
        anyhow::ensure!(count <= MOST_COUNT, "the game's own scenes take a --count of up to {MOST_COUNT}");
        let library = Library::load(options)?;
        let _sounds = zetev_view::load_sounds(&library.assets, &library.rulebook.content)?;
        Ok(Self {
            session: Session::new(library, options, options.settings())?,
            upkeep,
            commands: Vec::new(),
            _sounds,
        })
    }

    /// The first morning, with all the work ordered.
    pub(super) fn farm(workers: u32, options: &Options) -> anyhow::Result<Self> {
        let mut game = Self::new(workers, Upkeep::Nothing, options)?;
        let (plot, mut dice) = (game.session.library.rulebook.maps.plot, Dice::new(0, "bench"));
        let reach: Vec2 = plot.size().as_vec2() * TILE / 2.0;
        let raise =
            (1..workers).map(|_| Command::Cheat(Cheat::RaiseWorker(plot.centre().moved(dice.spread(reach)))));
        game.session.step(&raise.chain([Command::Order(plot, Chores::LABOUR)]).collect::<Vec<_>>());
        Ok(game)
    }

    pub(super) fn estate(workers: u32, options: &Options) -> anyhow::Result<Self> {
        Ok(Self::new(workers, Upkeep::Growth, options)?.founded(workers, Weather::Rain, 10.0).settled(180))
    }

    pub(super) fn blood_harvest(hostiles: u32, options: &Options) -> anyhow::Result<Self> {
        let game = Self::new(hostiles, Upkeep::Hostiles(hostiles), options)?;
        // Long enough for the guards to reach their posts, and the horde the wall.
        let mut game =
            game.founded(hostiles.div_ceil(HOSTILES_A_WORKER), Weather::Sun, 22.0).settled(1200).overseen();
        game.session.view.keep_particles(hostiles as usize * PARTICLES_A_HOSTILE);
        Ok(game)
    }

    pub(super) fn ride(options: &Options) -> anyhow::Result<Self> {
        let mut game = Self::new(1, Upkeep::Nothing, options)?;
        game.session.step(&Tour::outfit(&game.session.library.rulebook.content));
        game.upkeep = Upkeep::Tour(Tour::of(&game.session.world));
        Ok(game)
    }

    pub(super) fn saving_in(self, folder: &std::path::Path) -> Self {
        Self { session: self.session.saving_in(folder), ..self }
    }

    pub(super) fn overseen(mut self) -> Self {
        self.session.view.command(&self.session.world);
        self
    }

    fn founded(mut self, workers: u32, weather: Weather, hour: f32) -> Self {
        let session = &mut self.session;
        session.step(&[Command::Cheat(Cheat::Found(Blueprint::for_workers(workers)))]);
        let middle = session.world.read::<Estate>().holding.prize().centre();
        let stand = session
            .world
            .read::<Layout>()
            .ways
            .nearest(middle, |_| true)
            .map_or(middle, |tile| tile.centre());
        let cheats =
            [Cheat::SetWeather(weather), Cheat::SetHour(hour), Cheat::Teleport(stand)].map(Command::Cheat);
        // Overseeing puts every unit on the estate at full detail, wherever the camera is.
        session.step(&[&cheats[..], &[Command::Oversee(Some(middle))]].concat());
        self
    }

    fn settled(mut self, ticks: u32) -> Self {
        for _ in 0..ticks {
            self.plan();
            self.step();
        }
        self
    }

    fn hostiles(&self) -> u32 {
        self.session.world.read::<Enemies>().standing().count() as u32
    }

    fn projectiles(&self) -> u32 {
        let missiles = self.session.world.read::<Missiles>();
        (0..missiles.len()).filter(|row| matches!(missiles.shot[*row], Shot::Arrow | Shot::Bile)).count()
            as u32
    }
}

impl Workload for Game {
    fn plan(&mut self) {
        let is_time_to_grow = self.session.world.read::<Clock>().tick.0.is_multiple_of(GROWING_TICKS);
        let cheats = match self.upkeep {
            Upkeep::Tour(ref mut tour) => return self.commands = tour.next(),
            Upkeep::Growth if is_time_to_grow => vec![Cheat::Grow],
            Upkeep::Nothing | Upkeep::Growth => Vec::new(),
            // A little over, for those that this step will take.
            Upkeep::Hostiles(count) => vec![
                Cheat::Horde((count + count / 100).saturating_sub(self.hostiles())),
                Cheat::Volley(
                    (count / HOSTILES_A_PROJECTILE + count / 50).saturating_sub(self.projectiles()),
                ),
            ],
        };
        self.commands = cheats.into_iter().map(Command::Cheat).collect();
    }

    fn step(&mut self) {
        self.session.step(&self.commands);
    }

    fn compose(&mut self, size: UVec2) {
        self.session.size = size;
        self.session.compose(0.0);
        self.session.view.drop_sounds();
    }

    fn frame(&mut self) -> Option<Frame<'_>> {
        Some(self.session.view.frame())
    }

    fn hash(&self) -> StateHash {
        self.session.world.hash()
    }

    fn warm_up(&mut self, renderer: &mut Renderer) -> Result<(), RenderError> {
        play::warm_up(renderer, &mut self.session)
    }

    fn census(&mut self) -> Census {
        let tasks_done = self.session.world.read::<Events<Worked>>().this_step().count() as u32;
        Census {
            tasks_done,
            hostiles: self.hostiles(),
            projectiles: self.projectiles(),
            particles: self.session.view.particles() as u32,
        }
    }
}
