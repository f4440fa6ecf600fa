//! Which format a text is in. Content decides, and the first test in [`shape`] that fits wins.
//!
//! The tests look for a likeness, not for a valid file, so that a broken file reaches the reader
//! that can say what is wrong with it.

use super::course::tokens::{Tokens, filled_rows, is_number, is_separator};
use super::course::{board, nested, sand};
use super::patterns::apgcode;
use super::recording::SIGNATURE;
use super::source::{after_blanks, filled_lines, first_line, head, is_space, starting_at};
use super::{Format, Problem, foreign, picture};

/// What a text looks like. A slice is the text from its header or first value on.
pub(crate) enum Shape<'a> {
    Recording,
    Pattern(Format),
    /// Something that we know and do not read.
    Foreign(Problem),
    Html,
    Sand(&'a str),
    Board(&'a str),
    BareBoard(&'a str),
    /// A board as a picture below its size.
    SizedPicture(&'a str),
    /// A board as a program writes a list of lists.
    NestedList,
    BareSand,
    Unknown,
}

pub(crate) fn shape<'a>(whole: &'a str, file_name: &str) -> Shape<'a> {
    let text = after_blanks(whole);
    if let Some(refusal) = foreign::refusal(text) {
        return Shape::Foreign(refusal);
    }
    match text {
        "" => Shape::Unknown,
        _ if is_recording(text) => Shape::Recording,
        _ if text.starts_with("[M2]") => Shape::Pattern(Format::Macrocell),
        _ if text.starts_with("#MCell") => Shape::Pattern(Format::MCell),
        _ if opens_as_life(text, "1.05") => Shape::Pattern(Format::Life105),
        _ if opens_as_life(text, "1.06") => Shape::Pattern(Format::Life106),
        _ if apgcode::is_one(text.trim_end()) => Shape::Pattern(Format::Apgcode),
        _ if is_html(text) => Shape::Html,
        _ if has_rle_header(text) => Shape::Pattern(Format::Rle),
        _ if nested::is_one(text.trim_end()) => Shape::NestedList,
        _ if picture::is_sheet(whole) => Shape::Pattern(Format::Plaintext),
        _ if board::is_bare(text) => Shape::BareBoard(text),
        _ => course_header(text).map_or_else(|| headerless(text, file_name), course_file),
    }
}

fn headerless(text: &str, file_name: &str) -> Shape<'static> {
    match text {
        _ if is_rle_items(text) => Shape::Pattern(Format::Rle),
        _ if has_life_105_blocks(text) => Shape::Pattern(Format::Life105),
        _ if is_plaintext(text, is_cells_file(file_name)) => Shape::Pattern(Format::Plaintext),
        _ if filled_lines(text).all(sand::is_picture) => Shape::BareSand,
        _ => Shape::Unknown,
    }
}

pub(super) fn is_cells_file(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.ends_with(".cells") || name.ends_with(".cells.gz")
}

/// A version tells the signature from a title that happens to start with the same words.
pub(super) fn is_recording(text: &str) -> bool {
    let version = text.strip_prefix(SIGNATURE).map(|rest| first_line(rest).trim());
    version.is_some_and(|it| it.is_empty() || it.starts_with(|c: char| c.is_ascii_digit()))
}

pub(super) fn opens_as_life(text: &str, version: &str) -> bool {
    text.strip_prefix("#Life")
        .is_some_and(|rest| rest.trim_start_matches(is_space).starts_with(version))
}

/// A title may look like a tag, but no world ends in one.
pub(crate) fn is_html(text: &str) -> bool {
    let opens_with = |tag| starts_with_any_case(text.as_bytes(), tag);
    opens_with("<!doctype html")
        || opens_with("<html")
        || text.starts_with('<') && text.trim_end().ends_with('>')
}

fn starts_with_any_case(text: &[u8], prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
}

fn uncommented(text: &str) -> impl Iterator<Item = &str> {
    filled_lines(text).filter(|line| !line.starts_with('#'))
}

pub(super) fn has_rle_header(text: &str) -> bool {
    let is_lone_width =
        |line: &str| line.bytes().skip(1).all(|b| matches!(b, b'0'..=b'9' | b'=' | b',' | b' '));
    let is_header = |line| is_rle_header(line) || opens_with_x(line) && is_lone_width(line);
    uncommented(text).next().is_some_and(is_header)
}

/// Whether `x =` goes on to a height or a rule, which prose and legends do not.
pub(super) fn is_rle_header(line: &str) -> bool {
    let mut words = line.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).take(100);
    opens_with_x(line) && words.any(|word| matches!(word, b"y" | b"Y" | b"rule"))
}

/// Whether the text opens with `x =`.
pub(super) fn opens_with_x(text: &str) -> bool {
    text.strip_prefix(['x', 'X']).is_some_and(|rest| rest.trim_start().starts_with('='))
}

