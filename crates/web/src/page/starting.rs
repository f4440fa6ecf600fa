//! Where a run starts: a new world, or the first frame as text to rewrite.

use crate::{Player, js};
use sandbox_core::formats::{self, Format};
use sandbox_core::{Recording, Rect, Timeline, World, limits, random};
use wasm_bindgen::prelude::*;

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
        let start = self.timeline.fork(0).map_err(js::error)?;
        let (world, about) = (start.world(), start.recording().about());
        let Rect { width, height, .. } = world.extent();
        let write = || formats::write(world, about, Format::for_world(world)[0]).map_err(js::error);
        (width.saturating_mul(height) <= most_cells.into()).then(write).transpose()
    }

    /// This run from `other`'s current frame in place of its own step 0. Returns it with the
    /// number of later edits that do not fit the new world, and so are left out.
    #[wasm_bindgen(js_name = restartedFrom)]
    #[wasm_bindgen(unchecked_return_type = "{ player: Player, leftOut: number }")]
    pub fn restarted_from(&self, other: &Player) -> Result<JsValue, JsValue> {
        let old = self.timeline.recording();
        let mut new = Recording::new(other.world().clone());
        new.about_mut().clone_from(old.about());
        new.set_end(old.end()).map_err(js::error)?;
        old.markers().iter().for_each(|(step, name)| new.set_marker(*step, name));
        let same_kind = old.start().kind() == new.start().kind();
        let mut left_out = 0_u32;
        for (step, edit) in old.edits().iter().filter(|(step, _)| *step > 0) {
            if !same_kind || new.push_edit(*step, edit.clone()).is_err() {
                left_out += 1;
            }
        }
        Ok(js::object(&[("player", Self::playing(new).into()), ("leftOut", left_out.into())]))
    }
}

impl Player {
    fn starting_with(world: World) -> Self {
        Self::playing(Recording::new(world))
    }

    fn playing(recording: Recording) -> Self {
        Self { timeline: Timeline::new(recording), warnings: Vec::new() }
    }
}
