//! One board, in any form that opens as a world.
//!
//! That reader is tolerant, and what it passes over may be the rest of the run. So nothing that it
//! warns of is let go, but for a line of title.

use super::Kind;
use super::frames::Frames;
use crate::World;
use crate::formats::course::board::count_values;
use crate::formats::course::tokens::filled_rows;
use crate::formats::detect::{self, Shape};
use crate::formats::{self, Problem, ReadOptions};
use crate::text::problem::Skipped;
use crate::text::source::lines;

pub(super) fn read(text: &str, frames: &mut Frames<'_>) -> Result<Kind, Problem> {
    let opened = formats::read(text, &ReadOptions::default())?;
    let World::Board(board) = opened.recording.start() else {
        return Err(Problem::new("expected a .dat board, or rows of . and X".into()));
    };
    let header = text.trim_start();
    frames.check_header(header, board.rows(), board.cols())?;
    // Under a swapped header, the lines tell whether the values were written as they should be.
    let last_line = filled_rows(text).last().and_then(|line| count_values(line).ok());
    let cells: String = (0..board.rows())
        .flat_map(|row| board.row(row).map(|alive| if alive { 'X' } else { '.' }))
        .collect();
    let is_reshaped = !frames.fits(&cells[..board.cols()]) && last_line == Some(board.rows());
    let width = if is_reshaped { board.rows() } else { board.cols() };
    let line = frames.line_of(header);
    for warning in &opened.warnings {
        let line = warning.line().unwrap_or(line);
        match warning.skipped() {
            Some(Skipped::Title) if is_plain_title(header) => {}
            Some(Skipped::Title | Skipped::Text) => return Err(partly_read(line)),
            Some(Skipped::Surplus) => frames.flaw(line, "more values than one board has"),
            None if frames.fits(&cells[..board.cols()]) => frames.flaw(line, warning.message()),
            // The header is swapped, which is a flaw already.
            None => {}
        }
    }
    // Where spaces are the dead cells, blank lines may be whole boards.
    let is_picture = matches!(detect::shape(text, ""), Shape::SizedPicture(_));
    if is_picture && lines(header).count() > 2 * board.rows() {
        return Err(partly_read(line + board.rows() + 1));
    }
    for start in (0..cells.len()).step_by(width) {
        frames.push(line, header, &cells[start..start + width])?;
    }
    Ok(Kind::Grids)
}

/// A title with a number in it may say that this is another step.
fn is_plain_title(text: &str) -> bool {
    lines(text).next().is_some_and(|title| !title.contains(|c: char| c.is_ascii_digit()))
}

/// Neither a pass nor a fault can rest on a part of the output.
fn partly_read(line: usize) -> Problem {
    Problem::new(format!(
        "only one board could be read, and the text at line {line} is no part of it; \
         give that board alone, or print every board as rows of . and X"
    ))
}
