use crate::Screen;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Screen {
    /// Takes on another screen's size and view.
    pub fn mirror(&mut self, other: &Screen) {
        self.resize(other.camera.width(), other.camera.height());
        self.camera = other.camera;
    }
}
