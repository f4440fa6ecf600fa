//! Changes made to a world by hand. An edit stores the outcome and not the gesture, so a better
//! brush never changes an old recording.

use crate::life::{AnyRule, Grid, Rule, STATES};
use crate::limits::{MAX_EDITED_RUNS, MAX_RULEBOOKS};
use crate::rulebook::Rulebook;
use crate::{Error, Rect, State};

/// One change to a world. Whatever part of it falls outside a bounded grid has no effect.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Sets cells, run by run.
    Cells(Vec<Run>),
    /// Sets every cell of a rectangle.
    Fill {
        /// The cells.
        area: Rect,
        /// Their new state.
        state: u8,
    },
    /// Adds an emitter, which fires after those already there.
    AddEmitter {
        /// Its column.
        x: i64,
        /// Its row.
        y: i64,
        /// The state that it puts in its cell.
        state: u8,
    },
    /// Removes every emitter in the rectangle.
    RemoveEmitters(Rect),
    /// Changes a Life world's rule.
    SetRule(Rule),
    /// Puts a Life world on a bounded grid. Cells outside the window are dropped.
    Bound {
        /// The cells that make up the new grid, whose top-left is then row 0 and column 0.
        window: Rect,
        /// Whether the grid is a torus.
        wraps: bool,
    },
    /// Takes away a Life world's edges. As in Golly, the middle of the grid becomes the origin.
    Unbound,
    /// Gives sand other rules. Cells and emitters keep their material by name.
    #[doc(hidden)]
    SetRulebook {
        /// The rules.
        book: Rulebook,
        /// The world's tick, which the course's sand does not keep for itself.
        tick: u32,
    },
    /// Gives Life a rule of any family. A cell in a state that the rule lacks becomes dead or alive.
    #[doc(hidden)]
    SetAnyRule {
        /// The rule.
        rule: AnyRule,
        /// Whether the generation is odd, which a rule with B0 goes by.
        is_odd: bool,
    },
    /// Puts Life on any of Golly's grids. Cells outside it are dropped.
    #[doc(hidden)]
    Regrid {
        /// The cell that becomes its top left.
        corner: [i64; 2],
        /// The grid.
        grid: Grid,
    },
}

/// Neighbouring cells of one row, all in one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The column of the leftmost cell.
    pub x: i64,
    /// The row.
    pub y: i64,
    /// The number of cells.
    pub len: u64,
    /// Their state, as [`World::cell`](crate::World::cell) numbers them.
    pub state: u8,
}

impl Run {
    /// The column after the last.
    pub(crate) fn end(&self) -> i64 {
        self.x.saturating_add_unsigned(self.len)
    }

    /// Adds this to runs in reading order, as part of the last if it touches that and is like it.
    pub(crate) fn append_to(self, runs: &mut Vec<Self>) {
        match runs.last_mut() {
            Some(last) if (last.y, last.state) == (self.y, self.state) && self.x <= last.end() => {
                last.len = self.end().max(last.end()).abs_diff(last.x);
            }
            _ => runs.push(self),
        }
    }

    pub(crate) fn area(&self) -> Rect {
        Rect { x: self.x, y: self.y, width: self.len, height: 1 }
    }
}

impl Edit {
    /// The edit that gives Life this rule, in an odd or an even generation.
    #[doc(hidden)]
    pub fn rule(rule: AnyRule, is_odd: bool) -> Self {
        let is_odd = is_odd && rule.alternates();
        rule.life_like().map_or(Self::SetAnyRule { rule, is_odd }, Self::SetRule)
    }

    /// The edit that lays this grid with its top left at `corner`.
    pub(crate) fn grid(corner @ [x, y]: [i64; 2], grid: Grid) -> Self {
        match (grid.size, grid.edges.wraps()) {
            ([0, 0], _) => Self::Unbound,
            ([width, height], Some(wraps)) if grid.is_bounded() => {
                Self::Bound { window: Rect { x, y, width, height }, wraps }
            }
            _ => Self::Regrid { corner, grid },
        }
    }

    /// The rectangles of cells that this sets, in order, each with its state.
    pub(crate) fn patches(&self) -> impl Iterator<Item = (Rect, u8)> {
        let (runs, fill) = match *self {
            Self::Cells(ref runs) => (runs.as_slice(), None),
            Self::Fill { area, state } => (&[][..], Some((area, state))),
            _ => (&[][..], None),
        };
        runs.iter().map(|run| (run.area(), run.state)).chain(fill)
    }

    /// The states that cells can be in afterwards, if this sets them.
    pub(crate) fn states(&self) -> Option<&[State]> {
        match self {
            Self::SetRulebook { book, .. } => Some(book.states()),
            Self::SetRule(_) => Some(&STATES),
            Self::SetAnyRule { rule, .. } => Some(rule.states()),
            _ => None,
        }
    }

    pub(crate) fn sets_life_rule(&self) -> bool {
        matches!(self, Self::SetRule(_) | Self::SetAnyRule { .. })
    }

    /// Whether it holds rules that take time and room to read, of which a run may have only so many.
    pub(crate) fn holds_rules(&self) -> bool {
        matches!(self, Self::SetRulebook { .. } | Self::SetAnyRule { .. })
    }

    /// Gives its states other numbers, and says whether each has one.
    pub(crate) fn renumber(&mut self, numbers: &[Option<u8>]) -> bool {
        let renumber =
            |state: &mut u8| numbers[usize::from(*state)].map(|it| *state = it).is_some();
        match self {
            Self::Cells(runs) => runs.iter_mut().all(|run| renumber(&mut run.state)),
            Self::Fill { state, .. } | Self::AddEmitter { state, .. } => renumber(state),
            _ => true,
        }
    }

    /// Whether it draws and emits only what a world with these states can.
    pub(crate) fn check_states(&self, states: &[State]) -> Result<(), Error> {
        let is_emitted = |state: u8| states.get(usize::from(state)).is_some_and(State::is_emitted);
        Err(Error::BadEdit(match *self {
            _ if self.patches().any(|(_, state)| usize::from(state) >= states.len()) => {
                "the world has no such state"
            }
            Self::AddEmitter { state, .. } if !is_emitted(state) => "no emitter gives that state",
            _ => return Ok(()),
        }))
    }

    /// Whether this may put the world on another grid.
    pub(crate) fn regrids(&self) -> bool {
        matches!(self, Self::Bound { .. } | Self::Unbound | Self::Regrid { .. })
    }

    /// Whether this, made right after `earlier`, leaves nothing of it.
    pub(crate) fn paints_out(&self, earlier: &Self) -> bool {
        let Self::Fill { area, .. } = self else { return false };
        matches!(earlier, Self::Cells(_) | Self::Fill { .. })
            && earlier.patches().all(|(patch, _)| area.intersection(patch) == Some(patch))
    }

    /// The room that this takes, in runs.
    pub(crate) fn runs(&self) -> usize {
        match self {
            Self::Cells(runs) => runs.len(),
            Self::SetRulebook { book, .. } => {
                MAX_EDITED_RUNS / MAX_RULEBOOKS + book.text().len() / 16
            }
            Self::SetAnyRule { rule, .. } => {
                MAX_EDITED_RUNS / MAX_RULEBOOKS + rule.text().map_or(0, str::len) / 16
            }
            _ => 1,
        }
    }

    pub(crate) fn count_runs(edits: &[(u64, Self)]) -> usize {
        edits.iter().map(|(_, edit)| edit.runs()).sum()
    }
}
