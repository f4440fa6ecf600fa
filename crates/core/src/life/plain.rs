//! Life as it is defined, one cell at a time. Every fast path is tested against this.

use super::Board;

/// The eight neighbours of a cell, as rows down and columns right.
pub(super) const NEIGHBORS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// A Life board with a byte for each cell. Cells outside it are always dead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainBoard {
    rows: usize,
    cols: usize,
    cells: Vec<bool>,
}

impl PlainBoard {
    /// How many of a cell's eight neighbours are alive.
    pub fn count_neighbors(&self, row: usize, col: usize) -> u8 {
        let alive = |&(down, right): &(isize, isize)| {
            self.is_alive(row.wrapping_add_signed(down), col.wrapping_add_signed(right))
        };
        NEIGHBORS.iter().map(alive).map(u8::from).sum()
    }

    /// Takes one step, in which all cells change at once.
    pub fn update(&mut self) {
        self.cells = self.next_cells();
    }

    /// Whether the next step would change nothing.
    pub fn is_stable(&self) -> bool {
        self.next_cells() == self.cells
    }

    fn next_cells(&self) -> Vec<bool> {
        let mut next = Vec::with_capacity(self.cells.len());
        for row in 0..self.rows {
            next.extend((0..self.cols).map(|col| self.will_live(row, col)));
        }
        next
    }

    fn will_live(&self, row: usize, col: usize) -> bool {
        let neighbors = self.count_neighbors(row, col);
        (neighbors == 3) | (neighbors == 2) & self.is_alive(row, col)
    }

    fn is_alive(&self, row: usize, col: usize) -> bool {
        row < self.rows && col < self.cols && self.cells[row * self.cols + col]
    }
}

impl From<&Board> for PlainBoard {
    fn from(board: &Board) -> Self {
        let cells = (0..board.rows()).flat_map(|row| board.row(row)).collect();
        Self { rows: board.rows(), cols: board.cols(), cells }
    }
}

impl From<&PlainBoard> for Board {
    fn from(plain: &PlainBoard) -> Self {
        let mut board = Self::new(plain.rows, plain.cols).expect("the sides came from a board");
        for (row, cells) in plain.cells.chunks_exact(plain.cols).enumerate() {
            board.set_row(row, cells.iter().copied());
        }
        board
    }
}
