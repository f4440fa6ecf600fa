//! Steps a bounded board through its [circuit](super::circuit). The sums across its neighbours are
//! all that a row needs of them, so the board is updated in place.

use super::circuit::{Circuit, Sum, add};
use crate::bits::{columns_in, east, west};
use fearless_simd::{Simd, SimdBase};

/// A board's words are its rows, then a dead row and a last dead word, so that no edge is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    pub rows: usize,
    pub cols: usize,
    /// The words from one row to the next: a dead word, then a whole number of vectors.
    pub stride: usize,
    pub wraps: bool,
}

/// The sums across the vector that starts one word into `words`.
#[inline(always)]
fn sum_across<S: Simd>(simd: S, words: &[u64]) -> Sum<S::u64s> {
    let len = S::u64s::LEN;
    let left = S::u64s::from_slice(simd, &words[..len]);
    let middle = S::u64s::from_slice(simd, &words[1..=len]);
    let right = S::u64s::from_slice(simd, &words[2..len + 2]);
    add::<S>(west(left, middle), middle, east(middle, right))
}

/// What one column of vectors keeps from row to row.
struct Column<V> {
    above: Sum<V>,
    here: Sum<V>,
    inside: V,
}

#[inline(always)]
pub(super) fn advance<S: Simd>(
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
    let mut columns = Vec::new();
    for first in (0..cols.div_ceil(64)).step_by(len) {
        let inside = S::u64s::from_fn(simd, |lane| columns_in(first + lane, cols));
        columns.push(Column { above: dead, here: dead, inside });
    }
    let above_first = if wraps { rows - 1 } else { rows } * stride;

    for _ in 0..steps {
        if wraps {
            wrap_border(words, layout);
        }
        for (i, column) in columns.iter_mut().enumerate() {
            column.above = sum_across(simd, &words[above_first + i * len..]);
            column.here = sum_across(simd, &words[i * len..]);
        }
        for start in (0..rows).map(|row| row * stride) {
            let (row, next_row) = words[start..].split_at_mut(stride);
            let vectors =
                row[1..].chunks_exact_mut(len).zip(next_row.windows(len + 2).step_by(len));
            for (column, (cells, under)) in columns.iter_mut().zip(vectors) {
                let below = sum_across(simd, under);
                let alive = S::u64s::from_slice(simd, cells);
                let next = circuit.will_live(alive, [column.above, column.here, below]);
                (next & column.inside).store_slice(cells);
                (column.above, column.here) = (column.here, below);
            }
        }
    }
    if wraps {
        words[rows * stride..].fill(0);
        for start in (0..rows).map(|row| row * stride) {
            words[start] = 0;
            words[start + 1 + cols / 64] &= !(1 << (cols % 64));
        }
    }
}

/// Makes a torus: fills the dead border with the cells from the opposite edges.
#[inline(always)]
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
