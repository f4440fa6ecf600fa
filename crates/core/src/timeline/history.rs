//! Undo and redo. Every change to a run replaces the tail of its list of edits, and perhaps its
//! start, so taking one back, or doing it again, is the same swap the other way.

use crate::limits::MAX_EDITED_RUNS;
use crate::{About, Edit, Recording, World};

/// The other version of the run.
struct Change {
    /// How many edits both versions share.
    kept: usize,
    edits: Vec<(u64, Edit)>,
    start: Option<Box<Start>>,
}

struct Start {
    world: World,
    about: About,
    /// Unless the change itself renamed the run, a later name outlives it.
    renames: bool,
}

/// Where two versions of a run part.
pub(super) struct Parting {
    /// How many edits they share.
    pub kept: usize,
    /// The first step whose frame may differ.
    pub step: u64,
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Undo,
    Redo,
}

#[derive(Default)]
pub(super) struct History {
    done: Vec<Change>,
    undone: Vec<Change>,
    /// Set while the last change may still grow, as a stroke does, or be cancelled. It holds what
    /// could be redone before that change began.
    open: Option<Vec<Change>>,
}

impl History {
    /// Adds an edit to the recording in place of all but the first `kept`.
    pub(super) fn record(&mut self, recording: &mut Recording, kept: usize, edit: (u64, Edit)) {
        let mut replaced = recording.replace_edits(kept, vec![edit]);
        if self.is_restarting() {
            self.close();
        }
        match self.done.last_mut().filter(|_| self.open.is_some()) {
            // A stroke made while playing backwards keeps reaching further into the past.
            Some(change) if kept < change.kept => {
                replaced.truncate(change.kept - kept);
                replaced.append(&mut change.edits);
                (change.kept, change.edits) = (kept, replaced);
            }
            Some(_) => {}
            None => self.begin(Change { kept, edits: replaced, start: None }),
        }
    }

    /// Gives the recording another start, and other edits.
    pub(super) fn restart(
        &mut self,
        recording: &mut Recording,
        (world, about): (World, About),
        edits: Vec<(u64, Edit)>,
    ) -> Parting {
        let renames = about.title != recording.about().title;
        let start = Some(Box::new(Start { world, about, renames }));
        let mut change = Change { kept: 0, edits, start };
        let parting = change.swap_with(recording);
        self.begin(change);
        parting
    }

    pub(super) fn is_restarting(&self) -> bool {
        self.open.is_some() && self.done.last().is_some_and(|change| change.start.is_some())
    }

    pub(super) fn close(&mut self) {
        self.open = None;
    }

    /// Takes back the open change as if it had never been made.
    pub(super) fn cancel(&mut self, recording: &mut Recording) -> Option<Parting> {
        self.undone = self.open.take()?;
        Some(self.done.pop()?.swap_with(recording))
    }

    pub(super) fn can(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.done.is_empty(),
            Direction::Redo => !self.undone.is_empty(),
        }
    }

    pub(super) fn travel(
        &mut self,
        recording: &mut Recording,
        direction: Direction,
    ) -> Option<Parting> {
        self.close();
        let (from, to) = match direction {
            Direction::Undo => (&mut self.done, &mut self.undone),
            Direction::Redo => (&mut self.undone, &mut self.done),
        };
        let mut change = from.pop()?;
        let parting = change.swap_with(recording);
        to.push(change);
        Some(parting)
    }

    /// The oldest changes make way once the history holds more than a recording may.
    fn begin(&mut self, change: Change) {
        let mut held = 0;
        let overflow = self.done.iter().rposition(|change| {
            held += Edit::count_runs(&change.edits);
            held > MAX_EDITED_RUNS
        });
        self.done.drain(..overflow.map_or(0, |at| at + 1));
        self.done.push(change);
        self.open = Some(std::mem::take(&mut self.undone));
    }
}

impl Change {
    fn swap_with(&mut self, recording: &mut Recording) -> Parting {
        let kept = self.kept;
        self.edits = recording.replace_edits(kept, std::mem::take(&mut self.edits));
        let Some(start) = &mut self.start else {
            let firsts = self.edits.first().into_iter().chain(recording.edits().get(kept));
            return Parting { kept, step: firsts.map(|(step, _)| *step).min().unwrap_or(0) };
        };
        if !start.renames {
            start.about.title.clone_from(&recording.about().title);
        }
        recording.swap_start(&mut start.world);
        std::mem::swap(recording.about_mut(), &mut start.about);
        Parting { kept, step: 0 }
    }
}
