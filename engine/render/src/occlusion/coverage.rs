//! One bit for each pixel of the screen: whether something opaque is known to lie over it.

use glam::UVec2;
use std::ops::Range;

const WORD: u32 = u64::BITS;

#[derive(Default)]
pub(super) struct Coverage {
    words_a_row: usize,
    words: Vec<u64>,
}

/// The bits of a span of pixels that fall in one word of its row.
fn mask(span: &Range<u32>, word: u32) -> u64 {
    let (skipped, spare) =
        (span.start.saturating_sub(word * WORD), ((word + 1) * WORD).saturating_sub(span.end));
    (u64::MAX << skipped) & (u64::MAX >> spare)
}

fn words_under(span: &Range<u32>) -> Range<u32> {
    if span.is_empty() { 0..0 } else { span.start / WORD..span.end.div_ceil(WORD) }
}

impl Coverage {
    pub(super) fn clear(&mut self, screen: UVec2) {
        self.words_a_row = screen.x.div_ceil(WORD) as usize;
        self.words.clear();
        self.words.resize(self.words_a_row * screen.y as usize, 0);
    }

    /// From the first pixel of the span that is not covered to the last.
    pub(super) fn bare(&self, y: u32, span: Range<u32>) -> Option<Range<u32>> {
        let (row, mut bare) = (y as usize * self.words_a_row, None::<Range<u32>>);
        for word in words_under(&span) {
            let bits = !self.words[row + word as usize] & mask(&span, word);
            if bits != 0 {
                let start = bare.map_or(word * WORD + bits.trailing_zeros(), |bare| bare.start);
                bare = Some(start..(word + 1) * WORD - bits.leading_zeros());
            }
        }
        bare
    }

    pub(super) fn cover(&mut self, y: u32, span: Range<u32>) {
        for word in words_under(&span) {
            self.words[y as usize * self.words_a_row + word as usize] |= mask(&span, word);
        }
    }
}
