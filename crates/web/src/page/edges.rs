//! Where a world ends. Two corners cross as a column and a row each.

use crate::Player;
use sandbox_core::Rect;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Player {
    /// The first and the last cell of the world, unless it has no edge.
    #[wasm_bindgen(getter)]
    pub fn bounds(&self) -> Option<Vec<i64>> {
        self.world().bounds().map(corners)
    }

    /// The same for any world. A side without an end is longer than any pattern can be.
    #[wasm_bindgen(getter)]
    pub fn room(&self) -> Vec<i64> {
        corners(self.world().room())
    }

    /// Whether the cells are hexagons.
    #[wasm_bindgen(getter, js_name = isHexagonal)]
    pub fn is_hexagonal(&self) -> bool {
        self.world().is_hexagonal()
    }

    /// The size and shape of a Life world's grid.
    #[wasm_bindgen(getter, js_name = gridDescription)]
    pub fn grid_description(&self) -> Option<String> {
        self.world().life_setting().map(|(_, grid)| grid.description())
    }

    /// Whether far steps cost little more than near ones.
    #[wasm_bindgen(getter)]
    pub fn leaps(&self) -> bool {
        self.world().topology() == "unbounded"
    }

    /// The first and the last cell of the area that holds everything.
    #[wasm_bindgen(getter, js_name = extentCorners)]
    pub fn extent_corners(&self) -> Vec<i64> {
        corners(self.world().extent())
    }
}

fn corners(Rect { x, y, width, height }: Rect) -> Vec<i64> {
    vec![x, y, x + (width.max(1) - 1) as i64, y + (height.max(1) - 1) as i64]
}
