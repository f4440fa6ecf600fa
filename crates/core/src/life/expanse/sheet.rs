//! Squares spread out at a byte a cell, as the [kernels](crate::life::kernels) and bounded grids
//! have them, and gathered up again.

use super::Expanse;
use super::leaf::{BLANK, Leaf, Packing, Stamp};
use super::store::{EMPTY, Id, Store};
use crate::Rect;
use crate::life::AnyRule;
use crate::life::kernels::{Area, Frame, SLACK, Scratch, Step};
use fearless_simd::{Level, Select, Simd, SimdBase, SimdMask, dispatch, mask8x32, u8x32};

/// Writes a leaf's cells from the start of `cells`, in rows `stride` apart.
#[inline(always)]
pub(super) fn unpack(level: Level, packing: Packing, leaf: &Leaf, cells: &mut [u8], stride: usize) {
    #[inline(always)]
    fn bits<S: Simd>(simd: S, leaf: &Leaf, cells: &mut [u8], stride: usize) {
        for (y, row) in leaf.iter().enumerate() {
            let alive = mask8x32::from_bitmask(simd, (*row).into());
            let row = alive.select(u8x32::splat(simd, 1), u8x32::splat(simd, 0));
            row.store_slice(&mut cells[y * stride..][..32]);
        }
    }
    match packing {
        Packing::Bits => dispatch!(level, simd => bits(simd, leaf, cells, stride)),
        Packing::Bytes => {
            for y in 0..8 {
                cells[y * stride..][..8].copy_from_slice(&packing.row(leaf, y).to_le_bytes());
            }
        }
    }
}

#[inline(always)]
pub(super) fn pack(level: Level, packing: Packing, cells: &[u8], stride: usize) -> Leaf {
    #[inline(always)]
    fn bits<S: Simd>(simd: S, leaf: &mut Leaf, cells: &[u8], stride: usize) {
        for (y, row) in leaf.iter_mut().enumerate() {
            *row =
                u8x32::from_slice(simd, &cells[y * stride..][..32]).simd_eq(1).to_bitmask() as u32;
        }
    }
    let mut leaf = BLANK;
    match packing {
        Packing::Bits => dispatch!(level, simd => bits(simd, &mut leaf, cells, stride)),
        Packing::Bytes => {
            for y in 0..8 {
                let row =
                    cells[y * stride..].first_chunk().expect("a leaf's rows are in the buffer");
                packing.set_row(&mut leaf, y, u64::from_le_bytes(*row));
            }
        }
    }
    leaf
}

/// A square's cells, and room for their next frame. Each buffer has [`SLACK`] before and after them.
pub(super) struct Sheet {
    simd: Level,
    level: u32,
    cells: Frame,
    next: Frame,
    scratch: Scratch,
    /// Left, top, right and bottom of what is not empty, the last two exclusive.
    filled: [usize; 4],
    /// That of the leaves that were spread.
    stamp: Stamp,
}

impl Sheet {
    /// It takes no memory until it is used.
    pub(super) fn new(simd: Level, level: u32) -> Self {
        let (cells, next, scratch) = Default::default();
        Self { simd, level, cells, next, scratch, filled: [0; 4], stamp: Stamp::default() }
    }

    /// The middle of a square of its size, which is not empty, after steps that reach no further
    /// than a quarter of its side.
    pub(super) fn future(
        &mut self,
        store: &mut Store,
        rule: &AnyRule,
        square: Id,
        steps: u64,
    ) -> Id {
        let (side, range) = (1 << self.level, rule.range());
        self.load(store, square);
        clear(&mut self.next, side);
        let alternates = rule.alternates();
        for step in 0..steps {
            // Only what the middle will still depend on is stepped, and of that only what has cells near.
            let margin = side / 4 - (steps - 1 - step) as usize * range;
            let [left, top, right, bottom] = self.filled;
            self.filled = [
                left.saturating_sub(range),
                top.saturating_sub(range),
                right + range,
                bottom + range,
            ];
            let [left, top, right, bottom] = self.filled.map(|at| at.clamp(margin, side - margin));
            if left < right && top < bottom {
                let start = SLACK + top * side + left;
                let area = Area {
                    start,
                    width: right - left,
                    height: bottom - top,
                    stride: side,
                    is_resumed: false,
                };
                let is_odd = self.stamp.is_odd();
                Step { from: &self.cells, to: &mut self.next, area, is_odd }.take(
                    rule,
                    self.simd,
                    &mut self.scratch,
                );
            }
            std::mem::swap(&mut self.cells, &mut self.next);
            self.stamp = self.stamp.after(1, alternates);
        }
        self.gather(store, self.level - 1, [side / 4; 2])
    }

