//! Several steps in one trip up the grid, each in a lane of the vector.
//!
//! Scanning a row touches only that row and the one under it, so the next step can follow two rows
//! behind: while lane 0 scans row `r` for the first step, lane 1 scans row `r + 2` for the second,
//! and so on. Lanes never exchange bits, and narrow worlds fill a vector as well as wide ones.
//!
//! Where nothing has moved since a word was last scanned, nothing can move now. A mask for each row
//! remembers which spans of columns stirred, and the scan skips the others.

use super::Element;
use super::emitters::Emitters;
use super::planes::{Cells, MARGIN, Planes};
use super::row_scan::{Carry, Pair};
use fearless_simd::{Simd, SimdBase, SimdMask};

/// A set of spans of columns, a bit for each.
pub(super) type Spans = u64;

/// A line of the cache holds a word of so many rows, the even and the odd ones being apart.
const ROWS_PER_LINE: usize = 16;
/// With more spans than this astir, the processor no longer fetches ahead by itself.
const STREAMS_FOLLOWED: u32 = 24;

pub(super) struct Wavefront<'a> {
    pub planes: &'a mut Planes,
    pub emitters: &'a Emitters,
    /// For each row, margins included: where its last scan moved something.
    pub stirred: &'a mut [Spans],
}

/// A trip up the grid, which takes one step in each of the first `lanes` lanes.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    pub lanes: usize,
    pub rows_left: usize,
    /// A lane's two rows were last touched one and two rows ago, by it and by the lane ahead.
    recent: [Spans; 2],
}

impl Sweep {
    pub(super) fn new(rows: usize, lanes: usize) -> Self {
        Self { lanes, rows_left: rows + 2 * (lanes - 1), recent: [0, 0] }
    }
}

impl Wavefront<'_> {
    /// Takes a sweep on by up to so many rows.
    #[inline(always)]
    pub(super) fn go_on<S: Simd>(&mut self, simd: S, sweep: &mut Sweep, rows: usize) {
        let Sweep { lanes, rows_left, mut recent } = *sweep;
        let active = S::u64s::from_fn(simd, |lane| if lane < lanes { !0 } else { 0 });
        let lag = 2 * (lanes - 1);
        sweep.rows_left = rows_left.saturating_sub(rows);
        for lead in (MARGIN - lag + sweep.rows_left..MARGIN - lag + rows_left).rev() {
            let emitted = self.emit(lead, lanes);
            let near =
                emitted | recent[0] | recent[1] | self.stirred[lead] | self.stirred[lead - 1];
            let moved = emitted | self.scan_rows(simd, lead, near | near << 1 | near >> 1, active);
            self.stirred[lead + lag] = moved;
            if lead % ROWS_PER_LINE == 0 && moved.count_ones() > STREAMS_FOLLOWED {
                self.planes.warm(lead.saturating_sub(ROWS_PER_LINE + 2));
            }
            recent = [moved, recent[0]];
        }
        sweep.recent = recent;
    }

    /// Fires the emitters in the row that each lane is about to scan. That is as good as firing
    /// before the step, since no earlier part of the step looks at that row.
    #[inline(always)]
    fn emit(&mut self, lead: usize, lanes: usize) -> Spans {
        let mut emitted = 0;
        if self.emitters.in_order().is_empty() {
            return emitted;
        }
        for lane in 0..lanes {
            for emitter in self.emitters.in_row((lead + 2 * lane).wrapping_sub(MARGIN)) {
                if self.planes.get(emitter.row, emitter.col) == Element::Empty {
                    self.planes.set(emitter.row, emitter.col, emitter.element);
                    emitted |= 1 << ((emitter.col / 64) >> self.span_shift());
                }
            }
        }
        emitted
    }

    /// A span is one strip, or two when there are more strips than bits.
    #[inline(always)]
    fn span_shift(&self) -> u32 {
        u32::from(self.planes.strips() > Spans::BITS as usize)
    }

    /// Scans the awake spans of each lane's row, and returns those in which something moved.
    #[inline(always)]
    fn scan_rows<S: Simd>(
        &mut self,
        simd: S,
        lead: usize,
        mut awake: Spans,
        active: S::u64s,
    ) -> Spans {
        let (strips, strip_len) = (self.planes.strips(), self.planes.strip_len());
        let shift = self.span_shift();
        let at = Offsets { row: self.planes.offsets(lead), below: self.planes.offsets(lead + 1) };
        let mut moved = 0;
        awake &= !0 >> (63 - ((strips - 1) >> shift));

        while awake != 0 {
            // What sleeps to the left of a run neither gives nor takes a grain, just like a wall.
            let mut index = (awake.trailing_zeros() as usize) << shift;
            let mut rest = self.planes.strips_from(index).chunks_exact_mut(strip_len);
            let Some(mut strip) = rest.next() else { break };
            let mut pair = at.load(simd, strip);
            let mut carry = Carry::none(simd);
            let mut before: Option<(&mut [u64], Pair<S>)> = None;
            loop {
                let next_strip = rest.next();
                let next = match &next_strip {
                    Some(next_strip) => at.load(simd, next_strip),
                    None => Pair::wall(simd),
                };
                let (leftward, movers) = pair.scan(&next, &mut carry, active);
                if let Some((strip, mut pair)) = before {
                    pair.receive(&leftward);
                    at.store(&pair, strip);
                }
                let stirred = movers.simd_eq(0).any_false();
                moved |= Spans::from(stirred) << (index >> shift);
                // A move can set off the whole rest of the row, so a run goes on while things move.
                match next_strip {
                    Some(next_strip) if stirred | ((awake >> ((index + 1) >> shift)) & 1 != 0) => {
                        before = Some((strip, pair));
                        (strip, pair) = (next_strip, next);
                        index += 1;
                    }
                    _ => break at.store(&pair, strip),
                }
            }
            awake &= !1 << (index >> shift);
        }
        moved
    }
}

/// Where in a strip the lanes' rows, and the rows under them, are.
struct Offsets {
    row: Cells<usize>,
    below: Cells<usize>,
}

impl Offsets {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, strip: &[u64]) -> Pair<S> {
        Pair { row: load(simd, strip, self.row), below: load(simd, strip, self.below) }
    }

    #[inline(always)]
    fn store<S: Simd>(&self, pair: &Pair<S>, strip: &mut [u64]) {
        for (cells, at) in [(pair.row, self.row), (pair.below, self.below)] {
            cells.grain.store_slice(&mut strip[at.grain..][..S::u64s::LEN]);
            cells.solid.store_slice(&mut strip[at.solid..][..S::u64s::LEN]);
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, strip: &[u64], at: Cells<usize>) -> Cells<S::u64s> {
    Cells {
        grain: S::u64s::from_slice(simd, &strip[at.grain..][..S::u64s::LEN]),
        solid: S::u64s::from_slice(simd, &strip[at.solid..][..S::u64s::LEN]),
    }
}
