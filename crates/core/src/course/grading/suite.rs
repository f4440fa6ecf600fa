//! The checks of an assignment, and the cases that they are made of.

use super::scene::Scene;
use super::{Assignment, cases, limits};

/// What a program is asked to do with a file, and so what is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// Say `cannot open file`, as there is none.
    Missing,
    /// Refuse it with that phrase.
    BadDimensions,
    /// Refuse it with that phrase.
    EndedEarly,
    /// Refuse it with that phrase.
    UnknownCharacter,
    /// Leave the right cells in `out.txt`, in any form that can be read.
    Cells,
    /// Leave an `out.txt` of the right form, with any cells.
    Form,
    /// Leave an `out.txt` that the course's loader would take.
    Reload,
    /// Leave every frame in `replay.html`.
    Replay,
    /// `countLiveNeighbor`, at every cell.
    Count,
    /// `updateBoard`, once for each step.
    Update,
    /// `aliveStable`, for its answer.
    Stable,
    /// `aliveStable`, for the board that it leaves.
    Untouched,
    /// `aliveStable` and `updateBoard` in turn, as the course's `main.c` calls them.
    Together,
    /// All three, for where they read and write.
    Bounds,
}

/// Each task's word in a kit, in its results and to the driver. Those of Life come last.
const WORDS: [(Task, &str); 14] = [
    (Task::Missing, "missing"),
    (Task::BadDimensions, "bad-dimensions"),
    (Task::EndedEarly, "grid-ended-early"),
    (Task::UnknownCharacter, "unknown-character"),
    (Task::Cells, "cells"),
    (Task::Form, "form"),
    (Task::Reload, "reload"),
    (Task::Replay, "replay"),
    (Task::Count, "count"),
    (Task::Update, "update"),
    (Task::Stable, "stable"),
    (Task::Untouched, "untouched"),
    (Task::Together, "together"),
    (Task::Bounds, "bounds"),
];

impl Task {
    /// What the driver knows it by.
    pub fn word(self) -> &'static str {
        WORDS[self as usize].1
    }

    pub(super) fn named(word: &str) -> Option<Self> {
        WORDS.iter().find(|it| it.1 == word).map(|it| it.0)
    }

    pub(super) fn is_of_life(self) -> bool {
        self as usize >= Self::Count as usize
    }

    /// What the refusal must contain, if the file is a bad one.
    pub(super) fn phrase(self) -> Option<&'static str> {
        match self {
            Self::Missing => Some("cannot open file"),
            Self::BadDimensions => Some("bad dimensions"),
            Self::EndedEarly => Some("grid ended early"),
            Self::UnknownCharacter => Some("unknown character"),
            _ => None,
        }
    }

    /// The file in which the program leaves its answer.
    pub fn output(self) -> &'static str {
        if self == Self::Replay { "replay.html" } else { "out.txt" }
    }

    /// How many bytes of that file are kept.
    pub fn output_limit(self) -> u64 {
        if self == Self::Replay { limits::REPLAY } else { limits::SNAPSHOT }
    }
}

/// One run of a program.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// What is asked.
    pub task: Task,
    /// The text of the file that the program is given.
    pub world: String,
    /// How many steps it is told to take.
    pub steps: u64,
}

impl Case {
    pub(super) fn new(assignment: &Assignment, task: Task, scene: &Scene, steps: u64) -> Self {
        Self { task, world: assignment.write(scene), steps }
    }

    /// Its world, unless that is a bad file.
    pub(super) fn scene(&self, assignment: &Assignment) -> Option<Scene> {
        self.task.phrase().is_none().then(|| assignment.read(&self.world))?
    }

    /// Whether it is a plain run, and small enough to try known mistakes on.
    pub(super) fn is_evidence(&self) -> bool {
        matches!(self.task, Task::Cells | Task::Update) && self.work() <= 400
    }

    /// About how many cells a program has to visit.
    pub fn work(&self) -> u64 {
        self.world.len() as u64 * self.steps.max(1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Check {
    pub name: String,
    /// The smallest first.
    pub cases: Vec<Case>,
    /// If not, the cases are different ways to be right, and one is enough.
    pub needs_all: bool,
}

/// All the checks of an assignment. They are the same on every run and every machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suite {
    pub(super) assignment: Assignment,
    pub(super) checks: Vec<Check>,
    /// What the checks leave out, a sentence each.
    pub notes: Vec<String>,
}

impl Suite {
    /// Derives the inputs from the rules.
    pub fn new(assignment: Assignment) -> Self {
        let mut suite = Self { assignment, checks: Vec::new(), notes: Vec::new() };
        cases::add_all(&mut suite);
        suite
    }

    /// What it tests.
    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    /// The names of its checks.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.checks.iter().map(|check| check.name.as_str())
    }

    /// How many times a right program is run, at most.
    pub fn runs(&self) -> usize {
        self.checks.iter().map(|check| check.cases.len()).sum()
    }

    /// Adds a check, unless the rules give it no case.
    pub(super) fn add(&mut self, name: &str, cases: impl IntoIterator<Item = Case>) {
        let mut seen = rustc_hash::FxHashSet::default();
        let mut cases = Vec::from_iter(cases.into_iter().filter(|case| seen.insert(case.clone())));
        cases.sort_by_key(Case::work);
        if !cases.is_empty() {
            self.checks.push(Check { name: name.into(), cases, needs_all: true });
        }
    }

    /// The same for scenes, each with its number of steps.
    pub(super) fn add_runs(
        &mut self,
        name: &str,
        task: Task,
        runs: impl IntoIterator<Item = (Scene, u64)>,
    ) {
        let case = |(scene, steps)| Case::new(&self.assignment, task, &scene, steps);
        let cases: Vec<_> = runs.into_iter().map(case).collect();
        self.add(name, cases);
    }

    /// The same for scenes that take one step.
    pub(super) fn add_steps(&mut self, name: &str, task: Task, scenes: Vec<Scene>) {
        self.add_runs(name, task, scenes.into_iter().map(|scene| (scene, 1)));
    }
}
