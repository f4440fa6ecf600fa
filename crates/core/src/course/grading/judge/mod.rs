//! Whether one run is right.

mod life;
mod sand;

use super::assignment::Order;
use super::fault::{Mismatch, Sort, quoting};
use super::scene::{Cell, Scene};
use super::{Assignment, Case, End, Fault, Run, Task};

pub(super) type Verdict = Result<(), Fault>;

/// Judges the runs of one program.
#[derive(Clone, Debug)]
pub(super) struct Judge {
    pub assignment: Assignment,
    /// When its emitters fire, once a run has shown it.
    order: Option<Order>,
}

impl Judge {
    pub(super) fn new(assignment: Assignment) -> Self {
        Self { assignment, order: None }
    }

    /// The program's own, or ours until that is known.
    pub(super) fn order(&self) -> Order {
        self.order.unwrap_or(Order::BeforeTheScan)
    }

    pub(super) fn verdict(&mut self, case: &Case, run: &Run) -> Verdict {
        if let Some(fault) = life::trespass(case, run).or_else(|| Fault::of_end(run)) {
            return Err(fault);
        }
        if let Some(phrase) = case.task.phrase() {
            return refusal(phrase, run);
        }
        if let End::Exited(status) = run.end
            && status != 0
        {
            let found = format!("it ended with status {status}{}", quoting(&run.said));
            return Err(Fault::new(Sort::ErrorExit, found));
        }
        let output = case.task.output();
        let wrote = match run.wrote.as_deref() {
            None => Err(format!("it left no {output}{}", quoting(&run.said))),
            Some("") => Err(format!("its {output} is empty")),
            Some(wrote) => Ok(wrote),
        };
        let wrote = wrote.map_err(|found| Fault::new(Sort::NoOutput, found))?;
        let scene = case.scene(&self.assignment).expect("only a bad file is no scene");
        match self.assignment {
            Assignment::Life(rule) => life::verdict(rule, case, &scene, wrote),
            _ => sand::verdict(self, case, &scene, wrote),
        }
    }
}

fn refusal(phrase: &str, run: &Run) -> Verdict {
    let causes = [Task::Missing, Task::BadDimensions, Task::EndedEarly, Task::UnknownCharacter];
    let phrases = causes.into_iter().filter_map(Task::phrase).filter(|&it| run.said.contains(it));
    // The phrase is no secret, so a hint gives it too.
    let found = match (run.end == End::Exited(0), run.said.contains(phrase)) {
        // Two can both be true of one file.
        (false, true) if phrases.count() > 2 => {
            format!("it said other phrases beside \"{phrase}\"")
        }
        (false, true) => return Ok(()),
        (true, true) => format!("it said \"{phrase}\", but ended with status 0"),
        (true, false) => format!("it ended with status 0, and did not say \"{phrase}\""),
        (false, false) => format!("it failed{}, but did not say \"{phrase}\"", quoting(&run.said)),
    };
    Err(Fault::new(Sort::NotRefused, found))
}

/// The first index at which two frames differ, and its cell.
fn first_difference<T: PartialEq>(scene: &Scene, a: &[T], b: &[T]) -> Option<(usize, Cell)> {
    scene.places().enumerate().find(|&(index, _)| a[index] != b[index])
}

/// Compares a frame with the right one. `when` says which it is.
fn same_cells(
    assignment: &Assignment,
    scene: &Scene,
    when: &str,
    [expected, found]: [&[u8]; 2],
) -> Verdict {
    let Some((index, cell @ [row, col])) = first_difference(scene, expected, found) else {
        return Ok(());
    };

    let there = assignment.name_of(found[index]);
    let mut fault =
        Fault::new(Sort::WrongCells, format!("{when}, row {row}, column {col} is {there}"));
    fault.mismatch = Some(Box::new(Mismatch {
        cell,
        expected: assignment.shown(expected),
        found: assignment.shown(found),
    }));
    Err(fault.expecting(assignment.name_of(expected[index])))
}
