//! The frames on the screens of a terminal capture.
//!
//! A terminal that is too narrow wraps the rows, so the cells are counted off whatever their lines.
//! One that is too short loses the last rows, as the usual 24 lines do to the course's boards of 25.

use super::alphabet::Alphabet;
use super::frames::Frames;
use super::terminal;
use crate::course::canvas::Canvas;
use crate::formats::Problem;
use crate::limits::MAX_TEXT_BYTES;
use crate::text::problem::counted;
use crate::text::source::lines;

/// Reads the frames, and gives how many rows of each the terminal had no room for.
pub(super) fn read(text: &str, start: &Canvas, frames: &mut Frames<'_>) -> Result<usize, Problem> {
    let line = lines(text).count().max(1);
    // How many cells the first screen has, and how many rows of them can be trusted.
    let mut first = None;
    let (mut alphabet, mut is_cut_short) = (None, false);
    let mut shown = String::new();
    terminal::replay(text, [start.rows, start.cols], |screen, painted| {
        let symbols = alphabet.unwrap_or_else(|| Alphabet::of(screen, start));
        let cells: String = lines(screen).filter_map(|line| symbols.row(line)).collect();
        let is_redrawn = lines(screen)
            .zip(painted)
            .any(|(line, &is_painted)| is_painted && symbols.row(line).is_some());
        // A status line that is painted on its own is no step.
        if cells.is_empty() || cells == shown && !is_redrawn {
            return Ok(());
        }
        shown.clone_from(&cells);
        alphabet = Some(symbols);
        let (length, rows) = match first {
            Some(first) => first,
            None => *first.insert((cells.len(), rows_shown(&cells, start)?)),
        };
        if is_cut_short || cells.len() > length || !cells.is_ascii() {
            return Err(Problem::new(format!(
                "bad dimensions: expected {} on every screen of the capture, as on the first; \
                 was the terminal resized?",
                counted(length, "cell")
            )));
        }
        is_cut_short = cells.len() < length;
        if (frames.count() + 1) * start.states.len() > MAX_TEXT_BYTES {
            let limit = MAX_TEXT_BYTES >> 20;
            return Err(Problem::new(format!(
                "capture too long: the limit is {limit} MiB of cells"
            )));
        }
        if is_cut_short { Ok(()) } else { frames.push_top(line, &cells[..rows * start.cols]) }
    })?;
    if is_cut_short {
        frames.flaw(line, "the last frame is cut short: the capture ends while it is being drawn");
    }
    let no_grid = || Problem::new("grid ended early: this terminal capture shows no grid".into());
    Ok(start.rows - first.ok_or_else(no_grid)?.1)
}

/// How many rows a screen with these cells has, if it can be of this world at all.
fn rows_shown(cells: &str, start: &Canvas) -> Result<usize, Problem> {
    if cells.len() == start.states.len() {
        return Ok(start.rows);
    }
    // Whatever did not fit was written over the screen's last cell.
    let rows = (cells.len() - 1) / start.cols;
    let symbols = start.symbols();
    let world = start.states.iter().map(|&state| symbols[usize::from(state)]);
    if (1..start.rows).contains(&rows)
        && cells.bytes().take(rows * start.cols).eq(world.take(rows * start.cols))
    {
        return Ok(rows);
    }
    Err(Problem::new(format!(
        "bad dimensions: expected the world's {} × {} on the capture's first screen, found {}; \
         is this the output of another world, or was the terminal too small?",
        start.rows,
        start.cols,
        counted(cells.len(), "cell")
    )))
}
