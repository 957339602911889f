//! Every picture, inked, and the two stylesheets that colour them.

use super::names::Hue;
use glam::{Affine2, Vec2};
use kosa_core::assets::{Assets, Fault, Faults};
use kosa_core::draw::{Image, SpriteId};
use kosa_core::time::Moment;
use kosa_core::{Rect, jobs};
use kosa_ink::{ClipId, Drawing, InkCache, InkError, Parts, Puppet, Style};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use zetev_content::{Content, Id, Picture, Season, Sky};

const SVG_UNITS_PER_UNIT: f32 = 4.0;
/// From afar a figure is one of so many stills of its clip.
const STILLS_A_CLIP: usize = 8;
const STYLESHEETS: [&str; 2] = ["slike/style-a.css", "slike/style-b.css"];
/// The pictures that change with the season, but for those of biomes that have none.
const SEASONAL: [&str; 2] = ["slike/biomi/", "slike/rastline/drevesa/"];
/// Illustrations, which are shown at twice their size, and how finely they are rasterised at the least.
const PLATES: (&str, f32) = ("slike/cutscene/", 4.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArtStyle {
    /// Bright cartoon.
    A,
    /// Gritty noir.
    #[default]
    B,
}

/// A picture's sprite has the picture's number. The limbs and stills of puppets come after all pictures.
pub(crate) fn sprite_of(picture: Id<Picture>) -> SpriteId {
    SpriteId(picture.index() as u32)
}

pub(crate) struct Art {
    drawings: Vec<Drawing>,
    rigs: Vec<Option<Rig>>,
    /// Each with its drawing.
    pieces: Vec<(usize, Piece)>,
    files: Vec<String>,
    is_seasonal: Vec<bool>,
    /// Each style in each season.
    pub(super) styles: [Vec<Style>; 2],
}

#[derive(Clone, Copy)]
enum Piece {
    /// With its run.
    Limb(usize),
    Still(Pose),
}

/// A picture that has clips.
#[derive(Clone)]
pub(crate) struct Rig {
    pub(crate) puppet: Puppet,
    /// Its stills follow them.
    limbs: Range<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Pose {
    pub(crate) clip: ClipId,
    pub(crate) phase: f32,
    pub(crate) show: Parts,
    pub(crate) hide: Parts,
}

impl Pose {
    pub(crate) fn of(clip: ClipId, phase: f32) -> Self {
        Self { clip, phase, show: Parts::default(), hide: Parts::default() }
    }
}

impl Rig {
    /// A clip that goes round, `beat` of a cycle out of step with the clock.
    pub(crate) fn looping(&self, clip: ClipId, now: Moment, beat: f32) -> Pose {
        Pose::of(clip, now.cycle(self.puppet.seconds(clip)) + beat)
    }

    fn clips(&self) -> impl Iterator<Item = ClipId> {
        self.puppet.clip_names().filter_map(|name| self.puppet.clip(name))
    }

    pub(crate) fn first_clip(&self) -> Option<ClipId> {
        self.clips().next()
    }

    /// The poses that have a still, in order.
    pub(crate) fn stills(&self) -> impl Iterator<Item = Pose> {
        self.clips().flat_map(move |clip| {
            (0..STILLS_A_CLIP).map(move |still| Pose::of(clip, still as f32 / self.steps(clip)))
        })
    }

    /// A clip that plays once has a still for its very end.
    fn steps(&self, clip: ClipId) -> f32 {
        (STILLS_A_CLIP - usize::from(!self.puppet.is_looping(clip))) as f32
    }

    /// Which of the stills is nearest to a pose.
    pub(crate) fn still_index(&self, Pose { clip, phase, .. }: Pose) -> usize {
        let phase = if self.puppet.is_looping(clip) { phase.fract() } else { phase };
        clip.index() * STILLS_A_CLIP + ((phase * self.steps(clip)) as usize).min(STILLS_A_CLIP - 1)
    }

    pub(crate) fn still(&self, pose: Pose) -> SpriteId {
        SpriteId(self.limbs.end + self.still_index(pose) as u32)
    }

    /// The limb that stands for a part, and the part's pivot in world units.
    pub(super) fn mount_point(&self, part: &str) -> Option<(SpriteId, Vec2)> {
        self.puppet
            .mount_point(part)
            .map(|(run, pivot)| (SpriteId(self.limbs.start + run as u32), pivot / SVG_UNITS_PER_UNIT))
    }

    pub(crate) fn limbs(&self) -> impl Iterator<Item = SpriteId> + use<> {
        self.limbs.clone().map(SpriteId)
    }

    /// Calls `place` for each visible limb, back to front, with its transform in world units.
    pub(crate) fn pose(&self, pose: Pose, mut place: impl FnMut(SpriteId, Affine2)) {
        self.puppet.pose(pose.clip, pose.phase, pose.show, pose.hide, |run, mut transform| {
            transform.translation /= SVG_UNITS_PER_UNIT;
            place(SpriteId(self.limbs.start + run as u32), transform);
        });
    }
}

impl Art {
    /// A picture's file holds either its source or, if it is built in, the result of inking that.
    pub(super) fn load(assets: &Assets, content: &Content, cache: &InkCache) -> Result<Self, Faults> {
        let files: Vec<&str> = content.pictures.iter().map(|(_, picture)| picture.file.as_str()).collect();
        let built_in = |file: &str| {
            Drawing::built_in(assets.built_in_bytes(file)?, assets.built_in_bytes(&format!("{file}.marks"))?)
        };
        let ink = |file: &&str| match built_in(file) {
            Some(drawing) => Ok(drawing),
            None => cache.ink(&assets.text(file)?).map_err(in_file(file)),
        };
        let mut faults = Faults::default();
        let drawings: Vec<_> = jobs::map_all(&files, ink).into_iter().map(|d| faults.check(d)).collect();
        let [a, b] = STYLESHEETS.map(|sheet| {
            let seasons = faults.check(in_each_season(sheet, assets))?;
            check_colours(&seasons[0], sheet, files.iter().copied().zip(&drawings), &mut faults);
            Some(seasons)
        });

        let (mut rigs, mut pieces) = (Vec::new(), Vec::new());
        for (index, (file, drawing)) in files.iter().zip(&drawings).enumerate() {
            let clips = clips_file(file);
            rigs.push(drawing.as_ref().filter(|_| assets.bytes(&clips).is_ok()).and_then(|drawing| {
                let puppet =
                    assets.text(&clips).and_then(|ron| Puppet::new(drawing, &ron).map_err(in_file(&clips)));
                let first_limb = (files.len() + pieces.len()) as u32;
                let rig = Rig {
                    puppet: faults.check(puppet)?,
                    limbs: first_limb..first_limb + drawing.run_count() as u32,
                };
                pieces.extend(
                    (0..drawing.run_count())
                        .map(Piece::Limb)
                        .chain(rig.stills().map(Piece::Still))
                        .map(|piece| (index, piece)),
                );
                Some(rig)
            }));
        }
        let is_seasonal = files.iter().map(|file| is_seasonal(file, content)).collect();
        let (drawings, files) =
            (drawings.into_iter().collect::<Option<_>>(), files.into_iter().map(String::from).collect());
        faults.or_value(drawings.zip(a.zip(b)).map(|(drawings, (a, b))| Self {
            drawings,
            rigs,
            pieces,
            files,
            is_seasonal,
            styles: [a, b],
        }))
    }

    pub(crate) fn rig(&self, picture: Id<Picture>) -> Option<&Rig> {
        self.rigs[picture.index()].as_ref()
    }

    /// In world units from its origin.
    pub(crate) fn bounds(&self, picture: Id<Picture>) -> Rect {
        let (min, max) = self.drawings[picture.index()].bounds();
        Rect { min: min / SVG_UNITS_PER_UNIT, max: max / SVG_UNITS_PER_UNIT }
    }

    pub(crate) fn sprite_count(&self) -> u32 {
        (self.drawings.len() + self.pieces.len()) as u32
    }

    pub(crate) fn image(
        &self,
        SpriteId(sprite): SpriteId,
        style: ArtStyle,
        season: Season,
        px_per_unit: f32,
    ) -> Image {
        let lies_in =
            |folder: &str| self.files.get(sprite as usize).is_some_and(|file| file.starts_with(folder));
        let is_seasonal = self.is_seasonal.get(sprite as usize) == Some(&true);
        let style = &self.styles[style as usize][if is_seasonal { season as usize } else { 0 }];
        let px_per_unit = if lies_in(PLATES.0) { px_per_unit.max(PLATES.1) } else { px_per_unit };
        let scale = px_per_unit / SVG_UNITS_PER_UNIT;
        let raster = match (sprite as usize).checked_sub(self.drawings.len()).map(|piece| self.pieces[piece])
        {
            Some((drawing, Piece::Limb(run))) => self.drawings[drawing].rasterize(run, style, scale),
            Some((drawing, Piece::Still(Pose { clip, phase, show, hide }))) => {
                let mut placed = Vec::new();
                self.rigs[drawing].iter().for_each(|rig| {
                    rig.puppet.pose(clip, phase, show, hide, |run, place| placed.push((run, place)))
                });
                self.drawings[drawing].rasterize_posed(&placed, style, scale)
            }
            None => self.drawings[sprite as usize].rasterize_whole(style, scale),
        };
        let top_left: Vec2 = raster.top_left / SVG_UNITS_PER_UNIT;
        Image { width: raster.width, height: raster.height, top_left, px_per_unit, pixels: raster.pixels }
    }
}

fn is_seasonal(file: &str, content: &Content) -> bool {
    let mut timeless = content.biomes.iter().filter(|(_, biome)| biome.air.sky != Sky::Temperate);
    let is_of = |folder: &str| {
        file.strip_prefix("slike/")
            .and_then(|path| path.strip_prefix(folder))
            .is_some_and(|rest| rest.starts_with('/'))
    };
    SEASONAL.iter().any(|folder| file.starts_with(folder)) && !timeless.any(|(_, biome)| is_of(&biome.art))
}

/// A season's stylesheet, if it has one, is laid over the style's.
fn in_each_season(sheet: &str, assets: &Assets) -> Result<Vec<Style>, Fault> {
    let base = assets.text(sheet)?;
    let plain = Style::parse(&base).map_err(in_file(sheet))?;
    let seasonal = |season: Season| {
        let file = sheet.replace(".css", &format!("-{}.css", season.name()));
        if assets.bytes(&file).is_err() {
            return Ok(plain.clone());
        }
        let overlay = assets.text(&file)?;
        // Alone first, so that a fault has its own file's line.
        Style::parse(&overlay)
            .and_then(|_| Style::parse(&format!("{base}\n{overlay}")))
            .map_err(in_file(&file))
    };
    Season::ALL.into_iter().map(seasonal).collect()
}

pub(super) fn clips_file(picture_file: &str) -> String {
    format!("{}.clips.ron", picture_file.to_lowercase().trim_end_matches(".svg"))
}

fn in_file(file: &str) -> impl Fn(InkError) -> Fault {
    move |error| Fault::new(file, error.message).on_line(error.line)
}

fn check_colours<'a>(
    style: &Style,
    sheet: &str,
    drawings: impl Iterator<Item = (&'a str, &'a Option<Drawing>)>,
    faults: &mut Faults,
) {
    for name in Hue::names().filter(|name| style.colour(name).is_none()) {
        faults.add(Fault::new(sheet, format!("the game needs the colour `{name}`")));
    }
    for (file, drawing) in drawings {
        for (name, line) in
            drawing.iter().flat_map(Drawing::colours).filter(|(name, _)| style.colour(name).is_none())
        {
            faults.add(Fault::new(file, format!("{sheet} has no colour `{name}`")).on_line(line));
        }
    }
}
