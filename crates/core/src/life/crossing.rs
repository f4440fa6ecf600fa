//! A board's cells on their way to another board, or from and to a tree, a word at a time.

use super::expanse::LEAF_SIDE;
use super::{Board, Edges, Expanse, Grid, Rule, regrid};
use crate::bits::{columns_in, words_of};
use crate::{Edit, Rect, World};
use std::ops::Range;

impl Board {
    pub(crate) fn grid(&self) -> Grid {
        Grid {
            size: [self.cols() as u64, self.rows() as u64],
            edges: Edges::wrapping(self.wraps()),
        }
    }

    /// The world that takes this one's place, if the edit is more than a board can make in itself.
    pub(super) fn regridded(&self, edit: &Edit) -> Option<World> {
        match *edit {
            Edit::SetRule(_) => None,
            Edit::Bound { window, wraps } => Some(self.bounded(window, wraps).into()),
            _ => regrid::replacement(&|| self.unbounded(), self.grid(), edit),
        }
    }

    /// The same cells in Golly's coordinates, without the edges.
    pub(crate) fn unbounded(&self) -> Expanse {
        let area @ Rect { x, y, .. } = self.grid().area();
        Expanse::from_leaves(self.rule().into(), false, area, &|[left, top], leaf| {
            for part in self.parts_under([left - x, top - y]) {
                let words = self.column(part.word, part.top);
                for (cells, word) in leaf[part.rows].iter_mut().zip(words) {
                    *cells |= (word >> part.up << part.down) as u32;
                }
            }
        })
    }

    /// The cells of `window`, on a board of their own.
    fn bounded(&self, window: Rect, wraps: bool) -> Self {
        let mut board = Self::blank(window, self.rule(), wraps);
        for row in 0..board.rows() {
            let y = usize::try_from(window.y.saturating_add(row as i64));
            let Some(y) = y.ok().filter(|y| *y < self.rows()) else { continue };
            let from = self.row_words(y);
            for (i, word) in board.row_words_mut(row).iter_mut().enumerate() {
                let cells = word_from(from, window.x.saturating_add(64 * i as i64));
                *word = cells & columns_in(i, window.width as usize);
            }
        }
        board
    }

    fn blank(window: Rect, rule: Rule, wraps: bool) -> Self {
        let (rows, cols) = (window.height as usize, window.width as usize);
        let mut board = Self::new(rows, cols).expect("the edit has passed its check");
        board.set_rule(rule);
        board.set_wraps(wraps);
        board
    }

    /// What a leaf with this top-left cell covers of the board: parts of at most two columns of words.
    fn parts_under(&self, [x, y]: [i64; 2]) -> impl Iterator<Item = Part> + use<> {
        let leaf = Rect { x, y, width: LEAF_SIDE as u64, height: LEAF_SIDE as u64 };
        let (rows, cols) = leaf.within(self.rows(), self.cols());
        words_of(cols).map(move |(word, inside)| {
            let (first, offset) = ((rows.start as i64 - y) as usize, x - 64 * word as i64);
            let [up, down] = [offset, -offset].map(|by| by.max(0) as u32);
            Part { word, inside, top: rows.start, rows: first..first + rows.len(), up, down }
        })
    }
}

/// Where a leaf meets a column of a board's words.
struct Part {
    word: usize,
    /// The bits that they share in each word.
    inside: u64,
    /// The board's first row there, and the leaf's rows.
    top: usize,
    rows: Range<usize>,
    /// How far the leaf's bits move to become the word's. One of these is 0.
    up: u32,
    down: u32,
}

impl Board {
    /// The cells of `window`, on a board.
    pub(crate) fn cut_from(cells: &Expanse, window: Rect, rule: Rule, wraps: bool) -> Self {
        let mut board = Self::blank(window, rule, wraps);
        cells.each_leaf(window, &mut |[x, y], leaf| {
            for part in board.parts_under([x - window.x, y - window.y]) {
                let words = board.column_mut(part.word, part.top);
                for (cells, word) in leaf[part.rows].iter().zip(words) {
                    *word |= u64::from(*cells) << part.up >> part.down & part.inside;
                }
            }
        });
        board
    }
}

/// The 64 cells of a row from any column on. Those outside it are dead.
#[inline(always)]
fn word_from(row: &[u64], col: i64) -> u64 {
    let word = |i: i64| if (i as u64) < row.len() as u64 { row[i as usize] } else { 0 };
    word(col >> 6) >> (col & 63) | word((col >> 6) + 1) << 1 << (!col & 63)
}
