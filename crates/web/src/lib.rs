//! Sandbox for JavaScript: a [`Player`] holds a run, and a [`Screen`] draws it on a canvas.
//!
//! This crate only translates. Rules, formats and time all live in `sandbox-core`.

// The page's engine leaves out what the page never calls.
#[cfg(not(all(feature = "page", target_family = "wasm")))]
mod files;
mod js;
#[cfg(not(all(feature = "page", target_family = "wasm")))]
mod life_board;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod page;
mod player;
mod recording;
mod screen;

#[cfg(not(all(feature = "page", target_family = "wasm")))]
pub use life_board::LifeBoard;
pub use player::Player;
pub use screen::Screen;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
