//! The scan of one row, 64 cells at a time, with exactly the outcome of the plain scan.
//!
//! The plain scan looks sequential, because a grain's move can take the place that its right
//! neighbour wanted. But all that a cell inherits from the cells on its left is two bits:
//!
//! - whether the last grain slid down to the right, and
//! - whether the cell to the left is free to flow into.
//!
//! Each cell either sets such a bit, clears it or passes it on. That is what the columns of an
//! adder do with a carry, so one addition settles the bit for a whole word.
//!
//! Nothing that goes sideways changes what goes down. So a row has a [`Descent`] and then a
//! [`Flow`], each of which fits in a processor's registers.

use super::planes::Cells;
use crate::bits::{east, west};
use fearless_simd::Simd;

/// What the descent did to the grains of a word.
#[derive(Clone, Copy)]
pub(super) struct Descended<V> {
    gone: V,
    /// Sand that changed places with water.
    sunk: V,
    /// Water that could not get lower.
    held: V,
}

impl<V: Copy> Descended<V> {
    pub(super) fn nothing(zero: V) -> Self {
        Self { gone: zero, sunk: zero, held: zero }
    }
}

/// Moves grains down, a word at a time from the left. Of the word before, only the top bits matter.
pub(super) struct Descent<S: Simd> {
    shut: S::u64s,
    water: S::u64s,
    sliding: S::u64s,
    /// The word under the last one, into which a grain of the next may yet slide.
    pub below: Cells<S::u64s>,
}

impl<S: Simd> Descent<S> {
    #[inline(always)]
    pub(super) fn after_wall(simd: S) -> Self {
        let Cells { grain: none, solid: all } = Cells::wall(simd);
        Self { shut: all, water: none, sliding: none, below: Cells::wall(simd) }
    }

    /// Gives the `active` lanes' grains their turn. Also returns the finished word below the one before.
    #[inline(always)]
    pub(super) fn take(
        &mut self,
        row: Cells<S::u64s>,
        [below, below_next]: [Cells<S::u64s>; 2],
        active: S::u64s,
    ) -> (Descended<S::u64s>, Cells<S::u64s>) {
        let grain = row.grain & active;
        let (sand, water) = (grain & row.solid, grain & !row.solid);
        let floor = below.grain | below.solid;
        let sand_on_water = sand & below.grain & !below.solid;

        // A cell below that is not shut is a hole with no grain above it: only a slide can fill it.
        let shut = floor | grain;
        let shut_left = west(self.shut, shut);
        let water_left = west(self.water, water);
        let sand_after_water = sand & water_left;
        let floor_right = east(floor, below_next.grain | below_next.solid);
        let may_slide_right = grain & !(floor_right | sand_on_water | sand_after_water & !floor);
        // A grain slides right when the cells below and below-left are both taken, from the start or
        // by a slide from the left. A hole passes on that such a slide has filled it.
        let (sliding, sliding_left) = carries::<S>(
            floor & may_slide_right,
            shut_left & !(shut ^ may_slide_right),
            self.sliding,
        );
        let slid_in = sliding_left & shut_left;
        let falls = grain & !(floor | slid_in);
        let sunk = sand_on_water | sand_after_water & slid_in;
        let slides_left = grain & floor & !(sand_on_water | shut_left | sliding_left);
        let gone = falls | slides_left | sliding & shut;

        let slid_sand = slides_left & sand;
        let finished = Cells {
            grain: self.below.grain | slides_left << 63,
            solid: self.below.solid | slid_sand << 63,
        };
        let below = Cells {
            grain: below.grain | falls | slid_in | slides_left >> 1,
            solid: below.solid | falls & sand | slid_in & !water_left | slid_sand >> 1 | sunk,
        };
        *self = Self { shut, water, sliding, below };
        (Descended { gone, sunk, held: water & !gone }, finished)
    }
}

/// Moves water sideways, in the same manner.
pub(super) struct Flow<S: Simd> {
    held: S::u64s,
    taken: S::u64s,
    /// The last word, into which a drop of the next may yet flow.
    pub row: Cells<S::u64s>,
}

impl<S: Simd> Flow<S> {
    #[inline(always)]
    pub(super) fn after_wall(simd: S) -> Self {
        let Cells { grain: none, solid: all } = Cells::wall(simd);
        Self { held: none, taken: all, row: Cells::wall(simd) }
    }

    /// Returns the grains that have moved in either way, and the finished word before.
    #[inline(always)]
    pub(super) fn take(
        &mut self,
        [row, next]: [Cells<S::u64s>; 2],
        Descended { gone, sunk, held }: Descended<S::u64s>,
    ) -> (S::u64s, Cells<S::u64s>) {
        let filled = row.grain | row.solid;
        let stays = filled ^ gone;
        // Flowing left frees a drop's own cell, so a drop passes on whether that was possible. So
        // does a hole after a drop, which fills it unless it left.
        let hole_after_drop = west(self.held, held) & !filled;
        let (taken, taken_left) = carries::<S>(stays ^ held, stays | hole_after_drop, self.taken);
        let flows_left = held & !taken_left;
        let left = gone | flows_left | held & !east(filled, next.grain | next.solid);

        let finished = Cells { grain: self.row.grain | flows_left << 63, ..self.row };
        let row = Cells {
            grain: (row.grain ^ left) | flows_left >> 1 | hole_after_drop & taken_left,
            solid: row.solid & !(gone | sunk),
        };
        *self = Self { held, taken, row };
        (left | sunk, finished)
    }
}

/// The carries out of each column of a sum, and into it. A column sets its carry where both `a`
/// and `b` have a bit, and passes it on where one does.
#[inline(always)]
fn carries<S: Simd>(a: S::u64s, b: S::u64s, word_before: S::u64s) -> (S::u64s, S::u64s) {
    let into = (a + b + (word_before >> 63)) ^ a ^ b;
    (a & b | (a ^ b) & into, into)
}
