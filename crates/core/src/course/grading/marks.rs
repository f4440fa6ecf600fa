//! How one program fares in each check.

use super::fault::Sort;
use super::judge::Judge;
use super::suite::Check;
use super::{Assignment, Case, Counterexample, Fault, Run, Suite, Task, shrink};
use crate::World;

/// A case that failed, and how.
#[derive(Clone, Debug)]
pub(super) struct Failure {
    pub case: Case,
    pub run: Run,
    pub fault: Fault,
}

/// The outcome of one check.
#[derive(Clone, Debug)]
pub struct Mark {
    /// The check's name.
    pub name: String,
    pub(super) failure: Option<Failure>,
}

impl Mark {
    /// What went wrong in its smallest case that failed.
    pub fn fault(&self) -> Option<&Fault> {
        self.failure.as_ref().map(|failure| &failure.fault)
    }
}

/// The outcome of every check.
#[derive(Clone, Debug)]
pub struct Marks {
    /// In the suite's order.
    pub checks: Vec<Mark>,
    pub(super) judge: Judge,
    /// Small runs that the program got right.
    pub(super) passed: Vec<Case>,
    /// The smallest failure, cut down.
    shrunk: Option<Failure>,
}

impl Suite {
    /// Runs the cases of each check until one fails, and tells `done` after each check.
    pub fn mark<E>(
        &self,
        mut run: impl FnMut(&Case) -> Result<Run, E>,
        mut done: impl FnMut(),
    ) -> Result<Marks, E> {
        let mut marks = Marks::new(self.assignment.clone());
        for check in &self.checks {
            marks.add(check, check.cases.iter().map(&mut run))?;
            done();
        }
        Ok(marks)
    }
}

impl Marks {
    pub(super) fn new(assignment: Assignment) -> Self {
        Self { checks: Vec::new(), judge: Judge::new(assignment), passed: Vec::new(), shrunk: None }
    }

    /// Takes as many of the runs as it needs, and says whether there were enough.
    pub(super) fn add<E>(
        &mut self,
        check: &Check,
        runs: impl Iterator<Item = Result<Run, E>>,
    ) -> Result<bool, E> {
        let (mut failure, mut is_decided) = (None, false);
        for (index, (case, run)) in check.cases.iter().zip(runs).enumerate() {
            let run = run?;
            match self.judge.verdict(case, &run) {
                Ok(()) => {
                    if case.is_evidence() {
                        self.passed.push(case.clone());
                    }
                    (failure, is_decided) = (None, !check.needs_all);
                }
                Err(fault) => {
                    // No other way of being right makes up for a crash or a hang.
                    is_decided = check.needs_all || fault.sort != Sort::NotRefused;
                    failure = Some(Failure { case: case.clone(), run, fault });
                }
            }
            is_decided |= index + 1 == check.cases.len();
            if is_decided {
                break;
            }
        }
        self.checks.push(Mark { name: check.name.clone(), failure });
        Ok(is_decided)
    }

    /// What the program was tested as.
    pub fn assignment(&self) -> &Assignment {
        &self.judge.assignment
    }

    /// How many checks it passes.
    pub fn passed(&self) -> usize {
        self.checks.iter().filter(|mark| mark.failure.is_none()).count()
    }

    /// Whether it passes them all.
    pub fn is_ok(&self) -> bool {
        self.passed() == self.checks.len()
    }

    /// What the compiler said, if it refused the program.
    pub fn compiler_errors(&self) -> Option<&str> {
        let failure = self.checks.first()?.failure.as_ref()?;
        (failure.fault.sort == Sort::CompileError).then_some(&failure.run.said)
    }

    /// Cuts down the smallest failure, for as long as the program still fails.
    pub fn shrink<E>(&mut self, run: impl FnMut(&Case) -> Result<Run, E>) -> Result<(), E> {
        if let Some((_, failure)) = self.smallest(|_| true) {
            self.shrunk = Some(shrink::shrink(&self.judge, failure.clone(), run)?);
        }
        Ok(())
    }

    /// The smallest failing input. `program` is how its test should name the program, and a hint
    /// withholds what is expected.
    pub fn counterexample(&self, program: &str, hint: bool) -> Option<Counterexample> {
        let (check, failure) = self.smallest(|_| true)?;
        Some(Counterexample::new(
            self,
            check,
            self.shrunk.as_ref().unwrap_or(failure),
            program,
            hint,
        ))
    }

    /// The smallest wrong run that Compare can take: its world, the output, and its steps.
    pub fn comparable(&self) -> Option<(World, &str, u64)> {
        self.smallest(Failure::is_comparable)?.1.as_comparable(self.assignment())
    }

    /// A failure of the rules comes before any other, and then the smallest comes first.
    fn smallest(&self, test: impl Fn(&Failure) -> bool) -> Option<(&str, &Failure)> {
        let failures = self.checks.iter().filter_map(|it| Some((&*it.name, it.failure.as_ref()?)));
        let wanted = failures.filter(|(_, it)| it.fault.sort != Sort::CompileError && test(it));
        wanted.min_by_key(|(_, Failure { case, fault, .. })| {
            let is_of_rules = fault.sort <= Sort::WrongAnswer;
            let is_aside = matches!(case.task, Task::Replay | Task::Together | Task::Missing);
            let is_bad_file = case.task.phrase().is_some();
            (
                fault.sort == Sort::EmitterOrder,
                is_bad_file,
                !is_of_rules,
                is_aside,
                case.steps == 0,
                case.work(),
            )
        })
    }
}

impl Failure {
    pub(super) fn as_comparable(&self, assignment: &Assignment) -> Option<(World, &str, u64)> {
        let scene = self.case.scene(assignment).filter(|_| self.is_comparable())?;
        Some((assignment.canvas(&scene).world, self.run.wrote.as_ref()?, self.case.steps))
    }

    fn is_comparable(&self) -> bool {
        self.fault.mismatch.is_some()
            && matches!(self.case.task, Task::Cells | Task::Replay | Task::Update)
    }
}
