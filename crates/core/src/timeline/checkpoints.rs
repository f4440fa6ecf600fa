//! The frames that a timeline keeps, within a budget.
//!
//! *Milestones* are evenly spaced over the surveyed run, or evenly on a logarithmic scale if the
//! world leaps. When there are too many, every other one goes.
//! *Footholds* are a few frames behind the playhead, for playing backwards.

use super::frame::Frame;
use crate::World;
use crate::step_map::StepMap;
use std::sync::Arc;

/// More would save a seek too little time to notice.
const MAX_MILESTONES: usize = 1024;
const MAX_FOOTHOLDS: usize = 48;
const FIRST_SPACING: u64 = 4;
/// From this step on, a world that leaps has as many milestones each time that the step doubles.
const LOGARITHMIC_FROM: u64 = 1024;
/// What a checkpoint takes beside its cells.
const ENTRY_BYTES: usize = size_of::<World>() + 2 * size_of::<(u64, Milestone)>();

struct Milestone {
    world: Arc<World>,
    activity: u128,
}

pub(super) struct Checkpoints {
    milestones: StepMap<Milestone>,
    milestone_bytes: usize,
    milestone_budget: usize,
    /// A power of two, and every milestone is at a multiple of it.
    spacing: u64,
    footholds: StepMap<Arc<World>>,
    foothold_budget: usize,
}

/// What it adds to keep `world` as well as its neighbour.
fn bytes(world: &World, neighbour: Option<&World>) -> usize {
    let paid_for = neighbour.map(|other| other.automaton().shared_parts()).unwrap_or_default();
    let shared =
        world.automaton().shared_parts().into_iter().filter(|part| paid_for.contains(part));
    let saved: usize = shared.map(|part| part.bytes).sum();
    ENTRY_BYTES + world.automaton().bytes() - saved
}

fn total_bytes(worlds: &mut dyn Iterator<Item = &World>) -> usize {
    let mut last = None;
    worlds.map(|world| bytes(world, last.replace(world))).sum()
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
            footholds: StepMap::new(),
            foothold_budget: budget / 8,
        }
    }

    /// The step of the first milestone after the frame.
    pub(super) fn next_due(&self, Frame { step, world, .. }: &Frame) -> u64 {
        (step + 1).next_multiple_of(gap(self.spacing, *step, world))
    }

    pub(super) fn bytes(&self) -> usize {
        self.milestone_bytes + self.foothold_bytes()
    }

    pub(super) fn holds(&self, step: u64) -> bool {
        self.milestones.holds(step) || self.footholds.holds(step)
    }

    pub(super) fn at_or_before(&self, step: u64) -> Option<(u64, &Arc<World>)> {
        let milestone = self.milestones.at_or_before(step).map(|(at, kept)| (at, &kept.world));
        let foothold = self.footholds.at_or_before(step);
        milestone.into_iter().chain(foothold).max_by_key(|(at, _)| *at)
    }

    /// The step of the last milestone at or before `step`.
    pub(super) fn milestone_before(&self, step: u64) -> Option<u64> {
        self.milestones.at_or_before(step).map(|(at, _)| at)
    }

    pub(super) fn activity_near(&self, step: u64) -> Option<u128> {
        self.milestones.at_or_before(step).map(|(_, milestone)| milestone.activity)
    }

    /// Keeps the frame if a milestone is due, thinning the others to make room.
    pub(super) fn offer(&mut self, Frame { step, world, .. }: &Frame) {
        let budget = self.milestone_budget.min(world.automaton().snapshot_budget());
        while step.is_multiple_of(gap(self.spacing, *step, world)) && !self.milestones.holds(*step)
        {
            let earlier = self.milestones.at_or_before(*step).map(|(_, kept)| &*kept.world);
            let with_it = self.milestone_bytes + bytes(world, earlier);
            if self.milestones.entries().len() < MAX_MILESTONES && with_it <= budget {
                self.milestone_bytes = with_it;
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

    /// Adds the frame to the footholds, at the cost of those that rewinding from `playhead` needs least.
    pub(super) fn keep_near(&mut self, frame: &Frame, playhead: u64) {
        let budget = self.foothold_budget.min(frame.world.automaton().snapshot_budget() / 4);
        if self.holds(frame.step) || bytes(&frame.world, None) > budget {
            return;
        }
        self.footholds.insert(frame.step, frame.world.clone());
        while self.footholds.entries().len() > MAX_FOOTHOLDS || self.foothold_bytes() > budget {
            let steps = self.footholds.entries().iter().map(|(step, _)| *step);
            let mut others = steps.filter(|step| *step != frame.step);
            let passed = others.clone().next_back().filter(|step| *step > playhead);
            self.footholds.remove(passed.or(others.next()).unwrap_or(frame.step));
        }
    }

    pub(super) fn forget_from(&mut self, step: u64) {
        self.footholds.retain(|at, _| at < step);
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
            total_bytes(&mut self.milestones.entries().iter().map(|(_, kept)| &*kept.world));
    }

    fn foothold_bytes(&self) -> usize {
        total_bytes(&mut self.footholds.entries().iter().map(|(_, world)| &**world))
    }
}
