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
use super::planes::{MARGIN, Planes};
use super::scanner::{Scanner, Spans, span_shift};
use fearless_simd::{Level, Simd, dispatch};

/// A line of the cache holds a word of so many rows, the even and the odd ones being apart.
const ROWS_PER_LINE: usize = 16;
/// With more spans than this astir, the processor no longer fetches ahead by itself.
const STREAMS_FOLLOWED: u32 = 24;

pub(super) struct Wavefront<'a> {
    pub planes: &'a mut Planes,
    pub emitters: &'a Emitters,
    /// For each row, margins included: where its last scan moved something.
    pub stirred: &'a mut [Spans],
    /// The row of the world with which the planes begin. It wraps around for one in its margin.
    pub first_row: usize,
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
        let mut sweep = Self { lanes, rows_left: 0, recent: [0, 0] };
        sweep.start_again(rows);
        sweep
    }

    /// Goes on from the bottom of other planes.
    pub(super) fn start_again(&mut self, rows: usize) {
        self.rows_left = rows + 2 * (self.lanes - 1);
    }
}

impl Wavefront<'_> {
    /// Takes a sweep on by up to so many rows.
    pub(super) fn go_on(&mut self, level: Level, sweep: &mut Sweep, rows: usize) {
        dispatch!(level, simd => self.go_on_with(simd, sweep, rows));
    }

    #[inline(always)]
    fn go_on_with<S: Simd>(&mut self, simd: S, sweep: &mut Sweep, rows: usize) {
        let Sweep { lanes, rows_left, mut recent } = *sweep;
        let mut scanner = Scanner::new(simd, self.planes.strips(), lanes);
        let lag = 2 * (lanes - 1);
        sweep.rows_left = rows_left.saturating_sub(rows);
        for lead in (MARGIN - lag + sweep.rows_left..MARGIN - lag + rows_left).rev() {
            let emitted = self.emit(lead, lanes);
            let near =
                emitted | recent[0] | recent[1] | self.stirred[lead] | self.stirred[lead - 1];
            let moved = emitted | scanner.scan(self.planes, lead, near | near << 1 | near >> 1);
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
            let row = (lead + 2 * lane).wrapping_sub(MARGIN);
            for emitter in self.emitters.in_row(row.wrapping_add(self.first_row)) {
                if self.planes.get(row, emitter.col) == Element::Empty {
                    self.planes.set(row, emitter.col, emitter.element);
                    emitted |= 1 << ((emitter.col / 64) >> span_shift(self.planes.strips()));
                }
            }
        }
        emitted
    }
}
