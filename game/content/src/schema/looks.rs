use super::ByChore;
use crate::{Id, Variants};
use glam::{Vec2, Vec3};
use kosa_core::draw::Colour;
use kosa_core::particles::Preset;
use serde::Deserialize;

/// An SVG under `slike/`, named by its file.
#[derive(Debug)]
pub struct Picture {
    pub file: String,
}

/// An Ogg file under `sound/`, named by its file.
#[derive(Debug)]
pub struct Sound {
    pub file: String,
}

/// An entry of `particles.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Emission {
    pub picture: Id<Picture>,
    pub preset: Preset,
}

/// `looks.ron`: how the hours and the chores look and sound.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Looks {
    /// In order of the hour. The light blends from each to the next, and from the last to the first.
    pub daylight: Variants<Daylight>,
    /// The light of a Blood Harvest.
    pub blood_moon: Daylight,
    pub chores: ByChore<ChoreLook>,
    /// Lists of the zombie puppet's parts. Each worker wears one from each, or none for `""`.
    pub wardrobe: Vec<Variants<String>>,
    pub complexions: Variants<Colour>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Daylight {
    pub hour: f32,
    pub ambient: Vec3,
    /// The pool of sun or moon in the middle of the view.
    pub sun: Vec3,
    pub shafts: f32,
    pub mist: f32,
    /// How much lamps count, and how dark the corners are, 0 to 1.
    pub dark: f32,
    pub shadow_slant: Vec2,
    pub shadow_opacity: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChoreLook {
    pub icon: Id<Picture>,
    /// The clip that workers play, and Kai's if he has one.
    pub clip: String,
    pub kai_clip: Option<String>,
    /// The part of the zombie puppet that a worker carries to it.
    pub worker_tool: String,
    pub sounds: Variants<Id<Sound>>,
    /// Let go at the tile when the blow lands.
    pub particles: Vec<Id<Emission>>,
}
