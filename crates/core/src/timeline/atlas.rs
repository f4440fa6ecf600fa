//! All that is known of a run, and how to get from one of its frames to a later one.

use super::checkpoints::Checkpoints;
use super::repeat::Cycle;
use crate::{Error, Recording, World};

/// The world at a step, that step's edits included.
#[derive(Clone)]
pub(super) struct Frame {
    pub step: u64,
    pub world: World,
}

pub(super) struct Atlas {
    pub recording: Recording,
    pub checkpoints: Checkpoints,
    /// In order of step, and at most one between two edits.
    pub cycles: Vec<Cycle>,
}

impl Atlas {
    pub(super) fn new(recording: Recording, checkpoint_bytes: usize) -> Self {
        Self { recording, checkpoints: Checkpoints::new(checkpoint_bytes), cycles: Vec::new() }
    }

    pub(super) fn first_frame(&self) -> Frame {
        let mut frame = Frame { step: 0, world: self.recording.start().clone() };
        self.apply_edits(&mut frame);
        frame
    }

    pub(super) fn cycle_at(&self, step: u64) -> Option<&Cycle> {
        let next = self.cycles.partition_point(|cycle| cycle.until <= step);
        self.cycles.get(next).filter(|cycle| cycle.repeat.from <= step)
    }

    /// The first step known to have the same frame as `step`.
    pub(super) fn first_alike(&self, step: u64) -> u64 {
        self.cycle_at(step)
            .map_or(step, |Cycle { repeat, .. }| repeat.from + (step - repeat.from) % repeat.period)
    }

    /// The latest frame at or before `target`: the one at hand, or a checkpoint if that is nearer.
    pub(super) fn best_start(&self, at_hand: Option<Frame>, target: u64) -> Frame {
        let direct = self.checkpoints.at_or_before(target);
        // A checkpoint in the first lap of a cycle serves every lap.
        let alike = self.first_alike(target);
        let lapped = (self.checkpoints.at_or_before(alike))
            .filter(|(step, _)| self.cycle_at(target).is_some_and(|c| *step >= c.repeat.from))
            .map(|(step, world)| (step + (target - alike), world));
        let stored = direct.into_iter().chain(lapped).max_by_key(|(step, _)| *step);
        match (at_hand, stored) {
            (Some(frame), Some((step, _))) if frame.step >= step => frame,
            (_, Some((step, world))) => Frame { step, world: world.clone() },
            (Some(frame), None) => frame,
            (None, None) => self.first_frame(),
        }
    }

    /// Moves a frame one slice towards `target`, past whole laps of a cycle at no cost.
    pub(super) fn advance(&self, frame: &mut Frame, target: u64) -> Result<(), Error> {
        if let Some(cycle) = self.cycle_at(frame.step) {
            let ahead = target.min(cycle.until - 1) - frame.step;
            frame.step += ahead - ahead % cycle.repeat.period;
        }
        let next_edit = self.recording.stretch(frame.step).end;
        if frame.step < target {
            let steps = target.min(next_edit) - frame.step;
            frame.step += frame.world.automaton_mut().advance_slice(steps)?;
            if frame.step == next_edit {
                self.apply_edits(frame);
            }
        }
        Ok(())
    }

    /// Like [`advance`](Self::advance), but keeps the frames 1, 2, 4… steps before the target.
    /// Going back step by step then costs a logarithm of the checkpoint spacing for each.
    pub(super) fn advance_leaving_trail(
        &mut self,
        frame: &mut Frame,
        target: u64,
        playhead: u64,
    ) -> Result<(), Error> {
        let short_by = match target - frame.step {
            0 => return Ok(()),
            1 => 0,
            gap => (1 << (gap - 1).ilog2()).min(self.checkpoints.spacing()),
        };
        self.advance(frame, target - short_by)?;
        if frame.step == target - short_by {
            self.checkpoints.keep_near(frame, playhead);
        }
        Ok(())
    }

    fn apply_edits(&self, frame: &mut Frame) {
        let from_here = self.recording.edits_from(frame.step).iter();
        for (_, edit) in from_here.take_while(|(step, _)| *step == frame.step) {
            frame.world.automaton_mut().apply(edit);
        }
    }
}
