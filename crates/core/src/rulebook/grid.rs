//! A world under a rulebook.

use super::bytes::{Bytes, TURNS_PER_SLICE};
use super::{Rulebook, course};
use crate::automaton::{Automaton, Window};
use crate::error::check_sides;
use crate::limits::MAX_EMITTERS;
use crate::registry::{Further, Other};
use crate::sand::{self, Element};
use crate::{Edit, Error, Rect, World};
use std::fmt;
use std::sync::Arc;

/// Sand of any materials. Rows and columns count from 0, and row 0 is the top.
#[derive(Clone)]
pub struct Grid {
    book: Rulebook,
    tick: u32,
    pub(super) cells: Cells,
    /// Each with its row, column and material, in firing order.
    pub(super) emitters: Arc<Vec<([usize; 2], u8)>>,
}

#[derive(Clone)]
pub(super) enum Cells {
    Bytes(Bytes),
    /// The rulebook means the course's rules, and has these materials for its elements.
    Course(sand::Grid, [u8; 4]),
}

impl Grid {
    /// An empty world, at tick 0.
    pub fn new(book: Rulebook, rows: usize, cols: usize) -> Result<Self, Error> {
        check_sides(rows, cols)?;
        let cells = match course::materials_of(&book) {
            Some(materials) => Cells::Course(sand::Grid::new(rows, cols)?, materials),
            None => Cells::Bytes(Bytes::empty(&book, rows, cols)),
        };
        Ok(Self { book, tick: 0, cells, emitters: Arc::default() })
    }

    /// A bounded world under another rulebook. Cells and emitters keep their material by name, and
    /// those whose name has gone are cleared.
    pub(crate) fn converted(old: &dyn Automaton, book: &Rulebook, tick: u32) -> Self {
        let (rows, cols) = (old.extent().height as usize, old.extent().width as usize);
        let mut grid = Self::new(book.clone(), rows, cols).expect("the sides came from a grid");
        grid.tick = tick;
        let numbers = Vec::from_iter(old.states().iter().map(|it| book.number_of(it.name())));
        let mut cells = vec![0; cols];
        for row in 0..rows {
            cells.fill(0);
            old.sample(&Window { level: 0, x: 0, y: row as i64, width: cols }, &mut cells);
            cells.iter_mut().for_each(|it| *it = numbers[usize::from(*it)].unwrap_or(0));
            grid.set_row(row, &cells);
        }
        for ([x, y], state) in (0..).map_while(|index| old.emitter(index)) {
            numbers[usize::from(state)].map(|it| grid.add_emitter([y as usize, x as usize], it));
        }
        grid
    }

    /// The one that a world holds, if it does.
    pub fn of(world: &World) -> Option<&Self> {
        if let World::Other(Other(Further::Rulebook(grid))) = world { Some(grid) } else { None }
    }

    /// Its rules.
    pub fn rulebook(&self) -> &Rulebook {
        &self.book
    }

    /// What the dice of the next step are thrown from.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Gives it another tick, as a seed does.
    pub fn set_tick(&mut self, tick: u32) {
        if let Cells::Bytes(bytes) = &mut self.cells {
            bytes.give_up_half_step();
        }
        self.tick = tick;
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        match &self.cells {
            Cells::Bytes(bytes) => bytes.rows,
            Cells::Course(grid, _) => grid.rows(),
        }
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        match &self.cells {
            Cells::Bytes(bytes) => bytes.cols,
            Cells::Course(grid, _) => grid.cols(),
        }
    }

    /// The material in a cell. Panics outside the grid.
    pub fn get(&self, row: usize, col: usize) -> u8 {
        match &self.cells {
            Cells::Bytes(bytes) => bytes.row(row)[col],
            Cells::Course(grid, materials) => materials[grid.get(row, col) as usize],
        }
    }

    pub(crate) fn append_row(&self, row: usize, cells: &mut Vec<u8>) {
        match &self.cells {
            Cells::Bytes(bytes) => cells.extend_from_slice(bytes.row(row)),
            Cells::Course(..) => cells.extend((0..self.cols()).map(|col| self.get(row, col))),
        }
    }

    /// Replaces a whole row. Panics at a number that is no material's.
    pub fn set_row(&mut self, row: usize, cells: &[u8]) {
        match &mut self.cells {
            Cells::Bytes(bytes) => bytes.write(row, 0..bytes.cols, &|it| it.copy_from_slice(cells)),
            Cells::Course(grid, materials) => {
                let elements = [0, 1, 2, 3].map(|material| element(*materials, material));
                grid.set_row(row, cells.iter().map(|material| elements[usize::from(*material)]));
            }
        }
    }

    pub(super) fn fill(&mut self, area: Rect, material: u8) {
        match &mut self.cells {
            Cells::Bytes(bytes) => {
                let (rows, cols) = area.within(bytes.rows, bytes.cols);
                rows.for_each(|row| bytes.write(row, cols.clone(), &|it| it.fill(material)));
            }
            Cells::Course(grid, materials) => {
                grid.apply(&Edit::Fill { area, state: element(*materials, material) as u8 });
            }
        }
    }

