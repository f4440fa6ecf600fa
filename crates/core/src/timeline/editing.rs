//! Changing a run through its timeline, which then forgets just what the change has outdated.

use super::Timeline;
use super::history::{Direction, Parting};
use super::survey::Survey;
use crate::limits::check_step;
use crate::{Edit, Error};

impl Timeline {
    /// Makes an edit at the playhead, in place of every edit at a later step.
    /// All edits up to the next [`finish_change`](Self::finish_change) are undone as one.
    pub fn edit(&mut self, edit: Edit) -> Result<(), Error> {
        self.world().automaton().check(&edit)?;
        let mut frame = self.playhead.take().unwrap_or_else(|| self.survey.frontier.clone());
        frame.world.apply(&edit);
        let parting = self.history.record(&mut self.atlas.recording, frame.step, edit);
        self.forget(&parting);
        if self.survey.frontier.step >= frame.step {
            self.survey = Survey::starting_at(frame);
        } else {
            self.playhead = Some(frame);
        }
        Ok(())
    }

    /// Ends a group of edits, such as a stroke.
    pub fn finish_change(&mut self) {
        self.history.close();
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

    fn travel(&mut self, direction: Direction) {
        let Some(parting) = self.history.swap(&mut self.atlas.recording, direction) else { return };
        self.reached_end = self.reached_end.max(self.step());
        let playhead = self.playhead.take().unwrap_or_else(|| self.survey.frontier.clone());
        self.forget(&parting);
        if self.survey.frontier.step >= parting.step {
            self.survey = Survey::starting_at(self.atlas.best_start(None, parting.step));
        }
        let still_true = (playhead.step < parting.step.min(self.target + 1)).then_some(playhead);
        self.playhead = Some(self.atlas.best_start(still_true, self.target));
    }

    fn forget(&mut self, parting: &Parting) {
        self.atlas.forget_from(parting.step, parting.kept);
        self.lookout.forget_from(parting.step);
        (self.rewinding, self.scout) = (false, None);
    }
}
