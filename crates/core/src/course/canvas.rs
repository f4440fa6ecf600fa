use crate::explain::Place;
use crate::rulebook::{self, Rulebook};
use crate::sand::Element;
use crate::text::Problem;
use crate::{State, World};

pub(super) const OF_THE_COURSE: &str = "a canvas holds sand or a Life board";

/// Sand under any rulebook or a Life board, and no other world, with its cells laid out a byte each, which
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
        let course = rulebook::Grid::of(world).and_then(rulebook::Grid::as_course);
        let world = course.map_or_else(|| world.clone(), |grid| grid.clone().into());
        Ok(Self { rows, cols, states: states_of(&world), world })
    }

    /// Its rows and columns, if the world is one of the course's.
    pub(super) fn size_of(world: &World) -> Result<[usize; 2], Problem> {
        let refusal = match world.bounds() {
            None => {
                "only a sand world or a bounded board can be compared, and this world is unbounded"
            }
            Some(grid) if matches!(world, World::Board(_)) || world.rulebook_text().is_some() => {
                return Ok([grid.height as usize, grid.width as usize]);
            }
            _ => {
                "only sand and Life can be compared, and Life only under a B/S rule without B0, \
                 on a plane or a torus"
            }
        };
        Err(Problem::new(refusal.into()))
    }

    pub(super) fn is_sand(&self) -> bool {
        self.world.rulebook_text().is_some()
    }

    /// Its rulebook, unless it has the course's own rules.
    pub(super) fn rulebook(&self) -> Option<&Rulebook> {
        rulebook::Grid::of(&self.world).map(rulebook::Grid::rulebook)
    }

    /// The character for each state, as the assignments have it.
    pub(super) fn symbols(&self) -> Vec<u8> {
        self.world.states().iter().map(|state| State::symbol(state) as u8).collect()
    }

    /// The tick from which the step to frame `step` is taken, where there is one.
    pub(super) fn tick_before(&self, step: u64) -> u32 {
        self.world.automaton().clock().unwrap_or(0).wrapping_add(step as u32).wrapping_sub(1)
    }

    /// Whether the same cells have the same future at two steps.
    pub(super) fn is_same_at(&self, steps: [u64; 2]) -> bool {
        self.rulebook().is_none_or(|book| book.is_same_at(steps.map(|it| self.tick_before(it))))
    }

    /// In how many cells a frame differs from this one.
    pub(super) fn distance(&self, frame: &[u8]) -> usize {
        distance(&self.states, frame)
    }

    /// The world with other cells in it.
    pub(super) fn showing(&self, frame: &[u8]) -> World {
        if let Some(mut grid) = rulebook::Grid::of(&self.world).cloned() {
            frame.chunks_exact(self.cols).enumerate().for_each(|(row, it)| grid.set_row(row, it));
            return grid.into();
        }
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

    /// The first cell that passes a test of its index, in the order in which the step to frame `step`
    /// visits them.
    pub(super) fn first_in_scan_order(
        &self,
        step: u64,
        test: impl Fn(usize) -> bool,
    ) -> Option<Place> {
        let rows = (0..self.rows).map(|row| if self.is_sand() { self.rows - 1 - row } else { row });
        let in_row = |row| {
            let is_backwards =
                self.rulebook().is_some_and(|it| it.is_backwards(self.tick_before(step), row));
            (0..self.cols)
                .map(move |col| (row, if is_backwards { self.cols - 1 - col } else { col }))
        };
        let mut cells = rows.flat_map(in_row);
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
        _ => {
            let (grid, mut states) = (rulebook::Grid::of(world).expect(OF_THE_COURSE), Vec::new());
            (0..grid.rows()).for_each(|row| grid.append_row(row, &mut states));
            states
        }
    }
}

pub(super) fn distance(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).filter(|(a, b)| a != b).count()
}

pub(super) fn count(frame: &[u8], element: Element) -> usize {
    frame.iter().filter(|&&state| state == element as u8).count()
}
