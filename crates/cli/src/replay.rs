//! The plain replay of a run: which cells it shows, and whether it fits its limit.

use std::iter;

use anyhow::Result;
use sandbox_core::formats::{PlainReplay, Problem};
use sandbox_core::{Rect, Timeline};

use crate::interrupt;
use crate::stepping::{self, Progress};

/// An empty replay with the smallest window that holds every frame, or else why there is none.
pub(crate) fn start(
    timeline: &mut Timeline,
    last: u64,
    title: &str,
) -> Result<Result<PlainReplay, Problem>> {
    let with = |window| PlainReplay::new(window, last + 1, title);
    let recording = timeline.recording();
    if let Some(grid) =
        recording.start().bounds().filter(|_| stepping::keeps_its_setting(recording))
    {
        return Ok(with(grid));
    }
    // A few leaps show most runs to be too large before each of their frames is looked at.
    let leaps = iter::successors(Some(0), |step| (*step < last).then(|| last.min(2 * step + 1)));
    let (mut window, mut progress) = (Rect::default(), Progress::towards(last)?);
    for step in leaps.chain(1..last) {
        let wider = window.union(progress.go_to(timeline, step)?.world.extent());
        if (step == 0 || wider != window) && with(wider).is_err() {
            return Ok(with(wider));
        }
        window = wider;
    }
    Ok(with(window))
}

/// Goes through the run again from its start, which the replay's size limit keeps brief.
pub(crate) fn fill(mut replay: PlainReplay, timeline: &mut Timeline, last: u64) -> Result<String> {
    for step in 0..=last {
        interrupt::check()?;
        replay.push(timeline.go_to(step)?);
    }
    Ok(replay.finish())
}
