//! Keeping the store under its cap: the older squares that no universe needs are dropped, and the rest closes up.

use super::store::{EMPTY, Id, LEAF_BYTES, LEAF_FLAG, NODE_BYTES, Set, Store, UNKNOWN};
use crate::Error;
use std::sync::Weak;
use std::sync::atomic::Ordering::Relaxed;

/// The squares that some trees are made of.
struct Reached {
    /// For each node and leaf, [`UNKNOWN`] if it is not among them, and later its new number.
    nodes: Vec<Id>,
    leaves: Vec<Id>,
    bytes: usize,
}

impl Reached {
    fn from(store: &Store, roots: &[Id]) -> Self {
        let (nodes, leaves) = (vec![UNKNOWN; store.nodes.len()], vec![UNKNOWN; store.leaves.len()]);
        let mut reached = Self { nodes, leaves, bytes: 0 };
        (reached.nodes[0], reached.leaves[0]) = (EMPTY, EMPTY);
        roots.iter().for_each(|root| reached.visit(store, *root));
        reached
    }

    fn visit(&mut self, store: &Store, id: Id) {
        if id == UNKNOWN || std::mem::replace(self.entry(id), EMPTY) == EMPTY {
            return;
        }
        if id & LEAF_FLAG != 0 {
            self.bytes += LEAF_BYTES;
            return;
        }
        self.bytes += NODE_BYTES;
        store.quads(id).into_iter().for_each(|quad| self.visit(store, quad));
    }

    fn entry(&mut self, id: Id) -> &mut Id {
        let list = if id & LEAF_FLAG == 0 { &mut self.nodes } else { &mut self.leaves };
        &mut list[(id & !LEAF_FLAG) as usize]
    }

    fn renumbered(&mut self, id: Id) -> Id {
        if id == UNKNOWN { UNKNOWN } else { *self.entry(id) }
    }
}

impl Store {
    /// Collects if the cap is near. That changes every number but those in `roots`.
    pub(super) fn make_room(&mut self) -> Result<(), Error> {
        if self.is_full() {
            let needed = self.reindex(Self::collect);
            // With less room than this, nearly all the time would go to collecting.
            if needed > self.cap - self.cap / 4 {
                self.unfinished.clear();
                return Err(Error::OutOfMemory { cap: self.cap });
            }
        }
        Ok(())
    }

    /// Does work that no collection may interrupt, and that gives up when the store is full.
    pub(super) fn in_one_go<T>(
        &mut self,
        work: impl Fn(&mut Self) -> Option<T>,
    ) -> Result<T, Error> {
        for _ in 0..2 {
            if let Some(done) = work(self) {
                return Ok(done);
            }
            self.make_room()?;
        }
        Err(Error::OutOfMemory { cap: self.cap })
    }

    pub(super) fn is_full(&self) -> bool {
        self.bytes() > self.cap - self.cap / 32
    }

    /// Returns the memory that it could not have freed.
    fn collect(&mut self) -> usize {
        self.collections += 1;
        let held: Vec<_> = self.roots.iter().filter_map(Weak::upgrade).collect();
        let roots = held.iter().map(|root| root.load(Relaxed));
        let roots: Vec<Id> = roots.chain(self.unfinished.iter().copied()).collect();
        let near_futures = std::mem::take(&mut self.near_futures);
        (self.populations, self.foremost) = Default::default();

        let mut kept = Reached::from(self, &roots);
        // Futures are what makes HashLife fast, and the newest are the likeliest to be needed again.
        let needed = kept.bytes;
        for (id, node) in self.nodes.iter().enumerate().rev() {
            if kept.bytes >= needed + self.cap.saturating_sub(needed) / 2 {
                break;
            } else if node.future != UNKNOWN {
                kept.visit(self, id as Id);
                kept.visit(self, node.future);
            }
        }
        close_up(&mut self.nodes, &mut kept.nodes, 0);
        close_up(&mut self.leaves, &mut kept.leaves, LEAF_FLAG);
        for node in &mut self.nodes {
            node.quads = node.quads.map(|quad| kept.renumbered(quad));
            node.future = kept.renumbered(node.future);
        }
        let unfinished: Set<Id> = self.unfinished.iter().copied().collect();
        for ((node, steps), future) in near_futures {
            let (new_node, future) = (kept.renumbered(node), kept.renumbered(future));
            if future != UNKNOWN && unfinished.contains(&node) {
                self.near_futures.insert((new_node, steps), future);
            }
        }
        self.unfinished.iter_mut().for_each(|id| *id = kept.renumbered(*id));
        held.iter().for_each(|root| root.store(kept.renumbered(root.load(Relaxed)), Relaxed));
        needed
    }
}

/// Drops the items that were not reached, and gives the others their new numbers.
fn close_up<T>(items: &mut Vec<T>, numbers: &mut [Id], flag: Id) {
    let mut reached = numbers.iter();
    items.retain(|_| reached.next() != Some(&UNKNOWN));
    items.shrink_to_fit();
    for (number, index) in numbers.iter_mut().filter(|number| **number != UNKNOWN).zip(0..) {
        *number = index | flag;
    }
}
