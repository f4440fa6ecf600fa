//! A tree outside the store, in the shape that files have: a list of pieces made of earlier ones.

use super::Expanse;
use super::leaf::{BLANK, Leaf, Packing, Stamp};
use super::reshape::Tree;
use super::store::{EMPTY, Id, Map, Store};
use crate::life::AnyRule;
use crate::sliced::{at_once, pause};
use crate::{Error, Run};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// About a millisecond of listing or planting.
const PIECES_PER_SLICE: usize = 4096;
/// Growing one table of all the pieces would take many slices.
const TABLES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Piece {
    /// In bits, eight rows in which bit `c` is column `c`. In bytes, the states of two rows of two.
    Block([u8; 8]),
    /// A square `2^level` a side. Its quadrants (NW, NE, SW, SE) are earlier pieces of the level
    /// below, counted from 1, or 0 for an empty one.
    Node { level: u32, quads: [u32; 4] },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Quadtree {
    /// The last is the root. An empty world has none.
    pieces: Vec<Piece>,
    /// The root's top-left cell.
    pub corner: [i64; 2],
    pub packing: Packing,
}

impl Expanse {
    /// The tree is in the rule's packing.
    pub(crate) fn from_quadtree(
        quadtree: &Quadtree,
        rule: AnyRule,
        is_odd: bool,
    ) -> Result<Self, Error> {
        at_once(Self::planted(quadtree, rule, is_odd))
    }

    /// [`from_quadtree`](Self::from_quadtree), with pauses.
    pub(crate) async fn planted(
        quadtree: &Quadtree,
        rule: AnyRule,
        is_odd: bool,
    ) -> Result<Self, Error> {
        if quadtree.corner.iter().any(|at| at.unsigned_abs() > 1 << (Tree::MAX_LEVEL - 1)) {
            return Err(Error::OutOfRoom);
        }
        let blank = Self::new(rule, is_odd);
        let slice = |store: &mut Store, ids: &mut Vec<Id>, allowance: usize| {
            let planted = match quadtree.plant(blank.stamp, store, ids, allowance) {
                Some(tree) => Ok(tree),
                None if !store.is_full() => return None,
                None => {
                    store.in_one_go(|store| quadtree.plant(blank.stamp, store, &mut Vec::new(), !0))
                }
            };
            let mut expanse = blank.clone();
            Some(planted.and_then(|tree| expanse.replace_tree(tree, store)).map(|()| expanse))
        };
        blank.in_slices(slice).await
    }

    /// Equal worlds give equal lists. The root is centred on the origin, and of level 6 at least.
    pub(crate) fn to_quadtree(&self) -> Quadtree {
        at_once(self.listed())
    }

    /// [`to_quadtree`](Self::to_quadtree), with pauses.
    pub(crate) async fn listed(&self) -> Quadtree {
        let slice = |store: &mut Store, lister: &mut Lister, allowance| {
            lister.allowance = allowance;
            lister.square(store, self.tree().id, self.level)?;
            Some(std::mem::take(&mut lister.pieces))
        };
        Quadtree {
            pieces: self.in_slices(slice).await,
            corner: [-(self.tree().radius() as i64); 2],
            packing: self.stamp.packing(),
        }
    }

    /// Does work that keeps the store's numbers from slice to slice. A collection changes those, so
    /// it then starts over, in longer slices so that it is sure to end.
    async fn in_slices<Kept: Default, T>(
        &self,
        slice: impl Fn(&mut Store, &mut Kept, usize) -> Option<T>,
    ) -> T {
        let (mut kept, mut allowance) = (Kept::default(), PIECES_PER_SLICE);
        let mut collections = self.lock().collections;
        loop {
            {
                let store = &mut *self.lock();
                if collections != store.collections {
                    (kept, collections) = (Kept::default(), store.collections);
                    allowance = allowance.saturating_mul(2);
                }
                if let Some(outcome) = slice(store, &mut kept, allowance) {
                    return outcome;
                }
            }
            pause().await;
        }
    }

    /// The cells that are not empty, row by row and left to right.
    pub(crate) fn all_runs(&self) -> impl Iterator<Item = Run> + use<> {
        super::rows::runs(self.to_quadtree())
    }
}

impl Quadtree {
    pub(crate) fn new(packing: Packing) -> Self {
        Self { packing, ..Self::default() }
    }

    pub(crate) fn block_level(&self) -> u32 {
        self.packing.level() - 2
    }

    pub(crate) fn level_of(&self, piece: Piece) -> u32 {
        if let Piece::Node { level, .. } = piece { level } else { self.block_level() }
    }

    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Adds a piece, or says what was expected in its place.
    pub(crate) fn push(&mut self, piece: Piece) -> Result<(), &'static str> {
        if let Piece::Node { level, quads } = piece {
            if !(self.block_level() + 1..=Tree::MAX_LEVEL).contains(&level) {
                return Err("a level above a block's, and up to 62");
            }
            for quad in quads.into_iter().filter(|quad| *quad != 0) {
                let quad =
                    self.pieces.get(quad as usize - 1).ok_or("the numbers of earlier nodes")?;
                if self.level_of(*quad) != level - 1 {
                    return Err("quadrants of the level below");
                }
            }
        }
        self.pieces.push(piece);
        Ok(())
    }

    pub(super) fn piece(&self, number: u32) -> Piece {
        self.pieces[number as usize - 1]
    }

    /// Adds the squares of up to `allowance` more pieces to `ids`, and gives the tree once it has
    /// them all. It also stops short when the store is full.
    fn plant(
        &self,
        stamp: Stamp,
        store: &mut Store,
        ids: &mut Vec<Id>,
        allowance: usize,
    ) -> Option<Tree> {
        let Some(root) = self.pieces.last() else { return Some(Tree::EMPTY) };
        for (index, piece) in self.pieces.iter().enumerate().skip(ids.len()).take(allowance) {
            ids.push(match *piece {
                _ if store.is_full() => return None,
                Piece::Node { level, quads } if level > self.packing.level() => store
                    .join(quads.map(|quad| if quad == 0 { EMPTY } else { ids[quad as usize - 1] })),
                _ if self.level_of(*piece) == self.packing.level()
                    || index + 1 == self.pieces.len() =>
                {
                    let mut rows = BLANK;
                    self.draw(index as u32 + 1, [0, 0], &mut rows);
                    store.leaf(rows, stamp)
                }
                _ => EMPTY,
            });
        }
        let id = store.join([EMPTY, EMPTY, EMPTY, *ids.get(self.pieces.len() - 1)?]);
        let tree = Tree { id, level: self.level_of(*root).max(self.packing.level()) + 1 };
        tree.grown_to(Tree::EMPTY.level, store).moved(self.corner, stamp, store)
    }

    fn draw(&self, number: u32, [x, y]: [usize; 2], leaf: &mut Leaf) {
        match self.piece(number) {
            Piece::Block(states) if self.packing == Packing::Bytes => {
                for (i, state) in states[..4].iter().enumerate() {
                    self.packing.fill(leaf, y + i / 2, [x + i % 2, x + i % 2 + 1], *state);
                }
            }
            Piece::Block(rows) => {
                leaf[y..]
                    .iter_mut()
                    .zip(rows)
                    .for_each(|(row, cells)| *row |= u32::from(cells) << x);
            }
            Piece::Node { level, quads } => {
                for (i, quad) in quads.into_iter().enumerate().filter(|(_, quad)| *quad != 0) {
                    self.draw(
                        quad,
                        [x + ((i % 2) << (level - 1)), y + ((i / 2) << (level - 1))],
                        leaf,
                    );
                }
            }
        }
    }
}

