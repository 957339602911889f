//! Plane geometry in SVG units, with y pointing down.

pub(crate) mod polyline;
mod region;

use glam::Vec2;
pub(crate) use region::{Corners, Region};

/// A closed contour. The last point joins the first and is not repeated.
pub(crate) type Ring = Vec<Vec2>;

/// The least and greatest corner of the box around `points`, if there are any.
pub(crate) fn bounds(points: impl IntoIterator<Item = Vec2>) -> Option<(Vec2, Vec2)> {
    points.into_iter().map(|point| (point, point)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}
