//! Worlds on their way from the page's engine and back to it.

use crate::js;
use sandbox_core::limits::ONE_PASS_BYTES;
use sandbox_core::{Recording, Timeline, World, formats};
use wasm_bindgen::prelude::*;

/// A recording that the page has written, at one of its steps.
pub(crate) fn timeline_at(recording: &str, step: u64) -> Result<Timeline, JsValue> {
    let recording = formats::read_stored_recording(recording).map_err(js::error)?;
    let mut timeline = Timeline::with_budget(recording, ONE_PASS_BYTES);
    timeline.go_to(step).map_err(js::error)?;
    Ok(timeline)
}

pub(crate) fn as_recording(world: World) -> String {
    formats::write_recording(&Recording::new(world))
}
