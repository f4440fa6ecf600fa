//! The recursion that finds a square's future.

use super::leaf::{Packing, Stamp};
use super::sheet::Sheet;
use super::store::{EMPTY, Id, Quads, Store, UNKNOWN};
use super::tile::Tile;
use crate::life::any_rule::Family;
use crate::life::{AnyRule, Rule, kernels};
use fearless_simd::Level;

/// About a millisecond of work.
const FUTURES_PER_SLICE: usize = 1024;
/// More than working out one future of a small square can add to the store.
const BYTES_PER_FUTURE: usize = 2048;
/// A rule with a range gains little from smaller squares, and their rows would not fill a vector.
const LEAST_RANGED_LEVEL: u32 = 7;

/// The work ran out of its allowance. What it found is remembered, so asking again goes on from there.
pub(super) struct Interrupted;

pub(super) struct Stepper<'a> {
    store: &'a mut Store,
    rule: &'a AnyRule,
    life_like: Option<Rule>,
    stamp: Stamp,
    simd: Level,
    slowness: u32,
    /// The level of the squares that are stepped directly, and how many futures each counts as.
    base: u32,
    base_cost: usize,
    sheet: Sheet,
    /// How many more futures may be worked out.
    allowance: usize,
}

/// How often a square's steps are halved, since news travels further than a cell in each.
pub(super) fn slowness(rule: &AnyRule) -> u32 {
    rule.range().next_power_of_two().ilog2()
}

impl<'a> Stepper<'a> {
    pub(super) fn new(store: &'a mut Store, rule: &'a AnyRule, stamp: Stamp, simd: Level) -> Self {
        let (life_like, slowness) = (rule.life_like(), slowness(rule));
        let base = match slowness {
            0 => stamp.packing().level() + 1,
            _ => LEAST_RANGED_LEVEL.max(slowness + 2),
        };
        let cell_steps = 1_u64 << (3 * base - 3 - slowness);
        let cost = cell_steps * FUTURES_PER_SLICE as u64 / kernels::cells_per_slice(rule) as u64;
        let base_cost =
            if life_like.is_some() { 1 } else { cost.clamp(1, FUTURES_PER_SLICE as u64) as usize };
        let allowance = (store.cap / 32 / BYTES_PER_FUTURE).clamp(1, FUTURES_PER_SLICE);
        let sheet = Sheet::new(simd, base);
        Self { store, rule, life_like, stamp, simd, slowness, base, base_cost, sheet, allowance }
    }

    /// The most steps for which a square decides its middle.
    #[inline(always)]
    fn most_steps(&self, level: u32) -> u64 {
        1 << (level - 2 - self.slowness)
    }

    /// The middle of a square `2^level` a side, after at most that many steps.
    #[inline(always)]
    pub(super) fn future(&mut self, node: Id, level: u32, steps: u64) -> Result<Id, Interrupted> {
        let known = if node == EMPTY || steps == self.most_steps(level) {
            self.store.nodes[node as usize].future
        } else {
            self.store.near_futures.get(node, steps).unwrap_or(UNKNOWN)
        };
        if known == UNKNOWN { self.work_out(node, level, steps) } else { Ok(known) }
    }

    #[inline(never)]
    fn work_out(&mut self, node: Id, level: u32, steps: u64) -> Result<Id, Interrupted> {
        let quads = self.store.quads(node);
        let future = match self.life_like {
            Some(rule) if level == self.base => {
                let mut tile = Tile::new(self.store.four_leaves(quads));
                tile.advance(self.simd, rule, steps);
                self.store.leaf(tile.middle(), self.stamp)
            }
            _ if self.allowance == 0 => return Err(Interrupted),
            _ if level == self.base => {
                self.allowance = self.allowance.saturating_sub(self.base_cost - 1);
                self.directly(node, steps)
            }
            _ => self.in_two_rounds(quads, level, steps)?,
        };
        self.allowance = self.allowance.saturating_sub(1);
        if steps == self.most_steps(level) {
            self.store.nodes[node as usize].future = future;
        } else {
            self.store.near_futures.insert(node, steps, future);
        }
        Ok(future)
    }

    /// The future of one of the smallest squares, under a rule that is not B/S.
    fn directly(&mut self, node: Id, steps: u64) -> Id {
        match self.rule.family() {
            Family::Nearest(rule) if self.stamp.packing() == Packing::Bits => {
                // Every round that came before took an even number of steps.
                let mut tile = Tile::new(self.store.four_leaves(self.store.quads(node)));
                tile.look_up(self.simd, rule, self.stamp.is_odd(), steps);
                self.store.leaf(tile.middle(), self.stamp.after(steps, self.rule.alternates()))
            }
            _ => self.sheet.future(self.store, self.rule, node, steps),
        }
    }

    /// Nine overlapping squares of half the size take the steps' top binary digit, and the four that
    /// their middles make up take the rest. So any number of steps costs one trip down the tree.
    fn in_two_rounds(&mut self, quads: Quads, level: u32, steps: u64) -> Result<Id, Interrupted> {
        let half = self.most_steps(level - 1);
        let (first, rest) = if steps > half { (half, steps - half) } else { (0, steps) };
        let sixteenths = self.store.sixteenths(quads);
        let mut squares = [EMPTY; 13];
        let mut futures = [EMPTY; 13];
        let rounds = (|| {
            if first == 0 {
                for (i, middle) in futures[..9].iter_mut().enumerate() {
                    *middle = self.store.middle(
                        four_at(&sixteenths, i / 3, i % 3),
                        level - 1,
                        self.stamp,
                    );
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
    pub(super) fn middle(&mut self, quads: Quads, level: u32, stamp: Stamp) -> Id {
        let packing = stamp.packing();
        match level {
            _ if quads == [EMPTY; 4] => EMPTY,
            _ if level == packing.level() + 1 => {
                let corner = packing.side() / 2;
                self.leaf(packing.crop(self.four_leaves(quads), corner, corner), stamp)
            }
            _ => self.join(four_at(&self.sixteenths(quads), 1, 1)),
        }
    }
}
