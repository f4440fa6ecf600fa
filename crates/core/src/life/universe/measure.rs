//! Reading a tree. Each answer costs what the distinct squares or the pixels do, never the cells.

use super::Universe;
use super::store::{EMPTY, Id, LEAF_BYTES, LEAF_FLAG, NODE_BYTES, Set, Store};
use super::tile::{LEAF_LEVEL, Leaf};
use crate::Rect;
use crate::automaton::Window;

/// One side of a square: the quadrants along it, the other two, and how far a leaf's cells are from it.
struct Side([usize; 2], [usize; 2], fn(&Leaf) -> usize);

const LEFT: Side = Side([0, 2], [1, 3], |rows| columns(rows).trailing_zeros() as usize);
const RIGHT: Side = Side([1, 3], [0, 2], |rows| columns(rows).leading_zeros() as usize);
const TOP: Side = Side([0, 1], [2, 3], |rows| rows.iter().take_while(|row| **row == 0).count());
const BOTTOM: Side =
    Side([2, 3], [0, 1], |rows| rows.iter().rev().take_while(|row| **row == 0).count());

fn columns(rows: &Leaf) -> u32 {
    rows.iter().fold(0, |any, row| any | row)
}

impl Universe {
    /// Whether a cell is alive.
    pub fn get(&self, x: i64, y: i64) -> bool {
        let mut present = [0];
        self.sample(&Window { level: 0, x, y, width: 1 }, &mut present);
        present[0] != 0
    }

    /// The number of live cells.
    pub fn population(&self) -> u128 {
        fn count(store: &mut Store, id: Id) -> u128 {
            if id == EMPTY || id & LEAF_FLAG != 0 {
                return store.rows(id).iter().map(|row| row.count_ones()).sum::<u32>().into();
            } else if let Some(known) = store.populations.get(&id) {
                return *known;
            }
            let population = store.quads(id).into_iter().map(|quad| count(store, quad)).sum();
            store.populations.insert(id, population);
            population
        }
        count(&mut self.lock(), self.tree().id)
    }

    /// The smallest rectangle that holds every live cell.
    pub fn extent(&self) -> Rect {
        *self.extent.get_or_init(|| {
            let store = &self.lock();
            if self.tree().id == EMPTY {
                return Rect::default();
            }
            let [left, right, top, bottom] =
                [LEFT, RIGHT, TOP, BOTTOM].map(|side| self.margin(store, side));
            let radius = self.tree().radius();
            Rect {
                x: left as i64 - radius as i64,
                y: top as i64 - radius as i64,
                width: 2 * radius - left - right,
                height: 2 * radius - top - bottom,
            }
        })
    }

    /// Closes in on the live cells nearest to a side, through all the squares that tie for nearest.
    fn margin(&self, store: &Store, Side(near, far, leaf_margin): Side) -> u64 {
        let (mut squares, mut margin) = (Set::from_iter([self.tree().id]), 0);
        for level in (LEAF_LEVEL..self.level).rev() {
            let halves = |half: [usize; 2]| -> Set<Id> {
                let quads = squares.iter().flat_map(|id| half.map(|quad| store.quads(*id)[quad]));
                quads.filter(|id| *id != EMPTY).collect()
            };
            squares = Some(halves(near)).filter(|near| !near.is_empty()).unwrap_or_else(|| {
                margin += 1 << level;
                halves(far)
            });
        }
        margin + squares.iter().map(|leaf| leaf_margin(store.rows(*leaf))).min().unwrap_or(0) as u64
    }

    /// The memory that this tree would take if it shared nothing with any other.
    pub(super) fn bytes(&self) -> usize {
        fn add(store: &Store, id: Id, seen: &mut Set<Id>) -> usize {
            if id == EMPTY || !seen.insert(id) {
                0
            } else if id & LEAF_FLAG != 0 {
                LEAF_BYTES
            } else {
                NODE_BYTES
                    + store.quads(id).into_iter().map(|quad| add(store, quad, seen)).sum::<usize>()
            }
        }
        *self.bytes.get_or_init(|| add(&self.lock(), self.tree().id, &mut Set::default()))
    }

    pub(super) fn sample(&self, window: &Window, present: &mut [u8]) {
        let store = &self.lock();
        let corner = -(self.tree().radius() as i64);
        Sampler { store, window, present }.quadrants(self.tree().id, self.level, corner, corner);
    }
}

struct Sampler<'a> {
    store: &'a Store,
    window: &'a Window,
    present: &'a mut [u8],
}

impl Sampler<'_> {
    fn quadrants(&mut self, node: Id, level: u32, x: i64, y: i64) {
        let half = 1 << (level - 1);
        for (i, quad) in (0..).zip(self.store.quads(node)).filter(|(_, quad)| *quad != EMPTY) {
            self.square(quad, level - 1, x + i % 2 * half, y + i / 2 * half);
        }
    }

    fn square(&mut self, id: Id, level: u32, x: i64, y: i64) {
        let Window { level: zoom, width, .. } = *self.window;
        let height = self.present.len() / width;
        let blocks = 1 << level.saturating_sub(zoom);
        let left = (x >> zoom).saturating_sub(self.window.x);
        let top = (y >> zoom).saturating_sub(self.window.y);
        if left <= -blocks || top <= -blocks || left >= width as i64 || top >= height as i64 {
            return;
        }
        if level <= zoom {
            self.present[top as usize * width + left as usize] = 1;
        } else if level > LEAF_LEVEL {
            self.quadrants(id, level, x, y);
        } else {
            let (side, rows) = (1 << zoom, self.store.rows(id));
            for row in (-top).max(0)..blocks.min(height as i64 - top) {
                let cells =
                    rows[row as usize * side..][..side].iter().fold(0, |any, row| any | row);
                let line = &mut self.present[(top + row) as usize * width..][..width];
                for col in (-left).max(0)..blocks.min(width as i64 - left) {
                    let block = cells >> (col as usize * side) & ((1 << side) - 1);
                    line[(left + col) as usize] = u8::from(block != 0);
                }
            }
        }
    }
}
