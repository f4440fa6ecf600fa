//! A board as other courses write it: its rows and columns, then a picture such as `-X-`.

use super::board::empty_board;
use super::tokens::Tokens;
use super::{Size, read_with_header};
use crate::formats::Problem;
use crate::formats::picture::{self, Picture, life_state};
use crate::life::Board;
use crate::text::problem::Skipped;
use crate::text::source::{Source, end_of, filled_lines, lines};

pub(crate) fn read<'a>(source: &mut Source<'a>, header: &'a str) -> Result<Board, Problem> {
    read_with_header(source, header, read_picture)
}

fn read_picture<'a>(
    source: &mut Source<'a>,
    size: Size,
    tokens: Tokens<'a>,
) -> Result<Board, Problem> {
    let (body, drawn) = (tokens.rest(), picture::opening(tokens.rest()));
    let refusal = "unknown character: expected numbers, found a picture of Life";
    source.tolerate(body.trim_start(), refusal)?;
    let mut picture = Picture::new(drawn, '!', life_state);
    let has_blank_rows = picture.keep_margins(drawn);
    let rows = lines(picture.text).filter(|row| has_blank_rows || !row.trim().is_empty());
    let (mut height, mut width) = (0, 0);
    for row in rows.clone() {
        width = picture.read_row(source, row, 0, &mut |_, _| Ok(()))?.max(width);
        height += 1;
    }
    let fits = |rows: usize, cols: usize| {
        (height == rows || has_blank_rows && height < rows) && width <= cols as u64
    };
    let (first, Size { rows: tall, cols: wide }) = (picture.text, size);
    let found = format!("{height} rows of {width} cells");
    let size = if fits(tall, wide) {
        size
    } else if fits(wide, tall) && (has_blank_rows || width == tall as u64) {
        source.warn(first, format!("read as {found}: the header has the width first"));
        Size { rows: wide, cols: tall }
    } else {
        let phrase = if height < tall { size.ended_early() } else { "bad dimensions" };
        let message = format!("{phrase}: expected {tall} rows of {wide} cells, found {found}");
        return Err(source.problem(first, message));
    };
    let mut board = empty_board(source, size, first)?;
    for (y, row) in rows.enumerate() {
        let mut cells = vec![false; size.cols];
        let found = picture.read_row(source, row, 0, &mut |run, _| {
            cells[run.x as usize..run.end() as usize].fill(true);
            Ok(())
        })?;
        if found < size.cols as u64 && !has_blank_rows {
            let message = format!(
                "{}: expected a row of {} cells, found {found}",
                size.ended_early(),
                size.cols
            );
            return Err(source.problem(end_of(row.trim_end()), message));
        }
        board.set_row(y, cells.iter().copied());
    }
    if let [Some((place, message)), _] = picture.doubts() {
        source.warn(place, message);
    }
    if let Some(text) = filled_lines(&body[drawn.len()..]).find(|line| !line.starts_with('#')) {
        source.skip(text, Skipped::Text, "skipped the text below the pattern");
    }
    Ok(board)
}
