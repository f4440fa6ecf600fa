//! The frames that a timeline keeps, within a budget.
//!
//! *Milestones* are evenly spaced over the surveyed run, or evenly on a logarithmic scale if the
//! world leaps. When there are too many, every other one goes.
//! The *trail* is a few frames behind the playhead, for playing backwards.

use super::atlas::Frame;
use crate::World;
use crate::step_map::StepMap;

/// More would save a seek too little time to notice.
const MAX_MILESTONES: usize = 1024;
const MAX_TRAIL: usize = 48;
const FIRST_SPACING: u64 = 4;
/// From this step on, a world that leaps has as many milestones each time that the step doubles.
const LOGARITHMIC_FROM: u64 = 1024;

struct Milestone {
    world: World,
    activity: u128,
}

pub(super) struct Checkpoints {
    milestones: StepMap<Milestone>,
    milestone_bytes: usize,
    milestone_budget: usize,
    /// A power of two, and every milestone is at a multiple of it.
    spacing: u64,
    trail: StepMap<World>,
    trail_budget: usize,
}

fn bytes(world: &World) -> usize {
    world.automaton().bytes()
}

/// The distance between the milestones around `step`.
fn gap(spacing: u64, step: u64, world: &World) -> u64 {
    if world.automaton().leaps() && step >= LOGARITHMIC_FROM {
        1 << (spacing.ilog2() + step.ilog2() - 6).min(62)
    } else {
        spacing
    }
}

impl Checkpoints {
    pub(super) fn new(budget: usize) -> Self {
        Self {
            milestones: StepMap::new(),
            milestone_bytes: 0,
            milestone_budget: budget - budget / 8,
            spacing: FIRST_SPACING,
            trail: StepMap::new(),
            trail_budget: budget / 8,
        }
    }

    /// The step of the first milestone after the frame.
    pub(super) fn next_due(&self, Frame { step, world }: &Frame) -> u64 {
        (step + 1).next_multiple_of(gap(self.spacing, *step, world))
    }

    pub(super) fn bytes(&self) -> usize {
        self.milestone_bytes + self.trail_bytes()
    }

    pub(super) fn holds(&self, step: u64) -> bool {
        self.milestones.holds(step) || self.trail.holds(step)
    }

    pub(super) fn at_or_before(&self, step: u64) -> Option<(u64, &World)> {
        let milestone = self.milestones.at_or_before(step).map(|(at, kept)| (at, &kept.world));
        let trail = self.trail.at_or_before(step);
        milestone.into_iter().chain(trail).max_by_key(|(at, _)| *at)
    }

    /// The step of the last milestone at or before `step`.
    pub(super) fn milestone_before(&self, step: u64) -> Option<u64> {
        self.milestones.at_or_before(step).map(|(at, _)| at)
    }

    pub(super) fn activity_near(&self, step: u64) -> Option<u128> {
        self.milestones.at_or_before(step).map(|(_, milestone)| milestone.activity)
    }

    /// Keeps the frame if a milestone is due, thinning the others to make room.
    pub(super) fn offer(&mut self, Frame { step, world }: &Frame) {
        let budget = self.milestone_budget.min(world.automaton().snapshot_budget());
        while step.is_multiple_of(gap(self.spacing, *step, world)) && !self.milestones.holds(*step)
        {
            if self.milestones.entries().len() < MAX_MILESTONES
                && self.milestone_bytes + bytes(world) <= budget
            {
                self.milestone_bytes += bytes(world);
                let activity = world.automaton().activity();
                self.milestones.insert(*step, Milestone { world: world.clone(), activity });
            } else if *step == 0 {
                return;
            } else {
                self.spacing *= 2;
                let spacing = self.spacing;
                self.retain_milestones(|step, world| {
                    step.is_multiple_of(gap(spacing, step, world))
                });
            }
        }
    }

    /// Adds the frame to the trail, at the cost of those that rewinding from `playhead` needs least.
    pub(super) fn keep_near(&mut self, frame: &Frame, playhead: u64) {
        let budget = self.trail_budget.min(frame.world.automaton().snapshot_budget() / 4);
        if self.holds(frame.step) || bytes(&frame.world) > budget {
            return;
        }
        while self.trail.entries().len() == MAX_TRAIL
            || self.trail_bytes() + bytes(&frame.world) > budget
        {
            let trail = self.trail.entries();
            let passed = trail.last().filter(|(step, _)| *step > playhead);
            self.trail.remove(passed.unwrap_or(&trail[0]).0);
        }
        self.trail.insert(frame.step, frame.world.clone());
    }

    pub(super) fn forget_from(&mut self, step: u64) {
        self.trail.retain(|at, _| at < step);
        let before = self.milestones.entries().len();
        self.retain_milestones(|at, _| at < step);
        // A run that has lost most of its length has room for closer milestones again.
        if self.milestones.entries().len() < before / 2 {
            self.spacing = FIRST_SPACING;
        }
    }

    fn retain_milestones(&mut self, keep: impl Fn(u64, &World) -> bool) {
        self.milestones.retain(|step, kept| keep(step, &kept.world));
        self.milestone_bytes =
            self.milestones.entries().iter().map(|(_, kept)| bytes(&kept.world)).sum();
    }

    fn trail_bytes(&self) -> usize {
        self.trail.entries().iter().map(|(_, world)| bytes(world)).sum()
    }
}
