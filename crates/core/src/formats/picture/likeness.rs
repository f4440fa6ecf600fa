//! Whether text looks like a picture of Life, and where in a post one starts and ends.

use super::{SEPARATORS, life_state};
use crate::formats::source::{filled_lines, head, is_space, lines, starting_at, up_to};

pub(super) fn shows_dead_cells(row: &str) -> bool {
    row.contains(|c| life_state(c) == Some(0))
}

fn shows_live_cells(row: &str) -> bool {
    row.contains(|c| life_state(c) == Some(1))
}

fn is_filler(c: char) -> bool {
    c.is_ascii_digit() || is_space(c) || SEPARATORS.contains(&c)
}

/// Whether a trimmed line could be a row of Life.
pub(crate) fn is_row(line: &str) -> bool {
    let is_known = |c| c == '.' || life_state(c).is_some() || is_filler(c);
    line.chars().all(is_known) && !line.ends_with(|c: char| c.is_ascii_digit())
}

/// Whether it is a row, one with a typo, or a comment.
fn belongs(line: &str) -> bool {
    let marks = line.chars().filter(|&c| !is_filler(c));
    line.starts_with('!')
        || is_row(line)
        || 2 * marks.clone().filter_map(life_state).count() > marks.count()
}

/// Whether rows have live cells, and could not be sand, even with a capital O in it.
pub(crate) fn is_life(rows: &str) -> bool {
    shows_live_cells(rows)
        && rows.contains(|c| life_state(c).is_some() && !matches!(c, '.' | '#' | 'o'))
        && !((rows.contains('#') || rows.contains('~')) && rows.contains('O'))
}

/// Whether it is a spreadsheet with `1` for the live cells, and the others left blank.
pub(crate) fn is_sheet(text: &str) -> bool {
    const COMMAS: [char; 3] = ['\t', ',', ';'];
    let has_gap = |row: &str| {
        let row = row.trim_end_matches(COMMAS);
        !row.is_empty() && row.split(COMMAS).any(str::is_empty)
    };
    text.bytes().all(|byte| b"1\t,;\r\n".contains(&byte))
        && !text.contains("11")
        && lines(text).any(has_gap)
}

/// The rows and `!` comments that `text` opens with, as far as the prose below them.
pub(crate) fn opening(text: &str) -> &str {
    let mut rest = lines(text).map(str::trim).peekable();
    let mut is_paragraph = true;
    while let Some(line) = rest.next() {
        let mut goes_on = || rest.peek().is_some_and(|next| !next.is_empty() && is_row(next));
        // A word that touches a row on each side is a fault, for the reader to point at.
        let is_prose = !belongs(line) && (is_paragraph || line.contains(' ') || !goes_on());
        let is_signature = line == "--" && is_paragraph && !goes_on();
        if is_prose || is_signature {
            return up_to(text, line);
        }
        is_paragraph = line.is_empty();
    }
    text
}

/// The first picture of Life in a post. One that could be sand counts only if Life `is_expected`.
pub(crate) fn first_in(text: &str, is_expected: bool) -> Option<&str> {
    let mut top = head(text);
    loop {
        let first = lines(top).find(|line| !line.trim().is_empty() && belongs(line.trim()))?;
        let picture = opening(starting_at(text, first));
        let rows = filled_lines(picture).filter(|line| !line.starts_with('!'));
        // Stars and hashes also make banners, and comments in programs.
        let is_telling = |row: &str| {
            !row.starts_with('#')
                && (row.contains('O') || row.contains('X') || shows_dead_cells(row))
        };
        if rows.clone().nth(1).is_some()
            && rows.clone().any(shows_live_cells)
            && (is_expected || is_life(starting_at(picture, rows.clone().next()?)))
            && rows.clone().any(|row| is_row(row) && is_telling(row))
        {
            return Some(picture);
        }
        top = starting_at(top, first).get(picture.len().max(first.len())..)?;
    }
}
