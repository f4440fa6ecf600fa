use super::emitters::Emitters;
use super::planes::{Cells, MARGIN, Planes};
use super::scanner::Spans;
use super::wavefront::{Sweep, Wavefront};
use super::{Element, Emitter, pipeline};
use crate::automaton::SharedPart;
use crate::bits::{columns_in, lanes, lanes_of, words_of};
use crate::error::check_sides;
use crate::limits::MAX_EMITTERS;
use crate::threads::{self, STEPS_TOGETHER};
use crate::{Error, Rect};
use fearless_simd::Level;
use std::fmt;
use std::sync::Arc;

/// A sand world at two bits a cell. Rows and columns count from 0, and row 0 is the top.
/// Reading or writing outside the grid panics.
#[derive(Clone)]
pub struct Grid {
    rows: usize,
    cols: usize,
    pub(super) planes: Planes,
    /// Shared, since a timeline keeps many snapshots with the same emitters.
    emitters: Arc<Emitters>,
    stirred: Vec<Spans>,
    half_step: Option<Box<HalfStep>>,
}

/// A sweep that is made in a copy, so that it can stop with the last whole frame still readable.
#[derive(Clone)]
struct HalfStep {
    next: Grid,
    sweep: Sweep,
}

impl Grid {
    /// An empty world.
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        check_sides(rows, cols)?;
        Ok(Self {
            rows,
            cols,
            planes: Planes::empty(rows, cols),
            emitters: Arc::default(),
            stirred: vec![0; rows + 2 * MARGIN],
            half_step: None,
        })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// What a cell holds.
    pub fn get(&self, row: usize, col: usize) -> Element {
        assert!(row < self.rows && col < self.cols, "the cell is outside the grid");
        self.planes.get(row, col)
    }

    /// Puts an element in a cell.
    pub fn set(&mut self, row: usize, col: usize, element: Element) {
        assert!(row < self.rows && col < self.cols, "the cell is outside the grid");
        self.planes.set(row, col, element);
        self.wake(row);
    }

