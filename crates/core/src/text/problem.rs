//! What is wrong with a file, and where, in words that are safe to print.

use crate::Error;
use std::fmt;

/// How many characters an excerpt shows on each side of its caret.
const EXCERPT_REACH: usize = 36;
/// How many characters of the file a message quotes.
const QUOTE_LENGTH: usize = 24;

/// An error or a warning about a file. Its texts are single lines with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    message: String,
    place: Option<Place>,
    is_out_of_memory: bool,
    skipped: Option<Skipped>,
    wanted_table: Option<Box<str>>,
}

/// What a reader passed over beside a board, for callers to whom the rest of the file matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skipped {
    /// A single line above the header.
    Title,
    /// Values after as many as the header asks for.
    Surplus,
    /// Any other text above or below it.
    Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    excerpt: String,
    caret: usize,
}

impl Problem {
    pub(crate) fn new(message: String) -> Self {
        Self {
            message: visible(message.chars()),
            place: None,
            is_out_of_memory: false,
            skipped: None,
            wanted_table: None,
        }
    }

    pub(crate) fn from_error(error: Error) -> Self {
        let is_out_of_memory = matches!(error, Error::OutOfMemory { .. });
        Self { is_out_of_memory, ..Self::new(error.to_string()) }
    }

    pub(crate) fn adding(mut self, words: &str) -> Self {
        self.message += words;
        self
    }

    pub(crate) fn under_phrase(self, phrase: &str) -> Self {
        Self { message: format!("{phrase}: {}", self.message), ..self }
    }

    pub(crate) fn skipping(self, skipped: Skipped) -> Self {
        Self { skipped: Some(skipped), ..self }
    }

    pub(crate) fn wanting_table(self, name: &str) -> Self {
        Self { wanted_table: Some(name.into()), ..self }
    }

    /// The name of a rule table that would mend it, which is also that of its `.rule` file.
    #[doc(hidden)]
    pub fn wanted_table(&self) -> Option<&str> {
        self.wanted_table.as_deref()
    }

    pub(crate) fn skipped(&self) -> Option<Skipped> {
        self.skipped
    }

    /// Places the problem on a line, between the two halves of that line's text.
    pub(crate) fn on_line(mut self, line: usize, before: &str, after: &str) -> Self {
        let column = before.chars().count() + 1;
        let hidden = (column - 1).saturating_sub(EXCERPT_REACH);
        let mut excerpt = String::from(if hidden > 0 { "…" } else { "" });
        excerpt += &visible(before.chars().skip(hidden));
        let caret = excerpt.chars().count();
        excerpt += &visible(shortened(after, EXCERPT_REACH));
        self.place = Some(Place { line, column, excerpt, caret });
        self
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Whether a higher [memory cap](crate::life::Universe::set_memory_cap) might mend it.
    pub fn is_out_of_memory(&self) -> bool {
        self.is_out_of_memory
    }

    /// The line, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The column, counted from 1 in characters.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }

    /// The part of the line around the fault, and how many of its characters precede the fault.
    pub fn excerpt(&self) -> Option<(&str, usize)> {
        self.place.as_ref().map(|place| (place.excerpt.as_str(), place.caret))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = &self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

/// A piece of the file as a message names it. An empty piece is what follows the last one.
pub(crate) fn quote(piece: &str) -> String {
    if piece.is_empty() {
        return "the end of the file".into();
    }
    format!("\"{}\"", shortened(piece, QUOTE_LENGTH).collect::<String>())
}

/// "1 row", "2 rows".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn shortened(text: &str, length: usize) -> impl Iterator<Item = char> {
    text.chars().take(length).chain(text.chars().nth(length).map(|_| '…'))
}

/// Whether a terminal would obey this character: a control, a line separator, or a mark that
/// reorders the text around it.
pub fn is_obeyed(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a terminal would obey this character, or a reader miss it.
pub(crate) fn is_unseen(c: char) -> bool {
    is_obeyed(c)
        || matches!(c, '\u{a0}' | '\u{ad}' | '\u{61c}' | '\u{202f}' | '\u{feff}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2065}')
}

/// The text with every unseen character spelled out, as `\t` or `\u{1b}`.
pub(crate) fn visible(text: impl Iterator<Item = char>) -> String {
    let mut shown = String::new();
    for c in text {
        if is_unseen(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}
