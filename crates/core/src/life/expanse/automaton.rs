//! An unbounded world's side of the seam.

use super::{Expanse, Packing, step};
use crate::automaton::{Automaton, Window};
use crate::error::check_step;
use crate::life::{AnyRule, Grid, check_edit, regrid, states};
use crate::limits::MAX_STEP;
use crate::state::State;
use crate::{Edit, Error, Rect, Run, World};
use fearless_simd::Level;

impl Automaton for Expanse {
    fn kind(&self) -> &'static str {
        "life"
    }

    fn rule(&self) -> Option<String> {
        Some(self.rule.to_string())
    }

    fn life_setting(&self) -> Option<(AnyRule, Grid)> {
        Some((self.rule.clone(), self.grid))
    }

    fn states(&self) -> &[State] {
        self.rule.states()
    }

    fn rule_edit(&self) -> Option<Edit> {
        Some(Edit::rule(self.rule.clone(), self.is_odd()))
    }

    fn replacement(&self, edit: &Edit) -> Option<World> {
        regrid::replacement(&|| self.clone(), self.grid, edit)
    }

    fn topology(&self) -> &'static str {
        self.grid.topology()
    }

    fn extent(&self) -> Rect {
        self.filled_area()
    }

    fn bounds(&self) -> Option<Rect> {
        None
    }

    fn room(&self) -> Rect {
        self.grid.area()
    }

    fn is_hexagonal(&self) -> bool {
        self.rule.is_hexagonal()
    }

    fn runs(&self, area: Rect, limit: usize) -> Option<Vec<Run>> {
        // Counting cells is much quicker than listing runs, and rules out most large areas.
        let part = self.cropped(area).ok().filter(|part| part.filled() <= 64 * limit as u128)?;
        Some(Vec::from_iter(part.all_runs().take(limit + 1))).filter(|runs| runs.len() <= limit)
    }

    fn cell(&self, x: i64, y: i64) -> u8 {
        let mut state = [0];
        self.sample(&Window { level: 0, x, y, width: 1 }, &mut state);
        state[0]
    }

    fn counts(&self) -> Vec<u128> {
        match self.stamp.packing() {
            Packing::Bits => vec![self.filled()],
            Packing::Bytes => states::counted(&self.rule, self.by_state().iter().copied()),
        }
    }

    fn activity(&self) -> u128 {
        if self.rule.marks().is_some() { self.counts().iter().sum() } else { self.filled() }
    }

    fn is_stable(&self) -> bool {
        self.filled() == 0 || crate::automaton::is_unchanged_by_a_step(self)
    }

    fn bytes(&self) -> usize {
        self.own_bytes()
    }

    fn is_collecting(&self) -> bool {
        self.lock().collection.is_some()
    }

    fn leaps(&self) -> bool {
        self.grid == Grid::default()
    }

    fn snapshot_budget(&self) -> usize {
        self.lock().cap / 8
    }

    fn shift_from(&self, earlier: &World) -> Option<[i64; 2]> {
        let earlier = earlier.expanse()?;
        let (now, then) = (self.extent(), earlier.extent());
        let (mut moved, shift) = (earlier.clone(), [now.x - then.x, now.y - then.y]);
        // Nearer to an edge, the same cells have another future.
        let is_towards_edge = (0..2).any(|axis| shift[axis] != 0 && self.grid.size[axis] != 0);
        if is_towards_edge
            || (now.width, now.height) != (then.width, then.height)
            || self.filled() != earlier.filled()
        {
            return None;
        }
        (moved.translate(shift).is_ok() && moved == *self).then_some(shift)
    }

    fn shifted(&self, by: [i64; 2]) -> Option<World> {
        let mut moved = self.clone();
        moved.translate(by).ok().map(|()| moved.into())
    }

    fn advance_slice(&mut self, steps: u64) -> Result<u64, Error> {
        check_step(steps)?;
        if !self.leaps() {
            return Ok((steps > 0 && self.try_step_within_edges(Level::new())?).into());
        }
        let steps = steps.min(MAX_STEP >> step::slowness(&self.rule));
        Ok(if self.try_leap(Level::new(), steps)? { steps } else { 0 })
    }

    fn check(&self, edit: &Edit) -> Result<(), Error> {
        check_edit(edit)
    }

    fn apply(&mut self, edit: &Edit) {
        // The cells are set even if memory is short, which the next step then reports.
        drop(self.paint_areas(&mut edit.patches()));
    }

    fn sample(&self, window: &Window, blocks: &mut [u8]) {
        self.sample_tree(window, blocks);
    }
}
