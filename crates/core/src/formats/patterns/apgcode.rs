//! An apgcode, such as `xq4_153`: after the `_`, strips five rows high, a character to a column.

use super::Pattern;
use super::cells::Cells;
use super::notes::Notes;
use super::setting::Setting;
use crate::formats::Problem;
use crate::formats::source::Source;
use crate::life::Rule;

const STRIP_ROWS: i64 = 5;

/// Reads a code whose strips are known to be digits and small letters.
pub(super) fn read<'a>(source: &Source<'a>, code: &'a str) -> Result<Pattern<'a>, Problem> {
    let strips = code.split_once('_').map_or(code, |(_, strips)| strips);
    let (mut cells, mut x, mut y) = (Cells::new(source, Rule::LIFE), 0, 0);
    let mut symbols = strips.char_indices();
    let value = |symbol: char| symbol.to_digit(36).map_or(0, i64::from);
    let cut_short = |place| source.problem(place, "grid ended early: the apgcode is cut short");
    if strips.is_empty() {
        return Err(cut_short(strips));
    }
    while let Some((at, symbol)) = symbols.next() {
        match symbol {
            'w' => x += 2,
            'x' => x += 3,
            'y' => x += 4 + value(symbols.next().ok_or_else(|| cut_short(&strips[at..]))?.1),
            'z' => (x, y) = (0, y + STRIP_ROWS),
            column => {
                for row in (0..STRIP_ROWS).filter(|row| value(column) >> row & 1 == 1) {
                    cells.add([x, y + row], 1, &strips[at..])?;
                }
                x += 1;
            }
        }
    }
    let mut notes = Notes::default();
    notes.about.title = code.into();
    Ok(Pattern { universe: cells.finish()?, setting: Setting::default(), notes })
}
