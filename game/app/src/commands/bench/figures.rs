//! What a bench reports.

use super::Run;
use super::saving::SaveFigures;
use crate::cli::{CULLINGS, Options, name_of};
use glam::UVec2;
use kosa_core::jobs;
use kosa_core::profile::ZoneReport;
use kosa_render::{Renderer, Stats};
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

/// A zone that takes less of a frame than this is left out of the text.
const NOTABLE_SHARE: f64 = 0.02;

/// What one frame took.
pub(super) struct Sample {
    pub(super) sim: Duration,
    pub(super) cpu: Duration,
    pub(super) frame: Duration,
    pub(super) stats: Stats,
    /// In the step and the view.
    pub(super) allocations: usize,
    pub(super) path_nodes: u64,
    pub(super) size: UVec2,
    pub(super) census: Census,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Census {
    pub(super) tasks_done: u32,
    pub(super) hostiles: u32,
    pub(super) projectiles: u32,
    pub(super) particles: u32,
}

#[derive(Default)]
pub(super) struct Samples {
    frames: Vec<Sample>,
    /// For each zone of the monitor, its milliseconds in each frame.
    zones: Vec<Vec<f32>>,
}

impl Samples {
    pub(super) fn add(&mut self, sample: Sample, zones: &[ZoneReport]) {
        self.zones.resize_with(zones.len(), || vec![0.0; self.frames.len()]);
        self.zones.iter_mut().zip(zones).for_each(|(times, zone)| times.push(zone.latest_ms));
        self.frames.push(sample);
    }
}

#[derive(Serialize)]
pub(super) struct Figures {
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
    tasks_done: u64,
    /// The fewest that were alive in any counted frame.
    hostiles: u32,
    projectiles: u32,
    particles: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_goal_dist: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    save: Option<SaveFigures>,
    bytes_uploaded: Spread,
    /// Pixels shaded for each pixel of the screen.
    overdraw: Spread,
    allocations: Spread,
    path_nodes: Spread,
    zones: BTreeMap<&'static str, ZoneFigures>,
    state_hash: String,
}

#[derive(Serialize)]
struct ZoneFigures {
    #[serde(flatten)]
    ms: Spread,
    budget: Option<f32>,
}

#[derive(Serialize)]
struct Spread {
    median: f64,
    p99: f64,
    max: f64,
    mean: f64,
}

impl Spread {
    fn of(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<_> = values.collect();
        values.sort_by(f64::total_cmp);
        let rank = |percent: usize| (values.len() * percent).div_ceil(100).saturating_sub(1);
        let [median, p99, max] =
            [50, 99, 100].map(|percent| values.get(rank(percent)).copied().unwrap_or(0.0));
        Self { median, p99, max, mean: values.iter().sum::<f64>() / values.len().max(1) as f64 }
    }
}

pub(super) fn ms(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

impl Figures {
    pub(super) fn of(run: &Run, save: Option<SaveFigures>, options: &Options) -> Self {
        let frames = &run.samples.frames;
        let spread = |figure: fn(&Sample) -> f64| Spread::of(frames.iter().map(figure));
        let most =
            |count: fn(Stats) -> u32| frames.iter().map(|sample| count(sample.stats)).max().unwrap_or(0);
        let fewest =
            |count: fn(Census) -> u32| frames.iter().map(|sample| count(sample.census)).min().unwrap_or(0);
        let culling = run.renderer.as_ref().map_or(options.culling, Renderer::culling);
        let zones = run.monitor.zones().iter().zip(&run.samples.zones).map(|(zone, times)| {
            (
                zone.name,
                ZoneFigures { ms: Spread::of(times.iter().map(|ms| f64::from(*ms))), budget: zone.budget_ms },
            )
        });
        Self {
            scene: name_of(run.arguments.scene),
            count: run.arguments.count(),
            frames: frames.len(),
            threads: jobs::thread_count(),
            adapter: run.renderer.as_ref().map_or("none".into(), Renderer::adapter),
            culling: CULLINGS.iter().find(|(_, known)| *known == culling).map_or("", |(name, _)| name),
            frame_ms: spread(|sample| ms(sample.frame)),
            cpu_ms: spread(|sample| ms(sample.cpu)),
            sim_ms: spread(|sample| ms(sample.sim)),
            draw_calls: most(|stats| stats.draw_calls),
            indirect_draws: most(|stats| stats.indirect_draws),
            atlases: most(|stats| stats.atlases),
            render_scale: options.settings().render_scale,
            load_ms: run.load_time.map_or(0.0, ms),
            peak_rss_mb: peak_rss_bytes() as f64 / 1e6,
            tasks_done: frames.iter().map(|sample| u64::from(sample.census.tasks_done)).sum(),
            hostiles: fewest(|census| census.hostiles),
            projectiles: fewest(|census| census.projectiles),
            particles: fewest(|census| census.particles),
            mean_goal_dist: run.workload.mean_goal_distance(),
            save,
            bytes_uploaded: spread(|sample| sample.stats.bytes_uploaded as f64),
            overdraw: spread(|sample| {
                sample.stats.pixels_shaded as f64 / f64::from(sample.size.element_product())
            }),
            allocations: spread(|sample| sample.allocations as f64),
            path_nodes: spread(|sample| sample.path_nodes as f64),
            zones: zones.filter(|(_, zone)| zone.ms.max > 0.0).collect(),
            state_hash: run.workload.hash().to_string(),
        }
    }

    /// Names the zones that broke their budgets in more than one frame in a hundred.
    pub(super) fn overruns(&self) -> Option<anyhow::Error> {
        let broken = self.zones.iter().filter_map(|(name, ZoneFigures { ms, budget })| {
            let budget = budget.filter(|budget| ms.p99 > f64::from(*budget))?;
            Some(format!("`{name}` took {:.2} ms of {budget}", ms.p99))
        });
        let broken: Vec<_> = broken.collect();
        (!broken.is_empty())
            .then(|| anyhow::anyhow!("profiles/budgets.ron: at the 99th percentile, {}", broken.join(", ")))
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { scene, count, frames, threads, adapter, draw_calls, indirect_draws, atlases, .. } = self;
        writeln!(f, "{scene} of {count}: {frames} frames on {threads} threads, adapter {adapter}")?;
        writeln!(f, "{:<24}{:>12}{:>12}{:>12}", "a frame", "median", "p99", "max")?;
        let times = [("frame, ms", &self.frame_ms), ("cpu, ms", &self.cpu_ms), ("sim, ms", &self.sim_ms)];
        let zones =
            (self.zones.iter().filter(|(name, _)| name.contains('.')).map(|(name, zone)| (*name, &zone.ms)))
                .filter(|(_, ms)| ms.p99 > self.frame_ms.median * NOTABLE_SHARE);
        for (name, Spread { median, p99, max, .. }) in
            times.into_iter().chain(zones).chain([("overdraw", &self.overdraw)])
        {
            writeln!(f, "{name:<24}{median:>12.3}{p99:>12.3}{max:>12.3}")?;
        }
        let counts = [
            ("bytes uploaded", &self.bytes_uploaded),
            ("allocations", &self.allocations),
            ("path nodes", &self.path_nodes),
        ];
        for (name, Spread { median, p99, max, .. }) in counts {
            writeln!(f, "{name:<24}{median:>12}{p99:>12}{max:>12}")?;
        }
        if let Some(distance) = self.mean_goal_dist {
            writeln!(f, "mean distance to the goal {distance:.3}")?;
        }
        if let Some(SaveFigures { bytes, copy_ms, write_ms, load_ms }) = self.save {
            writeln!(
                f,
                "a save of {bytes} bytes: copied in {copy_ms:.2} ms, written in {write_ms:.0}, loaded in {load_ms:.0}"
            )?;
        }
        writeln!(f, "{draw_calls} draws, {indirect_draws} of them indirect, from {atlases} atlases")?;
        write!(f, "first frame after {:.0} ms, peak memory {:.0} MB", self.load_ms, self.peak_rss_mb)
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
