//! A rulebook's step as it is defined, one cell at a time. Every fast path is tested against this.

use super::{Action, Dice, Grid, RING, Rule, Rulebook, Test};

/// A row and a column.
type Cell = [usize; 2];

/// What a step is about to do at a cell. Explanations are made of these.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    Emit,
    Visit,
    Try(Outcome),
    Swap { with: Cell },
    Write { to: Cell, material: u8 },
}

/// How a rule fares in a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The test with this index does not hold.
    Fails(usize),
    /// Its tests hold, but its chance does not come up.
    Unlucky,
    Fires,
}

/// Is shown the grid, and the cell whose turn it is, before each event.
pub(crate) type Witness<'a> = &'a mut dyn FnMut(&PlainGrid, Cell, Event);

/// A world under a rulebook, with a byte for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainGrid {
    pub(crate) book: Rulebook,
    pub(crate) tick: u32,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) cells: Vec<u8>,
    emitters: Vec<(Cell, u8)>,
    /// The cells that a rule has written in this step.
    pub(crate) written: Vec<bool>,
}

impl PlainGrid {
    /// At tick 0.
    pub(crate) fn new(
        book: Rulebook,
        cols: usize,
        cells: Vec<u8>,
        emitters: Vec<(Cell, u8)>,
    ) -> Self {
        let (rows, written) = (cells.len() / cols, vec![false; cells.len()]);
        Self { book, tick: 0, rows, cols, cells, emitters, written }
    }

    /// Fires the emitters, then visits the cells in place, from the bottom row up.
    pub fn step(&mut self) {
        self.step_before(&mut |_, _, _| {});
    }

    pub(crate) fn step_before(&mut self, witness: Witness<'_>) {
        self.emit(witness);
        self.scan(witness);
    }

    /// A step without its emitters.
    pub(crate) fn scan(&mut self, witness: Witness<'_>) {
        let book = self.book.clone();
        for row in (0..self.rows).rev() {
            for index in 0..self.cols {
                let is_backwards = book.is_backwards(self.tick, row);
                let cell = [row, if is_backwards { self.cols - 1 - index } else { index }];
                witness(self, cell, Event::Visit);
                if !self.is_written(cell) {
                    self.take_turn(&book, cell, witness);
                }
            }
        }
        self.written.fill(false);
        self.tick = self.tick.wrapping_add(1);
    }

    pub(crate) fn emit(&mut self, witness: Witness<'_>) {
        for &(cell @ [row, col], material) in &self.emitters {
            if self.at(cell) == Some(0) {
                witness(self, cell, Event::Emit);
                self.cells[row * self.cols + col] = material;
            }
        }
    }

    /// Fires the first rule whose tests all hold and whose chance comes up.
    pub(crate) fn take_turn(&mut self, book: &Rulebook, cell: Cell, witness: Witness<'_>) {
        let dice = Dice::thrown(self.tick, cell[0], cell[1]);
        let material = self.cells[cell[0] * self.cols + cell[1]];
        for (number, rule) in (1..).zip(&book.materials()[usize::from(material)].rules) {
            let fails = |test| self.passing(cell, test, dice).next().is_none();
            let outcome = match rule.tests.iter().position(fails) {
                Some(index) => Outcome::Fails(index),
                None if dice.roll(number, rule.one_in) > 1 => Outcome::Unlucky,
                None => Outcome::Fires,
            };
            witness(self, cell, Event::Try(outcome));
            if outcome == Outcome::Fires {
                return self.fire(cell, rule, dice, witness);
            }
        }
    }

    fn fire(&mut self, cell: Cell, rule: &Rule, dice: Dice, witness: Witness<'_>) {
        let first = rule.tests.first();
        let ways: Vec<_> = first.into_iter().flat_map(|it| self.passing(cell, it, dice)).collect();
        match rule.action {
            Action::Stay => {}
            Action::Swap { reach } => {
                let onward = (1..=reach.into()).map(|distance| beside(cell, ways[0], distance));
                let last = onward.take_while(|&next| self.passes(next, &rule.tests[0])).last();
                let with = last.expect("the target has passed its test");
                witness(self, cell, Event::Swap { with });
                let [own, other] = [cell, with].map(|[row, col]| self.cells[row * self.cols + col]);
                self.write(with, own);
                self.write(cell, other);
            }
            Action::Change { targets, itself } => {
                let made = ways.iter().filter_map(|&way| Some((beside(cell, way, 1), targets?)));
                for (to, material) in made.chain(itself.map(|material| (cell, material))) {
                    witness(self, cell, Event::Write { to, material });
                    self.write(to, material);
                }
            }
        }
    }

    /// The numbers of the neighbours that the test looks at, and that pass it.
    pub(crate) fn passing(
        &self,
        cell: Cell,
        test: &Test,
        dice: Dice,
    ) -> impl Iterator<Item = usize> {
        test.place.neighbors(dice).filter(move |&way| self.passes(beside(cell, way, 1), test))
    }

    fn passes(&self, cell: Cell, test: &Test) -> bool {
        self.at(cell).is_some_and(|material| test.passes(material))
    }

    fn write(&mut self, [row, col]: Cell, material: u8) {
        self.cells[row * self.cols + col] = material;
        self.written[row * self.cols + col] = true;
    }

    pub(crate) fn is_written(&self, [row, col]: Cell) -> bool {
        self.written[row * self.cols + col]
    }

    /// `None` outside the grid.
    pub(crate) fn at(&self, [row, col]: Cell) -> Option<u8> {
        (row < self.rows && col < self.cols).then(|| self.cells[row * self.cols + col])
    }
}

/// The cell at some distance, in the direction of the neighbour with this number.
fn beside([row, col]: Cell, way: usize, distance: isize) -> Cell {
    let [down, right] = RING[way];
    [row.wrapping_add_signed(down * distance), col.wrapping_add_signed(right * distance)]
}

impl From<&Grid> for PlainGrid {
    fn from(grid: &Grid) -> Self {
        let (rows, cols) = (grid.rows(), grid.cols());
        let mut cells = Vec::new();
        (0..rows).for_each(|row| grid.append_row(row, &mut cells));
        Self {
            book: grid.rulebook().clone(),
            tick: grid.tick(),
            rows,
            cols,
            written: vec![false; cells.len()],
            cells,
            emitters: grid.emitters().collect(),
        }
    }
}

impl From<&PlainGrid> for Grid {
    fn from(plain: &PlainGrid) -> Self {
        const VALID: &str = "it came from a grid";
        let mut grid = Self::new(plain.book.clone(), plain.rows, plain.cols).expect(VALID);
        grid.set_tick(plain.tick);
        plain.cells.chunks(plain.cols).enumerate().for_each(|(row, it)| grid.set_row(row, it));
        plain.emitters.iter().for_each(|&(cell, it)| grid.add_emitter(cell, it).expect(VALID));
        grid
    }
}
