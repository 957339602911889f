//! Paths and ellipses, flattened to chains of points.

use std::f32::consts::PI;

use glam::Vec2;
use roxmltree::Node;
use svgtypes::{PathParser, PathSegment, SimplePathSegment, SimplifyingPathParser};

use super::MAX_COORDINATE;
use super::attributes::{COORDINATE, RADIUS, number};
use crate::geometry::polyline;

/// Even straight edges are cut this fine, so that the wobble can bend them.
const STEP: f32 = 3.0;
const MAX_SEGMENTS: usize = 2_000;
const MAX_POINTS: usize = 50_000;
/// Inking takes time and memory for each pair of points whose ink overlaps.
const MAX_OVERLAPS: usize = 400_000;

pub(super) fn ellipse(element: Node, [rx, ry]: [&str; 2]) -> Result<Vec<Vec<Vec2>>, String> {
    let coordinate = |name| number(element, name, COORDINATE).map(Option::unwrap_or_default);
    let radius = |name| number(element, name, RADIUS)?.ok_or_else(|| format!("`{name}` is missing"));
    let radii = Vec2::new(radius(rx)?, radius(ry)?);
    let sides = (PI * radii.element_sum() / (2.0 * STEP)).max(39.0) as usize;
    let mut points = polyline::ellipse(Vec2::new(coordinate("cx")?, coordinate("cy")?), radii, sides);
    points.push(points[0]);
    Ok(vec![points])
}

pub(super) fn path(element: Node) -> Result<Vec<Vec<Vec2>>, String> {
    let data = element.attribute("d").ok_or("`d` is missing")?;
    check_cost(data)?;
    let mut lines: Vec<Vec<Vec2>> = Vec::new();
    let mut points = 0;
    for segment in SimplifyingPathParser::from(data) {
        let controls = match segment.map_err(|error| format!("bad path data: {error}"))? {
            SimplePathSegment::MoveTo { x, y } => {
                lines.push(vec![point(x, y)?]);
                continue;
            }
            SimplePathSegment::LineTo { x, y } => vec![point(x, y)?],
            SimplePathSegment::Quadratic { x1, y1, x, y } => vec![point(x1, y1)?, point(x, y)?],
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                vec![point(x1, y1)?, point(x2, y2)?, point(x, y)?]
            }
            SimplePathSegment::ClosePath => lines.last().map(|line| line[0]).into_iter().collect(),
        };
        let line = lines.last_mut().ok_or("path data must begin with `M`")?;
        let curve = bezier(&[&line[line.len() - 1..], &controls].concat());
        points += curve.len();
        if points > MAX_POINTS {
            return Err("the path is too long; split it".into());
        }
        line.extend(curve);
    }
    Ok(lines)
}

/// Refuses a figure that goes over the same ground again and again. `width` is that of its ink.
pub(super) fn check_tangle(lines: &[Vec<Vec2>], width: f32) -> Result<(), String> {
    let cell = |point: &Vec2| (*point / width.max(STEP)).floor().to_array().map(|side| side as i32);
    let mut cells: Vec<_> = lines.iter().flatten().map(cell).collect();
    cells.sort_unstable();
    let overlaps: usize = cells.chunk_by(|a, b| a == b).map(|points| points.len().pow(2)).sum();
    if overlaps > MAX_OVERLAPS {
        Err("the path overlaps itself too much; split it, or make it thinner".into())
    } else {
        Ok(())
    }
}

/// Refuses what would stall the simplifying parser: it expands arcs and recurses on repeated `Z`.
fn check_cost(data: &str) -> Result<(), String> {
    for (index, segment) in PathParser::from(data).map_while(Result::ok).enumerate() {
        if index == MAX_SEGMENTS {
            return Err(format!("the path has more than {MAX_SEGMENTS} segments; split it"));
        }
        if let PathSegment::EllipticalArc { rx, ry, x_axis_rotation, x, y, .. } = segment {
            point(rx, ry).and(point(x, y)).and(point(x_axis_rotation, 0.0))?;
        }
    }
    Ok(())
}

fn point(x: f64, y: f64) -> Result<Vec2, String> {
    let point = Vec2::new(x as f32, y as f32);
    if COORDINATE.contains(&point.x) && COORDINATE.contains(&point.y) {
        Ok(point)
    } else {
        Err(format!("path coordinates must lie within {MAX_COORDINATE} of the origin"))
    }
}

/// Points along a Bézier curve of two to four controls, without its start.
fn bezier(controls: &[Vec2]) -> Vec<Vec2> {
    let length: f32 = controls.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let steps = if length < 1e-3 { 0 } else { ((length / STEP) as usize).max(3) };
    let at = |t: f32| {
        let mut points = [Vec2::ZERO; 4];
        points[..controls.len()].copy_from_slice(controls);
        for remaining in (1..controls.len()).rev() {
            for index in 0..remaining {
                points[index] = points[index].lerp(points[index + 1], t);
            }
        }
        points[0]
    };
    (1..=steps).map(|step| at(step as f32 / steps as f32)).collect()
}
