//! The text being read, and the warnings gathered on the way.
//!
//! Readers pass around plain slices of the text and keep no line or column. A slice knows where it
//! lies, so its place is worked out only when a problem needs it. The helpers for slices have so many
//! callers that inlining them would swell the page.

use super::Problem;
use super::problem::Skipped;

pub(crate) struct Source<'a> {
    /// What lines and columns count in.
    whole: &'a str,
    text: &'a str,
    strict: bool,
    warnings: Vec<Problem>,
}

impl<'a> Source<'a> {
    pub(crate) fn new(whole: &'a str, strict: bool) -> Result<Self, Problem> {
        let text = whole.trim_start_matches('\u{feff}');
        let source = Self { whole: text, text, strict, warnings: Vec::new() };
        if text.len() < whole.len() {
            source.tolerate(
                text,
                "bad dimensions: expected the number of rows, found a byte-order mark; \
                 save the file as UTF-8 without one",
            )?;
        }
        Ok(source)
    }

    /// The text, without its byte-order mark.
    pub(crate) fn text(&self) -> &'a str {
        self.text
    }

    /// Makes a slice of the text all that there is to read.
    pub(crate) fn narrow(&mut self, piece: &'a str) {
        self.text = piece;
    }

    pub(crate) fn has_warnings(&self) -> bool {
        !self.warnings.is_empty()
    }

    pub(crate) fn is_strict(&self) -> bool {
        self.strict
    }

    /// Everything before `piece`, which is a slice of the text.
    pub(crate) fn before(&self, piece: &str) -> &'a str {
        up_to(self.text, piece)
    }

    /// A problem at the start of `piece`, which is a slice of the text.
    pub(crate) fn problem(&self, piece: &str, message: impl Into<String>) -> Problem {
        self.placed(piece, Problem::new(message.into()))
    }

    /// A problem that was found in `piece` alone, at that piece's place.
    pub(crate) fn placed(&self, piece: &str, problem: Problem) -> Problem {
        let (before, after) = self.whole.split_at(offset(self.whole, piece));
        let (earlier, before) = before.split_at(before.rfind(['\n', '\r']).map_or(0, |at| at + 1));
        problem.on_line(lines(earlier).count() + 1, before, first_line(after))
    }

    /// Lets a harmless oddity pass, except in strict mode.
    pub(crate) fn tolerate(&self, piece: &str, refusal: &str) -> Result<(), Problem> {
        if self.strict {
            return Err(self.problem(piece, format!("{refusal} (strict mode)")));
        }
        Ok(())
    }

    /// Placing a warning takes a pass over the text, so gather repeats in a [`Repeats`] first.
    pub(crate) fn warn(&mut self, piece: &str, message: impl Into<String>) {
        self.warnings.push(self.problem(piece, message));
    }

    /// Warns of text that a board's reader has passed over.
    pub(crate) fn skip(&mut self, piece: &str, skipped: Skipped, message: impl Into<String>) {
        self.warnings.push(self.problem(piece, message).skipping(skipped));
    }

    pub(crate) fn into_warnings(self) -> Vec<Problem> {
        self.warnings
    }
}

/// An oddity that may occur thousands of times and deserves one warning.
#[derive(Default)]
pub(crate) struct Repeats<'a> {
    first: Option<&'a str>,
    count: usize,
}

impl<'a> Repeats<'a> {
    pub(crate) fn note(&mut self, piece: &'a str) {
        self.first.get_or_insert(piece);
        self.count += 1;
    }

    pub(crate) fn warn(self, source: &mut Source<'_>, message: &str) {
        match (self.first, self.count) {
            (None, _) => {}
            (Some(first), 1) => source.warn(first, message),
            (Some(first), n) => source.warn(first, format!("{message} (and {} more)", n - 1)),
        }
    }
}

/// How many bytes of `text` precede `piece`, which is a slice of it.
fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

/// The rest of `text` from the start of `piece`, which is a slice of it.
#[inline(never)]
pub(crate) fn starting_at<'a>(text: &'a str, piece: &str) -> &'a str {
    &text[offset(text, piece)..]
}

/// All of `text` before `piece`, which is a slice of it.
#[inline(never)]
pub(crate) fn up_to<'a>(text: &'a str, piece: &str) -> &'a str {
    &text[..offset(text, piece)]
}

/// As much of a text as is searched for signs of what it is. No post has more above its pattern.
#[inline(never)]
pub(crate) fn head(text: &str) -> &str {
    const LENGTH: usize = 64 << 10;
    (LENGTH..LENGTH + 4).find_map(|end| text.get(..end)).unwrap_or(text)
}

/// The empty slice at the end of `text`, for a problem to point at.
pub(crate) fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

/// Whitespace within a line. Text copied from a web page often has no-break spaces.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() && !matches!(c, '\n' | '\r')
}

pub(crate) fn is_space_or_comma(c: char) -> bool {
    c == ',' || is_space(c)
}

pub(crate) fn first_line(text: &str) -> &str {
    let end = text.bytes().position(|byte| byte == b'\n' || byte == b'\r');
    &text[..end.unwrap_or(text.len())]
}

/// The lines of a text, whether they end in LF, CRLF or CR.
pub(crate) fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let line = first_line(text);
        let rest = &text[line.len()..];
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
        Some(line)
    })
}

/// The lines that are not blank, trimmed.
pub(crate) fn filled_lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let onward = after_blanks(text);
        let line = first_line(onward);
        text = &onward[line.len()..];
        Some(line.trim_end()).filter(|line| !line.is_empty())
    })
}

/// `trim_start`, but quick even when that is nearly the whole of a large file.
pub(crate) fn after_blanks(text: &str) -> &str {
    let is_blank = |bytes: &&[u8; 32]| {
        bytes.iter().fold(true, |all, byte| all & matches!(byte, b' ' | b'\t'..=b'\r'))
    };
    if !text.as_bytes().get(1).is_some_and(u8::is_ascii_whitespace) {
        return text.trim_start();
    }
    text[32 * text.as_bytes().as_chunks().0.iter().take_while(is_blank).count()..].trim_start()
}
