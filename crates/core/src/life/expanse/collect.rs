//! Keeping the store under its cap. A new store takes over the squares that some universe needs, and
//! the newest futures. The old one is freed as they leave it.
//!
//! A page cannot wait for that. There the needed squares are copied first, while the old store goes
//! on serving. The new one then takes its place, and only stepping waits for the futures to follow.

use super::memo::Memo;
use super::renumbering::Renumbering;
use super::store::{Id, LEAF_FLAG, Node, Set, StampedLeaf, Store, UNKNOWN};
use crate::Error;
use std::sync::Weak;
use std::sync::atomic::Ordering::Relaxed;

pub(super) struct Collection {
    numbers: Renumbering,
    stage: Stage,
}

enum Stage {
    /// Copying the needed squares, to this store.
    Copying(Store),
    /// Choosing futures of the old store from before a node, until so many bytes are kept.
    Choosing { old: Store, before: usize, bytes: usize },
    /// A square comes after its quadrants. Its future may not, so that keeps its old number for now.
    Moving(Box<dyn Iterator<Item = (Id, Square)> + Send>),
    /// Renumbering the futures from a node on.
    Linking(usize),
}

enum Square {
    Leaf(StampedLeaf),
    Node(Node),
}

impl Store {
    /// Does a slice of what must come before stepping, and says whether nothing is left of it.
    pub(super) fn get_ready(&mut self) -> Result<bool, Error> {
        if !self.works_in_slices {
            return self.make_room().map(|()| true);
        }
        // Starting early leaves room for what is drawn meanwhile.
        if self.collection.is_none() && self.bytes() > self.cap - self.cap / 16 {
            let stage = Stage::Copying(self.successor());
            self.collection = Some(Box::new(Collection { numbers: Default::default(), stage }));
        }
        self.go_on_collecting()?;
        Ok(self.collection.is_none())
    }

