//! Changes made to a world by hand. An edit stores the outcome and not the gesture, so a better
//! brush never changes an old recording.

use crate::Rect;
use std::ops::Range;

/// One change to a world. Whatever part of it falls outside a bounded grid has no effect.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Sets cells, run by run.
    Cells(Vec<Run>),
    /// Adds an emitter, which fires after those already there.
    AddEmitter {
        /// Its column.
        x: i64,
        /// Its row.
        y: i64,
        /// The state that it puts in its cell.
        state: u8,
    },
    /// Removes every emitter in the rectangle.
    RemoveEmitters(Rect),
}

/// Neighbouring cells of one row, all in one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The column of the leftmost cell.
    pub x: i64,
    /// The row.
    pub y: i64,
    /// The number of cells.
    pub len: u64,
    /// Their state, as [`World::cell`](crate::World::cell) numbers them.
    pub state: u8,
}

impl Run {
    /// The row and the columns of the part that lies in a bounded grid.
    pub(crate) fn within(&self, rows: usize, cols: usize) -> Option<(usize, Range<usize>)> {
        let row = usize::try_from(self.y).ok().filter(|&row| row < rows)?;
        let clamp = |x: i64| x.clamp(0, cols as i64) as usize;
        Some((row, clamp(self.x)..clamp(self.x.saturating_add_unsigned(self.len))))
    }
}
