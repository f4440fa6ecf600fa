//! New worlds, blank or filled from a seed.

use crate::reading::read_table;
use crate::{Reading, js};
use sandbox_core::{Recording, formats, random};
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

/// A Life world with the given percentage of live cells, on the grid of a suffix of Golly's. Where
/// that has no end, they are in a patch of this size. `table` is the rule's, if it has one.
#[wasm_bindgen(js_name = randomLife)]
pub fn random_life(
    rows: usize,
    cols: usize,
    alive: u32,
    seed: u32,
    rule: &str,
    table: Option<String>,
    suffix: &str,
) -> Result<Reading, JsValue> {
    let table = table.as_deref().map(read_table).transpose()?;
    let (rule, grid) =
        formats::typed_setting(&format!("{rule}:{suffix}"), table.as_ref()).map_err(js::error)?;
    let world = random::life([cols, rows], alive, seed.into(), rule, grid.unwrap_or_default());
    Ok(Recording::new(world.map_err(js::error)?).into())
}
