//! Explanations as JavaScript objects.

use crate::js;
use sandbox_core::explain::{Clause, Explanation, Fate, Patch, Place};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `x` is the column and `y` the row. */
export interface Place { x: bigint; y: bigint }
/** A few rows of the states' symbols, with spaces outside the grid. */
export interface Patch { corner: Place; rows: string[] }
/** `fired` is missing if an earlier rule left this one no turn. `target` is the cell that it looks at, and `line` its place in the rulebook. */
export interface Clause { text: string; fired?: boolean; reason: string; target?: Place; line?: number }
/** `to` is where the cell's grain ends its turn, and `previous` and `next` are the grains before and after it. */
export interface Scan { to?: Place; previous?: Place; next?: Place; backwards: boolean }
/** There is a `scan` where grains take turns, and a count of `neighbors` where that decides. */
export interface Explanation { place: Place; summary: string; clauses: Clause[]; notes: string[]; around: Patch; scan?: Scan; neighbors?: number }
"#;

pub(crate) fn explanation(explanation: &Explanation) -> JsValue {
    let scan = explanation.turns().map(|turns| {
        let [to, previous, next] = turns.map(|at| JsValue::from(at.map(place)));
        let backwards = matches!(explanation.fate, Fate::Material { is_backwards: true, .. });
        js::object(&[
            ("to", to),
            ("previous", previous),
            ("next", next),
            ("backwards", backwards.into()),
        ])
    });
    let neighbors = match explanation.fate {
        Fate::Life { neighbors, .. } => Some(neighbors.into()),
        Fate::Cell { neighbors, .. } => neighbors,
        _ => None,
    };
    js::object(&[
        ("place", place(explanation.place)),
        ("summary", explanation.summary.as_str().into()),
        ("clauses", js::array(explanation.clauses.iter().map(clause))),
        ("notes", strings(&explanation.notes)),
        ("around", patch(&explanation.around)),
        ("scan", scan.into()),
        ("neighbors", neighbors.into()),
    ])
}

fn clause(clause: &Clause) -> JsValue {
    js::object(&[
        ("text", clause.text.as_str().into()),
        ("fired", clause.fired.into()),
        ("reason", clause.reason.as_str().into()),
        ("target", clause.target.map(place).into()),
        ("line", clause.line.into()),
    ])
}

pub(crate) fn patch(patch: &Patch) -> JsValue {
    js::object(&[("corner", place(patch.corner)), ("rows", strings(&patch.rows))])
}

pub(crate) fn place(Place { row, col }: Place) -> JsValue {
    js::object(&[("x", col.into()), ("y", row.into())])
}

pub(crate) fn strings(texts: &[String]) -> JsValue {
    js::array(texts.iter().map(JsValue::from))
}
