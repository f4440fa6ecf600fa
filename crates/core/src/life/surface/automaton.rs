//! A surface's side of the seam.

use super::Surface;
use crate::automaton::{Automaton, Window};
use crate::life::states::{self, Ranks};
use crate::life::{AnyRule, Grid, check_edit, regrid};
use crate::state::State;
use crate::{Edit, Error, Rect, World};
use fearless_simd::Level;

/// What a step costs however small the grid is, in cells.
const OVERHEAD: usize = 1024;

impl Automaton for Surface {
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
        Some(Edit::rule(self.rule.clone(), self.is_odd))
    }

    fn replacement(&self, edit: &Edit) -> Option<World> {
        regrid::replacement(&|| self.unbounded(), self.grid, edit)
    }

    fn topology(&self) -> &'static str {
        self.grid.topology()
    }

    fn extent(&self) -> Rect {
        Rect::of_grid(self.rows(), self.cols())
    }

    fn is_hexagonal(&self) -> bool {
        self.rule.is_hexagonal()
    }

    fn cell(&self, x: i64, y: i64) -> u8 {
        self.row(y as usize)[x as usize]
    }

    fn counts(&self) -> Vec<u128> {
        // Four tallies, so that a run of one state does not wait for itself.
        let mut tallies = [[0_u32; 256]; 4];
        for row in (0..self.rows()).map(|row| self.row(row)) {
            let (eights, rest) = row.as_chunks::<8>();
            for eight in eights.iter().filter(|eight| u64::from_le_bytes(**eight) != 0) {
                (0..8).for_each(|i| tallies[i % 4][usize::from(eight[i])] += 1);
            }
            rest.iter().for_each(|state| tallies[0][usize::from(*state)] += 1);
        }
        let total = |state: usize| tallies.iter().map(|tally| u128::from(tally[state])).sum();
        states::counted(&self.rule, (0..256).map(total))
    }

    fn is_stable(&self) -> bool {
        self.is_empty() || crate::automaton::is_unchanged_by_a_step(self)
    }

    fn bytes(&self) -> usize {
        self.cells.len()
    }

    fn steps_per_slice(&self) -> u64 {
        (self.cells_per_slice() / (OVERHEAD + self.cells.len())).max(1) as u64
    }

    fn advance_slice(&mut self, steps: u64) -> Result<u64, Error> {
        let (steps, cells) = (steps.min(self.steps_per_slice()), self.cells_per_slice());
        Ok((0..steps).take_while(|_| self.work(Level::new(), cells)).count() as u64)
    }

    fn check(&self, edit: &Edit) -> Result<(), Error> {
        check_edit(edit)
    }

    fn apply(&mut self, edit: &Edit) {
        for (area, state) in edit.patches() {
            let (rows, cols) = area.within(self.rows(), self.cols());
            rows.for_each(|row| self.row_mut(row)[cols.clone()].fill(state));
        }
    }

    fn sample(&self, window: &Window, blocks: &mut [u8]) {
        let (level, ranks) = (window.level.min(16), Ranks::of(&self.rule));
        let (left, top) = ((window.x as usize) << level, (window.y as usize) << level);
        let columns = left..self.cols().min(left + (window.width << level));
        for y in top..self.rows().min(top + ((blocks.len() / window.width) << level)) {
            let line = &mut blocks[((y - top) >> level) * window.width..][..window.width];
            let cells = &self.row(y)[columns.clone()];
            if level == 0 {
                line[..cells.len()].copy_from_slice(cells);
                continue;
            }
            for (index, eight) in cells.chunks(8).enumerate() {
                if eight.first_chunk().is_none_or(|eight| u64::from_le_bytes(*eight) != 0) {
                    for (x, state) in (8 * index..).zip(eight) {
                        line[x >> level] = ranks.foremost(line[x >> level], *state);
                    }
                }
            }
        }
    }
}

impl Surface {
    fn is_empty(&self) -> bool {
        (0..self.rows()).all(|row| self.row(row).iter().all(|state| *state == 0))
    }
}
