//! One source with its stylesheet and clips, ready to pose.

use std::fs;
use std::path::{Path, PathBuf};

use glam::{Affine2, Vec2};
use kosa_ink::{ClipId, Drawing, InkError, Parts, Puppet, Style};
use tiny_skia::{IntSize, Pixmap};

use crate::options::{ClipChoice, Options, StyleChoice};
use crate::sheet::{Frame, MAX_PIXELS, Piece};

/// Stands in for the clip file when the figure is shown as drawn.
const STILL: &str = r#"{ "still": (seconds: 1.0) }"#;

pub(crate) struct Sprite {
    pub(crate) path: PathBuf,
    pub(crate) style: Style,
    pub(crate) puppet: Puppet,
    /// Each run's image, and the position of its top left in pixels from the origin.
    runs: Vec<(Pixmap, Vec2)>,
}

impl Sprite {
    pub(crate) fn load(path: &Path, options: &Options) -> Result<Sprite, String> {
        let drawing = read(path, Drawing::ink)?;
        let stylesheet = find_stylesheet(path, &options.style)?;
        let style = read(&stylesheet, Style::parse)?;
        let unknown: Vec<String> = (drawing.colours().filter(|(name, _)| style.colour(name).is_none()))
            .map(|(name, line)| format!("{}:{line}: unknown colour `{name}`", path.display()))
            .collect();
        if !unknown.is_empty() {
            return Err(unknown.join("\n"));
        }
        let (min, max) = drawing.bounds();
        if ((max - min) * options.scale).element_product() > MAX_PIXELS {
            return Err(format!("{}: too large to paint; lower --scale", path.display()));
        }
        let puppet = match options.clips {
            Some(_) => read(&clip_file(path), |clips| Puppet::new(&drawing, clips))?,
            None => Puppet::new(&drawing, STILL).map_err(|error| error.message)?,
        };
        let image = |run| {
            let raster = drawing.rasterize(run, &style, options.scale);
            let pixmap = Pixmap::from_vec(raster.pixels, IntSize::from_wh(raster.width, raster.height)?)?;
            Some((pixmap, (raster.top_left * options.scale).round()))
        };
        let runs = (0..drawing.run_count()).map(|run| image(run).expect("a raster is never empty")).collect();
        Ok(Sprite { path: path.into(), style, puppet, runs })
    }

    /// The clips asked for. Without `--clip` that is the one still pose.
    pub(crate) fn clips<'a>(&'a self, options: &'a Options) -> Result<Vec<(&'a str, ClipId)>, String> {
        let known: Vec<&str> = self.puppet.clip_names().collect();
        let wanted = match &options.clips {
            Some(ClipChoice::Named(names)) => names.iter().map(String::as_str).collect(),
            Some(ClipChoice::All) | None => known.clone(),
        };
        let find = |name| match self.puppet.clip(name) {
            Some(clip) => Ok((name, clip)),
            None => Err(format!(
                "{}: no clip `{name}` among {}",
                clip_file(&self.path).display(),
                known.join(", ")
            )),
        };
        wanted.into_iter().map(find).collect()
    }

    pub(crate) fn frame(&self, clip: ClipId, phase: f32, options: &Options) -> Frame<'_> {
        let mut pieces = Vec::new();
        self.puppet.pose(clip, phase, self.parts(&options.show), self.parts(&options.hide), |run, pose| {
            let (image, corner) = &self.runs[run];
            let pose_in_pixels = Affine2 { translation: pose.translation * options.scale, ..pose };
            pieces.push(Piece { image, placement: pose_in_pixels * Affine2::from_translation(*corner) });
        });
        Frame { pieces }
    }

    /// On a sheet of several sprites, each takes the names it has.
    fn parts(&self, names: &[String]) -> Parts {
        names.iter().filter_map(|name| self.puppet.part(name)).fold(Parts::default(), |set, part| set | part)
    }
}

fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, InkError>) -> Result<T, String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    parse(&text).map_err(|error| format!("{}:{}: {error}", path.display(), error.line))
}

fn clip_file(source: &Path) -> PathBuf {
    source.with_extension("clips.ron")
}

fn find_stylesheet(source: &Path, choice: &StyleChoice) -> Result<PathBuf, String> {
    match choice {
        StyleChoice::File(path) => Ok(path.clone()),
        StyleChoice::Nearest(name) => {
            let absolute = source.canonicalize().map_err(|error| format!("{}: {error}", source.display()))?;
            let nearest = absolute.ancestors().skip(1).map(|dir| dir.join(name)).find(|path| path.is_file());
            nearest.ok_or_else(|| format!("{}: no {name} above it; pass --style PATH.css", source.display()))
        }
    }
}
