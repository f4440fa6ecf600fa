use sandbox_core::World;
use wasm_bindgen::prelude::*;

/// A picture that is no step of a run: a step half taken, or what another program made of it.
/// A `Screen` draws it.
#[wasm_bindgen]
pub struct Frame(pub(crate) World);
