//! The small value from which every frame of a run follows.

use crate::limits::check_step;
use crate::{Edit, Error, World};
use std::collections::BTreeMap;

/// How long a run is until someone says otherwise.
const FIRST_END: u64 = 600;

/// A start world and what was done to it. Frame `n` includes the edits stamped `n`; one step of
/// the rules then leads to frame `n + 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    start: World,
    edits: Vec<(u64, Edit)>,
    markers: BTreeMap<u64, String>,
    end: u64,
    about: About,
}

/// What a file says of its world. None of it affects a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct About {
    /// The name of the world, or nothing.
    pub title: String,
    /// Who made or found it, or nothing.
    pub author: String,
    /// Comments, a line each.
    pub comments: Vec<String>,
}

impl Recording {
    /// A run of 600 steps without edits.
    pub fn new(start: World) -> Self {
        Self {
            start,
            edits: Vec::new(),
            markers: BTreeMap::new(),
            end: FIRST_END,
            about: About::default(),
        }
    }

    /// The world before any edit.
    pub fn start(&self) -> &World {
        &self.start
    }

    /// The last step of the run.
    pub fn end(&self) -> u64 {
        self.end
    }

    /// Makes the run longer or shorter.
    pub fn set_end(&mut self, end: u64) -> Result<(), Error> {
        check_step(end)?;
        self.end = end;
        Ok(())
    }

    /// The title, author and comments.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// The title, author and comments, to change.
    pub fn about_mut(&mut self) -> &mut About {
        &mut self.about
    }

    /// The edits with their steps, in the order in which they apply.
    pub fn edits(&self) -> &[(u64, Edit)] {
        &self.edits
    }

    /// Adds an edit after all the others.
    pub fn push_edit(&mut self, step: u64, edit: Edit) -> Result<(), Error> {
        check_step(step)?;
        if self.edits.last().is_some_and(|(last, _)| *last > step) {
            return Err(Error::BadEdit("its step is before that of the edit before it"));
        }
        self.start.automaton().check(&edit)?;
        self.edits.push((step, edit));
        Ok(())
    }

    /// The named steps.
    pub fn markers(&self) -> &BTreeMap<u64, String> {
        &self.markers
    }

    /// Names a step, replacing any name that it had.
    pub fn set_marker(&mut self, step: u64, name: impl Into<String>) {
        self.markers.insert(step, name.into());
    }

    /// The edits stamped `step` or later.
    pub(crate) fn edits_from(&self, step: u64) -> &[(u64, Edit)] {
        &self.edits[self.edits.partition_point(|(at, _)| *at < step)..]
    }

    /// The steps around `step` that follow from one another by the rules alone.
    pub(crate) fn stretch(&self, step: u64) -> std::ops::Range<u64> {
        let (earlier, later) = self.edits.split_at(self.edits.partition_point(|e| e.0 <= step));
        earlier.last().map_or(0, |edit| edit.0)..later.first().map_or(u64::MAX, |edit| edit.0)
    }
}
