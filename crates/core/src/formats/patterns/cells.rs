//! Gathers a file's live cells into a universe, a batch at a time.

use crate::Run;
use crate::formats::Problem;
use crate::formats::problem::quote;
use crate::formats::source::Source;
use crate::life::{Rule, Universe};

/// How far from the origin a loaded cell may be.
pub(super) const REACH: i64 = 1 << 59;
/// The runs painted at once: enough that few leaves are made twice, and too few to matter to memory.
const BATCH: usize = 1 << 15;

pub(super) struct Cells<'a> {
    source: &'a Source<'a>,
    universe: Universe,
    batch: Vec<Run>,
}

impl<'a> Cells<'a> {
    pub(super) fn new(source: &'a Source<'a>, rule: Rule) -> Self {
        Self { source, universe: Universe::new(rule), batch: Vec::new() }
    }

    /// Adds `len` live cells from `x`, `y` on, which the source gives at `place`.
    pub(super) fn add(&mut self, [x, y]: [i64; 2], len: u64, place: &str) -> Result<(), Problem> {
        let run = Run { x, y, len, state: 1 };
        if x.min(y) < -REACH || y.max(run.end() - 1) > REACH {
            let message = "bad position: a live cell is past the limit of ±2^59";
            return Err(self.source.problem(place, message));
        }
        self.batch.push(run);
        if self.batch.len() == BATCH { self.paint() } else { Ok(()) }
    }

    /// Adds a row that is drawn with `.` for dead cells and any of `O`, `o`, `*` and `X` for live ones.
    pub(super) fn add_row(&mut self, [x, y]: [i64; 2], row: &str) -> Result<(), Problem> {
        let mut rest = row.trim_start_matches('.');
        while let Some(first) = rest.chars().next() {
            let after = rest.trim_start_matches(['O', 'o', '*', 'X']);
            if after.len() == rest.len() {
                let found = quote(&rest[..first.len_utf8()]);
                let message = format!("unknown character: expected ., O or *, found {found}");
                return Err(self.source.problem(rest, message));
            }
            let (start, len) = (row.len() - rest.len(), rest.len() - after.len());
            self.add([x + start as i64, y], len as u64, rest)?;
            rest = after.trim_start_matches('.');
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Universe, Problem> {
        self.paint()?;
        Ok(self.universe)
    }

    fn paint(&mut self) -> Result<(), Problem> {
        self.universe.paint(&self.batch).map_err(Problem::from_error)?;
        self.batch.clear();
        Ok(())
    }
}
