//! What to warn of when a frame is saved.

use crate::Player;
use sandbox_core::formats::Format;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Player {
    /// What other programs would get wrong in the current frame, saved in one of `formats`.
    pub fn caveat(&self, format: &str) -> Option<String> {
        Format::from_name(format)?.caveat(self.world())
    }
}
