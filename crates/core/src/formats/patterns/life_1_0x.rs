//! Life 1.05, which is pictures in blocks, and Life 1.06, which is a list of cells.

use super::Pattern;
use super::cells::Cells;
use super::notes::{Notes, position, tagged};
use super::setting::Setting;
use crate::formats::Problem;
use crate::formats::detect::opens_as_life;
use crate::formats::source::{Source, filled_lines};
use crate::life::Universe;
use crate::limits::MAX_TEXT_BYTES;

pub(super) fn read_blocks<'a>(source: &Source<'a>, text: &'a str) -> Result<Pattern<'a>, Problem> {
    let mut next_row = [0, 0];
    read(source, text, &mut |line, cells| {
        match tagged(line) {
            (Some('P'), "") => next_row = [0, 0],
            (Some('P'), pair) => next_row = position(source, pair)?,
            _ if line.starts_with('#') => {}
            _ => {
                cells.add_row(next_row, line)?;
                next_row[1] += 1;
            }
        }
        Ok(())
    })
}

pub(super) fn read_list<'a>(source: &Source<'a>, text: &'a str) -> Result<Pattern<'a>, Problem> {
    read(source, text, &mut |line, cells| {
        if line.starts_with('#') { Ok(()) } else { cells.add(position(source, line)?, 1, line) }
    })
}

fn read<'a>(
    source: &Source<'a>,
    text: &'a str,
    read_line: &mut dyn FnMut(&str, &mut Cells<'_>) -> Result<(), Problem>,
) -> Result<Pattern<'a>, Problem> {
    let mut notes = Notes::default();
    for line in filled_lines(text).filter(|line| line.starts_with('#')) {
        match tagged(line) {
            _ if opens_as_life(line, "1.0") => {}
            // `#N` stands for the normal rule here, not for a name.
            (Some('P'), _) | (Some('N'), "") => {}
            (Some('N'), words) => notes.comment(words),
            (Some('R' | 'r'), rule) => notes.rule = Some(rule),
            _ => notes.keep(line),
        }
    }
    let setting = Setting::read(source, notes.rule)?;
    let mut cells = Cells::new(source, setting.rule);
    filled_lines(text).try_for_each(|line| read_line(line, &mut cells))?;
    Ok(Pattern { universe: cells.finish()?, setting, notes })
}

/// `None` if the text would be too long to open again.
pub(super) fn write_list(universe: &Universe) -> Option<String> {
    if universe.population() > (MAX_TEXT_BYTES / "0 0\n".len()) as u128 {
        return None;
    }
    let mut text = String::from("#Life 1.06\n");
    let (mut column, mut row) = (itoa::Buffer::new(), itoa::Buffer::new());
    for run in universe.runs() {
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
