//! Undo and redo. Every change to a run replaces the tail of its list of edits, so taking one back,
//! or doing it again, is the same swap the other way.

use crate::{Edit, Recording};

/// The other version of the edits that follow the first `kept`.
struct Tail {
    kept: usize,
    edits: Vec<(u64, Edit)>,
}

/// Where two lists of edits part.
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
    done: Vec<Tail>,
    undone: Vec<Tail>,
    /// Whether the next edit belongs to the last change, as the parts of one stroke do.
    open: bool,
}

impl History {
    /// Adds an edit to the recording in place of all those at later steps.
    pub(super) fn record(&mut self, recording: &mut Recording, step: u64, edit: Edit) -> Parting {
        let kept = recording.edits_through(step);
        let mut replaced = recording.replace_edits(kept, vec![(step, edit)]);
        match self.done.last_mut().filter(|_| self.open) {
            // A stroke made while playing backwards keeps reaching further into the past.
            Some(change) if kept < change.kept => {
                replaced.truncate(change.kept - kept);
                replaced.append(&mut change.edits);
                *change = Tail { kept, edits: replaced };
            }
            Some(_) => {}
            None => self.done.push(Tail { kept, edits: replaced }),
        }
        self.undone.clear();
        self.open = true;
        Parting { kept, step }
    }

    pub(super) fn close(&mut self) {
        self.open = false;
    }

    pub(super) fn can(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.done.is_empty(),
            Direction::Redo => !self.undone.is_empty(),
        }
    }

    pub(super) fn swap(
        &mut self,
        recording: &mut Recording,
        direction: Direction,
    ) -> Option<Parting> {
        self.close();
        let (from, to) = match direction {
            Direction::Undo => (&mut self.done, &mut self.undone),
            Direction::Redo => (&mut self.undone, &mut self.done),
        };
        let Tail { kept, edits } = from.pop()?;
        let edits = recording.replace_edits(kept, edits);
        let firsts = edits.first().into_iter().chain(recording.edits().get(kept));
        let step = firsts.map(|(step, _)| *step).min()?;
        to.push(Tail { kept, edits });
        Some(Parting { kept, step })
    }
}
