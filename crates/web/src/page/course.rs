//! The little that the course's tools ask of the page's own engine. The rest is in `jobs`.

use crate::{Player, js};
use sandbox_core::explain::Trail;
use sandbox_core::rubric;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Player {
    /// Where the current frame, saved as a world, would fall short of the assignment's rubric.
    #[wasm_bindgen(js_name = checkRubric, unchecked_return_type = "string[]")]
    pub fn check_rubric(&self) -> JsValue {
        js::array(rubric::check_world(self.world()).iter().map(JsValue::from))
    }

    /// Whether every frame of the run is the course's sand.
    #[wasm_bindgen(getter, js_name = isCourseSand)]
    pub fn is_course_sand(&self) -> bool {
        self.timeline.recording().is_course_sand()
    }

    /// How many steps each way the search for a grain's path needs.
    #[wasm_bindgen(getter, js_name = trailReach)]
    pub fn trail_reach(&self) -> u64 {
        Trail::reach(self.world())
    }
}
