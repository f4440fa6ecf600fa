//! Sandbox for JavaScript: a [`Player`] holds a run, and a [`Screen`] draws it on a canvas.
//!
//! This crate only translates. Rules, formats and time all live in `sandbox-core`.

mod files;
mod js;
mod life_board;
mod player;
mod recording;
mod screen;

pub use life_board::LifeBoard;
pub use player::Player;
pub use screen::Screen;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
