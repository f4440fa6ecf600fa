//! Four leaves of any rule of two states and nine cells, stepped by its table without leaving bits.
//!
//! A shift brings the three cells around every eighth column to the foot of a byte, so eight lookups
//! step a vector of rows. Rows among which nothing differs from two steps ago are passed over, since
//! the frame being written over already has them.

use super::leaf::LEAF_SIDE;
use super::tile::{TILE_SIDE, Tile};
use crate::life::any_rule::Nearest;
use crate::life::kernels::Table;
use fearless_simd::{Bytes, Level, Select, Simd, SimdBase, SimdMask, dispatch};

/// The tile's rows from the second place on, so that any of them has a vector of rows on each side.
type Frame = [u64; 1 + TILE_SIDE + 8];

impl Tile {
    /// Takes at most 16 steps. Only the middle is right afterwards.
    pub(super) fn look_up(&mut self, level: Level, rule: &Nearest, is_odd: bool, steps: u64) {
        dispatch!(level, simd => advance(simd, rule, is_odd, &mut self.0, steps as usize));
    }
}

#[inline(always)]
fn advance<S: Simd>(
    simd: S,
    rule: &Nearest,
    is_odd: bool,
    rows: &mut [u64; TILE_SIDE],
    steps: usize,
) {
    let [mut from, mut to]: [&mut Frame; 2] = [&mut [0; _], &mut [0; _]];
    from[1..=TILE_SIDE].copy_from_slice(rows);
    // The frames before the first count as empty, and so must its rows be stepped twice.
    let mut filled = 0;
    for (i, vector) in rows.chunks_exact(S::u64s::LEN).enumerate() {
        filled |= S::u64s::from_slice(simd, vector).simd_ne(0).to_bitmask() << (i * S::u64s::LEN);
    }
    let mut changed = filled;
    for step in 0..steps {
        let table = Table::new(simd, &rule.mirrored[(step + usize::from(is_odd)) % 2]);
        // The rows, and equally the columns, on which the middle still depends.
        let margin = LEAF_SIDE / 2 - (steps - 1 - step);
        let needed = u64::MAX >> (2 * margin) << margin;
        let mut stirred = (changed << 1 | changed | changed >> 1) & needed;
        changed = std::mem::take(&mut filled);
        while stirred != 0 {
            let (row, len) = (stirred.trailing_zeros() as usize, S::u64s::LEN);
            let next = step_rows(simd, &table, &from[row..row + len + 2]);
            let place = &mut to[row + 1..row + 1 + len];
            let differences = (next ^ S::u64s::from_slice(simd, place)) & needed;
            changed |= differences.simd_ne(0).to_bitmask() << row;
            next.store_slice(place);
            stirred &= u64::MAX << len << row;
        }
        std::mem::swap(&mut from, &mut to);
    }
    rows.copy_from_slice(&from[1..=TILE_SIDE]);
}

/// The next frame of all but the first and the last of `rows`.
#[inline(always)]
fn step_rows<S: Simd>(simd: S, table: &Table<S>, rows: &[u64]) -> S::u64s {
    let len = S::u64s::LEN;
    let above = S::u64s::from_slice(simd, &rows[..len]);
    let here = S::u64s::from_slice(simd, &rows[1..=len]);
    let below = S::u64s::from_slice(simd, &rows[2..]);
    let mut next = S::u8s::splat(simd, 0);
    for bit in 0..8 {
        let will_live =
            table.will_live(three::<S>(above, bit), three::<S>(here, bit), three::<S>(below, bit));
        next = will_live.select(next | 1 << bit, next);
    }
    next.bitcast()
}

/// For each byte, one of its bits and the two beside it.
#[inline(always)]
fn three<S: Simd>(rows: S::u64s, bit: u32) -> S::u8s {
    let shifted = if bit == 0 { rows << 1 } else { rows >> (bit - 1) };
    shifted.bitcast::<S::u8s>() & 7
}
