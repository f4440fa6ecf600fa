//! Setting cells. A tree never changes, so this makes a new one that shares what was left alone.

use super::Universe;
use super::reshape::Tree;
use super::store::{EMPTY, Id, Map, Store};
use super::tile::{BLANK, LEAF_LEVEL, LEAF_SIDE, Leaf};
use crate::life::Rule;
use crate::{Error, Rect, Run};

/// How far from the origin cells can be set.
const REACH: i64 = 1 << (Tree::MAX_LEVEL - 1);
/// A longer run is filled as a rectangle, at a cost that does not grow with its length.
const SHORT_RUN: i64 = 1024;
/// The most leaves whose patches wait at once.
const MAX_PATCHES: usize = 1 << 12;

/// Left, top, right and bottom, the last two exclusive.
type Sides = [i64; 4];

/// The cells of one leaf that are to die, and then those that are to live.
struct Patch {
    dead: Leaf,
    alive: Leaf,
}

impl Universe {
    /// Sets cells, run by run, as far as they are within 2^61 of the origin. An error says that the
    /// world no longer fits its memory, but the cells are set all the same.
    pub fn paint(&mut self, runs: &[Run]) -> Result<(), Error> {
        self.paint_areas(&mut runs.iter().map(|run| (run.area(), run.state != 0)))
    }

    /// Like [`paint`](Self::paint), for a rectangle of any size.
    pub fn fill(&mut self, area: Rect, alive: bool) -> Result<(), Error> {
        self.paint_areas(&mut std::iter::once((area, alive)))
    }

    /// A copy without the cells outside `area`.
    pub(super) fn cropped(&self, area: Rect) -> Result<Self, Error> {
        let Some(inside) = self.extent().intersection(area) else {
            return Ok(Self::new(self.rule));
        };
        let (all, mut part) = (self.extent(), self.clone());
        let outside = [
            Rect { width: inside.x.abs_diff(all.x), ..all },
            Rect { height: inside.y.abs_diff(all.y), ..all },
            Rect { x: inside.columns().end, width: all.width - inside.width, ..all },
            Rect { y: inside.rows().end, height: all.height - inside.height, ..all },
        ];
        part.paint_areas(&mut outside.into_iter().map(|area| (area, false)))?;
        Ok(part)
    }

    pub(super) fn paint_areas(
        &mut self,
        areas: &mut dyn Iterator<Item = (Rect, bool)>,
    ) -> Result<(), Error> {
        self.rebuild(|old, store| {
            let mut painter =
                Painter { store, rule: old.rule, tree: old.tree(), patches: Map::default() };
            areas.for_each(|(area, alive)| painter.paint(within_reach(area), alive));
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

/// Bits `from..to`, of which there is at least one.
fn bits(from: i64, to: i64) -> u32 {
    !0 >> (LEAF_SIDE as i64 - (to - from)) << from
}

struct Painter<'a> {
    store: &'a mut Store,
    rule: Rule,
    tree: Tree,
    /// Short runs wait here, by their leaf's corner, so that each leaf is replaced once.
    patches: Map<[i64; 2], Patch>,
}

impl Painter<'_> {
    fn paint(&mut self, sides @ [left, top, right, bottom]: Sides, alive: bool) {
        if left == right || top == bottom {
            return;
        }
        let farthest = [!left, !top, right - 1, bottom - 1].into_iter().fold(1, i64::max);
        self.tree = self.tree.grown_to(farthest.ilog2() + 2, self.store);
        if bottom - top == 1 && right - left <= SHORT_RUN {
            if self.patches.len() >= MAX_PATCHES {
                self.apply_patches();
            }
            return self.patch(left, right, top, alive);
        }
        self.apply_patches();
        let (Tree { id, level }, radius) = (self.tree, self.tree.radius() as i64);
        self.tree.id =
            self.fill(id, level, sides.map(|side| side + radius), alive, &mut Map::default());
    }

    fn patch(&mut self, left: i64, right: i64, y: i64, alive: bool) {
        let side = LEAF_SIDE as i64;
        for corner in (left & -side..right).step_by(LEAF_SIDE) {
            let patch = self.patches.entry([corner, y & -side]);
            let patch = patch.or_insert(Patch { dead: BLANK, alive: BLANK });
            let (row, cells) = (
                y.rem_euclid(side) as usize,
                bits((left - corner).max(0), (right - corner).min(side)),
            );
            patch.dead[row] |= cells;
            patch.alive[row] =
                if alive { patch.alive[row] | cells } else { patch.alive[row] & !cells };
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
        if level == LEAF_LEVEL {
            let old = self.store.rows(id);
            let rows = std::array::from_fn(|row| old[row] & !patch.dead[row] | patch.alive[row]);
            return self.store.leaf(rows, self.rule);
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
        alive: bool,
        done: &mut Map<(Id, u32, Sides), Id>,
    ) -> Id {
        let side = 1 << level;
        let sides @ [left, top, right, bottom] = sides.map(|at| at.clamp(0, side));
        let id = if sides == [0, 0, side, side] { EMPTY } else { id };
        if left == right || top == bottom || id == EMPTY && !alive {
            return id;
        } else if let Some(filled) = done.get(&(id, level, sides)) {
            return *filled;
        }
        let filled = if level == LEAF_LEVEL {
            let (mut rows, cells) = (*self.store.rows(id), bits(left, right));
            for row in &mut rows[top as usize..bottom as usize] {
                *row = if alive { *row | cells } else { *row & !cells };
            }
            self.store.leaf(rows, self.rule)
        } else {
            let mut quads = self.store.quads(id);
            for (i, quad) in (0..).zip(&mut quads) {
                let (x, y) = (i % 2 * (side / 2), i / 2 * (side / 2));
                *quad = self.fill(
                    *quad,
                    level - 1,
                    [left - x, top - y, right - x, bottom - y],
                    alive,
                    done,
                );
            }
            self.store.join(quads)
        };
        done.insert((id, level, sides), filled);
        filled
    }
}
