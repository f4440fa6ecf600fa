//! An unbounded world's side of the seam.

use super::Universe;
use crate::automaton::{Automaton, Window};
use crate::error::check_step;
use crate::life::{STATES, check_edit};
use crate::state::State;
use crate::{Edit, Error, Rect, Run, World};
use fearless_simd::Level;

impl Automaton for Universe {
    fn kind(&self) -> &'static str {
        "life"
    }

    fn rule(&self) -> Option<String> {
        Some(self.rule.to_string())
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
        "unbounded"
    }

    fn extent(&self) -> Rect {
        self.extent()
    }

    fn bounds(&self) -> Option<Rect> {
        None
    }

    fn runs(&self, area: Rect, limit: usize) -> Option<Vec<Run>> {
        // Counting cells is much quicker than listing runs, and rules out most large areas.
        let part =
            self.cropped(area).ok().filter(|part| part.population() <= 64 * limit as u128)?;
        Some(Vec::from_iter(part.runs().take(limit + 1))).filter(|runs| runs.len() <= limit)
    }

    fn cell(&self, x: i64, y: i64) -> u8 {
        self.get(x, y).into()
    }

    fn counts(&self) -> Vec<u128> {
        vec![self.population()]
    }

    fn bytes(&self) -> usize {
        self.bytes()
    }

    fn leaps(&self) -> bool {
        true
    }

    fn snapshot_budget(&self) -> usize {
        self.lock().cap / 8
    }

    fn shift_from(&self, earlier: &World) -> Option<[i64; 2]> {
        let World::Universe(earlier) = earlier else { return None };
        let (now, then) = (self.extent(), earlier.extent());
        if (now.width, now.height) != (then.width, then.height)
            || self.population() != earlier.population()
        {
            return None;
        }
        let (mut moved, shift) = (earlier.clone(), [now.x - then.x, now.y - then.y]);
        (moved.translate(shift).is_ok() && moved == *self).then_some(shift)
    }

    fn advance_slice(&mut self, steps: u64) -> Result<u64, Error> {
        check_step(steps)?;
        Ok(if self.try_leap(Level::new(), steps)? { steps } else { 0 })
    }

    fn check(&self, edit: &Edit) -> Result<(), Error> {
        check_edit(edit)
    }

    fn apply(&mut self, edit: &Edit) {
        // The cells are set even if memory is short, which the next step then reports.
        match edit {
            Edit::SetRule(rule) => self.set_rule(*rule),
            _ => {
                drop(self.paint_areas(&mut edit.patches().map(|(area, state)| (area, state != 0))))
            }
        }
    }

    fn sample(&self, window: &Window, blocks: &mut [u8]) {
        self.sample(window, blocks);
    }
}
