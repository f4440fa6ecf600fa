//! What the rule of a pattern file names: the rule proper and, after a colon, the grid.

use crate::formats::Problem;
use crate::life::{Board, Rule};
use crate::limits::MAX_SIDE;
use crate::text::problem::quote;
use crate::text::source::Source;
use crate::{Error, Rect};
use std::fmt;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::formats) struct Setting {
    pub rule: Rule,
    pub grid: Option<Grid>,
    /// Whether the states are those of a History rule, which also tell where cells have been.
    pub has_marks: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) struct Grid {
    pub window: Rect,
    pub wraps: bool,
}

impl Grid {
    fn centred(width: u64, height: u64, wraps: bool) -> Self {
        let [x, y] = [width, height].map(|side| -(side as i64 / 2));
        Self { window: Rect { x, y, width, height }, wraps }
    }
}

impl Setting {
    pub(in crate::formats) fn unbounded(rule: Rule) -> Self {
        Self { rule, ..Self::default() }
    }

    pub(in crate::formats) fn of_board(board: &Board) -> Self {
        let grid = Grid::centred(board.cols() as u64, board.rows() as u64, board.wraps());
        Self { grid: Some(grid), ..Self::unbounded(board.rule()) }
    }

    /// Reads a slice of the source. A file that names no rule means Conway's.
    pub(super) fn read(source: &Source<'_>, text: Option<&str>) -> Result<Self, Problem> {
        let Some(text) = text else { return Ok(Self::default()) };
        let (name, suffix) = text.split_once(':').unwrap_or((text, ""));
        let lower = name.trim().to_ascii_lowercase();
        let unmarked = lower.strip_suffix("history").and_then(|rule| rule.parse().ok());
        let has_marks = unmarked.is_some();
        let is_conways = ["conway", "game of life", "conway's game of life"].contains(&&*lower);
        let rule = unmarked.or(is_conways.then_some(Rule::LIFE)).map_or_else(|| name.parse(), Ok);
        let rule = rule.map_err(|error: Error| source.problem(text, error.to_string()))?;
        let grid = grid(suffix).map_err(|found| {
            let (rule, expected) = (quote(text), "a plane or a torus such as :T40,30");
            let message = format!("unsupported grid in {rule}: expected {expected}, found {found}");
            source.problem(suffix, message)
        })?;
        if grid.is_some_and(|grid| grid.window.width.max(grid.window.height) > MAX_SIDE as u64) {
            let message = format!(
                "bad dimensions: a grid past the limit of {MAX_SIDE} cells a side is unsupported, \
                 found {}",
                quote(text)
            );
            return Err(source.problem(suffix, message));
        }
        Ok(Self { rule, grid, has_marks })
    }

    /// Whether a cell in this state is alive, or else why the state is refused.
    pub(super) fn is_alive(self, state: u32) -> Result<bool, &'static str> {
        match state {
            0 | 1 => Ok(state == 1),
            2..=5 if self.has_marks => Ok(state % 2 == 1),
            6 if self.has_marks => {
                Err("unsupported state 6 (F) of \"LifeHistory\": it would change the outcome")
            }
            _ => Err("unknown character: expected a dead or a live cell, found another state"),
        }
    }
}

/// The size of the grid that a rule such as `B3/S23:T40,30` names, and whether it is a torus.
#[doc(hidden)]
pub fn grid_of_rule(text: &str) -> Result<Option<(Rect, bool)>, Problem> {
    let source = Source::new(text, false)?;
    let setting = Setting::read(&source, Some(source.text()))?;
    Ok(setting.grid.map(|grid| (grid.window, grid.wraps)))
}

/// The grid that a suffix names, or else what it names instead.
fn grid(suffix: &str) -> Result<Option<Grid>, &'static str> {
    let suffix = suffix.to_ascii_lowercase().replace(char::is_whitespace, "");
    let wraps = match suffix.chars().next() {
        None => return Ok(None),
        Some('p') => false,
        Some('t') => true,
        Some('k') => return Err("a Klein bottle"),
        Some('c') => return Err("a cross-surface"),
        Some('s') => return Err("a sphere"),
        Some(_) => return Err("an unknown grid"),
    };
    let sides = &suffix[1..];
    if wraps && sides.contains(['+', '-']) {
        return Err("a shifted torus");
    }
    let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
    match [width, height].map(super::notes::saturated) {
        [Some(0), Some(0)] => Ok(None),
        [Some(0), Some(_)] | [Some(_), Some(0)] if wraps => Err("an infinite tube"),
        [Some(0), Some(_)] | [Some(_), Some(0)] => Err("an infinite strip"),
        [Some(width), Some(height)] => Ok(Some(Grid::centred(width, height, wraps))),
        _ => Err("no width and height"),
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rule)?;
        self.grid.map_or(Ok(()), |Grid { window, wraps }| {
            write!(f, ":{}{},{}", if wraps { 'T' } else { 'P' }, window.width, window.height)
        })
    }
}
