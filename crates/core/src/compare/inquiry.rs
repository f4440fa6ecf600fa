//! A comparison from start to end.

use super::audit::audit;
use super::canvas::{Canvas, states_of};
use super::imitation::Imitation;
use super::search::{Search, Suspects};
use super::timing::{self, MAX_UNKNOWN_STEP};
use super::{Difference, Mistake, Report};
use crate::formats::output::Output;
use crate::sliced::Effort;
use crate::{Recording, Timeline, World};

/// The right run only goes forwards, so it has little use for checkpoints.
const CHECKPOINT_BYTES: usize = 8 << 20;
/// A loop that miscounts does so by a step or two.
const NEAR: u64 = 2;

pub(super) async fn inquire(start: &Canvas, output: &Output, steps: Option<u64>) -> Report {
    let firsts = timing::first_steps(start, output, steps);
    let (earliest, latest) = firsts.clone().into_inner();
    let searched = latest == MAX_UNKNOWN_STEP && earliest <= 1;
    let mut search = Search { start, output, firsts, effort: Effort::default() };

    // The rules get the first try at every step, so that a right run is never blamed.
    let right = search.right_run().await;
    let suspects = if right.is_none() { search.suspects().await } else { Suspects::default() };
    let first_step = match right.or(suspects.first_step) {
        Some(step) => step,
        None if !searched => earliest,
        None => search.nearest_step().await,
    };

    let mut report = Report {
        steps: first_step..=first_step + output.frames().len() as u64 - 1,
        flaws: [output.flaws.clone(), timing::flaws(output, first_step, steps)].concat(),
        difference: None,
        origin: None,
        differing_steps: Vec::new(),
        consistent_with: suspects.sets.clone(),
        notes: Vec::new(),
    };
    report.flaws.sort_by_key(|flaw| flaw.line);
    if right.is_some() {
        report.notes.extend(timing::caution(start, output, &report.steps, steps));
        return report;
    }
    mark_differences(start, output, &mut report).await;
    let is_late =
        first_step > 1 && report.difference.as_ref().is_some_and(|it| it.step == first_step);
    if is_late && let Some(set) = suspects.sets.first() {
        report.origin = origin(start, set, first_step).await;
    }
    report.notes = notes(&report, &suspects, searched, is_late);
    report.notes.extend(timing::caution(start, output, &report.steps, steps));
    if !searched && output.frames().len() == 1 {
        search.firsts = first_step.saturating_sub(NEAR)..=first_step + NEAR;
        let miscounted = search.right_run().await;
        let note = |step| {
            format!("It is exactly right for step {step}, so count the steps that it takes.")
        };
        report.notes.splice(..0, miscounted.map(note));
    }
    if suspects.sets.is_empty() {
        report.notes.extend(audit(
            start,
            output,
            first_step,
            if searched { latest } else { first_step },
        ));
    }
    report
}

async fn mark_differences(start: &Canvas, output: &Output, report: &mut Report) {
    const BOUNDED: &str = "a bounded world can take any step within the limit";
    let mut effort = Effort::default();
    let mut before: Option<World> = None;
    let mut right = start.world.clone();
    if let Some(step) = report.steps.start().checked_sub(1) {
        let mut timeline = Timeline::with_budget(Recording::new(right), CHECKPOINT_BYTES);
        right = timeline.reach(step).await.expect(BOUNDED).clone();
    }
    for (step, theirs) in report.steps.clone().zip(output.frames()) {
        if step > 0 {
            before = Some(right.clone());
            right.advance(1).expect(BOUNDED);
        }
        if states_of(&right) != theirs {
            if report.difference.is_none() {
                report.difference =
                    Difference::between(start, step, before.as_ref(), &right, theirs);
            }
            match report.differing_steps.last_mut() {
                Some(steps) if steps.end() + 1 == step => *steps = *steps.start()..=step,
                _ => report.differing_steps.push(step..=step),
            }
        }
        effort.spend(theirs.len()).await;
    }
}

/// Where a program with these mistakes first goes wrong, if it does so before `step`.
async fn origin(start: &Canvas, set: &[Mistake], step: u64) -> Option<Difference> {
    let program = Imitation::of(start, set).into_iter().next()?;
    let (mut right, mut theirs) = (start.world.clone(), start.states.clone());
    let mut effort = Effort::default();
    for step in 1..step {
        let before = right.clone();
        right.advance(1).ok()?;
        program.step(&mut theirs);
        if states_of(&right) != theirs {
            return Difference::between(start, step, Some(&before), &right, &theirs);
        }
        effort.spend(theirs.len()).await;
    }
    None
}

fn notes(report: &Report, suspects: &Suspects, searched: bool, is_late: bool) -> Vec<String> {
    let step = report.steps.start();
    let is_named = !suspects.sets.is_empty();
    let mut notes = Vec::new();
    if searched {
        let choice =
            if is_named { "at which these mistakes give it" } else { "which is the nearest" };
        notes.push(format!(
            "No step up to {MAX_UNKNOWN_STEP} gives this output, so it is compared with step {step}, \
             {choice}. Give the number of steps to be sure."
        ));
    }
    if report.difference.as_ref().is_some_and(|difference| difference.step == 0) {
        notes.push("Frame 0 is the world as loaded, before any emitter fires. Was the program given this world?".into());
    }
    if is_late && !is_named {
        notes.push(
            "The fault may lie in any earlier step. A replay, or a shorter run, will show which."
                .into(),
        );
    }
    if suspects.gave_up {
        notes.push("The run is too long to try every known mistake on. Try fewer steps or a smaller world.".into());
    } else if !is_named {
        notes.push(
            "No known mistake reproduces this output, alone or with up to two others.".into(),
        );
    }
    notes
}
