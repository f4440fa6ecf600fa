//! Life a vector of words at a time.
//!
//! A count is held in several words, one for each of its binary digits, so adding is a handful of
//! logic operations on all the cells at once. Each row's sum of three cells across is made once
//! and serves three rows. Those sums are all that a row needs of its neighbours, so the board is
//! updated in place.

use crate::bits::{columns_in, east, west};
use fearless_simd::{Simd, SimdBase};

/// A count from 0 to 3 for each cell.
#[derive(Clone, Copy)]
struct Sum<V> {
    ones: V,
    twos: V,
}

#[inline(always)]
fn add<S: Simd>(a: S::u64s, b: S::u64s, c: S::u64s) -> Sum<S::u64s> {
    Sum { ones: a ^ b ^ c, twos: a & b | (a ^ b) & c }
}

/// The rule, from the sums across the row above, the cell's own and the row below: a cell lives
/// if the nine cells hold three, or hold four with the cell among them.
#[inline(always)]
fn will_live<S: Simd>(alive: S::u64s, [a, b, c]: [Sum<S::u64s>; 3]) -> S::u64s {
    let low = add::<S>(a.ones, b.ones, c.ones);
    let high = add::<S>(a.twos, b.twos, c.twos);
    let odd_pairs = low.twos ^ high.ones;
    let three = low.ones & odd_pairs & !high.twos;
    let four = (low.twos ^ high.twos) & !(low.ones | odd_pairs);
    three | four & alive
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

/// Takes `steps` steps of a board laid out as [`Board`](super::Board) describes.
#[inline(always)]
pub(super) fn advance<S: Simd>(simd: S, words: &mut [u64], stride: usize, cols: usize, steps: u64) {
    let len = S::u64s::LEN;
    let zero = S::u64s::splat(simd, 0);
    let dead = Sum { ones: zero, twos: zero };
    let mut columns = Vec::new();
    for first in (0..cols.div_ceil(64)).step_by(len) {
        let inside = S::u64s::from_fn(simd, |lane| columns_in(first + lane, cols));
        columns.push(Column { above: dead, here: dead, inside });
    }

    let rows = words.len() / stride - 1;
    for _ in 0..steps {
        for (i, column) in columns.iter_mut().enumerate() {
            (column.above, column.here) = (dead, sum_across(simd, &words[i * len..]));
        }
        for start in (0..rows).map(|row| row * stride) {
            let (row, next_row) = words[start..].split_at_mut(stride);
            let vectors =
                row[1..].chunks_exact_mut(len).zip(next_row.windows(len + 2).step_by(len));
            for (column, (cells, under)) in columns.iter_mut().zip(vectors) {
                let below = sum_across(simd, under);
                let alive = S::u64s::from_slice(simd, cells);
                let next = will_live::<S>(alive, [column.above, column.here, below]);
                (next & column.inside).store_slice(cells);
                (column.above, column.here) = (column.here, below);
            }
        }
    }
}
