//! Changing a run through its timeline, which then forgets just what the change has outdated.

use super::Timeline;
use super::frame::Frame;
use super::history::{Direction, Parting};
use super::survey::Survey;
use crate::error::check_step;
use crate::limits::MAX_EDITED_RUNS;
use crate::rulebook::Rulebook;
use crate::{About, Edit, Error, World};

impl Timeline {
    /// Makes an edit at the playhead, in place of every edit at a later step.
    /// All edits up to the next [`finish_change`](Self::finish_change) are undone as one.
    pub fn edit(&mut self, edit: Edit) -> Result<(), Error> {
        self.world().check(&edit, self.world().states())?;
        let mut frame = self.playhead.take().unwrap_or_else(|| self.survey.frontier.clone());
        frame.world_mut().apply(&edit);
        let kept = self.recording().edits_through(frame.step);
        self.record(frame, kept, vec![edit]);
        Ok(())
    }

    /// Makes a person's edits as [`edit`](Self::edit) would, but all or none, and says whether it
    /// did. Edits that leave the frame as it is are no change, and so replace nothing.
    pub fn change(&mut self, edits: Vec<Edit>) -> Result<bool, Error> {
        if edits.is_empty() {
            return Ok(false);
        }
        let mut frame = self.frame().clone();
        for edit in &edits {
            frame.world.check(edit, frame.world.states())?;
            frame.world_mut().apply(edit);
        }
        if *frame.world == *self.world() {
            return Ok(false);
        }
        let kept = self.atlas.edits_to_keep(frame.step, &edits[0]);
        let added: usize = edits.iter().map(Edit::runs).sum();
        if Edit::count_runs(&self.recording().edits()[..kept]) + added > MAX_EDITED_RUNS {
            return Err(Error::TooManyEdits);
        }
        self.playhead = None;
        self.record(frame, kept, edits);
        Ok(true)
    }

    /// The edit that gives the frame at the playhead another rulebook.
    #[doc(hidden)]
    pub fn rulebook_edit(&self, book: Rulebook) -> Edit {
        // The course's sand has the seed 0.
        Edit::SetRulebook {
            book,
            tick: self.world().automaton().clock().unwrap_or(self.step() as u32),
        }
    }

    /// Makes `start` frame 0, as a change that can be undone. Gives the number of later edits that
    /// do not suit it, and so are left out, or `None` if the run starts so already. Until
    /// [`finish_change`](Self::finish_change) another restart takes the place of this one, so a
    /// world that is only passed through loses nothing.
    pub fn restart(&mut self, start: World, about: About) -> Option<usize> {
        if self.history.is_restarting() {
            self.cancel_change();
        }
        self.finish_change();
        if about == *self.recording().about() && start == *self.atlas.first {
            return None;
        }
        let later = self.recording().edits_from(1);
        let edits = start.inherits(&self.atlas.first, later);
        let left_out = later.len() - edits.len();
        let parting = self.history.restart(&mut self.atlas, (start, about), edits);
        self.go_back_to(&parting);
        Some(left_out)
    }

    /// Ends a group of edits, such as a stroke.
    pub fn finish_change(&mut self) {
        self.history.close();
    }

    /// Takes back the change that is not yet finished, and says whether there was one. Unlike
    /// [`undo`](Self::undo) it leaves no trace: what could be redone before can be again.
    pub fn cancel_change(&mut self) -> bool {
        let parting = self.history.cancel(&mut self.atlas);
        parting.map(|parting| self.go_back_to(&parting)).is_some()
    }

    /// Whether there is a change to undo.
    pub fn can_undo(&self) -> bool {
        self.history.can(Direction::Undo)
    }

    /// Whether there is a change to redo.
    pub fn can_redo(&self) -> bool {
        self.history.can(Direction::Redo)
    }

    /// Takes back the last change, and restores the future that it replaced. The target stays, and
    /// the playhead may need [`work`](Self::work) to get back to it.
    pub fn undo(&mut self) {
        self.travel(Direction::Undo);
    }

    /// Makes the last undone change again.
    pub fn redo(&mut self) {
        self.travel(Direction::Redo);
    }

    /// [`undo`](Self::undo) has to give a true frame, and so may have to make all the edits of step
    /// 0 again. This does a slice of that beforehand, and leaves the run as it is. It gives the share
    /// that is done, or `None` once undoing, or redoing, will be quick.
    #[doc(hidden)]
    pub fn prepare_undo(&mut self, redo: bool) -> Option<f64> {
        let direction = if redo { Direction::Redo } else { Direction::Undo };
        self.history.prepare(&self.atlas.recording, direction)
    }

    /// Gives the recording a title.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.atlas.recording.about_mut().title = title.into();
    }

    /// Names a step, replacing any name that it had.
    pub fn set_marker(&mut self, step: u64, name: impl Into<String>) -> Result<(), Error> {
        check_step(step)?;
        self.atlas.recording.set_marker(step, name);
        Ok(())
    }

    /// Takes away a step's name.
    pub fn remove_marker(&mut self, step: u64) {
        self.atlas.recording.remove_marker(step);
    }

    /// Makes the run longer or shorter, and pulls in a target past the new end. No edit is lost.
    pub fn set_end(&mut self, end: u64) -> Result<(), Error> {
        self.seek(self.target.min(end))?;
        self.atlas.recording.set_end(end)?;
        self.reached_end = end;
        Ok(())
    }

    /// Puts `edits`, which `frame` already shows, in place of all but the first `kept`.
    fn record(&mut self, mut frame: Frame, kept: usize, edits: Vec<Edit>) {
        for (edit, kept) in edits.into_iter().zip(kept..) {
            self.history.record(&mut self.atlas, kept, (frame.step, edit));
        }
        self.forget(&Parting { kept, step: frame.step });
        frame.draft = None;
        if frame.step == 0 {
            self.atlas.first = frame.world.clone();
        }
        if self.survey.frontier.step >= frame.step {
            self.survey = Survey::starting_at(frame);
        } else {
            self.playhead = Some(frame);
        }
    }

    fn travel(&mut self, direction: Direction) {
        if let Some(parting) = self.history.travel(&mut self.atlas, direction) {
            self.go_back_to(&parting);
        }
    }

    fn go_back_to(&mut self, parting: &Parting) {
        self.reached_end = self.reached_end.max(self.step());
        let playhead = Frame::new(self.step(), &self.frame().world);
        self.forget(parting);
        if self.survey.frontier.step >= parting.step {
            self.survey = Survey::starting_at(self.atlas.best_start(None, parting.step));
        }
        let still_true = (playhead.step < parting.step.min(self.target + 1)).then_some(playhead);
        self.playhead = Some(self.atlas.best_start(still_true, self.target));
    }

    fn forget(&mut self, parting: &Parting) {
        self.atlas.forget_from(parting.step, parting.kept);
        self.survey.frontier.draft.take_if(|draft| draft.cursor.step >= parting.step);
        self.lookout.forget_from(parting.step);
        (self.rewinding, self.scout) = (false, None);
    }
}
