//! Cutting a failing case down: fewer steps, a smaller grid, fewer emitters and fewer grains.

use super::judge::Judge;
use super::marks::Failure;
use super::scene::Scene;
use super::{Case, End, Run, Task};
use std::ops::Range;

/// How many runs may be spent.
const BUDGET: usize = 600;
/// What a run costs that had to be ended, as it takes far longer than one that ends by itself.
const COST_OF_A_RUNAWAY: usize = 100;
/// Where a side has more bands of one width than twice this, only so many at each end are tried.
const OUTER_BANDS: usize = 6;
/// At how many cells a grain is tried that needs luck.
const OTHER_CELLS: usize = 200;

struct Shrinker<'a, F> {
    judge: &'a Judge,
    run: F,
    scene: Scene,
    failure: Failure,
    budget: usize,
    /// Cases on which the program did not fail in the same way.
    tried: Vec<Case>,
}

pub(super) fn shrink<E>(
    judge: &Judge,
    failure: Failure,
    run: impl FnMut(&Case) -> Result<Run, E>,
) -> Result<Failure, E> {
    let Some(scene) = failure.case.scene(&judge.assignment) else {
        return Ok(failure);
    };
    let mut shrinker = Shrinker { judge, run, scene, failure, budget: BUDGET, tried: Vec::new() };
    loop {
        let before = shrinker.failure.case.clone();
        shrinker.fewer_steps()?;
        shrinker.smaller_grid()?;
        shrinker.fewer_emitters()?;
        shrinker.fewer_grains()?;
        if shrinker.failure.case == before && !shrinker.other_dice()? {
            return Ok(shrinker.failure);
        }
    }
}

impl<E, F: FnMut(&Case) -> Result<Run, E>> Shrinker<'_, F> {
    /// Moves on to another case if the program fails on it in the same way.
    fn take(&mut self, scene: Scene, steps: u64) -> Result<bool, E> {
        let case = Case::new(&self.judge.assignment, self.failure.case.task, &scene, steps);
        if self.budget == 0 || self.tried.contains(&case) {
            return Ok(false);
        }
        let run = (self.run)(&case)?;
        let ended_itself = matches!(run.end, End::Exited(_) | End::Signal(_));
        self.budget = self.budget.saturating_sub(if ended_itself { 1 } else { COST_OF_A_RUNAWAY });
        match self.judge.clone().verdict(&case, &run) {
            Err(fault) if fault.sort == self.failure.fault.sort => {
                (self.scene, self.failure) = (scene, Failure { case, run, fault });
                Ok(true)
            }
            _ => {
                self.tried.push(case);
                Ok(false)
            }
        }
    }

    fn take_scene(&mut self, scene: Scene) -> Result<bool, E> {
        self.take(scene, self.failure.case.steps)
    }

    /// Bisects for the step that goes wrong, then starts from the right frame before it.
    fn fewer_steps(&mut self) -> Result<(), E> {
        // The driver has nothing to show for no steps.
        let mut least = u64::from(
            self.failure.case.task != Task::Cells && self.failure.case.task != Task::Replay,
        );
        while least < self.failure.case.steps {
            let middle = (least + self.failure.case.steps) / 2;
            if !self.take(self.scene.clone(), middle)? {
                least = middle + 1;
            }
        }
        let (steps, order) = (self.failure.case.steps, self.judge.order());
        // A fault that needs a step before it, such as a flag that is never cleared, takes two.
        for left in (1..=2).filter(|&left| left < steps) {
            if self.take(self.judge.assignment.after(&self.scene, steps - left, order), left)? {
                break;
            }
        }
        Ok(())
    }

    /// Takes out bands of rows and of columns, the widest first.
    fn smaller_grid(&mut self) -> Result<(), E> {
        let mut width = self.scene.rows.max(self.scene.cols).next_power_of_two();
        while width > 1 {
            width /= 2;
            for axis in 0..2 {
                while self.take_out_a_band(axis, width)? {}
            }
        }
        Ok(())
    }

    fn take_out_a_band(&mut self, axis: usize, width: usize) -> Result<bool, E> {
        let side = self.scene.size()[axis];
        let all = Vec::from_iter(pieces(side, width).filter(|band| band.len() < side));
        let is_outer = |index: usize| index.min(all.len() - 1 - index) < OUTER_BANDS;
        // From the far end, because the dice of the cells that remain then stay as they were.
        for (_, band) in all.iter().enumerate().rev().filter(|(index, _)| is_outer(*index)) {
            if self.take_scene(self.scene.without(axis, band.clone()))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The dice hold a grain to its cell, so no band above it or left of it will go. This tries it at
    /// many cells nearer the corner, for one with a like throw.
    fn other_dice(&mut self) -> Result<bool, E> {
        let wrong = self.failure.fault.mismatch.as_ref().map(|it| it.cell);
        let Some(wrong) = wrong.filter(|_| self.judge.assignment.book().needs_dice()) else {
            return Ok(false);
        };
        let mut cuts = Vec::from_iter(Scene::filled(wrong.map(|it| it + 1), 0).places().skip(1));
        cuts.sort_by_key(|[top, left]| (self.scene.rows - top) * (self.scene.cols - left));
        for [top, left] in cuts.into_iter().take(OTHER_CELLS) {
            if self.take_scene(self.scene.without(0, 0..top).without(1, 0..left))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn fewer_emitters(&mut self) -> Result<(), E> {
        for index in (0..self.scene.emitters.len()).rev() {
            let mut scene = self.scene.clone();
            scene.emitters.remove(index);
            self.take_scene(scene)?;
        }
        Ok(())
    }

    /// Clears half of the grains at a time, then a quarter, and in the end each alone.
    fn fewer_grains(&mut self) -> Result<(), E> {
        let mut count = self.scene.grains().next_power_of_two();
        while count > 0 {
            let grains = Vec::from_iter(self.scene.places().filter(|&it| self.scene.at(it) != 0));
            for piece in pieces(grains.len(), count) {
                let mut scene = self.scene.clone();
                grains[piece].iter().for_each(|&cell| scene.set(cell, 0));
                self.take_scene(scene)?;
            }
            count /= 2;
        }
        Ok(())
    }
}

fn pieces(length: usize, width: usize) -> impl Iterator<Item = Range<usize>> {
    (0..length).step_by(width).map(move |start| start..length.min(start + width))
}
