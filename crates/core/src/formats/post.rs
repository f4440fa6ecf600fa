//! Finds the pattern in a forum's post or a mail: in a block of code, or else amid the prose.
//!
//! What is found is only a slice of the text. [`detect`](super::detect) says what format it is in.

use super::course::nested;
use super::course::tokens::{Tokens, filled_rows, is_number};
use super::detect::{self, Shape};
use super::patterns::{apgcode, rle};
use super::source::{Source, filled_lines, first_line, head, lines, starting_at, up_to};
use super::{Format, picture};
use crate::text::problem::Skipped;

/// What opens a block of code, what ends that opening, and what closes the block.
const BLOCKS: [(&str, &str, &str); 5] = [
    ("[code", "]", "[/code]"),
    ("[CODE", "]", "[/CODE]"),
    ("```", "", "```"),
    ("<code", ">", "</code>"),
    ("<pre", ">", "</pre>"),
];

/// The source's shape. If it is a post, it is first narrowed to its pattern, with a warning.
pub(super) fn shape_within<'a>(source: &mut Source<'a>, file_name: &str) -> Shape<'a> {
    let text = source.text();
    let shape = detect::shape(text, file_name);
    let pattern = match shape {
        _ if source.is_strict() => None,
        Shape::Unknown => pattern_in(text, file_name),
        Shape::Html if text.starts_with("<pre") || text.starts_with("<code") => {
            in_block(text, file_name).filter(|block| detect::has_rle_header(block))
        }
        Shape::Pattern(Format::Life105 | Format::Life106 | Format::Macrocell)
            if text.len() == head(text).len() =>
        {
            signed(text).filter(|pattern| source.before(pattern).trim().is_empty())
        }
        // Prose has numbers too.
        Shape::Sand(header) | Shape::Board(header) if !is_sure_header(header) => {
            pattern_in(text, file_name)
        }
        Shape::Sand(start) | Shape::Board(start) | Shape::BareBoard(start) => {
            around(source, start, file_name)
        }
        Shape::SizedPicture(start) => around(source, start, file_name),
        _ => None,
    };
    let Some(pattern) = pattern else { return shape };
    if !source.before(pattern).trim().is_empty() {
        source.skip(pattern.trim_start(), Skipped::Text, "skipped the text above the pattern");
    }
    let below = starting_at(text, pattern)[pattern.len()..].trim();
    if !below.is_empty() && BLOCKS.iter().all(|block| below != block.2) {
        let has_another = pattern_in(below, file_name).is_some();
        let also = if has_another { ", which holds a second pattern" } else { "" };
        source.skip(below, Skipped::Text, format!("skipped the text below the pattern{also}"));
    }
    source.narrow(pattern);
    detect::shape(pattern, file_name)
}

/// What would close the block of code that is open at the end of the text, if one is.
pub(super) fn closing_after(text: &str) -> Option<&'static str> {
    let is_open = |&(opening, _, closing): &(&str, &str, &str)| match opening == closing {
        true => text.matches(opening).count() % 2 == 1,
        false => text.rfind(opening) > text.rfind(closing),
    };
    BLOCKS.into_iter().find(is_open).map(|(.., closing)| closing)
}

/// Whether the numbers go on as a course file's do.
fn is_sure_header(header: &str) -> bool {
    let mut tokens = Tokens::new(header);
    (0..3).all(|_| is_number(tokens.number())) && !tokens.word().starts_with(is_prose_letter)
}

fn is_prose_letter(c: char) -> bool {
    c.is_ascii_alphabetic() && !matches!(c, 'o' | 'O')
}

/// The block or the pattern that the numbers at `start` are part of, or come after.
fn around<'a>(source: &Source<'a>, start: &str, file_name: &str) -> Option<&'a str> {
    let (text, above) = (source.text(), source.before(start));
    if above.trim().is_empty() {
        return None;
    }
    let holds_start = |piece: &&str| piece.as_bytes().as_ptr_range().contains(&start.as_ptr());
    let closed_rle = || Some(starting_at(text, rle_in(above).filter(|rle| rle.contains('!'))?));
    in_block(text, file_name).or_else(|| signed(text)).filter(holds_start).or_else(closed_rle)
}

/// Whether a reply has a pattern besides any that it quotes.
pub(super) fn has_unquoted_pattern(text: &str, file_name: &str) -> bool {
    match detect::shape(text, file_name) {
        Shape::Sand(header) | Shape::Board(header) if is_sure_header(header) => true,
        Shape::Sand(_) | Shape::Board(_) | Shape::Unknown => pattern_in(text, file_name).is_some(),
        _ => true,
    }
}

