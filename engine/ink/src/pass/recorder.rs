//! Collects fills in draw order and cuts them into runs.

use glam::Vec2;

use crate::drawing::{ROOT, Run};
use crate::geometry::{self, Region, Ring, polyline};
use crate::marks::{Fade, Mark, PackedRings, Pigment};

/// Detail that no zoom would show is not stored.
const TOLERANCE: f32 = 0.1;
const SMALLEST_AREA: f32 = 0.5;

pub(super) struct Fill {
    pigment: Pigment,
    rings: Vec<Ring>,
}

impl Fill {
    pub(super) fn area(pigment: Pigment, region: &Region) -> Fill {
        let visible = region.rings().iter().filter(|ring| polyline::signed_area(ring).abs() > SMALLEST_AREA);
        Fill { pigment, rings: visible.map(|ring| polyline::simplified(ring, TOLERANCE)).collect() }
    }

    pub(super) fn strokes(pigment: Pigment, rings: Vec<Ring>) -> Fill {
        Fill { pigment, rings }
    }
}

#[derive(Default)]
pub(super) struct Recorder {
    runs: Vec<Run>,
    marks: Vec<u8>,
    /// The fading groups around the next fill, outermost first.
    fades: Vec<Fade>,
    /// How many of `fades` the current run has begun. A run is painted alone, so each begins them anew.
    begun: usize,
}

impl Recorder {
    pub(super) fn begin_fade(&mut self, fade: Fade) {
        self.fades.push(fade);
    }

    pub(super) fn end_fade(&mut self) {
        self.fades.pop();
        if self.begun > self.fades.len() {
            self.begun -= 1;
            self.write(&Mark::EndFade);
        }
    }

    pub(super) fn fill(&mut self, part: usize, fill: &Fill) {
        let Some((min, max)) = geometry::bounds(fill.rings.iter().flatten().copied()) else { return };
        match self.runs.last_mut() {
            Some(run) if run.part == part => (run.min, run.max) = (run.min.min(min), run.max.max(max)),
            _ => {
                self.runs.push(Run { part, min, max, marks: self.marks.len()..self.marks.len() });
                self.begun = 0;
            }
        }
        while let Some(&fade) = self.fades.get(self.begun) {
            self.begun += 1;
            self.write(&Mark::BeginFade(fade));
        }
        self.write(&Mark::Fill(fill.pigment, PackedRings::pack(&fill.rings)));
    }

    /// The runs and the encoded marks they point into. An empty drawing still has one run.
    pub(super) fn finish(mut self) -> (Vec<Run>, Vec<u8>) {
        if self.runs.is_empty() {
            self.runs.push(Run { part: ROOT, min: Vec2::ZERO, max: Vec2::ZERO, marks: 0..0 });
        }
        (self.runs, self.marks)
    }

    fn write(&mut self, mark: &Mark) {
        mark.encode(&mut self.marks);
        if let Some(run) = self.runs.last_mut() {
            run.marks.end = self.marks.len();
        }
    }
}
