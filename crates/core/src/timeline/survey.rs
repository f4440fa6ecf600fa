//! The first pass through a run.

use super::atlas::Atlas;
use super::frame::Frame;
use super::repeat::{Measurement, WATCH_EVERY, Watch};
use crate::Error;

/// A larger pattern that leaps is run only when a seek asks for it. Its tables would grow by hundreds
/// of megabytes for nothing but the sparkline.
const MOST_BYTES_UNASKED: usize = 4 << 20;

pub(super) struct Survey {
    /// The furthest frame computed.
    pub frontier: Frame,
    watch: Watch,
    /// Set from when a repeat is noticed until its period and first step are known.
    measurement: Option<Measurement>,
    /// After a failure the survey goes on only when a seek asks for it.
    failed: bool,
}

impl Survey {
    pub(super) fn starting_at(frontier: Frame) -> Self {
        Self { frontier, watch: Watch::default(), measurement: None, failed: false }
    }

    /// Whether anything up to `end` is still unknown, and worth finding out unasked.
    pub(super) fn has_work(&self, atlas: &Atlas, end: u64) -> bool {
        let known_until =
            atlas.cycle_at(self.frontier.step).map_or(self.frontier.step + 1, |cycle| cycle.until);
        let is_too_large = || {
            self.frontier.leaps() && self.frontier.world.automaton().bytes() > MOST_BYTES_UNASKED
        };
        !self.failed && !is_too_large() && (self.measurement.is_some() || known_until <= end)
    }

    /// Does one slice of the work that is needed to know the run up to `target`.
    pub(super) fn work(&mut self, atlas: &mut Atlas, target: u64) -> Result<(), Error> {
        let outcome = match &mut self.measurement {
            Some(measurement) => measurement.work(atlas).map(|found| {
                if let Some(repeat) = found {
                    atlas.add_cycle(repeat);
                    self.measurement = None;
                }
            }),
            None => self.explore(atlas, target),
        };
        self.failed = outcome.is_err();
        outcome
    }

    fn explore(&mut self, atlas: &mut Atlas, target: u64) -> Result<(), Error> {
        let frontier = &mut self.frontier;
        frontier.stop_at(target);
        if let Some(cycle) = atlas.cycle_at(frontier.step) {
            return atlas.advance(frontier, target.min(cycle.until));
        }
        atlas.checkpoints.offer(frontier);
        if frontier.leaps() {
            atlas.advance(frontier, target.min(atlas.checkpoints.next_due(frontier)))?;
            atlas.checkpoints.offer(frontier);
            return Ok(());
        }
        let slice_end = target.min(frontier.step + frontier.world.automaton().steps_per_slice());
        let next_edit = atlas.recording.stretch(frontier.step).end;
        while frontier.step < slice_end.min(next_edit) {
            let from = frontier.step;
            let watched = (from + 1).next_multiple_of(WATCH_EVERY);
            atlas.advance(
                frontier,
                slice_end.min(watched).min(atlas.checkpoints.next_due(frontier)),
            )?;
            if frontier.step == from {
                break;
            }
            atlas.checkpoints.offer(frontier);
            if frontier.leaps() || atlas.cycle_at(frontier.step).is_some() {
                break;
            }
            self.measurement = self.watch.observe(frontier, atlas.recording.stretch(frontier.step));
            if self.measurement.is_some() {
                self.watch = Watch::default();
                break;
            }
        }
        Ok(())
    }
}
