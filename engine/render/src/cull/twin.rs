//! The CPU twin of `cull.wgsl`. A test holds the two equal.

use crate::atlas::{Entry, PAGE_PX};
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec4};
use kosa_core::Rect;
use kosa_core::draw::Sprite;

/// Each mip level spreads the ink this much further.
const FRINGE_TEXELS: f32 = 0.75;
const SWAY: f32 = 0.07;
/// From further off than this, swaying moves nothing by a pixel, and upright quads are quicker to fill.
const LEAST_SWAYING_PX_PER_UNIT: f32 = 0.4;
const HIDING_OPACITY: f32 = 0.4;

/// How a batch is looked at.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub(crate) struct Lens {
    view: [Vec2; 2],
    reveal: [Vec2; 2],
    px_per_unit: f32,
    wind: f32,
    pub(super) count: u32,
    /// Words for each entry of the order: 2 if the second is its trim.
    pub(super) stride: u32,
}

/// A sprite on its way to the screen, in clip space.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Quad {
    pub(crate) uv: [Vec2; 2],
    pub(crate) corner: Vec2,
    pub(crate) edge_x: Vec2,
    pub(crate) edge_y: Vec2,
    pub(crate) tint: [u8; 4],
    /// Page, mip level, light.
    pub(crate) look: [u8; 4],
}

impl Quad {
    pub(crate) const ATTRIBUTES: [wgpu::VertexAttribute; 6] = wgpu::vertex_attr_array![
        0 => Float32x4, 1 => Float32x2, 2 => Float32x2, 3 => Float32x2, 4 => Unorm8x4, 5 => Uint8x4
    ];
    pub(crate) const TRIM_STEPS: f32 = 255.0;

    pub(crate) fn mip(&self) -> u8 {
        self.look[1]
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.tint[3] == u8::MAX
    }

    /// Exact for an upright quad. One that is turned and runs off the target is judged by its bounds.
    pub(crate) fn share_of_target(&self) -> f32 {
        let (centre, reach) =
            (self.corner + (self.edge_x + self.edge_y) / 2.0, (self.edge_x.abs() + self.edge_y.abs()) / 2.0);
        let within = ((centre + reach).min(Vec2::ONE) - (centre - reach).max(Vec2::NEG_ONE)).max(Vec2::ZERO);
        let inside = within.element_product() / (4.0 * reach.element_product()).max(f32::MIN_POSITIVE);
        self.edge_x.perp_dot(self.edge_y).abs() / 4.0 * inside
    }

    pub(crate) fn trimmed(self, trim: [u8; 4]) -> Self {
        let [left, top, right, bottom] = trim.map(|steps| f32::from(steps) / Self::TRIM_STEPS);
        let (low, high) = (Vec2::new(left, top), 1.0 - Vec2::new(right, bottom));
        Self {
            uv: [low, high].map(|share| self.uv[0] + (self.uv[1] - self.uv[0]) * share),
            corner: self.corner + self.edge_x * low.x + self.edge_y * low.y,
            edge_x: self.edge_x * (high.x - low.x),
            edge_y: self.edge_y * (high.y - low.y),
            ..self
        }
    }
}

fn wave(phase: f32) -> f32 {
    let t = (phase - phase.floor()) * 2.0 - 1.0;
    4.0 * t * (1.0 - t.abs())
}

impl Lens {
    pub(crate) fn new(view: Rect, px_per_unit: f32) -> Self {
        // Nothing has its feet below the default figure's, so nothing fades.
        Self { view: [view.min, view.max], reveal: [Vec2::splat(1e9); 2], px_per_unit, ..Self::default() }
    }

    pub(crate) fn in_wind(self, wind: f32) -> Self {
        Self { wind, ..self }
    }

    pub(crate) fn revealing(self, figure: Option<Rect>) -> Self {
        Self { reveal: figure.map_or(self.reveal, |figure| [figure.min, figure.max]), ..self }
    }

    /// The sprite's `y_axis`, bent by the wind.
    pub(crate) fn swayed(&self, sprite: &Sprite) -> Vec2 {
        if self.px_per_unit < LEAST_SWAYING_PX_PER_UNIT {
            return sprite.y_axis;
        }
        let gust = wave(self.wind - sprite.origin.x / 256.0 + sprite.origin.y / 512.0);
        sprite.y_axis + Vec2::new(gust * SWAY * f32::from(sprite.sway) / 255.0, 0.0)
    }

    pub(crate) fn mip(&self, sprite: &Sprite, entry: Entry) -> u8 {
        let stretch = sprite.x_axis.length_squared().max(sprite.y_axis.length_squared()).sqrt();
        let texels_per_px = entry.px_per_unit / (self.px_per_unit * stretch);
        u8::from(texels_per_px > 2.6) + u8::from(texels_per_px > 5.2)
    }

    pub(crate) fn project(&self, sprite: &Sprite, entry: Entry) -> Option<Quad> {
        let mip = self.mip(sprite, entry);
        let fringe = f32::from(mip) * FRINGE_TEXELS / entry.px_per_unit.max(1e-9);
        let [left, top, right, bottom] = sprite.clip.map(|edge| f32::from(edge) / Sprite::CLIP_STEPS);
        let (low, high) = (
            (entry.min - fringe).max(Vec2::new(left, top)),
            (entry.max + fringe).min(Vec2::new(right, bottom)),
        );

        let y_axis = self.swayed(sprite);
        let corner = sprite.origin + sprite.x_axis * low.x + y_axis * low.y;
        let (edge_x, edge_y) = (sprite.x_axis * (high.x - low.x), y_axis * (high.y - low.y));
        let bounds = Rect {
            min: corner + edge_x.min(Vec2::ZERO) + edge_y.min(Vec2::ZERO),
            max: corner + edge_x.max(Vec2::ZERO) + edge_y.max(Vec2::ZERO),
        };
        let view = Rect { min: self.view[0], max: self.view[1] };
        if !(low.cmplt(high).all() && bounds.overlaps(view)) {
            return None;
        }

        let mut tint = sprite.tint;
        if sprite.fades() {
            let figure = (self.reveal[0] + self.reveal[1]) / 2.0;
            let inside = (figure - bounds.min).min(bounds.max - figure).min_element();
            let hiding =
                (inside / 16.0).clamp(0.0, 1.0) * ((sprite.foot_y - self.reveal[1].y) / 8.0).clamp(0.0, 1.0);
            let faded = Vec4::from(tint.map(f32::from)) * (1.0 + (HIDING_OPACITY - 1.0) * hiding);
            tint = faded.to_array().map(|channel| (channel + 0.5) as u8);
        }

        let to_clip = Vec2::new(2.0, -2.0) / view.size();
        (tint != [0; 4]).then(|| Quad {
            uv: [low, high]
                .map(|point| entry.uv + (point - entry.min) * (entry.px_per_unit / PAGE_PX as f32)),
            corner: (corner - view.min) * to_clip + Vec2::new(-1.0, 1.0),
            edge_x: edge_x * to_clip,
            edge_y: edge_y * to_clip,
            tint,
            look: [entry.page as u8, mip, sprite.light, 0],
        })
    }
}
