//! What a seek costs beside running from the start.

use crate::{inputs, time};
use sandbox_core::Timeline;

const SEEKS: usize = 400;

/// The milliseconds of the whole run and of the 95th percentile of seeks, and the most bytes that
/// the checkpoints took.
pub(crate) fn measure(side: usize, steps: u64) -> String {
    let recording = inputs::downpour(side, steps);
    let mut from_start = Timeline::with_budget(recording.clone(), 0);
    let run = time(|| drop(from_start.go_to(steps)));

    let mut timeline = Timeline::new(recording);
    assert!(timeline.go_to(steps) == Ok(from_start.world()), "checkpoints changed the run");
    let mut bytes = timeline.checkpoint_bytes();
    let mut seeks = Vec::new();
    for step in inputs::numbers_below(steps).take(SEEKS) {
        seeks.push(time(|| drop(timeline.go_to(step))));
        bytes = bytes.max(timeline.checkpoint_bytes());
    }
    seeks.sort_by(f64::total_cmp);
    format!("{run} {} {bytes}", seeks[SEEKS * 95 / 100])
}
