//! Sand's side of the seam.

use super::Element::{self, Empty, Sand, Wall, Water};
use super::{Emitter, Grid};
use crate::automaton::{Automaton, Window};
use crate::{Edit, Error, Rect, Run, bits};

impl Automaton for Grid {
    fn kind(&self) -> &'static str {
        "sand"
    }

    fn rule(&self) -> Option<String> {
        None
    }

    fn topology(&self) -> &'static str {
        "plane"
    }

    fn extent(&self) -> Rect {
        Rect::of_grid(self.rows(), self.cols())
    }

    fn bounds(&self) -> Option<Rect> {
        Some(self.extent())
    }

    fn runs(&self, area: Rect, limit: usize) -> Option<Vec<Run>> {
        bits::runs((self.rows(), self.cols()), |row, word| self.states(row, word), area, limit)
    }

    fn cell(&self, x: i64, y: i64) -> u8 {
        self.get(y as usize, x as usize) as u8
    }

    fn counts(&self) -> Vec<(&'static str, u128)> {
        [Sand, Water].map(|element| (element.name(), self.count(element).into())).into()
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

    fn steps_per_slice(&self) -> u64 {
        bits::steps_per_millisecond(self.planes.len() / 2).max(bits::lanes() as u64)
    }

    fn advance_slice(&mut self, steps: u64) -> Result<u64, Error> {
        let steps = steps.min(self.steps_per_slice());
        self.advance(steps);
        Ok(steps)
    }

    fn check(&self, edit: &Edit) -> Result<(), Error> {
        match edit {
            _ if edit.patches().any(|(_, state)| state > Water as u8) => {
                Err(Error::BadEdit("a sand world's states are 0 to 3"))
            }
            Edit::AddEmitter { state, .. }
                if !Element::from_state(*state).is_some_and(Element::is_grain) =>
            {
                Err(Error::BadEdit("an emitter gives sand or water"))
            }
            Edit::SetRule(_) | Edit::Bound { .. } | Edit::Unbound => {
                Err(Error::BadEdit("only Life has a choice of rules and grids"))
            }
            _ => Ok(()),
        }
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
            Edit::SetRule(_) | Edit::Bound { .. } | Edit::Unbound => {}
        }
    }

    fn sample(&self, window: &Window, present: &mut [u8]) {
        crate::sampling::sample(
            (self.rows(), self.cols()),
            #[inline(always)]
            |row, word| self.states(row, word),
            window,
            present,
        );
    }
}

impl Grid {
    /// A word of cells for each state but 0.
    #[inline(always)]
    fn states(&self, row: usize, strip: usize) -> [u64; 3] {
        let cells = self.planes.word(row, strip);
        let inside = bits::columns_in(strip, self.cols());
        [cells.holding(Wall) & inside, cells.holding(Sand), cells.holding(Water)]
    }
}
