//! Which cells a picture of a world or of a run shows, and how large it is in a file.

use super::Camera;
use crate::{Error, Recording, Rect, Timeline, World};

/// Below the scale at which the view draws grid lines on a bounded world.
const MAX_PIXELS_PER_CELL: u64 = 16;

/// The cells that a picture of a world shows: its grid, or else its live cells with a margin.
pub fn window_around(world: &World) -> Rect {
    let extent = world.extent();
    world.bounds().unwrap_or_else(|| extent.grown(2 + extent.width.max(extent.height) / 64))
}

/// The grid of a run that has the same one throughout, and so needs no [`Framing`].
pub fn lasting_grid(recording: &Recording) -> Option<Rect> {
    recording.start().bounds().filter(|_| !recording.edits().iter().any(|(_, edit)| edit.regrids()))
}

/// A pass through a run before it is exported, to find the window that holds all of its frames.
pub struct Framing {
    /// Those after the one that the timeline is heading for.
    steps: Box<dyn Iterator<Item = u64>>,
    needed_by: fn(&World) -> Rect,
    window: Rect,
}

impl Framing {
    /// Looks at a timeline's target, and then at each of `steps`. Empty frames need no cells.
    pub fn new(steps: impl Iterator<Item = u64> + 'static, needed_by: fn(&World) -> Rect) -> Self {
        Self { steps: Box::new(steps), needed_by, window: Rect::default() }
    }

    /// Takes the timeline a little further, and says whether the window is now final.
    pub fn work(&mut self, timeline: &mut Timeline) -> Result<bool, Error> {
        if timeline.is_seeking() {
            return timeline.work().map(|()| false);
        }
        let world = timeline.world();
        if world.extent().width > 0 {
            self.window = self.window.union((self.needed_by)(world));
        }
        self.steps.next().map_or(Ok(true), |step| timeline.seek(step).map(|()| false))
    }

    /// What the frames so far need.
    pub fn window(&self) -> Rect {
        self.window
    }
}

impl Camera {
    /// Frames `window` for a still image: up to 1280 pixels a side, or 4096 if it has more cells.
    pub fn for_still(window: Rect) -> Self {
        Self::framing(window, 1280, 4096)
    }

    /// Frames `window` for an animation: up to 720 pixels a side, or 1024 if it has more cells.
    pub fn for_animation(window: Rect) -> Self {
        Self::framing(window, 720, 1024)
    }

    /// A small window is enlarged by a whole number towards `ideal` pixels a side. A large one is
    /// halved until it is within `most`, so that every pixel stands for as many cells.
    fn framing(window: Rect, ideal: u64, most: u64) -> Self {
        let sides = [window.width.max(1), window.height.max(1)];
        let longer = sides[0].max(sides[1]);
        let enlargement = (ideal / longer).clamp(1, MAX_PIXELS_PER_CELL);
        let reduction = longer.div_ceil(most).next_power_of_two();
        let [width, height] = sides.map(|cells| (cells.div_ceil(reduction) * enlargement) as u32);
        Self::fit(window, width, height)
    }
}
