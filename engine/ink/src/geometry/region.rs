//! Filled areas, and the boolean operations and offsets on them.

use glam::Vec2;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::overlay::FloatOverlay;
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};

use super::{Ring, polyline};

/// Detail finer than this is dropped before an offset, where each sliver of an edge would grow a spike.
const OFFSET_TOLERANCE: f32 = 0.04;
/// Corners sharper than this many radians are cut off, 2.2 offsets from where they began.
const SHARPEST_MITRE: f64 = 0.944;
const ROUND_CORNER_STEP: f64 = 0.4;

type Contour = Vec<[f64; 2]>;

/// An area whose rings never cross. Outer rings have a positive signed area and holes a negative one.
#[derive(Clone, Default)]
pub(crate) struct Region {
    rings: Vec<Ring>,
}

#[derive(Clone, Copy)]
pub(crate) enum Corners {
    Sharp,
    Round,
}

impl Region {
    /// Everything the rings wind around. They may cross themselves and each other.
    pub(crate) fn enclosed_by(rings: &[Ring]) -> Region {
        overlay(rings, &[], OverlayRule::Subject)
    }

    pub(crate) fn union_of<'a>(regions: impl IntoIterator<Item = &'a Region>) -> Region {
        let rings: Vec<Ring> = regions.into_iter().flat_map(|region| region.rings.iter().cloned()).collect();
        Region::enclosed_by(&rings)
    }

    pub(crate) fn disc(centre: Vec2, radius: f32) -> Region {
        Region { rings: vec![polyline::ellipse(centre, Vec2::splat(radius), 32)] }
    }

    pub(crate) fn rings(&self) -> &[Ring] {
        &self.rings
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rings.is_empty()
    }

    pub(crate) fn within(&self, other: &Region) -> Region {
        overlay(&self.rings, &other.rings, OverlayRule::Intersect)
    }

    pub(crate) fn without(&self, other: &Region) -> Region {
        if other.is_empty() {
            return self.clone();
        }
        overlay(&self.rings, &other.rings, OverlayRule::Difference)
    }

    pub(crate) fn grown(&self, distance: f32, corners: Corners) -> Region {
        let rings = self.rings.iter().map(|ring| polyline::simplified(ring, OFFSET_TOLERANCE));
        let join = match corners {
            Corners::Sharp => LineJoin::Miter(SHARPEST_MITRE),
            Corners::Round => LineJoin::Round(ROUND_CORNER_STEP),
        };
        let style = OutlineStyle::new(f64::from(distance)).line_join(join);
        from_shapes(to_contours(&rings.collect::<Vec<_>>()).outline(&style))
    }

    /// The region with every point of its boundary moved by `shift`, sampled at least every `step`.
    pub(crate) fn warped(&self, step: f32, shift: impl Fn(Vec2) -> Vec2) -> Region {
        let warp = |ring: &Ring| polyline::subdivided(ring, step).into_iter().map(|p| p + shift(p)).collect();
        Region::enclosed_by(&self.rings.iter().map(warp).collect::<Vec<Ring>>())
    }

    pub(crate) fn area(&self) -> f32 {
        self.rings.iter().map(|ring| polyline::signed_area(ring)).sum()
    }

    pub(crate) fn perimeter(&self) -> f32 {
        self.edges().map(|(a, b)| a.distance(b)).sum()
    }

    pub(crate) fn bounds(&self) -> Option<(Vec2, Vec2)> {
        super::bounds(self.rings.iter().flatten().copied())
    }

    /// Whether `point` is inside and at least `margin` from the boundary.
    pub(crate) fn surrounds(&self, point: Vec2, margin: f32) -> bool {
        self.spans(point, Vec2::X).iter().any(|&(enter, leave)| enter < 0.0 && leave > 0.0)
            && self.edges().all(|edge| polyline::distance_to_edge(point, edge) >= margin)
    }

    /// Where the endless line through `origin` enters and leaves, as distances along `direction`.
    pub(crate) fn spans(&self, origin: Vec2, direction: Vec2) -> Vec<(f32, f32)> {
        let crossing = |(a, b): (Vec2, Vec2)| {
            let (side_a, side_b) = (direction.perp_dot(a - origin), direction.perp_dot(b - origin));
            ((side_a > 0.0) != (side_b > 0.0))
                .then(|| direction.dot(a.lerp(b, side_a / (side_a - side_b)) - origin))
        };
        let mut crossings: Vec<f32> = self.edges().filter_map(crossing).collect();
        crossings.sort_by(f32::total_cmp);
        crossings.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect()
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.rings.iter().flat_map(|ring| polyline::edges(ring))
    }
}

fn overlay(subject: &[Ring], clip: &[Ring], rule: OverlayRule) -> Region {
    let mut overlay = FloatOverlay::with_subj_and_clip(&to_contours(subject), &to_contours(clip));
    from_shapes(overlay.overlay(rule, FillRule::NonZero))
}

fn to_contours(rings: &[Ring]) -> Vec<Contour> {
    let contour = |ring: &Ring| ring.iter().map(|point| point.to_array().map(f64::from)).collect();
    rings.iter().filter(|ring| ring.len() >= 3).map(contour).collect()
}

fn from_shapes(shapes: Vec<Vec<Contour>>) -> Region {
    let ring = |contour: Contour| contour.into_iter().map(|[x, y]| Vec2::new(x as f32, y as f32)).collect();
    Region { rings: shapes.into_iter().flatten().map(ring).collect() }
}
