//! A tree's cells in reading order, but for the empty ones.
//!
//! A *band* is the squares of one size that lie side by side. Halving bands, top half first, leads
//! to bands of blocks, whose rows can be read off. One row may cross 2^59 blocks, so a band too
//! stores equal parts once, and is never much larger than the tree.

use super::leaf::Packing;
use super::pieces::{Piece, Quadtree};
use super::store::Map;
use crate::Run;

pub(super) fn runs(tree: Quadtree) -> impl Iterator<Item = Run> {
    let mut bands = Vec::from_iter(tree.pieces().last().map(|root| {
        let parts = vec![Part::square(tree.pieces().len() as u32, &tree)];
        Band { y: tree.corner[1], level: tree.level_of(*root), parts, whole: (tree.corner[0], 0) }
    }));
    let next_blocks = move || loop {
        let band = bands.pop()?;
        if band.level == tree.block_level() {
            return Some(band.runs());
        }
        bands.extend([1, 0].into_iter().filter_map(|half| band.half(half, &tree)));
    };
    std::iter::from_fn(next_blocks).flatten()
}

struct Band {
    y: i64,
    level: u32,
    /// Each is made of earlier ones.
    parts: Vec<Part>,
    whole: Placed,
}

/// A part's left edge, and its index.
type Placed = (i64, u32);

#[derive(Clone, Copy)]
struct Part {
    shape: Shape,
    width: i64,
    /// In a band of blocks, a bit for each row: whether any of its cells is filled, and whether all are
    /// alive in a tree of bits.
    any: u8,
    all: u8,
}

#[derive(Clone, Copy)]
enum Shape {
    Node([u32; 4]),
    Block([u8; 8]),
    /// The states of two rows of two.
    Cells([u8; 4]),
    /// Two parts, the first at the left edge.
    Pair(u32, Placed),
}

impl Part {
    fn square(number: u32, tree: &Quadtree) -> Self {
        match tree.piece(number) {
            Piece::Node { level, quads } => {
                Self { shape: Shape::Node(quads), width: 1 << level, any: 0, all: 0 }
            }
            Piece::Block([nw, ne, sw, se, ..]) if tree.packing == Packing::Bytes => {
                let any = u8::from(nw | ne != 0) | u8::from(sw | se != 0) << 1;
                Self { shape: Shape::Cells([nw, ne, sw, se]), width: 2, any, all: 0 }
            }
            Piece::Block(rows) => {
                let bits = |test: fn(u8) -> bool| {
                    rows.iter().rev().fold(0, |bits, row| bits << 1 | u8::from(test(*row)))
                };
                let (any, all) = (bits(|row| row != 0), bits(|row| row == u8::MAX));
                Self { shape: Shape::Block(rows), width: 8, any, all }
            }
        }
    }
}

impl Band {
    /// The upper (0) or the lower (1) half, unless it is empty.
    fn half(&self, half: usize, tree: &Quadtree) -> Option<Self> {
        let (level, mut parts) = (self.level - 1, Vec::new());
        let mut squares = Map::<u32, u32>::default();
        let mut halves: Vec<Option<Placed>> = Vec::with_capacity(self.parts.len());
        for part in &self.parts {
            let mut square = |x, number| {
                let add = || push(&mut parts, Part::square(number, tree));
                (number != 0).then(|| (x, *squares.entry(number).or_insert_with(add)))
            };
            let sides = match part.shape {
                Shape::Node(quads) => {
                    [square(0, quads[2 * half]), square(1 << level, quads[2 * half + 1])]
                }
                Shape::Pair(left, (by, right)) => {
                    [halves[left as usize], halves[right as usize].map(|(x, it)| (x + by, it))]
                }
                Shape::Block(_) | Shape::Cells(_) => [None; 2],
            };
            halves.push(match sides {
                [Some(left), Some(right)] => Some(pair(&mut parts, left, right)),
                [left, right] => left.or(right),
            });
        }
        let (x, whole) = halves[self.whole.1 as usize]?;
        let y = self.y + ((half as i64) << level);
        Some(Self { y, level, parts, whole: (self.whole.0 + x, whole) })
    }

    fn runs(self) -> impl Iterator<Item = Run> {
        // Each part that is still to be read, with its row. The next is the last.
        let mut unread =
            Vec::from_iter((0..1 << self.level).rev().map(|row: u8| (row, self.whole)));
        // What is left of a block's row, from this column on.
        let (mut cells, mut x, mut y) = (0u8, 0, 0);
        let mut states = None::<[u8; 2]>;
        let mut next_stretch = move || loop {
            if let Some([first, second]) = states {
                (states, x) = ((second != 0).then_some([second, 0]), x + 1);
                if first != 0 {
                    return Some(Run { x: x - 1, y, len: 1, state: first });
                }
                continue;
            } else if cells != 0 {
                let gap = cells.trailing_zeros();
                let len = (cells >> gap).trailing_ones();
                cells &= cells.wrapping_add(1 << gap);
                return Some(Run { x: x + i64::from(gap), y, len: len.into(), state: 1 });
            }
            let (row, (left, index)) = unread.pop()?;
            let part = self.parts[index as usize];
            (x, y) = (left, self.y + i64::from(row));
            match part.shape {
                _ if part.all >> row & 1 == 1 => {
                    return Some(Run { x, y, len: part.width as u64, state: 1 });
                }
                Shape::Pair(first, (by, second)) if part.any >> row & 1 == 1 => {
                    unread.extend([(row, (x + by, second)), (row, (x, first))]);
                }
                Shape::Block(rows) => cells = rows[row as usize],
                Shape::Cells(four) => states = Some(four.as_chunks().0[row as usize]),
                _ => {}
            }
        };
        let mut ahead = next_stretch();
        std::iter::from_fn(move || {
            let mut run = ahead?;
            loop {
                ahead = next_stretch();
                match ahead {
                    Some(next) if (next.x, next.y, next.state) == (run.end(), run.y, run.state) => {
                        run.len += next.len
                    }
                    _ => return Some(run),
                }
            }
        })
    }
}

fn pair(parts: &mut Vec<Part>, (x, left): Placed, (right_x, right): Placed) -> Placed {
    let (first, second, by) = (parts[left as usize], parts[right as usize], right_x - x);
    let all = if by == first.width { first.all & second.all } else { 0 };
    let (shape, any) = (Shape::Pair(left, (by, right)), first.any | second.any);
    (x, push(parts, Part { shape, width: by + second.width, any, all }))
}

fn push(parts: &mut Vec<Part>, part: Part) -> u32 {
    parts.push(part);
    parts.len() as u32 - 1
}
