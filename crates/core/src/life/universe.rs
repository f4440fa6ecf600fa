//! An unbounded world under a B/S rule, as other programs have it.

use super::{Expanse, Rule};
use crate::automaton::Automaton;
use crate::{Error, Rect, Run};
use std::fmt;

/// An unbounded Life world. `x` is the column and `y` the row.
///
/// A copy costs nothing. All the universes made on one thread share their memory, and one cap on it.
#[derive(Clone, PartialEq, Eq)]
pub struct Universe(pub(crate) Expanse);

impl Universe {
    /// A world of dead cells.
    pub fn new(rule: Rule) -> Self {
        Self(Expanse::new(rule.into(), false))
    }

    /// The rule that it follows.
    pub fn rule(&self) -> Rule {
        self.0.any_rule().life_like().expect("a universe's rule is a B/S one")
    }

    /// Changes the rule from here on.
    pub fn set_rule(&mut self, rule: Rule) {
        self.0.set_rule(rule.into(), false);
    }

    /// Caps the memory of this universe and of those that share it, in place of
    /// [`UNIVERSE_BYTES`](crate::limits::UNIVERSE_BYTES).
    pub fn set_memory_cap(&self, bytes: usize) {
        self.0.set_memory_cap(bytes);
    }

    /// Takes `steps` steps, however long that takes. After an error the world is as it was.
    pub fn advance(&mut self, steps: u64) -> Result<(), Error> {
        while self.0.advance_slice(steps)? < steps {}
        Ok(())
    }

    /// Whether a cell is alive.
    pub fn get(&self, x: i64, y: i64) -> bool {
        self.0.cell(x, y) != 0
    }

    /// The number of live cells.
    pub fn population(&self) -> u128 {
        self.0.filled()
    }

    /// The smallest rectangle that holds every live cell.
    pub fn extent(&self) -> Rect {
        self.0.extent()
    }

    /// The live cells, row by row and left to right.
    pub fn runs(&self) -> impl Iterator<Item = Run> + use<> {
        self.0.all_runs()
    }

    /// Sets cells, run by run, as far as they are within 2^61 of the origin. An error says that the
    /// world no longer fits its memory, but the cells are set all the same.
    pub fn paint(&mut self, runs: &[Run]) -> Result<(), Error> {
        self.0.paint(runs)
    }

    /// Like [`paint`](Self::paint), for a rectangle of any size.
    pub fn fill(&mut self, area: Rect, alive: bool) -> Result<(), Error> {
        self.0.paint_areas(&mut std::iter::once((area, alive.into())))
    }
}

impl fmt::Debug for Universe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
