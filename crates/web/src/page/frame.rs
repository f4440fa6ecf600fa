use crate::{Player, Screen, js};
use sandbox_core::World;
use sandbox_core::formats;
use wasm_bindgen::prelude::*;

/// More differences than this could not be told apart on a screen.
const MAX_DIFFERENCES: usize = 1 << 16;

/// A picture that is no step of a run: a step half taken, or what another program made of it.
/// A `Screen` draws it.
#[wasm_bindgen]
pub struct Frame(pub(crate) World);

#[wasm_bindgen]
impl Frame {
    /// The world with which a recording starts. Throws a `Problem`.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Frame, JsValue> {
        let opened = formats::read_stored_recording(text);
        Ok(Self(opened.map_err(|problem| js::problem(&problem))?.start().clone()))
    }

    /// An x, a y and the state here, for each cell of a bounded grid that the player has otherwise.
    pub fn differences(&self, player: &Player) -> Vec<u32> {
        let grid = self.0.bounds().unwrap_or_default();
        let cells =
            (0..grid.height as i64).flat_map(|y| (0..grid.width as i64).map(move |x| (x, y)));
        let differing = cells.filter(|&(x, y)| self.0.cell(x, y) != player.world().cell(x, y));
        let entry = |(x, y)| [x as u32, y as u32, self.0.cell(x, y).into()];
        differing.take(MAX_DIFFERENCES).flat_map(entry).collect()
    }
}

#[wasm_bindgen]
impl Screen {
    /// Draws a frame that is no player's.
    #[wasm_bindgen(js_name = drawFrame)]
    pub fn draw_frame(&mut self, frame: &Frame) -> Result<(), JsValue> {
        self.show(&frame.0)
    }

    /// Takes on another screen's size and view.
    pub fn mirror(&mut self, other: &Screen) {
        self.resize(other.camera.width(), other.camera.height());
        self.camera = other.camera;
    }
}
