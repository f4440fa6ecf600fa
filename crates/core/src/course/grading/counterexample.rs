//! A failing input, and all that can be said about it.

use super::marks::Failure;
use super::scene::{Cell, Scene};
use super::{Marks, Task, diagnosis, unit_test};
use crate::explain::{Patch, Place};
use crate::text::problem::counted;

/// The most rows and columns that a picture shows.
const WINDOW: Cell = [12, 10];

/// An input on which a program fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The name of the check that it comes from.
    pub check: String,
    /// The text of the file. There is none where the file is meant to be missing.
    pub world: Option<String>,
    /// How many steps the program was told to take.
    pub steps: u64,
    /// What the program was given, in words.
    pub input: String,
    /// What went wrong.
    pub fault: String,
    /// The world, what was expected and what was found, or as much of each as is around the fault.
    /// A bad file has none.
    pub pictures: Vec<(&'static str, Patch)>,
    /// The first cell that is wrong.
    pub cell: Option<Place>,
    /// The rule that should have fired.
    pub rule: Option<String>,
    /// The name and the cause of each known mistake that gives this output, and that none of the
    /// program's right runs rules out.
    pub mistakes: Vec<(&'static str, &'static str)>,
    /// The same case as a unit test.
    pub test: Option<String>,
}

impl Counterexample {
    pub(super) fn new(
        marks: &Marks,
        check: &str,
        failure: &Failure,
        program: &str,
        hint: bool,
    ) -> Self {
        let Failure { case, fault, .. } = failure;
        let assignment = marks.assignment();
        let scene = case.scene(assignment);

        let diagnosis::Diagnosis { rule, mistakes } = diagnosis::of(marks, failure, hint);
        Self {
            check: check.into(),
            world: (case.task != Task::Missing).then(|| case.world.clone()),
            steps: case.steps,
            input: input(failure, scene.as_ref()),
            fault: fault.sentence(hint),
            pictures: scene
                .as_ref()
                .map(|it| pictures(marks, failure, it, hint))
                .unwrap_or_default(),
            cell: fault.mismatch.as_ref().map(|it| Place::of(it.cell[0], it.cell[1])),
            rule,
            mistakes,
            test: (!hint).then(|| unit_test::write(assignment, check, failure, program)),
        }
    }
}

fn input(Failure { case, .. }: &Failure, scene: Option<&Scene>) -> String {
    let Some(Scene { rows, cols, emitters, .. }) = scene else {
        return if case.task == Task::Missing { "a file that is not there" } else { "a bad file" }
            .into();
    };
    let steps = format!(", for {}", counted(case.steps as usize, "step"));
    let emitters = match emitters.len() {
        0 => String::new(),
        count => format!(" with {}", counted(count, "emitter")),
    };
    match case.task {
        Task::Count | Task::Stable | Task::Untouched | Task::Bounds => {
            format!("a board of {rows} x {cols}")
        }
        Task::Update | Task::Together => format!("a board of {rows} x {cols}{steps}"),
        _ => format!("a world of {rows} x {cols}{emitters}{steps}"),
    }
}

fn pictures(
    marks: &Marks,
    failure: &Failure,
    scene: &Scene,
    hint: bool,
) -> Vec<(&'static str, Patch)> {
    let mismatch = failure.fault.mismatch.as_deref();
    let focus = mismatch.map_or([0, 0], |it| it.cell);
    let [rows, cols] = [0, 1].map(|axis| {
        let length = WINDOW[axis].min(scene.size()[axis]);
        let start = focus[axis].saturating_sub(length / 2).min(scene.size()[axis] - length);
        start..start + length
    });
    let patch = |symbols: &[u8]| {
        let shown = |row: &[u8]| row[cols.clone()].iter().copied().map(char::from).collect();
        let all = symbols.chunks(scene.cols).skip(rows.start).take(rows.len());
        Patch { corner: Place::of(rows.start, cols.start), rows: all.map(shown).collect() }
    };
    let start = marks.assignment().shown(&scene.cells);
    let mut pictures = vec![("Given", patch(&start))];
    pictures.extend(mismatch.filter(|_| !hint).map(|it| ("Expected", patch(&it.expected))));
    pictures.extend(mismatch.map(|it| ("Found", patch(&it.found))));
    pictures
}
