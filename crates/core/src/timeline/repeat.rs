//! Noticing that a run repeats, and finding from when and with what period.
//!
//! Frames are compared cell for cell, never by a hash. Two different frames nearly always differ
//! early, so that is also the cheaper way.

use super::atlas::Atlas;
use super::frame::Frame;
use crate::Error;
use std::ops::Range;

/// The watch looks at every so many frames, which lets the kernels take steps in batches.
pub(super) const WATCH_EVERY: u64 = 16;
/// How long the recent anchor stays: enough for the commonest periods, 1, 2, 3, 4, 6 and 8.
const RECENT_STEPS: u64 = 3 * WATCH_EVERY;

/// From step `from` on, each frame comes back after `period` steps. Both are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repeat {
    /// The first step whose frame comes back.
    pub from: u64,
    /// The steps that it takes to; 1 when the world has settled.
    pub period: u64,
    /// How far right and down it has moved by then. Only a world that lacks an end lets it travel.
    pub shift: [i64; 2],
    /// Whether it is Life that has no live cell left.
    pub died: bool,
}

/// A repeat, and the step of the edit that ends it.
#[derive(Clone, Copy)]
pub(super) struct Cycle {
    pub repeat: Repeat,
    pub until: u64,
}

/// Compares frames with two earlier ones. The recent anchor finds short periods promptly. The
/// patient one stays twice as long each time, and so finds any period in the end (Brent's method).
#[derive(Default)]
pub(super) struct Watch {
    recent: Option<Frame>,
    patient: Option<Frame>,
}

impl Watch {
    /// Looks at the survey's newest frame, which lies in `stretch` between edits.
    pub(super) fn observe(&mut self, frame: &Frame, stretch: Range<u64>) -> Option<Measurement> {
        // With an edit just ahead there is nothing to gain, and an anchor costs a copy.
        if !frame.step.is_multiple_of(WATCH_EVERY) || stretch.end - frame.step <= WATCH_EVERY {
            return None;
        }
        let doubling = frame.step.midpoint(stretch.start);
        let recent = frame.step.saturating_sub(RECENT_STEPS);
        for (slot, expired_by) in [(&mut self.recent, recent), (&mut self.patient, doubling)] {
            match slot.as_ref().filter(|anchor| anchor.step >= stretch.start) {
                Some(anchor)
                    if anchor.step < frame.step
                        && frame.world.shift_from(&anchor.world).is_some() =>
                {
                    return Some(Measurement::new(anchor, stretch.start));
                }
                Some(anchor) if anchor.step > expired_by => {}
                _ => *slot = Some(frame.clone()),
            }
        }
        None
    }
}

/// Turns "this frame came back" into an exact [`Repeat`], a slice at a time. It sends a copy of
/// the frame round the cycle to time a lap, then bisects for the first frame that returns in one.
pub(super) struct Measurement {
    period: Option<u64>,
    shift: [i64; 2],
    died: bool,
    /// The first frame of the cycle is at one of these steps, or at their end.
    doubtful: Range<u64>,
    /// The latest frame known to come before the cycle.
    before: Option<Frame>,
    /// The frame being tried, or on its way there.
    probe: Frame,
    /// The probe's copy, whose step counts from the probe.
    lap: Option<Frame>,
}

impl Measurement {
    fn new(returning: &Frame, last_edit: u64) -> Self {
        Self {
            period: None,
            shift: [0, 0],
            died: returning.world.has_died(),
            doubtful: last_edit..returning.step,
            before: None,
            probe: returning.clone(),
            lap: None,
        }
    }

    /// Finds just the first step of a repeat that is known to hold from `repeat.from`.
    pub(super) fn of_beginning(repeat: Repeat, atlas: &Atlas) -> Self {
        let doubtful = atlas.recording.stretch(repeat.from).start..repeat.from;
        let probe = atlas.best_start(None, doubtful.start.midpoint(doubtful.end));
        Self {
            period: Some(repeat.period),
            shift: repeat.shift,
            died: repeat.died,
            doubtful,
            before: None,
            probe,
            lap: None,
        }
    }

    pub(super) fn work(&mut self, atlas: &Atlas) -> Result<Option<Repeat>, Error> {
        let Some(period) = self.period else {
            self.time_lap(atlas)?;
            return Ok(None);
        };
        if self.doubtful.is_empty() {
            return Ok(Some(Repeat {
                from: self.doubtful.end,
                period,
                shift: self.shift,
                died: self.died,
            }));
        }
        if self.probe.step < self.middle() {
            let middle = self.middle();
            atlas.advance(&mut self.probe, middle)?;
            return Ok(None);
        }
        let lap = self.lap.get_or_insert_with(|| Frame::new(0, &self.probe.world));
        lap.run(period - lap.step)?;
        if lap.step == period {
            if lap.world.shift_from(&self.probe.world).is_some() {
                self.doubtful.end = self.probe.step;
            } else {
                self.doubtful.start = self.probe.step + 1;
                self.before = Some(self.probe.clone());
            }
            self.next_probe(atlas);
        }
        Ok(None)
    }

    fn time_lap(&mut self, atlas: &Atlas) -> Result<(), Error> {
        let lap = self.lap.get_or_insert_with(|| Frame::new(0, &self.probe.world));
        for _ in 0..lap.world.automaton().steps_per_slice().div_ceil(WATCH_EVERY) {
            if !lap.run(1)? {
                break;
            } else if let Some(shift) = lap.world.shift_from(&self.probe.world) {
                (self.period, self.shift) = (Some(lap.step), shift);
                self.next_probe(atlas);
                break;
            }
        }
        Ok(())
    }

    fn next_probe(&mut self, atlas: &Atlas) {
        self.probe = atlas.best_start(self.before.clone(), self.middle());
        self.lap = None;
    }

    fn middle(&self) -> u64 {
        self.doubtful.start.midpoint(self.doubtful.end)
    }
}
