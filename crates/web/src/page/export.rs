//! A recording that is written a piece at a time, and the picture of one frame.

use crate::screen::{opaque, theme};
use crate::{Player, js};
use js_sys::BigInt;
use sandbox_core::view::{self, Camera};
use sandbox_core::{Timeline, formats};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// A recording in the making. It has a playhead of its own, so the player can go on meanwhile.
/// Call `work` until it says that all is done, and `take` the file in pieces on the way.
#[wasm_bindgen]
pub struct Export {
    /// On its way to the keyframe.
    timeline: Timeline,
    set_out_from: u64,
    /// Where the recording is to be cut, if anywhere.
    end: Option<u64>,
    pieces: Option<Box<dyn Iterator<Item = String>>>,
    written: Vec<u8>,
}

#[wasm_bindgen]
impl Player {
    /// Begins a recording that opens at once at `from`, and ends at `to`.
    pub fn excerpt(&self, from: BigInt, to: BigInt) -> Result<Export, JsValue> {
        let (from, to) = (js::step(from)?, js::step(to)?);
        if from > to {
            return Err(js::error("a range goes forwards"));
        }
        Export::new(self, from, Some(to))
    }

    /// Begins what `bookmark` gives at once.
    #[wasm_bindgen(js_name = beginBookmark)]
    pub fn begin_bookmark(&self) -> Result<Export, JsValue> {
        Export::new(self, self.step(), None)
    }

    /// The current frame, whole, at a size that suits an image file.
    pub fn picture(&self, dark: bool) -> Result<ImageData, JsValue> {
        let camera = Camera::for_still(view::window_around(self.world()));
        let mut pixels = vec![[0; 4]; camera.width() as usize * camera.height() as usize];
        view::paint(self.world(), &camera, theme(dark), None, &opaque, &mut pixels);
        // `ImageData` made from a slice is a view of wasm memory, and these pixels do not last.
        let copy = js_sys::Uint8ClampedArray::from(pixels.as_flattened());
        ImageData::new_with_js_u8_clamped_array(&copy, camera.width())
    }
}

#[wasm_bindgen]
impl Export {
    /// Does a little of the work, and says whether all is done.
    pub fn work(&mut self) -> Result<bool, JsValue> {
        if let Some(pieces) = &mut self.pieces {
            return Ok(pieces.next().map(|piece| self.written.extend(piece.as_bytes())).is_none());
        }
        if self.timeline.is_seeking() {
            self.timeline.work().map_err(js::error)?;
        } else {
            let mut recording = self.timeline.bookmark();
            self.end.map_or(Ok(()), |end| recording.truncate(end)).map_err(js::error)?;
            self.pieces = Some(Box::new(formats::write_recording_in_pieces(recording)));
        }
        Ok(false)
    }

    /// How much of the way to the keyframe is done, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        let gone = |step: u64| step.saturating_sub(self.set_out_from) as f64;
        gone(self.timeline.step()) / gone(self.timeline.target()).max(1.0)
    }

    /// How long the next piece is so far.
    #[wasm_bindgen(getter, js_name = bytesReady)]
    pub fn bytes_ready(&self) -> usize {
        self.written.len()
    }

    /// The next piece of the file: whatever has been written since the last.
    pub fn take(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.written)
    }
}

impl Export {
    fn new(of: &Player, keyframe: u64, end: Option<u64>) -> Result<Self, JsValue> {
        let timeline = of.timeline.fork(keyframe).map_err(js::error)?;
        Ok(Self { set_out_from: timeline.step(), timeline, end, pieces: None, written: Vec::new() })
    }
}
