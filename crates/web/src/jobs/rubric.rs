//! Marking by the assignment's rubric.

use crate::explanations::strings;
use wasm_bindgen::prelude::*;

/// Where the text of a file falls short of the assignment's rubric. It passes if nowhere.
#[wasm_bindgen(js_name = checkRubric, unchecked_return_type = "string[]")]
pub fn check_rubric(text: &str) -> JsValue {
    strings(&sandbox_core::rubric::check_file(text))
}
