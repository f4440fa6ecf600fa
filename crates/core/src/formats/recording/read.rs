//! Reads a recording. Programs write these, so anything odd is damage and is refused.

use std::iter::Peekable;
use std::str::FromStr;

use super::cells::{self, LIFE_BITS, SAND_BITS};
use super::text::unquoted;
use super::{LAST_LINE, SIGNATURE, VERSION};
use crate::formats::Problem;
use crate::life::{Board, Piece, Quadtree, Rule, Universe};
use crate::limits::check_step;
use crate::sand::{Element, Emitter, Grid};
use crate::text::problem::quote;
use crate::text::source::{Source, end_of, filled_lines};
use crate::{About, Edit, Error, Recording, Rect, Run, World};

pub(crate) fn read(source: &Source<'_>) -> Result<Recording, Problem> {
    let text = source.text().trim();
    source.tolerate(text, "bad dimensions: expected the number of rows, found a recording")?;
    let mut lines = filled_lines(text);
    let version = lines.next().unwrap_or(text)[SIGNATURE.len()..].trim_start();
    if !version.is_empty() && version != VERSION {
        let message = format!(
            "unsupported recording version: expected {VERSION}, found {}; \
             open it with a newer Sandbox",
            quote(version)
        );
        return Err(source.problem(version, message));
    }
    if text.rsplit(['\n', '\r']).next().map(str::trim) != Some(LAST_LINE) {
        let message =
            format!("the recording is cut short: expected \"{LAST_LINE}\" as its last line");
        return Err(source.problem(end_of(text), message));
    }
    let mut reader = Reader { source, lines: lines.peekable(), line: version, rest: version };
    if reader.word() != VERSION {
        return Err(reader.expected("a version", version));
    }
    reader.recording()
}

struct Reader<'a, Lines: Iterator> {
    source: &'a Source<'a>,
    lines: Peekable<Lines>,
    /// The current line, and what is unread of it.
    line: &'a str,
    rest: &'a str,
}

