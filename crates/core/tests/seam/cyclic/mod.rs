//! A cyclic automaton on a torus: a cell moves on to the next of up to 256 states, round in a
//! circle, when one of its four neighbours is in that state.
//!
//! This folder and a line in `src/registry.rs` are all that the product knows of it.

use crate::automaton::{Automaton, Recorded};
use crate::error::check_sides;
use crate::explain::Explained;
use crate::formats::files::Files;
use crate::state::{Color, Look, State};
use crate::text::{Problem, Reader, Writer};
use crate::{Edit, Error, Rect};
use std::sync::Arc;

/// So few that even a small world's step takes several slices.
const CELLS_PER_SLICE: usize = 1024;

#[derive(Clone, Debug)]
pub(crate) struct Cyclic {
    states: Arc<[State]>,
    cols: usize,
    cells: Vec<u8>,
    /// The next frame, as far as it has got.
    next: Vec<u8>,
}

impl Cyclic {
    fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    fn next_state(&self, at: usize) -> u8 {
        let (rows, cols) = (self.rows(), self.cols);
        let successor = ((usize::from(self.cells[at]) + 1) % self.states.len()) as u8;
        let around = [(1, 0), (rows - 1, 0), (0, 1), (0, cols - 1)].map(|(down, right)| {
            self.cells[(at / cols + down) % rows * cols + (at % cols + right) % cols]
        });
        if around.contains(&successor) { successor } else { self.cells[at] }
    }
}

/// The symbols are `.`, the rest of visible ASCII, and then accented letters.
fn states(count: usize) -> Arc<[State]> {
    let symbols = ['.'].into_iter().chain(('!'..='~').filter(|it| *it != '.')).chain('À'..);
    let state = |(number, symbol): (u32, char)| {
        let rgb = number << 16 | (number * 37 % 256) << 8 | (255 - number);
        State {
            name: format!("hue {number}").into(),
            symbol,
            color: if number == 0 { Color::BACKGROUND } else { Color(rgb, rgb ^ 0x00ff00) },
            look: Look::Flat,
            is_counted: number > 0,
            is_drawable: true,
            ring: None,
            glows: false,
        }
    };
    (0..).zip(symbols).take(count).map(state).collect()
}

impl PartialEq for Cyclic {
    fn eq(&self, other: &Self) -> bool {
        (self.states.len(), self.cols, &self.cells)
            == (other.states.len(), other.cols, &other.cells)
    }
}

impl Eq for Cyclic {}

impl Automaton for Cyclic {
    fn kind(&self) -> &'static str {
        Self::KEYWORD
    }

    fn states(&self) -> &[State] {
        &self.states
    }

    fn extent(&self) -> Rect {
        Rect::of_grid(self.rows(), self.cols)
    }

    fn topology(&self) -> &'static str {
        "torus"
    }

    fn cell(&self, x: i64, y: i64) -> u8 {
        self.cells[y as usize * self.cols + x as usize]
    }

    fn bytes(&self) -> usize {
        self.cells.len() + self.next.len()
    }

    fn advance_slice(&mut self, steps: u64) -> Result<u64, Error> {
        if steps == 0 {
            return Ok(0);
        }
        for at in (self.next.len()..self.cells.len()).take(CELLS_PER_SLICE) {
            self.next.push(self.next_state(at));
        }
        if self.next.len() < self.cells.len() {
            return Ok(0);
        }
        self.cells = std::mem::take(&mut self.next);
        Ok(1)
    }

    fn apply(&mut self, edit: &Edit) {
        self.next.clear();
        for (area, state) in edit.patches() {
            let (rows, cols) = area.within(self.rows(), self.cols);
            rows.for_each(|row| self.cells[row * self.cols..][cols.clone()].fill(state));
        }
    }
}

impl Recorded for Cyclic {
    const KEYWORD: &str = "cyclic";

    async fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let (size @ [cols, rows], count) = (reader.size()?, reader.number("a number of states")?);
        reader.check(check_sides(rows, cols))?;
        let mut cells = Vec::new();
        reader.cells(size, 8, &mut |_, row| cells.extend(&row[..cols])).await?;
        if !(2..=256).contains(&count) || cells.iter().any(|&state| usize::from(state) >= count) {
            return Err(reader.damage("a cell is in no state, or there are not 2 to 256 of them"));
        }
        Ok(Self { states: states(count), cols, cells, next: Vec::new() })
    }

    async fn write(&self, writer: &mut Writer) {
        let size = [self.cols, self.rows()];
        writer.size(size);
        writer.numbers(&[self.states.len() as u64]);
        writer
            .cells(size, 8, &|row, bytes| bytes.extend(&self.cells[row * self.cols..][..self.cols]))
            .await;
    }
}

impl Files for Cyclic {}

impl Explained for Cyclic {}
