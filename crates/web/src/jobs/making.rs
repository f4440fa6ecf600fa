//! New worlds, blank or filled from a seed.

use crate::{Reading, js};
use sandbox_core::{Edit, Recording, Timeline, random};
use wasm_bindgen::prelude::*;

/// A sand world with the given percentages of each element. All 0 is a blank one.
#[wasm_bindgen(js_name = randomSand)]
pub fn random_sand(
    rows: usize,
    cols: usize,
    wall: u32,
    sand: u32,
    water: u32,
    seed: u32,
) -> Result<Reading, JsValue> {
    let grid = random::grid(rows, cols, [wall, sand, water], seed.into()).map_err(js::error)?;
    Ok(Recording::new(grid.into()).into())
}

/// A Life world with the given percentage of live cells. An unbounded one has them in a patch of
/// this size.
#[wasm_bindgen(js_name = randomLife)]
pub fn random_life(
    rows: usize,
    cols: usize,
    alive: u32,
    seed: u32,
    rule: &str,
    #[wasm_bindgen(unchecked_param_type = "Topology")] topology: &str,
) -> Result<Reading, JsValue> {
    let mut board = random::board(rows, cols, alive, seed.into()).map_err(js::error)?;
    board.set_rule(rule.parse().map_err(js::error)?);
    board.set_wraps(topology == "torus");
    let mut recording = Recording::new(board.into());
    if topology == "unbounded" {
        recording.push_edit(0, Edit::Unbound).map_err(js::error)?;
        let mut draft = Timeline::with_budget(recording, 0);
        recording = Recording::new(draft.go_to(0).map_err(js::error)?.clone());
    }
    Ok(recording.into())
}
