//! Measuring and reshaping chains of points.

use std::f32::consts::TAU;

use glam::Vec2;

use super::Ring;

/// The distance along the line from its start to each point.
pub(crate) fn distances(line: &[Vec2]) -> Vec<f32> {
    let mut travelled = 0.0;
    let step = |index: usize| {
        travelled += line[index].distance(line[index.saturating_sub(1)]);
        travelled
    };
    (0..line.len()).map(step).collect()
}

/// The unit direction of travel at one point.
pub(crate) fn tangent(line: &[Vec2], index: usize) -> Vec2 {
    (line[(index + 1).min(line.len() - 1)] - line[index.saturating_sub(1)]).normalize_or_zero()
}

/// `count` evenly spaced points, including both ends.
pub(crate) fn straight(from: Vec2, to: Vec2, count: usize) -> Vec<Vec2> {
    (0..count).map(|index| from.lerp(to, index as f32 / (count - 1) as f32)).collect()
}

pub(crate) fn ellipse(centre: Vec2, radii: Vec2, sides: usize) -> Ring {
    (0..sides).map(|side| centre + radii * Vec2::from_angle(TAU * side as f32 / sides as f32)).collect()
}

pub(crate) fn edges(ring: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// Positive for an outer contour, negative for a hole.
pub(crate) fn signed_area(ring: &[Vec2]) -> f32 {
    edges(ring).map(|(a, b)| (a - ring[0]).perp_dot(b - ring[0])).sum::<f32>() / 2.0
}

pub(crate) fn distance_to_edge(point: Vec2, (a, b): (Vec2, Vec2)) -> f32 {
    let along = (point - a).dot(b - a) / a.distance_squared(b).max(f32::EPSILON);
    point.distance(a.lerp(b, along.clamp(0.0, 1.0)))
}

/// The same ring with no edge longer than `longest`, so that a warp can bend it.
pub(crate) fn subdivided(ring: &[Vec2], longest: f32) -> Ring {
    let split = |(a, b): (Vec2, Vec2)| {
        let pieces = (a.distance(b) / longest).ceil().max(1.0);
        (0..pieces as usize).map(move |piece| a.lerp(b, piece as f32 / pieces))
    };
    edges(ring).flat_map(split).collect()
}

/// Points on the ring, `spacing` apart along it.
pub(crate) fn resampled(ring: &[Vec2], spacing: f32) -> Ring {
    let mut points = Vec::new();
    let mut ahead = 0.0;
    for (a, b) in edges(ring) {
        let length = a.distance(b);
        while ahead < length {
            points.push(a.lerp(b, ahead / length));
            ahead += spacing;
        }
        ahead -= length;
    }
    points
}

/// The ring without the points that move it by less than `tolerance` (Douglas-Peucker).
pub(crate) fn simplified(ring: &[Vec2], tolerance: f32) -> Ring {
    let Some(&start) = ring.first() else { return Ring::new() };
    let mut kept = Ring::new();
    let mut spans = vec![(0, ring.len())];
    while let Some((from, to)) = spans.pop() {
        let chord = (ring[from], ring.get(to).copied().unwrap_or(start));
        let detours = (from + 1..to).map(|index| (index, distance_to_edge(ring[index], chord)));
        match detours.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((index, detour)) if detour > tolerance => spans.extend([(index, to), (from, index)]),
            _ => kept.push(ring[from]),
        }
    }
    kept
}
