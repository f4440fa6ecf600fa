//! The run as a recording, and the formats that would hold its frame.

use crate::{Player, js};
use js_sys::BigInt;
use sandbox_core::formats::{self, Format};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Player {
    /// The formats that `save` takes for this world, the usual one first.
    #[wasm_bindgen(getter, unchecked_return_type = "Format[]")]
    pub fn formats(&self) -> JsValue {
        js::array(Format::for_world(self.world()).iter().map(|format| {
            js::object(&[
                ("name", format.name().into()),
                ("label", format.label().into()),
                ("extension", format.extension().into()),
            ])
        }))
    }

    /// The whole run, as text that the constructor opens at `playhead`, or at step 0.
    pub fn recording(&self, playhead: Option<BigInt>) -> Result<String, JsValue> {
        let mut recording = self.timeline.recording().clone();
        recording.set_playhead(playhead.map_or(Ok(0), js::step)?).map_err(js::error)?;
        Ok(formats::write_recording(&recording))
    }

    /// The whole run with the current frame in it, as text that reopens at this step at once.
    pub fn bookmark(&self) -> String {
        formats::write_recording(&self.timeline.bookmark())
    }
}
