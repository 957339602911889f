//! Clips, checked against a drawing's parts.

use glam::{Affine2, Vec2};

use super::Parts;
use super::clip_file::{self, ClipEntry, TrackEntry};
use super::curve::Curve;
use crate::InkError;
use crate::drawing::Part;

#[derive(Debug)]
pub(super) struct Clip {
    pub(super) name: String,
    pub(super) seconds: f32,
    pub(super) looping: bool,
    pub(super) show: Parts,
    pub(super) hide: Parts,
    /// One place for each part of the drawing.
    pub(super) tracks: Vec<Option<Track>>,
}

#[derive(Debug)]
pub(super) struct Track {
    turn: Curve,
    x: Curve,
    y: Curve,
    scale_x: Curve,
    scale_y: Curve,
}

pub(super) fn read_all(text: &str, parts: &[Part]) -> Result<Vec<Clip>, InkError> {
    clip_file::parse(text)?.0.iter().map(|(name, entry)| Clip::new(text, name, entry, parts)).collect()
}

impl Clip {
    fn new(text: &str, name: &str, entry: &ClipEntry, parts: &[Part]) -> Result<Clip, InkError> {
        if !(entry.seconds > 0.0 && entry.seconds.is_finite()) {
            return Err(InkError::at(text, name, format!("clip `{name}` must last more than 0 seconds")));
        }
        let index_of = |name: &str| {
            parts.iter().position(|part| part.name == name).ok_or_else(|| {
                let known: Vec<&str> = parts.iter().map(|part| part.name.as_str()).collect();
                InkError::at(
                    text,
                    name,
                    format!("unknown part `{name}`; the drawing has {}", known.join(", ")),
                )
            })
        };
        let set_of = |names: &[&str]| {
            names
                .iter()
                .try_fold(Parts::default(), |set, name| index_of(name).map(|part| set | Parts::only(part)))
        };
        let mut tracks: Vec<Option<Track>> = parts.iter().map(|_| None).collect();
        for (part, track) in &entry.tracks.0 {
            let fault = |message| InkError::at(text, part, format!("`{part}` in clip `{name}`: {message}"));
            tracks[index_of(part)?] = Some(Track::new(track, entry.looping).map_err(fault)?);
        }
        let (show, hide) = (set_of(&entry.show)?, set_of(&entry.hide)?);
        Ok(Clip { name: name.into(), seconds: entry.seconds, looping: entry.looping, show, hide, tracks })
    }

    /// Brings any phase into 0..=1.
    pub(super) fn bounded(&self, phase: f32) -> f32 {
        let phase = if self.looping { phase.rem_euclid(1.0) } else { phase.clamp(0.0, 1.0) };
        if phase.is_nan() { 0.0 } else { phase }
    }
}

impl Track {
    fn new(entry: &TrackEntry, looping: bool) -> Result<Track, String> {
        Ok(Track {
            turn: Curve::new(&entry.turn, 0.0, looping)?,
            x: Curve::new(&entry.x, 0.0, looping)?,
            y: Curve::new(&entry.y, 0.0, looping)?,
            scale_x: Curve::new(&entry.scale_x, 1.0, looping)?,
            scale_y: Curve::new(&entry.scale_y, 1.0, looping)?,
        })
    }

    /// Scales and turns about `pivot`, then shifts. With y down, a positive angle is clockwise.
    pub(super) fn transform(&self, pivot: Vec2, phase: f32) -> Affine2 {
        let scale = Vec2::new(self.scale_x.at(phase), self.scale_y.at(phase));
        let shift = Vec2::new(self.x.at(phase), self.y.at(phase));
        Affine2::from_scale_angle_translation(scale, self.turn.at(phase).to_radians(), pivot + shift)
            * Affine2::from_translation(-pivot)
    }
}
