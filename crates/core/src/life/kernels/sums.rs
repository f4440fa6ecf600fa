//! Counts over a neighbourhood of any size. A table holds, for each place, the live cells above it
//! and to its left; a count is then a sum over the corners of the neighbourhood's outline.

use super::{Area, Step, faded};
use crate::life::any_rule::Larger;
use fearless_simd::{MaskNarrow, Select, Simd, SimdBase, SimdMask, SimdWiden};
use std::ops::RangeInclusive;

/// A number for each cell of a vector.
type Wide<S> = [<S as Simd>::u32s; 4];

#[inline(always)]
pub(super) fn step<S: Simd>(simd: S, rule: &Larger, step: Step<'_>, sums: &mut Vec<u32>) {
    let Step { from, to, area: Area { start, width, height, stride, .. }, is_odd } = step;
    let (len, range) = (S::u8s::LEN, rule.range);
    // The corners of the last vector reach past the area.
    let span = 1 + (width.next_multiple_of(len) + 2 * range).next_multiple_of(len);
    let size = span * (1 + height + 2 * range);
    if sums.len() < size {
        sums.resize(size, 0);
    }
    add_up(simd, &from[start - range * stride - range..], stride, &mut sums[..size], span);

    let [births, survivals] = &rule.kept[usize::from(is_odd)];
    for row in 0..height {
        for column in (0..width).step_by(len) {
            let (sums, mut totals) = (&sums[row * span + column..], [S::u32s::splat(simd, 0); 4]);
            for corner in &rule.corners {
                let ([a, b, c, d], [e, f, g, h]) =
                    (totals, load(simd, &sums[corner.y * span + corner.x..]));
                totals = if corner.is_added {
                    [a + e, b + f, c + g, d + h]
                } else {
                    [a - e, b - f, c - g, d - h]
                };
            }
            let place = start + row * stride + column;
            let cells = S::u8s::from_slice(simd, &from[place..][..len]);
            let will_live = cells
                .simd_eq(1)
                .select(are_in(simd, totals, survivals), are_in(simd, totals, births));
            faded(simd, cells, will_live, rule.last_state).store_slice(&mut to[place..][..len]);
        }
    }
}

/// Fills the table, whose rows are `span` long and whose first row and column are zero.
#[inline(always)]
fn add_up<S: Simd>(simd: S, cells: &[u8], stride: usize, sums: &mut [u32], span: usize) {
    let (len, quarter) = (S::u8s::LEN, S::u32s::LEN);
    let (mut above, rest) = sums.split_at_mut(span);
    above.fill(0);
    for (index, row) in rest.chunks_exact_mut(span).enumerate() {
        let (cells, mut passed) = (&cells[index * stride..][..span - 1], 0);
        row[0] = 0;
        for column in (0..span - 1).step_by(len) {
            let alive = S::u8s::from_slice(simd, &cells[column..][..len]).simd_eq(1);
            let ones = alive.select(S::u8s::splat(simd, 1), S::u8s::splat(simd, 0));
            let (low, high) = running_totals::<S>(ones).widen();
            let (((a, b), (c, d)), [e, f, g, h]) =
                ((low.widen(), high.widen()), load(simd, &above[1 + column..]));
            let sums = &mut row[1 + column..][..len];
            (a + e + passed).store_slice(&mut sums[..quarter]);
            (b + f + passed).store_slice(&mut sums[quarter..2 * quarter]);
            (c + g + passed).store_slice(&mut sums[2 * quarter..3 * quarter]);
            (d + h + passed).store_slice(&mut sums[3 * quarter..]);
            passed += alive.to_bitmask().count_ones();
        }
        above = row;
    }
}

/// Each lane with all those before it.
#[inline(always)]
fn running_totals<S: Simd>(mut lanes: S::u8s) -> S::u8s {
    lanes += lanes.shift_elements_right::<1>(0);
    lanes += lanes.shift_elements_right::<2>(0);
    lanes += lanes.shift_elements_right::<4>(0);
    lanes += lanes.shift_elements_right::<8>(0);
    if S::u8s::LEN > 16 {
        lanes += lanes.shift_elements_right::<16>(0);
    }
    if S::u8s::LEN > 32 {
        lanes += lanes.shift_elements_right::<32>(0);
    }
    lanes
}

#[inline(always)]
fn load<S: Simd>(simd: S, sums: &[u32]) -> Wide<S> {
    let (len, sums) = (S::u32s::LEN, &sums[..S::u8s::LEN]);
    [
        S::u32s::from_slice(simd, &sums[..len]),
        S::u32s::from_slice(simd, &sums[len..2 * len]),
        S::u32s::from_slice(simd, &sums[2 * len..3 * len]),
        S::u32s::from_slice(simd, &sums[3 * len..]),
    ]
}

#[inline(always)]
fn are_in<S: Simd>(simd: S, [a, b, c, d]: Wide<S>, intervals: &[RangeInclusive<u32>]) -> S::mask8s {
    let mut inside = S::mask8s::splat(simd, false);
    for interval in intervals {
        // A total below the start wraps round to far above the end.
        let (start, span) = (*interval.start(), interval.end() - interval.start());
        let low = (a - start).simd_le(span).narrow((b - start).simd_le(span));
        inside |= low.narrow((c - start).simd_le(span).narrow((d - start).simd_le(span)));
    }
    inside
}
