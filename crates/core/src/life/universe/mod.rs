//! Life without edges, on HashLife.
//!
//! The world is a quadtree in which equal squares are one node. News travels a cell a step, so a
//! square decides its own middle for as many steps as a quarter of its side, and that *future* is
//! remembered with the node. It is put together from the futures of smaller squares. A pattern that
//! repeats itself, in space or in time, thus costs little however large it grows or long it runs.
//!
//! Chaos has no repeats to find. For its sake the leaves are large, and stepped by the same
//! circuit as a bounded board.

mod automaton;
mod collect;
mod index;
mod leaves;
mod measure;
mod paint;
mod pieces;
mod reshape;
mod rows;
mod step;
mod store;
mod tile;

#[cfg(test)]
mod tests;

pub(crate) use pieces::{Piece, Quadtree};
pub(super) use tile::LEAF_SIDE;

use super::Rule;
use crate::error::check_step;
use crate::{Error, Rect};
use fearless_simd::Level;
use reshape::Tree;
use std::cell::RefCell;
use std::fmt;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, Weak};
use step::Stepper;
use store::Store;

/// About a millisecond of work.
const FUTURES_PER_SLICE: usize = 1024;
/// More than working out one future can add to the store.
const BYTES_PER_FUTURE: usize = 2048;

thread_local! {
    static SHARED_STORE: RefCell<Weak<Mutex<Store>>> = const { RefCell::new(Weak::new()) };
}

/// An unbounded Life world. `x` is the column and `y` the row.
///
/// A copy costs nothing. All the universes made on one thread share their memory, and one cap on it.
#[derive(Clone)]
pub struct Universe {
    store: Arc<Mutex<Store>>,
    /// The smallest tree around the origin that holds every live cell. A collection renumbers it.
    root: Arc<AtomicU32>,
    level: u32,
    rule: Rule,
    extent: OnceLock<Rect>,
    bytes: OnceLock<usize>,
}

impl Universe {
    /// A world of dead cells.
    pub fn new(rule: Rule) -> Self {
        let store = SHARED_STORE.with_borrow_mut(|shared| {
            let store = shared.upgrade();
            let cap = crate::Budgets::in_force().universes;
            let store = store.unwrap_or_else(|| Arc::new(Mutex::new(Store::new(cap))));
            *shared = Arc::downgrade(&store);
            store
        });
        let (level, root) = (Tree::EMPTY.level, Arc::default());
        Self { store, root, level, rule, extent: OnceLock::new(), bytes: OnceLock::new() }
    }

    /// The rule that it follows.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Caps the memory of this universe and of those that share it, in place of
    /// [`UNIVERSE_BYTES`](crate::limits::UNIVERSE_BYTES).
    pub fn set_memory_cap(&self, bytes: usize) {
        self.lock().cap = store::MAX_CAP.min(bytes as u64) as usize;
    }

    /// Takes `steps` steps, however long that takes. After an error the world is as it was.
    pub fn advance(&mut self, steps: u64) -> Result<(), Error> {
        check_step(steps)?;
        while !self.try_leap(Level::new(), steps)? {}
        Ok(())
    }

    /// Works on a leap for a slice of time, and says whether the world has now made it.
    fn try_leap(&mut self, simd: Level, steps: u64) -> Result<bool, Error> {
        if steps == 0 {
            return Ok(true);
        }
        let shared = Arc::clone(&self.store);
        let store = &mut *lock(&shared);
        store.make_room()?;
        store.unfinished.clear();
        let Tree { id, level } = self.tree().with_room_for(steps, store);
        let allowance = (store.cap / 32 / BYTES_PER_FUTURE).clamp(1, FUTURES_PER_SLICE);
        let mut stepper = Stepper { store, rule: self.rule, simd, allowance };
        let Ok(id) = stepper.future(id, level, steps) else { return Ok(false) };
        self.replace_tree(Tree { id, level: level - 1 }, store)?;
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
        (self.extent, self.bytes) = (OnceLock::new(), OnceLock::new());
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

impl PartialEq for Universe {
    fn eq(&self, other: &Self) -> bool {
        if self.rule != other.rule || self.level != other.level {
            false
        } else if Arc::ptr_eq(&self.store, &other.store) {
            let _no_collection = self.lock();
            self.tree().id == other.tree().id
        } else {
            self.to_quadtree() == other.to_quadtree()
        }
    }
}

impl Eq for Universe {}

impl fmt::Debug for Universe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} cells in {:?}", self.rule, self.population(), self.extent())
    }
}
