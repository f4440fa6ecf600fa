//! The seam between the automata and everything that plays, draws, edits or records them.
//!
//! An automaton has to write only the methods without a body. The others go cell by cell, and are
//! where a fast one saves its time.

use crate::life::{AnyRule, Grid};
use crate::state::{Color, State};
use crate::text::{Problem, Reader, Writer};
use crate::{Edit, Error, Rect, Run, World};

/// What a run needs of an automaton, beyond `Clone` for checkpoints and `Eq` to confirm a repeat.
///
/// A method that asks for `Sized` stays out of the vtable, and so out of a program that never calls it.
pub(crate) trait Automaton {
    /// The name of its family.
    fn kind(&self) -> &'static str;

    /// Its states by number, 256 at most. State 0 is the empty background.
    fn states(&self) -> &[State];

    fn extent(&self) -> Rect;

    /// The state of a cell inside the extent.
    fn cell(&self, x: i64, y: i64) -> u8;

    /// The memory that a copy takes.
    fn bytes(&self) -> usize;

    /// Takes up to `steps` steps in about a millisecond, and returns how many it took. It may take
    /// none and get nearer all the same, so long as its cells are still those of the last whole step.
    fn advance_slice(&mut self, steps: u64) -> Result<u64, Error>;

    /// Makes an edit that has passed [`check`](Self::check).
    fn apply(&mut self, edit: &Edit);

    fn rule(&self) -> Option<String> {
        None
    }

    /// Its rule and its grid, if it is Life.
    fn life_setting(&self) -> Option<(AnyRule, Grid)> {
        None
    }

    /// The edit that gives another world of its kind the same rule.
    fn rule_edit(&self) -> Option<Edit> {
        None
    }

    fn topology(&self) -> &'static str {
        "plane"
    }

    /// The cells that exist, or `None` if the world has no edge.
    fn bounds(&self) -> Option<Rect> {
        Some(self.extent())
    }

    /// The same, where a side without an end is longer than any pattern can be.
    fn room(&self) -> Rect {
        self.bounds().unwrap_or_else(|| Grid::default().area())
    }

    /// Whether a cell's neighbours are those of a hexagon: all but north-east and south-west.
    fn is_hexagonal(&self) -> bool {
        false
    }

    /// The column, row and state of an emitter, by the order in which they fire.
    fn emitter(&self, _index: usize) -> Option<([i64; 2], u8)> {
        None
    }

    /// Its rules as a rulebook, if it is sand and so can be given another.
    fn rulebook_text(&self) -> Option<&str> {
        None
    }

    /// Whether this kind of edit means anything to it. The states in an edit are checked apart.
    fn check(&self, edit: &Edit) -> Result<(), Error> {
        match edit {
            _ if edit.regrids() || edit.sets_life_rule() => {
                Err(Error::BadEdit("only Life has a choice of rules and grids"))
            }
            _ => Ok(()),
        }
    }

    /// The world that takes this one's place, if an edit is too much to [`apply`](Self::apply).
    fn replacement(&self, _edit: &Edit) -> Option<World> {
        None
    }

    /// How many cells there are of each state that is counted.
    fn counts(&self) -> Vec<u128> {
        let mut counts = [0; 256];
        for y in self.extent().rows() {
            self.extent().columns().for_each(|x| counts[usize::from(self.cell(x, y))] += 1);
        }
        let by_state = self.states().iter().zip(counts);
        by_state.filter_map(|(state, count)| state.is_counted.then_some(count)).collect()
    }

    /// How much is going on, for the scrubber's sparkline.
    fn activity(&self) -> u128 {
        self.counts().iter().sum()
    }

    fn is_stable(&self) -> bool
    where
        Self: Sized + Clone + Eq,
    {
        is_unchanged_by_a_step(self)
    }

    /// The cells of `area` that are not empty, in reading order, as runs that are as long as the
    /// area lets them be. Gives up once it has found more than `limit`.
    fn runs(&self, area: Rect, limit: usize) -> Option<Vec<Run>>
    where
        Self: Sized,
    {
        let (area, mut runs) = (area.intersection(self.extent()).unwrap_or_default(), Vec::new());
        for y in area.rows() {
            let cells = area.columns().map(|x| Run { x, y, len: 1, state: self.cell(x, y) });
            cells.filter(|cell| cell.state != 0).for_each(|cell| cell.append_to(&mut runs));
            if runs.len() > limit {
                return None;
            }
        }
        Some(runs)
    }

    /// Gives each block, row by row, the state that stands for it: 0 only if all its cells are, so
    /// that a lone one never vanishes. `blocks` starts out zeroed.
    fn sample(&self, window: &Window, blocks: &mut [u8]) {
        let Window { level, x: left, y: top, width } = *window;
        let [width_in_cells, height] = [width, blocks.len() / width].map(|it| (it as u64) << level);
        let seen = Rect { x: left << level, y: top << level, width: width_in_cells, height };
        let seen = seen.intersection(self.extent()).unwrap_or_default();
        for y in seen.rows() {
            let line = &mut blocks[((y >> level) - top) as usize * width..];
            for x in seen.columns() {
                let block = &mut line[((x >> level) - left) as usize];
                *block = self.cell(x, y).max(*block);
            }
        }
    }

    /// The colours of blocks that no one state can stand for. [`sample`](Self::sample) numbers them
    /// after the states.
    fn mixtures(&self) -> &[Color] {
        &[]
    }

    /// The parts of [`bytes`](Self::bytes) that it may have in common with its copies.
    fn shared_parts(&self) -> [SharedPart; 2] {
        Default::default()
    }

    /// How many steps make about a millisecond of work.
    fn steps_per_slice(&self) -> u64 {
        1
    }

    /// Whether its next slice goes to freeing memory, and says nothing of what its steps cost.
    fn is_collecting(&self) -> bool {
        false
    }

    /// Whether a long leap can cost as little as a short one. The timeline then leaves its
    /// checkpoints ever further apart.
    fn leaps(&self) -> bool {
        false
    }

    /// The most memory that snapshots may take, where they compete with stepping for it.
    fn snapshot_budget(&self) -> usize {
        usize::MAX
    }

    /// A count of its steps that it keeps for itself, and which wraps.
    fn clock(&self) -> Option<u32> {
        None
    }

    /// Tells it of steps that were skipped, since they would have changed no cell.
    fn set_clock(&mut self, _clock: u32) {}

    /// How far right and down it has moved, if it is an earlier world but for its place or its clock,
    /// and so has the same future.
    fn shift_from(&self, _earlier: &World) -> Option<[i64; 2]> {
        None
    }

    /// It, moved by a multiple of such a shift, if there is the room.
    fn shifted(&self, _by: [i64; 2]) -> Option<World> {
        None
    }
}

pub(crate) fn is_unchanged_by_a_step<It: Automaton + Clone + Eq>(automaton: &It) -> bool {
    let mut next = automaton.clone();
    loop {
        match next.advance_slice(1) {
            Ok(0) => {}
            taken => return taken.is_ok() && next == *automaton,
        }
    }
}

/// An automaton's lines in a recording, from the rest of its `world` line on.
pub(crate) trait Recorded: Sized {
    /// What follows `world`.
    const KEYWORD: &str;

    async fn read(reader: &mut Reader<'_>) -> Result<Self, Problem>;

    /// Leaves its last line open.
    async fn write(&self, writer: &mut Writer);
}

/// Memory that is counted once for all the checkpoints that have it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct SharedPart {
    pub address: usize,
    pub bytes: usize,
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
