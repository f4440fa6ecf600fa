//! What a picture leaves open, and is read one way with a warning.

use super::likeness::shows_dead_cells;
use super::{Picture, SEPARATORS, indent_of, life_state};

const SPACES: &str = "the spaces in this row are read as dead cells";
const INDENT: &str = "the spaces that start this row are read as an indent, not as dead cells";
const SECOND_SYMBOL: [&str; 2] = [
    "this is a second symbol for dead cells, and is read like the first",
    "this is a second symbol for live cells, and is read like the first",
];

/// A place, and the warning for it.
type Doubt<'a> = (&'a str, &'static str);

impl<'a> Picture<'a> {
    /// The first place of each kind of doubt in a picture of Life.
    pub(crate) fn doubts(&self) -> impl Iterator<Item = Doubt<'a>> + use<'a> {
        let is_plaintext = self.opens_with_comment && self.shows_dead_cells;
        let symbol = second_symbol(&mut self.rows(), is_plaintext);
        [self.spaces(), self.odd_indent(), symbol].into_iter().flatten()
    }

    /// Spaces that count as dead cells, though they may be only layout.
    fn spaces(&self) -> Option<Doubt<'a>> {
        let mut rows = self.rows().take_while(|_| self.doubts_spaces && self.separator.is_none());
        Some((rows.find(|row| self.unindented(row).contains(' '))?, SPACES))
    }

    /// Spaces that count as layout, though no row that shows its dead cells has as many.
    pub(crate) fn odd_indent(&self) -> Option<Doubt<'a>> {
        let mut rows = self.rows().take_while(|_| self.indent == usize::MAX);
        let bit = |row| 1u64 << indent_of(row).min(63);
        let shown = rows.clone().filter(|row| shows_dead_cells(row));
        let usual = shown.fold(1, |indents, row| indents | bit(row));
        Some((rows.find(|row| bit(row) & usual == 0)?, INDENT))
    }
}

/// A picture has one symbol for each state. Another may be the other state, a frame or a typo.
/// Only plaintext has several spellings of a live cell.
pub(super) fn second_symbol<'a>(
    rows: &mut dyn Iterator<Item = &'a str>,
    is_plaintext: bool,
) -> Option<Doubt<'a>> {
    let mut firsts = ['\0'; 2];
    for row in rows {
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
            let value = || symbol.to_digit(2).filter(|_| has_values).map(|digit| digit as u8);
            let Some(state) = life_state(symbol).or_else(value).map(usize::from) else { continue };
            if std::mem::replace(&mut firsts[state], symbol) != '\0' {
                return Some((&row[at..], SECOND_SYMBOL[state]));
            }
        }
    }
    None
}
