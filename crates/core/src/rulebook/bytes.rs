//! A rulebook's cells at a byte each, with a bit each for being awake, and a step that can stop
//! between two rows.

use super::kernel;
use super::rule::MAX_REACH;
use super::tables::Conduct;
use super::{Action, Dice, Rulebook};
use crate::bits::words_of;
use std::ops::Range;
use std::sync::Arc;

/// About a millisecond of turns.
pub(super) const TURNS_PER_SLICE: usize = 1 << 16;
/// A smaller grid takes each step in one go.
const CELLS_IN_ONE_GO: usize = 1 << 18;

#[derive(Clone)]
pub(super) struct Bytes {
    pub rows: usize,
    pub cols: usize,
    /// Row by row, inside a border that holds the number after the last material's.
    pub cells: Vec<u8>,
    /// Row by row, between two rows that are never read.
    pub awake: Vec<u64>,
    pub conducts: Arc<[Conduct]>,
    pub counts: Vec<u32>,
    half_step: Option<Box<HalfStep>>,
}

/// What keeps the last whole frame readable while the next is being made in its place.
#[derive(Clone)]
struct HalfStep {
    rows_left: usize,
    /// Each row that the step may have changed, as it was.
    rows: Vec<Option<Box<[u8]>>>,
    counts: Vec<u32>,
}

impl Bytes {
    pub(super) fn empty(book: &Rulebook, rows: usize, cols: usize) -> Self {
        let outside = book.materials().len() as u8;
        let conducts = book.materials().iter().map(|it| Conduct::of(it, outside)).collect();
        let mut counts = vec![0; book.materials().len()];
        counts[0] = (rows * cols) as u32;
        // The spare room lets the kernel look two cells out from whole words.
        let cells = vec![outside; (rows + 4) * (cols + 1) + 68];
        let awake = vec![0; (rows + 2) * cols.div_ceil(64) + 2];
        let mut grid = Self { rows, cols, cells, awake, conducts, counts, half_step: None };
        (0..rows).for_each(|row| grid.row_mut(row).fill(0));
        grid
    }

    #[inline(always)]
    pub(super) fn stride(&self) -> usize {
        self.cols + 1
    }

    /// The words of `awake` in a row.
    #[inline(always)]
    pub(super) fn words(&self) -> usize {
        self.cols.div_ceil(64)
    }

    #[inline(always)]
    pub(super) fn byte_at(&self, row: usize, col: usize) -> usize {
        (row + 2) * self.stride() + col + 2
    }

    #[inline(always)]
    pub(super) fn word_at(&self, row: usize, word: usize) -> usize {
        (row + 1) * self.words() + word + 1
    }

    /// A row of the last whole frame.
    pub(super) fn row(&self, row: usize) -> &[u8] {
        let kept = self.half_step.as_ref().and_then(|half| half.rows[row].as_deref());
        kept.unwrap_or(&self.cells[self.byte_at(row, 0)..][..self.cols])
    }

    pub(super) fn count(&self, material: usize) -> u32 {
        self.half_step.as_ref().map_or(&self.counts, |half| &half.counts)[material]
    }

    /// Lets `write` change some columns of a row.
    pub(super) fn write(&mut self, row: usize, cols: Range<usize>, write: &dyn Fn(&mut [u8])) {
        self.give_up_half_step();
        let first = self.byte_at(row, 0);
        let cells = &mut self.cells[first..][cols.clone()];
        tally(cells, &mut self.counts, u32::MAX);
        write(cells);
        tally(cells, &mut self.counts, 1);
        self.wake(row, cols);
    }

    /// Goes on with the step at `tick` for about a slice. Gives the work done, and whether that
    /// has finished the step.
    pub(super) fn work(
        &mut self,
        book: &Rulebook,
        tick: u32,
        emitters: &[([usize; 2], u8)],
    ) -> (usize, bool) {
        let mut spent = 0;
        if self.half_step.is_none() {
            self.half_step = (self.rows * self.cols > CELLS_IN_ONE_GO).then(|| {
                let (rows, counts) = (vec![None; self.rows], self.counts.clone());
                Box::new(HalfStep { rows_left: self.rows, rows, counts })
            });
            for &([row, col], material) in emitters {
                if material != 0 && self.cells[self.byte_at(row, col)] == 0 {
                    self.keep_rows(row..row + 1);
                    self.row_mut(row)[col] = material;
                    self.counts[0] -= 1;
                    self.counts[usize::from(material)] += 1;
                    self.wake(row, col..col + 1);
                }
            }
            spent += emitters.len() / 4;
        }
        for row in (0..self.half_step.as_ref().map_or(self.rows, |half| half.rows_left)).rev() {
            if let Some(half) = self.half_step.as_mut().filter(|_| spent >= TURNS_PER_SLICE) {
                half.rows_left = row + 1;
                return (spent, false);
            }
            if self.awake[self.word_at(row, 0)..][..self.words()].iter().any(|bits| *bits != 0) {
                let reach = usize::from(MAX_REACH);
                self.keep_rows(row.saturating_sub(reach)..self.rows.min(row + reach + 1));
                spent += self.cols / 64 + kernel::scan(self, book, tick, row);
            }
        }
        self.half_step = None;
        (spent + self.awake.len() / 16, true)
    }

