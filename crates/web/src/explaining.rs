//! What the next step does at a cell, and where a grain goes.

use crate::{Frame, Player, js};
use js_sys::BigInt64Array;
use sandbox_core::explain::{self, Clause, Explanation, Fate, Patch, Place};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `x` is the column and `y` the row. */
export interface Place { x: bigint; y: bigint }
/** A few rows of `.#o~` or `.X`, with spaces outside the grid. */
export interface Patch { corner: Place; rows: string[] }
/** `fired` is missing if an earlier rule left this one no turn. `target` is the cell that it looks at. */
export interface Clause { text: string; fired?: boolean; reason: string; target?: Place }
/** For sand, `to` is where the cell's grain ends its turn, and `previous` and `next` are the grains before and after it in the scan. */
export interface Explanation { place: Place; summary: string; clauses: Clause[]; notes: string[]; around: Patch; to?: Place; previous?: Place; next?: Place }
/** `cells` holds an x and a y for each step. */
export interface Path { firstStep: bigint; cells: BigInt64Array }
"#;

#[wasm_bindgen]
impl Player {
    /// What the next step does at a cell, and why.
    #[wasm_bindgen(unchecked_return_type = "Explanation")]
    pub fn explain(&self, x: i64, y: i64) -> Result<JsValue, JsValue> {
        Ok(explanation(&self.explanation(x, y)?))
    }

    /// The world as the next step finds it when it comes to a cell.
    #[wasm_bindgen(js_name = scannedTo)]
    pub fn scanned_to(&self, x: i64, y: i64) -> Result<Frame, JsValue> {
        Ok(Frame(match self.explanation(x, y)?.fate {
            Fate::Sand { found, .. } => found,
            _ => self.world().clone(),
        }))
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

pub(crate) fn explanation(explanation: &Explanation) -> JsValue {
    let [to, previous, next] = match explanation.fate {
        Fate::Sand { to, previous, next, .. } => [to, previous, next],
        _ => [None; 3],
    };
    js::object(&[
        ("place", place(explanation.place)),
        ("summary", explanation.summary.as_str().into()),
        ("clauses", js::array(explanation.clauses.iter().map(clause))),
        ("notes", js::strings(&explanation.notes)),
        ("around", patch(&explanation.around)),
        ("to", to.map(place).into()),
        ("previous", previous.map(place).into()),
        ("next", next.map(place).into()),
    ])
}

fn clause(clause: &Clause) -> JsValue {
    js::object(&[
        ("text", clause.text.as_str().into()),
        ("fired", clause.fired.into()),
        ("reason", clause.reason.as_str().into()),
        ("target", clause.target.map(place).into()),
    ])
}

pub(crate) fn patch(patch: &Patch) -> JsValue {
    js::object(&[("corner", place(patch.corner)), ("rows", js::strings(&patch.rows))])
}

pub(crate) fn place(Place { row, col }: Place) -> JsValue {
    js::object(&[("x", col.into()), ("y", row.into())])
}
