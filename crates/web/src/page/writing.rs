//! The one way in which a run or a frame leaves the page's engine: as a recording, a piece at a time.

use crate::{Player, js};
use js_sys::BigInt;
use sandbox_core::{Recording, Timeline, World, draw, formats};
use wasm_bindgen::prelude::*;

/// A recording in the making. It has its own copy of the run, so the player can go on meanwhile.
/// Call `work` until it says that all is done, and `take` the text in pieces on the way.
#[wasm_bindgen]
pub struct Writing {
    stage: Stage,
    written: Vec<u8>,
}

enum Stage {
    /// On the way to the keyframe of a recording that is to be cut at `end`.
    Seeking {
        timeline: Box<Timeline>,
        set_out_from: u64,
        end: u64,
    },
    Writing(Box<dyn Iterator<Item = String>>),
}

#[wasm_bindgen]
impl Player {
    /// Begins a recording that opens at once at `from`, and ends at `to`.
    pub fn excerpt(&self, from: BigInt, to: BigInt) -> Result<Writing, JsValue> {
        let (from, end) = (js::step(from)?, js::step(to)?);
        if from > end {
            return Err(js::error("a range goes forwards"));
        }
        let timeline = Box::new(self.timeline.fork(from).map_err(js::error)?);
        Ok(Stage::Seeking { set_out_from: timeline.step(), timeline, end }.into())
    }

    /// Begins what `bookmark` gives at once.
    #[wasm_bindgen(js_name = beginBookmark)]
    pub fn begin_bookmark(&self) -> Writing {
        Stage::writing(self.timeline.bookmark()).into()
    }

    /// Begins what `recording` gives at once.
    #[wasm_bindgen(js_name = beginRecording)]
    pub fn begin_recording(&self, playhead: BigInt) -> Result<Writing, JsValue> {
        let mut recording = self.timeline.recording().clone();
        recording.set_playhead(js::step(playhead)?).map_err(js::error)?;
        Ok(Stage::writing(recording).into())
    }

    /// Begins a recording that starts with the current frame.
    #[wasm_bindgen(js_name = beginFrame)]
    pub fn begin_frame(&self) -> Writing {
        self.begin_still(self.world().clone(), self.step())
    }

    /// Likewise, with the edits of the next step as those of its step 1.
    #[wasm_bindgen(js_name = beginStep)]
    pub fn begin_step(&self) -> Result<Writing, JsValue> {
        let mut recording = Recording::new(self.world().clone());
        let edits = self.timeline.recording().edits().iter();
        for (_, edit) in edits.filter(|(step, _)| *step == self.step() + 1) {
            recording.push_edit(1, edit.clone()).map_err(js::error)?;
        }
        Ok(Stage::writing(recording).into())
    }

    /// Likewise for step 0 with what was drawn there, unless it spans more than `most_cells`.
    #[wasm_bindgen(js_name = beginStart)]
    pub fn begin_start(&self, most_cells: u32) -> Result<Option<Writing>, JsValue> {
        let mut first = self.timeline.fork(0).map_err(js::error)?;
        let start = first.go_to(0).map_err(js::error)?;
        let cells = start.extent().width.saturating_mul(start.extent().height);
        Ok((cells <= most_cells.into()).then(|| self.begin_still(start.clone(), 0)))
    }

    /// Likewise for the current frame's kind, rule and grid alone.
    #[wasm_bindgen(js_name = beginBlank)]
    pub fn begin_blank(&self) -> Writing {
        self.begin_still(draw::emptied(self.world()), 0)
    }

    fn begin_still(&self, world: World, step: u64) -> Writing {
        let mut recording = Recording::new(world);
        *recording.about_mut() = self.timeline.recording().about().at_step(step);
        Stage::writing(recording).into()
    }
}

#[wasm_bindgen]
impl Writing {
    /// Does a little of the work, and says whether all is done.
    pub fn work(&mut self) -> Result<bool, JsValue> {
        match &mut self.stage {
            Stage::Seeking { timeline, .. } if timeline.is_seeking() => {
                timeline.work().map_err(js::error)?;
            }
            Stage::Seeking { timeline, end, .. } => {
                let mut recording = timeline.bookmark();
                recording.truncate(*end).map_err(js::error)?;
                self.stage = Stage::writing(recording);
            }
            Stage::Writing(pieces) => match pieces.next() {
                Some(piece) => self.written.extend(piece.as_bytes()),
                None => return Ok(true),
            },
        }
        Ok(false)
    }

    /// How much of the way to the keyframe is done, from 0 to 1. The text's length is not known.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> Option<f64> {
        let Stage::Seeking { timeline, set_out_from, .. } = &self.stage else { return None };
        let gone = |step: u64| step.saturating_sub(*set_out_from) as f64;
        Some(gone(timeline.step()) / gone(timeline.target()).max(1.0))
    }

    /// The next piece of the text: whatever has been written since the last.
    pub fn take(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.written)
    }
}

impl Stage {
    fn writing(recording: Recording) -> Self {
        Self::Writing(Box::new(formats::write_recording_in_pieces(recording).fuse()))
    }
}

impl From<Stage> for Writing {
    fn from(stage: Stage) -> Self {
        Self { stage, written: Vec::new() }
    }
}
