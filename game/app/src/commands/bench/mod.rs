//! `bench`: the game's own frame, timed.

mod scenes;

use super::play::{self, TITLE};
use crate::cli::{Bench, CULLINGS, Options, name_of};
use crate::library::Library;
use crate::output::Report;
use crate::session::Session;
use glam::UVec2;
use kosa_core::events::Events;
use kosa_core::jobs;
use kosa_core::profile::{self, Monitor};
use kosa_core::zone;
use kosa_render::{Renderer, Stats};
use kosa_shell::{App, Flow, InputEvent, WindowOptions, write_atomically};
use serde::Serialize;
use std::time::{Duration, Instant};
use zetev_rules::farming::Worked;

const WARM_UP_FRAMES: u32 = 30;

#[derive(Serialize)]
struct Figures {
    scene: String,
    count: u32,
    frames: usize,
    threads: usize,
    adapter: String,
    culling: &'static str,
    frame_ms: Spread,
    cpu_ms: Spread,
    sim_ms: Spread,
    draw_calls: u32,
    indirect_draws: u32,
    atlases: u32,
    render_scale: f32,
    load_ms: f64,
    peak_rss_mb: f64,
    tasks_done: usize,
    /// The fewest that were alive in any counted frame.
    hostiles: u32,
    projectiles: u32,
    particles: u32,
    state_hash: String,
}

#[derive(Serialize)]
struct Spread {
    median: f64,
    p99: f64,
    max: f64,
}

impl Spread {
    fn of(times: impl Iterator<Item = Duration>) -> Self {
        let mut times: Vec<_> = times.collect();
        times.sort();
        let rank = |percent: usize| (times.len() * percent).div_ceil(100).saturating_sub(1);
        let [median, p99, max] =
            [50, 99, 100].map(|percent| times.get(rank(percent)).copied().map_or(0.0, ms));
        Self { median, p99, max }
    }
}

fn ms(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

struct Sample {
    sim: Duration,
    cpu: Duration,
    frame: Duration,
    stats: Stats,
    tasks_done: usize,
    /// Hostiles, projectiles and particles.
    alive: [u32; 3],
}

struct Run<'a> {
    arguments: &'a Bench,
    session: Session,
    renderer: Option<Renderer>,
    monitor: Monitor,
    launched: Instant,
    load_time: Option<Duration>,
    frames_run: u32,
    samples: Vec<Sample>,
}

pub(crate) fn run(arguments: &Bench, options: &Options, launched: Instant) -> anyhow::Result<Report> {
    let library = Library::load(options)?;
    // Nothing is played, but the game's time to load and its memory include its sounds.
    let _sounds = zetev_view::load_sounds(&library.assets, &library.rulebook.content)?;
    let mut session = Session::new(library, options, options.settings())?;
    arguments.scene.set_up(arguments.count(), &mut session);
    let rendering = options.rendering(options.settings().quality, false);
    let run = if arguments.window {
        kosa_shell::run(WindowOptions { title: TITLE, size: options.size }, |window| {
            let renderer = Renderer::for_window(window, rendering, &session.library.assets)?;
            Run::new(arguments, session, Some(renderer), launched)
        })?
    } else {
        let renderer = (!arguments.no_render)
            .then(|| Renderer::headless(rendering, &session.library.assets))
            .transpose()?;
        let mut run = Run::new(arguments, session, renderer, launched)?;
        while run.frame(Duration::ZERO, options.size)? != Flow::Exit {}
        run
    };
    if let Some(path) = &arguments.trace {
        write_atomically(path, profile::finish_trace().as_bytes())?;
    }
    let figures = run.figures(options);
    Report::new(&figures, figures.to_text())
}

impl Bench {
    fn count(&self) -> u32 {
        self.count.unwrap_or(self.scene.usual_count())
    }
}

impl<'a> Run<'a> {
    fn new(
        arguments: &'a Bench,
        mut session: Session,
        mut renderer: Option<Renderer>,
        launched: Instant,
    ) -> anyhow::Result<Self> {
        renderer.as_mut().map_or(Ok(()), |renderer| play::warm_up(renderer, &mut session))?;
        let monitor = Monitor::new(session.library.budgets.clone());
        Ok(Self {
            arguments,
            session,
            renderer,
            monitor,
            launched,
            load_time: None,
            frames_run: 0,
            samples: Vec::new(),
        })
    }

