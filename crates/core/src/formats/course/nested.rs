//! A board as a program writes it: a list of lists, such as `[[0, 1, 0], [0, 0, 1]]`.

use super::board::{MIN_BARE_COLS, read_rows};
use super::tokens::{Tokens, is_separator};
use crate::formats::Problem;
use crate::life::Board;
use crate::text::source::{Source, head};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// Cells as Python, NumPy, C and JavaScript print them.
const VALUES: [&str; 8] = ["0", "1", "0.", "1.", "False", "True", "false", "true"];

fn width(row: &str) -> Result<usize, &str> {
    let (mut tokens, mut count) = (Tokens::new(row), 0);
    loop {
        match tokens.word() {
            "" => return Ok(count),
            word if VALUES.contains(&word) => count += 1,
            word => return Err(word),
        }
    }
}

/// The list that `text` opens with, as far as its last bracket or else to the end.
fn opening(text: &str) -> Option<&str> {
    let row = text.strip_prefix(OPENING)?.trim_start().strip_prefix(OPENING)?;
    let after = VALUES.iter().find_map(|value| row.trim_start().strip_prefix(value))?;
    let [b',' | b' ' | b'.', ..] = after.as_bytes() else { return None };
    let mut depth = 0;
    let end = text.find(|c| {
        depth += i32::from(OPENING.contains(&c)) - i32::from(CLOSING.contains(&c));
        depth == 0
    });
    Some(end.map_or(text, |end| &text[..=end]))
}

pub(crate) fn is_one(text: &str) -> bool {
    opening(text).is_some_and(|list| list.len() == text.len())
}

/// The first such list in a post or a program.
pub(crate) fn first_in(text: &str) -> Option<&str> {
    head(text).char_indices().find_map(|(at, _)| opening(&text[at..]))
}

pub(crate) fn read(source: &Source<'_>) -> Result<Board, Problem> {
    let list = source.text().trim();
    let inside = list.strip_suffix(CLOSING).map(|it| it.trim_end_matches(is_separator));
    if !inside.is_some_and(|inside| inside.ends_with(CLOSING)) {
        let message = "grid ended early: expected the list's last bracket, found the end";
        return Err(source.problem(&list[list.len()..], message));
    }
    let is_around_row = |c| OPENING.contains(&c) || is_separator(c);
    let rows = list.split(CLOSING).map(|row| row.trim_matches(is_around_row));
    let board = read_rows(source, list, &mut rows.filter(|row| !row.is_empty()), width)?;
    if board.cols() < MIN_BARE_COLS {
        let message = "bad dimensions: expected rows of three or more values, \
                       found pairs, which may be coordinates";
        return Err(source.problem(list, message));
    }
    Ok(board)
}