    /// A row's cells, left to right.
    pub fn row(&self, row: usize) -> impl Iterator<Item = Element> + '_ {
        assert!(row < self.rows, "the row is outside the grid");
        (0..self.planes.strips()).flat_map(move |strip| {
            let cells = self.planes.word(row, strip);
            (0..(self.cols - strip * 64).min(64)).map(move |bit| cells.element(bit))
        })
    }

    /// Replaces a row. Missing cells are empty, and surplus ones are not read.
    pub fn set_row(&mut self, row: usize, elements: impl IntoIterator<Item = Element>) {
        assert!(row < self.rows, "the row is outside the grid");
        let mut elements = elements.into_iter().take(self.cols);
        for strip in 0..self.planes.strips() {
            let mut word = Cells { grain: 0, solid: 0 };
            for (bit, cell) in elements.by_ref().take(64).map(Cells::one).enumerate() {
                word.grain |= cell.grain << bit;
                word.solid |= cell.solid << bit;
            }
            self.planes.set_word(row, strip, word);
        }
        self.wake(row);
    }

    /// Puts an element in every cell of `area` that is in the grid.
    pub(super) fn fill(&mut self, area: Rect, element: Element) {
        let ((rows, cols), new) = (area.within(self.rows, self.cols), Cells::one(element));
        for (strip, bits) in words_of(cols) {
            self.planes.fill(rows.clone(), strip, bits, new);
        }
        rows.for_each(|row| self.wake(row));
    }

    /// The emitters, in the order in which they fire.
    pub fn emitters(&self) -> &[Emitter] {
        self.emitters.in_order()
    }

    /// Adds an emitter of sand or water, which fires after those already there.
    pub fn add_emitter(&mut self, emitter: Emitter) -> Result<(), Error> {
        if emitter.row >= self.rows || emitter.col >= self.cols {
            return Err(Error::OutsideGrid);
        }
        if !emitter.element.is_grain() {
            return Err(Error::BadEdit("an emitter gives sand or water"));
        }
        if self.emitters().len() == MAX_EMITTERS {
            return Err(Error::TooManyEmitters);
        }
        self.half_step = None;
        Arc::make_mut(&mut self.emitters).push(emitter);
        Ok(())
    }

    pub(super) fn remove_emitters(&mut self, area: Rect) {
        let inside = |emitter: &Emitter| area.contains(emitter.col as i64, emitter.row as i64);
        let (mut rows, _) = area.within(self.rows, self.cols);
        if rows.any(|row| self.emitters.in_row(row).iter().any(inside)) {
            self.half_step = None;
            Arc::make_mut(&mut self.emitters).remove(inside);
        }
    }

    /// How many cells hold the element.
    pub fn count(&self, element: Element) -> u64 {
        let select = |row, strip| self.planes.word(row, strip).holding(element);
        let in_strip = |strip| {
            let inside = columns_in(strip, self.cols);
            (0..self.rows).map(|row| (select(row, strip) & inside).count_ones()).sum::<u32>()
        };
        (0..self.planes.strips()).map(in_strip).map(u64::from).sum()
    }

    /// Takes `steps` steps. Several at once cost little more than one.
    pub fn advance(&mut self, steps: u64) {
        if !threads::EXIST {
            return self.advance_on(Level::new(), steps);
        }
        let mut steps_left = steps;
        while steps_left > 0 {
            let steps = steps_left.min(STEPS_TOGETHER);
            match self.threads_for(steps, || self.words_astir()) {
                1 => self.advance_on(Level::new(), steps),
                threads => self.advance_together(Level::new(), steps, threads, pipeline::BAND_ROWS),
            }
            steps_left -= steps;
        }
    }

    pub(super) fn threads_for(&self, steps: u64, words_astir: impl FnOnce() -> usize) -> usize {
        let sweeps = steps.div_ceil(lanes() as u64);
        // Threads copy what sleeps too, and scanning a word takes as long as four vectors of Life.
        let vectors = || 4 * sweeps * words_astir().saturating_sub(self.planes.len() / 8) as u64;
        // Each thread waits for the one ahead to get two bands on.
        let room = self.rows / pipeline::BAND_ROWS / 8;
        threads::worth_starting(vectors).min(room).min(sweeps as usize).max(1)
    }

    pub(super) fn advance_together(
        &mut self,
        level: Level,
        steps: u64,
        threads: usize,
        band_rows: usize,
    ) {
        self.half_step = None;
        pipeline::advance(self.wavefront(), level, steps, threads, band_rows);
    }

    pub(super) fn advance_on(&mut self, level: Level, mut steps: u64) {
        self.half_step = None;
        while steps > 0 {
            let lanes = steps.min(lanes_of(level) as u64);
            let mut sweep = Sweep::new(self.rows, lanes as usize);
            self.wavefront().go_on(level, &mut sweep, usize::MAX);
            steps -= lanes;
        }
    }

    /// Works for so many rows towards up to `steps` steps, and gives how many that has finished.
    pub(super) fn advance_by_rows(&mut self, level: Level, steps: u64, rows: usize) -> u64 {
        let Some(mut half) = self.half_step.take().filter(|it| it.sweep.lanes as u64 <= steps)
        else {
            let sweep = Sweep::new(self.rows, steps.min(lanes_of(level) as u64) as usize);
            self.half_step = Some(Box::new(HalfStep { next: self.clone(), sweep }));
            return 0;
        };
        half.next.wavefront().go_on(level, &mut half.sweep, rows);
        if half.sweep.rows_left > 0 {
            self.half_step = Some(half);
            return 0;
        }
        *self = half.next;
        half.sweep.lanes as u64
    }

    /// About how many words the next step will scan.
    pub(super) fn words_astir(&self) -> usize {
        let strips = self.planes.strips();
        let words = |spans: &Spans| strips.min(spans.count_ones() as usize * strips.div_ceil(64));
        self.stirred.iter().map(words).sum()
    }

    fn wavefront(&mut self) -> Wavefront<'_> {
        let Self { planes, emitters, stirred, .. } = self;
        Wavefront { planes, emitters, stirred, first_row: 0 }
    }

    /// Whether the next step would change nothing.
    pub fn is_stable(&self) -> bool {
        // A hole under a grain is always filled, and a busy world shows one at once.
        let has_hole = |row, strip| {
            let below = self.planes.word(row + 1, strip);
            self.planes.word(row, strip).grain & below.holding(Element::Empty) != 0
        };
        if (0..self.planes.strips()).any(|strip| (0..self.rows).any(|row| has_hole(row, strip))) {
            return false;
        }
        let mut next = self.clone();
        next.advance(1);
        next == *self
    }

    pub(super) fn bytes(&self) -> usize {
        let copies = 1 + usize::from(self.half_step.is_some());
        copies * size_of::<u64>() * (self.planes.len() + self.stirred.len()) + self.emitters.bytes()
    }

    pub(super) fn emitter_list(&self) -> SharedPart {
        SharedPart { address: Arc::as_ptr(&self.emitters).addr(), bytes: self.emitters.bytes() }
    }

    /// A stir in the row above wakes both scans that read this row: that row's and its own.
    fn wake(&mut self, row: usize) {
        self.half_step = None;
        self.stirred[row + MARGIN - 1] = !0;
    }
}

/// Which parts are awake is bookkeeping, and no part of the world.
impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows && self.planes == other.planes && self.emitters == other.emitters
    }
}

impl Eq for Grid {}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:?}", self.emitters())?;
        (0..self.rows).try_for_each(|row| {
            writeln!(f, "{}", self.row(row).map(Element::symbol).collect::<String>())
        })
    }
}
