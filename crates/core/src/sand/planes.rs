//! How a sand world lies in memory: two bits a cell, arranged for the [wavefront](super::wavefront).
//!
//! The grid is cut into strips one word wide. A strip is four arrays: the `grain` and the `solid`
//! words of its even rows, then those of its odd rows. One vector load thus fetches the same word
//! of rows `r`, `r + 2`, `r + 4`… Everything around the grid is wall, so no scan checks an edge.

use super::Element;
use crate::bits::{MAX_LANES, columns_in, same_words, vector_at};
use fearless_simd::{Simd, SimdBase};
use std::ops::Range;

/// Rows of wall above the grid and below it, for lanes that have not begun or have finished.
pub(super) const MARGIN: usize = 2 * MAX_LANES;

/// Sixty-four cells, or a vector of such words.
///
/// |           | not solid | solid |
/// |-----------|-----------|-------|
/// | no grain  | empty     | wall  |
/// | grain     | water     | sand  |
#[derive(Clone, Copy)]
pub(super) struct Cells<W = u64> {
    pub grain: W,
    pub solid: W,
}

impl<V> Cells<V> {
    #[inline(always)]
    pub(super) fn wall<S: Simd>(simd: S) -> Self
    where
        V: SimdBase<S, Element = u64>,
    {
        Self { grain: V::splat(simd, 0), solid: V::splat(simd, !0) }
    }
}

impl Cells {
    /// The element in the lowest bit, and empty cells in the others.
    pub(super) fn one(element: Element) -> Self {
        let solid = matches!(element, Element::Wall | Element::Sand);
        Self { grain: element.is_grain().into(), solid: solid.into() }
    }

    pub(super) fn element(self, bit: usize) -> Element {
        const BY_BITS: [Element; 4] =
            [Element::Empty, Element::Water, Element::Wall, Element::Sand];
        BY_BITS[((self.grain >> bit) & 1 | ((self.solid >> bit) & 1) << 1) as usize]
    }

    /// The cells that hold `element`.
    #[inline(always)]
    pub(super) fn holding(self, element: Element) -> u64 {
        let wanted = Self::one(element);
        !(self.grain ^ wanted.grain.wrapping_neg()) & !(self.solid ^ wanted.solid.wrapping_neg())
    }
}

#[derive(Clone, Debug, Eq)]
pub(super) struct Planes {
    cols: usize,
    /// The length of each of a strip's four arrays.
    array_len: usize,
    words: Vec<u64>,
}

impl PartialEq for Planes {
    fn eq(&self, other: &Self) -> bool {
        self.cols == other.cols && same_words(&self.words, &other.words)
    }
}

impl Planes {
    pub(super) fn walls(rows: usize, cols: usize) -> Self {
        let array_len = rows.div_ceil(2) + MARGIN;
        let wall = [vec![0; array_len], vec![!0; array_len]].concat();
        Self { cols, array_len, words: wall.repeat(2 * cols.div_ceil(64)) }
    }

    pub(super) fn empty(rows: usize, cols: usize) -> Self {
        let mut planes = Self::walls(rows, cols);
        for strip in 0..planes.strips() {
            planes.fill(0..rows, strip, columns_in(strip, cols), Cells::one(Element::Empty));
        }
        planes
    }

    pub(super) fn cols(&self) -> usize {
        self.cols
    }

    #[inline(always)]
    pub(super) fn strips(&self) -> usize {
        self.cols.div_ceil(64)
    }

    #[inline(always)]
    pub(super) fn strip_len(&self) -> usize {
        4 * self.array_len
    }

    pub(super) fn len(&self) -> usize {
        self.words.len()
    }

    /// Where in each strip a row's words are. This row counts from the top of the margin.
    #[inline(always)]
    pub(super) fn offsets(&self, padded_row: usize) -> Cells<usize> {
        let grain = padded_row % 2 * 2 * self.array_len + padded_row / 2;
        Cells { grain, solid: grain + self.array_len }
    }

    /// Reads a row and its neighbour for no reason but to have them in the cache. Done together,
    /// the waits for memory overlap.
    pub(super) fn warm(&self, padded_row: usize) {
        let arrays = self.words[padded_row / 2..].iter().step_by(self.array_len);
        std::hint::black_box(arrays.fold(0, |any, word| any | word));
    }

    pub(super) fn arrays_mut(&mut self) -> impl Iterator<Item = &mut [u64]> {
        self.words.chunks_mut(self.array_len)
    }

    #[inline(always)]
    pub(super) fn vectors(&mut self) -> Vectors<'_> {
        Vectors { words: &mut self.words, array_len: self.array_len as u16 }
    }

    #[inline(always)]
    pub(super) fn word(&self, row: usize, strip: usize) -> Cells {
        let (start, at) = (strip * self.strip_len(), self.offsets(row + MARGIN));
        Cells { grain: self.words[start + at.grain], solid: self.words[start + at.solid] }
    }

    /// Sets a word, keeping the wall to the right of the last column.
    #[inline]
    pub(super) fn set_word(&mut self, row: usize, strip: usize, cells: Cells) {
        let (start, at) = (strip * self.strip_len(), self.offsets(row + MARGIN));
        self.words[start + at.grain] = cells.grain;
        self.words[start + at.solid] = cells.solid | !columns_in(strip, self.cols);
    }

    /// Makes the cells `bits` of some rows of a strip like the lowest of `new`.
    pub(super) fn fill(&mut self, rows: Range<usize>, strip: usize, bits: u64, new: Cells) {
        for row in rows.clone().take(2) {
            let (start, at) = (strip * self.strip_len(), self.offsets(row + MARGIN));
            for (at, new) in [(at.grain, new.grain * bits), (at.solid, new.solid * bits)] {
                for word in &mut self.words[start + at..][..(rows.end - row).div_ceil(2)] {
                    *word = *word & !bits | new;
                }
            }
        }
    }

    #[inline]
    pub(super) fn get(&self, row: usize, col: usize) -> Element {
        self.word(row, col / 64).element(col % 64)
    }

    #[inline]
    pub(super) fn set(&mut self, row: usize, col: usize, element: Element) {
        let (old, new, bit) = (self.word(row, col / 64), Cells::one(element), col % 64);
        let grain = old.grain & !(1 << bit) | new.grain << bit;
        let solid = old.solid & !(1 << bit) | new.solid << bit;
        self.set_word(row, col / 64, Cells { grain, solid });
    }
}

/// The planes as a scan sees them: a place, which is that of a `grain` word, has a vector of cells.
pub(super) struct Vectors<'a> {
    words: &'a mut [u64],
    /// Being short, it cannot overflow, and the compiler drops most checks of bounds.
    array_len: u16,
}

impl Vectors<'_> {
    /// After the last strip is wall.
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S, place: usize) -> Cells<S::u64s> {
        let solid = usize::from(self.array_len);
        let Some(words) = self.words.get(place..).and_then(|it| it.get(..solid + S::u64s::LEN))
        else {
            return Cells::wall(simd);
        };
        Cells { grain: vector_at(simd, words, 0), solid: vector_at(simd, words, solid) }
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, place: usize, cells: Cells<S::u64s>) {
        let (solid, len) = (usize::from(self.array_len), S::u64s::LEN);
        let words = &mut self.words[place..][..solid + len];
        cells.grain.store_slice(&mut words[..len]);
        cells.solid.store_slice(&mut words[solid..]);
    }
}
