//! Finds the frames in a page that anyone's program may have written.
//!
//! Nothing is known of the HTML, so every line that ends in three numbers is tried as the header.
//! Style rules and examples in comments can look like one too; the payload is the candidate that
//! is followed by the most cells, and a fault is reported for that one alone.

use super::{LIFE_SYMBOLS, SAND_SYMBOLS, markup};
use crate::World;
use crate::formats::Problem;
use crate::life::Board;
use crate::limits::MAX_SIDE;
use crate::sand::{Element, Grid};
use crate::text::problem::{counted, quote};
use crate::text::source::{Source, end_of, lines};

/// The frames of a plain replay, as its author's program made them, right or wrong.
pub(crate) struct Frames<'a> {
    pub rows: usize,
    pub cols: usize,
    /// The first row beyond those that the header announces.
    pub surplus: Option<&'a str>,
    /// The alphabet, once a cell other than `.` has told which it is.
    symbols: Option<&'static [u8]>,
    states: Vec<u8>,
}

/// What is wrong, at the start of a slice of the page.
type Fault<'a> = (&'a str, String);

/// `rows cols frameCount`, and the text from there on.
pub(crate) struct Header<'a> {
    pub numbers: [usize; 3],
    /// Counted from 1.
    pub line: usize,
    place: &'a str,
}

impl<'a> Frames<'a> {
    /// Reads a page. It holds at least one frame, or else a problem says where it falls short.
    pub(crate) fn read(page: &'a str) -> Result<Self, Problem> {
        let header = Header::find(page)?;
        let rows = rows_onward(lines(page).skip(header.line));
        let mut frames = Self {
            rows: header.numbers[0],
            cols: header.numbers[1],
            surplus: None,
            symbols: None,
            states: Vec::new(),
        };
        let source = Source::new(page, false)?;
        frames
            .read_rows(&header, rows)
            .map_err(|(place, message)| source.problem(place, message))?;
        Ok(frames)
    }

    /// The states of a frame's cells, row by row.
    pub(crate) fn states(&self, frame: usize) -> &[u8] {
        let cells = self.rows * self.cols;
        &self.states[frame * cells..][..cells]
    }

    pub(super) fn all_states(&self) -> &[u8] {
        &self.states
    }

    /// A frame as a world. A replay does not say where its emitters are, so it has none.
    pub(crate) fn world(&self, frame: usize) -> World {
        const CHECKED: &str = "the sides were checked with the header";
        let rows = self.states(frame).chunks(self.cols).enumerate();
        if self.symbols == Some(LIFE_SYMBOLS) {
            let mut board = Board::new(self.rows, self.cols).expect(CHECKED);
            rows.for_each(|(row, states)| {
                board.set_row(row, states.iter().map(|&state| state == 1))
            });
            board.into()
        } else {
            let mut grid = Grid::new(self.rows, self.cols).expect(CHECKED);
            let element = |&state: &u8| Element::ALL[usize::from(state)];
            rows.for_each(|(row, states)| grid.set_row(row, states.iter().map(element)));
            grid.into()
        }
    }

    fn read_rows(
        &mut self,
        header: &Header<'a>,
        mut rows: impl Iterator<Item = &'a str>,
    ) -> Result<(), Fault<'a>> {
        let count = header.check()?;
        let mut last = header.place;
        for frame in 0..count {
            for row in 0..self.rows {
                let line = rows.next().unwrap_or_default();
                if !looks_like_row(line) && first_word(line).count() != self.cols {
                    let expected =
                        format!("{} of {}", counted(count, "frame"), counted(self.rows, "row"));
                    let found = format!("{} and {}", counted(frame, "frame"), counted(row, "row"));
                    return Err((
                        last,
                        format!("grid ended early: expected {expected}, found {found}"),
                    ));
                }
                last = self.read_row(line).map_err(|(place, message)| {
                    (place, format!("{message} (frame {frame}, row {row})"))
                })?;
            }
        }
        let is_whole_row = |line: &&str| cells_opening(line) == self.cols;
        self.surplus = rows.next().filter(is_whole_row);
        Ok(())
    }

    /// Reads the cells that open a line, and gives what follows them.
    fn read_row(&mut self, line: &'a str) -> Result<&'a str, Fault<'a>> {
        let cols = self.cols;
        let mut characters = markup::characters(line);
        for col in 0..cols {
            let (character, place) = characters.next().unwrap_or((' ', end_of(line)));
            match self.state(character) {
                Some(state) => self.states.push(state),
                None if ends_row(character) && cells_opening(place.trim_start()) == 0 => {
                    let expected = counted(cols, "cell");
                    return Err((
                        place,
                        format!("grid ended early: expected {expected}, found {col}"),
                    ));
                }
                None => {
                    let known = if self.symbols == Some(LIFE_SYMBOLS) {
                        ". or X"
                    } else {
                        "one of . # o ~"
                    };
                    let found = quote(&character.to_string());
                    return Err((
                        place,
                        format!("unknown character: expected {known}, found {found}"),
                    ));
                }
            }
        }
        match characters.next() {
            Some((character, place)) if !ends_row(character) => Err((
                place,
                format!("bad dimensions: expected {}, found more", counted(cols, "cell")),
            )),
            after => Ok(after.map_or(end_of(line), |(_, place)| place)),
        }
    }

    fn state(&mut self, character: char) -> Option<u8> {
        if character == '.' {
            return Some(0);
        }
        let symbols =
            self.symbols.get_or_insert(if character == 'X' { LIFE_SYMBOLS } else { SAND_SYMBOLS });
        symbols.iter().position(|&symbol| char::from(symbol) == character).map(|state| state as u8)
    }
}

