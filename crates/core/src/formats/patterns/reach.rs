//! How far from the origin a file's cells may be.

use crate::Rect;

/// A pattern starts within ±2^59 and spreads by at most a cell a step. So a file that gives its
/// generation may reach that much further, and a run that is saved at any step opens again.
#[derive(Clone, Copy)]
pub(super) struct Reach(i64);

impl Reach {
    pub(super) const AT_START: Self = Self(1 << 59);

    pub(super) fn at(generation: u128) -> Self {
        /// As far as a universe goes.
        const MOST: i64 = (1 << 61) - 1;
        Self(MOST.min(Self::AT_START.0 + generation.min(MOST as u128) as i64))
    }

    #[inline]
    pub(super) fn includes(self, coordinate: i64) -> bool {
        coordinate.unsigned_abs() <= self.0 as u64
    }

    pub(super) fn covers(self, area: Rect) -> bool {
        let (columns, rows) = (area.columns(), area.rows());
        [area.x, area.y, columns.end - 1, rows.end - 1].into_iter().all(|at| self.includes(at))
    }

    /// The most columns, and the most rows, of RLE.
    pub(super) const fn span(self) -> u64 {
        2 * self.0 as u64
    }

    /// The highest level of a macrocell file's root.
    pub(super) fn level(self) -> u32 {
        (self.0 - 1).ilog2() + 2
    }
}