    fn sample(&mut self) -> anyhow::Result<Sample> {
        zone!("frame");
        let upkeep = self.arguments.scene.upkeep(self.arguments.count(), &self.session);
        let began = Instant::now();
        self.session.step(&upkeep);
        let sim = began.elapsed();
        self.session.compose(0.0);
        let (cpu, mut stats) = (began.elapsed(), Stats::default());
        if let Some(renderer) = &mut self.renderer {
            stats = renderer.draw(&self.session.view.frame())?;
            renderer.wait()?;
        }
        let frame = began.elapsed();
        Ok(Sample {
            sim,
            cpu,
            frame,
            stats,
            alive: [
                scenes::hostiles(&self.session),
                scenes::projectiles(&self.session),
                self.session.view.particles() as u32,
            ],
            tasks_done: self.session.world.read::<Events<Worked>>().this_step().count(),
        })
    }

    fn figures(&self, options: &Options) -> Figures {
        let spread = |time: fn(&Sample) -> Duration| Spread::of(self.samples.iter().map(time));
        let most = |count: fn(Stats) -> u32| {
            self.samples.iter().map(|sample| count(sample.stats)).max().unwrap_or(0)
        };
        let culling = self.renderer.as_ref().map_or(options.culling, Renderer::culling);
        let [hostiles, projectiles, particles] =
            [0, 1, 2].map(|kind| self.samples.iter().map(|sample| sample.alive[kind]).min().unwrap_or(0));
        Figures {
            hostiles,
            projectiles,
            particles,
            scene: name_of(self.arguments.scene),
            count: self.arguments.count(),
            frames: self.samples.len(),
            threads: jobs::thread_count(),
            adapter: self.renderer.as_ref().map_or("none".into(), Renderer::adapter),
            culling: CULLINGS.iter().find(|(_, known)| *known == culling).map_or("", |(name, _)| name),
            frame_ms: spread(|sample| sample.frame),
            cpu_ms: spread(|sample| sample.cpu),
            sim_ms: spread(|sample| sample.sim),
            draw_calls: most(|stats| stats.draw_calls),
            indirect_draws: most(|stats| stats.indirect_draws),
            atlases: most(|stats| stats.atlases),
            render_scale: options.settings().render_scale,
            load_ms: self.load_time.map_or(0.0, ms),
            peak_rss_mb: peak_rss_bytes() as f64 / 1e6,
            tasks_done: self.samples.iter().map(|sample| sample.tasks_done).sum(),
            state_hash: self.session.world.hash().to_string(),
        }
    }
}

impl App for Run<'_> {
    type Error = anyhow::Error;

    fn input(&mut self, _: InputEvent) {}

    fn frame(&mut self, _: Duration, size: UVec2) -> anyhow::Result<Flow> {
        if self.frames_run == WARM_UP_FRAMES && self.arguments.trace.is_some() {
            profile::start_trace();
        }
        self.session.size = size;
        let sample = self.sample()?;
        self.load_time.get_or_insert_with(|| self.launched.elapsed());
        play::plot(sample.stats);
        self.monitor.end_frame();
        self.samples.extend((self.frames_run >= WARM_UP_FRAMES).then_some(sample));
        self.frames_run += 1;
        Ok(if self.samples.len() < self.arguments.frames as usize {
            Flow::ContinueIn(Duration::ZERO)
        } else {
            Flow::Exit
        })
    }
}

impl Figures {
    fn to_text(&self) -> String {
        let Self {
            scene,
            frames,
            threads,
            adapter,
            draw_calls,
            indirect_draws,
            atlases,
            load_ms,
            peak_rss_mb,
            ..
        } = self;
        let times = [("frame", &self.frame_ms), ("cpu", &self.cpu_ms), ("sim", &self.sim_ms)].map(
            |(name, Spread { median, p99, max })| format!("{name:<6}{median:>9.3}{p99:>9.3}{max:>9.3}\n"),
        );
        format!(
            "{scene}: {frames} frames on {threads} threads, adapter {adapter}\nms       median      p99      max\n{}\
             {draw_calls} draws, {indirect_draws} of them indirect, from {atlases} atlases\n\
             first frame after {load_ms:.0} ms, peak memory {peak_rss_mb:.0} MB",
            times.concat()
        )
    }
}

/// Linux keeps the true peak. Elsewhere this is the memory in use at the end.
fn peak_rss_bytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak_kib = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<usize>().ok());
    peak_kib.map(|kib| kib * 1024).or_else(|| Some(memory_stats::memory_stats()?.physical_mem)).unwrap_or(0)
}