impl<'a> Header<'a> {
    /// The header that is followed by the most cells.
    pub(crate) fn find(page: &'a str) -> Result<Self, Problem> {
        Self::find_of_size(page, None)
    }

    /// The same, but one with these rows and columns comes before any other, such as an example
    /// in a comment.
    pub(crate) fn find_of_size(page: &'a str, size: Option<[usize; 2]>) -> Result<Self, Problem> {
        let mut best = None;
        let mut best_rank = (false, 0);
        let mut rest = (1..).zip(lines(page));
        while let Some((line, text)) = rest.next() {
            let Some((numbers, place)) = Self::ending(text) else { continue };
            let rows = rows_onward(rest.clone().map(|(_, line)| line));
            let run = rows.take_while(|row| looks_like_row(row));
            let cells: usize = run.map(|row| cells_opening(row).max(1)).sum();
            let rank = (cells > 0 && size == Some([numbers[0], numbers[1]]), cells);
            if rank > best_rank {
                (best, best_rank) = (Some(Self { numbers, line, place }), rank);
            }
        }
        best.ok_or_else(|| {
            Problem::new(
                "bad dimensions: this HTML page holds no replay; expected a line \
                 \"rows cols frameCount\", followed by the rows of every frame"
                    .into(),
            )
        })
    }

    /// The three numbers at the end of a line, whatever markup comes before them, and their place.
    fn ending(line: &'a str) -> Option<([usize; 3], &'a str)> {
        let line = markup::without_last_tags(line);
        let mut before = line;
        let mut numbers = [0; 3];
        for number in numbers.iter_mut().rev() {
            let text = before.trim_end().trim_end_matches("&nbsp;");
            before = text.trim_end_matches(|c: char| c.is_ascii_digit());
            let digits = Some(&text[before.len()..]).filter(|digits| !digits.is_empty())?;
            *number = digits.parse().unwrap_or(usize::MAX);
        }
        Some((numbers, &line[before.len()..]))
    }

    /// The number of frames, if the header is a possible one.
    fn check(&self) -> Result<usize, Fault<'a>> {
        let [rows, cols, count] = self.numbers;
        if [rows, cols].iter().all(|side| (1..=MAX_SIDE).contains(side)) && count > 0 {
            return Ok(count);
        }
        let expected = format!("rows and columns from 1 to {MAX_SIDE} and at least 1 frame");
        Err((
            self.place,
            format!("bad dimensions: expected {expected}, found {}", quote(self.place)),
        ))
    }
}

/// The lines that hold more than markup, from their first character of text.
fn rows_onward<'a>(lines: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    lines.map(markup::text_onward).filter(|row| !row.is_empty())
}

/// What a line of a page holds.
pub(crate) enum Line {
    Blank,
    Markup,
    Row(String),
    Text,
}

impl Line {
    pub(crate) fn of(line: &str) -> Self {
        match markup::text_onward(line) {
            "" if line.trim().is_empty() => Self::Blank,
            "" => Self::Markup,
            row if looks_like_row(row) => Self::Row(first_word(row).collect()),
            _ => Self::Text,
        }
    }
}

pub(crate) fn is_cell(character: char) -> bool {
    SAND_SYMBOLS.iter().chain(LIFE_SYMBOLS).any(|&symbol| char::from(symbol) == character)
}

/// Whether this can be the start of markup that touches a row.
fn ends_row(character: char) -> bool {
    character.is_whitespace() || "<`\"'\\-]);,".contains(character)
}

fn first_word(line: &str) -> impl Iterator<Item = char> + Clone {
    markup::characters(line).map(|(character, _)| character).take_while(|&c| !ends_row(c))
}

fn cells_opening(line: &str) -> usize {
    markup::characters(line).take_while(|&(character, _)| is_cell(character)).count()
}

/// Whether the line's first word is mostly cells. `.name` and `#name` in a style sheet are not.
fn looks_like_row(line: &str) -> bool {
    /// Enough to tell by.
    const SAMPLE: usize = 16;
    if !line.is_empty() && line.bytes().all(|byte| is_cell(byte.into())) {
        return true;
    }
    let word = first_word(line).take(SAMPLE);
    let cells = word.clone().filter(|&character| is_cell(character)).count();
    // A line that could be a header ends the rows before it, so no line is read for two headers.
    cells > 0 && 2 * cells >= word.count() && Header::ending(line).is_none()
}
