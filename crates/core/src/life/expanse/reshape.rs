//! The same cells in another tree: a larger one, a smaller one, a moved one, or under another rule.

use super::Expanse;
use super::leaf::{Packing, Stamp};
use super::sheet::Sheet;
use super::step::four_at;
use super::store::{EMPTY, Id, Map, Quads, Store};
use crate::Error;
use crate::life::AnyRule;
use fearless_simd::Level;

/// A node, `2^level` cells a side, with the origin just south-east of its centre.
#[derive(Clone, Copy)]
pub(super) struct Tree {
    pub id: Id,
    pub level: u32,
}

impl Tree {
    pub(super) const EMPTY: Self = Self { id: EMPTY, level: 6 };
    /// Enough for anything that is loaded or drawn to grow for 10^18 steps.
    pub(super) const MAX_LEVEL: u32 = 62;

    pub(super) fn radius(self) -> u64 {
        1 << (self.level - 1)
    }

    /// The tree with empty space around it.
    pub(super) fn grown_to(mut self, level: u32, store: &mut Store) -> Self {
        while self.level < level {
            let [nw, ne, sw, se] = store.quads(self.id);
            let quads = [[0, 0, 0, nw], [0, 0, ne, 0], [0, sw, 0, 0], [se, 0, 0, 0]];
            let quads = quads.map(|quads| store.join(quads));
            self = Self { id: store.join(quads), level: self.level + 1 };
        }
        self
    }

    /// Grown so that its middle still holds the cells after they have moved `distance`.
    pub(super) fn with_room_for(self, distance: u64, store: &mut Store) -> Self {
        self.grown_to((u128::from(self.radius() - 1) + u128::from(distance)).ilog2() + 3, store)
    }

    pub(super) fn trimmed(mut self, store: &mut Store) -> Self {
        while self.level > Self::EMPTY.level {
            let sixteenths = store.sixteenths(store.quads(self.id));
            let middle = four_at(&sixteenths, 1, 1);
            let filled = |squares: &[Id]| squares.iter().filter(|id| **id != EMPTY).count();
            if filled(sixteenths.as_flattened()) > filled(&middle) {
                break;
            }
            self = Self { id: store.join(middle), level: self.level - 1 };
        }
        self
    }

    /// The tree moved right and down, unless the store fills up.
    pub(super) fn moved(self, [x, y]: [i64; 2], stamp: Stamp, store: &mut Store) -> Option<Self> {
        let Self { id, level } = self.with_room_for(x.unsigned_abs().max(y.unsigned_abs()), store);
        let corner = [x, y].map(|by| (1u64 << (level - 2)).wrapping_sub(by as u64));
        let quads = store.quads(id);
        let id = Cropper { store, stamp, done: Map::default() }.crop(quads, level - 1, corner)?;
        Some(Self { id, level: level - 1 })
    }
}

struct Cropper<'a> {
    store: &'a mut Store,
    stamp: Stamp,
    /// The corner is the same for all squares of one size, so it need not be in the key.
    done: Map<Quads, Id>,
}

impl Cropper<'_> {
    /// The square at `corner` within a two by two of squares of its own size.
    fn crop(&mut self, quads: Quads, level: u32, corner @ [x, y]: [u64; 2]) -> Option<Id> {
        if corner == [0, 0] || quads == [EMPTY; 4] {
            return Some(quads[0]);
        } else if let Some(id) = self.done.get(&quads) {
            return Some(*id);
        } else if self.store.is_full() {
            return None;
        }
        let packing = self.stamp.packing();
        let id = if level == packing.level() {
            let leaf = packing.crop(self.store.four_leaves(quads), x as usize, y as usize);
            self.store.leaf(leaf, self.stamp)
        } else {
            let (sixteenths, half) = (self.store.sixteenths(quads), 1 << (level - 1));
            let mut parts = [EMPTY; 4];
            for (i, part) in parts.iter_mut().enumerate() {
                let around =
                    four_at(&sixteenths, (y / half) as usize + i / 2, (x / half) as usize + i % 2);
                *part = self.crop(around, level - 1, [x % half, y % half])?;
            }
            self.store.join(parts)
        };
        self.done.insert(quads, id);
        Some(id)
    }
}

impl Expanse {
    /// Moves every cell right and down.
    pub(crate) fn translate(&mut self, by: [i64; 2]) -> Result<(), Error> {
        self.rebuild(|old, store| store.in_one_go(|store| old.tree().moved(by, old.stamp, store)))
    }

    /// Changes the rule from here on. `is_odd` is of the generation.
    pub(crate) fn set_rule(&mut self, rule: AnyRule, is_odd: bool) {
        let states = std::array::from_fn(|state| self.rule.handed_to(&rule, state as u8));
        let (stamp, sheet) =
            (Stamp::new(&rule, is_odd), Sheet::new(Level::new(), Packing::Bits.level()));
        self.rebuild(|old, store| {
            let Tree { id, level } = old.tree();
            let done = Map::from_iter([(EMPTY, EMPTY)]);
            Ok(Tree { id: Restater { store, states, stamp, sheet, done }.square(id, level), level })
        })
        .expect("the tree is no larger than it was");
        (self.rule, self.stamp) = (rule, stamp);
    }
}

struct Restater<'a> {
    store: &'a mut Store,
    states: [u8; 256],
    stamp: Stamp,
    sheet: Sheet,
    done: Map<Id, Id>,
}

impl Restater<'_> {
    fn square(&mut self, id: Id, level: u32) -> Id {
        if let Some(new) = self.done.get(&id) {
            return *new;
        }
        let new = match self.store.stamp(id) {
            Some(_) if self.stamp.packing() == Packing::Bits => {
                self.store.leaf(*self.store.rows(id), self.stamp)
            }
            _ if level == Packing::Bits.level() => {
                self.sheet.restated(self.store, id, &self.states, self.stamp)
            }
            _ => {
                let quads = self.store.quads(id).map(|quad| self.square(quad, level - 1));
                self.store.join(quads)
            }
        };
        self.done.insert(id, new);
        new
    }
}
