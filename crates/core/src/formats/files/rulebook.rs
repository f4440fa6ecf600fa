//! A rulebook's worlds are saved as the course's are, with the rules below the grid.

use super::Files;
use crate::About;
use crate::automaton::Automaton;
use crate::draw::Clip;
use crate::formats::{Format, Pasted, Problem, clipboard, course};
use crate::rulebook::Grid;
use crate::text::source::{filled_lines, starting_at};

impl Files for Grid {
    fn formats(&self) -> &'static [Format] {
        &[Format::SandWorld, Format::Snapshot]
    }

    fn write_as(&self, format: Format, _: &About) -> Result<String, Problem> {
        if format == Format::Snapshot {
            return Ok(course::sand::write_under(self, &[]));
        }
        let world = course::sand::write_under(self, &Vec::from_iter(self.emitters()));
        Ok(format!("{world}seed {}\n{}", self.tick(), self.rulebook().text()))
    }

    /// A snapshot, so that a piece can go to a course world and back.
    fn write_clip(&self, clip: &Clip) -> Result<String, Problem> {
        clipboard::write_snapshot(clip, self.states())
    }

    fn read_clip(&self, text: &str) -> Result<Option<Pasted>, Problem> {
        let mut lines = filled_lines(text);
        let (Some(size), Some("0"), Some(first)) = (lines.next(), lines.next(), lines.next())
        else {
            // Most letters are symbols, so a single line is more likely a word or an address.
            let has_rows = filled_lines(text).nth(1).is_some();
            return if has_rows { clipboard::read_symbols(text, self.states()) } else { Ok(None) };
        };
        let is_whole = |it: &Pasted| size == format!("{} {}", it.clip.height(), it.clip.width());
        let piece = clipboard::read_symbols(starting_at(text, first), self.states())?;
        Ok(piece.filter(is_whole).map(|piece| Pasted { stands_alone: false, ..piece }))
    }
}
