//! The one way in which a run enters the page's engine: as a recording, a slice at a time.

use crate::{Player, js};
use sandbox_core::formats::{self, Problem};
use sandbox_core::{Budgets, Recording, Sliced, Timeline};
use std::mem;
use wasm_bindgen::prelude::*;

/// `push` the recording in pieces, `work` until all is done, and `finish`.
#[wasm_bindgen]
pub struct Opening(Stage);

enum Stage {
    /// The text so far, and the start of a character that the next piece completes.
    Gathering(String, Vec<u8>),
    Reading(Box<Sliced<Result<Recording, Problem>>>),
    Starting(Box<Sliced<Timeline>>),
}

#[wasm_bindgen]
impl Opening {
    /// Makes room for a recording of so many bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: usize) -> Opening {
        Self(Stage::Gathering(String::with_capacity(bytes), Vec::new()))
    }

    /// Adds the next piece of its UTF-8.
    pub fn push(&mut self, piece: &[u8]) -> Result<(), JsValue> {
        let Stage::Gathering(text, rest) = &mut self.0 else {
            return Err(js::error("the recording is being read"));
        };
        rest.extend(piece);
        let whole = match str::from_utf8(rest) {
            Ok(whole) => Ok(whole),
            Err(cut) if cut.error_len().is_none() => str::from_utf8(&rest[..cut.valid_up_to()]),
            damaged => damaged,
        };
        let whole = whole.map_err(|_| js::error("damaged recording: it is not UTF-8"))?;
        text.push_str(whole);
        *rest = rest[whole.len()..].to_vec();
        Ok(())
    }

    /// Does a little of the work, and says whether all is done. Throws a `Problem`.
    pub fn work(&mut self) -> Result<bool, JsValue> {
        let is_over = match &mut self.0 {
            Stage::Gathering(..) => true,
            Stage::Reading(reading) => reading.work().is_some(),
            Stage::Starting(starting) => return Ok(starting.work().is_some()),
        };
        if is_over {
            self.0 = mem::replace(self, Self::new(0)).0.next()?;
        }
        Ok(false)
    }

    /// How much is done, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        match &self.0 {
            Stage::Gathering(..) => 0.0,
            Stage::Reading(reading) => reading.progress() / 2.0,
            Stage::Starting(starting) => 0.5 + starting.progress() / 2.0,
        }
    }

    /// The player, heading for the step at which the recording was left.
    pub fn finish(&mut self) -> Result<Player, JsValue> {
        let Stage::Starting(starting) = mem::replace(self, Self::new(0)).0 else {
            return Err(js::error("the recording has not been read"));
        };
        let mut timeline = starting.finish();
        timeline.seek(timeline.recording().playhead()).map_err(js::error)?;
        Ok(Player { timeline, warnings: Vec::new() })
    }
}

impl Stage {
    fn next(self) -> Result<Self, JsValue> {
        Ok(match self {
            Self::Gathering(text, _) => {
                Self::Reading(Box::new(formats::read_recording_in_slices(text)))
            }
            Self::Reading(reading) => {
                let recording = reading.finish().map_err(|problem| js::problem(&problem))?;
                let budget = Budgets::in_force().checkpoints;
                Self::Starting(Box::new(Timeline::in_slices(recording, budget)))
            }
            last => last,
        })
    }
}
