//! Where a run starts: the limits on it, and its first frame as text to rewrite.

use crate::{Player, js};
use sandbox_core::{limits, retype};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/**
 * `leftOut` counts the later edits that do not fit, and is missing if the run is as it was.
 * `keptDrawing` says whether all that was drawn meanwhile stays, and is missing if nothing was.
 */
export interface Retyped { leftOut?: number; keptDrawing?: boolean }
"#;

/// The most rows, and the most columns, of a bounded world.
#[wasm_bindgen(js_name = maxSide)]
pub fn max_side() -> usize {
    limits::MAX_SIDE
}

/// The size of the largest file that Sandbox opens.
#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    limits::MAX_TEXT_BYTES
}

#[wasm_bindgen]
impl Player {
    /// Makes the start of `typed` step 0, in place of any change that is not yet finished. What has
    /// been drawn there since it was the start of `shown` stays on top of it. Frees both.
    #[wasm_bindgen(unchecked_return_type = "Retyped")]
    pub fn retype(
        &mut self,
        typed: Player,
        has_about: bool,
        shown: Option<Player>,
    ) -> Result<JsValue, JsValue> {
        let shown = shown.as_ref().map(|shown| shown.timeline.recording().start());
        let done = retype::apply(&mut self.timeline, typed.timeline.recording(), has_about, shown)
            .map_err(js::error)?;
        Ok(js::object(&[
            ("leftOut", done.left_out.into()),
            ("keptDrawing", done.kept_drawing.into()),
        ]))
    }
}
