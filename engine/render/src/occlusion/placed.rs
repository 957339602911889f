//! A quad on the screen, and where its image's ink falls on each row of pixels.

use super::octagon::{Octagon, measures};
use super::silhouette::Silhouette;
use crate::cull::Quad;
use glam::{Mat2, UVec2, Vec2, Vec4, Vec4Swizzles};
use kosa_core::Rect;

/// A cut passes this many pixels outside the centre of the last pixel that it keeps.
const CLEARANCE: f32 = 0.25;
/// A slope that is flatter than this is not divided by.
const LEAST_SLOPE: f32 = 1e-6;

/// In pixels.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    corner: Vec2,
    across: Vec2,
    down: Vec2,
    /// What it shows of the image, from the first corner to the last.
    texels: [Vec2; 2],
}

/// Gives, for a row's height, where the ink starts and ends on it, and where the opaque part does.
pub(super) trait Rows: Fn(f32) -> Vec4 {}

impl<F: Fn(f32) -> Vec4> Rows for F {}

impl Placed {
    pub(super) fn of(quad: &Quad, texels: [Vec2; 2], screen: UVec2) -> Self {
        let scale = screen.as_vec2() * Vec2::new(0.5, -0.5);
        Self {
            corner: (quad.corner + Vec2::new(1.0, -1.0)) * scale,
            across: quad.edge_x * scale,
            down: quad.edge_y * scale,
            texels,
        }
    }

    pub(super) fn area(self) -> f32 {
        self.across.perp_dot(self.down).abs()
    }

    /// Whether each row of pixels shows one row of the image. It may be mirrored, or lean in the wind.
    pub(super) fn is_upright(self) -> bool {
        self.across.y == 0.0 && self.down.y > 0.0
    }

    pub(super) fn bounds(self) -> Rect {
        let Self { corner, across, down, .. } = self;
        Rect {
            min: corner + across.min(Vec2::ZERO) + down.min(Vec2::ZERO),
            max: corner + across.max(Vec2::ZERO) + down.max(Vec2::ZERO),
        }
    }

    pub(super) fn upright_rows(self, silhouette: &Silhouette) -> impl Rows {
        let Self { corner, across, down, texels: [first, last] } = self;
        let (px_per_texel, lean, bands_per_px) =
            (across.x / (last.x - first.x), down.x / down.y, (last.y - first.y) / down.y);
        let (edge, clip) = (corner.x - first.x * px_per_texel, [first.x, last.x].map(Vec4::splat));
        move |y: f32| {
            let band = silhouette.bands.get(usize::from((first.y + (y - corner.y) * bands_per_px) as u16));
            let texels = band.map_or(Vec4::ZERO, |band| band.max(clip[0]).min(clip[1]));
            edge + lean * (y - corner.y) + if across.x > 0.0 { texels } else { texels.yxwz() } * px_per_texel
        }
    }

    pub(super) fn turned_rows(self, silhouette: &Silhouette) -> impl Rows {
        let Self { corner, across, down, texels: [first, last] } = self;
        let to_texels = Mat2::from_diagonal(last - first) * Mat2::from_cols(across, down).inverse();
        let (along_x, along_y) = (measures(to_texels.x_axis), measures(to_texels.y_axis));
        let per_x =
            Vec4::select(along_x.abs().cmplt(Vec4::splat(LEAST_SLOPE)), Vec4::splat(LEAST_SLOPE), along_x)
                .recip();
        // The bounds that a row meets first and last on its way to the right.
        let [inked, solid] = [silhouette.inked, silhouette.solid].map(|octagon| {
            let (Octagon { low, high }, rises) = (octagon.clipped([first, last]), per_x.cmpgt(Vec4::ZERO));
            [Vec4::select(rises, low, high), Vec4::select(rises, high, low)]
                .map(|bound| bound - measures(first))
        });
        move |y: f32| {
            let crossings = |bound: Vec4| (bound - along_y * (y - corner.y)) * per_x;
            let span = |[entry, exit]: [Vec4; 2]| {
                Vec2::new(crossings(entry).max_element(), crossings(exit).min_element())
            };
            corner.x + Vec4::from((span(inked), span(solid)))
        }
    }

    /// What can be cut off it, so that it still holds `seen`. `None` if that is empty.
    pub(super) fn trim_to(self, seen: Rect) -> Option<[u8; 4]> {
        (seen.min.y <= seen.max.y).then(|| {
            let (seen, to_shares) =
                (seen.grown(CLEARANCE), Mat2::from_cols(self.across, self.down).inverse());
            let (middle, reach) =
                (to_shares * (seen.centre() - self.corner), to_shares.abs() * seen.size() / 2.0);
            Vec4::from((middle - reach, 1.0 - middle - reach))
                .to_array()
                .map(|share| (share * Quad::TRIM_STEPS) as u8)
        })
    }
}
