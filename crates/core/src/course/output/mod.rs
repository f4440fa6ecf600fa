//! What someone's own simulator wrote: a plain replay, a snapshot, a `.dat` board, printed boards,
//! or a capture of its terminal.
//!
//! The other readers refuse a malformed file. This one knows which world the output is of, so it
//! can see past a [`Flaw`], note it, and still give the cells for comparing.

mod alphabet;
mod board;
mod capture;
mod ending;
mod flaw;
mod frames;
mod materials;
mod terminal;

pub(super) use ending::Ending;
pub use flaw::Flaw;

use super::canvas::Canvas;
use crate::formats::course::tokens::{Tokens, whole_number};
use crate::formats::detect::{self, Shape, is_html};
use crate::formats::plain_replay::read::{Header, Line};
use crate::formats::{Problem, check_length, packed_recording};
use crate::text::problem::counted;
use crate::text::source::{Source, end_of, filled_lines, lines};
use alphabet::{Alphabet, value_row};
use frames::Frames;

/// More lines than this between two rows mean that the replay ended at the first.
const MAX_GAP: usize = 3;

pub(super) struct Output {
    pub kind: Kind,
    /// The lines of the first row and of the last.
    pub lines: [usize; 2],
    pub flaws: Vec<Flaw>,
    /// Whether the world itself came first, and was dropped. Two boards are "before" and "after",
    /// with any number of steps between.
    pub follows_world: bool,
    /// Why the course's Life driver stopped, if that wrote the output.
    pub ending: Option<Ending>,
    /// How many rows at the foot of each frame were off the screen. They hold the right run's cells.
    pub unseen_rows: usize,
    /// The states of every frame, row by row.
    states: Vec<u8>,
    cells: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Every frame of a run, under a header that announces how many.
    Replay { header_line: usize, announced: usize },
    /// One grid or several, with nothing to say at which step.
    Grids,
    /// What a terminal showed, step by step.
    Screens,
}

impl Output {
    pub(super) fn read(text: &str, start: &Canvas) -> Result<Self, Problem> {
        check_length(text)?;
        let source = Source::new(text, false)?;
        let text = source.text();
        let mut frames = Frames::new(&source, start);
        let (ending, boards) = if start.is_sand() { (None, text) } else { Ending::of(text) };
        if terminal::is_capture(boards) {
            // Some terminals print the closing line over the last board.
            let unseen_rows = capture::read(boards, start, &mut frames)?;
            return Ok(Self { unseen_rows, ..frames.finish(Kind::Screens, ending)? });
        }
        let alphabet = Alphabet::of(text, start);
        let kind = match detect::shape(text, "") {
            Shape::Recording => return Err(not_output()),
            _ if packed_recording(text).is_some() => return Err(not_output()),
            _ if start.rulebook().is_some() => match materials::read(text, start, &mut frames)? {
                Some(kind) => kind,
                None => read_printed(text, |line| alphabet.row(line), &mut frames)?,
            },
            _ if is_html(text.trim_start()) || is_bare_replay(text) => {
                read_replay(text, start, &mut frames)?
            }
            Shape::Board(_) | Shape::BareBoard(_) if start.is_sand() && !text.contains('.') => {
                return Err(Problem::new("expected a sand grid, found a Life board".into()));
            }
            Shape::Sand(header) if start.is_sand() => read_snapshot(header, &mut frames)?,
            _ if start.is_sand() || lines(text).any(|line| alphabet.row(line).is_some()) => {
                read_printed(text, |line| alphabet.row(line), &mut frames)?
            }
            _ if lines(text)
                .filter_map(value_row)
                .filter(|row| frames.fits(row))
                .nth(if ending.is_some() { 0 } else { start.rows })
                .is_some() =>
            {
                read_printed(text, value_row, &mut frames)?
            }
            _ if boards.trim().is_empty() || ending.is_some() => {
                return Err(Problem::new("grid ended early: the program printed no board".into()));
            }
            _ => board::read(text, &mut frames)?,
        };
        frames.finish(kind, ending.filter(|_| kind == Kind::Grids))
    }

    pub(super) fn frames(&self) -> std::slice::ChunksExact<'_, u8> {
        self.states.chunks_exact(self.cells)
    }

    pub(super) fn first_frame(&self) -> &[u8] {
        &self.states[..self.cells]
    }

    /// Whether two frames are alike in every cell that the output shows.
    pub(super) fn cannot_tell_apart(&self, start: &Canvas, a: &[u8], b: &[u8]) -> bool {
        let seen = self.cells - self.unseen_rows * start.cols;
        a[..seen] == b[..seen]
    }
}