    /// Collects at once if the cap is near. That changes every number but those in `roots`.
    pub(super) fn make_room(&mut self) -> Result<(), Error> {
        if self.is_full() {
            self.collection.take_if(|it| matches!(it.stage, Stage::Copying(_)));
            while self.collection.is_some() {
                self.go_on_collecting()?;
            }
        }
        if self.is_full() { self.collect_at_once() } else { Ok(()) }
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

    /// This never holds a square twice, and so stays within the cap.
    fn collect_at_once(&mut self) -> Result<(), Error> {
        let mut numbers = Renumbering::default();
        numbers.to_keep = self.needed();
        while numbers.mark_next(self) {}
        let needed = numbers.bytes;
        let mut stage = Some(self.give_way(self.successor(), needed));
        while let Some(last) = stage {
            stage = self.salvage(last, &mut numbers);
        }
        self.renumber_needed(&numbers);
        self.check_room(needed)
    }

    fn go_on_collecting(&mut self) -> Result<(), Error> {
        let Some(collection) = self.collection.take() else { return Ok(()) };
        let Collection { mut numbers, stage } = *collection;
        let next = match stage {
            Stage::Copying(new) => Some(self.copy_needed(new, &mut numbers)?),
            stage => self.salvage(stage, &mut numbers),
        };
        self.collection = next.map(|stage| Box::new(Collection { numbers, stage }));
        Ok(())
    }

    fn copy_needed(&mut self, mut new: Store, numbers: &mut Renumbering) -> Result<Stage, Error> {
        let mut allowance = self.squares_per_slice();
        let is_done = self
            .needed()
            .into_iter()
            .all(|id| numbers.move_tree(id, self, &mut new, &mut allowance).is_some());
        self.check_room(numbers.bytes)?;
        if !is_done {
            return Ok(Stage::Copying(new));
        }
        let stage = self.give_way(new, numbers.bytes);
        self.renumber_needed(numbers);
        Ok(stage)
    }

    /// Does a slice of bringing over the old store's futures.
    fn salvage(&mut self, stage: Stage, numbers: &mut Renumbering) -> Option<Stage> {
        let slice = self.squares_per_slice();
        Some(match stage {
            Stage::Copying(_) => stage,
            Stage::Choosing { mut old, before, bytes } if !old.node_indexes.is_empty() => {
                // Freeing them all at once would take as long as fifty slices.
                let left = old.node_indexes.len().saturating_sub(slice.div_ceil(4));
                old.node_indexes.truncate(left);
                Stage::Choosing { old, before, bytes }
            }
            // Futures are what makes HashLife fast, and the newest are the likeliest to be needed again.
            Stage::Choosing { old, mut before, bytes } => {
                for _ in 0..slice {
                    if numbers.mark_next(&old) {
                        continue;
                    } else if before == 0 || numbers.bytes >= bytes {
                        let leaves = (LEAF_FLAG..).zip(old.leaves.into_items().map(Square::Leaf));
                        let nodes = (0..).zip(old.nodes.into_items().map(Square::Node));
                        return Some(Stage::Moving(Box::new(leaves.chain(nodes))));
                    }
                    before -= 1;
                    if old.nodes[before].future != UNKNOWN {
                        numbers.to_keep.extend([before as Id, old.nodes[before].future]);
                    }
                }
                Stage::Choosing { old, before, bytes }
            }
            Stage::Moving(mut squares) => {
                for _ in 0..slice {
                    let Some((id, square)) = squares.next() else { return Some(Stage::Linking(0)) };
                    self.take_in(id, &square, numbers);
                }
                Stage::Moving(squares)
            }
            Stage::Linking(from) if from == self.nodes.len() => return None,
            Stage::Linking(from) => {
                let end = self.nodes.len().min(from + slice);
                (from..end)
                    .for_each(|at| self.nodes[at].future = numbers.of(self.nodes[at].future));
                Stage::Linking(end)
            }
        })
    }

    fn take_in(&mut self, id: Id, square: &Square, numbers: &mut Renumbering) {
        if numbers.is_wanted(id) {
            let moved = match square {
                Square::Leaf(leaf) => self.leaf(leaf.rows, leaf.stamp),
                Square::Node(node) => self.join(node.quads.map(|quad| numbers.of(quad))),
            };
            numbers.set(id, moved);
        }
        if let Square::Node(node) = square
            && numbers.of(id) != UNKNOWN
        {
            self.nodes[numbers.of(id) as usize].future = node.future;
        }
    }

    /// A millisecond or two of work, and less in a small store so that tests see every stage.
    fn squares_per_slice(&self) -> usize {
        (self.cap >> 12).clamp(1, 1 << 13)
    }

    fn needed(&self) -> Vec<Id> {
        let roots = self.roots.iter().filter_map(Weak::upgrade).map(|root| root.load(Relaxed));
        roots.chain(self.unfinished.iter().copied()).collect()
    }

    /// With less room than this, nearly all the time would go to collecting.
    fn check_room(&mut self, needed: usize) -> Result<(), Error> {
        if needed <= self.cap - self.cap / 4 {
            return Ok(());
        }
        self.unfinished.clear();
        Err(Error::OutOfMemory { cap: self.cap })
    }

    fn successor(&self) -> Self {
        Self { works_in_slices: self.works_in_slices, ..Self::new(self.cap) }
    }

    /// Becomes the new store, but with the old numbers in what holds the needed squares.
    fn give_way(&mut self, new: Self, needed: usize) -> Stage {
        let unfinished: Set<Id> = self.unfinished.iter().copied().collect();
        let mut near_futures = Memo::default();
        for (id, steps, future) in self.near_futures.entries() {
            if unfinished.contains(&id) {
                near_futures.insert(id, steps, future);
            }
        }
        let new = Self {
            near_futures,
            roots: std::mem::take(&mut self.roots),
            unfinished: std::mem::take(&mut self.unfinished),
            collections: self.collections + 1,
            cap: self.cap,
            ..new
        };
        let Self { nodes, leaves, node_indexes, .. } = std::mem::replace(self, new);
        let (before, bytes) = (nodes.len(), needed + self.cap.saturating_sub(needed) / 2);
        Stage::Choosing { old: Self { nodes, leaves, node_indexes, ..Self::new(0) }, before, bytes }
    }

    fn renumber_needed(&mut self, numbers: &Renumbering) {
        for (id, steps, future) in std::mem::take(&mut self.near_futures).entries() {
            if numbers.of(future) != UNKNOWN {
                self.near_futures.insert(numbers.of(id), steps, numbers.of(future));
            }
        }
        self.unfinished.iter_mut().for_each(|id| *id = numbers.of(*id));
        for root in self.roots.iter().filter_map(Weak::upgrade) {
            root.store(numbers.of(root.load(Relaxed)), Relaxed);
        }
    }
}
