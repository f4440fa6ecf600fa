//! A comparison from start to end.

use super::audit::audit;
use super::imitation::Imitation;
use super::search::{Search, Suspects};
use super::timing::{self, MAX_UNKNOWN_STEP};
use super::{Difference, Mistake, Report, notes, symptom};
use crate::course::canvas::{Canvas, states_of};
use crate::course::output::Output;
use crate::limits::ONE_PASS_BYTES;
use crate::sliced::Effort;
use crate::{Recording, Timeline, World};

/// A loop that miscounts does so by a step or two.
const NEAR: u64 = 2;

pub(super) async fn inquire(start: &Canvas, output: &Output, steps: Option<u64>) -> Report {
    let known = timing::first_steps(start, output, steps);
    let is_step_guessed = known.is_none();
    let firsts = known.unwrap_or(u64::from(output.follows_world)..=MAX_UNKNOWN_STEP);
    let earliest = *firsts.start();
    let mut search = Search { start, output, firsts, effort: Effort::default() };

    // The rules get the first try at every step, so that a right run is never blamed.
    let mut right = search.right_run().await;
    if right.is_none() && timing::may_have_stopped(start, output, steps) {
        right = Some(1);
    }
    let suspects = if right.is_none() { search.suspects().await } else { Suspects::default() };
    let first_step = match right.or(suspects.first_step) {
        Some(step) => step,
        None if is_step_guessed => search.nearest_step().await,
        None => earliest,
    };

    let ambiguity = right.and_then(|_| timing::ambiguity(start, output, first_step, steps));
    let due = steps.filter(|_| ambiguity.is_none());

    let mut report = Report {
        steps: first_step..=first_step + output.frames().len() as u64 - 1,
        is_step_guessed,
        unseen_rows: output.unseen_rows,
        ambiguity,
        symptoms: Vec::new(),
        flaws: [output.flaws.clone(), timing::flaws(output, first_step, due)].concat(),
        difference: None,
        origin: None,
        origin_frame: None,
        differing_steps: Vec::new(),
        consistent_with: suspects.sets.clone(),
        has_rulebook: start.rulebook().is_some(),
        notes: Vec::new(),
    };
    report.flaws.sort_by_key(|flaw| flaw.line);
    if right.is_none() {
        mark_differences(start, output, &mut report).await;
        diagnose(&mut search, &suspects, &mut report).await;
    } else if is_step_guessed {
        search.firsts = 1..=first_step.saturating_sub(1);
        report.notes =
            notes::on_a_guess(start, output, first_step, search.quickest_mistake().await);
    }
    report.symptoms.extend(symptom::of_the_ending(start, output, &report).await);
    report.notes.extend(notes::on_the_evidence(start, output, &report, steps));
    report
}

/// Says why the frames differ, and no more surely than they show it.
async fn diagnose(search: &mut Search<'_>, suspects: &Suspects, report: &mut Report) {
    let Search { start, output, .. } = *search;
    let (first_step, is_named) = (*report.steps.start(), !suspects.sets.is_empty());
    let is_lone = output.frames().len() == 1;
    // Whether the output begins after the step in which it may have gone wrong.
    let is_late = (first_step > 1 || report.is_step_guessed)
        && report.difference.as_ref().is_some_and(|it| it.step == first_step);
    if is_late && let Some(set) = suspects.sets.first() {
        let program = Imitation::of(start, set).remove(suspects.imitation);
        (report.origin, report.origin_frame) = origin(start, &program, first_step).await.unzip();
    }

    report.symptoms.extend(symptom::never_changes(start, output));
    let mut miscounted = None;
    if !is_lone {
        report.symptoms.extend(symptom::two_steps_apart(start, output).await);
    } else if !report.is_step_guessed {
        search.firsts = first_step.saturating_sub(NEAR)..=first_step + NEAR;
        miscounted = search.right_run().await;
        search.firsts = 2 * first_step..=2 * first_step;
        if !is_named && miscounted.is_none() && search.right_run().await.is_some() {
            report.symptoms.push(symptom::twice_as_far(start, first_step));
        }
    }

    let has_other_cause = miscounted.is_some() || !report.symptoms.is_empty();
    let is_blameless = match &suspects.sets[..] {
        [] => is_late || has_other_cause,
        [set] if *set == [Mistake::EmitAfterStep] => true,
        _ => report.origin.is_some(),
    };
    if is_blameless && let Some(difference) = &mut report.difference {
        (difference.turn, difference.doubt) = (None, None);
        difference.around_before.take_if(|_| is_late);
    }

    report.notes = notes::on_a_difference(report, suspects, miscounted, is_late);
    if !is_named && report.symptoms.is_empty() {
        let latest = if report.is_step_guessed { MAX_UNKNOWN_STEP } else { first_step };
        report.notes.extend(audit(start, output, first_step, latest));
    }
}

async fn mark_differences(start: &Canvas, output: &Output, report: &mut Report) {
    const BOUNDED: &str = "a bounded world can take any step within the limit";
    let mut effort = Effort::default();
    let mut before: Option<World> = None;
    let mut right = start.world.clone();
    if let Some(step) = report.steps.start().checked_sub(1) {
        let mut timeline = Timeline::with_budget(Recording::new(right), ONE_PASS_BYTES);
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

/// Where a mistaken program first goes wrong, if it does so before `step`, and its frame there.
async fn origin(
    start: &Canvas,
    program: &Imitation<'_>,
    step: u64,
) -> Option<(Difference, Vec<u8>)> {
    let (mut right, mut theirs) = (start.world.clone(), start.states.clone());
    let mut effort = Effort::default();
    for step in 1..step {
        let before = right.clone();
        right.advance(1).ok()?;
        program.step(&mut theirs, step);
        if states_of(&right) != theirs {
            return Difference::between(start, step, Some(&before), &right, &theirs)
                .zip(Some(theirs));
        }
        effort.spend(theirs.len()).await;
    }
    None
}