    /// Whether no rule but `stay` could fire, whatever the dice.
    pub(super) fn is_at_rest(&self, book: &Rulebook) -> bool {
        (0..self.rows).all(|row| {
            // Of the rows that a half-taken step has touched, it is not known what was asleep.
            let is_touched = self.half_step.as_ref().is_some_and(|it| it.rows[row].is_some());
            words_of(0..self.cols).all(|(word, inside)| {
                let mut awake =
                    inside & if is_touched { !0 } else { self.awake[self.word_at(row, word)] };
                while awake != 0
                    && !self.could_act(book, row, 64 * word + awake.trailing_zeros() as usize)
                {
                    awake &= awake - 1;
                }
                awake == 0
            })
        })
    }

    /// Whether some throw of the dice makes a rule other than `stay` fire at a cell.
    pub(super) fn could_act(&self, book: &Rulebook, row: usize, col: usize) -> bool {
        let material = self.row(row)[col];
        let rules = &book.materials()[usize::from(material)].rules;
        if rules.is_empty() {
            return false;
        }
        let ring = super::RING.map(|[down, right]| {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            let is_inside = row < self.rows && col < self.cols;
            if is_inside { self.row(row)[col] } else { self.conducts.len() as u8 }
        });
        let acts = |dice: Dice| {
            let holds =
                |test: &super::Test| test.place.neighbors(dice).any(|way| test.passes(ring[way]));
            let mut holding = rules.iter().filter(|rule| rule.tests.iter().all(holds));
            let decisive = holding.find(|rule| rule.action != Action::Stay || rule.one_in == 1);
            decisive.is_some_and(|rule| rule.action != Action::Stay)
        };
        self.conducts[usize::from(material)].is_restless(|way| ring[way])
            && (0..16).map(Dice).any(acts)
    }

    /// Without the tables, which its copies share.
    pub(super) fn bytes(&self) -> usize {
        let kept = self.half_step.as_ref().map_or(0, |half| half.rows.iter().flatten().count());
        self.cells.len() + 8 * self.awake.len() + 4 * self.counts.len() + kept * self.cols
    }

    fn row_mut(&mut self, row: usize) -> &mut [u8] {
        let first = self.byte_at(row, 0);
        &mut self.cells[first..][..self.cols]
    }

    /// Wakes some cells of a row, and their neighbours.
    fn wake(&mut self, row: usize, cols: Range<usize>) {
        let words = self.words();
        for (word, bits) in words_of(cols.start.saturating_sub(1)..self.cols.min(cols.end + 1)) {
            let middle = self.word_at(row, word);
            [middle - words, middle, middle + words]
                .into_iter()
                .for_each(|at| self.awake[at] |= bits);
        }
    }

    fn keep_rows(&mut self, rows: Range<usize>) {
        let firsts = (self.byte_at(rows.start, 0)..).step_by(self.stride());
        let Some(half) = &mut self.half_step else { return };
        for (first, kept) in firsts.zip(&mut half.rows[rows]) {
            kept.get_or_insert_with(|| self.cells[first..][..self.cols].into());
        }
    }

    pub(super) fn give_up_half_step(&mut self) {
        let Some(half) = self.half_step.take() else { return };
        for (row, kept) in half.rows.iter().enumerate() {
            let Some(kept) = kept else { continue };
            self.row_mut(row).copy_from_slice(kept);
            self.wake(row, 0..self.cols);
        }
        self.counts = half.counts;
    }
}

/// Adds `each` to the count of every cell's material, wrapping.
fn tally(cells: &[u8], counts: &mut [u32], each: u32) {
    let mut add = |material: u8, cells: u32| {
        let count = &mut counts[usize::from(material)];
        *count = count.wrapping_add(each.wrapping_mul(cells));
    };
    let (eights, rest) = cells.as_chunks::<8>();
    for eight in eights {
        if u64::from_ne_bytes(*eight) == u64::from(eight[0]) * crate::sampling::ONES {
            add(eight[0], 8);
        } else {
            eight.iter().for_each(|material| add(*material, 1));
        }
    }
    rest.iter().for_each(|material| add(*material, 1));
}
