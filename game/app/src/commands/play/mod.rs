//! The game in its window.

mod recovery;

use crate::cli::{Options, USUAL_SIZE};
use crate::crash::{self, Crash};
use crate::graphics::Graphics;
use crate::identity;
use crate::library::{Library, overriding_folders};
use crate::output::{Report, warn};
use crate::session::Session;
use crate::settings_file::SettingsFile;
use glam::UVec2;
use kosa_audio::{Mixer, Sounds};
use kosa_core::assets::Faults;
use kosa_core::draw::{Frame, Quality};
use kosa_core::profile::{self, Monitor};
use kosa_core::time::Pacer;
use kosa_core::zone;
use kosa_render::{Governor, RenderError, Renderer, Stats};
use kosa_shell::{App, Flow, InputEvent, Watcher, Window, WindowOptions};
use recovery::Recovery;
use std::sync::Arc;
use std::time::{Duration, Instant};
use zetev_view::{Mishap, Notice, Settings, load_sounds};

/// How much of each frame goes to skipping the night.
const SKIPPING_TIME: Duration = Duration::from_millis(25);

/// The picture is not made coarser to reach a higher frame cap than this.
const BUDGET: Duration = Duration::from_micros(16_667);
const LEAST_SCALE: f32 = 0.4;

pub(crate) fn run(options: &Options) -> anyhow::Result<Report> {
    let (library, settings_file) = (Library::load(options)?, SettingsFile::open(options));
    // They are decoded while the land is made and the graphics start, neither of which fills the cores.
    let (assets, content) = (library.assets.clone(), library.rulebook.content.clone());
    let sounds = kosa_core::jobs::ahead(move || load_sounds(&assets, &content));
    let mut session =
        Session::new(library, options, options.over(settings_file.stored.clone().unwrap_or_default()))?
            .live();
    match (&options.new, &options.load) {
        (Some(mode), _) => session.start(mode.beginning()),
        (None, None) => session.show_title(),
        (None, Some(_)) => {}
    }
    if let Err(fault) = &settings_file.stored {
        session.complain(fault);
    }
    let folders: Vec<_> = overriding_folders(options).into_iter().map(|(folder, _)| folder).collect();
    let watcher =
        if folders.is_empty() { None } else { Watcher::new(&folders).inspect_err(|fault| warn(fault)).ok() };

    let window =
        WindowOptions { follows_density: options.size == USUAL_SIZE, ..identity::window(options.size) };
    let played = kosa_shell::run(window, |window| {
        let (monitor, settings) =
            (Monitor::new(session.library.budgets.clone()), session.view.settings().clone());
        kosa_shell::set_fullscreen(&window, settings.fullscreen);
        let (session, pacer) = (&mut session, Pacer::default());
        let mut game = Game {
            options,
            session,
            window,
            mixer: Mixer::open(Sounds::default()),
            pacer,
            governor: Governor::default(),
            is_shown: false,
            is_away: false,
            graphics: Graphics::in_folder(&options.data_folder()),
            recovery: Recovery::rehearsing(options.rehearse),
            monitor,
            watcher,
            settings,
            settings_file,
        };
        game.ensure_renderer()?;
        game.mixer.set_sounds(sounds()?);
        Ok(game)
    });
    let played = played.map(|_| ());
    // Even a driver's failure must not cost the farm.
    session.save_what_is_left()?;
    played.map(|()| Report::default())
}

struct Game<'a> {
    options: &'a Options,
    session: &'a mut Session,
    window: Arc<Window>,
    mixer: Mixer,
    pacer: Pacer,
    governor: Governor,
    /// Whether the window holds the last frame.
    is_shown: bool,
    is_away: bool,
    graphics: Graphics,
    recovery: Recovery,
    monitor: Monitor,
    watcher: Option<Watcher>,
    /// As they were last applied.
    settings: Settings,
    settings_file: SettingsFile,
}

impl App for Game<'_> {
    type Error = anyhow::Error;

    fn input(&mut self, event: InputEvent) {
        if self.recovery.crash.is_none() {
            self.recovery.crash = crash::guard(|| self.session.input(event)).err();
        }
    }

    fn set_away(&mut self, is_away: bool) {
        self.is_away = is_away;
    }

    /// If it fails, `run` tries again, and reports it.
    fn closing(&mut self) {
        _ = self.session.save_what_is_left();
    }

    fn exposed(&mut self) {
        self.is_shown = false;
    }

    fn frame(&mut self, elapsed: Duration, size: UVec2) -> anyhow::Result<Flow> {
        let played: Result<_, Crash> =
            self.recovery.crash.take().map_or_else(|| crash::guard(|| self.play(elapsed, size)), Err);
        played.unwrap_or_else(|crash| self.start_over(&crash))
    }
}

