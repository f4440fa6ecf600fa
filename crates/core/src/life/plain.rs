//! Life as it is defined, one cell at a time. Every fast path is tested against this.

use super::{Board, Rule};

/// The eight neighbours of a cell, as rows down and columns right.
const NEIGHBORS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The rows and columns of a cell's neighbours. Beyond an edge is the opposite edge, or nothing.
#[inline(always)]
pub(super) fn neighbors(
    row: usize,
    col: usize,
    [rows, cols]: [usize; 2],
    wraps: bool,
) -> impl Iterator<Item = (usize, usize)> {
    NEIGHBORS.into_iter().filter_map(move |(down, right)| {
        let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if row < rows && col < cols {
            Some((row, col))
        } else {
            wraps.then(|| (row.wrapping_add(rows) % rows, col.wrapping_add(cols) % cols))
        }
    })
}

/// A Life board with a byte for each cell. Cells outside it are always dead, unless it wraps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainBoard {
    rows: usize,
    cols: usize,
    wraps: bool,
    rule: Rule,
    cells: Vec<bool>,
}

impl PlainBoard {
    /// How many of a cell's eight neighbours are alive.
    pub fn count_neighbors(&self, row: usize, col: usize) -> u8 {
        let cells = neighbors(row, col, [self.rows, self.cols], self.wraps);
        cells.map(|(row, col)| u8::from(self.is_alive(row, col))).sum()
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
        self.rule.will_live(self.is_alive(row, col), self.count_neighbors(row, col))
    }

    fn is_alive(&self, row: usize, col: usize) -> bool {
        self.cells[row * self.cols + col]
    }
}

impl From<&Board> for PlainBoard {
    fn from(board: &Board) -> Self {
        let cells = (0..board.rows()).flat_map(|row| board.row(row)).collect();
        Self {
            rows: board.rows(),
            cols: board.cols(),
            wraps: board.wraps(),
            rule: board.rule(),
            cells,
        }
    }
}

impl From<&PlainBoard> for Board {
    fn from(plain: &PlainBoard) -> Self {
        let mut board = Self::new(plain.rows, plain.cols).expect("the sides came from a board");
        board.set_rule(plain.rule);
        board.set_wraps(plain.wraps);
        for (row, cells) in plain.cells.chunks_exact(plain.cols).enumerate() {
            board.set_row(row, cells.iter().copied());
        }
        board
    }
}