fn not_output() -> Problem {
    let message = "this is a recording or a live replay, which holds no frames to compare; \
                   expected the replay.html, out.txt or board that the other program wrote";
    Problem::new(message.into())
}

/// Whether the text is a replay's payload, pasted without its page.
fn is_bare_replay(text: &str) -> bool {
    let mut lines = filled_lines(text);
    let numbers: Vec<_> =
        lines.next().unwrap_or("").split_whitespace().take(4).map(whole_number).collect();
    matches!(numbers[..], [Some(_), Some(_), Some(1..)])
        && lines.next().and_then(printed_row).is_some()
}

fn read_replay(page: &str, start: &Canvas, frames: &mut Frames<'_>) -> Result<Kind, Problem> {
    let Header { numbers: [rows, cols, announced], line: header_line, .. } =
        Header::find_of_size(page, Some([start.rows, start.cols]))?;
    let mut lines = (1..).zip(lines(page)).skip(header_line - 1);
    frames.check_header(lines.next().map_or(page, |(_, line)| line), rows, cols)?;

    let mut gap = Vec::new();
    let (mut first_intruder, mut intruders) = (None, 0);
    for (number, line) in lines {
        match Line::of(line) {
            Line::Markup => {}
            Line::Row(cells) if gap.is_empty() || frames.fits(&cells) => {
                for (number, what) in gap.drain(..) {
                    first_intruder
                        .get_or_insert_with(|| (number, what, frames.place_of_next_row()));
                    intruders += 1;
                }
                frames.push(number, line, &cells)?;
            }
            _ if gap.len() == MAX_GAP => break,
            Line::Blank => gap.push((number, "a blank line")),
            Line::Text | Line::Row(_) => gap.push((number, "a line of text")),
        }
    }
    if let Some((line, what, place)) = first_intruder {
        let more = if intruders > 1 { format!(" (and {} more)", intruders - 1) } else { "".into() };
        frames.flaw(line, format!("{what} {place}{more}; a replay has nothing between its rows"));
    }
    frames.check_rows_per_frame(announced)?;
    Ok(Kind::Replay { header_line, announced })
}

fn read_snapshot(header: &str, frames: &mut Frames<'_>) -> Result<Kind, Problem> {
    let mut tokens = Tokens::new(header);
    let mut side = || tokens.number().parse().unwrap_or(0);
    frames.check_header(header, side(), side())?;
    let count = tokens.number();
    let line = frames.line_of(count);
    match whole_number(count) {
        Some(0) => {}
        Some(count) => {
            let found = counted(count as usize, "emitter");
            frames.flaw(
                line,
                format!("a snapshot with emitters: expected the count 0, found {found}"),
            );
        }
        None => frames.flaw(line, "no emitter count: a snapshot has a line with 0 above its grid"),
    }
    let first_line = frames.line_of(header);
    for (number, line) in (first_line..).zip(lines(header)) {
        let Some(cells) = printed_row(line) else { continue };
        if frames.count() == 1 {
            frames.flaw(number, "more rows than the header has");
            break;
        }
        frames.push(number, line, &cells)?;
    }
    Ok(Kind::Grids)
}

/// Reads the rows out of what a program printed, between whatever else it said.
fn read_printed(
    text: &str,
    row_of: impl Fn(&str) -> Option<String>,
    frames: &mut Frames<'_>,
) -> Result<Kind, Problem> {
    // The lengths of the first three blocks of rows.
    let (mut blocks, mut block) = (Vec::new(), 0);
    for (number, line) in (1..).zip(lines(text).chain([end_of(text)])) {
        if let Some(cells) = row_of(line) {
            frames.push(number, line, &cells)?;
            block += 1;
        } else if block > 0 && blocks.len() < 3 {
            blocks.push(std::mem::take(&mut block));
        }
    }
    // Blocks of one row are double spacing.
    if let [height @ (2..), second, ..] = blocks[..]
        && height == second
    {
        frames.check_height(height)?;
    }
    Ok(Kind::Grids)
}

fn printed_row(line: &str) -> Option<String> {
    Alphabet::COURSE.row(line)
}
