//! What changes a player's recording, drawing aside: undo, redo, markers and the end.

use crate::{Player, js};
use js_sys::BigInt;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface Marker { step: bigint; name: string }";

#[wasm_bindgen]
impl Player {
    /// Ends a group of edits, such as a stroke, that is undone as one.
    #[wasm_bindgen(js_name = finishChange)]
    pub fn finish_change(&mut self) {
        self.timeline.finish_change();
    }

    /// Takes back the change that is not yet finished, and says whether there was one.
    #[wasm_bindgen(js_name = cancelChange)]
    pub fn cancel_change(&mut self) -> bool {
        self.timeline.cancel_change()
    }

    /// Whether anything has been drawn in the run, here or before it was opened.
    #[wasm_bindgen(getter, js_name = hasEdits)]
    pub fn has_edits(&self) -> bool {
        !self.timeline.recording().edits().is_empty()
    }

    /// Whether there is a change to undo.
    #[wasm_bindgen(getter, js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.timeline.can_undo()
    }

    /// Whether there is a change to redo.
    #[wasm_bindgen(getter, js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.timeline.can_redo()
    }

    /// Takes back the last change. The player may need `work` to get back to its target.
    pub fn undo(&mut self) {
        self.timeline.undo();
    }

    /// Makes the last undone change again.
    pub fn redo(&mut self) {
        self.timeline.redo();
    }

    /// The named steps, in order.
    #[wasm_bindgen(getter, unchecked_return_type = "Marker[]")]
    pub fn markers(&self) -> JsValue {
        let marker = |(step, name): &(u64, String)| {
            js::object(&[("step", (*step).into()), ("name", name.into())])
        };
        js::array(self.timeline.recording().markers().iter().map(marker))
    }

    /// Names a step, replacing any name that it had.
    #[wasm_bindgen(js_name = setMarker)]
    pub fn set_marker(&mut self, step: BigInt, name: &str) -> Result<(), JsValue> {
        self.timeline.set_marker(js::step(step)?, name).map_err(js::error)
    }

    /// Takes away a step's name.
    #[wasm_bindgen(js_name = removeMarker)]
    pub fn remove_marker(&mut self, step: BigInt) -> Result<(), JsValue> {
        self.timeline.remove_marker(js::step(step)?);
        Ok(())
    }

    /// Makes the timeline longer or shorter. No edit is lost.
    #[wasm_bindgen(js_name = setEnd)]
    pub fn set_end(&mut self, end: BigInt) -> Result<(), JsValue> {
        self.timeline.set_end(js::step(end)?).map_err(js::error)
    }
}
