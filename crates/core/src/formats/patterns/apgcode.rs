//! An apgcode, such as `xq4_153`: after the `_`, strips five rows high, a character to a column.
//! Its address on Catagolue also gives the rule.

use super::Pattern;
use super::cells::Cells;
use super::notes::Notes;
use super::setting::{Setting, Tables};
use crate::formats::Problem;
use crate::formats::course::tokens::is_number;
use crate::text::source::{Source, head};

const STRIP_ROWS: i64 = 5;

/// The code and any rule in a word, which may be an address such as `…/object/xq4_153/b3s23`.
fn parts(word: &str) -> Option<(&str, Option<&str>)> {
    let (code, rule) = match head(word).split_once("/object/") {
        Some((site, path)) if site.contains("catagolue") && !word.contains(char::is_whitespace) => {
            let mut path = path.split(['/', '?', '#']);
            (path.next()?, path.next().filter(|rule| !rule.is_empty()))
        }
        _ => (word, None),
    };
    let rest = ["xs", "xp", "xq"].iter().find_map(|prefix| code.strip_prefix(prefix))?;
    let (period, strips) = rest.split_once('_')?;
    let is_strips = strips.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase());
    (is_number(period) && is_strips).then_some((code, rule))
}

pub(crate) fn is_one(text: &str) -> bool {
    parts(text).is_some()
}

/// The first one in a post.
pub(crate) fn first_in(text: &str) -> Option<&str> {
    let words = head(text).split(|c: char| c.is_whitespace() || "`\"'()[]<>=,".contains(c));
    words.map(|word| word.trim_end_matches(['.', ':', '!'])).find(|word| is_one(word))
}

pub(super) fn read<'a>(
    source: &Source<'a>,
    word: &'a str,
    tables: Tables<'_>,
) -> Result<Pattern<'a>, Problem> {
    let (code, rule) = parts(word).unwrap_or((word, None));
    let setting = Setting::read(source, rule, tables)?;
    if setting.rule.states().len() > 2 && setting.rule.marks().is_none() {
        return Err(source.problem(word, "unsupported format: an apgcode of more than two states"));
    }
    let strips = code.split_once('_').map_or(code, |(_, strips)| strips);
    let (mut cells, mut x, mut y) = (Cells::new(source, &setting, &Notes::default()), 0, 0);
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
    Ok(Pattern { cells: cells.finish()?, setting, notes })
}