pub(super) fn is_in_rle_items(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'b' | b'o' | b'x' | b'y' | b'.' | b'A'..=b'F' | b'$')
}

fn is_rle_items(text: &str) -> bool {
    let mut has_row_end = false;
    let mut has_item = false;
    for byte in uncommented(text).flat_map(str::bytes) {
        match byte {
            b'!' => return has_item,
            b'$' => has_row_end = true,
            b' ' | b'\t' => {}
            _ if is_in_rle_items(byte) => {}
            _ => return false,
        }
        has_item = true;
    }
    has_row_end
}

fn has_life_105_blocks(text: &str) -> bool {
    filled_lines(text).any(|line| line.starts_with("#P") || line.starts_with("#R "))
        && uncommented(text).all(picture::is_row)
}

fn is_plaintext(text: &str, is_cells_file: bool) -> bool {
    picture::opening(text).len() == text.len()
        && !text.starts_with(|c: char| c.is_ascii_digit())
        && (is_cells_file
            || picture::is_life(text) && filled_lines(text).any(picture::is_row)
            || filled_lines(text).any(|line| line.starts_with('!')))
}

/// The text from the first line that starts with two numbers, unless a grid or RLE comes first.
pub(super) fn course_header(text: &str) -> Option<&str> {
    for (index, line) in filled_rows(head(text)).enumerate() {
        // A line of nothing but `#` may be the border of a comment.
        if sand::is_picture(line) && line.contains(|c| c != '#') || sand::is_emitter(line) {
            return None;
        }
        if line.contains('$') && line.contains('o') && is_rle_items(line) {
            return None;
        }
        let header = starting_at(text, line);
        if opens_as_bare_board(header) {
            return Some(header);
        }
        // A header may break after its first number, but below a title a lone number that is
        // followed by a longer line is an emitter count that has lost its header.
        let is_broken =
            is_number(line) && (index == 0 || filled_rows(header).nth(1).is_some_and(is_number));
        let mut numbers = Tokens::new(if is_broken { header } else { line });
        if !line.starts_with(['x', 'X']) && (0..2).all(|_| is_number(numbers.number())) {
            return Some(header);
        }
    }
    None
}

fn course_file(header: &str) -> Shape<'_> {
    if opens_as_bare_board(header) {
        return Shape::BareBoard(header);
    }
    let mut tokens = Tokens::new(header);
    let mut side = || tokens.number().parse::<usize>().unwrap_or(0);
    let (rows, cols) = (side(), side());
    let body = tokens.rest();
    // A sand world would have its number of emitters here.
    if !is_number(Tokens::new(body).number()) && picture::is_plainly_life(body) {
        return Shape::SizedPicture(header);
    }
    let is_board = || board::count_values(body).ok() == rows.checked_mul(cols);
    // No sand world opens like this, so a stray `o` or `.` is a board's typo.
    let opens_as_board =
        (0..4).all(|_| board::is_meant_as_value(tokens.word())) || opens_with_value_rows(body);
    if !opens_as_board && mentions_sand(body) || has_emitter_count(body, cols) && !is_board() {
        Shape::Sand(header)
    } else {
        Shape::Board(header)
    }
}

/// Catches a headerless board that has a title or a typo. Otherwise its first row would pass for a
/// title, or its first two values for a header.
fn opens_as_bare_board(text: &str) -> bool {
    let mut tokens = Tokens::new(text);
    let mut side = || tokens.number().parse::<u64>().unwrap_or(0);
    side().saturating_mul(side()) <= 1 && opens_with_value_rows(text)
}

fn opens_with_value_rows(text: &str) -> bool {
    let is_value_row = |row: &&str| board::is_mostly_values(row) && !names_element(row);
    filled_rows(text).take(2).filter(is_value_row).count() == 2
}

fn mentions_sand(body: &str) -> bool {
    body.bytes().any(|byte| matches!(byte, b'.' | b'#' | b'o' | b'~')) || names_element(body)
}

fn names_element(text: &str) -> bool {
    let bytes = text.as_bytes();
    bytes.iter().enumerate().any(|(at, byte)| match byte {
        b's' | b'S' => starts_with_any_case(&bytes[at..], "sand"),
        b'w' | b'W' => starts_with_any_case(&bytes[at..], "water"),
        _ => false,
    })
}

/// Whether a lone number comes first, and then either rows of `cols` characters or nothing.
fn has_emitter_count(body: &str, cols: usize) -> bool {
    let mut rows = filled_rows(body);
    let is_row = |row: &str| row.chars().count() == cols && !row.contains(is_separator);
    // `0110` is more likely a board's first row, typed without spaces.
    let is_count = |line: &str| is_number(line) && (cols == 1 || !is_row(line));
    rows.next().is_some_and(is_count) && rows.next().is_none_or(is_row)
}
