//! Sand worlds and snapshots: `rows cols`, a count of emitters, the emitters, then the picture.

use super::tokens::{Tokens, filled_rows, is_number, is_separator, whole_number};
use super::{Size, read_with_header, refuse_separators};
use crate::automaton::Automaton;
use crate::formats::Problem;
use crate::limits::MAX_EMITTERS;
use crate::rulebook::{self, Rulebook};
use crate::sand::{Element, Emitter, Grid, STATES};
use crate::text::problem::{counted, quote};
use crate::text::source::{Repeats, Source, end_of, filled_lines, first_line, lines, starting_at};
use crate::{Error, State};

pub(crate) fn read<'a>(source: &mut Source<'a>, header: &'a str) -> Result<Grid, Problem> {
    read_with_header(source, header, |source, size, mut tokens| {
        let element = |state: u8| Element::ALL[usize::from(state)];
        let emitters = read_emitters(source, size, &mut tokens, None)?;
        let refused = |error: Error| source.problem(tokens.rest(), error.to_string());
        let mut grid = Grid::new(size.rows, size.cols).map_err(refused)?;
        for ([row, col], state) in emitters {
            grid.add_emitter(Emitter { row, col, element: element(state) }).map_err(refused)?;
        }
        let set_row =
            &mut |row, cells: &[u8]| grid.set_row(row, cells.iter().copied().map(element));
        let rest = read_picture(source, size, tokens.rest(), &STATES, set_row)?;
        warn_of_surplus(source, size, filled_rows(rest));
        Ok(grid)
    })
}

/// The same format in a rulebook's symbols and names. A `seed` line may follow the grid.
pub(crate) fn read_under<'a>(
    source: &mut Source<'a>,
    header: &'a str,
    book: &Rulebook,
) -> Result<rulebook::Grid, Problem> {
    read_with_header(source, header, |source, size, mut tokens| {
        let emitters = read_emitters(source, size, &mut tokens, Some(book))?;
        let refused = |error: Error| source.problem(tokens.rest(), error.to_string());
        let mut grid = rulebook::Grid::new(book.clone(), size.rows, size.cols).map_err(refused)?;
        for (cell, material) in emitters {
            grid.add_emitter(cell, material).map_err(refused)?;
        }
        let set_row = &mut |row, cells: &[u8]| grid.set_row(row, cells);
        let rest = read_picture(source, size, tokens.rest(), book.states(), set_row)?;
        let (mut seed, mut surplus) = (None, Vec::new());
        for line in filled_lines(rest).filter(|line| !line.starts_with("//")) {
            let mut tokens = Tokens::new(line.split("//").next().unwrap_or(line));
            if !tokens.word().eq_ignore_ascii_case("seed") {
                surplus.push(line);
                continue;
            }
            let number = tokens.rest().trim();
            let expected = if seed.is_some() { "one seed" } else { "a seed from 0 to 4294967295" };
            let fault =
                || source.problem(number, format!("expected {expected}, found {}", quote(line)));
            seed = Some(number.parse().ok().filter(|_| seed.is_none()).ok_or_else(fault)?);
        }
        grid.set_tick(seed.unwrap_or(0));
        warn_of_surplus(source, size, surplus.into_iter());
        Ok(grid)
    })
}

fn read_emitters<'a>(
    source: &mut Source<'a>,
    size: Size,
    tokens: &mut Tokens<'a>,
    book: Option<&Rulebook>,
) -> Result<Vec<([usize; 2], u8)>, Problem> {
    let count = read_emitter_count(source, tokens)?;
    let mut emitters = Vec::new();
    let mut outside = Repeats::default();
    let bounds = format!("rows 0 to {} and columns 0 to {}", size.rows - 1, size.cols - 1);
    for index in 0..count {
        let words = [tokens.number(), tokens.number(), tokens.word()];
        let which = || format!("emitter {} of {count}", index + 1);
        if words[0].is_empty() || words[2].is_empty() && !is_picture(words[0]) {
            let (phrase, which) = (size.ended_early(), which());
            let message = format!("{phrase}: expected {which}, found the end of the file");
            return Err(source.problem(end_of(source.text().trim_end()), message));
        }
        let coordinate = |word, axis, side: usize| match whole_number(word) {
            Some(at) => Ok(usize::try_from(at).ok().filter(|&at| at < side)),
            None => {
                let (which, found) = (which(), quote(word));
                let mend = if is_picture(word) {
                    format!("; change the number of emitters to {index}")
                } else {
                    "; an emitter is written like \"0 2 sand\"".into()
                };
                let message =
                    format!("bad dimensions: expected the {axis} of {which}, found {found}{mend}");
                Err(source.problem(word, message))
            }
        };
        let row = coordinate(words[0], "row", size.rows)?;
        let col = coordinate(words[1], "column", size.cols)?;
        let state = match book {
            Some(book) => book
                .read_material(source, words[2])
                .map_err(|it| it.under_phrase("unknown character"))?,
            None => read_element(source, words[2])? as u8,
        };
        if let (Some(row), Some(col)) = (row, col) {
            emitters.push(([row, col], state));
        } else {
            let refusal =
                format!("bad dimensions: expected an emitter within {bounds}, found one outside");
            source.tolerate(words[0], &refusal)?;
            outside.note(words[0]);
        }
    }
    refuse_separators(source, source.before(tokens.rest()))?;
    outside.warn(source, &format!("ignored an emitter outside the grid, which has {bounds}"));
    Ok(emitters)
}

