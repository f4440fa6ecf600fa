//! The recursion that finds a square's future.

use super::store::{EMPTY, Id, Quads, Store, UNKNOWN};
use super::tile::LEAF_LEVEL;
use crate::life::Rule;
use fearless_simd::Level;

/// The work ran out of its allowance. What it found is remembered, so asking again goes on from there.
pub(super) struct Interrupted;

pub(super) struct Stepper<'a> {
    pub store: &'a mut Store,
    pub rule: Rule,
    pub simd: Level,
    /// How many more futures may be worked out.
    pub allowance: usize,
}

impl Stepper<'_> {
    /// The middle of a square `2^level` a side, after at most a quarter as many steps.
    #[inline(always)]
    pub(super) fn future(&mut self, node: Id, level: u32, steps: u64) -> Result<Id, Interrupted> {
        let known = if node == EMPTY || steps == 1 << (level - 2) {
            self.store.nodes[node as usize].future
        } else {
            self.store.near_futures.get(&(node, steps)).copied().unwrap_or(UNKNOWN)
        };
        if known == UNKNOWN { self.work_out(node, level, steps) } else { Ok(known) }
    }

    #[inline(never)]
    fn work_out(&mut self, node: Id, level: u32, steps: u64) -> Result<Id, Interrupted> {
        let quads = self.store.quads(node);
        let future = if level == LEAF_LEVEL + 1 {
            let mut tile = self.store.tile(quads);
            tile.advance(self.simd, self.rule, steps);
            self.store.leaf(tile.middle(), self.rule)
        } else if self.allowance == 0 {
            return Err(Interrupted);
        } else {
            self.in_two_rounds(quads, level, steps)?
        };
        self.allowance = self.allowance.saturating_sub(1);
        if steps == 1 << (level - 2) {
            self.store.nodes[node as usize].future = future;
        } else {
            self.store.near_futures.insert((node, steps), future);
        }
        Ok(future)
    }

    /// Nine overlapping squares of half the size take the steps' top binary digit, and the four that
    /// their middles make up take the rest. So any number of steps costs one trip down the tree.
    fn in_two_rounds(&mut self, quads: Quads, level: u32, steps: u64) -> Result<Id, Interrupted> {
        let half = 1 << (level - 3);
        let (first, rest) = if steps > half { (half, steps - half) } else { (0, steps) };
        let sixteenths = self.store.sixteenths(quads);
        let mut squares = [EMPTY; 13];
        let mut futures = [EMPTY; 13];
        let rounds = (|| {
            if first == 0 {
                for (i, middle) in futures[..9].iter_mut().enumerate() {
                    *middle =
                        self.store.middle(four_at(&sixteenths, i / 3, i % 3), level - 1, self.rule);
                }
            } else {
                // The four in the corners are the quadrants themselves.
                let [nw, ne, sw, se] = quads;
                let [n, w, c, e, s] = self.store.join_all([
                    four_at(&sixteenths, 0, 1),
                    four_at(&sixteenths, 1, 0),
                    four_at(&sixteenths, 1, 1),
                    four_at(&sixteenths, 1, 2),
                    four_at(&sixteenths, 2, 1),
                ]);
                squares[..9].copy_from_slice(&[nw, n, ne, w, c, e, sw, s, se]);
                for i in 0..9 {
                    futures[i] = self.future(squares[i], level - 1, first)?;
                }
            }
            let [a, b, c, d, e, f, g, h, i, ..] = futures;
            let fours = [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]];
            squares[9..].copy_from_slice(&self.store.join_all(fours));
            for i in 9..13 {
                futures[i] = self.future(squares[i], level - 1, rest)?;
            }
            Ok(self.store.join([futures[9], futures[10], futures[11], futures[12]]))
        })();
        if rounds.is_err() {
            self.store.unfinished.extend(squares.into_iter().chain(futures));
        }
        rounds
    }
}

/// The two by two of `squares` whose top-left is at a row and column.
#[inline(always)]
pub(super) fn four_at(squares: &[[Id; 4]; 4], row: usize, col: usize) -> Quads {
    [squares[row][col], squares[row][col + 1], squares[row + 1][col], squares[row + 1][col + 1]]
}

impl Store {
    /// The middle of the square `2^level` a side that has these quadrants.
    pub(super) fn middle(&mut self, quads: Quads, level: u32, rule: Rule) -> Id {
        match level {
            _ if quads == [EMPTY; 4] => EMPTY,
            _ if level == LEAF_LEVEL + 1 => self.leaf(self.tile(quads).middle(), rule),
            _ => self.join(four_at(&self.sixteenths(quads), 1, 1)),
        }
    }
}
