//! The seam between the automata and everything that plays, draws or edits them.

use crate::{Edit, Error, Rect, Run, World};

/// What the timeline and the view need of an automaton, beyond `Clone` for snapshots and `Eq` to
/// confirm a repeat. A cell's state is a small number, and 0 is the empty background.
pub(crate) trait Automaton {
    fn kind(&self) -> &'static str;

    fn rule(&self) -> Option<String>;

    fn topology(&self) -> &'static str;

    fn extent(&self) -> Rect;

    /// The cells that exist, or `None` if the world has no edge.
    fn bounds(&self) -> Option<Rect>;

    /// The cells of `area` that are not empty, in reading order, as runs that are as long as the
    /// area lets them be. Gives up once it has found more than `limit`.
    fn runs(&self, area: Rect, limit: usize) -> Option<Vec<Run>>;

    /// The state of a cell inside the extent.
    fn cell(&self, x: i64, y: i64) -> u8;

    /// The named parts of the population.
    fn counts(&self) -> Vec<(&'static str, u128)>;

    /// How much is going on, for the scrubber's sparkline.
    fn activity(&self) -> u128;

    fn is_stable(&self) -> bool;

    /// The memory that a snapshot takes.
    fn bytes(&self) -> usize;

    /// How many steps make about a millisecond of work.
    fn steps_per_slice(&self) -> u64;

    /// Whether a long leap can cost as little as a short one. The timeline then leaves its
    /// checkpoints ever further apart.
    fn leaps(&self) -> bool {
        false
    }

    /// The most memory that snapshots may take, where they compete with stepping for it.
    fn snapshot_budget(&self) -> usize {
        usize::MAX
    }

    /// How far right and down it has moved, if it is an earlier world in another place.
    fn shift_from(&self, _earlier: &World) -> Option<[i64; 2]> {
        None
    }

    /// Takes up to `steps` steps in a bounded time, and returns how many it took. A leap may take
    /// none for a while, and get nearer all the same.
    fn advance_slice(&mut self, steps: u64) -> Result<u64, Error>;

    /// Whether the edit means anything to this kind of world.
    fn check(&self, edit: &Edit) -> Result<(), Error>;

    /// Makes an edit that has passed [`check`](Self::check).
    fn apply(&mut self, edit: &Edit);

    /// Says, row by row, which states occur in each block: bit 0 for state 1, and so on.
    /// `present` starts out zeroed.
    fn sample(&self, window: &Window, present: &mut [u8]);
}

/// A rectangle of square blocks, each `2^level` cells a side, that all touch the extent.
pub(crate) struct Window {
    pub level: u32,
    /// The position of the top-left block, in blocks.
    pub x: i64,
    pub y: i64,
    /// The blocks in a row. There are as many rows as the caller has room for.
    pub width: usize,
}