impl Game<'_> {
    fn play(&mut self, elapsed: Duration, size: UVec2) -> anyhow::Result<Flow> {
        if self.session.has_quit {
            return Ok(Flow::Exit);
        }
        if self.watcher.as_mut().is_some_and(Watcher::has_changed) {
            let notice = self.reload().inspect_err(|faults| warn(faults));
            self.session.view.notify(
                notice.map_or_else(|faults| Notice::BrokenAssets(faults.to_string()), |()| Notice::Reloaded),
            );
        }
        self.apply_settings();
        self.session.attend_to_saves();
        // Whoever edits assets is in another window, and wants to see the result.
        let is_left_alone = self.is_away && self.settings.pause_when_away && self.watcher.is_none();
        if std::mem::replace(&mut self.is_shown, true) && (is_left_alone || self.session.view.is_at_rest()) {
            return Ok(Flow::Rest);
        }
        self.rehearse();
        let drawn = {
            zone!("frame");
            self.session.size = size;
            self.ensure_renderer().and_then(|()| {
                self.simulate(elapsed);
                self.session.compose(self.pacer.blend());
                self.session.view.sound(&mut self.mixer);
                self.draw()
            })
        };
        let stats = match drawn {
            Ok(stats) => stats,
            Err(error) => return self.wait_for_graphics(error),
        };
        self.recovery.failed_frames = 0;
        self.take_vitals(stats, elapsed);
        let interval = Duration::from_secs_f32(1.0 / self.settings.frame_cap);
        self.govern(elapsed, interval);
        Ok(Flow::ContinueIn(interval))
    }

    fn simulate(&mut self, elapsed: Duration) {
        let session = &mut *self.session;
        session.view.advance(elapsed, &session.world);
        if session.is_running() {
            (0..self.pacer.ticks_due(elapsed.mul_f32(session.view.speed(&session.world))))
                .for_each(|_| session.step(&[]));
            let began = Instant::now();
            while session.world.is_skipping_time() && began.elapsed() < SKIPPING_TIME {
                session.step(&[]);
            }
        }
    }

    /// Makes one if there is none: at the start, after a change of settings, and after the device was lost.
    fn ensure_renderer(&mut self) -> Result<(), RenderError> {
        if self.session.studio.renderer.is_none() {
            // On the first launch, the adapter decides.
            let is_chosen = self.settings_file.exists()
                || self.options.quality.is_some()
                || self.settings.quality != Quality::default();
            let (quality, vsync) = (is_chosen.then_some(self.settings.quality), self.settings.vsync);
            let rendering = kosa_render::Options { quality, vsync, ..self.options.rendering() };
            let (renderer, is_second_best) = self.graphics.start(rendering, |attempt| {
                let mut renderer =
                    Renderer::for_window(Arc::clone(&self.window), attempt, &self.session.library.assets)?;
                self.session.view.set_quality(renderer.quality());
                warm_up(&mut renderer, self.session).map(|()| renderer)
            })?;
            if is_second_best {
                warn(format!("a driver failed at the last launch, so this one uses {}", renderer.adapter()));
                self.session.view.notify(Notice::Mishap(Mishap::OtherBackend, renderer.adapter()));
            }
            self.apply_settings();
            self.session.studio.renderer = Some(renderer);
        }
        Ok(())
    }

    fn draw(&mut self) -> Result<Stats, RenderError> {
        let frame = self.session.view.frame();
        let frame =
            Frame { render_scale: (frame.render_scale * self.governor.scale()).max(LEAST_SCALE), ..frame };
        self.session.studio.renderer.as_mut().ok_or(RenderError::Lost)?.draw(&frame)
    }

    /// Menus and sleep are slow for reasons of their own, and are not judged.
    fn govern(&mut self, elapsed: Duration, interval: Duration) {
        if !self.settings.adaptive_scale {
            self.governor = Governor::default();
        } else if self.session.view.frame().post.blur_px == 0.0 && !self.session.world.is_skipping_time() {
            self.governor.observe(elapsed, interval.max(BUDGET));
        }
    }

    fn apply_settings(&mut self) {
        if *self.session.view.settings() == self.settings {
            return;
        }
        let before = std::mem::replace(&mut self.settings, self.session.view.settings().clone());
        let after = &self.settings;
        if (before.quality, before.vsync) != (after.quality, after.vsync) {
            self.session.studio.renderer = None;
        }
        if before.fullscreen != after.fullscreen {
            kosa_shell::set_fullscreen(&self.window, after.fullscreen);
        }
        if let Err(fault) = self.settings_file.store(&before, after) {
            self.session.complain(&fault);
        }
    }

    /// If an edit is broken, the game goes on with what it had.
    fn reload(&mut self) -> Result<(), Faults> {
        let library = Library::load(self.options)?;
        let sounds = load_sounds(&library.assets, &library.rulebook.content)?;
        self.session
            .studio
            .renderer
            .as_mut()
            .map_or(Ok(()), |renderer| renderer.reload_shaders(&library.assets))?;
        self.session.restock(library)?;
        self.mixer.set_sounds(sounds);
        self.monitor = Monitor::new(self.session.library.budgets.clone());
        Ok(())
    }

    fn take_vitals(&mut self, stats: Stats, elapsed: Duration) {
        plot(stats);
        self.monitor.end_frame();
        let Session { view, studio, .. } = &mut *self.session;
        let Some(vitals) = view.vitals() else { return };
        let rate = 1.0 / elapsed.as_secs_f32().max(1e-4);
        vitals.frames_per_second +=
            (rate - vitals.frames_per_second) * if vitals.zones.is_empty() { 1.0 } else { 0.1 };
        (vitals.draw_calls, vitals.sprites) = (stats.draw_calls, stats.sprites);
        vitals.adapter = studio.renderer.as_ref().map(Renderer::adapter).unwrap_or_default();
        self.monitor.zones().clone_into(&mut vitals.zones);
    }
}

pub(crate) fn warm_up(renderer: &mut Renderer, session: &mut Session) -> Result<(), RenderError> {
    session.compose(0.0);
    let sprites = session.view.likely_sprites(&session.world);
    renderer.warm_up(&session.view.frame(), sprites.iter().copied())
}

pub(crate) fn plot(stats: Stats) {
    profile::plot("sprites", stats.sprites.into());
    profile::plot("draw calls", stats.draw_calls.into());
    profile::plot("ground cells painted", stats.ground_cells_painted.into());
}
