//! Every distinct square, kept once and known by a number.

use super::tile::{BLANK, Leaf, Tile};
use crate::life::Rule;
use hashbrown::{HashMap, HashSet, HashTable};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::sync::Weak;
use std::sync::atomic::AtomicU32;

/// A square of cells: a place among the nodes or, with the top bit set, among the leaves.
/// Numbers depend on what was computed before, so none is ever stored or ordered by.
pub(super) type Id = u32;
/// The square without live cells, of any size.
pub(super) const EMPTY: Id = 0;
pub(super) const LEAF_FLAG: Id = 1 << 31;
/// In place of a future that has not been computed.
pub(super) const UNKNOWN: Id = Id::MAX;

/// Within this, no list grows too long for its numbers.
pub(super) const MAX_CAP: usize = NODE_BYTES.saturating_mul(1 << 30);

/// North-west, north-east, south-west and south-east.
pub(super) type Quads = [Id; 4];
pub(super) type Map<K, V> = HashMap<K, V, FxBuildHasher>;
pub(super) type Set<K> = HashSet<K, FxBuildHasher>;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub quads: Quads,
    /// The middle of this square, as many steps on as a quarter of its side.
    pub future: Id,
}

/// The rule is part of what a leaf is. Squares under two rules therefore never share a node, and
/// every remembered future stays true when a run changes its rule.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct RuledLeaf {
    pub rows: Leaf,
    pub rule: Rule,
}

pub(super) struct Store {
    /// A node comes after its quadrants. The first of each list is the empty square.
    pub nodes: Vec<Node>,
    pub leaves: Vec<RuledLeaf>,
    node_table: HashTable<Id>,
    leaf_table: HashTable<Id>,
    /// The middles of squares after fewer steps than their `future`.
    pub near_futures: Map<(Id, u64), Id>,
    pub populations: Map<Id, u128>,
    /// The trees that some universe still has.
    pub roots: Vec<Weak<AtomicU32>>,
    /// What an interrupted step has worked out so far, which a collection must not undo.
    pub unfinished: Vec<Id>,
    pub cap: usize,
}

impl Store {
    pub(super) fn new(cap: usize) -> Self {
        Self {
            nodes: vec![Node { quads: [EMPTY; 4], future: EMPTY }],
            leaves: vec![RuledLeaf { rows: BLANK, rule: Rule::LIFE }],
            node_table: HashTable::new(),
            leaf_table: HashTable::new(),
            near_futures: Map::default(),
            populations: Map::default(),
            roots: Vec::new(),
            unfinished: Vec::new(),
            cap,
        }
    }

    #[inline]
    pub(super) fn quads(&self, node: Id) -> Quads {
        self.nodes[node as usize].quads
    }

    #[inline]
    pub(super) fn rows(&self, leaf: Id) -> &Leaf {
        &self.leaves[(leaf & !LEAF_FLAG) as usize].rows
    }

    #[inline]
    pub(super) fn tile(&self, leaves: Quads) -> Tile {
        Tile::new(leaves.map(|leaf| self.rows(leaf)))
    }

    /// The sixteen quadrants of four squares, as rows.
    #[inline]
    pub(super) fn sixteenths(&self, quads: Quads) -> [[Id; 4]; 4] {
        let [nw, ne, sw, se] = quads.map(|quad| self.quads(quad));
        [
            [nw[0], nw[1], ne[0], ne[1]],
            [nw[2], nw[3], ne[2], ne[3]],
            [sw[0], sw[1], se[0], se[1]],
            [sw[2], sw[3], se[2], se[3]],
        ]
    }

    /// The square with these quadrants.
    #[inline]
    pub(super) fn join(&mut self, quads: Quads) -> Id {
        if quads == [EMPTY; 4] {
            return EMPTY;
        }
        let (hash, nodes) = (hash_quads(quads), &mut self.nodes);
        if let Some(id) = self.node_table.find(hash, |id| nodes[*id as usize].quads == quads) {
            return *id;
        }
        let id = append(nodes, Node { quads, future: UNKNOWN });
        self.node_table.insert_unique(hash, id, |id| hash_quads(nodes[*id as usize].quads));
        id
    }

    /// The leaf with these cells.
    pub(super) fn leaf(&mut self, rows: Leaf, rule: Rule) -> Id {
        if rows == BLANK {
            return EMPTY;
        }
        let (leaf, leaves) = (RuledLeaf { rows, rule }, &mut self.leaves);
        let hash = FxBuildHasher.hash_one(leaf);
        if let Some(index) = self.leaf_table.find(hash, |index| leaves[*index as usize] == leaf) {
            return index | LEAF_FLAG;
        }
        let index = append(leaves, leaf);
        self.leaf_table.insert_unique(hash, index, |i| FxBuildHasher.hash_one(leaves[*i as usize]));
        index | LEAF_FLAG
    }

    /// Frees the tables for as long as `renumber` takes, then builds them for what it has left.
    pub(super) fn reindex<T>(&mut self, renumber: impl FnOnce(&mut Self) -> T) -> T {
        (self.node_table, self.leaf_table) = (HashTable::new(), HashTable::new());
        let outcome = renumber(self);
        self.node_table = index(&self.nodes, |node| hash_quads(node.quads));
        self.leaf_table = index(&self.leaves, |leaf| FxBuildHasher.hash_one(leaf));
        outcome
    }

    /// The most memory that the store can need for what it holds, spare room included.
    pub(super) fn bytes(&self) -> usize {
        self.nodes.len() * NODE_BYTES
            + self.leaves.len() * LEAF_BYTES
            + self.near_futures.len() * table_bytes(size_of::<((Id, u64), Id)>())
            + self.populations.len() * table_bytes(size_of::<(Id, u128)>())
    }
}

pub(super) const NODE_BYTES: usize = size_of::<Node>() * 5 / 4 + table_bytes(size_of::<Id>());
pub(super) const LEAF_BYTES: usize = size_of::<RuledLeaf>() * 5 / 4 + table_bytes(size_of::<Id>());

/// A table doubles when it is seven eighths full, and holds both sizes while it does.
const fn table_bytes(entry: usize) -> usize {
    (entry + 1) * 3 * 8 / 7
}

/// Grows by a quarter, since doubling would leave too much of the cap unused.
#[inline]
fn append<T>(list: &mut Vec<T>, item: T) -> Id {
    if list.len() == list.capacity() {
        list.reserve_exact(list.len() / 4 + 64);
    }
    list.push(item);
    (list.len() - 1) as Id
}

fn index<T>(items: &[T], hash: impl Fn(&T) -> u64) -> HashTable<Id> {
    let mut table = HashTable::with_capacity(items.len());
    for (i, item) in items.iter().enumerate().skip(1) {
        table.insert_unique(hash(item), i as Id, |i| hash(&items[*i as usize]));
    }
    table
}

#[inline]
fn hash_quads([nw, ne, sw, se]: Quads) -> u64 {
    let pair = |low: Id, high: Id| u64::from(low) | u64::from(high) << 32;
    FxBuildHasher.hash_one((pair(nw, ne), pair(sw, se)))
}
