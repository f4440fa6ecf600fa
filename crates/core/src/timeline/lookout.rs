//! Finding out whether a world that leaps has died, stands still, oscillates or travels.
//!
//! Leaps miss most periods. So a copy of the playhead's frame goes ahead a step at a time, and is
//! compared with an anchor that stays twice as long each time (Brent's method). Many patterns never
//! repeat, so a search gives up after a while, and the next waits until the playhead has passed it.

use super::atlas::Atlas;
use super::frame::Frame;
use super::repeat::{Measurement, Repeat};
use crate::Error;
use std::ops::Range;

/// What a search may spend. A step costs one, and one more for each [`BYTES_PER_EFFORT`] of the world.
const EFFORT: usize = 1 << 14;
const BYTES_PER_EFFORT: usize = 2048;

#[derive(Default)]
pub(super) struct Lookout {
    task: Option<Task>,
    /// The steps from which another search would be no use.
    searched: Range<u64>,
    found: Vec<Repeat>,
}

enum Task {
    Searching(Search),
    Measuring(Measurement),
}

struct Search {
    ahead: Frame,
    anchor: Frame,
    /// How far to go before the anchor catches up.
    patience: u64,
    effort: usize,
}

impl Lookout {
    pub(super) fn found(&self) -> impl Iterator<Item = Repeat> {
        self.found.iter().copied()
    }

    pub(super) fn has_work(&self, atlas: &Atlas, playhead: &Frame) -> bool {
        let stretch = atlas.recording.stretch(playhead.step);
        let is_known = || self.found().any(|repeat| stretch.contains(&repeat.from));
        self.task.is_some()
            || playhead.leaps() && !self.searched.contains(&playhead.step) && !is_known()
    }

    pub(super) fn work(&mut self, atlas: &Atlas, playhead: &Frame) {
        // A pattern that outgrows its memory out there is no fault of the frame on show.
        if self.try_work(atlas, playhead).is_err() {
            self.task = None;
        }
    }

    pub(super) fn forget_from(&mut self, step: u64) {
        self.found.retain(|repeat| repeat.from < step);
        (self.task, self.searched) = (None, 0..0);
    }

    fn try_work(&mut self, atlas: &Atlas, playhead: &Frame) -> Result<(), Error> {
        match &mut self.task {
            None => {
                let anchor = Frame::new(playhead.step, &playhead.world);
                let ahead = anchor.clone();
                self.searched = atlas.recording.stretch(ahead.step).start..ahead.step + 1;
                self.task = Some(Task::Searching(Search { ahead, anchor, patience: 1, effort: 0 }));
            }
            Some(Task::Searching(search)) => {
                let repeat = search.step()?;
                let (next_edit, reached) =
                    (atlas.recording.stretch(self.searched.start).end, search.ahead.step);
                self.searched.end =
                    next_edit.min(reached + 1 + (reached - self.searched.start) / 4);
                if let Some(repeat) = repeat {
                    self.task = Some(Task::Measuring(Measurement::of_beginning(repeat, atlas)));
                } else if search.effort > EFFORT || search.anchor.step >= next_edit {
                    self.task = None;
                }
            }
            Some(Task::Measuring(measurement)) => {
                if let Some(repeat) = measurement.work(atlas)? {
                    self.found.push(repeat);
                    self.task = None;
                }
            }
        }
        Ok(())
    }
}

impl Search {
    fn step(&mut self) -> Result<Option<Repeat>, Error> {
        let Self { ahead, anchor, patience, effort } = self;
        let world = anchor.world.automaton();
        if !world.is_collecting() {
            *effort += 1 + world.bytes() / BYTES_PER_EFFORT;
        }
        if !ahead.run(1)? {
            return Ok(None);
        }
        let period = ahead.step - anchor.step;
        if let Some(shift) = ahead.world.shift_from(&anchor.world) {
            return Ok(Some(Repeat {
                from: anchor.step,
                period,
                shift,
                died: anchor.world.has_died(),
            }));
        }
        if period == *patience {
            (*anchor, *patience) = (ahead.clone(), 2 * period);
        }
        Ok(None)
    }
}
