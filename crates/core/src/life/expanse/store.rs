//! Every distinct square, kept once and known by a number.

use super::collect::Collection;
use super::index::{INDEX_BYTES, Index, mix};
use super::leaf::{BLANK, Leaf, Stamp};
use super::list::List;
use super::memo::Memo;
use hashbrown::{HashMap, HashSet};
use rustc_hash::FxBuildHasher;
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
pub(super) const MAX_CAP: u64 = (NODE_BYTES as u64) << 30;

const LEAF_INDEXES: usize = 64;
/// So many squares in a row share an index of their parents.
const SQUARES_PER_INDEX: Id = 64;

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

#[derive(Clone, Copy)]
pub(super) struct StampedLeaf {
    pub rows: Leaf,
    pub stamp: Stamp,
    /// Of the rows, so that an index can grow without reading them.
    digest: u32,
}

pub(super) struct Store {
    /// A node comes after its quadrants. The first of each list is the empty square.
    pub nodes: List<Node, 1024>,
    pub leaves: List<StampedLeaf, 256>,
    /// There are many, so that none takes long to grow.
    pub node_indexes: Vec<Index>,
    pub leaf_indexes: Vec<Index>,
    /// The middles of squares after fewer steps than their `future`.
    pub near_futures: Memo<Id, u64>,
    pub populations: Memo<u128>,
    /// The state that stands for a square of many-state cells when it is one pixel.
    pub foremost: Memo<u8>,
    /// The trees that some universe still has.
    pub roots: Vec<Weak<AtomicU32>>,
    /// What an interrupted step has worked out so far, which a collection must not undo.
    pub unfinished: Vec<Id>,
    pub cap: usize,
    /// How often the numbers have changed.
    pub collections: u64,
    /// Whether a collection comes in slices. While it lasts, two stores may together pass the cap.
    pub works_in_slices: bool,
    pub collection: Option<Box<Collection>>,
}

impl Store {
    pub(super) fn new(cap: usize) -> Self {
        Self {
            nodes: List::of(Node { quads: [EMPTY; 4], future: EMPTY }),
            leaves: List::of(StampedLeaf { rows: BLANK, stamp: Stamp::default(), digest: 0 }),
            node_indexes: vec![Index::new()],
            leaf_indexes: vec![Index::new(); LEAF_INDEXES],
            near_futures: Memo::default(),
            populations: Memo::default(),
            foremost: Memo::default(),
            roots: Vec::new(),
            unfinished: Vec::new(),
            cap,
            collections: 0,
            works_in_slices: cfg!(target_family = "wasm"),
            collection: None,
        }
    }

    #[inline(always)]
    pub(super) fn quads(&self, node: Id) -> Quads {
        self.nodes[node as usize].quads
    }

    #[inline]
    pub(super) fn rows(&self, leaf: Id) -> &Leaf {
        &self.leaves[(leaf & !LEAF_FLAG) as usize].rows
    }

    #[inline]
    pub(super) fn four_leaves(&self, [nw, ne, sw, se]: Quads) -> [&Leaf; 4] {
        [self.rows(nw), self.rows(ne), self.rows(sw), self.rows(se)]
    }

    /// The stamp of a square that is a leaf.
    #[inline]
    pub(super) fn stamp(&self, id: Id) -> Option<Stamp> {
        (id & LEAF_FLAG != 0).then(|| self.leaves[(id & !LEAF_FLAG) as usize].stamp)
    }

    /// The sixteen quadrants of four squares, as rows.
    #[inline(always)]
    pub(super) fn sixteenths(&self, [nw, ne, sw, se]: Quads) -> [[Id; 4]; 4] {
        let [nw, ne, sw, se] = [self.quads(nw), self.quads(ne), self.quads(sw), self.quads(se)];
        [
            [nw[0], nw[1], ne[0], ne[1]],
            [nw[2], nw[3], ne[2], ne[3]],
            [sw[0], sw[1], se[0], se[1]],
            [sw[2], sw[3], se[2], se[3]],
        ]
    }

    /// The square with these quadrants.
    pub(super) fn join(&mut self, quads: Quads) -> Id {
        if quads == [EMPTY; 4] {
            return EMPTY;
        }
        let node = Node { quads, future: UNKNOWN };
        let hash = hash_node(&node);
        let index = &mut self.node_indexes[index_of(quads)];
        if let Some(known) = index.find(hash, |at| self.nodes[at].quads == quads) {
            return known;
        }
        let id = index.push(&mut self.nodes, node, hash, hash_node);
        self.expect_parents(id)
    }

