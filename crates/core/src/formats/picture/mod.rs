//! Cells drawn as text, a row to a line, in any of the alphabets that people use.
//!
//! Where a symbol shows the dead cells, every indent is layout. Otherwise a space is a dead cell,
//! and only an indent that all rows share is dropped. A character that stands between all the
//! cells, as in a spreadsheet, only separates them.

mod doubts;
mod likeness;

pub(super) use likeness::{first_in, is_life, is_plainly_life, is_row, is_sheet, opening, second};

use super::Problem;
use super::problem::quote;
use super::source::{Source, is_space, lines, starting_at, up_to};
use crate::Run;
use likeness::shows_dead_cells;

/// No row is longer, so that positions cannot overflow.
const MAX_WIDTH: u64 = 1 << 60;
const SEPARATORS: [char; 4] = ['\t', ',', ';', ' '];

/// The state that a symbol stands for.
pub(super) type Alphabet = fn(char) -> Option<u8>;

pub(super) fn life_state(symbol: char) -> Option<u8> {
    match symbol {
        '.' | '-' | '_' | '·' | '…' | '□' | '○' | '░' => Some(0),
        'O' | 'o' | '*' | 'X' | 'x' | '#' | '@' | '■' | '●' | '█' => Some(1),
        _ => None,
    }
}

pub(super) struct Picture<'a> {
    /// From the start of the first line that is not blank, to the end of the last.
    pub text: &'a str,
    alphabet: Alphabet,
    comment: char,
    /// How many of a row's first spaces are layout, which may be all.
    indent: usize,
    separator: Option<char>,
    shows_dead_cells: bool,
    /// Whether a `!` line declares it to be plaintext or dblife.
    opens_with_comment: bool,
    /// Whether a space that is read as a dead cell deserves a warning.
    pub doubts_spaces: bool,
}

/// The lines that have cells.
fn rows(text: &str, comment: char) -> impl Iterator<Item = &str> + Clone {
    let mut lines = lines(text);
    std::iter::from_fn(move || {
        lines
            .find(|line| line.trim_start().chars().next().is_some_and(|first| first != comment))
            .map(str::trim_end)
    })
}

fn indent_of(row: &str) -> usize {
    row.chars().take_while(|&c| is_space(c)).count()
}

impl<'a> Picture<'a> {
    /// Lines that start with `comment` are no rows.
    pub(super) fn new(text: &'a str, comment: char, alphabet: Alphabet) -> Self {
        let blanks = up_to(text, text.trim_start()).trim_end_matches(is_space);
        let text = text[blanks.len()..].trim_end();
        let rows = rows(text, comment);
        let shows_dead_cells = rows.clone().any(shows_dead_cells);
        let is_between_cells = |&separator: &char| {
            let mut is_used = false;
            let are_single = rows.clone().all(|row| {
                is_used |= row.trim_start_matches(' ').contains(separator);
                row.split(separator).all(|cell| cell.trim().chars().nth(1).is_none())
            });
            are_single && is_used
        };
        let between = SEPARATORS.into_iter().find(is_between_cells);
        let separator = between.filter(|&it| it != ' ' || shows_dead_cells);
        let doubts_spaces = shows_dead_cells || between.is_some();
        let mut indent = if separator.is_some() { 0 } else { usize::MAX };
        if !shows_dead_cells {
            for row in rows {
                indent = indent.min(indent_of(row));
            }
        }
        let opens_with_comment = text.trim_start().starts_with('!');
        Self {
            text,
            alphabet,
            comment,
            indent,
            separator,
            shows_dead_cells,
            opens_with_comment,
            doubts_spaces,
        }
    }

    /// Where dead cells are spaces and the grid has edges, no blank line or indent is mere layout.
    /// Says whether that is so, and then takes in the margins from `whole`, which the picture was
    /// made from, and which starts at the end of the line above it.
    pub(super) fn keep_margins(&mut self, whole: &'a str) -> bool {
        if !self.shows_dead_cells {
            let first = lines(whole).nth(1).unwrap_or(whole);
            (self.text, self.indent) = (starting_at(whole, first).trim_end(), 0);
        }
        !self.shows_dead_cells
    }

    fn unindented(&self, line: &'a str) -> &'a str {
        let row = line.trim_end();
        let indent = indent_of(row).min(self.indent);
        &row[row.char_indices().nth(indent).map_or(row.len(), |(at, _)| at)..]
    }

    /// Hands each run of cells that are not empty to `put`, with its place, and gives the row's width.
    pub(super) fn read_row(
        &self,
        source: &Source<'_>,
        line: &'a str,
        y: i64,
        put: &mut dyn FnMut(Run, &str) -> Result<(), Problem>,
    ) -> Result<u64, Problem> {
        let (mut rest, mut x) = (self.unindented(line), 0);
        if let Some(separator) = self.separator {
            let cells = rest.split(separator).filter(|cell| separator != ' ' || !cell.is_empty());
            for cell in cells.map(str::trim) {
                let state = match cell {
                    "" | "0" => 0,
                    "1" => 1,
                    _ => self.state(source, cell)?,
                };
                if state != 0 {
                    put(Run { x: x as i64, y, len: 1, state }, cell)?;
                }
                x += 1;
            }
            return Ok(x);
        }
        while !rest.is_empty() {
            let (state, len, after) = self.run(source, rest)?;
            if len > MAX_WIDTH - x {
                return Err(source.problem(rest, "bad dimensions: a row is past the limit of 2^60"));
            } else if state != 0 && len > 0 {
                put(Run { x: x as i64, y, len, state }, rest)?;
            }
            (rest, x) = (after, x + len);
        }
        Ok(x)
    }

    /// The state and length of the run that `text` opens with, and what follows it.
    #[inline]
    fn run(&self, source: &Source<'_>, text: &'a str) -> Result<(u8, u64, &'a str), Problem> {
        let first = text.as_bytes()[0];
        if first.is_ascii() && !first.is_ascii_digit() {
            let len = text.bytes().position(|byte| byte != first).unwrap_or(text.len());
            // Half the runs of a large picture are dots, which every alphabet has.
            let state = if first == b'.' { 0 } else { self.state(source, text)? };
            return Ok((state, len as u64, &text[len..]));
        }
        // dblife, whose files open with a comment, puts a count from 2 up before a symbol.
        let counted = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_count = self.opens_with_comment
            && first != b'0'
            && up_to(text, counted) != "1"
            && counted.starts_with(|c| !is_space(c));
        let symbol = if is_count { counted } else { text };
        let state = self.state(source, symbol)?;
        let count = match up_to(text, symbol) {
            // An editor has joined three full stops.
            "" if symbol.starts_with('…') => 3,
            "" => 1,
            digits => digits.parse().unwrap_or(u64::MAX),
        };
        let mut after = symbol.chars();
        after.next();
        Ok((state, count, after.as_str()))
    }

    #[inline]
    fn state(&self, source: &Source<'_>, text: &str) -> Result<u8, Problem> {
        let symbol = text.chars().next().unwrap_or(' ');
        let blank = || matches!(symbol, ' ' | '\u{a0}').then_some(0);
        (self.alphabet)(symbol).or_else(blank).ok_or_else(|| {
            let found = quote(&text[..symbol.len_utf8()]);
            source.problem(text, format!("unknown character: expected ., O or *, found {found}"))
        })
    }
}