fn read_emitter_count(source: &Source<'_>, tokens: &mut Tokens<'_>) -> Result<i64, Problem> {
    let word = tokens.number();
    whole_number(word).filter(|count| (0..=MAX_EMITTERS as i64).contains(count)).ok_or_else(|| {
        let found = quote(word);
        let mend = if is_picture(word) { "; add a line with 0 above the grid" } else { "" };
        let message = format!(
            "bad dimensions: expected the number of emitters, \
             a whole number from 0 to {MAX_EMITTERS}, found {found}{mend}"
        );
        source.problem(word, message)
    })
}

fn emitted_element(word: &str) -> Option<Element> {
    let is_named = |element: &Element| word.eq_ignore_ascii_case(element.name());
    [Element::Sand, Element::Water].into_iter().find(is_named)
}

fn read_element(source: &Source<'_>, word: &str) -> Result<Element, Problem> {
    let fault =
        |mend| format!("unknown character: expected sand or water, found {}{mend}", quote(word));
    let element = emitted_element(word).ok_or_else(|| source.problem(word, fault("")))?;
    if word != element.name() {
        source.tolerate(word, &fault("; write it in lower case"))?;
    }
    Ok(element)
}

/// Reads the rows from `text`, which starts right after the header's last word, and gives the rest.
fn read_picture<'a>(
    source: &mut Source<'a>,
    size: Size,
    text: &'a str,
    states: &[State],
    set_row: &mut dyn FnMut(usize, &[u8]),
) -> Result<&'a str, Problem> {
    let Size { rows, cols } = size;
    let ended_early = |source: &Source<'_>, at: &str, expected: String, found: usize| {
        let (phrase, mend) = (size.ended_early(), swap_mend(size, text));
        source.problem(at, format!("{phrase}: expected {expected}, found {found}{mend}"))
    };
    // A table, because a branch for each symbol is mispredicted all through a busy grid.
    let mut by_symbol = [None; 256];
    (0..).zip(states).for_each(|(number, state)| by_symbol[state.symbol as usize] = Some(number));
    let is_gap = |c: char| is_separator(c) && (!c.is_ascii() || by_symbol[c as usize].is_none());
    // What ends the header's line is no row, even where commas are cells.
    let text = Some(first_line(text))
        .filter(|it| it.chars().all(is_separator))
        .map_or(text, |it| &text[it.len()..]);
    let mut lines = lines(text).skip_while(|line| line.chars().all(is_gap));
    let mut long_rows = Repeats::default();
    let mut cells = Vec::with_capacity(cols);
    let mut rest = text;
    for row in 0..rows {
        let Some(line) = next_row(source, &mut lines, cols, is_gap)? else {
            return Err(ended_early(source, end_of(text.trim_end()), counted(rows, "row"), row));
        };
        cells.clear();
        cells.extend(line.bytes().take(cols).map_while(|byte| by_symbol[usize::from(byte)]));
        match (&line[cells.len()..], cells.len() == cols) {
            ("", true) => {}
            (excess, true) => long_rows.note(excess),
            (end @ "", false) => {
                let expected = format!("a row of {}", counted(cols, "character"));
                return Err(ended_early(source, end, expected, cells.len()));
            }
            (unknown, false) => return Err(unknown_symbol(source, line, unknown, states)),
        }
        set_row(row, &cells);
        rest = starting_at(text, end_of(line));
    }
    let cols = counted(cols, "column");
    long_rows.warn(source, &format!("ignored the end of a row longer than the header's {cols}"));
    Ok(rest)
}

fn warn_of_surplus<'a>(
    source: &mut Source<'_>,
    size: Size,
    mut extra: impl Iterator<Item = &'a str> + Clone,
) {
    if let Some(first) = extra.next() {
        let has_rules = extra.clone().take(100).any(|line| line.starts_with("material "));
        let mend = if has_rules { "; rules need the line \"rulebook TITLE\" first" } else { "" };
        let (extra, rows) = (counted(extra.count() + 1, "line"), counted(size.rows, "row"));
        source.warn(first, format!("ignored {extra} after the header's {rows}{mend}"));
    }
}

