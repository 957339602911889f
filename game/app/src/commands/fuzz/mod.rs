//! `fuzz`: good files, damaged at random, must be refused or used, and never crash or hang the game.

mod mutation;

use super::{map, script};
use crate::cli::Options;
use crate::crash;
use crate::library::Library;
use crate::output::Report;
use anyhow::{Context, anyhow, ensure};
use glam::UVec2;
use kosa_core::assets::{Assets, Megabytes, parse_ron, read_text};
use kosa_core::random::Dice;
use kosa_ink::{Drawing, Parts, Puppet, Style};
use kosa_shell::write_atomically;
use kosa_tiled::{LayerKind, Reader};
use serde::Serialize;
use std::collections::BTreeMap;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use zetev_rules::{Rulebook, Seed, World};
use zetev_view::{Settings, View};

const LARGEST_SAMPLE: Megabytes = Megabytes(16);
const SLOWEST: Duration = Duration::from_secs(30);
/// A damaged file that is still accepted is damaged further, until it is this much longer.
const MOST_GROWTH: usize = 4096;
const STEPS: u32 = 30;
const SIZE: UVec2 = UVec2::new(640, 360);

#[derive(Default, Serialize)]
struct Outcome {
    runs: u64,
    accepted: u64,
    /// By cause, the first file that had it.
    findings: BTreeMap<String, PathBuf>,
}

/// Returns whether it accepts a text.
type Parser<'a> = Box<dyn Fn(&str) -> bool + 'a>;

pub(crate) fn run(files: &[PathBuf], seconds: u32, options: &Options) -> anyhow::Result<Report> {
    let (library, mut samples) = (Library::load(options)?, Vec::new());
    for file in files {
        let (text, parser) = (read_text(file, LARGEST_SAMPLE)?, parser_of(file, &library)?);
        ensure!(parser(&text), "{}: a sample must be a good file", file.display());
        samples.push((parser, [text.clone(), text]));
    }
    let (began, mut outcome) = (Instant::now(), Outcome::default());
    let mut dice = Dice::new(options.seed.unwrap_or(1), "fuzz");
    while began.elapsed().as_secs() < seconds.into() {
        let [index, other] = [(); 2].map(|()| dice.below(samples.len() as u32) as usize);
        let (parser, [first, latest]) = &samples[index];
        let from = if dice.chance(0.05) { first } else { latest };
        let (text, started) = (mutation::mutate(from, &samples[other].1[0], &mut dice), Instant::now());
        let cause = match crash::guard(|| parser(&text)) {
            Err(crash) => Some(crash.cause.split(": ").take(1).collect()),
            Ok(_) if started.elapsed() > SLOWEST => Some(format!("it took over {SLOWEST:?}")),
            Ok(is_accepted) => {
                outcome.accepted += u64::from(is_accepted);
                if is_accepted && text.len() < first.len() + MOST_GROWTH {
                    samples[index].1[1].clone_from(&text);
                }
                None
            }
        };
        outcome.runs += 1;
        if let Some(cause) = cause.filter(|cause| !outcome.findings.contains_key(cause)) {
            let name =
                format!("fuzz/{}-{}", outcome.runs, files[index].file_name().unwrap_or_default().display());
            let path = options.data_folder().join(name);
            write_atomically(&path, text.as_bytes())?;
            outcome.findings.insert(cause, path);
        }
    }
    let failure = (!outcome.findings.is_empty()).then(|| anyhow!("it found {:#?}", outcome.findings));
    Ok(Report::new(&outcome, format!("{} runs, of which {} were accepted", outcome.runs, outcome.accepted))?
        .failing(failure))
}

fn parser_of<'a>(file: &Path, library: &'a Library) -> anyhow::Result<Parser<'a>> {
    let path = file.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let asset =
        ["data/", "text/", "maps/"].iter().find_map(|folder| Some(path[path.rfind(folder)?..].to_owned()));
    let asset = asset.filter(|asset| library.assets.bytes(asset).is_ok());
    let style = Style::parse(&library.assets.text("slike/style-b.css")?)?;
    Ok(match (path.rsplit('.').next().unwrap_or_default(), asset) {
        (_, Some(asset)) => Box::new(move |text| is_playable(&asset, text, library.assets.clone())),
        ("svg", _) => Box::new(move |text| {
            Drawing::ink(text).map(|drawing| black_box(drawing.rasterize_whole(&style, 0.1))).is_ok()
        }),
        ("css", _) => Box::new(|text| Style::parse(text).is_ok()),
        ("script", _) => Box::new(|text| script::is_sound(text, &library.rulebook)),
        ("tmx", _) => Box::new(move |text| is_map(&path, text)),
        ("json", _) => Box::new(|text| {
            World::load("", text, &library.rulebook)
                .map(|world| show(world, Settings::default(), library))
                .is_ok()
        }),
        ("ron", _) if let Some(stem) = path.strip_suffix(".clips.ron") => {
            let drawing = Drawing::ink(&read_text(Path::new(&format!("{stem}.svg")), LARGEST_SAMPLE)?)?;
            Box::new(move |text| Puppet::new(&drawing, text).map(|puppet| pose(&puppet)).is_ok())
        }
        ("ron", _) => Box::new(|text| {
            parse_ron("", text)
                .map(|settings| show(World::new_story(&library.rulebook, Seed(1)), settings, library))
                .is_ok()
        }),
        _ => None.with_context(|| format!("{path}: the game reads no such files"))?,
    })
}

fn is_playable(asset: &str, text: &str, mut assets: Assets) -> bool {
    assets.insert(asset, text.as_bytes().to_vec());
    let play = |rulebook| {
        let mut world = World::new_story(&rulebook, Seed(1));
        (0..STEPS).for_each(|_| world.step(&[]));
    };
    Rulebook::load(&assets).map(play).is_ok()
}

fn is_map(path: &str, text: &str) -> bool {
    let files = |wanted: &str| if path.ends_with(wanted) { Ok(text.into()) } else { map::read_file(wanted) };
    let Ok(map) = Reader::new(&files).map(path) else { return false };
    for layer in &map.layers {
        match &layer.kind {
            LayerKind::Tiles(tiles) => {
                tiles.cells().for_each(|(_, cell)| _ = black_box(map.tile_size_of(cell)))
            }
            LayerKind::Objects(objects) => {
                objects.iter().for_each(|object| _ = black_box(map.top_left(object)))
            }
            LayerKind::Image(_) => {}
        }
    }
    true
}

fn pose(puppet: &Puppet) {
    for clip in puppet.clip_names().filter_map(|name| puppet.clip(name)) {
        for phase in [0.0, 0.37, 1.0] {
            puppet.pose(clip, phase, Parts::default(), Parts::default(), |run, place| {
                _ = black_box((run, place))
            });
        }
    }
}

fn show(mut world: World, settings: Settings, library: &Library) {
    let mut view = View::new(&library.kit, settings, SIZE);
    view.compose(&world, SIZE, 0.0);
    (0..STEPS).for_each(|_| world.step(&[]));
    view.compose(&world, SIZE, 0.5);
}
