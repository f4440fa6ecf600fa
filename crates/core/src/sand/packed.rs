//! A row with each cell's two bits side by side, as a recording has them.

use super::Grid;
use super::planes::Cells;
use crate::bits::{columns_in, words_in};

impl Grid {
    /// A row's states, 32 to a word and the leftmost lowest, with zeros after the last.
    pub(super) fn packed_row(&self, row: usize) -> impl Iterator<Item = u64> + '_ {
        (0..self.planes.strips()).flat_map(move |strip| {
            let cells = self.planes.word(row, strip);
            // Wall is 1, sand 2 and water 3.
            let odd = (cells.grain ^ cells.solid) & columns_in(strip, self.cols());
            [0, 32].map(|half| spread(odd >> half) | spread(cells.grain >> half) << 1)
        })
    }

    /// Undoes [`packed_row`](Self::packed_row), from the bytes of its words.
    pub(super) fn set_packed_row(&mut self, row: usize, bytes: &[u8]) {
        // Clearing the row also wakes it.
        self.set_row(row, []);
        let mut words = words_in(bytes);
        for strip in 0..self.planes.strips() {
            let halves = [(); 2].map(|()| words.next().unwrap_or(0));
            let bit = |shift: u32| {
                (gather(halves[0] >> shift) | gather(halves[1] >> shift) << 32)
                    & columns_in(strip, self.cols())
            };
            let (odd, grain) = (bit(0), bit(1));
            self.planes.set_word(row, strip, Cells { grain, solid: grain ^ odd });
        }
    }
}

/// Moves bit `i` of the lower half to bit `2 i`.
fn spread(word: u64) -> u64 {
    [16, 8, 4, 2, 1].into_iter().fold(word & u64::from(u32::MAX), |word, shift| {
        (word | word << shift) & (u64::MAX / ((1 << shift) + 1))
    })
}

/// Moves bit `2 i` to bit `i`.
fn gather(word: u64) -> u64 {
    [1, 2, 4, 8, 16].into_iter().fold(word & (u64::MAX / 3), |word, shift| {
        (word | word >> shift) & (u64::MAX / ((1 << (2 * shift)) + 1))
    })
}
