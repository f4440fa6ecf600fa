//! Which programs reproduce an output, and from which step.

use super::imitation::Imitation;
use super::mistake::{Mistake, combinations};
use crate::World;
use crate::course::canvas::{Canvas, distance, states_of};
use crate::course::output::Output;
use crate::rulebook::Grid;
use crate::sliced::Effort;
use std::borrow::Cow;
use std::ops::RangeInclusive;

/// The most cells that the search for mistakes visits: some tens of seconds.
const MAX_EFFORT: u64 = 1 << 32;
/// The most that is spent on an output which may well be right: a fraction of a second.
const MAX_EFFORT_ON_A_HUNCH: u64 = 1 << 25;

pub(super) struct Search<'a> {
    pub start: &'a Canvas,
    pub output: &'a Output,
    /// The steps at which their first frame may be.
    pub firsts: RangeInclusive<u64>,
    pub effort: Effort,
}

/// The smallest sets of mistakes that reproduce an output.
#[derive(Default)]
pub(super) struct Suspects {
    pub sets: Vec<Vec<Mistake>>,
    /// The step of their first frame under the first set.
    pub first_step: Option<u64>,
    /// Which of the first set's imitations it is that reproduces the output.
    pub imitation: usize,
    pub gave_up: bool,
}

/// A simulator, right or wrong, and the frames that it works on.
trait Program {
    type Cells: Clone + PartialEq;

    fn frame(&self, states: &[u8]) -> Self::Cells;
    /// Whether two frames have the same cells.
    fn is_alike(&self, a: &Self::Cells, b: &Self::Cells) -> bool {
        a == b
    }
    fn states<'a>(&self, frame: &'a Self::Cells) -> Cow<'a, [u8]>;
    /// Takes the step that leads to frame `step`.
    fn step(&self, frame: &mut Self::Cells, step: u64);
    /// Whether a frame has the future of an earlier one. The steps are theirs.
    fn repeats(&self, frame: &Self::Cells, earlier: &Self::Cells, steps: [u64; 2]) -> bool;
    /// Whether no later frame can be `goal`.
    fn is_hopeless(&self, frame: &Self::Cells, goal: &Self::Cells, effort: &Effort) -> bool;
}

/// The rules themselves, on the fast kernels.
impl Program for Canvas {
    type Cells = World;

    fn frame(&self, states: &[u8]) -> World {
        self.showing(states)
    }

    fn states<'a>(&self, world: &'a World) -> Cow<'a, [u8]> {
        states_of(world).into()
    }

    fn is_alike(&self, a: &World, b: &World) -> bool {
        Grid::of(a).zip(Grid::of(b)).map_or_else(|| a == b, |(a, b)| a.looks_like(b))
    }

    fn step(&self, world: &mut World, _: u64) {
        world.advance(1).expect("a bounded world can always take a step");
    }

    fn repeats(&self, world: &World, earlier: &World, _: [u64; 2]) -> bool {
        world.shift_from(earlier).is_some()
    }

    fn is_hopeless(&self, _: &World, _: &World, _: &Effort) -> bool {
        false
    }
}

impl Program for Imitation<'_> {
    type Cells = Vec<u8>;

    fn frame(&self, states: &[u8]) -> Vec<u8> {
        states.to_vec()
    }

    fn states<'a>(&self, cells: &'a Vec<u8>) -> Cow<'a, [u8]> {
        cells.into()
    }

    fn step(&self, cells: &mut Vec<u8>, step: u64) {
        self.step(cells, step);
    }

    fn repeats(&self, cells: &Vec<u8>, earlier: &Vec<u8>, steps: [u64; 2]) -> bool {
        cells == earlier && self.start.is_same_at(steps)
    }

    fn is_hopeless(&self, cells: &Vec<u8>, goal: &Vec<u8>, effort: &Effort) -> bool {
        effort.cells > MAX_EFFORT || self.has_outgrown(cells, goal)
    }
}

/// Notices that a run repeats, by Brent's method: each frame is held against one that was kept, and
/// a later one is kept whenever the run has doubled.
struct Laps<Cells> {
    kept: Cells,
    kept_at: u64,
}

impl<Cells: Clone + PartialEq> Laps<Cells> {
    fn from(start: &Cells) -> Self {
        Self { kept: start.clone(), kept_at: 0 }
    }

