//! Where a run starts: a new world, stored work, or the first frame as text to rewrite.

use crate::{Player, js};
use sandbox_core::formats::{self, Format, Opened, ReadOptions};
use sandbox_core::{Recording, Rect, Timeline, World, draw, limits, random};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/**
 * `leftOut` counts the later edits that do not fit, and is missing if the run is as it was.
 * `drawing` is the fate of what was drawn meanwhile.
 */
export interface Retyped { leftOut?: number; drawing: "none" | "kept" | "cut"; warnings: Problem[] }
"#;

/// The most rows, and the most columns, of a bounded world.
#[wasm_bindgen(js_name = maxSide)]
pub fn max_side() -> usize {
    limits::MAX_SIDE
}

/// The size of the largest file that a [`Player`] opens, so that a larger one need not be read.
#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    limits::MAX_TEXT_BYTES
}

#[wasm_bindgen]
impl Player {
    /// Takes up an autosave, however long it is. Throws a `Problem`.
    pub fn stored(text: &str) -> Result<Player, JsValue> {
        let stored =
            formats::read_stored_recording(text).map_err(|problem| js::problem(&problem))?;
        let playhead = stored.playhead();
        let mut player = Self::playing(stored);
        player.timeline.seek(playhead).map_err(js::error)?;
        Ok(player)
    }

    /// A sand world with the given percentages of each element. All 0 is a blank one.
    #[wasm_bindgen(js_name = randomSand)]
    pub fn random_sand(
        rows: usize,
        cols: usize,
        wall: u32,
        sand: u32,
        water: u32,
        seed: u32,
    ) -> Result<Player, JsValue> {
        let grid = random::grid(rows, cols, [wall, sand, water], seed.into());
        Ok(Self::starting_with(grid.map_err(js::error)?.into()))
    }

    /// A Life world with the given percentage of live cells, by default Conway's on a plane. An
    /// unbounded one has them in a patch of this size.
    #[wasm_bindgen(js_name = randomLife)]
    pub fn random_life(
        rows: usize,
        cols: usize,
        alive: u32,
        seed: u32,
        rule: Option<String>,
        topology: Option<String>,
    ) -> Result<Player, JsValue> {
        let board = random::board(rows, cols, alive, seed.into());
        let mut draft = Self::starting_with(board.map_err(js::error)?.into());
        draft.change_rule(rule.as_deref().unwrap_or("Life"))?;
        draft.change_grid(topology.as_deref().unwrap_or("plane"), rows as u32, cols as u32)?;
        Ok(Self::starting_with(draft.world().clone()))
    }

    /// Step 0, with what was drawn there, in its usual format. Nothing if it spans more than
    /// `most_cells`.
    #[wasm_bindgen(js_name = startAsText)]
    pub fn start_as_text(&self, most_cells: u32) -> Result<Option<String>, JsValue> {
        let start = self.first_frame()?;
        let (world, about) = (start.world(), start.recording().about());
        let Rect { width, height, .. } = world.extent();
        let write =
            || formats::write_bare(world, about, Format::for_world(world)[0]).map_err(js::error);
        (width.saturating_mul(height) <= most_cells.into()).then(write).transpose()
    }

    /// Makes typed text step 0, in place of any change that is not yet finished. What has been
    /// drawn there since it read as `shown` stays on top of it. Throws a `Problem`.
    #[wasm_bindgen(unchecked_return_type = "Retyped")]
    pub fn retype(&mut self, text: &str, shown: Option<String>) -> Result<JsValue, JsValue> {
        let read = |text: &str| {
            formats::read(text, &ReadOptions::default()).map_err(|problem| js::problem(&problem))
        };
        let Opened { recording: typed, warnings, format, .. } = read(text)?;
        if matches!(format, Format::Recording | Format::PlainReplay) {
            return Err(js::error("this is a whole run and not one world; open it as a file"));
        }
        self.timeline.cancel_change();
        let old = self.timeline.recording().about();
        let mut about = match format {
            // These have no room for a name or comments, and so say nothing of them.
            Format::SandWorld | Format::Board => old.clone(),
            _ => typed.about().clone(),
        };
        if about.title.is_empty() {
            about.title.clone_from(&old.title);
        }
        let mut start = typed.start().clone();
        let mut drawing = "none";
        if let Some(shown) = shown {
            let (before, now) = (read(&shown)?.recording, self.first_frame()?);
            if before.start() != now.world() {
                let carried = draw::carry_over(before.start(), now.world(), &mut start);
                drawing = if carried { "kept" } else { "cut" };
            }
        }
        let left_out = self.timeline.restart(start, about);
        Ok(js::object(&[
            ("leftOut", left_out.into()),
            ("drawing", drawing.into()),
            ("warnings", js::array(warnings.iter().map(js::problem))),
        ]))
    }
}

impl Player {
    fn first_frame(&self) -> Result<Timeline, JsValue> {
        self.timeline.fork(0).map_err(js::error)
    }

    fn starting_with(world: World) -> Self {
        Self::playing(Recording::new(world))
    }

    fn playing(recording: Recording) -> Self {
        Self { timeline: Timeline::new(recording), warnings: Vec::new() }
    }
}