#[derive(Default)]
struct Lister {
    pieces: Vec<Piece>,
    /// Parts of leaves are not in the store, so their repeats are found here.
    numbers: Vec<Map<Piece, u32>>,
    done: Map<Id, u32>,
    allowance: usize,
}

impl Lister {
    /// Gives up when the allowance is spent. The next call soon finds its way back, past what is done.
    fn square(&mut self, store: &Store, id: Id, level: u32) -> Option<u32> {
        if id == EMPTY {
            return Some(0);
        } else if let Some(number) = self.done.get(&id) {
            return Some(*number);
        } else if self.allowance == 0 {
            return None;
        }
        let number = if let Some(stamp) = store.stamp(id) {
            self.part_of_leaf(store.rows(id), stamp.packing(), level, [0, 0])
        } else {
            let mut quads = store.quads(id);
            for quad in &mut quads {
                *quad = self.square(store, *quad, level - 1)?;
            }
            self.number(Piece::Node { level, quads })
        };
        self.done.insert(id, number);
        Some(number)
    }

    fn part_of_leaf(
        &mut self,
        rows: &Leaf,
        packing: Packing,
        level: u32,
        [x, y]: [usize; 2],
    ) -> u32 {
        if level == packing.level() - 2 {
            let pair = |y| packing.row(rows, y) >> (8 * x) & 0xffff;
            return self.number(Piece::Block(match packing {
                Packing::Bits => std::array::from_fn(|row| (rows[y + row] >> x) as u8),
                Packing::Bytes => (pair(y) | pair(y + 1) << 16).to_le_bytes(),
            }));
        }
        let half = 1 << (level - 1);
        let corners = [[x, y], [x + half, y], [x, y + half], [x + half, y + half]];
        let quads = corners.map(|corner| self.part_of_leaf(rows, packing, level - 1, corner));
        self.number(Piece::Node { level, quads })
    }

    fn number(&mut self, piece: Piece) -> u32 {
        self.allowance = self.allowance.saturating_sub(1);
        if let Piece::Block([0, 0, 0, 0, 0, 0, 0, 0]) | Piece::Node { quads: [0, 0, 0, 0], .. } =
            piece
        {
            return 0;
        }
        self.numbers.resize_with(TABLES, Map::default);
        // These bits of the hash are none that a table uses itself.
        let table = (FxBuildHasher.hash_one(piece) >> 18) as usize % TABLES;
        *self.numbers[table].entry(piece).or_insert_with(|| {
            self.pieces.push(piece);
            self.pieces.len() as u32
        })
    }
}
