//! The bottom of the tree. A leaf has room for 32 × 32 cells of two states, or 8 × 8 of up to 256.

use crate::life::AnyRule;
use crate::sampling::ONES;

pub(crate) const LEAF_SIDE: usize = 32;

/// In [bits](Packing::Bits) each is a row, in which bit `c` is column `c`. In bytes, two are.
pub(super) type Leaf = [u32; LEAF_SIDE];
pub(super) const BLANK: Leaf = [0; LEAF_SIDE];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Packing {
    #[default]
    Bits,
    Bytes,
}

impl Packing {
    /// A table goes cell by cell, so even one of two states is better off with small leaves.
    pub(crate) fn of(rule: &AnyRule) -> Self {
        if rule.states().len() > 2 || rule.text().is_some() { Self::Bytes } else { Self::Bits }
    }

    #[inline(always)]
    pub(super) fn level(self) -> u32 {
        if self == Self::Bits { 5 } else { 3 }
    }

    #[inline(always)]
    pub(super) fn side(self) -> usize {
        1 << self.level()
    }

    /// The bits of a cell.
    #[inline(always)]
    pub(super) fn depth(self) -> usize {
        if self == Self::Bits { 1 } else { 8 }
    }

    #[inline(always)]
    pub(super) fn row(self, leaf: &Leaf, y: usize) -> u64 {
        match self {
            Self::Bits => leaf[y].into(),
            Self::Bytes => u64::from(leaf[2 * y]) | u64::from(leaf[2 * y + 1]) << 32,
        }
    }

    #[inline(always)]
    pub(super) fn set_row(self, leaf: &mut Leaf, y: usize, cells: u64) {
        match self {
            Self::Bits => leaf[y] = cells as u32,
            Self::Bytes => (leaf[2 * y], leaf[2 * y + 1]) = (cells as u32, (cells >> 32) as u32),
        }
    }

    pub(super) fn rows(self, leaf: &Leaf) -> impl Iterator<Item = u64> {
        (0..self.side()).map(move |y| self.row(leaf, y))
    }

    /// The empty columns and rows at the left, top, right and bottom of a leaf that has a cell.
    #[inline(always)]
    pub(super) fn margins(self, leaf: &Leaf) -> [usize; 4] {
        let (mut columns, mut rows, side) = (0, 0_u64, self.side());
        for y in 0..side {
            columns |= self.row(leaf, y);
            rows |= u64::from(self.row(leaf, y) != 0) << y;
        }
        let (first, last) =
            (|bits: u64| bits.trailing_zeros() as usize, |bits: u64| bits.ilog2() as usize);
        [
            first(columns) / self.depth(),
            first(rows),
            side - 1 - last(columns) / self.depth(),
            side - 1 - last(rows),
        ]
    }

    /// Sets the cells `from..to` of a row, of which there is at least one.
    #[inline(always)]
    pub(super) fn fill(self, leaf: &mut Leaf, y: usize, [from, to]: [usize; 2], state: u8) {
        let mask = u64::MAX >> (64 - (to - from) * self.depth()) << (from * self.depth());
        let all = match self {
            Self::Bits => u64::from(state != 0).wrapping_neg(),
            Self::Bytes => u64::from(state) * ONES,
        };
        self.set_row(leaf, y, self.row(leaf, y) & !mask | all & mask);
    }

    /// The leaf whose top-left cell is at `x`, `y` in a two by two of them.
    #[inline(always)]
    pub(super) fn crop(self, leaves: [&Leaf; 4], x: usize, y: usize) -> Leaf {
        if self == Self::Bits {
            return super::tile::Tile::new(leaves).crop(x, y);
        }
        let mut leaf = BLANK;
        for row in 0..8 {
            let (left, y) = ((y + row) / 8 % 2 * 2, (y + row) % 8);
            let [west, east] = [self.row(leaves[left], y), self.row(leaves[left + 1], y)];
            self.set_row(&mut leaf, row, west >> (8 * x) | east << 1 << (63 - 8 * x));
        }
        leaf
    }
}

/// Which rule a leaf is under, and in which generations if that matters. It is part of what a leaf
/// is, so squares under two rules never share a node, and every remembered future stays true when a
/// run changes its rule.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stamp(u32);

impl Stamp {
    pub(super) fn new(rule: &AnyRule, is_odd: bool) -> Self {
        let is_in_bytes = Packing::of(rule) == Packing::Bytes;
        Self(
            rule.serial() << 2
                | u32::from(is_in_bytes) << 1
                | u32::from(is_odd && rule.alternates()),
        )
    }

    #[inline(always)]
    pub(super) fn packing(self) -> Packing {
        if self.0 & 2 == 0 { Packing::Bits } else { Packing::Bytes }
    }

    pub(super) fn is_odd(self) -> bool {
        self.0 & 1 == 1
    }

    /// The stamp after some steps of a rule that [alternates](AnyRule::alternates), or does not.
    pub(super) fn after(self, steps: u64, alternates: bool) -> Self {
        Self(self.0 ^ u32::from(alternates && steps % 2 == 1))
    }
}
