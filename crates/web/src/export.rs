//! Files that take many frames to make.

use crate::js;
use sandbox_core::Timeline;
use sandbox_core::formats::PlainReplay;
use std::ops::RangeInclusive;
use wasm_bindgen::prelude::*;

/// A file in the making. It has a playhead of its own, so the player can go on meanwhile.
#[wasm_bindgen]
pub struct Export {
    timeline: Timeline,
    last: u64,
    replay: PlainReplay,
    done: bool,
}

impl Export {
    pub(crate) fn plain_replay(of: &Timeline, steps: RangeInclusive<u64>) -> Result<Self, JsValue> {
        let (first, last) = steps.into_inner();
        let span = last.checked_sub(first).ok_or_else(|| js::error("the range is empty"))?;
        let title = &of.recording().about().title;
        let replay = PlainReplay::new(of.world().extent(), span.saturating_add(1), title);
        let replay = replay.map_err(js::error)?.starting_at(first);
        let timeline = of.fork(first).map_err(js::error)?;
        Ok(Self { timeline, last, replay, done: false })
    }
}

#[wasm_bindgen]
impl Export {
    /// Does a little of the work, and says whether all is done.
    pub fn work(&mut self) -> Result<bool, JsValue> {
        if self.timeline.is_seeking() {
            self.timeline.work().map_err(js::error)?;
        } else if !self.done {
            self.replay.push(self.timeline.world());
            self.done = self.timeline.step() == self.last;
            self.timeline.seek(self.last.min(self.timeline.step() + 1)).map_err(js::error)?;
        }
        Ok(self.done)
    }

    /// How much is done, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        (self.timeline.step() + u64::from(self.done)) as f64 / (self.last + 1) as f64
    }

    /// Does what work is left, and gives up the file.
    pub fn finish(mut self) -> Result<Vec<u8>, JsValue> {
        while !self.work()? {}
        Ok(self.replay.finish().into_bytes())
    }
}
