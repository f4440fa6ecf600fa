//! Sand's side of the seam.

use super::Element::{self, Empty, Sand, Wall, Water};
use super::{Emitter, Grid, SLURRY, STATES};
use crate::automaton::{Automaton, SharedPart, Window};
use crate::sampling::ONES;
use crate::state::{Color, State};
use crate::threads;
use crate::{Edit, Error, Rect, Run, bits};
use fearless_simd::Level;

/// A step that scans more words would hold up the page. Slicing it costs a copy of the grid, which
/// is not worth it anywhere else.
const MOST_AT_ONCE: usize = if cfg!(target_family = "wasm") { 3 << 17 } else { 1 << 30 };

impl Automaton for Grid {
    fn kind(&self) -> &'static str {
        "sand"
    }

    fn states(&self) -> &[State] {
        &STATES
    }

    fn rulebook_text(&self) -> Option<&str> {
        Some(crate::rulebook::COURSE)
    }

    fn extent(&self) -> Rect {
        Rect::of_grid(self.rows(), self.cols())
    }

    fn emitter(&self, index: usize) -> Option<([i64; 2], u8)> {
        let Emitter { row, col, element } = *self.emitters().get(index)?;
        Some(([col as i64, row as i64], element as u8))
    }

    fn runs(&self, area: Rect, limit: usize) -> Option<Vec<Run>> {
        bits::runs((self.rows(), self.cols()), |row, word| self.by_state(row, word), area, limit)
    }

    fn cell(&self, x: i64, y: i64) -> u8 {
        self.get(y as usize, x as usize) as u8
    }

    fn counts(&self) -> Vec<u128> {
        [Sand, Water].map(|element| self.count(element).into()).into()
    }

    /// About how many grains are going down: those with a way to, and all that stand on them.
    fn activity(&self) -> u128 {
        let mut count = 0;
        for strip in 0..self.planes.strips() {
            let mut going = 0;
            for row in (0..self.rows()).rev() {
                let (cells, below) =
                    (self.planes.word(row, strip), self.planes.word(row + 1, strip));
                let holes = below.holding(Empty);
                going = cells.grain & (going | holes | holes << 1 | holes >> 1);
                count += (going | cells.holding(Sand) & below.holding(Water)).count_ones();
            }
        }
        count.into()
    }

    fn is_stable(&self) -> bool {
        self.is_stable()
    }

    fn bytes(&self) -> usize {
        self.bytes()
    }

    fn shared_parts(&self) -> [SharedPart; 2] {
        [self.emitter_list(), SharedPart::default()]
    }

    fn steps_per_slice(&self) -> u64 {
        let to_share =
            threads::steps_to_share(|steps| self.threads_for(steps, || self.planes.len() / 2));
        let least = to_share.max(bits::lanes() as u64);
        bits::steps_per_millisecond(self.planes.len() / 2).max(least)
    }

    fn advance_slice(&mut self, steps: u64) -> Result<u64, Error> {
        let steps = steps.min(self.steps_per_slice());
        let is_long = || self.planes.len() / 2 > MOST_AT_ONCE && self.words_astir() > MOST_AT_ONCE;
        if steps > 0 && is_long() {
            let rows = MOST_AT_ONCE / 8 / self.planes.strips();
            return Ok(self.advance_by_rows(Level::new(), steps, rows));
        }
        self.advance(steps);
        Ok(steps)
    }

    fn apply(&mut self, edit: &Edit) {
        let element = |state: u8| Element::ALL[usize::from(state)];
        match *edit {
            Edit::Cells(_) | Edit::Fill { .. } => {
                edit.patches().for_each(|(area, state)| self.fill(area, element(state)));
            }
            Edit::AddEmitter { x, y, state } => {
                if let (Ok(row), Ok(col)) = (y.try_into(), x.try_into()) {
                    // Outside the grid or past the limit it has no effect, the same on every run.
                    self.add_emitter(Emitter { row, col, element: element(state) }).ok();
                }
            }
            Edit::RemoveEmitters(area) => self.remove_emitters(area),
            _ => {}
        }
    }

    fn sample(&self, window: &Window, blocks: &mut [u8]) {
        crate::sampling::sample(
            (self.rows(), self.cols()),
            #[inline(always)]
            |row, word| self.by_state(row, word),
            window,
            blocks,
        );
        let (eights, last) = blocks.as_chunks_mut::<8>();
        eights.iter_mut().for_each(|it| *it = foremost(u64::from_le_bytes(*it)).to_le_bytes());
        last.iter_mut().for_each(|it| *it = foremost((*it).into()) as u8);
    }

    fn mixtures(&self) -> &[Color] {
        &[SLURRY]
    }
}

/// For each byte that has a bit for wall, sand and water: the grain's state if there is one, and
/// 4 for both.
#[inline(always)]
fn foremost(present: u64) -> u64 {
    let [wall, sand, water] = [present & ONES, present >> 1 & ONES, present >> 2 & ONES];
    (wall & !sand & !water) + 2 * sand + 3 * water - (sand & water)
}

impl Grid {
    /// A word of cells for each state but 0.
    #[inline(always)]
    fn by_state(&self, row: usize, strip: usize) -> [u64; 3] {
        let cells = self.planes.word(row, strip);
        let inside = bits::columns_in(strip, self.cols());
        [cells.holding(Wall) & inside, cells.holding(Sand), cells.holding(Water)]
    }
}
