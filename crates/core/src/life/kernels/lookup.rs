//! Any table of 512 bits, looked up for a whole vector of cells at once.
//!
//! The table is 64 bytes, and a shuffle looks up 16. The upper row and the cell's own choose the
//! byte, and the lower row the bit in it. Going down a column, each row is read once for all three.

use super::{Area, Step, faded};
use crate::life::any_rule::Nearest;
use fearless_simd::{Select, Simd, SimdBase, u8x16};

/// A column's rows in a band this high are still in the cache when the next column comes to them.
const BAND: usize = 64;

/// Whether each cell of a vector is alive, and the cells to its left and right.
struct Row<S: Simd> {
    cells: S::u8s,
    left: S::mask8s,
    middle: S::mask8s,
    /// 8 if the one to the right is.
    right: S::u8s,
    /// All three, as binary digits.
    digits: S::u8s,
}

impl<S: Simd> Row<S> {
    #[inline(always)]
    fn at(simd: S, cells: &[u8], place: usize) -> Self {
        let (len, all) = (S::u8s::LEN, |byte| S::u8s::splat(simd, byte));
        let three = &cells[place - 1..][..len + 2];
        let cells = S::u8s::from_slice(simd, &three[1..=len]);
        let left = S::u8s::from_slice(simd, &three[..len]).simd_eq(1);
        let right = S::u8s::from_slice(simd, &three[2..]).simd_eq(1);
        let (middle, zero) = (cells.simd_eq(1), all(0));
        let digits =
            left.select(all(4), zero) | middle.select(all(2), zero) | right.select(all(1), zero);
        Self { cells, left, middle, right: right.select(all(8), zero), digits }
    }
}

#[inline(always)]
fn block<S: Simd>(simd: S, bytes: &[u8]) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(simd, &bytes[..16]))
}

#[inline(always)]
pub(super) fn step<S: Simd>(simd: S, rule: &Nearest, Step { from, to, area, is_odd }: Step<'_>) {
    let Area { start, width, height, stride, .. } = area;
    let table = &rule.kept[usize::from(is_odd)];
    let (first, second) = (block(simd, table), block(simd, &table[16..]));
    let (third, fourth) = (block(simd, &table[32..]), block(simd, &table[48..]));
    let bits = block(simd, &[1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
    for top in (0..height).step_by(BAND) {
        for column in (0..width).step_by(S::u8s::LEN) {
            let mut place = start + top * stride + column;
            let mut above = Row::at(simd, from, place - stride);
            let mut here = Row::at(simd, from, place);
            for _ in 0..BAND.min(height - top) {
                let below = Row::<S>::at(simd, from, place + stride);
                let index = above.right | here.digits;
                let low = above.middle.select(
                    second.swizzle_dyn_within_blocks(index),
                    first.swizzle_dyn_within_blocks(index),
                );
                let high = above.middle.select(
                    fourth.swizzle_dyn_within_blocks(index),
                    third.swizzle_dyn_within_blocks(index),
                );
                let bit = bits.swizzle_dyn_within_blocks(below.digits);
                let will_live = (above.left.select(high, low) & bit).simd_eq(bit);
                faded(simd, here.cells, will_live, rule.last_state)
                    .store_slice(&mut to[place..][..S::u8s::LEN]);
                (above, here, place) = (here, below, place + stride);
            }
        }
    }
}
