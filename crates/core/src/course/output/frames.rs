//! Gathers rows into frames of the world's size, whichever way round they were written.

use super::{Ending, Flaw, Kind, Output};
use crate::World;
use crate::course::canvas::{Canvas, states_of};
use crate::formats::Problem;
use crate::formats::course::sand::unknown_character;
use crate::text::problem::{counted, quote};
use crate::text::source::{Source, end_of};

pub(super) struct Frames<'a> {
    source: &'a Source<'a>,
    start: &'a Canvas,
    symbols: Vec<u8>,
    /// The length of their rows: the world's columns, unless the first row has shown otherwise.
    width: usize,
    states: Vec<u8>,
    lines: [usize; 2],
    swapped_header: Option<usize>,
    flaws: Vec<Flaw>,
    /// The right run at the next frame, once a frame has lacked its last rows.
    right: Option<World>,
}

impl<'a> Frames<'a> {
    pub(super) fn new(source: &'a Source<'a>, start: &'a Canvas) -> Self {
        let (states, flaws) = Default::default();
        Self {
            source,
            start,
            symbols: start.symbols(),
            width: start.cols,
            states,
            lines: [0; 2],
            swapped_header: None,
            flaws,
            right: None,
        }
    }

    /// How many frames are whole.
    pub(super) fn count(&self) -> usize {
        self.states.len() / self.start.states.len()
    }

    pub(super) fn is_between_frames(&self) -> bool {
        self.states.len().is_multiple_of(self.start.states.len())
    }

    pub(super) fn fits(&self, cells: &str) -> bool {
        cells.len() == self.width
    }

    pub(super) fn line_of(&self, piece: &str) -> usize {
        self.source.problem(piece, "").line().unwrap_or(1)
    }

    pub(super) fn place_of_next_row(&self) -> String {
        match (self.count(), self.states.len() % self.start.states.len()) {
            (0, 0) => "between the header and the first frame".into(),
            (frame, 0) => format!("between frames {} and {frame}", frame - 1),
            (frame, _) => format!("inside frame {frame}"),
        }
    }

    pub(super) fn flaw(&mut self, line: usize, message: impl Into<String>) {
        self.flaws.push(Flaw { line, message: message.into() });
    }

    pub(super) fn check_header(
        &mut self,
        at: &str,
        rows: usize,
        cols: usize,
    ) -> Result<(), Problem> {
        let size = (self.start.rows, self.start.cols);
        if (rows, cols) != size && (cols, rows) != size {
            let message = format!(
                "bad dimensions: expected the world's {} × {}, found {rows} × {cols}; \
                 is this the output of another world?",
                size.0, size.1
            );
            return Err(self.source.problem(at, message));
        }
        self.swapped_header = ((rows, cols) != size).then(|| self.line_of(at));
        Ok(())
    }

    /// Adds a row, which is on the line with this number and text.
    pub(super) fn push(&mut self, number: usize, line: &str, cells: &str) -> Result<(), Problem> {
        if let Some((unknown, message)) = self.unknown_in(cells) {
            return Err(self.source.problem(&line[line.find(unknown).unwrap_or(0)..], message));
        }
        if self.states.is_empty() {
            self.lines[0] = number;
            self.width = if cells.len() == self.start.rows { cells.len() } else { self.width };
        }
        if !self.fits(cells) {
            let phrase =
                if cells.len() < self.width { "grid ended early" } else { "bad dimensions" };
            let expected = counted(self.width, "cell");
            let message = format!("{phrase}: expected a row of {expected}, found {}", cells.len());
            return Err(self.source.problem(end_of(line.trim_end()), message));
        }
        self.lines[1] = number;
        self.extend(cells);
        Ok(())
    }

    /// Adds a frame of a run from step 0. The right run gives any rows that it lacks.
    pub(super) fn push_top(&mut self, line: usize, cells: &str) -> Result<(), Problem> {
        if let Some((_, message)) = self.unknown_in(cells) {
            return Err(Problem::new(format!("{message} (frame {})", self.count())));
        }
        self.lines = [1, line];
        self.extend(cells);
        if cells.len() < self.start.states.len() {
            let right = self.right.get_or_insert_with(|| self.start.world.clone());
            self.states.extend(&states_of(right)[cells.len()..]);
            right.advance(1).map_err(Problem::from_error)?;
        }
        Ok(())
    }

