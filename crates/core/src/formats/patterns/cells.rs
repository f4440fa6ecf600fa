//! Gathers a file's live cells into a tree, a batch at a time.

use super::notes::Notes;
use super::reach::Reach;
use super::setting::Setting;
use crate::Run;
use crate::formats::Problem;
use crate::formats::picture::Picture;
use crate::life::Expanse;
use crate::limits::MAX_PATTERN_CELLS;
use crate::text::source::Source;

pub(super) const TOO_MANY: &str =
    "pattern too large: the limit is 2^28 live cells, except in macrocell";
/// The runs painted at once: enough that few leaves are made twice, and too few to matter to memory.
const BATCH: usize = 1 << 15;

pub(super) struct Cells<'a> {
    source: &'a Source<'a>,
    tree: Expanse,
    reach: Reach,
    population: u64,
    batch: Vec<Run>,
}

impl<'a> Cells<'a> {
    pub(super) fn new(source: &'a Source<'a>, setting: &Setting, notes: &Notes<'_>) -> Self {
        let tree = Expanse::new(setting.rule.clone(), notes.is_odd());
        Self { source, tree, reach: notes.reach(), population: 0, batch: Vec::new() }
    }

    /// Adds `len` live cells from `x`, `y` on, which the source gives at `place`.
    pub(super) fn add(&mut self, [x, y]: [i64; 2], len: u64, place: &str) -> Result<(), Problem> {
        self.add_run(Run { x, y, len, state: 1 }, place)
    }

    /// The same, in any of the rule's states.
    pub(super) fn add_run(&mut self, run: Run, place: &str) -> Result<(), Problem> {
        let Run { x, y, len, .. } = run;
        self.population += len;
        if self.population > MAX_PATTERN_CELLS {
            return Err(self.source.problem(place, TOO_MANY));
        } else if !self.reach.includes(x.min(y)) || !self.reach.includes(y.max(run.end() - 1)) {
            let message = "bad position: a live cell is past the limit of ±2^59";
            return Err(self.source.problem(place, message));
        }
        self.batch.push(run);
        if self.batch.len() == BATCH { self.paint() } else { Ok(()) }
    }

    /// Adds a row of the picture, with its first cell at `x`, `y`.
    pub(super) fn add_row<'p>(
        &mut self,
        [x, y]: [i64; 2],
        picture: &Picture<'p>,
        row: &'p str,
    ) -> Result<(), Problem> {
        let source = self.source;
        let mut add = |run: Run, place: &str| self.add([x + run.x, y], run.len, place);
        picture.read_row(source, row, y, &mut add).map(drop)
    }

    pub(super) fn finish(mut self) -> Result<Expanse, Problem> {
        self.paint()?;
        Ok(self.tree)
    }

    fn paint(&mut self) -> Result<(), Problem> {
        self.tree.paint(&self.batch).map_err(Problem::from_error)?;
        self.batch.clear();
        Ok(())
    }
}
