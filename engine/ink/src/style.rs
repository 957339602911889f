//! Stylesheets: the palette, and how each kind of ink looks.

use std::collections::HashMap;

use crate::InkError;
use crate::drawing::Colour;
use crate::error::without_bom;
use crate::marks::{Fade, Pigment};

type Rgb = [u8; 3];

/// Loud enough that nobody ships it.
const MISSING_COLOUR: Rgb = [255, 0, 255];
const MAX_STROKE_WIDTH: f32 = 32.0;

/// A palette and the look of edges, shade, rim, hatching, stains and grit.
#[derive(Clone, Debug)]
pub struct Style {
    palette: HashMap<String, Rgb>,
    edge: Finish,
    shade: Finish,
    rim: Finish,
    hatch: Finish,
    stain: Finish,
    grit: Finish,
}

/// How one pigment is laid down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finish {
    pub(crate) fill: Rgb,
    pub(crate) stroke: Option<Rgb>,
    pub(crate) stroke_width: f32,
    opacity: f32,
    hidden: bool,
}

impl Style {
    /// Reads class rules only: `.name{color:…}` is a palette entry, and the inks have their own classes.
    pub fn parse(css: &str) -> Result<Style, InkError> {
        let css = &without_comments(without_bom(css))?.to_lowercase();
        let plain = Finish::solid([0, 0, 0]);
        let palette = HashMap::new();
        let mut style =
            Style { palette, edge: plain, shade: plain, rim: plain, hatch: plain, stain: plain, grit: plain };
        for rule in css.split_inclusive('}').map(str::trim).filter(|rule| !rule.is_empty()) {
            let (selectors, declarations) = (rule.strip_suffix('}').and_then(|rule| rule.split_once('{')))
                .ok_or_else(|| InkError::at(css, rule, "expected `.class{property:value}`"))?;
            for selector in selectors.split(',').map(str::trim) {
                let class = class_of(selector).map_err(|message| InkError::at(css, selector, message))?;
                for declaration in declarations.split(';').map(str::trim).filter(|text| !text.is_empty()) {
                    style
                        .declare(class, declaration)
                        .map_err(|message| InkError::at(css, declaration, message))?;
                }
            }
        }
        Ok(style)
    }

    /// A palette colour as sRGB.
    pub fn colour(&self, name: &str) -> Option<[u8; 3]> {
        self.palette.get(name).copied()
    }

    pub(crate) fn finish(&self, pigment: Pigment, colours: &[Colour]) -> Finish {
        let solid = |colour: Option<Rgb>| Finish::solid(colour.unwrap_or(MISSING_COLOUR));
        match pigment {
            Pigment::Paint(index) => solid(colours.get(index).and_then(|colour| self.colour(&colour.name))),
            Pigment::Ink => solid(self.colour("ink")),
            Pigment::Edge => self.edge,
            Pigment::Shade => self.shade,
            Pigment::Rim => self.rim,
            Pigment::Hatch => self.hatch,
            Pigment::Stain => self.stain,
        }
    }

    pub(crate) fn opacity(&self, fade: Fade) -> f32 {
        if fade.grit { fade.opacity * self.grit.alpha() } else { fade.opacity }
    }

    pub(crate) fn widest_stroke(&self) -> f32 {
        let finishes = [self.edge, self.shade, self.rim, self.hatch, self.stain];
        finishes.iter().filter_map(|finish| finish.stroke.and(Some(finish.stroke_width))).fold(0.0, f32::max)
    }

    fn declare(&mut self, class: &str, declaration: &str) -> Result<(), String> {
        let (property, value) = declaration.split_once(':').ok_or("expected `property:value`")?;
        let (property, value) = (property.trim(), value.trim());
        match (class, property, value) {
            (_, "color", _) => {
                self.palette.insert(class.into(), rgb(value)?);
                Ok(())
            }
            ("edge", ..) => self.edge.set(property, value),
            ("shade", ..) => self.shade.set(property, value),
            ("rim", ..) => self.rim.set(property, value),
            ("hatch", ..) => self.hatch.set(property, value),
            ("stain", ..) => self.stain.set(property, value),
            ("grit", "opacity" | "display", _) => self.grit.set(property, value),
            ("paint", "fill", "currentcolor") => Ok(()),
            _ => Err(format!("`.{class}` does not take `{declaration}`")),
        }
    }
}

impl Finish {
    fn solid(fill: Rgb) -> Finish {
        Finish { fill, stroke: None, stroke_width: 1.0, opacity: 1.0, hidden: false }
    }

    pub(crate) fn alpha(&self) -> f32 {
        if self.hidden { 0.0 } else { self.opacity }
    }

    fn set(&mut self, property: &str, value: &str) -> Result<(), String> {
        match (property, value) {
            ("fill", _) => self.fill = rgb(value)?,
            ("stroke", "none") => self.stroke = None,
            ("stroke", _) => self.stroke = Some(rgb(value)?),
            ("stroke-width", _) => self.stroke_width = number(value, MAX_STROKE_WIDTH)?,
            ("stroke-linejoin", "round") => {}
            ("opacity", _) => self.opacity = number(value, 1.0)?,
            ("display", "none" | "inline") => self.hidden = value == "none",
            _ => return Err(format!("`{property}:{value}` is not supported")),
        }
        Ok(())
    }
}

/// Keeps the line breaks inside comments, so that errors still name the right line.
fn without_comments(css: &str) -> Result<String, InkError> {
    let mut kept = String::new();
    let mut rest = css;
    while let Some((before, opened)) = rest.split_once("/*") {
        let (comment, after) =
            opened.split_once("*/").ok_or_else(|| InkError::at(css, opened, "the comment never ends"))?;
        kept.push_str(before);
        kept.extend(comment.matches('\n'));
        rest = after;
    }
    Ok(kept + rest)
}

fn class_of(selector: &str) -> Result<&str, String> {
    let is_name =
        |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    let class = selector.strip_prefix('.').filter(is_name);
    class.ok_or_else(|| format!("expected a class such as `.wood`, not `{selector}`"))
}

fn rgb(value: &str) -> Result<Rgb, String> {
    match value.parse() {
        Ok(svgtypes::Color { red, green, blue, alpha: u8::MAX }) => Ok([red, green, blue]),
        _ => Err(format!("`{value}` is not an opaque colour such as `#8a6a4a`")),
    }
}

fn number(value: &str, max: f32) -> Result<f32, String> {
    let number = value.parse().ok().filter(|number| (0.0..=max).contains(number));
    number.ok_or_else(|| format!("expected a number from 0 to {max}, not `{value}`"))
}
