//! What the next step does at a cell, and where a grain goes.

use crate::crossing::{as_recording, timeline_at};
use crate::explanations::explanation;
use crate::js;
use js_sys::{BigInt, BigInt64Array};
use sandbox_core::Timeline;
use sandbox_core::explain::{self, Fate, Place, Trail};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `scanned` is the world as the next step finds it when it comes to the cell, as a recording. */
export interface Explained { explanation: Explanation; scanned?: string }
/** `cells` holds an x and a y for each step. */
export interface Path { firstStep: bigint; cells: BigInt64Array }
"#;

/// One frame of a run, which can be asked about many times.
#[wasm_bindgen]
pub struct Explainer(Timeline);

#[wasm_bindgen]
impl Explainer {
    /// Takes a recording's frame at `step`.
    #[wasm_bindgen(constructor)]
    pub fn new(recording: &str, step: BigInt) -> Result<Explainer, JsValue> {
        timeline_at(recording, js::step(step)?).map(Self)
    }

    /// What the next step does at a cell, and why.
    #[wasm_bindgen(unchecked_return_type = "Explained")]
    pub fn explain(&self, x: i64, y: i64, with_scanned: bool) -> Result<JsValue, JsValue> {
        let place = Place { row: y, col: x };
        let mut explained = explain::explain(self.0.world(), place).map_err(js::error)?;
        explained.note_edits(self.0.recording(), self.0.step());
        let explanation = explanation(&explained);
        let scanned = match explained.fate {
            Fate::Sand { found, .. } | Fate::Material { found, .. } if with_scanned => {
                Some(as_recording(found))
            }
            _ => None,
        };
        Ok(js::object(&[("explanation", explanation), ("scanned", scanned.into())]))
    }

    /// The path through time of the grain in a cell.
    #[wasm_bindgen(unchecked_return_type = "Path")]
    pub fn follow(&self, x: i64, y: i64) -> Result<JsValue, JsValue> {
        let mut trail = Trail::new(&self.0, Place { row: y, col: x }).map_err(js::error)?;
        loop {
            let Some(path) = trail.work().map_err(js::error)? else { continue };
            let cells: Vec<_> = path.places.iter().flat_map(|it| [it.col, it.row]).collect();
            let cells = BigInt64Array::from(cells.as_slice());
            return Ok(js::object(&[
                ("firstStep", path.first_step.into()),
                ("cells", cells.into()),
            ]));
        }
    }
}
