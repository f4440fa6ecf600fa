//! The body of an RLE file: items of `[count]tag`, where `$` ends a row and `!` the pattern.

use super::notes::LINE_LENGTH;
use crate::Run;
use crate::formats::Problem;
use crate::formats::problem::quote;
use crate::formats::source::{Source, first_line};
use crate::limits::MAX_TEXT_BYTES;

/// The most columns, and the most rows: a pattern is loaded within ±2^59.
pub(super) const MAX_SPAN: u64 = 1 << 60;

/// The runs that are not dead, in reading order, counted from the top left. `o` is state 1, and
/// so are `x` and `y` in old files; `A` to `X` are states 1 to 24. Nothing follows an error.
pub(super) struct Items<'s, 'a> {
    source: &'s Source<'s>,
    /// What is unread, and the text from the last item on.
    rest: &'a str,
    item: &'a str,
    x: u64,
    y: u64,
    ended: bool,
}

impl<'s, 'a> Items<'s, 'a> {
    /// Reads `body`, which is a slice of the source.
    pub(super) fn new(source: &'s Source<'s>, body: &'a str) -> Self {
        Self { source, rest: body, item: body, x: 0, y: 0, ended: false }
    }

    /// A problem at the item that was read last.
    pub(super) fn problem(&self, message: impl Into<String>) -> Problem {
        self.source.problem(self.item, message)
    }

    /// The text from the item that was read last.
    pub(super) fn place(&self) -> &'a str {
        self.item
    }

    /// The text after that item.
    pub(super) fn rest(&self) -> &'a str {
        self.rest
    }

    fn next_run(&mut self) -> Result<Option<Run>, Problem> {
        loop {
            let (count, tag) = self.next_item()?;
            let state = match tag {
                None | Some('!') => return Ok(None),
                Some('$') => {
                    (self.x, self.y) = (0, self.moved(self.y, count)?);
                    continue;
                }
                Some('b' | '.') => 0,
                Some('o' | 'x' | 'y') => 1,
                Some(letter @ 'A'..='X') => letter as u8 - b'A' + 1,
                Some(other) => {
                    let found = quote(other.encode_utf8(&mut [0; 4]));
                    let message =
                        format!("unknown character: expected b, o, $ or !, found {found}");
                    return Err(self.problem(message));
                }
            };
            let x = self.x;
            self.x = self.moved(x, count)?;
            if state != 0 && count > 0 {
                self.moved(self.y, 1)?;
                return Ok(Some(Run { x: x as i64, y: self.y as i64, len: count, state }));
            }
        }
    }

    /// A count and its tag. Nearly all the items of a large file are short.
    fn next_item(&mut self) -> Result<(u64, Option<char>), Problem> {
        let (count, tag, length) = match *self.rest.as_bytes() {
            [tag @ (b'b' | b'o'), ..] => (1, tag, 1),
            [digit @ b'0'..=b'9', tag @ (b'b' | b'o'), ..] => (digit - b'0', tag, 2),
            _ => return self.next_rare_item(),
        };
        (self.item, self.rest) = (self.rest, &self.rest[length..]);
        Ok((count.into(), Some(tag.into())))
    }

    /// Writers break lines anywhere, even inside a count.
    fn next_rare_item(&mut self) -> Result<(u64, Option<char>), Problem> {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') && self.source.before(self.rest).ends_with(['\n', '\r']) {
            self.rest = self.rest[first_line(self.rest).len()..].trim_start();
        }
        self.item = self.rest;
        let mut count: Option<u64> = None;
        let mut characters = self.rest.chars();
        let tag = loop {
            match characters.next() {
                Some(digit @ '0'..='9') => {
                    let tens = count.unwrap_or(0).saturating_mul(10);
                    count = Some(tens.saturating_add(u64::from(digit as u8 - b'0')));
                }
                Some(space) if space.is_whitespace() => {}
                tag => break tag,
            }
        };
        self.rest = characters.as_str();
        if tag.is_none() && count.is_some() {
            let message = "grid ended early: expected b, o or $ after this count, found the end";
            return Err(self.problem(message));
        }
        Ok((count.unwrap_or(1), tag))
    }

    fn moved(&self, from: u64, count: u64) -> Result<u64, Problem> {
        from.checked_add(count).filter(|&to| to <= MAX_SPAN).ok_or_else(|| {
            self.problem("bad dimensions: a pattern spans at most the limit of 2^60 cells each way")
        })
    }
}

impl Iterator for Items<'_, '_> {
    type Item = Result<Run, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let run = self.next_run().transpose();
        self.ended = !matches!(run, Some(Ok(_)));
        run
    }
}

/// Adds the items of live runs, which are in reading order and counted from the top left, to
/// `text`, which is empty or ends in a line break. Says whether they fit the limit on text.
pub(super) fn write(text: &mut String, runs: impl IntoIterator<Item = Run>) -> bool {
    let (mut line_start, mut digits) = (text.len(), itoa::Buffer::new());
    let mut put = |text: &mut String, count: u64, tag: char| {
        let count = match count {
            0 => return,
            1 => "",
            _ => digits.format(count),
        };
        if text.len() - line_start + count.len() >= LINE_LENGTH {
            text.push('\n');
            line_start = text.len();
        }
        *text += count;
        text.push(tag);
    };
    let (mut x, mut y) = (0, 0);
    for run in runs {
        put(text, run.y.abs_diff(y), '$');
        put(text, run.x.abs_diff(if run.y == y { x } else { 0 }), 'b');
        put(text, run.len, 'o');
        (x, y) = (run.end(), run.y);
        if text.len() > MAX_TEXT_BYTES {
            return false;
        }
    }
    put(text, 1, '!');
    text.push('\n');
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<(i64, i64, u64, u8)>, String> {
        let source = Source::new(text, false).unwrap();
        Items::new(&source, source.text())
            .map(|run| run.map(|run| (run.x, run.y, run.len, run.state)).map_err(|p| p.to_string()))
            .collect()
    }

    #[test]
    fn reads_items_wherever_lines_break() {
        let runs = vec![(1, 0, 1, 1), (0, 3, 12, 1), (13, 3, 1, 3)];
        assert_eq!(read("bo3$12o.C! 5 more words"), Ok(runs.clone()));
        assert_eq!(read(" b A\r\n#C between\r\n3$1\r\n2\no bC"), Ok(runs));
    }

    #[test]
    fn names_what_is_wrong() {
        for (text, message) in [
            ("bo$\n2é", "line 2, column 1: unknown character"),
            ("bo$2", "line 1, column 4: grid ended early"),
            ("99999999999999999999999o!", "2^60"),
            ("1152921504606846976bo!", "2^60"),
            ("1152921504606846976$o!", "2^60"),
        ] {
            assert!(read(text).unwrap_err().contains(message), "{text}");
        }
    }

    #[test]
    fn writes_short_lines_that_read_back() {
        let runs =
            (0..200).map(|i| Run { x: (i % 4) << 50, y: i / 4 * 3, len: i as u64 + 1, state: 1 });
        let mut text = String::new();
        write(&mut text, runs.clone());
        assert!(text.lines().all(|line| line.len() <= 70 && !line.ends_with(char::is_numeric)));
        assert_eq!(read(&text), Ok(runs.map(|run| (run.x, run.y, run.len, 1)).collect()));
    }
}
