//! What happens to a cell in the next step, and why.
//!
//! Nothing here knows the rules. The plain implementation takes the step, and this module watches
//! it and puts what it saw into words.

mod edits;
mod life;
mod life_families;
mod patch;
mod rulebook;
mod sand;
mod trail;
mod turns;

pub use patch::Patch;
pub use trail::{Path, Trail};
pub(crate) use turns::Turn;

use crate::registry::each;
use crate::sand::Element;
use crate::{Error, World};
use std::fmt;

/// A cell. Rows and columns count from 0 in a bounded world, and are y and x in an unbounded one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The row.
    pub row: i64,
    /// The column.
    pub col: i64,
}

impl Place {
    pub(crate) fn of(row: usize, col: usize) -> Self {
        Self { row: row as i64, col: col as i64 }
    }

    pub(crate) fn shifted(self, down: i64, right: i64) -> Self {
        Self { row: self.row.saturating_add(down), col: self.col.saturating_add(right) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}

/// One cell's part in a step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The cell.
    pub place: Place,
    /// What happens, in a sentence.
    pub summary: String,
    /// The rules that bear on the cell, in the order of their numbers, which count from 1.
    pub clauses: Vec<Clause>,
    /// Whatever else befalls the cell during the step, a sentence each.
    pub notes: Vec<String>,
    /// The cell and its eight neighbours, as the rules find them.
    pub around: Patch,
    /// What happens, as values.
    pub fate: Fate,
}

/// A rule, as it applies to one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clause {
    /// What the rule says.
    pub text: String,
    /// Whether it fired, or `None` if an earlier rule left it no turn.
    pub fired: Option<bool>,
    /// Why it fired or failed, where there is more to say.
    pub reason: String,
    /// The other cell that it looks at, which may be outside the grid.
    pub target: Option<Place>,
    /// Its line in the world's rulebook, from 1.
    #[doc(hidden)]
    pub line: Option<usize>,
}

/// What becomes of a cell.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Fate {
    /// In a sand world.
    #[non_exhaustive]
    Sand {
        /// What the scan finds in the cell.
        element: Element,
        /// Where that ends its turn, which may be where it is. `None` if it has no turn.
        to: Option<Place>,
        /// The whole grid, at the moment when the scan comes to the cell.
        found: World,
        /// The grain whose turn came last before that moment.
        previous: Option<Place>,
        /// The grain whose turn comes next.
        next: Option<Place>,
    },
    /// In Life.
    #[non_exhaustive]
    Life {
        /// Whether the cell is alive before the step.
        alive: bool,
        /// How many of its eight neighbours are.
        neighbors: u8,
        /// Whether it is alive after the step.
        next: bool,
    },
    /// Under a rulebook. The other fields are as in sand.
    #[doc(hidden)]
    Material {
        name: String,
        to: Option<Place>,
        found: World,
        previous: Option<Place>,
        next: Option<Place>,
        is_backwards: bool,
    },
    /// Under a Life rule that is no B/S one. Pairs are before the step and after it.
    #[doc(hidden)]
    Cell { states: [u8; 2], alive: [bool; 2], neighbors: Option<u32> },
    /// Under any further automaton.
    #[doc(hidden)]
    Other,
}

impl Explanation {
    /// Where grains take turns: where this cell's ends up, and the grains before and after it.
    #[doc(hidden)]
    pub fn turns(&self) -> Option<[Option<Place>; 3]> {
        match self.fate {
            Fate::Sand { to, previous, next, .. } | Fate::Material { to, previous, next, .. } => {
                Some([to, previous, next])
            }
            _ => None,
        }
    }

    /// The number of the rule that fires, if one does.
    pub fn rule(&self) -> Option<usize> {
        self.clauses.iter().position(|clause| clause.fired == Some(true)).map(|index| index + 1)
    }
}

/// Explains what the next step does at a cell. For sand that costs one step of the plain loop.
///
/// ```
/// use sandbox_core::explain::{Place, explain};
/// use sandbox_core::formats::{ReadOptions, read};
///
/// let opened = read("2 2\n0\no.\n#.\n", &ReadOptions::default())?;
/// let explanation = explain(opened.recording.start(), Place { row: 0, col: 0 })?;
/// assert_eq!(explanation.rule(), Some(4));
/// assert_eq!(explanation.clauses[0].reason, "it holds a wall");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(world: &World, place: Place) -> Result<Explanation, Error> {
    if !world.has_room_for(place.col, place.row) {
        return Err(Error::OutsideGrid);
    }
    each!(world, it => it.explain(world, place))
}

/// What explaining needs of an automaton. Each method is given the world that holds it.
pub(crate) trait Explained {
    /// Unless it knows better, it takes the step and says what has become of the cell.
    fn explain(&self, world: &World, place: Place) -> Result<Explanation, Error> {
        let mut next = world.clone();
        next.advance(1)?;
        let name = |world: &World| {
            world.states()[usize::from(world.cell(place.col, place.row))].name().to_owned()
        };
        let (was, is) = (name(world), name(&next));
        let outcome = if was == is { "stays so".into() } else { format!("becomes {is}") };
        Ok(Explanation {
            place,
            summary: format!("The cell at {place} is {was}, and {outcome}."),
            clauses: Vec::new(),
            notes: Vec::new(),
            around: Patch::of(world, place, 1),
            fate: Fate::Other,
        })
    }

    /// Whether the cell holds something whose turns [`for_each_turn`](Self::for_each_turn) gives.
    fn holds_grain(&self, _world: &World, _place: Place) -> bool {
        false
    }

    /// The most columns by which a grain can stray in a step.
    fn stray(&self) -> u64 {
        u64::MAX
    }

    /// Goes through the turns that grains take in the next step, in order.
    fn for_each_turn(&self, _each: impl FnMut(Turn)) {}
}
