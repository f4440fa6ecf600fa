//! What a [collection](super::collect) knows of each square of the old store.

use super::store::{EMPTY, Id, LEAF_BYTES, LEAF_FLAG, NODE_BYTES, Store, UNKNOWN};

/// In place of the number of a square that is to be kept, and has not been moved yet.
const WANTED: Id = UNKNOWN - 1;
const PAGE: usize = 1024;

#[derive(Default)]
pub(super) struct Renumbering {
    /// For nodes and for leaves. A page is made when first written, which spreads the cost.
    pages: [Vec<Vec<Id>>; 2],
    /// Squares that are to be kept, with all that they are made of.
    pub to_keep: Vec<Id>,
    /// What the kept squares take.
    pub bytes: usize,
}

impl Renumbering {
    /// The new number of a square that has been moved, or [`UNKNOWN`] for one that is dropped.
    pub(super) fn of(&self, old: Id) -> Id {
        let (list, at) = place_of(old);
        let page = self.pages[list].get(at / PAGE).and_then(|page| page.get(at % PAGE));
        if old == EMPTY { EMPTY } else { page.copied().unwrap_or(UNKNOWN) }
    }

    pub(super) fn is_wanted(&self, old: Id) -> bool {
        self.of(old) == WANTED
    }

    pub(super) fn set(&mut self, old: Id, new: Id) {
        let (list, at) = place_of(old);
        let pages = &mut self.pages[list];
        pages.resize(pages.len().max(at / PAGE + 1), Vec::new());
        pages[at / PAGE].resize(PAGE, UNKNOWN);
        if std::mem::replace(&mut pages[at / PAGE][at % PAGE], new) == UNKNOWN {
            self.bytes += [NODE_BYTES, LEAF_BYTES][list];
        }
    }

    /// Marks the next square that is to be kept, and says whether there was one.
    pub(super) fn mark_next(&mut self, old: &Store) -> bool {
        let Some(id) = self.to_keep.pop() else { return false };
        if id != UNKNOWN && self.of(id) == UNKNOWN {
            self.set(id, WANTED);
            if id & LEAF_FLAG == 0 {
                self.to_keep.extend(old.quads(id));
            }
        }
        true
    }

    /// Moves a whole tree, unless the allowance runs out. Asking again goes on from there.
    pub(super) fn move_tree(
        &mut self,
        id: Id,
        old: &Store,
        new: &mut Store,
        allowance: &mut usize,
    ) -> Option<Id> {
        if id == UNKNOWN || self.of(id) != UNKNOWN {
            return Some(self.of(id));
        }
        let moved = if let Some(stamp) = old.stamp(id) {
            *allowance = allowance.checked_sub(1)?;
            new.leaf(*old.rows(id), stamp)
        } else {
            let mut quads = old.quads(id);
            for quad in &mut quads {
                *quad = self.move_tree(*quad, old, new, allowance)?;
            }
            *allowance = allowance.checked_sub(1)?;
            new.join(quads)
        };
        self.set(id, moved);
        Some(moved)
    }
}

fn place_of(id: Id) -> (usize, usize) {
    (usize::from(id & LEAF_FLAG != 0), (id & !LEAF_FLAG) as usize)
}
