use crate::automaton::Automaton;
use crate::limits::MAX_DRAWN_RUNS;
use crate::{Edit, Error, Rect, Run, life, sand};

/// The state of any automaton at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum World {
    /// Falling sand.
    Sand(sand::Grid),
    /// Life on a bounded board.
    Board(life::Board),
    /// Life without edges.
    Universe(life::Universe),
}

impl World {
    /// `sand` or `life`.
    pub fn kind(&self) -> &'static str {
        self.automaton().kind()
    }

    /// The Life rule, in the form `B3/S23`. Sand has none.
    pub fn rule(&self) -> Option<String> {
        self.automaton().rule()
    }

    /// The shape of the grid: `plane`, `torus` or `unbounded`.
    pub fn topology(&self) -> &'static str {
        self.automaton().topology()
    }

    /// The cells of the grid or, in an unbounded world, the smallest rectangle around the live ones.
    pub fn extent(&self) -> Rect {
        self.automaton().extent()
    }

    /// The cells that can be drawn in, or `None` if the world has no edge.
    pub fn bounds(&self) -> Option<Rect> {
        self.automaton().bounds()
    }

    /// The state of a cell: a [`sand::Element`] as a number, or 1 for alive. Outside it is 0.
    pub fn cell(&self, x: i64, y: i64) -> u8 {
        if self.extent().contains(x, y) { self.automaton().cell(x, y) } else { 0 }
    }

    /// The number of grains or of live cells.
    pub fn population(&self) -> u128 {
        self.counts().iter().map(|(_, count)| count).sum()
    }

    /// The population by name: `sand` and `water`, or `alive`.
    pub fn counts(&self) -> Vec<(&'static str, u128)> {
        self.automaton().counts()
    }

    /// Whether the next step would change nothing.
    pub fn is_stable(&self) -> bool {
        self.automaton().is_stable()
    }

    /// Takes `steps` steps, however long that takes. A [`Timeline`](crate::Timeline) can be
    /// interrupted, and skips what repeats.
    pub fn advance(&mut self, mut steps: u64) -> Result<(), Error> {
        while steps > 0 {
            steps -= self.automaton_mut().advance_slice(steps)?;
        }
        Ok(())
    }

    pub(crate) fn has_died(&self) -> bool {
        !matches!(self, Self::Sand(_)) && self.population() == 0
    }

    /// The part of `area` that is in the world, if any is.
    pub(crate) fn clip(&self, area: Rect) -> Option<Rect> {
        area.intersection(self.bounds().unwrap_or(area))
    }

    /// The cells of `area` that are not empty, in reading order.
    pub(crate) fn runs(&self, area: Rect) -> Result<Vec<Run>, Error> {
        self.automaton().runs(area, MAX_DRAWN_RUNS).ok_or(Error::TooMuchToDraw)
    }

    /// Makes an edit that has passed its automaton's check.
    pub(crate) fn apply(&mut self, edit: &Edit) {
        match life::regridded(self, edit) {
            Some(world) => *self = world,
            None => self.automaton_mut().apply(edit),
        }
    }

    /// How far right and down `earlier` has to move to become this world, if it can.
    pub(crate) fn shift_from(&self, earlier: &Self) -> Option<[i64; 2]> {
        if self == earlier { Some([0, 0]) } else { self.automaton().shift_from(earlier) }
    }

    pub(crate) fn automaton(&self) -> &dyn Automaton {
        match self {
            Self::Sand(grid) => grid,
            Self::Board(board) => board,
            Self::Universe(universe) => universe,
        }
    }

    pub(crate) fn automaton_mut(&mut self) -> &mut dyn Automaton {
        match self {
            Self::Sand(grid) => grid,
            Self::Board(board) => board,
            Self::Universe(universe) => universe,
        }
    }
}

impl From<sand::Grid> for World {
    fn from(grid: sand::Grid) -> Self {
        Self::Sand(grid)
    }
}

impl From<life::Board> for World {
    fn from(board: life::Board) -> Self {
        Self::Board(board)
    }
}

impl From<life::Universe> for World {
    fn from(universe: life::Universe) -> Self {
        Self::Universe(universe)
    }
}
