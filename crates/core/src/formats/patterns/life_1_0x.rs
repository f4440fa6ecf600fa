//! Life 1.05, which is pictures in blocks, and Life 1.06, which is a list of cells.

use super::Pattern;
use super::cells::Cells;
use super::notes::{Notes, SECOND_PATTERN, position, tagged};
use super::reach::Reach;
use super::setting::{Setting, Tables};
use crate::formats::Problem;
use crate::formats::detect::opens_as_life;
use crate::formats::picture::{Picture, life_state};
use crate::life::Expanse;
use crate::limits::MAX_TEXT_BYTES;
use crate::text::source::{Source, filled_lines, is_space, up_to};

const REACH: Reach = Reach::AT_START;

pub(super) fn read_blocks<'a>(
    source: &Source<'a>,
    text: &'a str,
    tables: Tables<'_>,
) -> Result<Pattern<'a>, Problem> {
    let (mut picture, mut next_row) = (Picture::new(text, '#', life_state), [0, 0]);
    // Among several blocks, one may be indented as a whole.
    picture.doubts_spaces |= text.split_once("#P").is_some_and(|(_, rest)| rest.contains("#P"));
    let mut pattern = read(source, text, tables, &mut |line, cells| {
        match tagged(line) {
            (Some('P'), "") => next_row = [0, 0],
            (Some('P'), pair) => next_row = position(source, pair, REACH)?,
            _ if line.starts_with('#') => {}
            _ => {
                let start = up_to(text, line).trim_end_matches(is_space).len();
                let end = up_to(text, line).len() + line.len();
                cells.add_row(next_row, &picture, &text[start..end])?;
                next_row[1] += 1;
            }
        }
        Ok(())
    })?;
    pattern.notes.doubt_picture(&picture);
    Ok(pattern)
}

pub(super) fn read_list<'a>(
    source: &Source<'a>,
    text: &'a str,
    tables: Tables<'_>,
) -> Result<Pattern<'a>, Problem> {
    read(source, text, tables, &mut |line, cells| {
        if line.starts_with('#') {
            return Ok(());
        }
        cells.add(position(source, line, REACH)?, 1, line)
    })
}

fn read<'a>(
    source: &Source<'a>,
    mut text: &'a str,
    tables: Tables<'_>,
    read_line: &mut dyn FnMut(&str, &mut Cells<'_>) -> Result<(), Problem>,
) -> Result<Pattern<'a>, Problem> {
    let (mut notes, mut has_cells) = (Notes::default(), false);
    for line in filled_lines(text) {
        match tagged(line) {
            _ if !line.starts_with('#') => has_cells = true,
            _ if opens_as_life(line, "1.0") && has_cells => {
                notes.doubt(line, SECOND_PATTERN);
                text = up_to(text, line);
                break;
            }
            _ if opens_as_life(line, "1.0") => {}
            // `#N` stands for the normal rule here, not for a name.
            (Some('P'), _) | (Some('N'), "") => {}
            (Some('N'), words) => notes.comment(words),
            (Some('R' | 'r'), rule) => notes.rule = Some(rule),
            _ => notes.keep(line),
        }
    }
    let setting = Setting::read(source, notes.rule, tables)?;
    let mut cells = Cells::new(source, &setting, &notes);
    filled_lines(text).try_for_each(|line| read_line(line, &mut cells))?;
    Ok(Pattern { cells: cells.finish()?, setting, notes })
}

/// `None` if the text would be too long to open again.
pub(super) fn write_list(cells: &Expanse) -> Option<String> {
    if cells.filled() > (MAX_TEXT_BYTES / "0 0\n".len()) as u128 {
        return None;
    }
    let mut text = String::from("#Life 1.06\n");
    let (mut column, mut row) = (itoa::Buffer::new(), itoa::Buffer::new());
    for run in cells.all_runs() {
        let y = row.format(run.y);
        for x in run.x..run.end() {
            text.extend([column.format(x), " ", y, "\n"]);
            if text.len() > MAX_TEXT_BYTES {
                return None;
            }
        }
    }
    Some(text)
}
