//! Cells drawn as text, a row to a line, in any of the alphabets that people use.
//!
//! A space is a dead cell, so only an indent that all rows share is dropped. But where one
//! character stands between all the cells, as in a spreadsheet, it only separates them.

use super::Problem;
use super::problem::quote;
use super::source::{Source, filled_lines, head, is_space, lines, starting_at, up_to};
use crate::Run;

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
    /// In characters.
    indent: usize,
    separator: Option<char>,
    shows_dead_cells: bool,
}

impl<'a> Picture<'a> {
    /// Lines that start with `comment` are no rows.
    pub(super) fn new(text: &'a str, comment: char, alphabet: Alphabet) -> Self {
        let blanks = up_to(text, text.trim_start()).trim_end_matches(is_space);
        let text = text[blanks.len()..].trim_end();
        let rows = lines(text)
            .map(str::trim_end)
            .filter(|row| row.trim_start().chars().next().is_some_and(|first| first != comment));
        let shows_dead_cells = rows.clone().any(shows_dead_cells);
        let is_between_cells = |&separator: &char| {
            let mut is_used = false;
            let are_single = rows.clone().all(|row| {
                is_used |= row.trim_start_matches(' ').contains(separator);
                row.split(separator).all(|cell| cell.trim().chars().nth(1).is_none())
            });
            are_single && is_used && (separator != ' ' || shows_dead_cells)
        };
        let separator = SEPARATORS.into_iter().find(is_between_cells);
        let mut indent = if separator.is_some() { 0 } else { usize::MAX };
        for row in rows {
            indent = row.chars().take(indent).take_while(|&c| is_space(c)).count();
            if indent == 0 {
                break;
            }
        }
        Self { text, alphabet, indent, separator, shows_dead_cells }
    }

    /// Whether the row has spaces that count as dead cells, though they may be only its layout.
    pub(super) fn has_doubtful_spaces(&self, line: &'a str) -> bool {
        self.shows_dead_cells && self.separator.is_none() && self.unindented(line).contains(' ')
    }

    fn unindented(&self, line: &'a str) -> &'a str {
        let row = line.trim_end();
        &row[row.char_indices().nth(self.indent).map_or(row.len(), |(at, _)| at)..]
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
            let len = text.bytes().take_while(|&byte| byte == first).count();
            return Ok((self.state(source, text)?, len as u64, &text[len..]));
        }
        // dblife puts a count before a symbol, and an editor joins three full stops into one.
        let symbol = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let state = self.state(source, if symbol.is_empty() { text } else { symbol })?;
        let count = match up_to(text, symbol) {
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

fn shows_dead_cells(row: &str) -> bool {
    row.contains(|c| life_state(c) == Some(0))
}

fn is_filler(c: char) -> bool {
    c.is_ascii_digit() || is_space(c) || SEPARATORS.contains(&c)
}

/// Whether a trimmed line could be a row of Life.
pub(super) fn is_row(line: &str) -> bool {
    let is_known = |c| c == '.' || life_state(c).is_some() || is_filler(c);
    line.chars().all(is_known) && !line.ends_with(|c: char| c.is_ascii_digit())
}

/// Whether it is a row, one with a typo, or a comment.
fn belongs(line: &str) -> bool {
    let marks = line.chars().filter(|&c| !is_filler(c));
    line.starts_with('!')
        || is_row(line)
        || 2 * marks.clone().filter_map(life_state).count() > marks.count()
}

/// Whether rows have live cells, and could not be sand, even with a capital O in it.
pub(super) fn is_life(rows: &str) -> bool {
    rows.contains(|c| life_state(c) == Some(1))
        && rows.contains(|c| life_state(c).is_some() && !matches!(c, '.' | '#' | 'o'))
        && !((rows.contains('#') || rows.contains('~')) && rows.contains('O'))
}

/// Whether it is a spreadsheet with `1` for the live cells, and the others left blank.
pub(super) fn is_sheet(text: &str) -> bool {
    const COMMAS: [char; 3] = ['\t', ',', ';'];
    let has_gap = |row: &str| {
        let row = row.trim_end_matches(COMMAS);
        !row.is_empty() && row.split(COMMAS).any(str::is_empty)
    };
    text.bytes().all(|byte| b"1\t,;\r\n".contains(&byte))
        && !text.contains("11")
        && lines(text).any(has_gap)
}

/// The rows and `!` comments that `text` opens with, as far as the prose below them.
pub(super) fn opening(text: &str) -> &str {
    let mut rest = lines(text).map(str::trim).peekable();
    let mut is_paragraph = true;
    while let Some(line) = rest.next() {
        let mut goes_on = || rest.peek().is_some_and(|next| !next.is_empty() && is_row(next));
        // Text that touches a row on each side is a fault, for the reader to point at.
        if !belongs(line) && (is_paragraph || !goes_on()) {
            return up_to(text, line);
        }
        is_paragraph = line.is_empty();
    }
    text
}

/// The first picture of Life in a post.
pub(super) fn first_in(text: &str) -> Option<&str> {
    let mut top = head(text);
    loop {
        let first = lines(top).find(|line| !line.trim().is_empty() && belongs(line.trim()))?;
        let picture = opening(starting_at(text, first));
        let rows = filled_lines(picture).filter(|line| !line.starts_with('!'));
        // Stars and hashes also make banners, and comments in programs.
        let is_telling = |row: &str| row.contains(['O', 'X']) || shows_dead_cells(row);
        if rows.clone().nth(1).is_some()
            && is_life(starting_at(picture, rows.clone().next()?))
            && rows.clone().any(|row| is_row(row) && !row.contains('#') && is_telling(row))
        {
            return Some(picture);
        }
        top = starting_at(top, first).get(picture.len().max(first.len())..)?;
    }
}
