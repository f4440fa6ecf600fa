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

use super::planes::Cells;
use crate::bits::{east, west};
use fearless_simd::{Simd, SimdBase};

/// One word of the row being scanned, and the word under it, which has had its turn.
pub(super) struct Pair<S: Simd> {
    pub row: Cells<S::u64s>,
    pub below: Cells<S::u64s>,
}

/// What a word's scan needs to know of the word on its left. Only the top bits matter.
pub(super) struct Carry<S: Simd> {
    open: S::u64s,
    water: S::u64s,
    sliding: S::u64s,
    held: S::u64s,
    free: S::u64s,
}

impl<S: Simd> Carry<S> {
    /// With a wall on the left.
    #[inline(always)]
    pub(super) fn none(simd: S) -> Self {
        let none = S::u64s::splat(simd, 0);
        Self { open: none, water: none, sliding: none, held: none, free: none }
    }
}

/// The grains that went left, by the cell that they came from. Those from bit 0 land in the
/// word before.
pub(super) struct Leftward<S: Simd> {
    flowed: S::u64s,
    slid: S::u64s,
    slid_sand: S::u64s,
}

impl<S: Simd> Pair<S> {
    #[inline(always)]
    pub(super) fn wall(simd: S) -> Self {
        let wall = Cells { grain: S::u64s::splat(simd, 0), solid: S::u64s::splat(simd, !0) };
        Self { row: wall, below: wall }
    }

    /// Takes in the grains that left the next word leftwards.
    #[inline(always)]
    pub(super) fn receive(&mut self, from_next: &Leftward<S>) {
        self.row.grain |= from_next.flowed << 63;
        self.below.grain |= from_next.slid << 63;
        self.below.solid |= from_next.slid_sand << 63;
    }

    /// Gives each grain in the `active` lanes its turn. Also returns the grains that moved.
    #[inline(always)]
    pub(super) fn scan(
        &mut self,
        next: &Self,
        carry: &mut Carry<S>,
        active: S::u64s,
    ) -> (Leftward<S>, S::u64s) {
        let Self { row, below } = self;
        let grain = row.grain & active;
        let (sand, water) = (grain & row.solid, grain & !row.solid);
        let filled = row.grain | row.solid;
        let floor = below.grain | below.solid;
        let sand_on_water = sand & below.grain & !below.solid;

        // Downwards. An open cell is a hole with no grain above it: only a slide can fill it.
        let open = !(floor | grain);
        let open_left = west(carry.open, open);
        let water_left = west(carry.water, water);
        let sand_after_water = sand & water_left;
        let floor_right = east(floor, next.below.grain | next.below.solid);
        let may_slide_right = grain & !floor_right & !sand_on_water;
        // A grain slides right when the cells below and below-left are taken, from the start or
        // by a slide from the left. An open cell passes on that such a slide has filled it.
        let (sliding, sliding_left) = chain::<S>(
            may_slide_right & floor & !open_left,
            open & !open_left
                | may_slide_right & (floor & open_left | !(floor | open_left | sand_after_water)),
            carry.sliding,
        );
        let slides_right = sliding & !open;
        let slid_in = sliding_left & !open_left;
        let falls = grain & !(floor | slid_in);
        let sinks = sand_on_water | sand_after_water & slid_in;
        let slides_left = grain & open_left & !(sliding_left | falls | sinks);
        let gone = falls | slides_left | slides_right;

        // Sideways, for the water that could not get lower. Flowing left frees a drop's own cell,
        // so a drop passes the bit on. So does a hole after a drop, which fills it unless it left.
        let held = water & !gone;
        let held_left = west(carry.held, held);
        let hole_after_drop = held_left & !filled;
        let (free, free_left) =
            chain::<S>(gone | !(filled | held_left), held | hole_after_drop, carry.free);
        let flows_left = held & free_left;
        let flows_right = held & !(free_left | east(filled, next.row.grain | next.row.solid));
        let flowed_in = hole_after_drop & !free_left;

        let left = gone | flows_left | flows_right;
        let slid_sand = slides_left & sand;
        row.grain = (row.grain ^ left) | flows_left >> 1 | flowed_in;
        row.solid &= !(gone | sinks);
        below.grain |= falls | slid_in | slides_left >> 1;
        below.solid |= falls & sand | slid_in & !water_left | slid_sand >> 1 | sinks;

        *carry = Carry { open, water, sliding, held, free };
        (Leftward { flowed: flows_left, slid: slides_left, slid_sand }, left | sinks)
    }
}

/// Solves `bit[c] = sets[c] | passes[c] & bit[c - 1]`, where no cell both sets and passes.
/// Returns `bit[c]` and `bit[c - 1]`; the latter are the carries of the addition.
#[inline(always)]
fn chain<S: Simd>(sets: S::u64s, passes: S::u64s, word_before: S::u64s) -> (S::u64s, S::u64s) {
    let carries = ((sets | passes) + sets + (word_before >> 63)) ^ passes;
    (sets | passes & carries, carries)
}
