//! Life boards (`.dat`): `rows cols`, then that many values of `0` or `1`.

use super::tokens::{Tokens, filled_rows, is_separator};
use super::{ENDED_EARLY, Size, read_with_header, refuse_separators, skip_title};
use crate::formats::Problem;
use crate::life::Board;
use crate::limits::MAX_SIDE;
use crate::text::problem::{Skipped, counted, quote};
use crate::text::source::{Source, end_of, up_to};

/// A narrower rectangle of `0` and `1` could be a header and its values.
pub(super) const MIN_BARE_COLS: usize = 3;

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
    let mut first_astray = None;
    for row in 0..size.rows {
        let start = tokens.rest();
        for (col, value) in values.iter_mut().enumerate() {
            let index = row * size.cols + col;
            *value = tokens.value().map_err(|word| not_a_value(source, size, index, word))?;
        }
        board.set_row(row, values.iter().copied());
        if first_astray.is_none() && !tokens.is_at_line_end() {
            first_astray = Some(start);
        }
    }
    let all = up_to(body, tokens.rest());
    refuse_separators(source, all)?;
    check_lines(source, size, all, first_astray);
    let surplus = tokens.word();
    if !surplus.is_empty() {
        let Size { rows, cols } = size;
        let message = format!("more than the header's {rows} × {cols} values; the rest is ignored");
        source.skip(surplus, Skipped::Surplus, message);
    }
    Ok(board)
}

/// Line breaks mean nothing, but lines that draw another board than the header's show a mistake.
/// `first_astray` is where the first row starts that does not end with its line.
fn check_lines(source: &mut Source<'_>, size: Size, values: &str, first_astray: Option<&str>) {
    let Size { rows, cols } = size;
    if !values.trim_start().contains('\n') {
        return;
    }
    let mut widths = filled_rows(values).map(|line| count_values(line).unwrap_or(0));
    let width = widths.next().unwrap_or(0);
    let may_be_wrapped = width != rows && (cols % width.max(1) == 0 || width % cols == 0);
    let (place, found) = match first_astray {
        _ if width > 1 && width != cols && !may_be_wrapped && widths.all(|it| it == width) => {
            let mend = if width == rows { "; put the number of rows first" } else { "" };
            (values, format!("the lines have {width} values each{mend}"))
        }
        Some(row) if rows > 2 && filled_rows(values).count() == rows => {
            (row, "this line has another number of values".into())
        }
        _ => return,
    };
    let message = format!("read as the header says, in rows of {cols} values, although {found}");
    source.warn(place.trim_start_matches(is_separator), message);
}

fn not_a_value(source: &Source<'_>, size: Size, index: usize, word: &str) -> Problem {
    if word.is_empty() {
        let (phrase, Size { rows, cols }) = (size.ended_early(), size);
        let expected = counted(rows * cols, "value");
        let message = format!("{phrase}: expected {expected} ({rows} × {cols}), found {index}");
        return source.problem(end_of(source.text().trim_end()), message);
    }
    unknown_value(source, word)
}

fn unknown_value(source: &Source<'_>, word: &str) -> Problem {
    let mend = match word {
        "0.0" | "1.0" => "; save the values as whole numbers",
        "O" | "o" => "; write the digit 0",
        "l" | "I" | "X" | "x" | "*" => "; write 1 for a live cell",
        _ if is_packed(word) => "; put a space between the values",
        _ => "",
    };
    source.problem(word, format!("unknown character: expected 0 or 1, found {}{mend}", quote(word)))
}

pub(super) fn empty_board(source: &Source<'_>, size: Size, at: &str) -> Result<Board, Problem> {
    Board::new(size.rows, size.cols).map_err(|error| source.problem(at, error.to_string()))
}

/// How many values the text holds, or else its first word that is no value.
pub(crate) fn count_values(text: &str) -> Result<usize, &str> {
    let mut tokens = Tokens::new(text);
    let mut count = 0;
    loop {
        match tokens.value() {
            Ok(_) => count += 1,
            Err("") => return Ok(count),
            Err(word) => return Err(word),
        }
    }
}

