use super::kernel::{self, Layout};
use super::plain::neighbors;
use super::{Rule, bands};
use crate::error::check_sides;
use crate::threads;
use crate::{Error, Rect, bits};
use fearless_simd::Level;
use std::fmt;

/// A bounded Life board at one bit a cell. Cells outside it are always dead, unless it wraps.
/// Rows and columns count from 0; reading or writing outside the board panics.
#[derive(Clone, Eq)]
pub struct Board {
    layout: Layout,
    rule: Rule,
    words: Vec<u64>,
}

impl Board {
    /// A board of dead cells, under Conway's rule.
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        check_sides(rows, cols)?;
        let stride = 1 + cols.div_ceil(64).next_multiple_of(bits::lanes());
        let layout = Layout { rows, cols, stride, wraps: false };
        Ok(Self { layout, rule: Rule::LIFE, words: vec![0; layout.word_count()] })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.layout.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.layout.cols
    }

    /// The rule that it follows.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Changes the rule from here on.
    pub fn set_rule(&mut self, rule: Rule) {
        self.rule = rule;
    }

    /// Whether it is a torus, on which opposite edges are neighbours.
    pub fn wraps(&self) -> bool {
        self.layout.wraps
    }

    /// Makes it a torus, or a plane.
    pub fn set_wraps(&mut self, wraps: bool) {
        self.layout.wraps = wraps;
    }

    /// Whether a cell is alive.
    pub fn get(&self, row: usize, col: usize) -> bool {
        assert!(col < self.layout.cols, "the column is outside the board");
        (self.row_words(row)[col / 64] >> (col % 64)) & 1 == 1
    }

    /// Makes a cell alive or dead.
    pub fn set(&mut self, row: usize, col: usize, alive: bool) {
        assert!(col < self.layout.cols, "the column is outside the board");
        let word = &mut self.row_words_mut(row)[col / 64];
        *word = *word & !(1 << (col % 64)) | u64::from(alive) << (col % 64);
    }

    /// A row's cells, left to right.
    pub fn row(&self, row: usize) -> impl Iterator<Item = bool> + '_ {
        let words = self.row_words(row);
        (0..self.layout.cols).map(|col| (words[col / 64] >> (col % 64)) & 1 == 1)
    }

    /// Replaces a row. Missing cells are dead, and surplus ones are not read.
    pub fn set_row(&mut self, row: usize, cells: impl IntoIterator<Item = bool>) {
        let mut cells = cells.into_iter().take(self.layout.cols);
        for word in self.row_words_mut(row) {
            let bits = cells.by_ref().take(64).enumerate();
            *word = bits.fold(0, |word, (bit, alive)| word | u64::from(alive) << bit);
        }
    }

    /// Makes every cell of `area` that is on the board alive or dead.
    pub(super) fn fill(&mut self, area: Rect, alive: bool) {
        let (rows, cols) = area.within(self.rows(), self.cols());
        let [first, last] = [cols.start, cols.end.saturating_sub(1)].map(|col| col / 64);
        let [left, right] =
            [!bits::columns_in(first, cols.start), bits::columns_in(last, cols.end)];
        let new = u64::from(alive).wrapping_neg();
        let set = |word: &mut u64, bits: u64| *word = *word & !bits | new & bits;
        for row in rows {
            match &mut self.row_words_mut(row)[first..=last] {
                [first, between @ .., last] => {
                    set(first, left);
                    between.fill(new);
                    set(last, right);
                }
                only => set(&mut only[0], left & right),
            }
        }
    }

    /// How many of a cell's eight neighbours are alive.
    pub fn count_neighbors(&self, row: usize, col: usize) -> u8 {
        let cells = neighbors(row, col, [self.rows(), self.cols()], self.wraps());
        cells.map(|(row, col)| u8::from(self.get(row, col))).sum()
    }

    /// Takes one step.
    pub fn update(&mut self) {
        self.advance(1);
    }

    /// Takes `steps` steps.
    pub fn advance(&mut self, steps: u64) {
        let threads = if threads::EXIST { self.threads_for(steps) } else { 1 };
        self.advance_on(Level::new(), steps, threads);
    }

    pub(super) fn advance_on(&mut self, level: Level, steps: u64, threads: usize) {
        let Self { layout, rule, ref mut words } = *self;
        let bands = threads.min(layout.rows / bands::FEWEST_ROWS);
        if !threads::EXIST || bands < 2 {
            return kernel::advance(level, rule, words, layout, steps);
        }
        for taken in (0..steps).step_by(bands::MOST_STEPS as usize) {
            bands::advance(level, rule, words, layout, bands::MOST_STEPS.min(steps - taken), bands);
        }
    }

    pub(super) fn threads_for(&self, steps: u64) -> usize {
        let vectors = || (self.words.len() / bits::lanes()) as u64 * steps.min(bands::MOST_STEPS);
        // Each cut costs twice the fewest rows of a band.
        threads::worth_starting(vectors).min(self.rows() / bands::FEWEST_ROWS / 6).max(1)
    }

    /// Whether the next step would change nothing. An empty board is stable; a blinker is not.
    pub fn is_stable(&self) -> bool {
        let mut next = self.clone();
        next.update();
        next == *self
    }

    /// The number of live cells.
    pub fn population(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub(super) fn word_count(&self) -> usize {
        self.words.len()
    }

    #[inline(always)]
    pub(crate) fn row_words(&self, row: usize) -> &[u64] {
        assert!(row < self.layout.rows, "the row is outside the board");
        &self.words[row * self.layout.stride + 1..][..self.layout.cols.div_ceil(64)]
    }

    /// One word of each row from `top` on.
    #[inline(always)]
    pub(super) fn column(&self, word: usize, top: usize) -> impl Iterator<Item = &u64> {
        self.words[top * self.layout.stride + 1 + word..].iter().step_by(self.layout.stride)
    }

    #[inline(always)]
    pub(super) fn column_mut(&mut self, word: usize, top: usize) -> impl Iterator<Item = &mut u64> {
        self.words[top * self.layout.stride + 1 + word..].iter_mut().step_by(self.layout.stride)
    }

    pub(crate) fn row_words_mut(&mut self, row: usize) -> &mut [u64] {
        assert!(row < self.layout.rows, "the row is outside the board");
        &mut self.words[row * self.layout.stride + 1..][..self.layout.cols.div_ceil(64)]
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.layout, self.rule) == (other.layout, other.rule)
            && bits::same_words(&self.words, &other.words)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |alive| if alive { 'X' } else { '.' };
        (0..self.layout.rows)
            .try_for_each(|row| writeln!(f, "{}", self.row(row).map(symbol).collect::<String>()))
    }
}
