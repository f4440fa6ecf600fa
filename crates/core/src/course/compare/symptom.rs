//! Faults of a run as a whole, which no one cell shows.

use super::Report;
use crate::World;
use crate::course::canvas::{Canvas, distance, states_of};
use crate::course::output::{Ending, Output};
use crate::sliced::Effort;
use crate::text::problem::counted;

/// Something that a program is seen to do. Unlike a [`Mistake`](super::Mistake), it does not say how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symptom {
    /// Its name in scripts: `never-changes`, `two-steps-apart`, `ends-early` or `ends-late`.
    pub name: &'static str,
    /// What was seen, and where to look.
    pub message: String,
}

/// For an output that is known to be wrong.
pub(super) fn never_changes(start: &Canvas, output: &Output) -> Option<Symptom> {
    let is_world = |frame| output.cannot_tell_apart(start, frame, &start.states);
    let seen = match (output.frames().len(), start.is_sand()) {
        (1, _) => "The output is the world as loaded.",
        (_, true) => "The grid never changes: every frame is the world as loaded.",
        (_, false) => "The board never changes: every frame is the world as loaded.",
    };
    let message =
        format!("{seen} Is the step taken, and its result copied back from any scratch copy?");
    output.frames().all(is_world).then_some(Symptom { name: "never-changes", message })
}

/// For several frames that are known to be wrong. They may leave out the world as loaded.
pub(super) async fn two_steps_apart(start: &Canvas, output: &Output) -> Option<Symptom> {
    let (mut right, mut effort) = (start.world.clone(), Effort::default());
    for theirs in output.frames().skip(usize::from(output.first_frame() == start.states)) {
        right.advance(2).ok()?;
        if !output.cannot_tell_apart(start, &states_of(&right), theirs) {
            return None;
        }
        effort.spend(theirs.len()).await;
    }
    Some(doubled(start, "Each frame is what the rules give two steps after the one before."))
}

/// For a lone grid that is right for twice its step.
pub(super) fn twice_as_far(start: &Canvas, step: u64) -> Symptom {
    doubled(
        start,
        &format!("The output is what the rules give at step {}, twice as far.", 2 * step),
    )
}

fn doubled(start: &Canvas, seen: &str) -> Symptom {
    let cause = if start.is_sand() {
        "Is the step taken twice in each round of the loop?"
    } else {
        "Does aliveStable update the board that it is given, or is updateBoard called twice?"
    };
    Symptom { name: "two-steps-apart", message: format!("{seen} {cause}") }
}

/// Whether the course's driver stopped where a right `aliveStable` stops it. Only right frames are
/// evidence: on a wrong one, whatever spoiled the frame may have misled `aliveStable` too.
pub(super) async fn of_the_ending(
    start: &Canvas,
    output: &Output,
    report: &Report,
) -> Option<Symptom> {
    let ending = output.ending?;
    let first_wrong = report.difference.as_ref().map_or(u64::MAX, |difference| difference.step);
    let mut effort = Effort::default();
    for (step, frame) in report.steps.clone().zip(output.frames()) {
        if step >= first_wrong {
            break;
        }
        let changes = changes_in_a_step(start.showing(frame), frame);
        let is_last = step == *report.steps.end();
        if is_last && ending == Ending::Stable && changes > 0 {
            let message = format!(
                "The driver says \"No More Changes\" at step {step}, so aliveStable returned 1, but \
                 the next step changes {}.",
                counted(changes, "cell")
            );
            return Some(Symptom { name: "ends-early", message });
        }
        if changes == 0 && (!is_last || matches!(ending, Ending::Limit(_))) {
            let message = format!(
                "The board at step {step} is stable, so the driver should end with \"No More \
                 Changes\", but aliveStable returned 0."
            );
            return Some(Symptom { name: "ends-late", message });
        }
        effort.spend(frame.len()).await;
    }
    None
}

fn changes_in_a_step(mut world: World, states: &[u8]) -> usize {
    world.advance(1).expect("a bounded world can always take a step");
    distance(&states_of(&world), states)
}
