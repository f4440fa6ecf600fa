//! Changes as a whole: finishing, undoing and redoing them.

use crate::Player;
use wasm_bindgen::prelude::*;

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

    /// Does a slice of what would make `undo` or `redo` slow, and leaves the run as it is. Gives the
    /// share that is done, or nothing once all is.
    #[wasm_bindgen(js_name = prepareUndo)]
    pub fn prepare_undo(&mut self, redo: bool) -> Option<f64> {
        self.timeline.prepare_undo(redo)
    }

    /// Takes back the last change. The player may need `work` to get back to its target.
    pub fn undo(&mut self) {
        self.timeline.undo();
    }

    /// Makes the last undone change again.
    pub fn redo(&mut self) {
        self.timeline.redo();
    }
}
