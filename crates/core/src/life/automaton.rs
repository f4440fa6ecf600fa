//! A bounded board's side of the seam.

use super::Board;
use crate::automaton::{Automaton, Window};
use crate::{Edit, Error, Rect, bits};

impl Automaton for Board {
    fn kind(&self) -> &'static str {
        "life"
    }

    fn rule(&self) -> Option<String> {
        Some("B3/S23".into())
    }

    fn topology(&self) -> &'static str {
        "plane"
    }

    fn extent(&self) -> Rect {
        Rect::of_grid(self.rows(), self.cols())
    }

    fn cell(&self, x: i64, y: i64) -> u8 {
        self.get(y as usize, x as usize).into()
    }

    fn counts(&self) -> Vec<(&'static str, u128)> {
        vec![("alive", self.population().into())]
    }

    fn activity(&self) -> u128 {
        self.population().into()
    }

    fn is_stable(&self) -> bool {
        self.is_stable()
    }

    fn bytes(&self) -> usize {
        size_of::<u64>() * self.word_count()
    }

    fn steps_per_slice(&self) -> u64 {
        bits::steps_per_millisecond(self.word_count() / 2)
    }

    fn advance_slice(&mut self, steps: u64) -> Result<u64, Error> {
        let steps = steps.min(self.steps_per_slice());
        self.advance(steps);
        Ok(steps)
    }

    fn check(&self, edit: &Edit) -> Result<(), Error> {
        match edit {
            Edit::Cells(runs) if runs.iter().all(|run| run.state <= 1) => Ok(()),
            Edit::Cells(_) => Err(Error::BadEdit("Life's states are 0 and 1")),
            _ => Err(Error::BadEdit("Life has no emitters")),
        }
    }

    fn apply(&mut self, edit: &Edit) {
        let Edit::Cells(runs) = edit else { return };
        for run in runs {
            if let Some((row, cols)) = run.within(self.rows(), self.cols()) {
                cols.for_each(|col| self.set(row, col, run.state == 1));
            }
        }
    }

    fn sample(&self, window: &Window, present: &mut [u8]) {
        let read = |row, word: usize| [self.row_words(row)[word]];
        bits::sample((self.rows(), self.cols()), read, window, present);
    }
}
