//! What a picture leaves open, and is read one way with a warning.

use super::likeness::shows_dead_cells;
use super::{Picture, SEPARATORS, indent_of, life_state, rows};

const SPACES: &str = "the spaces in this row are read as dead cells";
const INDENT: &str = "the spaces that start this row are read as an indent, not as dead cells";
const SECOND_SYMBOL: [&str; 2] = [
    "this is a second symbol for dead cells, and is read like the first",
    "this is a second symbol for live cells, and is read like the first",
];

/// A place, and the warning for it.
type Doubt<'a> = (&'a str, &'static str);

impl<'a> Picture<'a> {
    /// The first doubt about spaces, and the first about symbols, in a picture of Life.
    pub(crate) fn doubts(&self) -> [Option<Doubt<'a>>; 2] {
        let is_plaintext = self.opens_with_comment && self.shows_dead_cells;
        [self.doubtful_spaces(), second_symbol(self.text, self.comment, is_plaintext)]
    }

    /// Spaces that count as dead cells, though they may be only layout. Or spaces that count as
    /// layout, though no row that shows its dead cells starts with as many.
    fn doubtful_spaces(&self) -> Option<Doubt<'a>> {
        if !self.doubts_spaces || self.separator.is_some() {
            return None;
        }
        let bit = |row| 1u64 << indent_of(row).min(63);
        let mut usual_indents = if self.shows_dead_cells { 1 } else { u64::MAX };
        for row in rows(self.text, self.comment) {
            usual_indents |= if shows_dead_cells(row) { bit(row) } else { 0 };
        }
        for row in rows(self.text, self.comment) {
            if self.unindented(row).contains(' ') {
                return Some((row, SPACES));
            } else if bit(row) & usual_indents == 0 {
                return Some((row, INDENT));
            }
        }
        None
    }
}

/// A picture has one symbol for each state. Another may be the other state, a frame or a typo.
/// Only plaintext has several spellings of a live cell.
pub(super) fn second_symbol(text: &str, comment: char, is_plaintext: bool) -> Option<Doubt<'_>> {
    let mut firsts = ['\0'; 2];
    for row in rows(text, comment) {
        let has_values = row.trim_start().contains(SEPARATORS);
        for (at, symbol) in row.char_indices() {
            let symbol = match symbol {
                '…' => '.',
                'o' | '*' | 'X' if is_plaintext => 'O',
                _ => symbol,
            };
            if (symbol == firsts[0]) | (symbol == firsts[1]) {
                continue;
            }
            let value =
                || (has_values && matches!(symbol, '0' | '1')).then_some(u8::from(symbol == '1'));
            let Some(state) = life_state(symbol).or_else(value).map(usize::from) else { continue };
            if std::mem::replace(&mut firsts[state], symbol) != '\0' {
                return Some((&row[at..], SECOND_SYMBOL[state]));
            }
        }
    }
    None
}
