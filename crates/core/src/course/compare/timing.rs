//! Which steps their frames stand for, and whether they are as many as they should be.

use super::Flaw;
use crate::course::canvas::{Canvas, states_of};
use crate::course::output::{Ending, Kind, Output};
use crate::text::problem::counted;
use std::ops::RangeInclusive;

/// How far to look for a grid that comes without its step.
pub(super) const MAX_UNKNOWN_STEP: u64 = 10_000;

/// The steps at which their first frame may be, when the run is said to have `steps`. `None` if
/// nothing tells.
pub(super) fn first_steps(
    start: &Canvas,
    output: &Output,
    steps: Option<u64>,
) -> Option<RangeInclusive<u64>> {
    let count = output.frames().len() as u64;
    let opens_with_world = output.first_frame() == start.states;
    let limit = limit(output);
    // One screen may stand for any number of steps, since a terminal is sent only what changes.
    let has_every_step =
        count > 1 || output.unseen_rows > 0 || output.ending.is_some() && limit.is_none();
    Some(match (output.kind, steps.or(limit)) {
        (Kind::Replay { .. }, _) => 0..=u64::from(!opens_with_world),
        _ if opens_with_world && has_every_step => 0..=0,
        (_, Some(steps)) if count == 1 => steps..=steps,
        (_, Some(steps)) if count > steps => 0..=1,
        (_, Some(steps)) => 1..=MAX_UNKNOWN_STEP.min(steps + 1 - count),
        // Every step of a world at rest is the same, so there is nothing to guess.
        _ if opens_with_world && start.world.is_stable() => 0..=0,
        _ => return None,
    })
}

/// Whether two grids, given for a longer run, are just what one that stopped after a step prints.
pub(super) fn may_have_stopped(start: &Canvas, output: &Output, steps: Option<u64>) -> bool {
    let mut world = start.world.clone();
    output.follows_world
        && steps > Some(1)
        && world.advance(1).is_ok()
        && states_of(&world) == output.first_frame()
}

/// Why right cells, whose first frame is at `first_step`, still leave the length of the run open.
pub(super) fn ambiguity(
    start: &Canvas,
    output: &Output,
    first_step: u64,
    steps: Option<u64>,
) -> Option<&'static str> {
    let count = output.frames().len() as u64;
    let is_capture = output.kind == Kind::Screens;
    let is_only_the_world = count == 1 && output.first_frame() == start.states;
    let shows_each_step = is_capture || output.ending.is_some();
    let ends_at_rest = || output.frames().last().is_some_and(|it| start.showing(it).is_stable());
    if first_step > 1 && may_have_stopped(start, output, steps) {
        Some("a run that stopped after one step prints the same two grids")
    } else if first_step > 0 && is_only_the_world && shows_each_step && !start.world.is_stable() {
        Some("a board that never changes looks the same")
    } else if is_capture
        && output.ending.is_none()
        && steps >= Some(first_step + count)
        && ends_at_rest()
    {
        Some("the screen is at rest from there, so it does not show how long the run went on")
    } else {
        None
    }
}

/// How many steps the driver's closing line says were taken.
fn limit(output: &Output) -> Option<u64> {
    match output.ending {
        Some(Ending::Limit(steps)) => Some(steps),
        _ => None,
    }
}

/// What is wrong with the number of frames, the first of which is at `first_step`.
pub(super) fn flaws(output: &Output, first_step: u64, steps: Option<u64>) -> Vec<Flaw> {
    let Kind::Replay { header_line, announced } = output.kind else {
        return length_flaws(output, first_step, steps);
    };
    let (announced, count) = (announced as u64, output.frames().len() as u64);
    let mut flaws = Vec::new();
    let mut flaw = |line, message| flaws.push(Flaw { line, message });
    if first_step > 0 {
        let mend = "frame 0 is the world as loaded, before any step";
        flaw(output.lines[0], format!("the first frame is missing: {mend}"));
    }
    let (covered, due) = (first_step + count, steps.map(|steps| steps + 1));
    if let Some(due) = due.filter(|&due| due != covered) {
        let fault =
            if covered + 1 == due { "the last frame is missing" } else { "wrong frame count" };
        flaw(
            output.lines[1],
            format!("{fault}: {} steps make {due} frames, found {count}", due - 1),
        );
    }
    // A header that is right about either the frames or the run is not at fault as well.
    if ![count, covered, due.unwrap_or(count)].contains(&announced) {
        let or = if due.is_none() && covered + 1 == announced {
            ", or the last frame is missing"
        } else {
            ""
        };
        flaw(
            header_line,
            format!(
                "wrong frame count{or}: the header says {announced}, but {count} frames follow"
            ),
        );
    }
    flaws
}

/// Printed grids may leave out the world as loaded, or all but the last, but may not stop short.
fn length_flaws(output: &Output, first_step: u64, steps: Option<u64>) -> Vec<Flaw> {
    let count = output.frames().len();
    let last = first_step + count as u64 - 1;
    let lacks_its_start = count > 1 && first_step > 1;
    // Whether the driver was right to stop is a question about the cells.
    let may_stop = |steps| output.ending == Some(Ending::Stable) && last < steps;
    let wrong = [steps, limit(output)]
        .into_iter()
        .flatten()
        .find(|&steps| lacks_its_start || last != steps && !may_stop(steps));
    let message = match wrong {
        Some(steps) => {
            let fault = if last > steps { "too long" } else { "too short" };
            let found = match count {
                1 => format!("only step {last}"),
                _ => format!("{}, for steps {first_step} to {last}", counted(count, "grid")),
            };
            format!("the output is {fault}: expected a run to step {steps}, found {found}")
        }
        None if output.ending == Some(Ending::Missing) && steps.is_none() => format!(
            "the driver's closing line is missing: the program crashed or was stopped at step {last}"
        ),
        None => return Vec::new(),
    };
    vec![Flaw { line: output.lines[1], message }]
}
