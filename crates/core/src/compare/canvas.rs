use crate::World;
use crate::explain::Place;
use crate::formats::plain_replay::{LIFE_SYMBOLS, SAND_SYMBOLS};
use crate::sand::Element;

/// A bounded world with its cells laid out a byte each, which is how a student's program has them.
#[derive(Clone)]
pub(crate) struct Canvas {
    pub rows: usize,
    pub cols: usize,
    pub states: Vec<u8>,
    pub world: World,
}

impl Canvas {
    /// `None` if the world has no edges.
    pub(super) fn of(world: &World) -> Option<Self> {
        let bounds = world.bounds()?;
        let (rows, cols) = (bounds.height as usize, bounds.width as usize);
        Some(Self { rows, cols, states: states_of(world), world: world.clone() })
    }

    pub(crate) fn is_sand(&self) -> bool {
        matches!(self.world, World::Sand(_))
    }

    pub(crate) fn symbols(&self) -> &'static [u8] {
        if self.is_sand() { SAND_SYMBOLS } else { LIFE_SYMBOLS }
    }

    /// In how many cells a frame differs from this one.
    pub(crate) fn distance(&self, frame: &[u8]) -> usize {
        distance(&self.states, frame)
    }

    /// The world with other cells in it.
    pub(super) fn showing(&self, frame: &[u8]) -> World {
        let mut world = self.world.clone();
        for (row, states) in frame.chunks_exact(self.cols).enumerate() {
            match &mut world {
                World::Sand(grid) => {
                    grid.set_row(row, states.iter().map(|&state| Element::ALL[usize::from(state)]));
                }
                World::Board(board) => board.set_row(row, states.iter().map(|&state| state == 1)),
                World::Universe(_) => {}
            }
        }
        world
    }

    /// The first cell that passes a test of its index, in the order in which the rules visit them.
    pub(super) fn first_in_scan_order(&self, test: impl Fn(usize) -> bool) -> Option<Place> {
        let rows = (0..self.rows).map(|row| if self.is_sand() { self.rows - 1 - row } else { row });
        let mut cells = rows.flat_map(|row| (0..self.cols).map(move |col| (row, col)));
        cells.find(|(row, col)| test(row * self.cols + col)).map(|(row, col)| Place::of(row, col))
    }
}

pub(crate) fn states_of(world: &World) -> Vec<u8> {
    match world {
        World::Sand(grid) => {
            (0..grid.rows()).flat_map(|row| grid.row(row)).map(|element| element as u8).collect()
        }
        World::Board(board) => {
            (0..board.rows()).flat_map(|row| board.row(row)).map(u8::from).collect()
        }
        World::Universe(_) => Vec::new(),
    }
}

pub(super) fn distance(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).filter(|(a, b)| a != b).count()
}

pub(super) fn count(frame: &[u8], element: Element) -> usize {
    frame.iter().filter(|&&state| state == element as u8).count()
}
