//! What a report adds about how far its evidence goes, a sentence or two each.

use super::search::Suspects;
use super::{Mistake, Report};
use crate::course::canvas::Canvas;
use crate::course::output::{Kind, Output};

/// For an output that is right if its first frame is of `step`. `quicker` is a mistake that gives it
/// at an earlier one.
pub(super) fn on_a_guess(
    start: &Canvas,
    output: &Output,
    step: u64,
    quicker: Option<(Mistake, u64)>,
) -> Vec<String> {
    let mut notes = Vec::new();
    if output.first_frame() == start.states {
        notes.push(
            "That is the world as loaded, which a program that changes nothing gives too.".into(),
        );
    } else if start.showing(output.first_frame()).is_stable() {
        notes
            .push(format!("Nothing changes from step {step} on, so it fits every later step too."));
    }
    notes.extend(quicker.map(|(mistake, step)| {
        format!("A program with {} gets there too soon, at step {step}.", mistake.name())
    }));
    notes
}

/// `miscounted` is a nearby step for which a lone grid is right. A late output begins after the step
/// in which it may have gone wrong.
pub(super) fn on_a_difference(
    report: &Report,
    suspects: &Suspects,
    miscounted: Option<u64>,
    is_late: bool,
) -> Vec<String> {
    let (step, is_named) = (report.steps.start(), !suspects.sets.is_empty());
    let is_unexplained = !is_named && report.symptoms.is_empty();
    let mut notes = Vec::from_iter(miscounted.map(|step| {
        format!("It is exactly right for step {step}, so count the steps that it takes.")
    }));
    if report.is_step_guessed {
        let choice =
            if is_named { "at which these mistakes give it" } else { "which is the nearest" };
        notes.push(format!(
            "It is compared with step {step}, {choice}. Give the number of steps to be sure."
        ));
    }
    if report.difference.as_ref().is_some_and(|difference| difference.step == 0) {
        notes.push("Frame 0 is the world as loaded, before any emitter fires. Was the program given this world?".into());
    }
    if is_late && is_named {
        notes.push("The output does not show the steps before it, so other mistakes may give it too. A replay, or a shorter run, will tell.".into());
    } else if is_late && is_unexplained {
        notes.push(
            "The fault may lie in any earlier step. A replay, or a shorter run, will show which."
                .into(),
        );
    }
    if suspects.gave_up {
        notes.push("The run is too long to try every known mistake on. Try fewer steps or a smaller world.".into());
    } else if is_unexplained {
        notes.push(
            "No known mistake reproduces this output, alone or with up to two others.".into(),
        );
    }
    notes
}

/// What the output leaves unchecked, whatever the verdict.
pub(super) fn on_the_evidence(
    start: &Canvas,
    output: &Output,
    report: &Report,
    steps: Option<u64>,
) -> Vec<String> {
    let mut notes = Vec::new();
    if output.follows_world && steps.is_some_and(|steps| steps > 1) {
        notes.push(if *report.steps.end() == 1 || report.ambiguity.is_some() {
            "If the two grids are before and after the whole run, give the second alone.".into()
        } else {
            "The two grids are taken as before and after the whole run.".into()
        });
    }
    if report.unseen_rows > 0 {
        let (seen, lines, columns) =
            (start.rows - report.unseen_rows, start.rows + 1, start.cols + 1);
        notes.push(format!(
            "The capture shows {seen} of the {} rows, and the rest are taken to be right. To see them \
             all, put LINES={lines} COLUMNS={columns} before the program's command.",
            start.rows
        ));
    }
    if output.kind == Kind::Screens && output.ending.is_none() && !start.is_sand() {
        notes.push("The capture has no closing line, so aliveStable is not checked.".into());
    }
    notes
}
