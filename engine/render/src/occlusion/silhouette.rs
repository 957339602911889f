//! What an image covers, row by row.

use super::octagon::Octagon;
use glam::{UVec2, Vec4};
use kosa_core::draw::Image;

/// What the filter can give between the centres of two rows of texels, in texels from the left of the quad.
/// Outside `x` to `y` all is clear, and from `z` to `w` all is opaque. A span may end before it starts.
pub(super) type Band = Vec4;

#[derive(Clone, Debug, Default)]
pub(crate) struct Silhouette {
    /// The box around the texels that are not clear. The quad reaches half a texel further each way.
    pub(crate) corner: UVec2,
    pub(crate) size: UVec2,
    /// One more than the box has rows.
    pub(super) bands: Vec<Band>,
    /// The same more roughly, for a sprite that is turned.
    pub(super) inked: Octagon,
    pub(super) solid: Octagon,
}

/// The first texel of a run, and the one after its last.
type Run = [u32; 2];
const NO_RUN: Run = [u16::MAX as u32, 0];

impl Silhouette {
    pub(crate) fn of(image: &Image) -> Self {
        let rows = image.pixels.chunks_exact(image.width.max(1) as usize * 4).map(bytemuck::cast_slice);
        let runs: Vec<[Run; 2]> = rows.map(|row| [inked_run(row), longest_solid_run(row)]).collect();
        let is_inked = |[inked, _]: &[Run; 2]| *inked != NO_RUN;
        let (Some(top), Some(bottom)) = (runs.iter().position(is_inked), runs.iter().rposition(is_inked))
        else {
            return Self::default();
        };
        let [left, right] = runs.iter().map(|[inked, _]| *inked).fold(NO_RUN, union);
        let padded = [&[[NO_RUN; 2]], &runs[top..=bottom], &[[NO_RUN; 2]]].concat();
        let band = |rows: &[[Run; 2]]| {
            let ([inked_above, solid_above], [inked_below, solid_below]) = (rows[0], rows[1]);
            let [first, end] = union(inked_above, inked_below);
            let solid = [solid_above[0].max(solid_below[0]) + 1, solid_above[1].min(solid_below[1])];
            // The centre of texel `left` is one texel into the quad.
            Band::from([first, end + 1, solid[0], solid[1]].map(|x| x as f32)) - left as f32
        };
        let bands: Vec<_> = padded.windows(2).map(band).collect();
        Self {
            corner: UVec2::new(left, top as u32),
            size: UVec2::new(right - left, (bottom - top + 1) as u32),
            inked: Octagon::around(&bands),
            solid: Octagon::within(&bands),
            bands,
        }
    }
}

fn union(a: Run, b: Run) -> Run {
    [a[0].min(b[0]), a[1].max(b[1])]
}

fn inked_run(row: &[[u8; 4]]) -> Run {
    let is_inked = |texel: &[u8; 4]| *texel != [0; 4];
    let ends = row.iter().position(is_inked).zip(row.iter().rposition(is_inked));
    ends.map_or(NO_RUN, |(first, last)| [first as u32, last as u32 + 1])
}

fn longest_solid_run(row: &[[u8; 4]]) -> Run {
    let (mut longest, mut length, mut start) = (NO_RUN, 0, 0);
    for (texel, end) in row.iter().zip(1..) {
        if texel[3] < u8::MAX {
            start = end;
        } else if end - start > length {
            (longest, length) = ([start, end], end - start);
        }
    }
    longest
}
