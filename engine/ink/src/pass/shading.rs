//! Light falls from the upper left: a thin rim faces it, and a hard crescent with hatching lies opposite.

use glam::Vec2;

use super::brush::{FINE_WIDTH, stroke};
use super::random::{Random, noise};
use super::recorder::Fill;
use crate::geometry::{Region, Ring, polyline};
use crate::marks::Pigment;

/// Colours that are never hatched or stained unasked: on a face, hatching reads as stubble.
const CLEAN_COLOURS: [&str; 6] = ["skin", "zombie", "troll", "fur", "paper", "gold"];
const AWAY_FROM_LIGHT: Vec2 = Vec2::new(0.8, 0.7);

// The depth of a body's shadow follows its thickness, and decides how much texture it gets.
const MAX_CLEAN_DEPTH: f32 = 7.0;
const HATCHED_DEPTH: f32 = 7.5;
const CROSS_HATCHED_DEPTH: f32 = 13.0;
const MAX_DEPTH: f32 = 22.0;
const MAX_RIM_DEPTH: f32 = 3.4;

const HATCH_GAP: f32 = 6.5;
const HATCH_ANGLE: f32 = -1.0;
const CROSS_HATCH_ANGLE: f32 = 0.5;
const AREA_PER_BLEMISH: f32 = 840.0;
const MAX_BLEMISHES: usize = 4_000;

/// The shade, rim and texture of a lit body. The rim stays out of `joint`.
pub(super) fn lit(body: &Region, colour: &str, joint: &Region, random: &mut Random) -> Vec<Fill> {
    let Some(bounds) = body.bounds() else { return Vec::new() };
    let deepest = if CLEAN_COLOURS.contains(&colour) { MAX_CLEAN_DEPTH } else { MAX_DEPTH };
    let depth = (1.25 * body.area() / body.perimeter()).min(deepest);
    let rim = crescent(body, -(depth * 0.55).min(MAX_RIM_DEPTH)).without(joint);
    let mut fills = vec![Fill::area(Pigment::Shade, &crescent(body, depth)), Fill::area(Pigment::Rim, &rim)];
    if depth > HATCHED_DEPTH {
        let stains = stains(&scatter(body, bounds, random), depth, random);
        let mut strokes = hatching(&crescent(body, depth * 1.35), HATCH_ANGLE, random);
        if depth > CROSS_HATCHED_DEPTH {
            strokes.extend(hatching(&crescent(body, depth * 0.6), CROSS_HATCH_ANGLE, random));
        }
        strokes.extend(flecks(body, &scatter(body, bounds, random)));
        fills.push(Fill::area(Pigment::Stain, &stains.within(body)));
        fills.push(Fill::strokes(Pigment::Hatch, strokes));
    }
    fills
}

/// A shadow that the artist drew.
pub(super) fn cast(shadow: &Region, random: &mut Random) -> [Fill; 2] {
    [Fill::area(Pigment::Shade, shadow), Fill::strokes(Pigment::Hatch, hatching(shadow, HATCH_ANGLE, random))]
}

/// The side of the body away from the light, or for a negative depth the side facing it.
fn crescent(body: &Region, depth: f32) -> Region {
    body.without(&body.warped(6.0, |point| (noise(point, 2.0, 0.06) * 0.22 - AWAY_FROM_LIGHT) * depth))
}

/// Rows of broken, nearly parallel strokes.
fn hatching(area: &Region, angle: f32, random: &mut Random) -> Vec<Ring> {
    let Some((min, max)) = area.bounds() else { return Vec::new() };
    let diagonal = min.distance(max);
    let mut strokes = Vec::new();
    for row in 0..(diagonal / HATCH_GAP).ceil() as usize {
        let offset = row as f32 * HATCH_GAP - diagonal / 2.0;
        let origin = min.midpoint(max) + Vec2::from_angle(angle).perp() * offset;
        let direction = Vec2::from_angle(angle + random.between(-0.04, 0.04));
        for (mut pen, end) in area.spans(origin, direction) {
            while end - pen > 5.0 {
                let length = random.between(18.0, 44.0).min(end - pen);
                let from = origin + direction * (pen + random.between(0.0, length * 0.2));
                let line = polyline::straight(from, origin + direction * (pen + length), 4);
                if random.chance(0.9) {
                    strokes.push(stroke(&line, FINE_WIDTH * random.between(0.7, 1.2)));
                }
                pen += length + 2.0;
            }
        }
    }
    strokes
}

/// Places for blemishes in the box around a body, more of them for a larger body.
fn scatter(body: &Region, (min, max): (Vec2, Vec2), random: &mut Random) -> Vec<Vec2> {
    let count = ((body.area() / AREA_PER_BLEMISH).round() as usize).min(MAX_BLEMISHES);
    (0..count).map(|_| Vec2::new(random.between(min.x, max.x), random.between(min.y, max.y))).collect()
}

fn stains(places: &[Vec2], depth: f32, random: &mut Random) -> Region {
    let discs: Vec<Region> =
        places.iter().map(|&place| Region::disc(place, random.between(3.0, depth * 1.1))).collect();
    Region::union_of(&discs).warped(3.0, |point| noise(point, 4.0, 0.2) * 3.0)
}

fn flecks(body: &Region, places: &[Vec2]) -> impl Iterator<Item = Ring> {
    let inside = places.iter().filter(|&&place| body.surrounds(place, 6.0));
    inside.map(|&place| stroke(&polyline::straight(place, place + Vec2::new(3.0, -5.0), 3), 1.7))
}
