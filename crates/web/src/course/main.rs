//! A second WebAssembly module, for comparing outputs and marking files. The page fetches it when it
//! is first needed, so that neither the first load nor a live replay has to carry it.
//!
//! The two modules share no memory: worlds pass between them as text.

mod comparison;
#[path = "../page/explanations.rs"]
mod explanations;
#[path = "../js.rs"]
mod js;

pub use comparison::Comparison;
use wasm_bindgen::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
}

/// Where the text of a file falls short of the assignment's rubric. It passes if nowhere.
#[wasm_bindgen(js_name = checkRubric, unchecked_return_type = "string[]")]
pub fn check_rubric(text: &str) -> JsValue {
    explanations::strings(&sandbox_core::rubric::check_file(text))
}
