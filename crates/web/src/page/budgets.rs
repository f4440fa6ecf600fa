//! Every module's memory budgets, which the page fits to the device.

use sandbox_core::Budgets;
use wasm_bindgen::prelude::*;

/// Sets what checkpoints and HashLife may take, in bytes, before any world is made.
#[wasm_bindgen(js_name = setBudgets)]
pub fn set_budgets(checkpoints: usize, universes: usize) {
    Budgets { checkpoints, universes }.enforce();
}
