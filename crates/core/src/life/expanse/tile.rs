//! Four leaves of a B/S rule, stepped directly by its circuit.

use super::leaf::{LEAF_SIDE, Leaf};
use crate::life::Rule;
use crate::life::circuit::{Circuit, Sum, add, with_circuit};
use fearless_simd::{Level, Simd, SimdBase, dispatch};

pub(super) const TILE_SIDE: usize = 2 * LEAF_SIDE;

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
        self.crop(LEAF_SIDE / 2, LEAF_SIDE / 2)
    }

    /// Takes steps as if the cells around were anything at all. What that spoils creeps in by a
    /// cell a step, so the middle is right for up to 16.
    pub(super) fn advance(&mut self, level: Level, rule: Rule, steps: u64) {
        dispatch!(level, simd => with_circuit!(simd, rule, circuit => {
            advance(simd, circuit, &mut self.0, steps)
        }));
    }
}

/// Each lane takes one band of the rows, so that a row's neighbours are in the same lane of the
/// vectors beside it. Only at the ends of the bands do lanes meet.
#[inline(always)]
fn advance<S: Simd>(simd: S, circuit: &impl Circuit<S>, rows: &mut [u64; TILE_SIDE], steps: u64) {
    let band = TILE_SIDE / S::u64s::LEN;
    let mut vectors = [S::u64s::splat(simd, 0); TILE_SIDE / 2];
    let vectors = &mut vectors[..band];
    for (i, vector) in vectors.iter_mut().enumerate() {
        *vector = S::u64s::from_fn(simd, |lane| rows[lane * band + i]);
    }
    for _ in 0..steps {
        let (first, last) = (sum_across::<S>(vectors[0]), sum_across::<S>(vectors[band - 1]));
        let mut above = Sum {
            ones: last.ones.rotate_elements_right::<1>(),
            twos: last.twos.rotate_elements_right::<1>(),
        };
        let below_last = Sum {
            ones: first.ones.rotate_elements_left::<1>(),
            twos: first.twos.rotate_elements_left::<1>(),
        };
        let mut here = first;
        for i in 0..band - 1 {
            let below = sum_across::<S>(vectors[i + 1]);
            vectors[i] = circuit.will_live(vectors[i], [above, here, below]);
            (above, here) = (here, below);
        }
        vectors[band - 1] = circuit.will_live(vectors[band - 1], [above, here, below_last]);
    }
    for (i, vector) in vectors.iter().enumerate() {
        for (lane, row) in vector.as_slice().iter().enumerate() {
            rows[lane * band + i] = *row;
        }
    }
}

#[inline(always)]
fn sum_across<S: Simd>(row: S::u64s) -> Sum<S::u64s> {
    add::<S>(row << 1, row, row >> 1)
}
