//! Plaintext (`.cells`): `!` comments and a picture, in which a blank line is an empty row.

use super::Pattern;
use super::cells::Cells;
use super::notes::{Notes, SECOND_PATTERN};
use super::setting::Setting;
use crate::Rect;
use crate::automaton::Automaton;
use crate::formats::Problem;
use crate::formats::picture::{self, Picture, life_state};
use crate::life::{Expanse, Rule};
use crate::limits::MAX_TEXT_BYTES;
use crate::text::source::{Source, lines};

pub(super) fn read<'a>(source: &Source<'a>) -> Result<Pattern<'a>, Problem> {
    let second = picture::second(source.text());
    let first = second.map_or(source.text(), |second| source.before(second));
    let picture = Picture::new(first, '!', life_state);
    let (mut notes, mut cells) =
        (Notes::default(), Cells::new(source, &Setting::default(), &Notes::default()));
    let (mut title, mut author, mut y) = (None, None, 0);
    for line in lines(picture.text) {
        let Some(comment) = line.trim().strip_prefix('!') else {
            cells.add_row([0, y], &picture, line)?;
            y += 1;
            continue;
        };
        let (key, value) = comment.trim_start().split_once(':').unwrap_or_default();
        match key {
            "Name" if title.is_none() => title = Some(value),
            "Author" if author.is_none() => author = Some(value),
            _ => notes.comment(comment),
        }
        if key == "Rule" && value.trim().parse().is_ok_and(|rule: Rule| rule != Rule::LIFE) {
            notes.doubt(line, "plaintext is read as B3/S23, whatever a comment says");
        }
    }
    notes.doubt_picture(&picture);
    if let Some(second) = second {
        notes.doubt(second, SECOND_PATTERN);
    }
    [notes.about.title, notes.about.author] =
        [title, author].map(|text| text.unwrap_or_default().trim().into());
    Ok(Pattern { cells: cells.finish()?, setting: Setting::default(), notes })
}

/// `None` if the text would be too long to open again.
pub(super) fn write(cells: &Expanse, notes: String) -> Option<String> {
    let Rect { x, y, width, height } = cells.extent();
    (width + 1).checked_mul(height).filter(|bytes| *bytes <= MAX_TEXT_BYTES as u64)?;
    let (has_notes, text) = (!notes.is_empty(), notes);
    if height == 0 {
        // Dots alone would pass for sand.
        return Some(text + if has_notes { ".\n" } else { "!Name:\n.\n" });
    }
    // With its line break, every row has the same length.
    let (start, length) = (text.len(), width as usize + 1);
    let mut picture = text.into_bytes();
    picture.resize(start + length * height as usize, b'.');
    for row in picture[start..].chunks_exact_mut(length) {
        row[length - 1] = b'\n';
    }
    for run in cells.all_runs() {
        let at = start + run.y.abs_diff(y) as usize * length + run.x.abs_diff(x) as usize;
        picture[at..at + run.len as usize].fill(b'O');
    }
    String::from_utf8(picture).ok()
}
