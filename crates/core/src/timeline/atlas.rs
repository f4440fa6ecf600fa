//! All that is known of a run, and how to get from one of its frames to a later one.

use super::checkpoints::Checkpoints;
use super::frame::{Draft, Frame};
use super::repeat::{Cycle, Repeat};
use crate::{Edit, Error, Recording, World};
use std::sync::Arc;

/// Footholds start no further back, or crossing 10^15 steps of a cycle would flood them.
const FOOTHOLD_REACH: u64 = 1 << 14;

pub(super) struct Atlas {
    pub recording: Recording,
    /// Frame 0, which is kept whatever the budget, so that some true frame is always at hand.
    pub first: Arc<World>,
    pub checkpoints: Checkpoints,
    /// In order of step, and at most one between two edits.
    pub cycles: Vec<Cycle>,
    /// A frame that came with the recording, perhaps from far beyond the survey. As a draft it
    /// outlives an edit, and an undo, at its step.
    pub keyframe: Option<Draft>,
}

impl Atlas {
    pub(super) fn new(mut recording: Recording, first: Arc<World>, budget: usize) -> Self {
        let step = recording.playhead();
        let keyframe = recording.take_keyframe();
        let keyframe =
            keyframe.map(|world| Draft::new(step, &world, recording.edits_through(step)));
        let checkpoints = Checkpoints::new(budget);
        Self { recording, first, checkpoints, cycles: Vec::new(), keyframe }
    }

    /// Forgets what no longer holds now that all but the first `kept` edits have changed, the
    /// earliest of them at `step`.
    pub(super) fn forget_from(&mut self, step: u64, kept: usize) {
        self.checkpoints.forget_from(step);
        self.keyframe.take_if(|keyframe| keyframe.cursor.step > step || keyframe.edits() > kept);
        self.cycles.retain(|cycle| cycle.repeat.from < step);
        if let Some(last) = self.cycles.last_mut() {
            last.until = self.recording.stretch(last.repeat.from).end;
        }
    }

    /// How many edits stay when `edit` is made at `step`. The later ones go, and so do the last of
    /// that step if it paints them out, or turning a large piece again and again would pile them up.
    pub(super) fn edits_to_keep(&self, step: u64, edit: &Edit) -> usize {
        let through = self.recording.edits_through(step);
        // The keyframe would go with its edits, and it may have taken hours to reach.
        let keyframed = self.keyframe.as_ref().map_or(0, |keyframe| keyframe.edits().min(through));
        let latest = self.recording.edits()[keyframed..through].iter().rev();
        through - latest.take_while(|(at, old)| *at == step && edit.paints_out(old)).count()
    }

    pub(super) fn add_cycle(&mut self, repeat: Repeat) {
        let at = self.cycles.partition_point(|cycle| cycle.repeat.from < repeat.from);
        self.cycles.insert(at, Cycle { repeat, until: self.recording.stretch(repeat.from).end });
    }

    /// The step of the keyframe, unless it is after `target`.
    pub(super) fn keyframe_before(&self, target: u64) -> Option<u64> {
        self.keyframe.as_ref().map(|keyframe| keyframe.cursor.step).filter(|step| *step <= target)
    }

    pub(super) fn cycle_at(&self, step: u64) -> Option<&Cycle> {
        let next = self.cycles.partition_point(|cycle| cycle.until <= step);
        self.cycles.get(next).filter(|cycle| cycle.repeat.from <= step)
    }

    /// The first step known to have the same frame as `step`, but for its place.
    pub(super) fn first_alike(&self, step: u64) -> u64 {
        self.cycle_at(step)
            .map_or(step, |Cycle { repeat, .. }| repeat.from + (step - repeat.from) % repeat.period)
    }

    /// The latest frame at or before `target`: the one at hand, or a checkpoint if that is nearer.
    pub(super) fn best_start(&self, at_hand: Option<Frame>, target: u64) -> Frame {
        let direct = self.checkpoints.at_or_before(target).map(|(step, world)| (step, 0, world));
        // A checkpoint in the first lap of a cycle serves every lap.
        let alike = self.first_alike(target);
        let lapped = (self.checkpoints.at_or_before(alike))
            .filter(|(step, _)| self.cycle_at(target).is_some_and(|c| *step >= c.repeat.from))
            .map(|(step, world)| (step + (target - alike), target - alike, world));
        let stored = direct.into_iter().chain(lapped).max_by_key(|(step, ..)| *step);
        let mut frame = at_hand.unwrap_or_else(|| Frame::new(0, &self.first));
        if let Some((step, laps, world)) = stored.filter(|(step, ..)| *step > frame.stop_at(target))
        {
            frame = Frame::new(step - laps, world);
            if let Some(cycle) = self.cycle_at(target) {
                frame.skip(laps, cycle.repeat);
            }
        }
        if self.keyframe_before(target) > Some(frame.stop_at(target)) {
            frame.draft.clone_from(&self.keyframe);
            frame.work_on_draft(&self.recording);
        }
        frame
    }

    /// Moves a frame one slice towards `target`, past whole laps of a cycle at no cost. It may stay
    /// where it is for a while. A draft is finished first, wherever that leads.
    pub(super) fn advance(&self, frame: &mut Frame, target: u64) -> Result<(), Error> {
        if frame.work_on_draft(&self.recording) {
            return Ok(());
        }
        if let Some(cycle) = self.cycle_at(frame.step) {
            let ahead = target.min(cycle.until - 1) - frame.step;
            frame.skip(ahead - ahead % cycle.repeat.period, cycle.repeat);
        }
        if frame.step < target { frame.advance(&self.recording, target) } else { Ok(()) }
    }

    /// Like [`advance`](Self::advance), but keeps the frames 1, 2, 4… steps before the target.
    /// Going back step by step then costs a logarithm of the checkpoint spacing for each.
    pub(super) fn advance_leaving_footholds(
        &mut self,
        frame: &mut Frame,
        target: u64,
        playhead: u64,
    ) -> Result<(), Error> {
        let short_by = match target - frame.step {
            0 => return Ok(()),
            1 => 0,
            gap => (1 << (gap - 1).ilog2()).min(FOOTHOLD_REACH),
        };
        self.advance(frame, target - short_by)?;
        if frame.step == target - short_by {
            self.checkpoints.keep_near(frame, playhead);
        }
        Ok(())
    }
}
