//! What the page asks of a run to decide how long to keep it.

use crate::Player;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Player {
    /// Whether anything has been drawn in the run, here or before it was opened.
    #[wasm_bindgen(getter, js_name = hasEdits)]
    pub fn has_edits(&self) -> bool {
        !self.timeline.recording().edits().is_empty()
    }
}
