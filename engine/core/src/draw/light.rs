use super::Colour;
use glam::{Vec2, Vec3};

/// A round pool of light on the ground.
#[derive(Clone, Copy, Debug)]
pub struct Light {
    pub at: Vec2,
    pub radius: f32,
    /// Added to the ambient light at the centre. The sum may exceed 1, up to 2.
    pub colour: Vec3,
    /// How much it also veils what is near it, as a flame does.
    pub glow: f32,
}

#[derive(Clone, Debug)]
pub struct Lighting {
    pub ambient: Vec3,
    pub lights: Vec<Light>,
    /// How much of each channel is lost in the corners of the screen.
    pub corner_shade: Vec3,
    /// The colour of diagonal shafts of low sun.
    pub shafts: Vec3,
    /// Haze at the edge of the screen, 0..=1. From a half on, it closes in as fog.
    pub mist: f32,
    /// Where the top of something one unit tall throws its shadow.
    pub shadow_slant: Vec2,
    pub shadow_colour: Colour,
}

impl Lighting {
    /// Whether it leaves every colour as it is.
    pub fn is_plain(&self) -> bool {
        let Self { ambient, lights, corner_shade, shafts, mist, .. } = self;
        lights.is_empty()
            && (*ambient, *corner_shade, *shafts, *mist) == (Vec3::ONE, Vec3::ZERO, Vec3::ZERO, 0.0)
    }
}

impl Default for Lighting {
    /// Plain white light, which leaves every sprite as it was drawn.
    fn default() -> Self {
        Self {
            ambient: Vec3::ONE,
            lights: Vec::new(),
            corner_shade: Vec3::ZERO,
            shafts: Vec3::ZERO,
            mist: 0.0,
            shadow_slant: Vec2::ZERO,
            shadow_colour: Colour([0; 4]),
        }
    }
}