    /// Makes sure of an index for the nodes whose newest quadrant is this new square.
    #[inline(always)]
    fn expect_parents(&mut self, id: Id) -> Id {
        let needed = index_of([id; 4]) + 1;
        if needed > self.node_indexes.len() {
            self.node_indexes.resize(needed, Index::new());
        }
        id
    }

    /// Several joins, in stages that have no branch, so that their cache misses overlap.
    #[inline(always)]
    pub(super) fn join_all<const N: usize>(&mut self, squares: [Quads; N]) -> [Id; N] {
        let (mut ids, mut are_right) = ([EMPTY; N], [false; N]);
        for i in 0..N {
            ids[i] = self.node_indexes[index_of(squares[i])]
                .guess(hash_node(&Node { quads: squares[i], future: UNKNOWN }));
        }
        for i in 0..N {
            are_right[i] = self.quads(ids[i]) == squares[i];
        }
        for i in 0..N {
            if !are_right[i] {
                ids[i] = self.join(squares[i]);
            }
        }
        ids
    }

    /// The leaf with these cells.
    pub(super) fn leaf(&mut self, rows: Leaf, stamp: Stamp) -> Id {
        if same_rows(&rows, &BLANK) {
            return EMPTY;
        }
        let leaf = StampedLeaf { rows, stamp, digest: digest(&rows) };
        let is_it =
            |at: usize| self.leaves[at].stamp == stamp && same_rows(&self.leaves[at].rows, &rows);
        let hash = hash_leaf(&leaf);
        let index = &mut self.leaf_indexes[leaf.digest as usize % LEAF_INDEXES];
        if let Some(known) = index.find(hash, is_it) {
            return known | LEAF_FLAG;
        }
        let id = index.push(&mut self.leaves, leaf, hash, hash_leaf) | LEAF_FLAG;
        self.expect_parents(id)
    }

    /// The most memory that the store can need for what it holds, spare room included.
    pub(super) fn bytes(&self) -> usize {
        self.nodes.len() * NODE_BYTES
            + self.leaves.len() * LEAF_BYTES
            + self.near_futures.most_bytes()
            + self.populations.most_bytes()
            + self.foremost.most_bytes()
    }
}

/// A square, its part of the index, and its new number during a collection.
pub(super) const NODE_BYTES: usize = size_of::<Node>() + INDEX_BYTES + size_of::<Id>();
pub(super) const LEAF_BYTES: usize = size_of::<StampedLeaf>() + INDEX_BYTES + size_of::<Id>();

/// A node is indexed under its newest quadrant. Squares that were made together are mostly used
/// together, so the lookups of any one moment fall in a few small tables, which stay in the cache.
#[inline(always)]
fn index_of([nw, ne, sw, se]: Quads) -> usize {
    let newest = nw.max(ne).max(sw.max(se));
    ((newest & !LEAF_FLAG) / SQUARES_PER_INDEX * 2 + newest / LEAF_FLAG) as usize
}

#[inline(always)]
fn pair(low: u32, high: u32) -> u64 {
    u64::from(low) | u64::from(high) << 32
}

/// `==` would call `memcmp`, which in WebAssembly goes a byte at a time.
#[inline(always)]
fn same_rows(a: &Leaf, b: &Leaf) -> bool {
    let (a, b) = (a.as_chunks::<4>().0, b.as_chunks::<4>().0);
    for i in 0..a.len() {
        if a[i] != b[i] {
            return false;
        }
    }
    true
}

#[inline(always)]
fn hash_node(&Node { quads: [nw, ne, sw, se], .. }: &Node) -> u64 {
    mix(mix(mix(0, pair(nw, ne)), pair(sw, se)), 0)
}

/// The same cells under two rules are rare enough to share a hash.
#[inline(always)]
fn hash_leaf(leaf: &StampedLeaf) -> u64 {
    mix(0, leaf.digest.into())
}

fn digest(leaf: &Leaf) -> u32 {
    // Four chains, which the processor works on side by side.
    let [mut a, mut b, mut c, mut d] = [0; 4];
    for rows in leaf.as_chunks::<8>().0 {
        (a, b) = (mix(a, pair(rows[0], rows[1])), mix(b, pair(rows[2], rows[3])));
        (c, d) = (mix(c, pair(rows[4], rows[5])), mix(d, pair(rows[6], rows[7])));
    }
    (mix(mix(mix(mix(0, a), b), c), d) >> 32) as u32
}