/// Whether the values run together, as in `0110`.
fn is_packed(row: &str) -> bool {
    row.bytes().all(|byte| matches!(byte, b'0' | b'1'))
}

/// Whether the word is a value, or one as a spreadsheet may save it.
pub(crate) fn is_meant_as_value(word: &str) -> bool {
    matches!(word, "0" | "1" | "0.0" | "1.0")
}

/// Whether a line is wide enough for a headerless board, and most of its words are meant as values.
pub(crate) fn is_mostly_values(row: &str) -> bool {
    // A few words are evidence enough, and a row may hold millions.
    let words = row.split(is_separator).filter(|word| !word.is_empty()).take(16);
    let values = words.clone().filter(|word| is_meant_as_value(word)).count();
    let words = words.count();
    words >= MIN_BARE_COLS && values * 2 > words
}

/// How many values a row of a headerless board holds, or else its first word that is no value.
fn width(row: &str) -> Result<usize, &str> {
    if is_packed(row) { Ok(row.len()) } else { count_values(row) }
}

/// Whether the text is a full rectangle of values.
pub(crate) fn is_bare(text: &str) -> bool {
    let mut widths = filled_rows(text).map(width);
    matches!(widths.next(), Some(Ok(cols @ MIN_BARE_COLS..)) if widths.all(|next| next == Ok(cols)))
}

/// Reads a board that has no header and one row to a line.
pub(crate) fn read_bare(source: &mut Source<'_>, text: &str) -> Result<Board, Problem> {
    skip_title(source, text)?;
    read_rows(source, text, &mut filled_rows(text), width)
}

/// Reads a board that has no header from its rows, which are slices of `text`. `width` lets only
/// values pass, and each has one digit, or the initial of true or false.
pub(super) fn read_rows(
    source: &Source<'_>,
    text: &str,
    lines: &mut dyn Iterator<Item = &str>,
    width: fn(&str) -> Result<usize, &str>,
) -> Result<Board, Problem> {
    let kept = Vec::from_iter((&mut *lines).take(MAX_SIDE));
    let (rows, mut cols) = (kept.len() + lines.count(), None);
    for row in &kept {
        let found = width(row).map_err(|word| unknown_value(source, word))?;
        let cols = *cols.get_or_insert(found);
        if found != cols {
            let phrase = if found < cols { ENDED_EARLY } else { "bad dimensions" };
            let message =
                format!("{phrase}: expected {cols} values, as in the first row, found {found}");
            return Err(source.problem(end_of(row), message));
        }
    }
    let cols = cols.unwrap_or(0);
    let refusal = format!(
        "bad dimensions: expected a header, found a row of values; add the line \"{rows} {cols}\""
    );
    source.tolerate(text, &refusal)?;
    let mut board = empty_board(source, Size { rows, cols }, text)?;
    for (index, row) in kept.iter().enumerate() {
        let marks =
            row.bytes().filter(|byte| matches!(byte, b'0' | b'1' | b'F' | b'f' | b'T' | b't'));
        board.set_row(index, marks.map(|mark| matches!(mark, b'1' | b'T' | b't')));
    }
    Ok(board)
}

pub(crate) fn write(board: &Board) -> String {
    let mut text = format!("{} {}\n", board.rows(), board.cols()).into_bytes();
    text.reserve(board.rows() * board.cols() * 2 + 128);
    for row in 0..board.rows() {
        let end = text.len() + 2 * board.cols();
        for &word in board.row_words(row) {
            let mut values = [[0; 8]; 16];
            for (index, four) in values.iter_mut().enumerate() {
                // Multiplying moves each of four bits to a pair of characters of its own.
                let ones = ((word >> (4 * index) & 0xf) * 0x2000_4000_8001) & 0x1_0001_0001_0001;
                *four = (u64::from_le_bytes(*b"0 0 0 0 ") | ones).to_le_bytes();
            }
            text.extend_from_slice(values.as_flattened());
        }
        text.truncate(end - 1);
        text.push(b'\n');
    }
    String::from_utf8(text).expect("digits and spaces are ASCII")
}
