//! Reading a tree. Each answer costs what the distinct squares do, never the cells.

use super::Expanse;
use super::leaf::Packing;
use super::store::{EMPTY, Id, LEAF_BYTES, LEAF_FLAG, Map, NODE_BYTES, Set, Store};
use crate::Rect;

/// For the left, top, right and bottom of a square: the quadrants along it, and the other two.
const SIDES: [[[usize; 2]; 2]; 4] =
    [[[0, 2], [1, 3]], [[0, 1], [2, 3]], [[1, 3], [0, 2]], [[2, 3], [0, 1]]];

impl Expanse {
    /// The number of cells that are not empty.
    pub(crate) fn filled(&self) -> u128 {
        fn count(store: &mut Store, id: Id) -> u128 {
            match store.stamp(id).map(|stamp| stamp.packing()) {
                Some(Packing::Bits) => {
                    store.rows(id).iter().map(|row| row.count_ones()).sum::<u32>().into()
                }
                Some(Packing::Bytes) => {
                    states_of(store, id).filter(|state| *state != 0).count() as u128
                }
                None if id == EMPTY => 0,
                None => store.populations.get(id, ()).unwrap_or_else(|| {
                    let filled = store.quads(id).into_iter().map(|quad| count(store, quad)).sum();
                    store.populations.insert(id, (), filled);
                    filled
                }),
            }
        }
        count(&mut self.lock(), self.tree().id)
    }

    /// The number of cells in each state but 0, where leaves are in bytes. Remembering that for each
    /// square would take too much room, so it goes down the tree with how often each occurs.
    pub(super) fn by_state(&self) -> &[u128] {
        self.measures.counts.get_or_init(|| {
            let store = &self.lock();
            let mut squares = Map::from_iter([(self.tree().id, 1_u128)]);
            for _ in Packing::Bytes.level()..self.level {
                for (id, times) in std::mem::take(&mut squares) {
                    for quad in store.quads(id).into_iter().filter(|quad| *quad != EMPTY) {
                        *squares.entry(quad).or_default() += times;
                    }
                }
            }
            let mut counts = vec![0; self.rule.states().len()];
            for (leaf, times) in squares {
                states_of(store, leaf).for_each(|state| counts[usize::from(state)] += times);
            }
            counts
        })
    }

    /// The smallest rectangle that holds every cell that is not empty.
    pub(super) fn filled_area(&self) -> Rect {
        *self.measures.extent.get_or_init(|| {
            let store = &self.lock();
            if self.tree().id == EMPTY {
                return Rect::default();
            }
            let [left, top, right, bottom] = [0, 1, 2, 3].map(|side| self.margin(store, side));
            let radius = self.tree().radius();
            Rect {
                x: left as i64 - radius as i64,
                y: top as i64 - radius as i64,
                width: 2 * radius - left - right,
                height: 2 * radius - top - bottom,
            }
        })
    }

    /// Closes in on the cells nearest to a side, through all the squares that tie for nearest.
    fn margin(&self, store: &Store, side: usize) -> u64 {
        let ([near, far], packing) = (SIDES[side], self.stamp.packing());
        let (mut squares, mut margin) = (Set::from_iter([self.tree().id]), 0);
        for level in (packing.level()..self.level).rev() {
            let halves = |half: [usize; 2]| -> Set<Id> {
                let quads = squares.iter().flat_map(|id| half.map(|quad| store.quads(*id)[quad]));
                quads.filter(|id| *id != EMPTY).collect()
            };
            squares = Some(halves(near)).filter(|near| !near.is_empty()).unwrap_or_else(|| {
                margin += 1 << level;
                halves(far)
            });
        }
        let within_leaves = squares.iter().map(|leaf| packing.margins(store.rows(*leaf))[side]);
        margin + within_leaves.min().unwrap_or(0) as u64
    }

    /// The memory that this tree would take if it shared nothing with any other.
    pub(super) fn own_bytes(&self) -> usize {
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
        *self.measures.bytes.get_or_init(|| add(&self.lock(), self.tree().id, &mut Set::default()))
    }
}

/// The cells of a leaf in bytes, in reading order.
pub(super) fn states_of(store: &Store, leaf: Id) -> impl Iterator<Item = u8> {
    Packing::Bytes.rows(store.rows(leaf)).flat_map(u64::to_le_bytes)
}
