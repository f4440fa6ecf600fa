//! The small value from which every frame of a run follows.

use crate::error::check_step;
use crate::life::AnyRule;
use crate::limits::MAX_RULEBOOKS;
use crate::step_map::StepMap;
use crate::{Edit, Error, State, World};
use std::sync::Arc;

/// How long a run is until someone says otherwise.
const FIRST_END: u64 = 600;

/// A start world and what was done to it. Frame `n` includes the edits stamped `n`; one step of
/// the rules then leads to frame `n + 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    /// What is large is shared between copies, so that saving or exporting a run begins at once.
    start: Arc<World>,
    edits: Arc<Vec<(u64, Edit)>>,
    /// The places among the edits of those that set the rules, and so what the states are.
    restatings: Vec<usize>,
    markers: StepMap<String>,
    end: u64,
    about: About,
    playhead: u64,
    /// The frame at the playhead, which spares a long run from being computed again.
    keyframe: Option<Arc<World>>,
}

/// What a file says of its world. None of it affects a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct About {
    /// The name of the world, or nothing.
    pub title: String,
    /// Who made or found it, or nothing.
    pub author: String,
    /// Comments, a line each.
    pub comments: Vec<String>,
    /// The generation that a Life pattern had reached by step 0.
    pub generation: u128,
}

impl About {
    /// What to say of the frame at `step`, whose generation is that much later.
    #[must_use]
    pub fn at_step(&self, step: u64) -> Self {
        Self { generation: self.generation.saturating_add(step.into()), ..self.clone() }
    }
}

impl Recording {
    /// A run of 600 steps without edits.
    pub fn new(start: World) -> Self {
        Self {
            start: Arc::new(start),
            edits: Arc::default(),
            restatings: Vec::new(),
            markers: StepMap::new(),
            end: FIRST_END,
            about: About::default(),
            playhead: 0,
            keyframe: None,
        }
    }

    /// The world before any edit.
    pub fn start(&self) -> &World {
        &self.start
    }

    /// The last step of the run.
    pub fn end(&self) -> u64 {
        self.end
    }

    /// Makes the run longer or shorter.
    pub fn set_end(&mut self, end: u64) -> Result<(), Error> {
        check_step(end)?;
        self.end = end;
        Ok(())
    }

    /// Ends the run at `end`, and drops the edits and markers that come later.
    pub fn truncate(&mut self, end: u64) -> Result<(), Error> {
        self.set_end(end)?;
        let kept = self.edits_through(end);
        if kept < self.edits.len() {
            self.replace_edits(kept, Vec::new());
        }
        self.markers.retain(|step, _| step <= end);
        if self.playhead > end {
            self.set_playhead(end)?;
        }
        Ok(())
    }

    /// The step at which a player should open the run.
    pub fn playhead(&self) -> u64 {
        self.playhead
    }

    /// Chooses the step at which a player should open the run.
    pub fn set_playhead(&mut self, step: u64) -> Result<(), Error> {
        check_step(step)?;
        (self.playhead, self.keyframe) = (step, None);
        Ok(())
    }

    /// The title, author and comments.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// The title, author and comments, to change.
    pub fn about_mut(&mut self) -> &mut About {
        &mut self.about
    }

    /// The edits with their steps, in the order in which they apply.
    pub fn edits(&self) -> &[(u64, Edit)] {
        &self.edits
    }

    /// Adds an edit after all the others.
    pub fn push_edit(&mut self, step: u64, edit: Edit) -> Result<(), Error> {
        check_step(step)?;
        if self.edits.last().is_some_and(|(last, _)| *last > step) {
            return Err(Error::BadEdit("its step is before that of the edit before it"));
        }
        self.start.check(&edit, self.states_at(step))?;
        if edit.states().is_some() {
            let held = || self.restatings.iter().filter(|at| self.edits[**at].1.holds_rules());
            if edit.holds_rules() && held().count() == MAX_RULEBOOKS {
                return Err(Error::BadEdit("a run changes its rules at most 4,096 times"));
            }
            self.restatings.push(self.edits.len());
        }
        Arc::make_mut(&mut self.edits).push((step, edit));
        self.keyframe.take_if(|_| step <= self.playhead);
        Ok(())
    }