impl<'a, Lines: Iterator<Item = &'a str>> Reader<'a, Lines> {
    fn recording(&mut self) -> Result<Recording, Problem> {
        let about = self.about()?;
        let mut recording = Recording::new(self.world()?);
        *recording.about_mut() = about;
        while self.accept("edit")? {
            let (step, edit) = (self.number("a step")?, self.edit()?);
            self.check(recording.push_edit(step, edit))?;
        }
        while self.accept("marker")? {
            let (step, name) = (self.number("a step")?, self.text()?);
            self.check(check_step(step))?;
            if recording.markers().last().is_some_and(|(last, _)| *last > step) {
                return Err(self
                    .source
                    .problem(self.line, "damaged recording: markers out of order"));
            }
            recording.set_marker(step, name);
        }
        if self.accept("playhead")? {
            let step = self.number("a step")?;
            self.check(recording.set_playhead(step))?;
            if self.accept("keyframe")? {
                let keyframe = self.world()?;
                if keyframe.kind() != recording.start().kind() {
                    return Err(self.expected("a keyframe of the world's kind", self.line));
                }
                // Frame 0 is the start world's to decide.
                recording.replace_keyframe((step > 0).then_some(keyframe));
            }
        }
        self.require("end")?;
        let end = self.number("a step")?;
        self.check(recording.set_end(end))?;
        self.require(LAST_LINE)?;
        match self.lines.next() {
            Some(surplus) => Err(self.expected("the end of the file", surplus)),
            None => Ok(recording),
        }
    }

    fn about(&mut self) -> Result<About, Problem> {
        let mut about = About::default();
        if self.accept("title")? {
            about.title = self.text()?;
        }
        if self.accept("author")? {
            about.author = self.text()?;
        }
        while self.accept("comment")? {
            about.comments.push(self.text()?);
        }
        if self.accept("generation")? {
            about.generation = self.number("a generation")?;
        }
        Ok(about)
    }

    fn world(&mut self) -> Result<World, Problem> {
        self.require("world")?;
        match self.word() {
            "sand" => self.sand().map(World::from),
            "life" if self.accept_word("unbounded") => self.universe().map(World::from),
            "life" => self.life().map(World::from),
            other => Err(self.unknown("sand or life", other)),
        }
    }

    fn sand(&mut self) -> Result<Grid, Problem> {
        let (cols, rows) = (self.number("a width")?, self.number("a height")?);
        let mut grid = self.check(Grid::new(rows, cols))?;
        self.cells::<SAND_BITS>((rows, cols), |row, states| {
            grid.set_row(row, states.iter().map(|&state| Element::ALL[usize::from(state)]));
        })?;
        while self.accept("emitter")? {
            let (col, row) = (self.number("a column")?, self.number("a row")?);
            let element = match self.word() {
                "2" => Element::Sand,
                "3" => Element::Water,
                other => return Err(self.expected("2 (sand) or 3 (water)", other)),
            };
            self.check(grid.add_emitter(Emitter { row, col, element }))?;
        }
        Ok(grid)
    }

    fn life(&mut self) -> Result<Board, Problem> {
        let (cols, rows) = (self.number("a width")?, self.number("a height")?);
        let mut board = self.check(Board::new(rows, cols))?;
        board.set_wraps(self.accept_word("torus"));
        board.set_rule(self.rule_line()?);
        self.cells::<LIFE_BITS>((rows, cols), |row, states| {
            board.set_row(row, states.iter().map(|&state| state == 1));
        })?;
        Ok(board)
    }

    fn universe(&mut self) -> Result<Universe, Problem> {
        let rule = self.rule_line()?;
        self.require("tree")?;
        let mut tree = Quadtree::default();
        tree.corner = self.position()?.into();
        loop {
            let piece = if self.accept("block")? {
                let word = self.word();
                let cells = u64::from_str_radix(word, 16);
                Piece::Block(
                    cells.map_err(|_| self.expected("hexadecimal digits", word))?.to_le_bytes(),
                )
            } else if self.accept("node")? {
                let mut number = || self.number("a number");
                Piece::Node {
                    level: number()?,
                    quads: [number()?, number()?, number()?, number()?],
                }
            } else {
                return self.check(Universe::from_quadtree(&tree, rule));
            };
            tree.push(piece).map_err(|expected| self.expected(expected, self.line))?;
        }
    }

    fn rule_line(&mut self) -> Result<Rule, Problem> {
        if self.accept("rule")? { self.rule() } else { Ok(Rule::LIFE) }
    }

    fn rule(&mut self) -> Result<Rule, Problem> {
        let word = self.word();
        word.parse().map_err(|_| self.unknown("a B/S rule", word))
    }

    fn cells<const BITS: usize>(
        &mut self,
        size @ (rows, cols): (usize, usize),
        set_row: impl FnMut(usize, &[u8]),
    ) -> Result<(), Problem> {
        self.require("cells")?;
        cells::decode::<BITS>(self.word(), size, set_row)
            .map_err(|rest| self.expected(&format!("the code of {cols} × {rows} cells"), rest))
    }

    fn edit(&mut self) -> Result<Edit, Problem> {
        match self.word() {
            "cells" => {
                let mut runs = Vec::new();
                while !self.rest.is_empty() {
                    let (x, y) = self.position()?;
                    let (len, state) = (self.number("a length")?, self.number("a state")?);
                    runs.push(Run { x, y, len, state });
                }
                Ok(Edit::Cells(runs))
            }
            "fill" => Ok(Edit::Fill { area: self.area()?, state: self.number("a state")? }),
            "add-emitter" => {
                let (x, y) = self.position()?;
                Ok(Edit::AddEmitter { x, y, state: self.number("a state")? })
            }
            "remove-emitters" => self.area().map(Edit::RemoveEmitters),
            "rule" => self.rule().map(Edit::SetRule),
            grid @ ("plane" | "torus") => {
                Ok(Edit::Bound { window: self.area()?, wraps: grid == "torus" })
            }
            "unbounded" => Ok(Edit::Unbound),
            other => Err(self.unknown("a kind of edit", other)),
        }
    }

    /// Leaves the current line, which must be used up, for the next if that has this keyword.
    fn accept(&mut self, keyword: &str) -> Result<bool, Problem> {
        if !self.rest.is_empty() {
            return Err(self.expected("the end of the line", self.rest));
        }
        let Some(line) = self.lines.next_if(|line| split_word(line).0 == keyword) else {
            return Ok(false);
        };
        (self.line, self.rest) = (line, split_word(line).1);
        Ok(true)
    }

    fn require(&mut self, keyword: &str) -> Result<(), Problem> {
        if self.accept(keyword)? {
            return Ok(());
        }
        let found = self.lines.next().map_or(self.rest, |line| split_word(line).0);
        Err(self.unknown(&quote(keyword), found))
    }

    fn word(&mut self) -> &'a str {
        let word;
        (word, self.rest) = split_word(self.rest);
        word
    }

    fn accept_word(&mut self, word: &str) -> bool {
        split_word(self.rest).0 == word && self.word() == word
    }

    fn number<T: FromStr>(&mut self, what: &str) -> Result<T, Problem> {
        let word = self.word();
        word.parse().map_err(|_| self.expected(what, word))
    }

    fn position(&mut self) -> Result<(i64, i64), Problem> {
        Ok((self.number("a column")?, self.number("a row")?))
    }

    fn area(&mut self) -> Result<Rect, Problem> {
        let (x, y) = self.position()?;
        Ok(Rect { x, y, width: self.number("a width")?, height: self.number("a height")? })
    }

    fn text(&mut self) -> Result<String, Problem> {
        let quoted = self.rest;
        self.rest = end_of(quoted);
        unquoted(quoted).ok_or_else(|| self.expected("text in double quotes", quoted))
    }

    /// Blames the current line for what the recording or its world refuses.
    fn check<T>(&self, result: Result<T, Error>) -> Result<T, Problem> {
        result.map_err(|error| match error {
            Error::OutOfMemory { .. } => Problem::from_error(error),
            _ => self.source.problem(self.line, format!("damaged recording: {error}")),
        })
    }

    fn expected(&self, what: &str, found: &str) -> Problem {
        self.mismatch("damaged recording", what, found)
    }

    fn unknown(&self, what: &str, found: &str) -> Problem {
        self.mismatch("damaged recording, or one from a newer Sandbox", what, found)
    }

    fn mismatch(&self, fault: &str, what: &str, found: &str) -> Problem {
        let named = if found.is_empty() { "the end of the line".into() } else { quote(found) };
        self.source.problem(found, format!("{fault}: expected {what}, found {named}"))
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(' ').unwrap_or((text, end_of(text)));
    (word, rest.trim_start())
}