    /// A square of its size, which is not empty, with other states and under another stamp.
    pub(super) fn restated(
        &mut self,
        store: &mut Store,
        square: Id,
        states: &[u8; 256],
        stamp: Stamp,
    ) -> Id {
        self.load(store, square);
        self.cells.iter_mut().for_each(|cell| *cell = states[usize::from(*cell)]);
        self.stamp = stamp;
        self.gather(store, self.level, [0, 0])
    }

    fn load(&mut self, store: &Store, square: Id) {
        clear(&mut self.cells, 1 << self.level);
        self.filled = [usize::MAX, usize::MAX, 0, 0];
        self.spread(store, square, self.level, [0, 0]);
    }

    fn spread(&mut self, store: &Store, id: Id, level: u32, [x, y]: [usize; 2]) {
        let Some(stamp) = store.stamp(id) else {
            for (i, quad) in store.quads(id).into_iter().enumerate().filter(|(_, it)| *it != EMPTY)
            {
                let half = 1 << (level - 1);
                self.spread(store, quad, level - 1, [x + i % 2 * half, y + i / 2 * half]);
            }
            return;
        };
        let (side, leaf, packing) = (1 << self.level, store.rows(id), stamp.packing());
        unpack(self.simd, packing, leaf, &mut self.cells[SLACK + y * side + x..], side);
        let ([left, top, right, bottom], [west, north, east, south]) =
            (self.filled, packing.margins(leaf));
        let (end, foot) = (x + packing.side() - east, y + packing.side() - south);
        self.filled = [left.min(x + west), top.min(y + north), right.max(end), bottom.max(foot)];
        self.stamp = stamp;
    }

    fn gather(&self, store: &mut Store, level: u32, [x, y]: [usize; 2]) -> Id {
        let (side, packing, [left, top, right, bottom]) =
            (1 << self.level, self.stamp.packing(), self.filled);
        if x >= right || y >= bottom || x + (1 << level) <= left || y + (1 << level) <= top {
            EMPTY
        } else if level == packing.level() {
            store.leaf(
                pack(self.simd, packing, &self.cells[SLACK + y * side + x..], side),
                self.stamp,
            )
        } else {
            let half = 1 << (level - 1);
            let corners = [[x, y], [x + half, y], [x, y + half], [x + half, y + half]];
            let quads = corners.map(|corner| self.gather(store, level - 1, corner));
            store.join(quads)
        }
    }
}

fn clear(cells: &mut Frame, side: usize) {
    match cells.len() {
        0 => *cells = Frame::zeros(side * side + 2 * SLACK),
        _ => cells.fill(0),
    }
}

/// Where a leaf with this corner meets `area`: the area's rows and columns, and the leaf's first cell there.
fn overlap(
    area: Rect,
    [x, y]: [i64; 2],
    side: usize,
) -> impl Iterator<Item = ([usize; 2], usize, usize)> {
    let leaf = Rect { x: x - area.x, y: y - area.y, width: side as u64, height: side as u64 };
    let (rows, cols) = leaf.within(area.height as usize, area.width as usize);
    let first = cols.start.wrapping_sub(leaf.x as usize);
    rows.map(move |row| {
        ([cols.start, row], row.wrapping_sub(leaf.y as usize) * side + first, cols.len())
    })
}

impl Expanse {
    /// A world of the cells of `area`, which is centred on the origin. Its rows are `stride` apart.
    pub(in crate::life) fn from_cells(
        rule: AnyRule,
        is_odd: bool,
        area: Rect,
        cells: &[u8],
        stride: usize,
    ) -> Self {
        let (packing, level) = (Packing::of(&rule), Level::new());
        Self::from_leaves(rule, is_odd, area, &|corner, leaf| {
            let mut square = [0; 1024];
            for ([col, row], at, len) in overlap(area, corner, packing.side()) {
                square[at..][..len].copy_from_slice(&cells[row * stride + col..][..len]);
            }
            *leaf = pack(level, packing, &square, packing.side());
        })
    }

    /// Copies the cells of `area` into rows `stride` apart, which are empty.
    pub(in crate::life) fn copy_cells(&self, area: Rect, cells: &mut [u8], stride: usize) {
        let (packing, level, mut square) = (self.stamp.packing(), Level::new(), [0; 1024]);
        self.each_leaf(area, &mut |corner, leaf| {
            unpack(level, packing, leaf, &mut square, packing.side());
            for ([col, row], at, len) in overlap(area, corner, packing.side()) {
                cells[row * stride + col..][..len].copy_from_slice(&square[at..][..len]);
            }
        });
    }
}
