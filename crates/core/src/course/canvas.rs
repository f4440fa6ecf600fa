use crate::World;
use crate::explain::Place;
use crate::sand::Element;
use crate::text::Problem;

pub(super) const OF_THE_COURSE: &str = "a canvas holds the course's sand or a Life board";

/// The course's sand or a Life board, and no other world, with its cells laid out a byte each, which
/// is how a student's program has them.
#[derive(Clone)]
pub(super) struct Canvas {
    pub rows: usize,
    pub cols: usize,
    pub states: Vec<u8>,
    pub world: World,
}

impl Canvas {
    pub(super) fn of(world: &World) -> Result<Self, Problem> {
        let [rows, cols] = Self::size_of(world)?;
        Ok(Self { rows, cols, states: states_of(world), world: world.clone() })
    }

    /// Its rows and columns, if the world is one of the course's.
    pub(super) fn size_of(world: &World) -> Result<[usize; 2], Problem> {
        let refusal = match world {
            World::Sand(grid) => return Ok([grid.rows(), grid.cols()]),
            World::Board(board) => return Ok([board.rows(), board.cols()]),
            _ if world.bounds().is_none() => {
                "only a sand world or a bounded board can be compared, and this world is unbounded"
            }
            _ => "only the course's sand and Life can be compared, and this world has other rules",
        };
        Err(Problem::new(refusal.into()))
    }

    pub(super) fn is_sand(&self) -> bool {
        matches!(self.world, World::Sand(_))
    }

    /// The character for each state, as the assignments have it.
    pub(super) fn symbols(&self) -> &'static [u8] {
        if self.is_sand() { b".#o~" } else { b".X" }
    }

    /// In how many cells a frame differs from this one.
    pub(super) fn distance(&self, frame: &[u8]) -> usize {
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
                _ => unreachable!("{OF_THE_COURSE}"),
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

pub(super) fn states_of(world: &World) -> Vec<u8> {
    match world {
        World::Sand(grid) => {
            (0..grid.rows()).flat_map(|row| grid.row(row)).map(|element| element as u8).collect()
        }
        World::Board(board) => {
            (0..board.rows()).flat_map(|row| board.row(row)).map(u8::from).collect()
        }
        _ => unreachable!("{OF_THE_COURSE}"),
    }
}

pub(super) fn distance(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).filter(|(a, b)| a != b).count()
}

pub(super) fn count(frame: &[u8], element: Element) -> usize {
    frame.iter().filter(|&&state| state == element as u8).count()
}