/// The next line that is not blank, without what surrounds its cells.
fn next_row<'a>(
    source: &Source<'_>,
    lines: &mut impl Iterator<Item = &'a str>,
    cols: usize,
    is_gap: impl Fn(char) -> bool + Copy,
) -> Result<Option<&'a str>, Problem> {
    let mut blank = None;
    for line in lines {
        let line = line.trim_end_matches(is_gap);
        if line.is_empty() {
            blank.get_or_insert(line);
            continue;
        }
        if let Some(blank) = blank {
            source.tolerate(blank, "grid ended early: expected a row, found a blank line")?;
        }
        // Where the row is too short without them, leading spaces stand for cells.
        let unindented = line.trim_start_matches(is_gap);
        let is_indented = unindented.len() >= cols && !source.is_strict();
        return Ok(Some(if is_indented { unindented } else { line }));
    }
    Ok(None)
}

fn swap_mend(Size { rows, cols }: Size, picture: &str) -> String {
    let mut found = filled_rows(picture);
    if found.clone().all(|row| row.len() == rows) && found.by_ref().count() == cols {
        format!("; rows and columns are swapped: the header should be \"{cols} {rows}\"")
    } else {
        String::new()
    }
}

/// The problem with the first character of `unknown`, which is the rest of `line`.
fn unknown_symbol(source: &Source<'_>, line: &str, unknown: &str, states: &[State]) -> Problem {
    let symbol = &unknown[..unknown.chars().next().map_or(0, char::len_utf8)];
    let mend = match symbol {
        _ if is_emitter(line) => "; this line is an emitter, so raise the number of emitters",
        "…" => "; write three full stops, which an editor has joined",
        _ if !states.iter().map(State::symbol).eq(STATES.iter().map(State::symbol)) => "",
        "O" | "0" => "; write a lower-case letter o for sand",
        " " | "\t" | "_" | "·" => "; write . for an empty cell, with nothing between cells",
        // A slip of the finger does not recur.
        _ if source.text().matches(symbol).nth(2).is_some() => {
            "; another material needs a rulebook"
        }
        _ => "",
    };
    source.problem(symbol, unknown_character(states, symbol) + mend)
}

pub(crate) fn unknown_character(states: &[State], found: &str) -> String {
    let known: String = states.iter().flat_map(|state| [' ', state.symbol]).collect();
    format!("unknown character: expected one of{known}, found {}", quote(found))
}

pub(crate) fn is_picture(line: &str) -> bool {
    !line.is_empty() && line.chars().all(|symbol| Element::from_symbol(symbol).is_some())
}

pub(crate) fn is_emitter(line: &str) -> bool {
    let mut tokens = Tokens::new(line);
    is_number(tokens.number())
        && is_number(tokens.number())
        && emitted_element(tokens.word()).is_some()
}

/// The problem with a text that is all picture.
pub(crate) fn missing_header(source: &Source<'_>) -> Problem {
    let picture = filled_lines(source.text());
    let rows = picture.clone().count();
    let cols = picture.map(str::len).max().unwrap_or(0);
    let message = format!(
        "bad dimensions: expected a header, found a sand grid; \
         add two lines above it: \"{rows} {cols}\" (rows and columns) and \"0\" (emitters)"
    );
    source.problem(source.text().trim_start(), message)
}

pub(crate) fn write(grid: &Grid, emitters: &[Emitter]) -> String {
    let mut text = format!("{} {}\n{}\n", grid.rows(), grid.cols(), emitters.len());
    for Emitter { row, col, element } in emitters {
        text += &format!("{row} {col} {}\n", element.name());
    }
    text.reserve(grid.rows() * (grid.cols() + 1));
    for row in 0..grid.rows() {
        text.extend(grid.row(row).map(Element::symbol));
        text.push('\n');
    }
    text
}

/// Likewise in a rulebook's symbols and names.
pub(crate) fn write_under(grid: &rulebook::Grid, emitters: &[([usize; 2], u8)]) -> String {
    let state = |number: u8| &grid.states()[usize::from(number)];
    let mut text = format!("{} {}\n{}\n", grid.rows(), grid.cols(), emitters.len());
    for &([row, col], material) in emitters {
        text += &format!("{row} {col} {}\n", state(material).name());
    }
    let mut cells = Vec::new();
    for row in 0..grid.rows() {
        cells.clear();
        grid.append_row(row, &mut cells);
        text.extend(cells.iter().map(|cell| state(*cell).symbol).chain(['\n']));
    }
    text
}
