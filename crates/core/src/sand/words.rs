//! Writing a whole grid 64 cells at a time.

use super::Grid;
use super::planes::Cells;

impl Grid {
    /// Replaces every cell, row by row. `word(index)` gives the walls, the sand and the water among
    /// a row's 64 columns from `64 * index`.
    pub(crate) fn fill_words(&mut self, mut word: impl FnMut(usize) -> [u64; 3]) {
        for row in 0..self.rows() {
            // Clearing the row also wakes it.
            self.set_row(row, []);
            for strip in 0..self.planes.strips() {
                let [wall, sand, water] = word(strip);
                self.planes.set_word(row, strip, Cells { grain: sand | water, solid: wall | sand });
            }
        }
    }
}