    /// The first character that is no cell of this world, and a message about it.
    fn unknown_in(&self, cells: &str) -> Option<(char, String)> {
        let symbols = &self.symbols;
        let unknown = cells.chars().find(|&c| !c.is_ascii() || !symbols.contains(&(c as u8)))?;
        let found = unknown.to_string();
        let of_life = || format!("unknown character: expected . or X, found {}", quote(&found));
        let states = self.start.world.states();
        Some((
            unknown,
            if self.start.is_sand() { unknown_character(states, &found) } else { of_life() },
        ))
    }

    fn extend(&mut self, cells: &str) {
        let symbols = &self.symbols;
        let state = |cell| symbols.iter().position(|&symbol| symbol == cell).unwrap_or(0) as u8;
        self.states.extend(cells.bytes().map(state));
    }

    /// Frames of the wrong height would be cut in the wrong places, and every cell blamed for it.
    pub(super) fn check_height(&self, rows: usize) -> Result<(), Problem> {
        let expected = self.start.states.len() / self.width;
        if rows.is_multiple_of(expected) {
            return Ok(());
        }
        let (line, expected) = (self.lines[0], counted(expected, "row"));
        Err(Problem::new(format!(
            "bad dimensions: expected {expected} in each frame, found {rows}, from line {line} on"
        )))
    }

    /// Notices a replay whose rows come to just one too few or too many for each frame.
    pub(super) fn check_rows_per_frame(&self, announced: usize) -> Result<(), Problem> {
        let (rows, height) = (self.states.len() / self.width, self.start.states.len() / self.width);
        let is_sound = rows.is_multiple_of(height) && self.states.starts_with(&self.start.states);
        let fitting =
            [height - 1, height + 1].into_iter().find(|it| it.checked_mul(announced) == Some(rows));
        // A frame too few, in a run of as many frames as rows, comes to the same.
        let is_one_short = announced == height && rows < height * height;
        fitting
            .filter(|_| !is_sound && !is_one_short)
            .map_or(Ok(()), |rows| self.check_height(rows))
    }

    pub(super) fn finish(mut self, kind: Kind, ending: Option<Ending>) -> Result<Output, Problem> {
        let cells = self.start.states.len();
        let (count, spare_rows) = (self.count(), self.states.len() % cells / self.width);
        let expected =
            format!("expected {}, found {spare_rows}", counted(cells / self.width, "row"));
        if count == 0 {
            let end = end_of(self.source.text().trim_end());
            return Err(self.source.problem(end, format!("grid ended early: {expected}")));
        }
        if spare_rows > 0 {
            self.flaw(self.lines[1], format!("the last frame is cut short: {expected}"));
            self.states.truncate(count * cells);
        }
        self.straighten();
        let follows_world = kind == Kind::Grids
            && ending.is_none()
            && count == 2
            && self.states.starts_with(&self.start.states);
        self.states.drain(..if follows_world { cells } else { 0 });
        Ok(Output {
            kind,
            follows_world,
            ending,
            unseen_rows: 0,
            lines: self.lines,
            flaws: self.flaws,
            states: self.states,
            cells,
        })
    }

    /// Notes swapped rows and columns, and turns the frames back if they were written turned.
    fn straighten(&mut self) {
        let Canvas { rows, cols, states: ref start, .. } = *self.start;
        let turn = |frame: &[u8]| -> Vec<u8> {
            (0..frame.len()).map(|at| frame[at % cols * rows + at / cols]).collect()
        };
        let first = &self.states[..start.len()];
        // Only walls can show that a square grid is turned, since only they never move.
        let is_wall = |state: &u8| {
            let state = &self.start.world.states()[usize::from(*state)];
            state.is_solid() && !state.is_counted
        };
        let has_walls = |frame: &[u8]| frame.iter().map(is_wall).eq(start.iter().map(is_wall));
        let is_turned = if self.width == cols {
            rows == cols && !has_walls(first) && has_walls(&turn(first))
        } else {
            // Otherwise the cells are in order, and only their lines are broken in the wrong places.
            self.start.distance(&turn(first)) <= self.start.distance(first)
        };
        if is_turned {
            self.states = self.states.chunks_exact(start.len()).flat_map(turn).collect();
        }
        let line = self.swapped_header.unwrap_or(self.lines[0]);
        if self.width != cols {
            let sizes = format!("expected {rows} rows of {cols} cells, found {cols} of {rows}");
            self.flaw(line, format!("rows and columns are swapped: {sizes}"));
        } else if is_turned {
            self.flaw(line, "rows and columns are swapped: each line holds a column of the grid");
        } else if self.swapped_header.is_some() {
            let sizes = format!("expected \"{rows} {cols}\", found \"{cols} {rows}\"");
            self.flaw(line, format!("rows and columns are swapped in the header: {sizes}"));
        }
    }
}