/// The first pattern that is not quoted.
fn pattern_in<'a>(text: &'a str, file_name: &str) -> Option<&'a str> {
    let mut quotes = lines(head(text)).filter(|line| line.trim_start().starts_with('>'));
    let (mut rest, mut is_in_items) = (text, false);
    loop {
        let quote = quotes.next();
        let own = quote.map_or(rest, |quote| up_to(rest, quote));
        let pattern = in_block(own, file_name).or_else(|| amid_prose(own, file_name));
        // Mail wraps a long quoted line of RLE, and puts no mark before its end.
        if pattern.is_some_and(|it| !is_in_items || !up_to(own, it).trim().is_empty()) {
            return pattern;
        }
        let quote = quote?;
        is_in_items = !quote.contains('!') && words(quote).any(|word| are_items(word, false));
        rest = &starting_at(text, quote)[quote.len()..];
    }
}

/// The first block of code that holds a pattern.
fn in_block<'a>(text: &'a str, file_name: &str) -> Option<&'a str> {
    for (opening, opened, closing) in BLOCKS {
        let mut top = head(text);
        while let Some((_, rest)) = top.split_once(opening).and_then(|tag| tag.1.split_once(opened))
        {
            let onward = without_language(starting_at(text, rest).trim_start_matches('`'));
            let block = onward.split_once(closing).map_or(onward, |(block, _)| block);
            let pattern = match detect::shape(block, file_name) {
                Shape::Unknown => amid_prose(block, file_name),
                Shape::Pattern(Format::Rle) if !block.contains(['$', '!']) => None,
                _ => Some(block),
            };
            if pattern.is_some() {
                return pattern;
            }
            let after = up_to(text, block).len() + block.len() + closing.len();
            top = head(text).get(after..).unwrap_or_default();
        }
    }
    None
}

/// Drops the `rle` or `text` that may follow a fence.
fn without_language(block: &str) -> &str {
    let line = first_line(block);
    let is_name = line.bytes().all(|byte| byte.is_ascii_lowercase()) && !picture::is_row(line);
    if is_name { &block[line.len()..] } else { block }
}

/// The more a format says about a pattern, the sooner it is looked for.
fn amid_prose<'a>(text: &'a str, file_name: &str) -> Option<&'a str> {
    // Below a course file's numbers, cells with no header of their own are that file's grid.
    let is_own = |cells: &&str| !filled_rows(up_to(text, cells)).any(is_numbers);
    signed(text)
        .or_else(|| rle_in(text).filter(|rle| detect::has_rle_header(rle) || is_own(rle)))
        .or_else(|| nested::first_in(text))
        .or_else(|| picture::first_in(text, detect::is_cells_file(file_name)).filter(is_own))
        .or_else(|| apgcode::first_in(text))
}

fn is_numbers(line: &str) -> bool {
    let mut tokens = Tokens::new(line);
    std::iter::repeat_with(|| tokens.number())
        .find(|word| !is_number(word))
        .is_some_and(str::is_empty)
}

/// A format that has a first line of its own, as far as the next paragraph of prose.
fn signed(text: &str) -> Option<&str> {
    let is_signature = |line: &&str| {
        detect::is_recording(line) || ["[M2]", "#Life 1.0"].iter().any(|it| line.starts_with(it))
    };
    let onward = starting_at(text, filled_lines(head(text)).find(is_signature)?);
    let mut is_paragraph = false;
    let prose = lines(onward).map(str::trim).find(|line| {
        let is_words = line.bytes().next() >= Some(b'A') && !picture::is_row(line);
        let is_prose = is_words || *line == "--";
        std::mem::replace(&mut is_paragraph, line.is_empty()) && is_prose
    });
    Some(prose.map_or(onward, |prose| up_to(onward, prose)))
}

/// From the header, or else the first items, and the `#` lines just above.
pub(super) fn rle_in(text: &str) -> Option<&str> {
    let (top, mut notes) = (head(text), None);
    for line in filled_lines(top) {
        // Some pages and forms join all the lines into one.
        if line.starts_with('#') && line.len() < top.trim().len() {
            notes.get_or_insert(line);
            continue;
        }
        // In the middle of a line, and with no items after it, `x =` is only a position.
        let is_header = |header: &&str| {
            let body =
                || rle::after_header(starting_at(top, header)).and_then(|it| words(it).next());
            header.len() == line.len()
                || header.contains("rule =")
                || body().is_some_and(|word| are_items(word, true))
        };
        let mut tails = line.char_indices().rev().map(|(at, _)| &line[at..]);
        let header = tails.find(|tail| detect::is_rle_header(tail));
        let start =
            header.filter(is_header).or_else(|| words(line).find(|it| are_items(it, false)));
        if let Some(start) = start {
            let notes = notes.filter(|_| start.as_ptr() == line.as_ptr());
            return Some(starting_at(text, notes.unwrap_or(start)));
        }
        notes = None;
    }
    None
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || "`\"'(:".contains(c))
}

fn are_items(word: &str, has_header: bool) -> bool {
    /// A wide pattern's first line has no `$`, and no word of prose is as long.
    const LONG: usize = 40;
    let items = word.split_once('!').map_or(word, |(items, _)| items);
    items.bytes().all(detect::is_in_rle_items)
        && items.contains(['o', 'A'])
        && (items.find('$') > Some(0)
            || items.len() > LONG && items.contains(['b', 'A'])
            || has_header && items.len() < word.len())
}
