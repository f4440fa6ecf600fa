//! What the next step does at a cell, where a grain goes, and how a world is marked.

use super::Frame;
use super::explanations::{explanation, strings};
use crate::{Player, js};
use js_sys::BigInt64Array;
use sandbox_core::explain::{self, Explanation, Fate, Place};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `cells` holds an x and a y for each step. */
export interface Path { firstStep: bigint; cells: BigInt64Array }
"#;

#[wasm_bindgen]
impl Player {
    /// What the next step does at a cell, and why.
    #[wasm_bindgen(unchecked_return_type = "Explanation")]
    pub fn explain(&self, x: i64, y: i64) -> Result<JsValue, JsValue> {
        let mut explained = self.explanation(x, y)?;
        explained.note_edits(self.timeline.recording(), self.timeline.step());
        Ok(explanation(&explained))
    }

    /// The world as the next step finds it when it comes to a cell.
    #[wasm_bindgen(js_name = scannedTo)]
    pub fn scanned_to(&self, x: i64, y: i64) -> Result<Frame, JsValue> {
        Ok(Frame(match self.explanation(x, y)?.fate {
            Fate::Sand { found, .. } => found,
            _ => self.world().clone(),
        }))
    }

    /// Where the current frame, saved as a world, would fall short of the assignment's rubric.
    #[wasm_bindgen(js_name = checkRubric, unchecked_return_type = "string[]")]
    pub fn check_rubric(&self) -> JsValue {
        strings(&sandbox_core::rubric::check_world(self.world()))
    }

    fn explanation(&self, col: i64, row: i64) -> Result<Explanation, JsValue> {
        explain::explain(self.world(), Place { row, col }).map_err(js::error)
    }
}

/// The search for one grain's path through time.
#[wasm_bindgen]
pub struct Trail(explain::Trail);

#[wasm_bindgen]
impl Trail {
    /// Sets out to follow the grain in a cell of the player's current frame.
    #[wasm_bindgen(constructor)]
    pub fn new(player: &Player, x: i64, y: i64) -> Result<Trail, JsValue> {
        explain::Trail::new(&player.timeline, Place { row: y, col: x }).map(Self).map_err(js::error)
    }

    /// Does a slice of the work, and gives the path once it is known.
    #[wasm_bindgen(unchecked_return_type = "Path | undefined")]
    pub fn work(&mut self) -> Result<JsValue, JsValue> {
        let Some(path) = self.0.work().map_err(js::error)? else { return Ok(JsValue::UNDEFINED) };
        let cells: Vec<_> = path.places.iter().flat_map(|place| [place.col, place.row]).collect();
        let cells = BigInt64Array::from(cells.as_slice());
        Ok(js::object(&[("firstStep", path.first_step.into()), ("cells", cells.into())]))
    }
}
