//! A run and its playhead.

use crate::js;
use js_sys::BigInt;
use sandbox_core::{State, Timeline, World};
use wasm_bindgen::prelude::*;

/// An open world. Seeking takes time, and the caller owns the clock: call `work` while `busy`.
#[wasm_bindgen]
pub struct Player {
    pub(crate) timeline: Timeline,
    #[cfg_attr(feature = "page", allow(dead_code, reason = "the page reads files elsewhere"))]
    pub(crate) warnings: Vec<sandbox_core::formats::Problem>,
}

#[wasm_bindgen]
impl Player {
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

    /// The current frame's rule as Golly spells it, such as `B3/S23`. Sand has none.
    #[wasm_bindgen(getter)]
    pub fn rule(&self) -> Option<String> {
        self.world().rule()
    }

    /// Whether the current frame's grid has loose edges, joined edges or, in some direction, no end.
    #[wasm_bindgen(getter, unchecked_return_type = "Topology")]
    pub fn topology(&self) -> String {
        match (self.world().bounds(), self.world().topology()) {
            (None, _) => "unbounded",
            (_, "plane") => "plane",
            _ => "torus",
        }
        .into()
    }

    /// The exact shape of that grid: one of those, or such as `Klein bottle`, `sphere` or `tube`.
    #[wasm_bindgen(getter, js_name = gridShape)]
    pub fn grid_shape(&self) -> String {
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

    /// The population of the current frame: `sand` and `water`, `alive`, or a rule's other states.
    #[wasm_bindgen(getter, unchecked_return_type = "Count[]")]
    pub fn counts(&self) -> JsValue {
        let count = |(state, count): (&State, u128)| {
            js::object(&[("name", state.name().into()), ("count", count.into())])
        };
        js::array(self.world().tally().map(count))
    }

    /// The state of a cell: 0 for empty or dead, 1 for wall or alive, 2 for sand and 3 for water.
    /// Other rules number their states as their files do.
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
}

impl Player {
    pub(crate) fn world(&self) -> &World {
        self.timeline.world()
    }
}
