//! Takes the [scan of a row](super::row_scan) through the spans of columns that are awake.

use super::planes::{Planes, Vectors};
use super::row_scan::{Descended, Descent, Flow};
use fearless_simd::{Bytes, Simd, SimdBase, SimdMask};
use std::ops::Range;

/// A set of spans of columns, a bit for each.
pub(super) type Spans = u64;

/// A span is one strip, or two when there are more strips than bits.
#[inline(always)]
pub(super) fn span_shift(strips: usize) -> u32 {
    u32::from(strips > Spans::BITS as usize)
}

pub(super) struct Scanner<S: Simd> {
    simd: S,
    /// All ones in the lanes that take a step.
    active: S::u64s,
    /// For each strip.
    descended: Vec<Descended<S::u64s>>,
}

/// A walk along a row. Each word is stored one strip late, when the next has been scanned.
#[derive(Clone, Copy)]
struct Walk {
    /// At the start of a run this is `at`, which the right word then writes over.
    behind: usize,
    at: usize,
    stride: usize,
}

impl Walk {
    #[inline(always)]
    fn moved(self, by: usize) -> Self {
        Self { behind: self.behind + by, at: self.at + by, ..self }
    }

    #[inline(always)]
    fn ahead(self) -> usize {
        self.at + self.stride
    }

    #[inline(always)]
    fn go_on(&mut self) {
        (self.behind, self.at) = (self.at, self.ahead());
    }
}

impl<S: Simd> Scanner<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, strips: usize, lanes: usize) -> Self {
        let active = S::u64s::from_fn(simd, |lane| if lane < lanes { !0 } else { 0 });
        Self { simd, active, descended: vec![Descended::nothing(S::u64s::splat(simd, 0)); strips] }
    }

    /// Scans the awake spans of each lane's row, and returns those in which something moved.
    #[inline(always)]
    pub(super) fn scan(&mut self, planes: &mut Planes, lead: usize, mut awake: Spans) -> Spans {
        let (strips, stride) = (planes.strips(), planes.strip_len());
        let [row, below] = [planes.offsets(lead).grain, planes.offsets(lead + 1).grain];
        let (vectors, shift) = (&mut planes.vectors(), span_shift(strips));
        let (mut moved, all) = (0, !0 >> (63 - ((strips - 1) >> shift)));
        awake &= all;

        let (mut descent, mut flow) = (Descent::after_wall(self.simd), Flow::after_wall(self.simd));
        let mut is_continued = false;
        while awake != 0 {
            let first = awake.trailing_zeros() as usize;
            let last = first + (awake >> first).trailing_ones() as usize - 1;
            let run = first << shift..strips.min((last + 1) << shift);
            let at = run.start * stride;
            let walk = Walk { behind: if is_continued { at - stride } else { at }, at, stride };
            // What sleeps to the left of a run neither gives nor takes a grain, just like a wall.
            if !is_continued {
                (descent, flow) = (Descent::after_wall(self.simd), Flow::after_wall(self.simd));
            }
            self.descend(&mut descent, vectors, run.clone(), [walk.moved(row), walk.moved(below)]);
            moved |= self.flow(&mut flow, vectors, run, walk.moved(row), shift);

            // A move can set off the whole rest of the row, so a run goes on while things move.
            is_continued = moved >> last != 0;
            awake = (awake | moved << 1 & all) & !1 << last;
        }
        moved
    }

    #[inline(always)]
    fn descend(
        &mut self,
        descent: &mut Descent<S>,
        vectors: &mut Vectors,
        run: Range<usize>,
        [mut row, mut below]: [Walk; 2],
    ) {
        let mut here = vectors.load(self.simd, below.at);
        for descended in &mut self.descended[run] {
            let next = vectors.load(self.simd, below.ahead());
            let finished;
            (*descended, finished) =
                descent.take(vectors.load(self.simd, row.at), [here, next], self.active);
            vectors.store::<S>(below.behind, finished);
            row.go_on();
            below.go_on();
            here = next;
        }
        vectors.store::<S>(below.behind, descent.below);
    }

    #[inline(always)]
    fn flow(
        &self,
        flow: &mut Flow<S>,
        vectors: &mut Vectors,
        run: Range<usize>,
        mut row: Walk,
        shift: u32,
    ) -> Spans {
        let (mut moved, mut here) = (0, vectors.load(self.simd, row.at));
        for (descended, strip) in self.descended[run.clone()].iter().zip(run.start..) {
            let next = vectors.load(self.simd, row.ahead());
            let (movers, finished) = flow.take([here, next], *descended);
            vectors.store::<S>(row.behind, finished);
            // Of bytes, this is one instruction in WebAssembly.
            let has_moved = movers.bitcast::<S::u8s>().simd_ne(0).any_true();
            moved |= Spans::from(has_moved) << (strip >> shift);
            row.go_on();
            here = next;
        }
        vectors.store::<S>(row.behind, flow.row);
        moved
    }
}
