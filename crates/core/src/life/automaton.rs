//! A bounded board's side of the seam.

use super::{AnyRule, Board, Grid, STATES};
use crate::automaton::{Automaton, Window};
use crate::state::State;
use crate::threads;
use crate::{Edit, Error, Rect, Run, World, bits};

impl Automaton for Board {
    fn kind(&self) -> &'static str {
        "life"
    }

    fn rule(&self) -> Option<String> {
        Some(self.rule().to_string())
    }

    fn life_setting(&self) -> Option<(AnyRule, Grid)> {
        Some((self.rule().into(), self.grid()))
    }

    fn states(&self) -> &[State] {
        &STATES
    }

    fn rule_edit(&self) -> Option<Edit> {
        Some(Edit::SetRule(self.rule()))
    }

    fn replacement(&self, edit: &Edit) -> Option<World> {
        self.regridded(edit)
    }

    fn topology(&self) -> &'static str {
        if self.wraps() { "torus" } else { "plane" }
    }

    fn extent(&self) -> Rect {
        Rect::of_grid(self.rows(), self.cols())
    }

    fn runs(&self, area: Rect, limit: usize) -> Option<Vec<Run>> {
        bits::runs((self.rows(), self.cols()), |row, word| self.by_state(row, word), area, limit)
    }

    fn cell(&self, x: i64, y: i64) -> u8 {
        self.get(y as usize, x as usize).into()
    }

    fn counts(&self) -> Vec<u128> {
        vec![self.population().into()]
    }

    fn bytes(&self) -> usize {
        size_of::<u64>() * self.word_count()
    }

    fn steps_per_slice(&self) -> u64 {
        let least = threads::steps_to_share(|steps| self.threads_for(steps));
        bits::steps_per_millisecond(self.word_count() / 2).max(least)
    }

    fn advance_slice(&mut self, steps: u64) -> Result<u64, Error> {
        let steps = steps.min(self.steps_per_slice());
        self.advance(steps);
        Ok(steps)
    }

    fn check(&self, edit: &Edit) -> Result<(), Error> {
        super::check_edit(edit)
    }

    fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::SetRule(rule) => self.set_rule(*rule),
            _ => edit.patches().for_each(|(area, state)| self.fill(area, state == 1)),
        }
    }

    fn sample(&self, window: &Window, blocks: &mut [u8]) {
        crate::sampling::sample(
            (self.rows(), self.cols()),
            #[inline(always)]
            |row, word| self.by_state(row, word),
            window,
            blocks,
        );
    }
}

impl Board {
    /// A word of cells for each state but 0.
    #[inline(always)]
    fn by_state(&self, row: usize, word: usize) -> [u64; 1] {
        [self.row_words(row)[word]]
    }
}
