//! A row with each cell's two bits side by side, as a recording has them.

use super::Grid;
use crate::bits::columns_in;

impl Grid {
    /// A row's states, 32 to a word and the leftmost lowest, with zeros after the last.
    pub(crate) fn packed_row(&self, row: usize) -> impl Iterator<Item = u64> + '_ {
        (0..self.planes.strips()).flat_map(move |strip| {
            let cells = self.planes.word(row, strip);
            // Wall is 1, sand 2 and water 3.
            let odd = (cells.grain ^ cells.solid) & columns_in(strip, self.cols());
            [0, 32].map(|half| spread(odd >> half) | spread(cells.grain >> half) << 1)
        })
    }
}

/// Moves bit `i` of the lower half to bit `2 i`.
fn spread(word: u64) -> u64 {
    [16, 8, 4, 2, 1].into_iter().fold(word & u64::from(u32::MAX), |word, shift| {
        (word | word << shift) & (u64::MAX / ((1 << shift) + 1))
    })
}
