//! Plaintext (`.cells`): `!` comments and a picture, in which a blank line is an empty row.

use super::Pattern;
use super::cells::Cells;
use super::notes::{self, Notes};
use super::setting::Setting;
use crate::formats::Problem;
use crate::formats::source::{Source, lines};
use crate::life::{Rule, Universe};
use crate::limits::MAX_TEXT_BYTES;
use crate::{About, Rect};

pub(super) fn read<'a>(source: &Source<'a>, text: &'a str) -> Result<Pattern<'a>, Problem> {
    let (mut notes, mut cells, mut y) = (Notes::default(), Cells::new(source, Rule::LIFE), 0);
    for line in lines(text).map(str::trim) {
        let Some(comment) = line.strip_prefix('!') else {
            cells.add_row([0, y], line)?;
            y += 1;
            continue;
        };
        let About { title, author, .. } = &mut notes.about;
        match comment.trim_start().split_once(':') {
            Some(("Name", name)) if title.is_empty() => *title = name.trim().into(),
            Some(("Author", name)) if author.is_empty() => *author = name.trim().into(),
            _ => notes.comment(comment),
        }
    }
    Ok(Pattern { universe: cells.finish()?, setting: Setting::default(), notes })
}

/// `None` if the text would be too long to open again.
pub(super) fn write(universe: &Universe, about: &About) -> Option<String> {
    let Rect { x, y, width, height } = universe.extent();
    (width + 1).checked_mul(height).filter(|bytes| *bytes <= MAX_TEXT_BYTES as u64)?;
    let mut text = String::new();
    notes::write(&mut text, about, ["!Name: ", "!Author: ", "!"]);
    if height == 0 {
        // Dots alone would pass for sand.
        return Some(text + "!\n.\n");
    }
    let mut runs = universe.runs().peekable();
    for row in (y..).take(height as usize) {
        let start = text.len();
        let pad = |text: &mut String, symbol, column: u64| {
            text.extend(std::iter::repeat_n(symbol, start + column as usize - text.len()));
        };
        while let Some(run) = runs.next_if(|run| run.y == row) {
            pad(&mut text, '.', run.x.abs_diff(x));
            pad(&mut text, 'O', run.end().abs_diff(x));
        }
        pad(&mut text, '.', width);
        text.push('\n');
    }
    Some(text)
}
