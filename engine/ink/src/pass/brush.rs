//! Brush work: strokes, contours and bodies around a centre line.

use std::f32::consts::{PI, TAU};

use glam::{FloatExt, Vec2};

use super::random::{Random, noise};
use crate::geometry::{Corners, Region, Ring, polyline};

pub(super) const EDGE_WIDTH: f32 = 2.3;
pub(super) const SILHOUETTE_WIDTH: f32 = 4.6;
/// The width of hatching, ribs and stray strokes.
pub(super) const FINE_WIDTH: f32 = 1.9;
const WOBBLE: f32 = 0.7;

/// The line as a hand would have drawn it.
pub(super) fn wobbled(line: &[Vec2]) -> Vec<Vec2> {
    line.iter().map(|&point| point + noise(point, 1.0, 0.11) * WOBBLE).collect()
}

/// A brush stroke: pointed at both ends, fattest a little before the middle.
pub(super) fn stroke(line: &[Vec2], width: f32) -> Ring {
    let distances = polyline::distances(line);
    let length = distances[line.len() - 1].max(f32::EPSILON);
    let sides = |(index, &point): (usize, &Vec2)| {
        let pressure = (PI * (distances[index] / length).powf(0.85)).sin().abs().powf(0.6);
        let reach = polyline::tangent(line, index).perp() * width / 2.0 * (0.14 + 0.95 * pressure);
        (point + reach, point - reach)
    };
    let (mut ring, other_side): (Ring, Ring) = line.iter().enumerate().map(sides).unzip();
    ring.extend(other_side.iter().rev());
    ring
}

/// The ink under a body that shows as its contour: heavier at lower right, swelling, sharp at corners.
pub(super) fn contour(body: &Region, width: f32) -> Region {
    let swell = |point| (noise(point, 5.0, 0.085) * 0.3 + Vec2::new(0.12, 0.22)) * width;
    let swollen = body.grown(width, Corners::Sharp).warped(4.0, swell);
    // The swell alone could thin the line to nothing at upper left.
    Region::union_of([&swollen, &body.grown(width / 2.0, Corners::Round)])
}

/// Loose second strokes that peel off a silhouette where it runs nearly straight.
pub(super) fn strays(body: &Region, random: &mut Random) -> Vec<Ring> {
    const POINTS: usize = 11;
    const INTERVAL: usize = 60;
    let silhouette = body.grown(SILHOUETTE_WIDTH, Corners::Round);
    let mut strokes = Vec::new();
    for ring in silhouette.rings().iter().filter(|ring| polyline::signed_area(ring) > 0.0) {
        let ring = polyline::resampled(ring, 2.2);
        let outward = |index| -polyline::tangent(&ring, index).perp();
        let first = random.between(0.0, 40.0) as usize;
        for start in (first..ring.len().saturating_sub(POINTS)).step_by(INTERVAL) {
            let middle = outward(start + POINTS / 2);
            if (start..start + POINTS).any(|index| outward(index).dot(middle) <= 0.85) {
                continue;
            }
            let (from, to): (f32, f32) = if random.chance(0.5) { (-1.5, 3.6) } else { (3.6, -1.5) };
            let peeled = |step: usize| {
                ring[start + step] + outward(start + step) * from.lerp(to, step as f32 / (POINTS - 1) as f32)
            };
            strokes.push(stroke(&(0..POINTS).map(peeled).collect::<Vec<_>>(), FINE_WIDTH));
        }
    }
    strokes
}

/// A centre line with a width that changes along it.
pub(super) struct Tube<'a> {
    spine: &'a [Vec2],
    widths: &'a [f32],
    distances: Vec<f32>,
    length: f32,
    widest: f32,
}

impl<'a> Tube<'a> {
    pub(super) fn new(spine: &'a [Vec2], widths: &'a [f32]) -> Tube<'a> {
        let distances = polyline::distances(spine);
        let length = distances[spine.len() - 1].max(f32::EPSILON);
        Tube { spine, widths, distances, length, widest: widths.iter().copied().fold(1.0, f32::max) }
    }

    /// `lumps` is how far the width swings, as a fraction of itself.
    pub(super) fn body(&self, lumps: f32) -> Region {
        let last = self.spine.len() - 1;
        let disc = |index: usize| {
            let distance = self.distances[index];
            // The tip's position offsets the wave, so that neighbouring dreads differ.
            let wave = (distance * 5.5 / self.widest + self.spine[last].x).sin();
            (self.spine[index], self.radius(distance) * (1.0 + lumps * wave))
        };
        let links = (0..last.max(1)).map(|index| hull(disc(index), disc((index + 1).min(last))));
        Region::enclosed_by(&links.collect::<Vec<_>>())
    }

    /// Short curved strokes across the body, from either side in turn.
    pub(super) fn ribs(&self) -> Vec<Ring> {
        let places = (0..).map(|rib| 8.0 + rib as f32 * self.widest * 0.7);
        let rib = |(distance, side): (f32, f32)| {
            let index = self.distances.partition_point(|&reached| reached < distance);
            let along = polyline::tangent(self.spine, index);
            let across = along.perp() * self.radius(distance) * side;
            let curve = [(1.1, 0.0), (0.5, 1.8), (0.0, 2.2), (-0.3, 1.8)];
            stroke(&curve.map(|(out, ahead)| self.spine[index] + across * out + along * ahead), FINE_WIDTH)
        };
        let sides = [1.0, -1.0].into_iter().cycle();
        places.take_while(|&distance| distance < self.length - 3.0).zip(sides).map(rib).collect()
    }

    fn radius(&self, distance: f32) -> f32 {
        let last = self.widths.len() - 1;
        let place = distance / self.length * last as f32;
        let before = (place as usize).min(last);
        self.widths[before].lerp(self.widths[(before + 1).min(last)], place - before as f32) / 2.0
    }
}

/// The convex hull of two discs (centre, radius): each side comes from the disc that reaches further.
fn hull(a: (Vec2, f32), b: (Vec2, f32)) -> Ring {
    const SIDES: usize = 20;
    let spoke = |index: usize| Vec2::from_angle(TAU * (index % SIDES) as f32 / SIDES as f32);
    let side = |index: usize| {
        let spokes = [spoke(index), spoke(index + 1)];
        let [of_a, of_b] = [a, b].map(|(centre, radius)| spokes.map(|spoke| centre + spoke * radius));
        if (of_a[0] - of_b[0]).dot(spokes[0] + spokes[1]) > 0.0 { of_a } else { of_b }
    };
    let mut ring: Ring = (0..SIDES).flat_map(side).collect();
    ring.dedup();
    ring
}
