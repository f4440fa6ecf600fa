//! A selection in hand. Each move or turn is a true edit at once, and yet the next one leaves
//! behind what the piece had covered, as if it had been floating.

use super::{Cell, Clip, runs};
use crate::{Edit, Error, Rect, World};

/// The place of a piece in one frame, and what is under it. It holds for as long as nothing else
/// changes that frame.
#[derive(Clone, Debug)]
pub struct Held {
    /// The frame without the piece.
    beneath: World,
    area: Rect,
}

impl Held {
    /// Takes the cells of `area` in hand. Emitters stay where they are.
    pub fn new(world: &World, area: Rect) -> Self {
        let mut beneath = world.clone();
        beneath.apply(&Edit::Fill { area, state: 0 });
        Self { beneath, area }
    }

    /// The edits that take the piece up, and put `clip` down for it with its top left at a cell.
    pub fn put(&self, clip: &Clip, at: Cell) -> Result<Vec<Edit>, Error> {
        let mut edits = Vec::new();
        if let Some(area) = self.beneath.clip(self.area) {
            edits.push(Edit::Fill { area, state: 0 });
            edits.extend(runs::into_edit(self.beneath.runs(area)?));
        }
        edits.extend(clip.paste(&self.beneath, at));
        Ok(edits)
    }

    /// Notes that the edits of [`put`](Self::put) have been made.
    pub fn lies_at(&mut self, clip: &Clip, [x, y]: Cell) {
        self.area = Rect { x, y, width: clip.width(), height: clip.height() };
    }
}
