//! Life boards (`.dat`): `rows cols`, then that many values of `0` or `1`.

use super::tokens::{Tokens, filled_rows};
use super::{Size, read_with_header, refuse_separators, skip_title};
use crate::formats::Problem;
use crate::formats::problem::{counted, quote};
use crate::formats::source::{Source, end_of};
use crate::life::Board;

/// A narrower rectangle of `0` and `1` could be a header and its values.
const MIN_BARE_COLS: usize = 3;

pub(crate) fn read<'a>(source: &mut Source<'a>, header: &'a str) -> Result<Board, Problem> {
    read_with_header(source, header, read_values)
}

fn read_values<'a>(
    source: &mut Source<'a>,
    size: Size,
    mut tokens: Tokens<'a>,
) -> Result<Board, Problem> {
    let body = tokens.rest();
    let mut board = empty_board(source, size, body)?;
    let mut values = vec![false; size.cols];
    for row in 0..size.rows {
        for (col, value) in values.iter_mut().enumerate() {
            let index = row * size.cols + col;
            *value = tokens.value().map_err(|word| not_a_value(source, size, index, word))?;
        }
        board.set_row(row, values.iter().copied());
    }
    refuse_separators(source, &body[..body.len() - tokens.rest().len()])?;
    let surplus = tokens.word();
    if !surplus.is_empty() {
        let Size { rows, cols } = size;
        let message = format!("more than the header's {rows} × {cols} values; the rest is ignored");
        source.warn(surplus, message);
    }
    Ok(board)
}

fn not_a_value(source: &Source<'_>, size: Size, index: usize, word: &str) -> Problem {
    if word.is_empty() {
        let (phrase, Size { rows, cols }) = (size.ended_early(), size);
        let expected = counted(rows * cols, "value");
        let message = format!("{phrase}: expected {expected} ({rows} × {cols}), found {index}");
        return source.problem(end_of(source.text().trim_end()), message);
    }
    let mend = match word {
        "O" | "o" => "; write the digit 0",
        "l" | "I" | "X" | "x" | "*" => "; write 1 for a live cell",
        _ if is_packed(word) => "; put a space between the values",
        _ => "",
    };
    source.problem(word, format!("unknown character: expected 0 or 1, found {}{mend}", quote(word)))
}

fn empty_board(source: &Source<'_>, size: Size, at: &str) -> Result<Board, Problem> {
    Board::new(size.rows, size.cols).map_err(|error| source.problem(at, error.to_string()))
}

/// How many values the text holds, if it holds nothing else.
pub(crate) fn count_values(text: &str) -> Option<usize> {
    let mut tokens = Tokens::new(text);
    let mut count = 0;
    loop {
        match tokens.value() {
            Ok(_) => count += 1,
            Err(word) => return word.is_empty().then_some(count),
        }
    }
}

/// Whether the values run together, as in `0110`.
fn is_packed(row: &str) -> bool {
    row.bytes().all(|byte| matches!(byte, b'0' | b'1'))
}

/// The rows and columns of a text that is a board without its header.
pub(crate) fn bare_size(text: &str) -> Option<(usize, usize)> {
    let width = |row: &str| if is_packed(row) { Some(row.len()) } else { count_values(row) };
    let mut rows = filled_rows(text);
    let cols = width(rows.next()?).filter(|&cols| cols >= MIN_BARE_COLS)?;
    let count = rows.try_fold(1, |count, row| (width(row)? == cols).then_some(count + 1))?;
    Some((count, cols))
}

/// Reads a text that has a [`bare_size`].
pub(crate) fn read_bare(source: &mut Source<'_>, text: &str) -> Result<Board, Problem> {
    let digits = |row| str::bytes(row).filter(u8::is_ascii_digit);
    let rows = filled_rows(text).count();
    let cols = filled_rows(text).next().map_or(0, |row| digits(row).count());
    skip_title(source, text)?;
    let refusal = format!(
        "bad dimensions: expected a header, found a row of values; add the line \"{rows} {cols}\""
    );
    source.tolerate(text, &refusal)?;
    let mut board = empty_board(source, Size { rows, cols }, text)?;
    for (index, row) in filled_rows(text).enumerate() {
        board.set_row(index, digits(row).map(|digit| digit == b'1'));
    }
    Ok(board)
}

pub(crate) fn write(board: &Board) -> String {
    let mut text = format!("{} {}\n", board.rows(), board.cols());
    text.reserve(board.rows() * board.cols() * 2);
    for row in 0..board.rows() {
        for alive in board.row(row) {
            text.push(char::from(b'0' + u8::from(alive)));
            text.push(' ');
        }
        text.pop();
        text.push('\n');
    }
    text
}
