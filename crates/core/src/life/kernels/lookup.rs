//! Rules of nine cells, by their [`Table`]. Going down a column of vectors, each row is read once
//! for the three that it is part of.

use super::table::{Table, block};
use super::{Area, Step, faded};
use crate::life::any_rule::{Marks, Nearest};
use fearless_simd::{Select, Simd, SimdBase};

/// A column's rows in a band this high are still in the cache when the next column comes to them.
const BAND: usize = 64;

/// What the states of a rule mean.
trait States<S: Simd> {
    /// 1 for a cell that is alive, and 8 for one that kills its neighbours.
    fn signs(&self, cells: S::u8s) -> S::u8s;
    fn next(&self, rows: [&Row<S>; 3], will_live: S::mask8s) -> S::u8s;
}

struct Two<S>(S);

impl<S: Simd> States<S> for Two<S> {
    #[inline(always)]
    fn signs(&self, cells: S::u8s) -> S::u8s {
        cells
    }

    #[inline(always)]
    fn next(&self, _: [&Row<S>; 3], will_live: S::mask8s) -> S::u8s {
        ones(self.0, will_live)
    }
}

/// With its last state.
struct Fading<S>(S, u8);

impl<S: Simd> States<S> for Fading<S> {
    #[inline(always)]
    fn signs(&self, cells: S::u8s) -> S::u8s {
        ones(self.0, cells.simd_eq(1))
    }

    #[inline(always)]
    fn next(&self, [_, here, _]: [&Row<S>; 3], will_live: S::mask8s) -> S::u8s {
        faded(self.0, here.cells, will_live, self.1)
    }
}

/// Tables by state, and for each row the digits of [`Row::killers`] that are neighbours.
struct History<S: Simd> {
    signs: S::u8s,
    living: S::u8s,
    dying: S::u8s,
    neighbors: [u8; 3],
}

impl<S: Simd> History<S> {
    #[inline(always)]
    fn new(simd: S, rule: &Nearest) -> Self {
        const SIGNS: [u8; 16] = [0, 1, 0, 1, 0, 1, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        const LIVING: [u8; 16] = [1, 1, 1, 3, 3, 5, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        const DYING: [u8; 16] = [0, 2, 2, 4, 4, 4, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let nine = rule.shape.neighbors();
        Self {
            signs: block(simd, &SIGNS),
            living: block(simd, &LIVING),
            dying: block(simd, &DYING),
            neighbors: [nine >> 3 & 0o70, nine & 0o70, nine << 3 & 0o70].map(|row| row as u8),
        }
    }
}

impl<S: Simd> States<S> for History<S> {
    #[inline(always)]
    fn signs(&self, cells: S::u8s) -> S::u8s {
        self.signs.swizzle_dyn_within_blocks(cells)
    }

    #[inline(always)]
    fn next(&self, [above, here, below]: [&Row<S>; 3], will_live: S::mask8s) -> S::u8s {
        let [north, beside, south] = self.neighbors;
        let killers = above.killers & north | here.killers & beside | below.killers & south;
        let is_spared = killers.simd_eq(0) | (here.cells & 1).simd_eq(0);
        (will_live & is_spared).select(
            self.living.swizzle_dyn_within_blocks(here.cells),
            self.dying.swizzle_dyn_within_blocks(here.cells),
        )
    }
}

struct Row<S: Simd> {
    cells: S::u8s,
    /// Whether the cell to the left, the cell and the one to the right live, as three binary digits.
    alive: S::u8s,
    /// Whether they kill, as the three digits above those.
    killers: S::u8s,
}

impl<S: Simd> Row<S> {
    #[inline(always)]
    fn at(simd: S, states: &impl States<S>, cells: &[u8], place: usize) -> Self {
        let len = S::u8s::LEN;
        let three = &cells[place - 1..place + len + 1];
        let cells = S::u8s::from_slice(simd, &three[1..=len]);
        let left = states.signs(S::u8s::from_slice(simd, &three[..len]));
        let right = states.signs(S::u8s::from_slice(simd, &three[2..]));
        let two = left + left + states.signs(cells);
        let digits = two + two + right;
        Self { cells, alive: digits & 7, killers: digits }
    }
}

#[inline(always)]
fn ones<S: Simd>(simd: S, mask: S::mask8s) -> S::u8s {
    mask.select(S::u8s::splat(simd, 1), S::u8s::splat(simd, 0))
}

/// The rule has no marks but History's.
#[inline(always)]
pub(super) fn step<S: Simd>(simd: S, rule: &Nearest, step: Step<'_>) {
    let table = Table::new(simd, &rule.kept[usize::from(step.is_odd)]);
    match (rule.marks, rule.last_state) {
        (Some(Marks::History), _) => sweep(simd, &table, &History::new(simd, rule), step),
        (_, 1) => sweep(simd, &table, &Two(simd), step),
        (_, last) => sweep(simd, &table, &Fading(simd, last), step),
    }
}

#[inline(always)]
fn sweep<S: Simd>(simd: S, table: &Table<S>, states: &impl States<S>, step: Step<'_>) {
    let Step { from, to, area: Area { start, width, height, stride, .. }, .. } = step;
    // A vector that lies across two cache lines costs double.
    let (len, first) = (S::u8s::LEN, start - start % S::u8s::LEN);
    if stride < len {
        for place in (first..start + (height - 1) * stride + width).step_by(len) {
            let rows = [
                &Row::at(simd, states, from, place - stride),
                &Row::at(simd, states, from, place),
                &Row::at(simd, states, from, place + stride),
            ];
            next(table, states, rows).store_slice(&mut to[place..place + len]);
        }
        return;
    }
    for top in (0..height).step_by(BAND) {
        for column in (first..start + width).step_by(len) {
            let mut place = column + top * stride;
            let mut above = Row::at(simd, states, from, place - stride);
            let mut here = Row::at(simd, states, from, place);
            for _ in 0..BAND.min(height - top) {
                let below = Row::at(simd, states, from, place + stride);
                let rows = [&above, &here, &below];
                next(table, states, rows).store_slice(&mut to[place..place + len]);
                (above, here, place) = (here, below, place + stride);
            }
        }
    }
}

#[inline(always)]
fn next<S: Simd>(table: &Table<S>, states: &impl States<S>, rows: [&Row<S>; 3]) -> S::u8s {
    states.next(rows, table.will_live(rows[0].alive, rows[1].alive, rows[2].alive))
}
