//! All that is known of a run, and how to get from one of its frames to a later one.

use super::checkpoints::Checkpoints;
use super::repeat::{Cycle, Repeat};
use crate::{Edit, Error, Recording, World};

/// A trail starts no further back, or crossing 10^15 steps of a cycle would flood it.
const TRAIL_REACH: u64 = 1 << 14;

/// The world at a step, that step's edits included.
#[derive(Clone)]
pub(super) struct Frame {
    pub step: u64,
    pub world: World,
}

impl Frame {
    pub(super) fn leaps(&self) -> bool {
        self.world.automaton().leaps()
    }
}

/// A frame that came with the recording, perhaps from far beyond the survey.
struct Keyframe {
    frame: Frame,
    /// How many edits it includes. Counting them lets it outlive an edit, and an undo, at its step.
    edits: usize,
}

pub(super) struct Atlas {
    pub recording: Recording,
    pub checkpoints: Checkpoints,
    /// In order of step, and at most one between two edits.
    pub cycles: Vec<Cycle>,
    keyframe: Option<Keyframe>,
}

impl Atlas {
    pub(super) fn new(mut recording: Recording, checkpoint_bytes: usize) -> Self {
        let step = recording.playhead();
        let keyframe = recording.replace_keyframe(None).map(|world| Keyframe {
            frame: Frame { step, world },
            edits: recording.edits_through(step),
        });
        let checkpoints = Checkpoints::new(checkpoint_bytes);
        Self { recording, checkpoints, cycles: Vec::new(), keyframe }
    }

    /// Forgets what no longer holds now that all but the first `kept` edits have changed, the
    /// earliest of them at `step`.
    pub(super) fn forget_from(&mut self, step: u64, kept: usize) {
        self.checkpoints.forget_from(step);
        self.keyframe.take_if(|keyframe| keyframe.frame.step > step || keyframe.edits > kept);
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
        let keyframed = self.keyframe.as_ref().map_or(0, |keyframe| keyframe.edits.min(through));
        let latest = self.recording.edits()[keyframed..through].iter().rev();
        through - latest.take_while(|(at, old)| *at == step && edit.paints_out(old)).count()
    }

    pub(super) fn add_cycle(&mut self, repeat: Repeat) {
        let at = self.cycles.partition_point(|cycle| cycle.repeat.from < repeat.from);
        self.cycles.insert(at, Cycle { repeat, until: self.recording.stretch(repeat.from).end });
    }

    /// The step of the keyframe, unless it is after `target`.
    pub(super) fn keyframe_before(&self, target: u64) -> Option<u64> {
        self.keyframe.as_ref().map(|keyframe| keyframe.frame.step).filter(|step| *step <= target)
    }

    pub(super) fn first_frame(&self) -> Frame {
        let mut frame = Frame { step: 0, world: self.recording.start().clone() };
        apply_edits(self.recording.edits(), &mut frame);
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
        let best_step = at_hand.as_ref().map(|frame| frame.step).max(stored.map(|(step, _)| step));
        if let Some(keyframe) = &self.keyframe
            && self.keyframe_before(target) > best_step
        {
            let mut frame = keyframe.frame.clone();
            apply_edits(&self.recording.edits()[keyframe.edits..], &mut frame);
            return frame;
        }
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
                apply_edits(self.recording.edits_from(next_edit), frame);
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
            gap => (1 << (gap - 1).ilog2()).min(TRAIL_REACH),
        };
        self.advance(frame, target - short_by)?;
        if frame.step == target - short_by {
            self.checkpoints.keep_near(frame, playhead);
        }
        Ok(())
    }
}

/// Applies those of the edits, from the first on, that are stamped with the frame's step.
fn apply_edits(edits: &[(u64, Edit)], frame: &mut Frame) {
    for (_, edit) in edits.iter().take_while(|(step, _)| *step == frame.step) {
        frame.world.apply(edit);
    }
}
