//! The plain replay of a run: which cells it shows, and whether it fits its limit.

use std::iter;

use anyhow::Result;
use sandbox_core::formats::{PlainReplay, Problem};
use sandbox_core::view::Framing;
use sandbox_core::{Timeline, World};

use crate::stepping;

/// An empty replay with the smallest window that holds every frame, or else why there is none.
pub(crate) fn start(
    timeline: &mut Timeline,
    last: u64,
    title: &str,
) -> Result<Result<PlainReplay, Problem>> {
    let with = |window| PlainReplay::new(window, last + 1, title);
    // A few leaps show most runs to be too large before each of their frames is looked at.
    let leap = move |step: &u64| (*step < last).then(|| last.min(2 * step + 1));
    let framing = Framing::new(iter::successors(Some(0), leap).chain(1..last), World::extent);
    Ok(with(stepping::window(timeline, last, framing, |window| with(window).is_err())?))
}

/// Goes through the run again from its start, which the replay's size limit keeps brief.
pub(crate) fn fill(mut replay: PlainReplay, timeline: &mut Timeline, last: u64) -> Result<String> {
    for step in 0..=last {
        replay.push(timeline.go_to(step)?);
    }
    Ok(replay.finish())
}
