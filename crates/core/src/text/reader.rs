//! Reads lines that each open with a keyword, as a recording has them. Programs write these, so
//! anything odd is damage and is refused.
//!
//! One line can be most of a large file, so nothing here looks ahead to a line's end.

use super::Problem;
use super::cells::Decoder;
use super::problem::quote;
use super::quoting::unquoted;
use super::source::{Source, after_blanks, first_line, is_space};
use crate::sliced::{BYTES_PER_SLICE, Progress, pause};
use crate::{Error, Rect};
use std::str::FromStr;

pub(crate) struct Reader<'a> {
    source: &'a Source<'a>,
    /// The text from the start of the current line.
    line: &'a str,
    /// The text from the next word, or from the end of the line.
    rest: &'a str,
    /// How much was unread at the last pause.
    paused_at: usize,
    progress: Progress,
}

impl<'a> Reader<'a> {
    /// Starts at `rest`, which is the source's text from some place on.
    pub(crate) fn new(source: &'a Source<'a>, rest: &'a str, progress: Progress) -> Self {
        Self { source, line: rest, rest, paused_at: rest.len(), progress }
    }

    /// Leaves the current line, which must be used up, for the next if that has this keyword.
    pub(crate) fn accept(&mut self, keyword: &str) -> Result<bool, Problem> {
        if self.has_words() {
            return Err(self.expected("the end of the line", self.rest));
        }
        let next = after_blanks(self.rest);
        let Some(rest) = after_word(next, keyword) else { return Ok(false) };
        (self.line, self.rest) = (next, rest);
        Ok(true)
    }

    pub(crate) fn require(&mut self, keyword: &str) -> Result<(), Problem> {
        if self.accept(keyword)? {
            return Ok(());
        }
        let next = Some(after_blanks(self.rest)).filter(|next| !next.is_empty());
        Err(self.unknown(&quote(keyword), first_word(next.unwrap_or(self.rest))))
    }

    /// Refuses any further line.
    pub(crate) fn finish(&self) -> Result<(), Problem> {
        match after_blanks(self.rest) {
            "" => Ok(()),
            surplus => Err(self.expected("the end of the file", surplus)),
        }
    }

