//! Which format a text is in. Content decides, and the first test in [`shape`] that fits wins.
//!
//! The tests look for a likeness, not for a valid file, so that a broken file reaches the reader
//! that can say what is wrong with it.

use super::Format;
use super::course::tokens::{Tokens, filled_rows, is_number, is_separator};
use super::course::{board, sand};
use super::recording::SIGNATURE;
use super::source::{after_blanks, filled_lines, first_line, is_space, starting_at};

/// What a text looks like. A slice is the text from its header or first value on.
pub(super) enum Shape<'a> {
    Recording,
    Pattern(Format),
    /// A format that we know and do not read.
    Foreign(&'static str),
    Html,
    Sand(&'a str),
    Board(&'a str),
    BareBoard(&'a str),
    BareSand,
    Unknown,
}

pub(super) fn shape<'a>(text: &'a str, file_name: &str) -> Shape<'a> {
    let text = after_blanks(text);
    match text {
        "" => Shape::Unknown,
        _ if text.starts_with(SIGNATURE) && is_versioned(text) => Shape::Recording,
        _ if text.starts_with("[M2]") => Shape::Pattern(Format::Macrocell),
        _ if opens_as_life(text, "1.05") => Shape::Pattern(Format::Life105),
        _ if opens_as_life(text, "1.06") => Shape::Pattern(Format::Life106),
        _ if is_apgcode(text.trim_end()) => Shape::Pattern(Format::Apgcode),
        _ if text.starts_with("#MCell") => Shape::Foreign("MCell"),
        _ if text.starts_with("PK\x03\x04") => Shape::Foreign("a zip archive"),
        _ if is_html(text) => Shape::Html,
        _ if has_rle_header(text) => Shape::Pattern(Format::Rle),
        _ if board::is_bare(text) => Shape::BareBoard(text),
        _ => course_header(text).map_or_else(|| headerless(text, file_name), course_file),
    }
}

fn headerless(text: &str, file_name: &str) -> Shape<'static> {
    let is_cells_file = file_name.to_ascii_lowercase().trim_end_matches(".gz").ends_with(".cells");
    match text {
        _ if is_rle_items(text) => Shape::Pattern(Format::Rle),
        _ if has_life_105_blocks(text) => Shape::Pattern(Format::Life105),
        _ if is_plaintext(text, is_cells_file) => Shape::Pattern(Format::Plaintext),
        _ if filled_lines(text).all(sand::is_picture) => Shape::BareSand,
        _ => Shape::Unknown,
    }
}

/// Tells the signature from a title that happens to start with the same words.
fn is_versioned(text: &str) -> bool {
    let version = first_line(&text[SIGNATURE.len()..]).trim();
    version.is_empty() || version.starts_with(|c: char| c.is_ascii_digit())
}

pub(super) fn opens_as_life(text: &str, version: &str) -> bool {
    text.strip_prefix("#Life")
        .is_some_and(|rest| rest.trim_start_matches(is_space).starts_with(version))
}

fn is_apgcode(text: &str) -> bool {
    let rest = ["xs", "xp", "xq"].iter().find_map(|prefix| text.strip_prefix(prefix));
    rest.and_then(|rest| rest.split_once('_')).is_some_and(|(period, strips)| {
        is_number(period) && strips.bytes().all(|b| b.is_ascii_digit() || b.is_ascii_lowercase())
    })
}

/// A title may look like a tag, but no world ends in one.
pub(super) fn is_html(text: &str) -> bool {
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

fn has_rle_header(text: &str) -> bool {
    let after_x = uncommented(text).next().and_then(|line| line.strip_prefix(['x', 'X']));
    after_x.is_some_and(|rest| rest.trim_start().starts_with('='))
}

fn is_rle_items(text: &str) -> bool {
    let mut has_row_end = false;
    let mut has_item = false;
    for byte in uncommented(text).flat_map(str::bytes) {
        match byte {
            b'!' => return has_item,
            b'$' => has_row_end = true,
            b'0'..=b'9' | b'b' | b'o' | b'x' | b'y' | b'.' | b'A'..=b'F' | b' ' | b'\t' => {}
            _ => return false,
        }
        has_item = true;
    }
    has_row_end
}

fn is_drawn_with(line: &str, symbols: &[u8]) -> bool {
    line.bytes().all(|byte| symbols.contains(&byte))
}

fn has_life_105_blocks(text: &str) -> bool {
    filled_lines(text).any(|line| line.starts_with("#P"))
        && uncommented(text).all(|line| is_drawn_with(line, b".*"))
}

fn is_plaintext(text: &str, is_cells_file: bool) -> bool {
    let is_comment = |line: &str| line.starts_with('!');
    let is_telling = |line: &str| is_comment(line) || line.contains(['O', '*', 'X']);
    let is_row = |line: &str| is_drawn_with(line, b".Oo*X");
    let is_picture = filled_lines(text).all(|line| is_comment(line) || is_row(line));
    is_picture && (is_cells_file || filled_lines(text).any(is_telling))
        // One with a typo, which the reader can then point at.
        || (is_cells_file || is_comment(text)) && filled_lines(text).any(is_row)
}

/// The text from the first line that starts with two numbers, unless a grid comes first.
fn course_header(text: &str) -> Option<&str> {
    for (index, line) in filled_rows(text).enumerate() {
        // A line of nothing but `#` may be the border of a comment.
        if sand::is_picture(line) && !is_drawn_with(line, b"#") || sand::is_emitter(line) {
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
