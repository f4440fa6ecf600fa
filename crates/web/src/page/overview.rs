//! The whole run at a glance, at the steps that a scrubber chooses to show.

use crate::Player;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Player {
    /// How much goes on at each step, in live cells or falling grains; NaN where not yet known.
    #[wasm_bindgen(js_name = activityAt)]
    pub fn activity_at(&self, steps: &[u64]) -> Vec<f64> {
        let level = |step: &u64| self.timeline.activity(*step).map_or(f64::NAN, |n| n as f64);
        steps.iter().map(level).collect()
    }

    /// While the playhead waits for the many edits of a step, how much of them is made, from 0 to 1.
    #[wasm_bindgen(getter, js_name = editsMade)]
    pub fn edits_made(&self) -> Option<f64> {
        self.timeline.edits_made()
    }

    /// For each step, that of the first edit made then or later, if there is one.
    #[wasm_bindgen(js_name = editsFrom)]
    pub fn edits_from(&self, steps: &[u64]) -> Vec<u64> {
        let edits = self.timeline.recording().edits();
        let first_from = |step: &u64| edits.get(edits.partition_point(|(at, _)| at < step));
        steps.iter().filter_map(first_from).map(|(at, _)| *at).collect()
    }
}
