//! Steps a bounded board through its [circuit](super::circuit). The sums across its neighbours are
//! all that a row needs of them, so the board is updated in place, two rows at a time.

use super::Rule;
use super::circuit::{Circuit, Sum, add, with_circuit};
use crate::bits::{columns_in, east, vector_at, west};
use fearless_simd::{Level, Simd, SimdBase, dispatch};

/// A board's words are its rows, then two dead rows and a last dead word, so that no edge is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    pub rows: usize,
    pub cols: usize,
    /// The words from one row to the next: a dead word, then a whole number of vectors.
    pub stride: usize,
    pub wraps: bool,
}

impl Layout {
    pub(super) fn word_count(self) -> usize {
        (self.rows + 2) * self.stride + 1
    }
}

/// What one column of vectors keeps from each pair of rows for the next.
#[derive(Clone)]
struct Column<V> {
    above: Sum<V>,
    here: Sum<V>,
}

pub(super) fn advance(level: Level, rule: Rule, words: &mut [u64], layout: Layout, steps: u64) {
    dispatch!(level, simd => with_circuit!(rule, circuit => {
        advance_by(simd, circuit, words, layout, steps)
    }));
}

#[inline(always)]
fn advance_by<S: Simd>(
    simd: S,
    circuit: &impl Circuit<S>,
    words: &mut [u64],
    layout: Layout,
    steps: u64,
) {
    let Layout { rows, cols, stride, wraps } = layout;
    let len = S::u64s::LEN;
    let zero = S::u64s::splat(simd, 0);
    let dead = Sum { ones: zero, twos: zero };
    let mut columns = vec![Column { above: dead, here: dead }; cols.div_ceil(64 * len)];
    let above_first = if wraps { rows - 1 } else { rows } * stride;

    for _ in 0..steps {
        if wraps {
            wrap_border(words, layout);
        }
        for (i, column) in columns.iter_mut().enumerate() {
            column.above = sum_across(simd, &words[above_first + i * len..]);
            column.here = sum_across(simd, &words[i * len..]);
        }
        for pair in 0..rows.div_ceil(2) {
            let words = &mut words[2 * pair * stride..];
            step_two_rows(simd, circuit, words, stride, &mut columns);
        }
        if cols < 64 * len * columns.len() {
            clear_beyond(words, layout);
        }
        if rows % 2 == 1 {
            words[rows * stride..][..stride].fill(0);
        }
    }
    if wraps {
        clear_border(words, layout);
    }
}

/// Steps the two rows with which `words` begins.
#[inline(always)]
fn step_two_rows<S: Simd>(
    simd: S,
    circuit: &impl Circuit<S>,
    words: &mut [u64],
    stride: usize,
    columns: &mut [Column<S::u64s>],
) {
    let len = S::u64s::LEN;
    let (first_row, mut rest) = words.split_at_mut(stride);
    // From a vector of the second row to the same one of the third: one check of bounds for all.
    let reach = stride + len + 2;
    assert!(reach >= 2 * len);
    let mut left = vector_at(simd, rest, 0);
    for (column, upper) in columns.iter_mut().zip(first_row[1..].chunks_exact_mut(len)) {
        let lower = &mut rest[..reach];
        let alive = [vector_at(simd, upper, 0), vector_at(simd, lower, 1)];
        let right = vector_at(simd, lower, 2);
        let second = add::<S>(west(left, alive[1]), alive[1], east(alive[1], right));
        let third = sum_across(simd, &lower[reach - len - 2..]);
        // The next vector's left begins with a word that is about to change.
        left = vector_at(simd, lower, len);

        let next = circuit.two_rows(alive, [column.above, column.here, second, third]);
        next[0].store_slice(upper);
        next[1].store_slice(&mut lower[1..=len]);
        *column = Column { above: second, here: third };
        rest = &mut rest[len..];
    }
}

/// The sums across the vector that starts one word into `words`.
#[inline(always)]
fn sum_across<S: Simd>(simd: S, words: &[u64]) -> Sum<S::u64s> {
    let words = &words[..S::u64s::LEN + 2];
    let (left, middle) = (vector_at(simd, words, 0), vector_at(simd, words, 1));
    add::<S>(west(left, middle), middle, east(middle, vector_at(simd, words, 2)))
}

/// Clears the births just past the last column or, on a torus, just past the border.
#[inline(never)]
fn clear_beyond(words: &mut [u64], Layout { rows, cols, stride, wraps }: Layout) {
    for word in cols / 64..=(cols + usize::from(wraps)) / 64 {
        let inside = columns_in(word, cols);
        words[1 + word..].iter_mut().step_by(stride).take(rows).for_each(|it| *it &= inside);
    }
}

/// Makes a torus: fills the dead border with the cells from the opposite edges.
#[inline(never)]
fn wrap_border(words: &mut [u64], Layout { rows, cols, stride, .. }: Layout) {
    let (last, beyond) = (cols - 1, cols);
    words.copy_within(1..stride, rows * stride + 1);
    for start in (0..=rows).map(|row| row * stride) {
        let row = &mut words[start..=start + stride];
        row[0] = row[0] & 1 | row[1 + last / 64] >> (last % 64) << 63;
        let first = row[1] & 1;
        let word = &mut row[1 + beyond / 64];
        *word = *word & !(1 << (beyond % 64)) | first << (beyond % 64);
    }
}

#[inline(never)]
fn clear_border(words: &mut [u64], Layout { rows, cols, stride, .. }: Layout) {
    words[rows * stride..].fill(0);
    for start in (0..rows).map(|row| row * stride) {
        words[start] = 0;
        words[start + 1 + cols / 64] &= !(1 << (cols % 64));
    }
}
