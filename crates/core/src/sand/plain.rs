//! The sand rules as they are defined, one cell at a time. Every fast path is tested against this.

use super::Element::{self, Empty, Sand, Wall, Water};
use super::{Emitter, Grid};

/// A grain trades places with the cell `down` rows and `right` columns away, if that holds `onto`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Move {
    pub down: usize,
    pub right: isize,
    pub onto: Element,
}

const FALL: Move = Move { down: 1, right: 0, onto: Empty };
const SINK: Move = Move { down: 1, right: 0, onto: Water };
const SLIDE_LEFT: Move = Move { down: 1, right: -1, onto: Empty };
const SLIDE_RIGHT: Move = Move { down: 1, right: 1, onto: Empty };
const FLOW_LEFT: Move = Move { down: 0, right: -1, onto: Empty };
const FLOW_RIGHT: Move = Move { down: 0, right: 1, onto: Empty };

pub(crate) const SAND_MOVES: [Move; 4] = [FALL, SINK, SLIDE_LEFT, SLIDE_RIGHT];
pub(crate) const WATER_MOVES: [Move; 5] = [FALL, SLIDE_LEFT, SLIDE_RIGHT, FLOW_LEFT, FLOW_RIGHT];

/// What a step is about to do at a cell. Explanations are made of these.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    Emit,
    Visit,
    Try { candidate: Move, possible: bool },
}

/// Is shown the grid, and the row and column, before each event.
pub(crate) trait Witness: FnMut(&PlainGrid, usize, usize, Event) {}
impl<F: FnMut(&PlainGrid, usize, usize, Event)> Witness for F {}

/// A sand world with a byte for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainGrid {
    rows: usize,
    cols: usize,
    cells: Vec<Element>,
    emitters: Vec<Emitter>,
}

impl PlainGrid {
    /// Fires the emitters, then visits the cells in place: bottom row first, left to right.
    pub fn step(&mut self) {
        self.step_before(&mut |_: &Self, _, _, _| {});
    }

    pub(crate) fn step_before(&mut self, witness: &mut impl Witness) {
        self.emit(witness);
        for row in (0..self.rows).rev() {
            let mut col = 0;
            while col < self.cols {
                witness(self, row, col, Event::Visit);
                let taken = match self.at(row, col) {
                    Sand => self.take_first(&SAND_MOVES, row, col, witness),
                    Water => self.take_first(&WATER_MOVES, row, col, witness),
                    Empty | Wall => None,
                };
                // Water that flowed right has had its turn, so the scan skips it.
                col += if matches!(taken, Some(Move { down: 0, right: 1, .. })) { 2 } else { 1 };
            }
        }
    }

    fn emit(&mut self, witness: &mut impl Witness) {
        for &Emitter { row, col, element } in &self.emitters {
            if self.at(row, col) == Empty {
                witness(self, row, col, Event::Emit);
                self.cells[row * self.cols + col] = element;
            }
        }
    }

    /// Makes the first of the moves that is possible.
    #[inline(always)]
    fn take_first(
        &mut self,
        moves: &[Move],
        row: usize,
        col: usize,
        witness: &mut impl Witness,
    ) -> Option<Move> {
        for &candidate in moves {
            let (to_row, to_col) = (row + candidate.down, col.wrapping_add_signed(candidate.right));
            let possible = self.at(to_row, to_col) == candidate.onto;
            witness(self, row, col, Event::Try { candidate, possible });
            if possible {
                self.cells.swap(row * self.cols + col, to_row * self.cols + to_col);
                return Some(candidate);
            }
        }
        None
    }

    /// Outside the grid is as good as wall.
    #[inline(always)]
    pub(crate) fn at(&self, row: usize, col: usize) -> Element {
        if row < self.rows && col < self.cols { self.cells[row * self.cols + col] } else { Wall }
    }
}

impl From<&Grid> for PlainGrid {
    fn from(grid: &Grid) -> Self {
        Self {
            rows: grid.rows(),
            cols: grid.cols(),
            cells: (0..grid.rows()).flat_map(|row| grid.row(row)).collect(),
            emitters: grid.emitters().to_vec(),
        }
    }
}

impl From<&PlainGrid> for Grid {
    fn from(plain: &PlainGrid) -> Self {
        let mut grid = Self::new(plain.rows, plain.cols).expect("the sides came from a grid");
        for (row, cells) in plain.cells.chunks_exact(plain.cols).enumerate() {
            grid.set_row(row, cells.iter().copied());
        }
        for &emitter in &plain.emitters {
            grid.add_emitter(emitter).expect("the emitters came from a grid");
        }
        grid
    }
}
