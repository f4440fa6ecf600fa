//! Chance, which depends on nothing but the tick and the position. So skipping a cell changes no
//! other cell's luck, and a run is as repeatable as any other.

/// The dice of one cell's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dice(pub u32);

impl Dice {
    #[inline(always)]
    pub(crate) fn thrown(tick: u32, row: usize, col: usize) -> Self {
        Self::in_row(Self::of_row(tick, row), col)
    }

    /// The part of the throw that a whole row shares.
    #[inline(always)]
    pub(super) fn of_row(tick: u32, row: usize) -> u32 {
        mix(tick).wrapping_add(row as u32 * 65536)
    }

    #[inline(always)]
    pub(super) fn in_row(of_row: u32, col: usize) -> Self {
        Self(mix(of_row.wrapping_add(col as u32)))
    }

    /// 0 for left, and 1 for right.
    #[inline(always)]
    pub(crate) fn side(self) -> usize {
        (self.0 & 1) as usize
    }

    /// The number of the neighbour that `around` means.
    #[inline(always)]
    pub(crate) fn around(self) -> usize {
        (self.0 >> 1 & 7) as usize
    }

    /// What a die with so many faces shows for the rule with this number. Its chance comes up on a 1.
    #[inline(always)]
    pub(crate) fn roll(self, rule: u32, faces: u32) -> u32 {
        1 + ((u64::from(mix(self.0.wrapping_add(rule))) * u64::from(faces)) >> 32) as u32
    }
}

#[inline(always)]
fn mix(mut x: u32) -> u32 {
    x = (x ^ x >> 16).wrapping_mul(0x7feb_352d);
    x = (x ^ x >> 15).wrapping_mul(0x846c_a68b);
    x ^ x >> 16
}
