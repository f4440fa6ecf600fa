//! The simulators as students get them wrong. They live here so that the rules themselves, and the
//! fast kernels, need not know of any mistake.

use super::Mistake::{self, *};
use crate::World;
use crate::course::canvas::{Canvas, OF_THE_COURSE, count};
use crate::life::Board;
use crate::rulebook;
use crate::sand::Element::{self, Empty, Sand, Water};
use crate::sand::{Emitter, Move, SAND_MOVES, WATER_MOVES};

/// A program with some mistakes in it.
pub(in crate::course) struct Imitation<'a> {
    pub start: &'a Canvas,
    /// A bit for each mistake.
    mistakes: u32,
    /// The moves of each state, each with whether the grain leaves what it displaces behind it.
    moves: [Vec<(Move, bool)>; 4],
}

impl<'a> Imitation<'a> {
    /// Every program that the set describes. There is one, except that a program which swaps
    /// diagonally and loses water may lose it in all its swaps or only in the straight one.
    pub(in crate::course) fn of(start: &'a Canvas, set: &[Mistake]) -> Vec<Self> {
        let has = |mistake| set.contains(&mistake);
        let program = |keeps_diagonally: bool| {
            let mirror = if has(RightBeforeLeft) { -1 } else { 1 };
            let mirrored = |it: &Move| Move { right: it.right * mirror, ..*it };
            let mut sand = Vec::new();
            for candidate in SAND_MOVES.iter().map(mirrored) {
                if candidate.onto != Water || !has(NoSwap) {
                    sand.push((candidate, !has(SwapLosesWater)));
                }
                if candidate.right != 0 && has(DiagonalSwap) {
                    sand.push((Move { onto: Water, ..candidate }, keeps_diagonally));
                }
            }
            let water = WATER_MOVES.iter().map(|it| (mirrored(it), true)).collect();
            let mistakes = set.iter().map(|&mistake| 1 << mistake as u32).sum();
            Self { start, mistakes, moves: [Vec::new(), Vec::new(), sand, water] }
        };
        let mut programs = vec![program(!has(SwapLosesWater))];
        // Without the straight swap, one that keeps its water diagonally would lose none at all.
        if has(SwapLosesWater) && has(DiagonalSwap) && !has(NoSwap) {
            programs.push(program(true));
        }
        programs
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes >> mistake as u32 & 1 == 1
    }

    /// Takes the step that leads to frame `step`.
    pub(in crate::course) fn step(&self, cells: &mut [u8], step: u64) {
        match &self.start.world {
            World::Sand(grid) => {
                let emitters = if self.has(EmittersIgnored) { &[] } else { grid.emitters() };
                let (before, after) =
                    if self.has(EmitAfterStep) { (&[][..], emitters) } else { (emitters, &[][..]) };
                self.emit(before, cells);
                self.scan(cells);
                self.emit(after, cells);
            }
            World::Board(board) => self.update(board, cells),
            other => {
                self.follow_rulebook(rulebook::Grid::of(other).expect(OF_THE_COURSE), cells, step)
            }
        }
    }

    /// Under a rulebook each turn is right, and only the loop around the turns is not.
    fn follow_rulebook(&self, start: &rulebook::Grid, cells: &mut [u8], step: u64) {
        let (mut grid, book) = (rulebook::PlainGrid::from(start), start.rulebook());
        grid.cells.copy_from_slice(cells);
        grid.tick = self.start.tick_before(step);
        let unseen = &mut |_: &_, _, _| {};
        if !self.has(EmittersIgnored) && !self.has(EmitAfterStep) {
            grid.emit(unseen);
        }
        for row in self.rows() {
            let is_backwards = book.is_backwards(grid.tick, row) != self.has(RightToLeftScan);
            for index in 0..grid.cols {
                let cell = [row, if is_backwards { grid.cols - 1 - index } else { index }];
                if self.has(MissingSkip) || !grid.is_written(cell) {
                    grid.take_turn(book, cell, unseen);
                }
            }
        }
        if !self.has(EmittersIgnored) && self.has(EmitAfterStep) {
            grid.emit(unseen);
        }
        cells.copy_from_slice(&grid.cells);
    }

    /// In the order in which they are visited.
    fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        let (visited, is_top_down) =
            (self.start.rows - usize::from(self.has(BottomRowSkipped)), self.has(TopDownScan));
        (0..visited).map(move |index| if is_top_down { index } else { visited - 1 - index })
    }

    /// Whether there are more grains than in `goal`, of a kind that this program never loses.
    pub(super) fn has_outgrown(&self, cells: &[u8], goal: &[u8]) -> bool {
        let exceeds = |element| count(cells, element) > count(goal, element);
        self.start.rulebook().is_none()
            && (exceeds(Sand) || !self.has(SwapLosesWater) && exceeds(Water))
    }

    fn emit(&self, emitters: &[Emitter], cells: &mut [u8]) {
        for emitter in emitters {
            let cell = &mut cells[emitter.row * self.start.cols + emitter.col];
            if *cell == Empty as u8 {
                *cell = emitter.element as u8;
            }
        }
    }

    fn scan(&self, cells: &mut [u8]) {
        let cols = self.start.cols;
        let skips = !self.has(MissingSkip) && !self.has(RightToLeftScan);
        for row in self.rows() {
            let mut index = 0;
            while index < cols {
                let col = if self.has(RightToLeftScan) { cols - 1 - index } else { index };
                let taken = self.take_first(cells, row, col);
                let flowed_right = matches!(taken, Some(Move { down: 0, right: 1, .. }));
                index += 1 + usize::from(skips && flowed_right);
            }
        }
    }

    #[inline]
    fn take_first(&self, cells: &mut [u8], row: usize, col: usize) -> Option<Move> {
        let Canvas { rows, cols, .. } = *self.start;
        let from = row * cols + col;
        for &(candidate, keeps) in &self.moves[usize::from(cells[from])] {
            let (row, col) = (row + candidate.down, col.wrapping_add_signed(candidate.right));
            if row < rows && col < cols && cells[row * cols + col] == candidate.onto as u8 {
                cells[row * cols + col] = cells[from];
                cells[from] = if keeps { candidate.onto } else { Element::Empty } as u8;
                return Some(candidate);
            }
        }
        None
    }

    fn update(&self, board: &Board, cells: &mut [u8]) {
        let (rows, cols) = (board.rows() as isize, board.cols() as isize);
        let wraps = board.wraps() || self.has(WrapsAround);
        let index = |row: isize, col: isize| match (row, col) {
            _ if (0..rows).contains(&row) && (0..cols).contains(&col) => row * cols + col,
            _ if wraps => row.rem_euclid(rows) * cols + col.rem_euclid(cols),
            _ if self.has(EdgeReadsNextRow) => row * cols + col,
            _ => -1,
        } as usize;
        let copy = (!self.has(UpdatedInPlace)).then(|| cells.to_vec());
        let border = isize::from(self.has(BorderSkipped));
        for row in border..rows - border {
            for col in border..cols - border {
                let read = copy.as_deref().unwrap_or(cells);
                let at = |down, right| read.get(index(row + down, col + right)).map_or(0, |&it| it);
                let block: u8 = (-1..=1).map(|down| at(down, -1) + at(down, 0) + at(down, 1)).sum();
                let neighbors = if self.has(CountsItself) { block } else { block - at(0, 0) };
                cells[index(row, col)] = board.rule().will_live(at(0, 0) == 1, neighbors).into();
            }
        }
    }
}
