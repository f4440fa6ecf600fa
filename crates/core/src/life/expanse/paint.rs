//! Setting cells. A tree never changes, so this makes a new one that shares what was left alone.

use super::Expanse;
use super::leaf::{BLANK, Leaf, Stamp};
use super::reshape::Tree;
use super::store::{EMPTY, Id, Map, Store};
use crate::automaton::Automaton;
use crate::{Error, Rect, Run};

/// How far from the origin cells can be set.
const REACH: i64 = 1 << (Tree::MAX_LEVEL - 1);
/// A longer run is filled as a rectangle, at a cost that does not grow with its length.
const SHORT_RUN: i64 = 1024;
/// The most leaves whose patches wait at once.
const MAX_PATCHES: usize = 1 << 12;

/// Left, top, right and bottom, the last two exclusive.
type Sides = [i64; 4];

/// The cells of one leaf that are to be cleared, and then those that are to be set.
struct Patch {
    cleared: Leaf,
    cells: Leaf,
}

impl Expanse {
    /// Sets cells, run by run, as far as they are in the grid and within 2^61 of the origin. An error
    /// says that the world no longer fits its memory, but the cells are set all the same.
    pub(crate) fn paint(&mut self, runs: &[Run]) -> Result<(), Error> {
        self.paint_areas(&mut runs.iter().map(|run| (run.area(), run.state)))
    }

    /// A copy without the cells outside `area`.
    pub(super) fn cropped(&self, area: Rect) -> Result<Self, Error> {
        let mut part = self.clone();
        part.crop(area).map(|()| part)
    }

    pub(crate) fn crop(&mut self, area: Rect) -> Result<(), Error> {
        let all = self.extent();
        let outside = match all.intersection(area) {
            None => [all; 4],
            Some(inside) => [
                Rect { width: inside.x.abs_diff(all.x), ..all },
                Rect { height: inside.y.abs_diff(all.y), ..all },
                Rect { x: inside.columns().end, width: all.width - inside.width, ..all },
                Rect { y: inside.rows().end, height: all.height - inside.height, ..all },
            ],
        };
        self.paint_areas(&mut outside.into_iter().map(|area| (area, 0)))
    }

    pub(crate) fn paint_areas(
        &mut self,
        areas: &mut dyn Iterator<Item = (Rect, u8)>,
    ) -> Result<(), Error> {
        self.rebuild(|old, store| {
            let (stamp, room) = (old.stamp, within_reach(old.grid.area()));
            let mut painter = Painter { store, stamp, tree: old.tree(), patches: Map::default() };
            for (area, state) in areas {
                let sides = within_reach(area);
                painter.paint(
                    [0, 1, 2, 3].map(|i| sides[i].clamp(room[i % 2], room[i % 2 + 2])),
                    state,
                );
            }
            painter.apply_patches();
            Ok(painter.tree)
        })?;
        self.lock().make_room()
    }
}

fn within_reach(Rect { x, y, width, height }: Rect) -> Sides {
    [x, y, x.saturating_add_unsigned(width), y.saturating_add_unsigned(height)]
        .map(|side| side.clamp(-REACH, REACH))
}

struct Painter<'a> {
    store: &'a mut Store,
    stamp: Stamp,
    tree: Tree,
    /// Short runs wait here, by their leaf's corner, so that each leaf is replaced once.
    patches: Map<[i64; 2], Patch>,
}

impl Painter<'_> {
    fn paint(&mut self, sides @ [left, top, right, bottom]: Sides, state: u8) {
        if left == right || top == bottom {
            return;
        }
        let farthest = [!left, !top, right - 1, bottom - 1].into_iter().fold(1, i64::max);
        self.tree = self.tree.grown_to(farthest.ilog2() + 2, self.store);
        if bottom - top == 1 && right - left <= SHORT_RUN {
            if self.patches.len() >= MAX_PATCHES {
                self.apply_patches();
            }
            return self.patch(left, right, top, state);
        }
        self.apply_patches();
        let (Tree { id, level }, radius) = (self.tree, self.tree.radius() as i64);
        self.tree.id =
            self.fill(id, level, sides.map(|side| side + radius), state, &mut Map::default());
    }

    fn patch(&mut self, left: i64, right: i64, y: i64, state: u8) {
        let packing = self.stamp.packing();
        let side = packing.side() as i64;
        for corner in (left & -side..right).step_by(packing.side()) {
            let patch = self.patches.entry([corner, y & -side]);
            let patch = patch.or_insert(Patch { cleared: BLANK, cells: BLANK });
            let columns = [(left - corner).max(0) as usize, (right - corner).min(side) as usize];
            packing.fill(&mut patch.cleared, (y & (side - 1)) as usize, columns, u8::MAX);
            packing.fill(&mut patch.cells, (y & (side - 1)) as usize, columns, state);
        }
    }

    fn apply_patches(&mut self) {
        let (patches, radius) = (std::mem::take(&mut self.patches), self.tree.radius() as i64);
        let placed = patches.iter().map(|(corner, patch)| (corner.map(|at| at + radius), patch));
        self.tree.id = self.patched(self.tree.id, self.tree.level, &mut Vec::from_iter(placed));
    }

    /// Each binary digit of a corner, counted from the tree's own, picks a quadrant. The patches go
    /// down the tree together, so that each node is replaced once too.
    fn patched(&mut self, id: Id, level: u32, patches: &mut [([i64; 2], &Patch)]) -> Id {
        let Some((_, patch)) = patches.first() else { return id };
        if level == self.stamp.packing().level() {
            let old = self.store.rows(id);
            let rows = std::array::from_fn(|row| old[row] & !patch.cleared[row] | patch.cells[row]);
            return self.store.leaf(rows, self.stamp);
        }
        let (mut quads, mut rest) = (self.store.quads(id), patches);
        for (i, quad) in (0..).zip(&mut quads) {
            let mut inside = 0;
            for next in 0..rest.len() {
                if rest[next].0.map(|at| at >> (level - 1) & 1) == [i % 2, i / 2] {
                    rest.swap(inside, next);
                    inside += 1;
                }
            }
            let (own, others) = rest.split_at_mut(inside);
            (*quad, rest) = (self.patched(*quad, level - 1, own), others);
        }
        self.store.join(quads)
    }

    /// `sides` count from the square's corner.
    fn fill(
        &mut self,
        id: Id,
        level: u32,
        sides: Sides,
        state: u8,
        done: &mut Map<(Id, u32, Sides), Id>,
    ) -> Id {
        let side = 1 << level;
        let sides @ [left, top, right, bottom] = sides.map(|at| at.clamp(0, side));
        let id = if sides == [0, 0, side, side] { EMPTY } else { id };
        if left == right || top == bottom || id == EMPTY && state == 0 {
            return id;
        } else if let Some(filled) = done.get(&(id, level, sides)) {
            return *filled;
        }
        let filled = if level == self.stamp.packing().level() {
            let mut rows = *self.store.rows(id);
            for y in top as usize..bottom as usize {
                self.stamp.packing().fill(&mut rows, y, [left as usize, right as usize], state);
            }
            self.store.leaf(rows, self.stamp)
        } else {
            let mut quads = self.store.quads(id);
            for (i, quad) in (0..).zip(&mut quads) {
                let (x, y) = (i % 2 * (side / 2), i / 2 * (side / 2));
                *quad = self.fill(
                    *quad,
                    level - 1,
                    [left - x, top - y, right - x, bottom - y],
                    state,
                    done,
                );
            }
            self.store.join(quads)
        };
        done.insert((id, level, sides), filled);
        filled
    }
}