    /// The text from the start of the current line, for a problem to point at.
    pub(crate) fn line(&self) -> &'a str {
        self.line
    }

    /// Whether any of the current line is unread.
    pub(crate) fn has_words(&self) -> bool {
        !self.rest.is_empty() && !self.rest.starts_with(['\n', '\r'])
    }

    pub(crate) fn word(&mut self) -> &'a str {
        let word = first_word(self.rest);
        self.rest = after_spaces(&self.rest[word.len()..]);
        word
    }

    /// Reads all of these words if they come next, or else none.
    pub(crate) fn accept_words(&mut self, words: &str) -> bool {
        let rest = words.split(' ').try_fold(self.rest, after_word);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    pub(crate) fn number<T: FromStr>(&mut self, what: &str) -> Result<T, Problem> {
        let word = self.word();
        word.parse().map_err(|_| self.expected(what, word))
    }

    /// A width and a height.
    pub(crate) fn size(&mut self) -> Result<[usize; 2], Problem> {
        Ok([self.number("a width")?, self.number("a height")?])
    }

    pub(crate) fn position(&mut self) -> Result<[i64; 2], Problem> {
        Ok([self.number("a column")?, self.number("a row")?])
    }

    pub(crate) fn area(&mut self) -> Result<Rect, Problem> {
        let [x, y] = self.position()?;
        Ok(Rect { x, y, width: self.number("a width")?, height: self.number("a height")? })
    }

    /// The rest of the line, which is in double quotes.
    pub(crate) fn text(&mut self) -> Result<String, Problem> {
        let quoted = first_line(self.rest);
        self.rest = &self.rest[quoted.len()..];
        unquoted(quoted.trim_end()).ok_or_else(|| self.expected("text in double quotes", quoted))
    }

    /// Reads a `cells` line of `bits` bits a cell, and hands each row to `set_row`. Its bytes make
    /// whole words, and what follows its last cell means nothing.
    pub(crate) async fn cells(
        &mut self,
        [cols, rows]: [usize; 2],
        bits: usize,
        set_row: &mut dyn FnMut(usize, &[u8]),
    ) -> Result<(), Problem> {
        self.require("cells")?;
        let mut decoder = Decoder::new(self.rest, cols * bits);
        for row in 0..rows {
            let Some(bytes) = decoder.next_row() else { break };
            set_row(row, bytes);
            // A run of any length is a few bytes of text, and work all the same.
            self.paused_at += bytes.len() / 4;
            self.rest = decoder.rest();
            self.pause_if_due().await;
        }
        let fault = decoder.fault().or(Some(first_word(self.rest)).filter(|it| !it.is_empty()));
        self.rest = after_spaces(self.rest);
        let expected = || format!("the code of {cols} × {rows} cells");
        fault.map_or(Ok(()), |at| Err(self.expected(&expected(), first_word(at))))
    }

    /// The same, with a byte for each cell. It says whether all are below `states`, and hands over
    /// no row that is not.
    pub(crate) async fn states(
        &mut self,
        size: [usize; 2],
        bits: usize,
        states: usize,
        set_row: &mut dyn FnMut(usize, &[u8]),
    ) -> Result<bool, Problem> {
        let (mut cells, mut is_sound) = (vec![0; size[0]], true);
        let unpack = &mut |row, bytes: &[u8]| {
            for (col, cell) in cells.iter_mut().enumerate() {
                let at = col * bits / 8;
                let two = u16::from_le_bytes([bytes[at], *bytes.get(at + 1).unwrap_or(&0)]);
                *cell = (two >> (col * bits % 8) & ((1 << bits) - 1)) as u8;
                is_sound &= usize::from(*cell) < states;
            }
            if is_sound {
                set_row(row, &cells);
            }
        };
        self.cells(size, bits, unpack).await?;
        Ok(is_sound)
    }

    /// The lines that open with `keyword`, as the one text that they quote.
    pub(crate) fn quoted_lines(&mut self, keyword: &str) -> Result<String, Problem> {
        let mut text = String::new();
        while self.accept(keyword)? {
            text.extend([self.text()?.as_str(), "\n"]);
        }
        Ok(text)
    }

    /// Ends the slice, if enough has been read for one.
    pub(crate) async fn pause_if_due(&mut self) {
        if self.paused_at - self.rest.len() >= BYTES_PER_SLICE {
            self.paused_at = self.rest.len();
            self.progress.set(1.0 - self.rest.len() as f64 / self.source.text().len() as f64);
            pause().await;
        }
    }

    /// Blames the current line for what the recording or its world refuses.
    pub(crate) fn check<T>(&self, result: Result<T, Error>) -> Result<T, Problem> {
        result.map_err(|error| match error {
            Error::OutOfMemory { .. } => Problem::from_error(error),
            _ => self.damage(&error.to_string()),
        })
    }

    pub(crate) fn damage(&self, why: &str) -> Problem {
        self.source.problem(self.line, format!("damaged recording: {why}"))
    }

    pub(crate) fn expected(&self, what: &str, found: &str) -> Problem {
        self.mismatch("damaged recording", what, found)
    }

    /// For a word that a later release may know.
    pub(crate) fn unknown(&self, what: &str, found: &str) -> Problem {
        self.mismatch("damaged recording, or one from a newer Sandbox", what, found)
    }

    fn mismatch(&self, fault: &str, what: &str, found: &str) -> Problem {
        let named = match first_line(found).trim_end() {
            "" => "the end of the line".into(),
            words => quote(words),
        };
        self.source.problem(found, format!("{fault}: expected {what}, found {named}"))
    }
}

fn first_word(text: &str) -> &str {
    let end = text.bytes().position(|byte| matches!(byte, b' ' | b'\n' | b'\r'));
    text[..end.unwrap_or(text.len())].trim_end()
}

/// What follows `word`, if the text opens with it.
fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.strip_prefix(word).filter(|rest| first_word(rest).is_empty()).map(after_spaces)
}

fn after_spaces(text: &str) -> &str {
    text.trim_start_matches(is_space)
}
