//! A run and its playhead.

use crate::js;
use js_sys::BigInt;
use sandbox_core::formats::{self, Format, Problem, ReadOptions};
use sandbox_core::{State, Timeline, World};
use wasm_bindgen::prelude::*;

/// An open world. Seeking takes time, and the caller owns the clock: call `work` while `busy`.
#[wasm_bindgen]
pub struct Player {
    pub(crate) timeline: Timeline,
    pub(crate) warnings: Vec<Problem>,
}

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

    /// The file's own title, or else its name.
    #[wasm_bindgen(getter)]
    pub fn title(&self) -> String {
        self.timeline.recording().about().title.clone()
    }

    /// Renames the run.
    #[wasm_bindgen(setter)]
    pub fn set_title(&mut self, title: &str) {
        self.timeline.set_title(title);
    }

    /// Who made or found the world, or nothing.
    #[wasm_bindgen(getter)]
    pub fn author(&self) -> String {
        self.timeline.recording().about().author.clone()
    }

    /// The file's comments, with a line break between them.
    #[wasm_bindgen(getter)]
    pub fn comments(&self) -> String {
        self.timeline.recording().about().comments.join("\n")
    }

    /// The generation of the current frame: the file's own, plus the step.
    #[wasm_bindgen(getter)]
    pub fn generation(&self) -> u128 {
        self.timeline.recording().about().generation.saturating_add(self.step().into())
    }

    /// Which automaton this is.
    #[wasm_bindgen(getter, unchecked_return_type = "'sand' | 'life'")]
    pub fn kind(&self) -> String {
        self.world().kind().into()
    }

    /// The current frame's rule, in the form `B3/S23`. Sand has none.
    #[wasm_bindgen(getter)]
    pub fn rule(&self) -> Option<String> {
        self.world().rule()
    }

    /// The shape of the current frame's grid.
    #[wasm_bindgen(getter, unchecked_return_type = "Topology")]
    pub fn topology(&self) -> String {
        self.world().topology().into()
    }

    /// The height of the world in cells.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> u64 {
        self.world().extent().height
    }

    /// The width of the world in cells.
    #[wasm_bindgen(getter)]
    pub fn cols(&self) -> u64 {
        self.world().extent().width
    }

    /// The step of the current frame. During a seek it is somewhere on the way.
    #[wasm_bindgen(getter)]
    pub fn step(&self) -> u64 {
        self.timeline.step()
    }

    /// The step being sought, or `step` when there is no seek.
    #[wasm_bindgen(getter)]
    pub fn target(&self) -> u64 {
        self.timeline.target()
    }

    /// The last step of the timeline.
    #[wasm_bindgen(getter)]
    pub fn end(&self) -> u64 {
        self.timeline.recording().end()
    }

    /// The population of the current frame: `sand` and `water`, or `alive`.
    #[wasm_bindgen(getter, unchecked_return_type = "Count[]")]
    pub fn counts(&self) -> JsValue {
        let count = |(state, count): (&State, u128)| {
            js::object(&[("name", state.name().into()), ("count", count.into())])
        };
        js::array(self.world().tally().map(count))
    }

    /// The state of a cell: 0 for empty or dead, 1 for wall or alive, 2 for sand and 3 for water.
    pub fn cell(&self, x: i64, y: i64) -> u8 {
        self.world().cell(x, y)
    }

    /// Whether the next step would change nothing.
    #[wasm_bindgen(getter)]
    pub fn stable(&self) -> bool {
        self.world().is_stable()
    }

    /// How the run repeats, once that is known. A period of 1 means that it has settled.
    #[wasm_bindgen(getter, unchecked_return_type = "Repeat | undefined")]
    pub fn repeat(&self) -> JsValue {
        self.timeline.repeat().map_or(JsValue::UNDEFINED, |repeat| {
            js::object(&[
                ("from", repeat.from.into()),
                ("period", repeat.period.into()),
                ("shift", js::array(repeat.shift.map(JsValue::from))),
                ("speed", repeat.speed().into()),
            ])
        })
    }

    /// Heads for a step, in place of any earlier target, and grows `end` to cover it.
    /// What an unfinished seek added to `end` is taken back.
    pub fn seek(&mut self, step: BigInt) -> Result<(), JsValue> {
        self.timeline.seek(js::step(step)?).map_err(js::error)
    }

    /// Whether `work` has anything to do.
    #[wasm_bindgen(getter)]
    pub fn busy(&self) -> bool {
        self.timeline.is_busy()
    }

    /// Does about a millisecond of work: towards the target, or else to make later seeks quick.
    pub fn work(&mut self) -> Result<(), JsValue> {
        self.timeline.work().map_err(js::error)
    }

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

    /// The current frame in one of `formats`.
    pub fn save(&self, format: &str) -> Result<String, JsValue> {
        let format = Format::from_name(format).ok_or_else(|| js::error("unknown format"))?;
        let about = self.timeline.recording().about().at_step(self.step());
        let write = if cfg!(feature = "page") { formats::write_bare } else { formats::write };
        write(self.world(), &about, format).map_err(js::error)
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

impl Player {
    pub(crate) fn world(&self) -> &World {
        self.timeline.world()
    }
}
