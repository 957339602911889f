//! Inks the figures between two group boundaries, which share one heavy silhouette.

use std::slice;

use glam::Vec2;

use super::brush::{self, EDGE_WIDTH, SILHOUETTE_WIDTH, Tube};
use super::random::Random;
use super::recorder::Fill;
use super::shading;
use crate::InkError;
use crate::geometry::Region;
use crate::marks::Pigment;
use crate::source::{Figure, Role};

/// The weight of a thin outline, relative to a full one.
const THIN: f32 = 0.7;
const DREAD_LUMPS: f32 = 0.13;

pub(super) struct Cluster {
    /// No contour crosses this, so a limb merges with what it hangs from.
    joint: Region,
    /// The latest filled figure, to which marks and shadows are clipped.
    backdrop: Option<Region>,
    solids: Vec<Region>,
    fills: Vec<Fill>,
    /// The latest body's shading, held back so that it falls on that body's marks too.
    shading: Vec<Fill>,
}

impl Cluster {
    pub(super) fn new(joint: Region) -> Cluster {
        Cluster { joint, backdrop: None, solids: Vec::new(), fills: Vec::new(), shading: Vec::new() }
    }

    /// An empty cluster for a group inside the same part.
    pub(super) fn nested(&self) -> Cluster {
        Cluster { backdrop: self.backdrop.clone(), ..Cluster::new(self.joint.clone()) }
    }

    pub(super) fn add(&mut self, figure: &Figure, colour: &str, random: &mut Random) -> Result<(), InkError> {
        let lines: Vec<Vec<Vec2>> = figure.polylines.iter().map(|line| brush::wobbled(line)).collect();
        let paint = Pigment::Paint(figure.colour);
        match figure.role {
            Role::Mark => self.fills.push(Fill::area(paint, &self.clipped(&lines, figure)?)),
            Role::Shadow => self.fills.extend(shading::cast(&self.clipped(&lines, figure)?, random)),
            Role::Line => {
                self.fills.append(&mut self.shading);
                let strokes = lines.iter().map(|line| brush::stroke(line, figure.stroke_width));
                self.fills.push(Fill::strokes(paint, strokes.collect()));
            }
            Role::Blob => self.lay(area(&lines), paint, 0.0),
            Role::Flat => self.lay(area(&lines), paint, figure.stroke_width * THIN),
            Role::Shape => self.lay_lit(area(&lines), figure, colour, random),
            Role::Tube | Role::Stalk => {
                for spine in &lines {
                    self.lay_lit(Tube::new(spine, &figure.widths).body(0.0), figure, colour, random);
                }
            }
            Role::Dread => {
                for spine in &lines {
                    let tube = Tube::new(spine, &figure.widths);
                    self.lay_lit(tube.body(DREAD_LUMPS), figure, colour, random);
                    self.shading.push(Fill::strokes(Pigment::Ink, tube.ribs()));
                }
            }
        }
        Ok(())
    }

    /// Everything added since the last call, in draw order, over its silhouette.
    pub(super) fn take(&mut self, random: &mut Random) -> Vec<Fill> {
        let mut fills = Vec::new();
        if !self.solids.is_empty() {
            let mass = Region::union_of(&std::mem::take(&mut self.solids));
            fills.push(self.edge(&mass, SILHOUETTE_WIDTH));
            if self.joint.is_empty() {
                fills.push(Fill::strokes(Pigment::Hatch, brush::strays(&mass, random)));
            }
        }
        fills.append(&mut self.fills);
        fills.append(&mut self.shading);
        fills
    }

    fn lay(&mut self, body: Region, paint: Pigment, edge_width: f32) {
        self.fills.append(&mut self.shading);
        if edge_width > 0.0 {
            self.fills.push(self.edge(&body, edge_width));
        }
        self.fills.push(Fill::area(paint, &body));
        self.backdrop = Some(body);
    }

    fn lay_lit(&mut self, body: Region, figure: &Figure, colour: &str, random: &mut Random) {
        let shading = shading::lit(&body, colour, &self.joint, random);
        let edge_width = if figure.role == Role::Stalk {
            EDGE_WIDTH * THIN
        } else {
            self.solids.push(body.clone());
            EDGE_WIDTH
        };
        self.lay(body, Pigment::Paint(figure.colour), edge_width);
        self.shading = shading;
    }

    fn edge(&self, body: &Region, width: f32) -> Fill {
        Fill::area(Pigment::Edge, &brush::contour(body, width).without(&self.joint))
    }

    fn clipped(&self, lines: &[Vec<Vec2>], figure: &Figure) -> Result<Region, InkError> {
        let orphan =
            || InkError::new(figure.line, "a mark or shadow needs a filled element before it in its part");
        Ok(area(lines).within(self.backdrop.as_ref().ok_or_else(orphan)?))
    }
}

/// Each sub-path is filled alone, so overlapping ones add up whichever way they wind.
fn area(lines: &[Vec<Vec2>]) -> Region {
    let pieces: Vec<Region> = lines.iter().map(|line| Region::enclosed_by(slice::from_ref(line))).collect();
    Region::union_of(&pieces)
}
