//! The body of an RLE file: items of `[count]tag`, where `$` ends a row and `!` the pattern.

use super::notes::LINE_LENGTH;
use super::reach::Reach;
use crate::Run;
use crate::formats::Problem;
use crate::life::AnyRule;
use crate::limits::MAX_TEXT_BYTES;
use crate::text::problem::quote;
use crate::text::source::{Source, first_line, is_space};

/// The runs that are not dead, in reading order, counted from the top left. `o` is state 1, and
/// so are other letters in old files; capitals from `A` on are states 1 and up. Nothing follows an error.
pub(super) struct Items<'s, 'a> {
    source: &'s Source<'s>,
    body: &'a str,
    /// What is unread, and the text from the last item on.
    rest: &'a str,
    item: &'a str,
    x: u64,
    y: u64,
    span: u64,
    /// The length of the longest row before this one.
    widest: u64,
    has_many_states: bool,
    /// Whether the items are `B` and `O`.
    is_in_capitals: bool,
    /// The first live cell that is none of `o`, `x`, `y` and `A`.
    pub first_odd_letter: Option<&'a str>,
    is_closed: bool,
    ended: bool,
}

impl<'s, 'a> Items<'s, 'a> {
    /// Reads `body`, which is a slice of the source.
    pub(super) fn new(source: &'s Source<'s>, body: &'a str, reach: Reach, rule: &AnyRule) -> Self {
        let has_many_states = rule.states().len() > 2;
        let first_tags = body.trim_start_matches(|c| matches!(c, '0'..='9' | 'B' | '$'));
        Self {
            source,
            body,
            rest: body,
            item: body,
            x: 0,
            y: 0,
            span: reach.span(),
            widest: 0,
            has_many_states,
            is_in_capitals: !has_many_states && first_tags.starts_with('O'),
            first_odd_letter: None,
            is_closed: false,
            ended: false,
        }
    }

    /// Whether the items, which have all been read, lack a `!` for another reason than that they
    /// were typed: they are long, end in dead cells, or fall short of the header's size.
    pub(super) fn seems_cut_off(&self, [width, height]: [u64; 2]) -> bool {
        !self.is_closed
            && (self.body.len() > LINE_LENGTH
                || self.body.ends_with(['b', '.', '$'])
                || self.y + 1 < height
                || self.widest.max(self.x) < width)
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
                Some('b' | '.') => 0,
                Some('o') => 1,
                Some('$') => {
                    self.widest = self.widest.max(self.x);
                    (self.x, self.y) = (0, self.moved(self.y, count)?);
                    continue;
                }
                None | Some('!') => {
                    self.is_closed = tag.is_some();
                    return Ok(None);
                }
                Some(other) => self.rare_state(other)?,
            };
            let x = self.x;
            self.x = self.moved(x, count)?;
            if state != 0 && count > 0 {
                self.moved(self.y, 1)?;
                return Ok(Some(Run { x: x as i64, y: self.y as i64, len: count, state }));
            }
        }
    }

    fn rare_state(&mut self, tag: char) -> Result<u8, Problem> {
        let is_odd = |c: char| c.is_ascii_lowercase() && !matches!(c, 'b' | 'o' | 'x' | 'y');
        // Two such letters in a row are more likely a word.
        let is_in_word = self.rest.starts_with(|next| is_odd(next) && next != tag);
        // Two letters make a state above 24, and a line may break between them.
        let rest = if self.has_many_states { self.rest.trim_start() } else { self.rest };
        if let ('p'..='y', [second @ b'A'..=b'X', ..]) = (tag, rest.as_bytes()) {
            self.rest = &rest[1..];
            let state = (24 * (tag as u8 - b'o')).checked_add(second - b'A' + 1);
            return state.ok_or_else(|| self.problem("unknown character: the last state is yO"));
        }
        Ok(match tag {
            'A'..='X' if self.has_many_states => tag as u8 - b'A' + 1,
            _ if self.has_many_states => return Err(self.unknown(tag, "., A to X")),
            'x' | 'y' => 1,
            'B' if self.is_in_capitals => 0,
            'O' if self.is_in_capitals => 1,
            _ if matches!(tag, 'O' | 'X' | '*') || is_odd(tag) && !is_in_word => {
                self.first_odd_letter.get_or_insert(self.item);
                1
            }
            'A'..='X' => tag as u8 - b'A' + 1,
            _ => return Err(self.unknown(tag, "b, o")),
        })
    }

    fn unknown(&self, tag: char, cells: &str) -> Problem {
        let found = quote(tag.encode_utf8(&mut [0; 4]));
        self.problem(format!("unknown character: expected {cells}, $ or !, found {found}"))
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
        while self.rest.starts_with('#') && self.is_at_line_start() {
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

    fn is_at_line_start(&self) -> bool {
        self.source.before(self.rest).trim_end_matches(is_space).ends_with(['\n', '\r'])
    }

    fn moved(&self, from: u64, count: u64) -> Result<u64, Problem> {
        from.checked_add(count).filter(|&to| to <= self.span).ok_or_else(|| {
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
pub(super) fn write(
    text: &mut String,
    runs: impl IntoIterator<Item = Run>,
    rule: &AnyRule,
) -> bool {
    let has_many_states = rule.states().len() > 2;
    let (mut line_start, mut digits) = (text.len(), itoa::Buffer::new());
    let mut put = |text: &mut String, count: u64, tag: &[u8]| {
        let count = match count {
            0 => return,
            1 => "",
            _ => digits.format(count),
        };
        if text.len() - line_start + count.len() + tag.len() > LINE_LENGTH {
            text.push('\n');
            line_start = text.len();
        }
        *text += count;
        tag.iter().for_each(|letter| text.push(char::from(*letter)));
    };
    let (mut x, mut y) = (0, 0);
    for run in runs {
        put(text, run.y.abs_diff(y), b"$");
        put(
            text,
            run.x.abs_diff(if run.y == y { x } else { 0 }),
            if has_many_states { b"." } else { b"b" },
        );
        let letters = [b'o' + (run.state - 1) / 24, b'A' + (run.state - 1) % 24];
        put(
            text,
            run.len,
            if has_many_states { &letters[usize::from(run.state <= 24)..] } else { b"o" },
        );
        (x, y) = (run.end(), run.y);
        if text.len() > MAX_TEXT_BYTES {
            return false;
        }
    }
    put(text, 1, b"!");
    text.push('\n');
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<(i64, i64, u64, u8)>, String> {
        let source = Source::new(text, false).unwrap();
        Items::new(&source, source.text(), Reach::AT_START, &AnyRule::default())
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
        write(&mut text, runs.clone(), &AnyRule::default());
        assert!(text.lines().all(|line| line.len() <= 70 && !line.ends_with(char::is_numeric)));
        assert_eq!(read(&text), Ok(runs.map(|run| (run.x, run.y, run.len, 1)).collect()));
    }
}
