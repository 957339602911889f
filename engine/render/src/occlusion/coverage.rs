//! One bit for each pixel of the screen: whether something opaque is known to lie over it.

use glam::UVec2;
use std::ops::Range;

/// Pixels that are read or covered at once. A word that starts on any byte holds this many from any pixel.
pub(super) const STRIP: u32 = 56;
const WORD_BYTES: usize = size_of::<u64>();

#[derive(Default)]
pub(super) struct Coverage {
    bytes_a_row: usize,
    bytes: Vec<u8>,
}

/// The bits from `start` up to `end`, which are at most [`STRIP`]. None if it ends before it starts.
pub(super) fn span(start: u32, end: u32) -> u64 {
    1_u64.wrapping_shl(end).saturating_sub(1_u64.wrapping_shl(start))
}

impl Coverage {
    pub(super) fn clear(&mut self, screen: UVec2) {
        self.bytes_a_row = screen.x as usize / 8 + WORD_BYTES;
        self.bytes.clear();
        self.bytes.resize(self.bytes_a_row * screen.y as usize, 0);
    }

    /// Goes down the strip that starts at `left`. For each row, `visit` gets the bits that are covered, and
    /// returns those that it covers.
    #[inline(always)]
    pub(super) fn sweep(&mut self, left: u32, rows: Range<u32>, mut visit: impl FnMut(u32, u64) -> u64) {
        let (byte, shift) = (left as usize / 8, left % 8);
        for y in rows {
            if let Some(word) = self.bytes[y as usize * self.bytes_a_row + byte..].first_chunk_mut() {
                let covered = u64::from_le_bytes(*word);
                *word = (covered | visit(y, covered >> shift) << shift).to_le_bytes();
            }
        }
    }
}
