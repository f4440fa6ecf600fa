//! A tree outside the store, in the shape that files have: a list of pieces made of earlier ones.

use super::Universe;
use super::reshape::Tree;
use super::store::{EMPTY, Id, LEAF_FLAG, Map, Store};
use super::tile::{BLANK, LEAF_LEVEL, Leaf};
use crate::life::Rule;
use crate::{Error, Run};

pub(super) const BLOCK_LEVEL: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Piece {
    /// Eight rows, in which bit `c` is column `c`.
    Block([u8; 8]),
    /// A square `2^level` a side. Its quadrants (NW, NE, SW, SE) are earlier pieces of the level
    /// below, counted from 1, or 0 for an empty one.
    Node { level: u32, quads: [u32; 4] },
}

impl Piece {
    pub(crate) fn level(self) -> u32 {
        if let Self::Node { level, .. } = self { level } else { BLOCK_LEVEL }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Quadtree {
    /// The last is the root. An empty world has none.
    pieces: Vec<Piece>,
    /// The root's top-left cell.
    pub corner: [i64; 2],
}

impl Universe {
    pub(crate) fn from_quadtree(quadtree: &Quadtree, rule: Rule) -> Result<Self, Error> {
        if quadtree.corner.iter().any(|at| at.unsigned_abs() > 1 << (Tree::MAX_LEVEL - 1)) {
            return Err(Error::OutOfRoom);
        }
        let mut universe = Self::new(rule);
        universe.rebuild(|_, store| store.in_one_go(|store| quadtree.plant(rule, store)))?;
        Ok(universe)
    }

    /// Equal worlds give equal lists. The root is centred on the origin, and of level 6 at least.
    pub(crate) fn to_quadtree(&self) -> Quadtree {
        let store = &self.lock();
        let mut lister =
            Lister { store, pieces: Vec::new(), numbers: Map::default(), done: Map::default() };
        lister.square(self.tree().id, self.level);
        Quadtree { pieces: lister.pieces, corner: [-(self.tree().radius() as i64); 2] }
    }

    /// The live cells, row by row and left to right.
    pub fn runs(&self) -> impl Iterator<Item = Run> + use<> {
        super::rows::runs(self.to_quadtree())
    }
}

impl Quadtree {
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Adds a piece, or says what was expected in its place.
    pub(crate) fn push(&mut self, piece: Piece) -> Result<(), &'static str> {
        if let Piece::Node { level, quads } = piece {
            if !(BLOCK_LEVEL + 1..=Tree::MAX_LEVEL).contains(&level) {
                return Err("a level from 4 to 62");
            }
            for quad in quads.into_iter().filter(|quad| *quad != 0) {
                let quad =
                    self.pieces.get(quad as usize - 1).ok_or("the numbers of earlier nodes")?;
                if quad.level() != level - 1 {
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

    fn plant(&self, rule: Rule, store: &mut Store) -> Option<Tree> {
        let Some(root) = self.pieces.last() else { return Some(Tree::EMPTY) };
        let mut ids = vec![EMPTY];
        for (piece, number) in self.pieces.iter().zip(1..) {
            ids.push(match *piece {
                _ if store.is_full() => return None,
                Piece::Node { level, quads } if level > LEAF_LEVEL => {
                    store.join(quads.map(|quad| ids[quad as usize]))
                }
                _ if piece.level() == LEAF_LEVEL || number as usize == self.pieces.len() => {
                    let mut rows = BLANK;
                    self.draw(number, [0, 0], &mut rows);
                    store.leaf(rows, rule)
                }
                _ => EMPTY,
            });
        }
        let id = store.join([EMPTY, EMPTY, EMPTY, ids.pop()?]);
        Tree { id, level: root.level().max(LEAF_LEVEL) + 1 }.moved(self.corner, rule, store)
    }

    fn draw(&self, number: u32, [x, y]: [usize; 2], leaf: &mut Leaf) {
        match self.piece(number) {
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

struct Lister<'a> {
    store: &'a Store,
    pieces: Vec<Piece>,
    /// Parts of leaves are not in the store, so their repeats are found here.
    numbers: Map<Piece, u32>,
    done: Map<Id, u32>,
}

impl Lister<'_> {
    fn square(&mut self, id: Id, level: u32) -> u32 {
        if id == EMPTY {
            return 0;
        } else if let Some(number) = self.done.get(&id) {
            return *number;
        }
        let number = if id & LEAF_FLAG != 0 {
            self.part_of_leaf(self.store.rows(id), level, [0, 0])
        } else {
            let quads = self.store.quads(id).map(|quad| self.square(quad, level - 1));
            self.number(Piece::Node { level, quads })
        };
        self.done.insert(id, number);
        number
    }

    fn part_of_leaf(&mut self, rows: &Leaf, level: u32, [x, y]: [usize; 2]) -> u32 {
        if level == BLOCK_LEVEL {
            return self
                .number(Piece::Block(std::array::from_fn(|row| (rows[y + row] >> x) as u8)));
        }
        let half = 1 << (level - 1);
        let corners = [[x, y], [x + half, y], [x, y + half], [x + half, y + half]];
        let quads = corners.map(|corner| self.part_of_leaf(rows, level - 1, corner));
        self.number(Piece::Node { level, quads })
    }

    fn number(&mut self, piece: Piece) -> u32 {
        if let Piece::Block([0, 0, 0, 0, 0, 0, 0, 0]) | Piece::Node { quads: [0, 0, 0, 0], .. } =
            piece
        {
            return 0;
        }
        *self.numbers.entry(piece).or_insert_with(|| {
            self.pieces.push(piece);
            self.pieces.len() as u32
        })
    }
}
