//! Which steps their frames stand for, and whether they are as many as they should be.

use super::Flaw;
use super::canvas::Canvas;
use crate::formats::output::{Kind, Output};
use std::ops::RangeInclusive;

/// How far to look for a grid that comes without its step.
pub(super) const MAX_UNKNOWN_STEP: u64 = 10_000;

/// The steps at which their first frame may be, when the run is said to have `steps`.
pub(super) fn first_steps(
    start: &Canvas,
    output: &Output,
    steps: Option<u64>,
) -> RangeInclusive<u64> {
    let count = output.frames().len() as u64;
    let opens_with_world = output.first_frame() == start.states;
    match (output.kind, steps) {
        (Kind::Replay { .. }, _) => 0..=u64::from(!opens_with_world),
        (Kind::Grids, _) if count > 1 && opens_with_world => 0..=0,
        (Kind::Grids, Some(steps)) if count <= steps + 1 => steps + 1 - count..=steps + 1 - count,
        (Kind::Grids, _) => u64::from(output.follows_world)..=MAX_UNKNOWN_STEP,
    }
}

/// What is wrong with the number of frames in a replay whose first is at `first_step`.
pub(super) fn flaws(output: &Output, first_step: u64, steps: Option<u64>) -> Vec<Flaw> {
    let Kind::Replay { header_line, announced } = output.kind else { return Vec::new() };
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

/// A word of warning where grids were taken for other steps than their author may have meant.
pub(super) fn caution(
    start: &Canvas,
    output: &Output,
    taken: &RangeInclusive<u64>,
    steps: Option<u64>,
) -> Option<String> {
    let (count, last) = (output.frames().len(), *taken.end());
    match steps {
        _ if output.kind != Kind::Grids => None,
        Some(steps) if steps != last => Some(format!(
            "{steps} steps make {} grids, but there are {count}. They are taken as one step each.",
            steps + 1
        )),
        None if last == 0 && !start.world.is_stable() => Some(
            "That is the world as loaded. If the program took any step, give their number.".into(),
        ),
        _ => None,
    }
}
