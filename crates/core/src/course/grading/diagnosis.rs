//! The rule that a failure concerns, and the known mistake that fits it.
//!
//! Compare finds both. But on a world of three cells many mistakes look alike, so each is also held
//! against the program's other runs.

use super::assignment::Order;
use super::fault::Sort;
use super::marks::Failure;
use super::{Case, Marks, Task};
use crate::World;
use crate::compare::imitation::Imitation;
use crate::compare::{Comparison, Mistake, Report};
use crate::explain::{Place, explain};

#[derive(Default)]
pub(super) struct Diagnosis {
    pub rule: Option<String>,
    /// Each with its name and its cause.
    pub mistakes: Vec<(&'static str, &'static str)>,
}

pub(super) fn of(marks: &Marks, failure: &Failure, hint: bool) -> Diagnosis {
    let Diagnosis { rule, mistakes } = by_comparing(marks, failure).unwrap_or_default();
    Diagnosis {
        rule: rule.or_else(|| behind_an_answer(marks, failure).filter(|_| !hint)),
        mistakes,
    }
}

/// Why `countLiveNeighbor` or `aliveStable` should have answered otherwise.
fn behind_an_answer(marks: &Marks, Failure { case, fault, .. }: &Failure) -> Option<String> {
    let assignment = marks.assignment();
    let scene = case.scene(assignment).filter(|_| fault.sort == Sort::WrongAnswer)?;
    if case.task == Task::Count {
        return Some(
            "Only the eight cells around it count, and any outside the board are dead.".into(),
        );
    }
    let next =
        (case.task == Task::Stable).then(|| assignment.after(&scene, 1, marks.judge.order()))?;
    let Some([row, col]) = scene.places().find(|&cell| scene.at(cell) != next.at(cell)) else {
        return Some("The next step changes no cell.".into());
    };
    let turn = explain(&assignment.canvas(&scene).world, Place::of(row, col)).ok()?;
    Some(format!("The next step changes {}. {}", turn.place, turn.summary))
}

fn by_comparing(marks: &Marks, failure: &Failure) -> Option<Diagnosis> {
    let own = failure.as_comparable(marks.assignment());
    let is_own = own.is_some();
    // A wrong count of neighbours is no run, but the mistake behind it shows in the runs too.
    let other = || marks.comparable().filter(|_| failure.fault.sort == Sort::WrongAnswer);
    let (world, output, steps) = own.or_else(other)?;
    let report = report(&world, output, steps)?;

    // Compare fires the emitters first, so its rule may be beside the point for a program that does not.
    let is_like_ours =
        marks.judge.order() == Order::BeforeTheScan || world.emitters().next().is_none();
    let rule = report.difference.as_ref().filter(|_| is_own && is_like_ours);
    let fitting = report.consistent_with.iter().find(|set| is_tenable(marks, set));
    let mistakes = fitting.into_iter().flatten().filter(|&&it| it != Mistake::EmitAfterStep);
    Some(Diagnosis {
        rule: rule.and_then(|difference| difference.rule_sentence()),
        mistakes: mistakes.map(|&it| (it.name(), report.cause(it))).collect(),
    })
}

fn report(world: &World, output: &str, steps: u64) -> Option<Report> {
    let mut comparison = Comparison::new(world, output, Some(steps)).ok()?;
    while comparison.work().is_none() {}
    comparison.report().cloned()
}

impl Marks {
    /// What Compare will say of the [comparable](Self::comparable) run, and the other runs do not bear
    /// out: the names of symptoms, and of sets of mistakes, joined by `and`.
    pub fn ruled_out(&self) -> Vec<String> {
        let Some(report) =
            self.comparable().and_then(|(world, output, steps)| report(&world, output, steps))
        else {
            return Vec::new();
        };
        let named =
            |set: &Vec<Mistake>| Vec::from_iter(set.iter().map(|it| it.name())).join(" and ");
        let sets = report.consistent_with.iter().filter(|set| !is_tenable(self, set)).map(named);
        // Each symptom is of a program that never takes a right step.
        let assignment = self.assignment();
        let moves = |case: &Case| {
            case.scene(assignment)
                .is_some_and(|it| assignment.after(&it, case.steps, self.judge.order()) != it)
        };
        let symptoms = report.symptoms.iter().filter(|_| self.passed.iter().any(moves));
        sets.chain(symptoms.map(|it| it.name.into())).collect()
    }
}

/// Whether a program with these mistakes passes every small case that this one passed, and gives
/// this one's cells in at least half of those that it failed.
fn is_tenable(marks: &Marks, set: &[Mistake]) -> bool {
    let (assignment, order) = (marks.assignment(), marks.judge.order());
    let set =
        [set, if order == Order::AfterTheScan { &[Mistake::EmitAfterStep] } else { &[] }].concat();
    let gives = |case: &Case, found: Option<&[u8]>| {
        let scene = case.scene(assignment).expect("only a bad file is no scene");
        let right = || assignment.shown(&assignment.after(&scene, case.steps, order).cells);
        let found = found.map_or_else(right, Vec::from);
        Imitation::of(&assignment.canvas(&scene), &set).iter().any(|imitation| {
            let mut cells = scene.cells.clone();
            (1..=case.steps).for_each(|step| imitation.step(&mut cells, step));
            assignment.shown(&cells) == found
        })
    };
    let failures = marks.checks.iter().filter_map(|mark| mark.failure.as_ref());
    let small = failures.filter(|it| it.case.is_evidence());
    let alike = Vec::from_iter(
        small.filter_map(|it| Some(gives(&it.case, Some(&it.fault.mismatch.as_ref()?.found)))),
    );
    2 * alike.iter().filter(|&&is_alike| is_alike).count() >= alike.len()
        && marks.passed.iter().all(|case| gives(case, None))
}
