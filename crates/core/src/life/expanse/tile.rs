//! Four leaves of a B/S rule, stepped directly by its circuit.

use super::leaf::{LEAF_SIDE, Leaf};
use crate::life::Rule;
use crate::life::circuit::{Circuit, Sum, add, with_circuit};
use fearless_simd::{Level, Simd, SimdBase, dispatch};

pub(super) const TILE_SIDE: usize = 2 * LEAF_SIDE;
/// The rows, and the columns, on each side of the middle.
const MARGIN: usize = LEAF_SIDE / 2;

/// Four leaves put together.
pub(super) struct Tile(pub(super) [u64; TILE_SIDE]);

impl Tile {
    #[inline]
    pub(super) fn new([nw, ne, sw, se]: [&Leaf; 4]) -> Self {
        let mut rows = [0; TILE_SIDE];
        for row in 0..LEAF_SIDE {
            rows[row] = u64::from(nw[row]) | u64::from(ne[row]) << LEAF_SIDE;
            rows[LEAF_SIDE + row] = u64::from(sw[row]) | u64::from(se[row]) << LEAF_SIDE;
        }
        Self(rows)
    }

    /// The leaf whose top-left cell is at `x`, `y`.
    #[inline]
    pub(super) fn crop(&self, x: usize, y: usize) -> Leaf {
        std::array::from_fn(|row| (self.0[y + row] >> x) as u32)
    }

    #[inline]
    pub(super) fn middle(&self) -> Leaf {
        self.crop(MARGIN, MARGIN)
    }

    /// Takes at most 16 steps, as if the cells around were anything at all. What that spoils creeps
    /// in by a cell a step, so only the middle is right afterwards.
    #[inline(never)]
    pub(super) fn advance(&mut self, level: Level, rule: Rule, steps: u64) {
        dispatch!(level, simd => advance(simd, rule, &mut self.0, steps as usize));
    }
}

/// Each lane takes one band of the rows, so that a row's neighbours are in the same lane of the
/// vectors beside it. Only at the ends of the bands do lanes meet.
///
/// With two lanes the tile is folded instead: both go from the edge to the middle, so that each step
/// can leave out one more vector.
#[inline(always)]
fn advance<S: Simd>(simd: S, rule: Rule, rows: &mut [u64; TILE_SIDE], steps: usize) {
    let band = TILE_SIDE / S::u64s::LEN;
    let row_at = |i: usize, lane: usize| match lane {
        1 if is_folded::<S>() => TILE_SIDE - 1 - i,
        _ => lane * band + i,
    };
    let mut vectors = [S::u64s::splat(simd, 0); TILE_SIDE / 2 + 1];
    for (i, vector) in vectors[..band].iter_mut().enumerate() {
        *vector = S::u64s::from_fn(simd, |lane| rows[row_at(i, lane)]);
    }
    with_circuit!(rule, circuit => {
        for steps_after in (0..steps).rev() {
            let first_needed = if is_folded::<S>() { MARGIN.saturating_sub(steps_after) } else { 0 };
            step::<S>(circuit, &mut vectors, first_needed & !1);
        }
    });
    for i in if is_folded::<S>() { MARGIN } else { 0 }..band {
        for (lane, row) in vectors[i].as_slice().iter().enumerate() {
            rows[row_at(i, lane)] = *row;
        }
    }
}

#[inline(always)]
fn is_folded<S: Simd>() -> bool {
    S::u64s::LEN == 2
}

/// Steps a band from an even place on. The vector after it is room for the rows that follow its last.
#[inline(always)]
fn step<S: Simd>(circuit: &impl Circuit<S>, vectors: &mut [S::u64s], from: usize) {
    let band = TILE_SIDE / S::u64s::LEN;
    let (above, after_last) = match vectors[band - 1] {
        last if is_folded::<S>() => (vectors[from.saturating_sub(1)], last),
        last => (last.rotate_elements_right::<1>(), vectors[0]),
    };
    vectors[band] = after_last.rotate_elements_left::<1>();
    let mut upper = vectors[from];
    let (mut above, mut here) = (sum_across::<S>(above), sum_across::<S>(upper));
    for pair in from / 2..band / 2 {
        let (lower, next) = (vectors[2 * pair + 1], vectors[2 * pair + 2]);
        let (second, third) = (sum_across::<S>(lower), sum_across::<S>(next));
        [vectors[2 * pair], vectors[2 * pair + 1]] =
            circuit.two_rows([upper, lower], [above, here, second, third]);
        (upper, above, here) = (next, second, third);
    }
}

#[inline(always)]
fn sum_across<S: Simd>(row: S::u64s) -> Sum<S::u64s> {
    add::<S>(row << 1, row, row >> 1)
}
