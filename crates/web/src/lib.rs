//! Sandbox for JavaScript: a [`Player`] holds a run, and a [`Screen`] draws it on a canvas.
//!
//! This crate only translates. Rules, formats and time all live in `sandbox-core`.

mod drawing;
mod editing;
mod explaining;
mod explanations;
mod export;
mod frame;
mod js;
mod keeping;
mod life_board;
mod overview;
mod player;
mod rules;
mod screen;
mod starting;

pub use drawing::{Clip, brush_tip};
pub use explaining::Trail;
pub use export::Export;
pub use frame::Frame;
pub use life_board::LifeBoard;
pub use player::Player;
pub use rules::{named_rules, read_rule};
pub use screen::Screen;
pub use starting::max_side;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The size of the largest file that a [`Player`] opens, so that a larger one need not be read.
#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    sandbox_core::limits::MAX_TEXT_BYTES
}
