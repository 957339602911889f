//! Numeric attributes, each held to a range. Errors are bare messages; the reader adds the line.

use std::ops::RangeInclusive;

use glam::Vec2;
use roxmltree::Node;

use super::MAX_COORDINATE;

type Range = RangeInclusive<f32>;

pub(super) const COORDINATE: Range = -MAX_COORDINATE..=MAX_COORDINATE;
pub(super) const RADIUS: Range = 0.0..=MAX_COORDINATE;
pub(super) const WIDTH: Range = 0.0..=512.0;
pub(super) const OPACITY: Range = 0.0..=1.0;

/// One or more numbers, separated by spaces or commas.
pub(super) fn numbers(element: Node, name: &str, range: Range) -> Result<Option<Vec<f32>>, String> {
    let Some(text) = element.attribute(name) else { return Ok(None) };
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    let values: Option<Vec<f32>> =
        words.map(|word| word.parse().ok().filter(|value| range.contains(value))).collect();
    match values {
        Some(values) if !values.is_empty() => Ok(Some(values)),
        _ => Err(format!("`{name}` takes numbers from {} to {}, not `{text}`", range.start(), range.end())),
    }
}

pub(super) fn number(element: Node, name: &str, range: Range) -> Result<Option<f32>, String> {
    match numbers(element, name, range)?.as_deref() {
        None => Ok(None),
        Some(&[value]) => Ok(Some(value)),
        Some(_) => Err(format!("`{name}` takes one number")),
    }
}

pub(super) fn point(element: Node, name: &str) -> Result<Option<Vec2>, String> {
    match numbers(element, name, COORDINATE)?.as_deref() {
        None => Ok(None),
        Some(&[x, y]) => Ok(Some(Vec2::new(x, y))),
        Some(_) => Err(format!("`{name}` takes two numbers, x and y")),
    }
}