    /// Each one's row, column and material, in the order in which they fire.
    pub fn emitters(&self) -> impl Iterator<Item = ([usize; 2], u8)> {
        self.emitters.iter().copied()
    }

    /// Adds an emitter, which fires after those already there.
    pub fn add_emitter(&mut self, [row, col]: [usize; 2], material: u8) -> Result<(), Error> {
        if row >= self.rows() || col >= self.cols() {
            return Err(Error::OutsideGrid);
        } else if usize::from(material) >= self.book.materials().len() {
            return Err(Error::BadEdit("the world has no such state"));
        } else if self.emitters.len() == MAX_EMITTERS {
            return Err(Error::TooManyEmitters);
        }
        self.set_tick(self.tick);
        Arc::make_mut(&mut self.emitters).push(([row, col], material));
        if let Cells::Course(grid, materials) = &mut self.cells {
            let emitter = sand::Emitter { row, col, element: element(*materials, material) };
            // The course's kernel emits only grains.
            if grid.add_emitter(emitter).is_err() {
                self.use_bytes();
            }
        }
        Ok(())
    }

    pub(super) fn remove_emitters(&mut self, area: Rect) {
        let is_inside = |&([row, col], _): &([usize; 2], u8)| area.contains(col as i64, row as i64);
        if self.emitters.iter().any(is_inside) {
            self.set_tick(self.tick);
            Arc::make_mut(&mut self.emitters).retain(|emitter| !is_inside(emitter));
        }
        if let Cells::Course(grid, _) = &mut self.cells {
            grid.apply(&Edit::RemoveEmitters(area));
        }
    }

    /// Leaves the course's kernel for the one that runs any rulebook.
    pub(super) fn use_bytes(&mut self) {
        let (mut bytes, mut cells) =
            (Bytes::empty(&self.book, self.rows(), self.cols()), Vec::new());
        for row in 0..self.rows() {
            cells.clear();
            self.append_row(row, &mut cells);
            bytes.write(row, 0..cells.len(), &|it| it.copy_from_slice(&cells));
        }
        self.cells = Cells::Bytes(bytes);
    }

    /// The course's own world, if this is just that, down to its names and symbols.
    pub(crate) fn as_course(&self) -> Option<&sand::Grid> {
        let Cells::Course(grid, materials) = &self.cells else { return None };
        let is_alike = |(material, theirs): (&u8, &crate::State)| {
            let ours = &self.book.states()[usize::from(*material)];
            (ours.symbol, ours.name()) == (theirs.symbol, theirs.name())
        };
        (*materials == [0, 1, 2, 3] && materials.iter().zip(&sand::STATES).all(is_alike))
            .then_some(grid)
    }

    /// Takes up to `steps` steps in about a millisecond, and returns how many it took.
    pub(super) fn work(&mut self, steps: u64) -> Result<u64, Error> {
        let (mut taken, mut spent) = (0, 0);
        match &mut self.cells {
            Cells::Course(grid, _) => taken = grid.advance_slice(steps)?,
            Cells::Bytes(bytes) => {
                while taken < steps && spent < TURNS_PER_SLICE {
                    let tick = self.tick.wrapping_add(taken as u32);
                    let (work, is_done) = bytes.work(&self.book, tick, &self.emitters);
                    (taken, spent) = (taken + u64::from(is_done), spent + work + 1);
                }
            }
        }
        self.tick = self.tick.wrapping_add(taken as u32);
        Ok(taken)
    }

    /// Whether no emitter and no rule but `stay` could fire, whatever the dice.
    pub fn is_stable(&self) -> bool {
        let is_idle =
            |([row, col], material): ([usize; 2], u8)| material == 0 || self.get(row, col) != 0;
        match &self.cells {
            Cells::Bytes(bytes) => self.emitters().all(is_idle) && bytes.is_at_rest(&self.book),
            Cells::Course(grid, _) => grid.is_stable(),
        }
    }

    /// Whether the two differ in nothing but their ticks.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        let same_cells = || match (&self.cells, &other.cells) {
            (Cells::Course(ours, _), Cells::Course(theirs, _)) => ours == theirs,
            // The bottom rows are the likeliest to differ.
            (Cells::Bytes(ours), Cells::Bytes(theirs)) => {
                (0..ours.rows).rev().all(|row| ours.row(row) == theirs.row(row))
            }
            _ => (0..self.rows() * self.cols()).all(|at| {
                let (row, col) = (at / self.cols(), at % self.cols());
                self.get(row, col) == other.get(row, col)
            }),
        };
        (self.extent(), &self.book, &self.emitters)
            == (other.extent(), &other.book, &other.emitters)
            && same_cells()
    }
}

fn element(materials: [u8; 4], material: u8) -> Element {
    Element::ALL[materials.iter().position(|it| *it == material).expect("one of four materials")]
}

/// Which cells are awake, and which kernel runs, are no part of the world.
impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.tick == other.tick && self.looks_like(other)
    }
}

impl Eq for Grid {}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "tick {}, {:?}", self.tick, self.emitters)?;
        (0..self.rows()).try_for_each(|row| {
            let symbol = |col| self.book.states()[usize::from(self.get(row, col))].symbol;
            writeln!(f, "{}", (0..self.cols()).map(symbol).collect::<String>())
        })
    }
}
