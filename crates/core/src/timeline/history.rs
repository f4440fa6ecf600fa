//! Undo and redo. Every change to a run replaces the tail of its list of edits, and perhaps its
//! start, so taking one back, or doing it again, is the same swap the other way.
//!
//! A change to step 0 leaves no earlier frame to go back to. So the other version's frame 0 is made
//! before the swap, in slices, and until then the run stays as it is.

use super::atlas::Atlas;
use super::frame::Draft;
use crate::limits::MAX_EDITED_RUNS;
use crate::{About, Edit, Recording, Run, World};
use std::sync::Arc;

/// The other version of the run.
struct Change {
    /// How many edits both versions share.
    kept: usize,
    edits: Vec<(u64, Edit)>,
    start: Option<Box<Start>>,
    /// Its frame 0. Only the next change to undo and the next to redo keep theirs.
    first: Option<Draft>,
}

struct Start {
    world: Arc<World>,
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
    pub(super) fn record(&mut self, atlas: &mut Atlas, kept: usize, edit: (u64, Edit)) {
        let first = Some(first_of(atlas));
        let mut replaced = atlas.recording.replace_edits(kept, vec![edit]);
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
            None => self.begin(Change { kept, edits: replaced, start: None, first }),
        }
    }

    /// Gives the recording another start, and other edits.
    pub(super) fn restart(
        &mut self,
        atlas: &mut Atlas,
        (world, about): (World, About),
        edits: Vec<(u64, Edit)>,
    ) -> Parting {
        let renames = about.title != atlas.recording.about().title;
        let start = Some(Box::new(Start { world: Arc::new(world), about, renames }));
        let mut change = Change { kept: 0, edits, start, first: None };
        let parting = change.swap_with(atlas);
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
    pub(super) fn cancel(&mut self, atlas: &mut Atlas) -> Option<Parting> {
        self.undone = self.open.take()?;
        Some(self.done.pop()?.swap_with(atlas))
    }

    pub(super) fn can(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.done.is_empty(),
            Direction::Redo => !self.undone.is_empty(),
        }
    }

    /// Does a slice of what [`travel`](Self::travel) needs. Unless that was all, gives the share done.
    pub(super) fn prepare(&mut self, recording: &Recording, direction: Direction) -> Option<f64> {
        self.stacks(direction).0.last_mut()?.prepare(recording)
    }

    pub(super) fn travel(&mut self, atlas: &mut Atlas, direction: Direction) -> Option<Parting> {
        self.close();
        let (from, to) = self.stacks(direction);
        let mut change = from.pop()?;
        let parting = change.swap_with(atlas);
        change.push_onto(to);
        Some(parting)
    }

    /// Where a change comes from, and where it goes.
    fn stacks(&mut self, direction: Direction) -> (&mut Vec<Change>, &mut Vec<Change>) {
        match direction {
            Direction::Undo => (&mut self.done, &mut self.undone),
            Direction::Redo => (&mut self.undone, &mut self.done),
        }
    }

    /// The oldest changes make way once the history holds more than a recording's edits may.
    fn begin(&mut self, change: Change) {
        let mut held = 0;
        let overflow = self.done.iter().rposition(|change| {
            let start = change.start.as_ref().map_or(0, |start| start.world.automaton().bytes());
            held += Edit::count_runs(&change.edits) + start / size_of::<Run>();
            held > MAX_EDITED_RUNS
        });
        self.done.drain(..overflow.map_or(0, |at| at + 1));
        change.push_onto(&mut self.done);
        self.open = Some(std::mem::take(&mut self.undone));
    }
}

impl Change {
    fn push_onto(self, stack: &mut Vec<Self>) {
        if let Some(covered) = stack.last_mut() {
            covered.first = None;
        }
        stack.push(self);
    }

    fn parting(&self, recording: &Recording) -> Parting {
        let firsts = self.edits.first().into_iter().chain(recording.edits().get(self.kept));
        let step = firsts.map(|(step, _)| *step).min().filter(|_| self.start.is_none());
        Parting { kept: self.kept, step: step.unwrap_or(0) }
    }

    fn prepare(&mut self, recording: &Recording) -> Option<f64> {
        if self.parting(recording).step > 0 {
            return None;
        }
        let start = self.start.as_ref().map_or(recording.shared_start(), |start| &start.world);
        let first = self.first.get_or_insert_with(|| Draft::new(0, start, 0));
        let is_done = first.work([&recording.edits()[..self.kept], &self.edits]);
        (!is_done).then_some(first.cursor.progress)
    }

    fn swap_with(&mut self, atlas: &mut Atlas) -> Parting {
        while self.prepare(&atlas.recording).is_some() {}
        let parting = self.parting(&atlas.recording);
        if let Some(first) = self.first.replace(first_of(atlas)).filter(|_| parting.step == 0) {
            atlas.first = first.world;
        }
        let recording = &mut atlas.recording;
        self.edits = recording.replace_edits(self.kept, std::mem::take(&mut self.edits));
        if let Some(start) = &mut self.start {
            if !start.renames {
                start.about.title.clone_from(&recording.about().title);
            }
            recording.swap_start(&mut start.world);
            std::mem::swap(recording.about_mut(), &mut start.about);
        }
        parting
    }
}

fn first_of(atlas: &Atlas) -> Draft {
    Draft::new(0, &atlas.first, atlas.recording.edits_through(0))
}
