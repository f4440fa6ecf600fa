//! A small world as plain values, which is easy to build, to cut down and to compare.

use std::ops::Range;

/// A row and a column.
pub(super) type Cell = [usize; 2];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Scene {
    pub rows: usize,
    pub cols: usize,
    /// The states, row by row.
    pub cells: Vec<u8>,
    pub emitters: Vec<(Cell, u8)>,
}

impl Scene {
    pub(super) fn filled([rows, cols]: Cell, state: u8) -> Self {
        Self { rows, cols, cells: vec![state; rows * cols], emitters: Vec::new() }
    }

    pub(super) fn from_fn(size: Cell, state: impl FnMut(Cell) -> u8) -> Self {
        let blank = Self::filled(size, 0);
        Self { cells: blank.places().map(state).collect(), ..blank }
    }

    pub(super) fn size(&self) -> Cell {
        [self.rows, self.cols]
    }

    /// Every cell, in reading order.
    pub(super) fn places(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.cells.len()).map(move |index| [index / cols, index % cols])
    }

    pub(super) fn at(&self, [row, col]: Cell) -> u8 {
        self.cells[row * self.cols + col]
    }

    /// Does nothing outside the grid.
    pub(super) fn set(&mut self, [row, col]: Cell, state: u8) {
        if row < self.rows && col < self.cols {
            self.cells[row * self.cols + col] = state;
        }
    }

    /// In the middle of a frame that is `width` cells wide.
    pub(super) fn framed(&self, width: usize, state: u8) -> Self {
        let mut framed = Self::filled(self.size().map(|side| side + 2 * width), state);
        self.places().for_each(|cell| framed.set(cell.map(|it| it + width), self.at(cell)));
        framed
    }

    /// Without some rows (axis 0) or columns (axis 1), and without the emitters in them.
    pub(super) fn without(&self, axis: usize, band: Range<usize>) -> Self {
        let mut size = self.size();
        size[axis] -= band.len();
        let is_kept = |cell: &Cell| !band.contains(&cell[axis]);
        let moved = |&(mut cell, state): &(Cell, u8)| {
            cell[axis] -= if cell[axis] >= band.end { band.len() } else { 0 };
            (cell, state)
        };
        Self {
            cells: self.places().filter(is_kept).map(|cell| self.at(cell)).collect(),
            emitters: self.emitters.iter().filter(|it| is_kept(&it.0)).map(moved).collect(),
            ..Self::filled(size, 0)
        }
    }

    /// How many cells and emitters there are to take in, beside the background.
    pub(super) fn grains(&self) -> usize {
        self.cells.iter().filter(|&&state| state != 0).count() + self.emitters.len()
    }
}
