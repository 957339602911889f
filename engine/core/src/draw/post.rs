use super::Colour;
use glam::{Mat3, Vec2, Vec3};

/// Effects over the whole scene. The default has all of them off, and then the scene is drawn straight
/// to the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PostFx {
    /// How dark it is at 0.6 screen widths from the centre, 0..=1.
    pub vignette: f32,
    /// The Gaussian's standard deviation, in pixels.
    pub blur_px: f32,
    pub colour: Option<ColourMatrix>,
    /// Covers the scene by its alpha.
    pub fade: Option<Colour>,
    pub motion: Option<MotionBlur>,
}

impl PostFx {
    pub fn is_off(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColourMatrix(pub Mat3);

impl ColourMatrix {
    /// Both are 1 for no change.
    pub fn graded(saturation: f32, brightness: f32) -> Self {
        let grey = Mat3::from_cols(Vec3::splat(0.299), Vec3::splat(0.587), Vec3::splat(0.114));
        Self((grey * (1.0 - saturation) + Mat3::IDENTITY * saturation) * brightness)
    }
}

/// How the camera moved while the shutter was open.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MotionBlur {
    pub drift_px: Vec2,
    /// The share by which the picture grew.
    pub zoom: f32,
}
