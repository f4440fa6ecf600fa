//! Replays what a full-screen program, such as one written with ncurses, sent to its terminal.
//!
//! Nothing marks where one picture ends. But a picture is painted downwards, so it is finished when
//! the cursor goes back up, or the screen is about to be wiped.

use crate::formats::Problem;
use avt::ansi::{DecMode, EdScope, Function};
use avt::{Parser, Terminal};

/// Ours need not be the size of theirs, only large enough for a grid with spaces in it.
const COLS: std::ops::RangeInclusive<usize> = 132..=1024;
const ROWS: std::ops::RangeInclusive<usize> = 32..=512;
/// A few bytes can touch a whole screen, so the limit is on the cells touched.
const MAX_CELLS: usize = 1 << 28;
const NEW_LINE_MODE: &str = "\x1b[20h";

/// Whether the text places the cursor or repeats characters, so that its lines are not the screen's.
pub(super) fn is_capture(text: &str) -> bool {
    use Function::{Cud, Cup, Decstbm, Rep, Vpa};
    let Some(escape) = text.find('\x1b') else { return false };
    let mut parser = Parser::new();
    let mut functions = parser.feed(&text[escape..]);
    functions.any(|it| matches!(it, Cud(_) | Cup(2.., _) | Decstbm(..) | Rep(_) | Vpa(_)))
}

/// Gives the text of each finished picture of a grid of this size, and for each of its lines whether
/// anything was printed there since the picture before.
pub(super) fn replay(
    capture: &str,
    [rows, cols]: [usize; 2],
    mut each: impl FnMut(&str, &[bool]) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let width = (2 * cols + 8).clamp(*COLS.start(), *COLS.end());
    let height = (2 * rows + 8).clamp(*ROWS.start(), *ROWS.end());
    let mut terminal = Terminal::new(width, height).expect("neither side is zero");
    // Redirected output lacks the carriage returns that a terminal's driver would have added.
    if !capture.contains('\r') {
        terminal.feed(NEW_LINE_MODE);
    }
    let mut finish = |terminal: &Terminal, painted: &[bool]| {
        let screen: String =
            terminal.screen().visible_rows().map(|row| row.text() + "\n").collect();
        each(&screen, painted)
    };
    let mut painted = vec![false; height];
    let (mut is_painted, mut cells) = (false, 0);
    let mut parser = Parser::new();
    for function in parser.feed(capture) {
        cells += cells_touched(&function, width, height);
        if cells > MAX_CELLS {
            let message = "capture too long: the limit is 2^28 cells painted; try fewer steps";
            return Err(Problem::new(message.into()));
        }
        let (row, mut is_finished) = (terminal.cursor().row, false);
        if is_painted && wipes(&function, &terminal) {
            finish(&terminal, &painted)?;
            is_finished = true;
        }
        if matches!(function, Function::Print(_)) {
            (is_painted, painted[row]) = (true, true);
        }
        terminal.execute(function);
        if is_painted && !is_finished && terminal.cursor().row < row {
            finish(&terminal, &painted)?;
            is_finished = true;
        }
        if is_finished {
            (is_painted, cells) = (false, cells + width * height);
            painted.fill(false);
        }
    }
    if is_painted { finish(&terminal, &painted) } else { Ok(()) }
}

fn wipes(function: &Function<'_>, terminal: &Terminal) -> bool {
    let swaps_screens = |mode: &DecMode| {
        matches!(mode, DecMode::AltScreenBuffer | DecMode::SaveCursorAltScreenBuffer)
    };
    match function {
        Function::Ed(EdScope::Below) => (terminal.cursor().row, terminal.cursor().col) == (0, 0),
        Function::Ed(EdScope::All | EdScope::ScrollAll) | Function::Ris => true,
        Function::Decset(modes) | Function::Decrst(modes) => {
            modes.as_slice().iter().any(swaps_screens)
        }
        _ => false,
    }
}

/// At most, near enough.
fn cells_touched(function: &Function<'_>, width: usize, height: usize) -> usize {
    use Function::*;
    match function {
        Print(text) => text.len(),
        Rep(count) => usize::from(*count),
        Bs | Cr | Cha(_) | Cub(_) | Cud(_) | Cuf(_) | Cup(..) | Cuu(_) | Sgr(_) | Vpa(_) => 1,
        Decaln | Decrst(_) | Decset(_) | Dl(_) | Ed(_) | Il(_) | Ris | Sd(_) | Su(_) => {
            width * height
        }
        _ => width,
    }
}
