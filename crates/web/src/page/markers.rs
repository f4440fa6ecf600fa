//! A run's markers and its end.

use crate::{Player, js};
use js_sys::BigInt;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface Marker { step: bigint; name: string }";

#[wasm_bindgen]
impl Player {
    /// How many markers lie before `step`, which is the place of the first that does not.
    #[wasm_bindgen(js_name = markersBefore)]
    pub fn markers_before(&self, step: u64) -> usize {
        self.timeline.recording().markers().partition_point(|(at, _)| *at < step)
    }

    /// The marker at a place in the order of steps. There may be too many to hand over at once.
    #[wasm_bindgen(unchecked_return_type = "Marker | undefined")]
    pub fn marker(&self, place: usize) -> JsValue {
        self.timeline.recording().markers().get(place).map_or(JsValue::UNDEFINED, |(step, name)| {
            js::object(&[("step", (*step).into()), ("name", name.into())])
        })
    }

    /// Names a step `Marker 7`, if it is the seventh, or with the next number that is free.
    #[wasm_bindgen(js_name = addMarker)]
    pub fn add_marker(&mut self, step: BigInt) -> Result<(), JsValue> {
        let markers = self.timeline.recording().markers();
        let first = markers.len() + 1;
        let mut is_taken = vec![false; first];
        for (_, name) in markers {
            let number = name.strip_prefix("Marker ").and_then(|it| it.parse::<usize>().ok());
            if let Some(is_taken) = number.and_then(|it| is_taken.get_mut(it.checked_sub(first)?)) {
                *is_taken = true;
            }
        }
        let number = first + is_taken.iter().take_while(|is_taken| **is_taken).count();
        self.set_marker(step, &format!("Marker {number}"))
    }

    /// Names a step, replacing any name that it had.
    #[wasm_bindgen(js_name = setMarker)]
    pub fn set_marker(&mut self, step: BigInt, name: &str) -> Result<(), JsValue> {
        self.timeline.set_marker(js::step(step)?, name).map_err(js::error)
    }

    /// Takes away a step's name.
    #[wasm_bindgen(js_name = removeMarker)]
    pub fn remove_marker(&mut self, step: BigInt) -> Result<(), JsValue> {
        self.timeline.remove_marker(js::step(step)?);
        Ok(())
    }

    /// Makes the timeline longer or shorter. No edit is lost.
    #[wasm_bindgen(js_name = setEnd)]
    pub fn set_end(&mut self, end: BigInt) -> Result<(), JsValue> {
        self.timeline.set_end(js::step(end)?).map_err(js::error)
    }
}