    /// Takes each step's frame in turn, and gives the length of a lap when one closes.
    fn period(
        &mut self,
        program: &impl Program<Cells = Cells>,
        frame: &Cells,
        step: u64,
    ) -> Option<u64> {
        if program.repeats(frame, &self.kept, [step, self.kept_at]) {
            return Some(step - self.kept_at);
        }
        if step > 2 * self.kept_at {
            (self.kept, self.kept_at) = (frame.clone(), step);
        }
        None
    }
}

impl Search<'_> {
    /// The step from which the rules give all of their frames, if there is one.
    pub(super) async fn right_run(&mut self) -> Option<u64> {
        let start = self.start;
        self.first_step(start).await
    }

    pub(super) async fn suspects(&mut self) -> Suspects {
        let mut suspects = Suspects::default();
        self.effort = Effort::default();
        for set in combinations(&self.start.world) {
            if suspects.gave_up || suspects.sets.first().is_some_and(|it| it.len() < set.len()) {
                break;
            }
            for (index, program) in Imitation::of(self.start, &set).iter().enumerate() {
                if let Some(step) = self.first_step(program).await {
                    if suspects.sets.is_empty() {
                        (suspects.first_step, suspects.imitation) = (Some(step), index);
                    }
                    suspects.sets.push(set);
                    break;
                }
                suspects.gave_up = self.effort.cells > MAX_EFFORT;
            }
        }
        suspects
    }

    /// The single mistake that gives their frames soonest, and from which step.
    pub(super) async fn quickest_mistake(&mut self) -> Option<(Mistake, u64)> {
        self.effort = Effort { cells: MAX_EFFORT - MAX_EFFORT_ON_A_HUNCH };
        let mut quickest = None;
        for set in combinations(&self.start.world).iter().take_while(|set| set.len() == 1) {
            let program = Imitation::of(self.start, set).remove(0);
            if set[0] != Mistake::EmitAfterStep
                && let Some(step) = self.first_step(&program).await
                && quickest.is_none_or(|(_, soonest)| step < soonest)
            {
                quickest = Some((set[0], step));
            }
        }
        quickest
    }

    /// The step at which the right run is most like their first frame.
    pub(super) async fn nearest_step(&mut self) -> u64 {
        let (mut world, mut nearest) =
            (self.start.world.clone(), (usize::MAX, *self.firsts.start()));
        let mut laps = Laps::from(&world);
        for step in 0..=*self.firsts.end() {
            if self.firsts.contains(&step) {
                nearest =
                    nearest.min((distance(&states_of(&world), self.output.first_frame()), step));
            }
            Program::step(self.start, &mut world, step + 1);
            if laps.period(self.start, &world, step + 1).is_some() {
                break;
            }
            self.effort.spend(self.start.states.len()).await;
        }
        nearest.1
    }

    /// Runs a program until it gives their frames. Once it repeats, whole laps are passed over and
    /// one more lap is all that can be new.
    async fn first_step<P: Program>(&mut self, program: &P) -> Option<u64> {
        let goal = program.frame(self.output.first_frame());
        let (first, mut last) = self.firsts.clone().into_inner();
        let (mut frame, mut step) = (program.frame(&self.start.states), 0);
        let mut laps = Laps::from(&frame);
        loop {
            if step >= first && program.is_alike(&frame, &goal) {
                if self.gives_the_rest(program, frame.clone(), step).await {
                    return Some(step);
                } else if self.start.is_same_at([step, step + 1]) {
                    // It will go wrong from this frame whenever it comes to it.
                    return None;
                }
            }
            if step >= last || program.is_hopeless(&frame, &goal, &self.effort) {
                return None;
            }
            step += 1;
            program.step(&mut frame, step);
            if let Some(period) = laps.period(program, &frame, step) {
                step += first.saturating_sub(step) / period * period;
                (last, laps.kept_at) = (last.min(step.max(first) + period), step);
            }
            self.effort.spend(self.start.states.len()).await;
        }
    }

    async fn gives_the_rest<P: Program>(
        &mut self,
        program: &P,
        mut frame: P::Cells,
        from: u64,
    ) -> bool {
        for (step, theirs) in (from..).zip(self.output.frames()).skip(1) {
            program.step(&mut frame, step);
            if !self.output.cannot_tell_apart(self.start, &program.states(&frame), theirs) {
                return false;
            }
            self.effort.spend(theirs.len()).await;
        }
        true
    }
}
