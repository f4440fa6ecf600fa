//! What the rule of a pattern file names: the rule proper and, after a colon, the grid.

use crate::formats::{Problem, ReadOptions};
use crate::life::{AnyRule, Grid};
use crate::text::problem::quote;
use crate::text::source::Source;
use std::fmt;

#[derive(Clone, Default, PartialEq, Eq)]
pub(in crate::formats) struct Setting {
    pub rule: AnyRule,
    pub grid: Grid,
}

/// Where a rule table that a pattern names may be, besides among those that come with Sandbox.
#[derive(Clone, Copy, Default)]
pub(in crate::formats) struct Tables<'a> {
    /// The source from `@RULE` on.
    pub own: Option<&'a str>,
    pub options: Option<&'a ReadOptions>,
}

impl Tables<'_> {
    /// The rule that a slice of the source names. A table at hand comes before all else of its name.
    fn rule(&self, source: &Source<'_>, text: &str) -> Result<AnyRule, Problem> {
        let name = text.trim();
        let is_it = |other: &str| other.eq_ignore_ascii_case(name);
        if let Some(own) = self.own.filter(|own| AnyRule::name_in(own).is_some_and(is_it)) {
            return AnyRule::read_table(source, own);
        }
        let given = self.options.and_then(|it| it.table.as_ref());
        let found = match given.filter(|it| is_it(&it.to_string())) {
            Some(table) => Ok(table.clone()),
            None if self.options.is_some_and(|it| it.asks_for_any_table) => {
                AnyRule::unless_table(name)
            }
            None => AnyRule::spelled(name).or_else(|problem| AnyRule::shipped(name).ok_or(problem)),
        };
        found.map_err(|problem| source.placed(text, problem))
    }
}

impl Setting {
    /// Reads a slice of the source. A file that names no rule means Conway's.
    pub(super) fn read(
        source: &Source<'_>,
        text: Option<&str>,
        tables: Tables<'_>,
    ) -> Result<Self, Problem> {
        let Some(text) = text else { return Ok(Self::default()) };
        let (name, suffix) = text.split_once(':').unwrap_or((text, ""));
        let rule = tables.rule(source, name)?;
        let grid =
            grid_for(&rule, text, suffix).map_err(|problem| source.placed(suffix, problem))?;
        Ok(Self { rule, grid })
    }

    /// The state, if the rule has it, or else why it is refused.
    pub(super) fn state(&self, state: u32) -> Result<u8, String> {
        match self.rule.states().len() {
            states if (state as usize) < states => Ok(state as u8),
            2 => {
                Err("unknown character: expected a dead or a live cell, found another state".into())
            }
            states => Err(format!(
                "unknown character: expected one of the {states} states of {}, found state {state}",
                quote(&self.rule.to_string())
            )),
        }
    }
}

/// Reads what a person has typed: a rule in any spelling or by name, and a grid if one follows.
#[doc(hidden)]
pub fn typed_setting(
    text: &str,
    current: Option<&AnyRule>,
) -> Result<(AnyRule, Option<Grid>), Problem> {
    let (name, suffix) = text.split_once(':').unwrap_or((text, ""));
    let kept = current
        .filter(|rule| rule.to_string().eq_ignore_ascii_case(name.trim()) && rule.text().is_some());
    let rule = kept.cloned().map_or_else(|| AnyRule::typed(name), Ok)?;
    let grid = (!suffix.trim().is_empty()).then(|| grid_for(&rule, text, suffix)).transpose()?;
    Ok((rule, grid))
}

/// The grid that `suffix` names. It is the end of `text`.
fn grid_for(rule: &AnyRule, text: &str, suffix: &str) -> Result<Grid, Problem> {
    let refusal = |why| {
        let opening = if why == Grid::TOO_LARGE { "bad dimensions: " } else { "" };
        Problem::new(format!("{opening}unsupported grid in {}: {why}", quote(text)))
    };
    let grid = Grid::read(suffix).map_err(refusal)?;
    fitting(rule, grid).map_err(refusal)
}

/// Refuses a side that Golly would quietly make longer.
pub(super) fn fitting(rule: &AnyRule, grid: Grid) -> Result<Grid, &'static str> {
    match grid.size[0].min(grid.size[1]) {
        _ if rule.range() == 1 || grid == Grid::default() => Ok(grid),
        0 => Err("a tube or a strip needs a rule whose range is 1"),
        side if side < 2 * rule.range() as u64 => {
            Err("each side is at least twice the rule's range")
        }
        _ => Ok(grid),
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rule)?;
        if self.grid == Grid::default() { Ok(()) } else { write!(f, ":{}", self.grid) }
    }
}
