use super::Colour;
use crate::Rect;
use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Vec2};

/// An image, as numbered by its [`ImageSource`](super::ImageSource). Keep the numbers dense.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
pub struct SpriteId(pub u32);

/// The draw order. Objects, characters and the player are sorted together, by their feet; within any
/// other layer, sprites are drawn in the order given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Background,
    Terrain,
    Decorations,
    Collision,
    Objects,
    Characters,
    Player,
    Effects,
    Ui,
}

/// One placed image, laid out as `Sprite` in `cull.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Sprite {
    pub origin: Vec2,
    pub x_axis: Vec2,
    pub y_axis: Vec2,
    /// The part of the image to draw: left, top, right, bottom, in [`Sprite::CLIP_STEPS`] of a unit.
    pub clip: [i16; 4],
    pub id: SpriteId,
    /// Premultiplied, so an alpha of 0 adds light.
    pub tint: [u8; 4],
    /// Where it touches the ground: its sort key, and the line that its shadow falls from.
    pub foot_y: f32,
    /// How much of the light map it takes, from none to 255.
    pub light: u8,
    pub sway: u8,
    pub shadow: u8,
    /// The layer, and `FADES`.
    flags: u8,
}

fn to_byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

impl Sprite {
    pub const CLIP_STEPS: f32 = 8.0;
    /// No sprite reaches further from its origin than this, which is what lets the CPU cull by origin.
    pub const REACH: f32 = 160.0;
    const FADES: u8 = 0x80;

    pub fn new(id: SpriteId, layer: Layer, origin: Vec2) -> Self {
        Self {
            origin,
            x_axis: Vec2::X,
            y_axis: Vec2::Y,
            clip: [i16::MIN, i16::MIN, i16::MAX, i16::MAX],
            id,
            tint: [255; 4],
            foot_y: origin.y,
            light: 255,
            sway: 0,
            shadow: 0,
            flags: layer as u8,
        }
    }

    /// Applies `transform` to the image before placing it. The foot stays where it was.
    pub fn posed(self, transform: Affine2) -> Self {
        let place = |v: Vec2| self.x_axis * v.x + self.y_axis * v.y;
        Self {
            origin: self.origin + place(transform.translation),
            x_axis: place(transform.matrix2.x_axis),
            y_axis: place(transform.matrix2.y_axis),
            ..self
        }
    }

    /// Another image, placed and lit the same way.
    pub fn showing(self, id: SpriteId) -> Self {
        Self { id, ..self }
    }

    /// Sorts it as if it stood at `foot_y`, as for something perched on something else.
    pub fn footed(self, foot_y: f32) -> Self {
        Self { foot_y, ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        self.stretched(Vec2::splat(scale))
    }

    pub fn stretched(self, scale: Vec2) -> Self {
        Self { x_axis: self.x_axis * scale.x, y_axis: self.y_axis * scale.y, ..self }
    }

    pub fn mirrored(self, mirror: bool) -> Self {
        if mirror { Self { x_axis: -self.x_axis, ..self } } else { self }
    }

    /// Clockwise on screen.
    pub fn turned(self, radians: f32) -> Self {
        self.posed(Affine2::from_angle(radians))
    }

    /// Draws only the part of the image within `rect`, in the image's own units.
    pub fn clipped(self, rect: Rect) -> Self {
        let edges = [rect.min.x, rect.min.y, rect.max.x, rect.max.y];
        Self { clip: edges.map(|edge| (edge * Self::CLIP_STEPS).round() as i16), ..self }
    }

    pub fn tinted(self, colour: Colour) -> Self {
        Self { tint: colour.premultiplied(), ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.map(|channel| (f32::from(channel) * opacity.min(1.0) + 0.5) as u8), ..self }
    }

    /// Adds its colour to what is behind it.
    pub fn glowing(self) -> Self {
        let [r, g, b, _] = self.tint;
        Self { tint: [r, g, b, 0], light: 0, ..self }
    }

    /// 1 is fully subject to the light map, and 0 keeps its own colours in the dark.
    pub fn lit(self, share: f32) -> Self {
        Self { light: to_byte(share), ..self }
    }

    pub fn swaying(self, strength: f32) -> Self {
        Self { sway: to_byte(strength), ..self }
    }

    /// Casts its silhouette on the ground, at `length` of the full length.
    pub fn casting(self, length: f32) -> Self {
        Self { shadow: to_byte(length), ..self }
    }

    /// Fades when it hides the frame's [`reveal`](super::Frame::reveal).
    pub fn fading(self, fades: bool) -> Self {
        Self { flags: self.flags & !Self::FADES | if fades { Self::FADES } else { 0 }, ..self }
    }

    pub fn fades(&self) -> bool {
        self.flags & Self::FADES != 0
    }

    /// Sprites are drawn in ascending order of this, and as given where it is equal.
    pub(super) fn sort_key(&self) -> u32 {
        const STANDING: std::ops::RangeInclusive<u8> = Layer::Objects as u8..=Layer::Player as u8;
        const DEPTH_BITS: u32 = 20;
        let layer = self.flags & !Self::FADES;
        if !STANDING.contains(&layer) {
            return u32::from(layer) << DEPTH_BITS;
        }
        // Sixteenths of a unit, 32,768 units either way.
        let depth = (self.foot_y * 16.0 + (1 << (DEPTH_BITS - 1)) as f32) as u32;
        (Layer::Objects as u32) << DEPTH_BITS | depth.min((1 << DEPTH_BITS) - 1)
    }
}