    /// The states that the cells of a frame can be in.
    pub(crate) fn states_at(&self, step: u64) -> &[State] {
        let earlier =
            &self.restatings[..self.restatings.partition_point(|at| self.edits[*at].0 <= step)];
        earlier.last().and_then(|at| self.edits[*at].1.states()).unwrap_or(self.start.states())
    }

    /// The rules that the run ends with, if an edit after `step` gives them.
    #[doc(hidden)]
    pub fn rulebook_after(&self, step: u64) -> Option<&str> {
        match &self.edits[*self.restatings.last()?] {
            (at, Edit::SetRulebook { book, .. }) if *at > step => Some(book.text()),
            _ => None,
        }
    }

    /// The edit that gives the frame at `step` a Life rule.
    #[doc(hidden)]
    pub fn rule_edit(&self, step: u64, rule: AnyRule) -> Edit {
        Edit::rule(rule, self.about.generation.wrapping_add(step.into()) % 2 == 1)
    }

    /// The rule table of this name that the run last had by `step`, or else first has after it.
    #[doc(hidden)]
    pub fn table_named(&self, name: &str, step: u64) -> Option<AnyRule> {
        let start = self.start().life_setting().map(|(rule, _)| (0, rule));
        let later = self.edits.iter().filter_map(|(step, edit)| match edit {
            Edit::SetAnyRule { rule, .. } => Some((*step, rule.clone())),
            _ => None,
        });
        let is_it =
            |rule: &AnyRule| rule.text().is_some() && rule.to_string().eq_ignore_ascii_case(name);
        let tables = start.into_iter().chain(later).filter(|(_, rule)| is_it(rule));
        tables.reduce(|kept, next| if next.0 <= step { next } else { kept }).map(|(_, rule)| rule)
    }

    /// Whether every frame has the grid and the rule of the start.
    #[doc(hidden)]
    pub fn keeps_its_setting(&self) -> bool {
        self.restatings.is_empty() && !self.edits.iter().any(|(_, edit)| edit.regrids())
    }

    /// The named steps, in order.
    pub fn markers(&self) -> &[(u64, String)] {
        self.markers.entries()
    }

    /// Names a step, replacing any name that it had.
    pub fn set_marker(&mut self, step: u64, name: impl Into<String>) {
        self.markers.insert(step, name.into());
    }

    pub(crate) fn remove_marker(&mut self, step: u64) {
        self.markers.remove(step);
    }

    pub(crate) fn keyframe(&self) -> Option<&World> {
        self.keyframe.as_deref()
    }

    pub(crate) fn replace_keyframe(&mut self, keyframe: Option<impl Into<Arc<World>>>) {
        self.keyframe = keyframe.map(Into::into);
    }

    pub(crate) fn take_keyframe(&mut self) -> Option<Arc<World>> {
        self.keyframe.take()
    }

    pub(crate) fn shared_start(&self) -> &Arc<World> {
        &self.start
    }

    pub(crate) fn swap_start(&mut self, other: &mut Arc<World>) {
        std::mem::swap(&mut self.start, other);
    }

    /// Puts `tail` in place of all but the first `kept` edits, and returns those it replaced.
    pub(crate) fn replace_edits(
        &mut self,
        kept: usize,
        tail: Vec<(u64, Edit)>,
    ) -> Vec<(u64, Edit)> {
        self.restatings.retain(|at| *at < kept);
        self.restatings
            .extend((kept..).zip(&tail).filter_map(|(at, (_, it))| it.states().map(|_| at)));
        Arc::make_mut(&mut self.edits).splice(kept.., tail).collect()
    }

    /// How many edits are stamped `step` or earlier.
    pub(crate) fn edits_through(&self, step: u64) -> usize {
        self.edits.partition_point(|(at, _)| *at <= step)
    }

    /// The edits stamped `step` or later.
    pub(crate) fn edits_from(&self, step: u64) -> &[(u64, Edit)] {
        &self.edits[self.edits.partition_point(|(at, _)| *at < step)..]
    }

    /// The steps around `step` that follow from one another by the rules alone.
    pub(crate) fn stretch(&self, step: u64) -> std::ops::Range<u64> {
        let (earlier, later) = self.edits.split_at(self.edits_through(step));
        earlier.last().map_or(0, |edit| edit.0)..later.first().map_or(u64::MAX, |edit| edit.0)
    }
}
