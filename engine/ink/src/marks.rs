//! What the ink pass leaves behind, and its compact encoding.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::geometry::Ring;

/// Points are rounded to this grid, on which most steps between neighbours fit one byte.
const STEPS_PER_UNIT: f32 = 10.0;

/// One drawing instruction. A run is a sequence of them.
#[derive(Serialize, Deserialize)]
pub(crate) enum Mark {
    Fill(Pigment, PackedRings),
    /// The marks up to the matching `EndFade`, or to the end of the run, are faded as one picture.
    BeginFade(Fade),
    EndFade,
}

/// What a path is filled with. The stylesheet decides how each looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pigment {
    /// An index into the drawing's colours.
    Paint(usize),
    /// The palette's `ink`, for strokes the pass adds in every style.
    Ink,
    Edge,
    Shade,
    Rim,
    Hatch,
    Stain,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Fade {
    pub(crate) opacity: f32,
    /// Whether the stylesheet's `grit` opacity applies as well.
    pub(crate) grit: bool,
}

/// Rings in which each point is a step on the grid from the point before it.
#[derive(Serialize, Deserialize)]
pub(crate) struct PackedRings(Vec<Vec<[i32; 2]>>);

impl PackedRings {
    pub(crate) fn pack(rings: &[Ring]) -> PackedRings {
        let mut pen = IVec2::ZERO;
        let mut step_to = |point: &Vec2| {
            let from = std::mem::replace(&mut pen, (*point * STEPS_PER_UNIT).round().as_ivec2());
            (pen - from).to_array()
        };
        PackedRings(rings.iter().map(|ring| ring.iter().map(&mut step_to).collect()).collect())
    }

    pub(crate) fn unpack(&self) -> Vec<Ring> {
        let mut pen = IVec2::ZERO;
        let mut follow = |&step: &[i32; 2]| {
            pen = pen.wrapping_add(step.into());
            pen.as_vec2() / STEPS_PER_UNIT
        };
        self.0.iter().map(|ring| ring.iter().map(&mut follow).collect()).collect()
    }
}

impl Mark {
    pub(crate) fn encode(&self, bytes: &mut Vec<u8>) {
        postcard::to_io(self, bytes).expect("writing to memory cannot fail");
    }

    pub(crate) fn decode_all(mut bytes: &[u8]) -> impl Iterator<Item = Mark> {
        std::iter::from_fn(move || {
            let (mark, rest) = postcard::take_from_bytes(bytes).ok()?;
            bytes = rest;
            Some(mark)
        })
    }
}
