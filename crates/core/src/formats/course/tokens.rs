//! Splits a course file into words, wherever its line breaks fall.

use crate::text::source::filled_lines;

/// Whitespace, or what a spreadsheet puts between and around its cells.
pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '"') || c.is_whitespace()
}

/// The sign in `4x6`.
pub(super) fn is_times(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×')
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether the word is meant as a number, though perhaps a negative or fractional one.
pub(crate) fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    starts_with_digit(digits) && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

/// The value of a whole number of any length, clamped to what fits.
pub(crate) fn whole_number(word: &str) -> Option<i64> {
    let clamped = if word.starts_with('-') { i64::MIN } else { i64::MAX };
    (is_number(word) && !word.contains('.')).then(|| word.parse().unwrap_or(clamped))
}

/// The lines that hold more than separators, trimmed of them.
pub(crate) fn filled_rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut lines = filled_lines(text);
    std::iter::from_fn(move || {
        lines.find_map(|line| Some(line.trim_matches(is_separator)).filter(|row| !row.is_empty()))
    })
}

/// A cursor over words. Past the last word it gives empty ones.
pub(crate) struct Tokens<'a> {
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    /// Whether the line has no more words.
    pub(super) fn is_at_line_end(&self) -> bool {
        let next = self.rest.chars().find(|&c| matches!(c, '\n' | '\r') || !is_separator(c));
        next.is_none_or(is_separator)
    }

    pub(crate) fn word(&mut self) -> &'a str {
        self.rest = self.rest.trim_start_matches(is_separator);
        self.take_until(is_separator)
    }

    /// The next word where a number is due, so that an `x` between numbers separates them.
    pub(crate) fn number(&mut self) -> &'a str {
        self.rest = self.rest.trim_start_matches(is_separator);
        let after_times = self.rest.strip_prefix(is_times).map(str::trim_start);
        self.rest = after_times.filter(|rest| starts_with_digit(rest)).unwrap_or(self.rest);
        let is_numeric = starts_with_digit(self.rest);
        self.take_until(|c| is_separator(c) || is_numeric && is_times(c))
    }

    /// The next word as a board's value, or else the word.
    #[inline]
    pub(crate) fn value(&mut self) -> Result<bool, &'a str> {
        // Nearly all of a large board's millions of values look like this.
        if let [b' ' | b',', value @ (b'0' | b'1'), b' ' | b',', ..] = self.rest.as_bytes() {
            self.rest = &self.rest[2..];
            return Ok(*value == b'1');
        }
        match self.word() {
            "0" => Ok(false),
            "1" => Ok(true),
            other => Err(other),
        }
    }

    fn take_until(&mut self, is_end: impl Fn(char) -> bool) -> &'a str {
        let (word, rest) = self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
        self.rest = rest;
        word
    }
}
