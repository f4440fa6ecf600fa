//! Life without edges, on HashLife.
//!
//! The world is a quadtree in which equal squares are one node. News travels a cell a step, so a
//! square decides its own middle for as many steps as a quarter of its side, and that *future* is
//! remembered with the node. It is put together from the futures of smaller squares. A pattern that
//! repeats itself, in space or in time, thus costs little however large it grows or long it runs.
//!
//! Chaos has no repeats to find. For its sake the leaves are large, and stepped by the same
//! circuit as a bounded board.
//!
//! Other rules differ only at the bottom, where a small square is looked up in their table or spread
//! out for their kernel. Where news travels several cells a step, a square decides its middle for fewer.

mod automaton;
mod band;
mod collect;
mod index;
mod leaf;
mod leaves;
mod list;
mod measure;
mod memo;
mod paint;
mod pieces;
mod renumbering;
mod reshape;
mod rows;
mod sampler;
mod sheet;
mod step;
mod store;
mod tile;
mod tile_table;

#[cfg(test)]
mod tests;

pub(super) use leaf::LEAF_SIDE;
pub(crate) use leaf::Packing;
pub(crate) use pieces::{Piece, Quadtree};

use super::{AnyRule, Grid};
use crate::automaton::Automaton;
use crate::{Error, Rect};
use fearless_simd::Level;
use leaf::Stamp;
use reshape::Tree;
use std::cell::RefCell;
use std::fmt;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, Weak};
use step::Stepper;
use store::Store;

thread_local! {
    static SHARED_STORE: RefCell<Weak<Mutex<Store>>> = const { RefCell::new(Weak::new()) };
}

/// A Life world of any rule that has no end in one direction, or in both.
///
/// A copy costs nothing. All that are made on one thread share their memory, and one cap on it.
#[derive(Clone)]
pub(crate) struct Expanse {
    store: Arc<Mutex<Store>>,
    /// The smallest tree around the origin that holds every live cell. A collection renumbers it.
    root: Arc<AtomicU32>,
    level: u32,
    rule: AnyRule,
    stamp: Stamp,
    grid: Grid,
    measures: Measures,
}

/// What is worked out once for each tree.
#[derive(Clone, Default)]
struct Measures {
    extent: OnceLock<Rect>,
    bytes: OnceLock<usize>,
    counts: OnceLock<Vec<u128>>,
}

impl Expanse {
    /// A world of dead cells.
    pub(crate) fn new(rule: AnyRule, is_odd: bool) -> Self {
        let store = SHARED_STORE.with_borrow_mut(|shared| {
            let store = shared.upgrade();
            let cap = crate::Budgets::in_force().universes;
            let store = store.unwrap_or_else(|| Arc::new(Mutex::new(Store::new(cap))));
            *shared = Arc::downgrade(&store);
            store
        });
        let (level, root) = (Tree::EMPTY.level, Arc::default());
        let (stamp, grid) = (Stamp::new(&rule, is_odd), Grid::default());
        Self { store, root, level, rule, stamp, grid, measures: Measures::default() }
    }

    pub(crate) fn any_rule(&self) -> &AnyRule {
        &self.rule
    }

    /// Whether its rule alternates, and its generation is odd.
    pub(crate) fn is_odd(&self) -> bool {
        self.stamp.is_odd()
    }

    /// The same cells in a tube or a strip, without those that are outside it.
    pub(crate) fn within(&self, grid: Grid) -> Self {
        // As in painting, memory that is short is for the next step to report.
        let mut part = Self { grid: Grid::default(), ..self.clone() };
        drop(part.crop(grid.area()));
        Self { grid, ..part }
    }

    /// Caps the memory of all that share it.
    pub(crate) fn set_memory_cap(&self, bytes: usize) {
        self.lock().cap = store::MAX_CAP.min(bytes as u64) as usize;
    }

    /// Works on a leap for a slice of time, and says whether the world has now made it.
    pub(super) fn try_leap(&mut self, simd: Level, steps: u64) -> Result<bool, Error> {
        if steps == 0 {
            return Ok(true);
        }
        let shared = Arc::clone(&self.store);
        let store = &mut *lock(&shared);
        if !store.get_ready()? {
            return Ok(false);
        }
        store.unfinished.clear();
        let Tree { id, level } =
            self.tree().with_room_for(steps << step::slowness(&self.rule), store);
        let mut stepper = Stepper::new(store, &self.rule, self.stamp, simd);
        let Ok(id) = stepper.future(id, level, steps) else { return Ok(false) };
        self.replace_tree(Tree { id, level: level - 1 }, store)?;
        self.stamp = self.stamp.after(steps, steps % 2 == 1 && self.rule.alternates());
        Ok(true)
    }

    /// The tree, whose number holds until the store is unlocked or collected.
    fn tree(&self) -> Tree {
        Tree { id: self.root.load(Relaxed), level: self.level }
    }

    fn replace_tree(&mut self, tree: Tree, store: &mut Store) -> Result<(), Error> {
        let Tree { id, level } = tree.trimmed(store);
        if level > Tree::MAX_LEVEL {
            return Err(Error::OutOfRoom);
        }
        (self.root, self.level) = (Arc::new(AtomicU32::new(id)), level);
        self.measures = Measures::default();
        if store.roots.len() == store.roots.capacity() {
            store.roots.retain(|root| root.strong_count() > 0);
            store.roots.reserve(store.roots.len());
        }
        store.roots.push(Arc::downgrade(&self.root));
        Ok(())
    }

    /// Replaces the tree by one made from it, or from nothing, while the store is locked.
    fn rebuild(
        &mut self,
        build: impl FnOnce(&Self, &mut Store) -> Result<Tree, Error>,
    ) -> Result<(), Error> {
        let shared = Arc::clone(&self.store);
        let store = &mut *lock(&shared);
        let tree = build(self, store)?;
        self.replace_tree(tree, store)
    }

    fn lock(&self) -> MutexGuard<'_, Store> {
        lock(&self.store)
    }
}

fn lock(store: &Mutex<Store>) -> MutexGuard<'_, Store> {
    store.lock().expect("no panic while the store was locked")
}

impl PartialEq for Expanse {
    fn eq(&self, other: &Self) -> bool {
        let setting = |it: &Self| (it.level, it.is_odd(), it.grid);
        if self.rule != other.rule || setting(self) != setting(other) {
            false
        } else if Arc::ptr_eq(&self.store, &other.store) && self.stamp == other.stamp {
            let _no_collection = self.lock();
            self.tree().id == other.tree().id
        } else {
            self.to_quadtree() == other.to_quadtree()
        }
    }
}

impl Eq for Expanse {}

impl fmt::Debug for Expanse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} cells in {:?}", self.rule, self.filled(), self.extent())
    }
}
