//! A snapshot or a replay in a rulebook's symbols.
//!
//! Any visible character can be a cell, even those that markup is made of. So the rows are not told
//! by how they look: they are the lines after a header with the world's size.

use super::Kind;
use super::frames::Frames;
use crate::course::canvas::Canvas;
use crate::formats::Problem;
use crate::formats::plain_replay::markup::{characters, text_onward, without_last_tags};
use crate::rulebook::rulebook_in;
use crate::text::problem::counted;
use crate::text::source::{lines, up_to};

/// Gives `None` if the text has no header, as printed grids have not.
pub(super) fn read(
    text: &str,
    start: &Canvas,
    frames: &mut Frames<'_>,
) -> Result<Option<Kind>, Problem> {
    let is_page = crate::formats::detect::is_html(text.trim_start());
    let text = rulebook_in(text).filter(|_| !is_page).map_or(text, |book| up_to(text, book));
    let mut lines = (1..).zip(lines(text)).filter(|(_, line)| !line.trim().is_empty());
    let has_size = |size: &[usize]| {
        [[start.rows, start.cols], [start.cols, start.rows]].contains(&[size[0], size[1]])
    };
    let header =
        lines.by_ref().take(if is_page { usize::MAX } else { 1 }).find_map(|(number, line)| {
            let numbers = last_numbers(without_last_tags(line));
            let fits =
                if is_page { numbers.len() == 3 && has_size(&numbers) } else { numbers.len() > 1 };
            fits.then_some((number, line, numbers))
        });
    let Some((header_line, line, numbers)) = header else {
        let (rows, cols) = (start.rows, start.cols);
        let missing = format!(
            "bad dimensions: expected a line \"{rows} {cols} frameCount\" in this page; is it the replay of another world?"
        );
        return if is_page { Err(Problem::new(missing)) } else { Ok(None) };
    };
    frames.check_header(line, numbers[0], numbers[1])?;
    let symbols = start.symbols();

    let Some(&announced) = numbers.get(2) else {
        let mut lines = lines.peekable();
        let count = lines.next_if(|(_, line)| line.trim().parse::<usize>().is_ok());
        let emitters = count.map(|(number, line)| (number, line.trim().parse().unwrap_or(0)));
        match emitters {
            Some((_, 0)) => {}
            Some((number, count)) => {
                let found = counted(count, "emitter");
                frames.flaw(
                    number,
                    format!("a snapshot with emitters: expected the count 0, found {found}"),
                );
            }
            None => frames.flaw(
                header_line + 1,
                "no emitter count: a snapshot has a line with 0 above its grid",
            ),
        }
        for (number, line) in lines.skip(emitters.map_or(0, |it| it.1)) {
            if frames.count() == 0 {
                frames.push(number, line, line.trim())?;
            } else if frames.fits(line.trim()) && !line.trim().contains(' ') {
                frames.flaw(number, "more rows than the header has");
                break;
            }
        }
        return Ok(Some(Kind::Grids));
    };

    let mut last = header_line;
    for (number, line) in lines {
        let is_over = frames.count() >= announced;
        let row = match row_in(line, start.cols, &symbols) {
            // Past the frames that were announced, the page's own lines must not pass for more.
            _ if is_over && is_page && line.trim_start().starts_with('<') => break,
            Some(row) => row,
            None if is_page && text_onward(line).is_empty() => continue,
            None if is_page && frames.count() > 0 && frames.is_between_frames() || is_over => break,
            // Taking it for a row gives the reason why it is none.
            None => line.trim().into(),
        };
        if number > last + 1 && !is_page {
            let place = frames.place_of_next_row();
            frames.flaw(
                last + 1,
                format!("a blank line {place}; a replay has nothing between its rows"),
            );
        }
        frames.push(number, line, &row)?;
        last = number;
    }
    Ok(Some(Kind::Replay { header_line, announced }))
}

/// Up to three numbers that end a line.
fn last_numbers(line: &str) -> Vec<usize> {
    let digits = &line[line.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').len()..];
    let numbers = Vec::from_iter(digits.split_whitespace().map(|it| it.parse().unwrap_or(0)));
    numbers[numbers.len().saturating_sub(3)..].to_vec()
}

/// The row that a line of a replay holds: as it stands, or else as HTML, which may go on after it.
fn row_in(line: &str, cols: usize, symbols: &[u8]) -> Option<String> {
    let is_cell = |c: char| c.is_ascii() && symbols.contains(&(c as u8));
    // Our own pages have this in place of the one character that could end their frames.
    let line = line.trim().replace('‹', "<");
    if line.len() == cols && line.chars().all(is_cell) {
        return Some(line);
    }
    let mut text = characters(text_onward(&line)).map(|(c, _)| c);
    let row: String = text.by_ref().take(cols).collect();
    let is_over = text.next().is_none_or(|next| next.is_whitespace() || "<`\"'\\".contains(next));
    (row.chars().count() == cols && row.chars().all(is_cell) && is_over).then_some(row)
}
