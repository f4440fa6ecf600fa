//! Reading and writing every format at once. Sandbox's own page leaves that to its workers.

use crate::{Player, js};
use sandbox_core::Timeline;
use sandbox_core::formats::{self, Format, ReadOptions};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Player {
    /// Opens the text of a file in any format that Sandbox reads. Throws a `Problem`.
    /// The player starts out heading for the step at which the file was left, usually 0.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, file_name: &str) -> Result<Player, JsValue> {
        let mut options = ReadOptions::default();
        options.file_name = file_name.into();
        let opened = formats::read(text, &options).map_err(|problem| js::problem(&problem))?;
        let mut timeline = Timeline::new(opened.recording);
        if timeline.recording().about().title.is_empty() {
            timeline.set_title(file_name);
        }
        timeline.seek(timeline.recording().playhead()).map_err(js::error)?;
        Ok(Self { timeline, warnings: opened.warnings })
    }

    /// What was skipped or ignored in the file.
    #[wasm_bindgen(getter, unchecked_return_type = "Problem[]")]
    pub fn warnings(&self) -> JsValue {
        js::array(self.warnings.iter().map(js::problem))
    }

    /// The current frame in one of `formats`.
    pub fn save(&self, format: &str) -> Result<String, JsValue> {
        let format = Format::from_name(format).ok_or_else(|| js::error("unknown format"))?;
        let about = self.timeline.recording().about().at_step(self.step());
        formats::write(self.world(), &about, format).map_err(js::error)
    }
}
