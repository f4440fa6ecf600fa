//! Whether text looks like a picture of Life, and where in a post one starts and ends.

use super::doubts::second_symbol;
use super::{SEPARATORS, life_state};
use crate::text::source::{filled_lines, head, is_space, lines, starting_at, up_to};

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
    let is_remark = line.starts_with('>')
        || line.starts_with("# ") && line.contains(|c: char| c.is_ascii_alphabetic());
    line.starts_with('!') || !is_remark && (is_row(line) || is_mostly_cells(line))
}

fn is_mostly_cells(line: &str) -> bool {
    let vote = |mark| if life_state(mark).is_some() { 1 } else { -1 };
    line.chars().filter(|&c| !is_filler(c)).map(vote).sum::<i32>() > 0
}

/// Whether rows have live cells, and could not be sand, even with a typo in it.
pub(crate) fn is_life(text: &str) -> bool {
    let has_walls = text.contains('#') && second_symbol(text, '!', false).is_some();
    shows_live_cells(text)
        && text.contains(|c| life_state(c).is_some() && !matches!(c, '.' | '…' | '#' | 'o'))
        && !has_walls
        && !text.contains('~')
}

/// Whether `body` opens with Life beyond doubt, as it must where a broken course file would stand.
pub(crate) fn is_plainly_life(body: &str) -> bool {
    let text = opening(body);
    // One mark above other text is a mistyped count or value.
    let is_stray = text.trim().chars().nth(1).is_none() && text.len() < body.len();
    is_life(text)
        && !is_stray
        && !text.contains(|c: char| c.is_ascii_digit())
        && second_symbol(text, '!', false).is_none()
}

/// The `!` comment that starts a second picture: it has rows above it and below it.
pub(crate) fn second(text: &str) -> Option<&str> {
    let (mut has_rows, mut comment) = (false, None);
    for line in filled_lines(text) {
        match (line.starts_with('!'), comment) {
            (false, Some(_)) => return comment,
            (false, None) => has_rows = true,
            (true, None) if has_rows => comment = Some(line),
            (true, _) => {}
        }
    }
    None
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

/// Whether a blank line or a colon leads up to `piece`, and a blank line or nothing follows it.
fn is_paragraph(text: &str, piece: &str) -> bool {
    let (above, below) = (up_to(text, piece), &starting_at(text, piece)[piece.trim_end().len()..]);
    let is_break = |gap| lines(gap).nth(1).map(|line| line.trim().is_empty());
    let words = above.trim_end();
    (words.is_empty() || words.ends_with(':') || is_break(&above[words.len()..]) == Some(true))
        && is_break(below) != Some(false)
}

/// The first picture of Life in a post. One that could be sand counts only if Life `is_expected`.
pub(crate) fn first_in(text: &str, is_expected: bool) -> Option<&str> {
    let mut top = head(text);
    loop {
        let first = lines(top).find(|line| !line.trim().is_empty() && belongs(line.trim()))?;
        let picture = opening(starting_at(text, first));
        let rows = filled_lines(picture).filter(|line| !line.starts_with('!'));
        // Stars and hashes also make banners and comments in programs, but those touch their words.
        let is_set_apart = is_paragraph(text, picture);
        let is_telling = |row: &str| {
            !row.starts_with('#')
                && (row.contains('O')
                    || row.contains('X')
                    || shows_dead_cells(row)
                    || row.contains('*') && is_set_apart)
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
