//! Sets of cells as lists of runs, in reading order and without overlaps.

use crate::limits::MAX_DRAWN_RUNS;
use crate::{Edit, Error, Rect, Run};

pub(super) fn between(start: i64, end: i64, y: i64, state: u8) -> Run {
    Run { x: start, y, len: end.abs_diff(start), state }
}

/// The run that is the top row of `area`.
pub(super) fn top_of(area: Rect, state: u8) -> Run {
    Run { x: area.x, y: area.y, len: area.width, state }
}

pub(super) fn check_count(count: u64) -> Result<(), Error> {
    if count <= MAX_DRAWN_RUNS as u64 { Ok(()) } else { Err(Error::TooMuchToDraw) }
}

/// Puts runs in reading order, and joins those that touch.
pub(super) fn tidy(mut runs: Vec<Run>) -> Vec<Run> {
    sort(&mut runs);
    let mut joined = Vec::new();
    runs.into_iter().for_each(|run| run.append_to(&mut joined));
    joined
}

pub(super) fn sort(runs: &mut [Run]) {
    runs.sort_unstable_by_key(|run| (run.y, run.x));
}

/// What is left of `runs` without the cells of `holes`.
pub(super) fn without(runs: &[Run], holes: impl IntoIterator<Item = Run>) -> Vec<Run> {
    let mut holes = holes.into_iter().peekable();
    let mut left = Vec::new();
    for run in runs {
        let mut x = run.x;
        while x < run.end() {
            while holes.next_if(|hole| (hole.y, hole.end()) <= (run.y, x)).is_some() {}
            let hole = holes.peek().filter(|hole| hole.y == run.y && hole.x < run.end());
            let (stop, resume) = hole.map_or((run.end(), run.end()), |hole| (hole.x, hole.end()));
            if x < stop {
                left.push(between(x, stop, run.y, run.state));
            }
            x = resume;
        }
    }
    left
}

/// The shorter of the two edits that can set these cells.
pub(super) fn into_edit(runs: Vec<Run>) -> Option<Edit> {
    let first = *runs.first()?;
    let is_block = runs.iter().zip(first.y..).all(|(run, y)| *run == Run { y, ..first });
    Some(if is_block && runs.len() > 1 {
        Edit::Fill { area: Rect { height: runs.len() as u64, ..first.area() }, state: first.state }
    } else {
        Edit::Cells(runs)
    })
}
