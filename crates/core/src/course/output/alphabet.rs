//! Tells the rows of a grid from whatever else a program printed.

use crate::course::canvas::Canvas;
use crate::formats::course::tokens::is_separator;
use crate::formats::plain_replay::read::is_cell;
use crate::text::source::lines;

/// What Life programs print, the course's own first.
const DEAD: [char; 2] = ['.', '-'];
const ALIVE: [char; 3] = ['X', 'O', '*'];

/// The characters that stand for `.` and `X` in one output.
#[derive(Clone, Copy)]
pub(super) struct Alphabet {
    dead: char,
    alive: char,
    cols: usize,
    /// Under a rulebook, a bit for each of its symbols, which are then the only cells.
    materials: u128,
}

impl Alphabet {
    pub(super) const COURSE: Self = Self { dead: DEAD[0], alive: ALIVE[0], cols: 0, materials: 0 };

    /// The first symbols that a whole row uses, so that a rule of dashes between boards of dots is
    /// not taken for a row.
    pub(super) fn of(text: &str, start: &Canvas) -> Self {
        if start.rulebook().is_some() {
            let materials = start.symbols().iter().map(|symbol| 1 << symbol).sum();
            return Self { materials, cols: start.cols, ..Self::COURSE };
        } else if start.is_sand() {
            return Self::COURSE;
        }
        let is_symbol = |c| DEAD.contains(&c) || ALIVE.contains(&c);
        let rows = lines(text)
            .map(printed)
            .filter(|row| row.len() == start.cols && row.chars().all(is_symbol));
        let mut used = [false; 128];
        rows.for_each(|row| row.bytes().for_each(|symbol| used[usize::from(symbol)] = true));
        let first = |symbols: &[char]| {
            symbols.iter().copied().find(|&symbol| used[symbol as usize]).unwrap_or(symbols[0])
        };
        Self { dead: first(&DEAD), alive: first(&ALIVE), cols: start.cols, materials: 0 }
    }

    /// A line in the course's own symbols, if it is mostly cells.
    pub(super) fn row(self, line: &str) -> Option<String> {
        let row = printed(line);
        if self.materials != 0 {
            // Any letter can be a cell, so only its length tells a row from words.
            let is_cell = |c: &char| c.is_ascii() && self.materials >> *c as u32 & 1 == 1;
            let is_row = row.chars().count() == self.cols
                && 2 * row.chars().filter(is_cell).count() > self.cols;
            return is_row.then_some(row);
        }
        let is_rule = |symbol| row.len() != self.cols && row.chars().all(|c| c == symbol);
        if is_rule('-') || is_rule('*') {
            return None;
        }
        let usual = |c| match c {
            _ if c == self.dead => DEAD[0],
            _ if c == self.alive => ALIVE[0],
            _ => c,
        };
        let row: String = row.chars().map(usual).collect();
        (2 * row.chars().filter(|&c| is_cell(c)).count() > row.chars().count()).then_some(row)
    }
}

/// A line of `0` and `1`, as `.` and `X`.
pub(super) fn value_row(line: &str) -> Option<String> {
    let values = line.chars().filter(|&c| !is_separator(c));
    let cell = |value| [('0', '.'), ('1', 'X')].into_iter().find(|it| it.0 == value).map(|it| it.1);
    values.map(cell).collect::<Option<String>>().filter(|row| !row.is_empty())
}

/// A line without its spaces and terminal escapes.
fn printed(line: &str) -> String {
    let mut parts = line.split("\x1b[");
    let plain = parts.next().into_iter().chain(parts.map(|escape| {
        escape.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, rest)| rest)
    }));
    plain.flat_map(str::chars).filter(|c| !c.is_whitespace()).collect()
}
