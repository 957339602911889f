//! Tests through the crate's public face, and what they share.

mod bad_sources;
mod inking;
mod posing;
mod storage;
mod styles;

use glam::Vec2;

use crate::{Drawing, Raster, Style};

const CSS: &str = "
    .ink{color:#000} .red{color:#f00} .blue{color:#00f} .skin{color:#f00}
    .edge{fill:#000} .shade{fill:#000;opacity:.5} .rim{fill:#fff;opacity:.5} .hatch,.stain{display:none}";
const BLACK: [u8; 4] = [0, 0, 0, 255];
const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];

/// The body starts on line 2.
fn svg(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' id='test'>\n{body}\n</svg>")
}

fn ink(body: &str) -> Drawing {
    Drawing::ink(&svg(body)).unwrap()
}

/// A square from the origin to (100, 100).
fn square(class: &str) -> String {
    format!("<path class='{class}' d='M0 0 L100 0 L100 100 L0 100Z'/>")
}

fn style(extra_rules: &str) -> Style {
    Style::parse(&format!("{CSS}{extra_rules}")).unwrap()
}

/// The first run at one pixel per unit.
fn paint(body: &str) -> Raster {
    ink(body).rasterize(0, &style(""), 1.0)
}

/// The pixel at a position in SVG units, in a raster of one pixel per unit.
fn pixel(raster: &Raster, x: i32, y: i32) -> [u8; 4] {
    let place = Vec2::new(x as f32, y as f32) - raster.top_left;
    if place.min_element() < 0.0 || place.x >= raster.width as f32 || place.y >= raster.height as f32 {
        return CLEAR;
    }
    raster.pixels.as_chunks().0[place.y as usize * raster.width as usize + place.x as usize]
}
