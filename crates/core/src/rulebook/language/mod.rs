//! Reading a rulebook. A name may be used above its definition, so a first pass gathers the
//! definitions, and a second reads the groups and the rules.

mod definitions;
mod rules;
mod words;

pub use words::WORDS;
pub(super) use words::unexpected;

use super::Rulebook;
use crate::text::Problem;
use crate::text::source::{Source, filled_lines, head, lines, starting_at};
use definitions::Definitions;
use words::Words;

const MAX_MATERIALS: usize = 94;
/// For each material, once its habits are spliced in.
const MAX_RULES: usize = 64;
const MAX_TESTS: usize = 8;
const MAX_ONE_IN: u32 = 1_000_000_000;
const MAX_BYTES: usize = 256 << 10;

/// Reads the source's text. It may be the end of a larger file, in which a fault is then placed.
pub(crate) fn read(source: &Source<'_>) -> Result<Rulebook, Problem> {
    let too_long = || source.problem(source.text(), "a rulebook holds at most 256 KiB of text");
    // Twice the limit leaves room for a CR at the end of every line.
    if source.text().len() > 2 * MAX_BYTES {
        return Err(too_long());
    }
    let mut text = String::new();
    lines(source.text().trim_end()).for_each(|line| text.extend([line, "\n"]));
    if text.len() - 1.min(text.len()) > MAX_BYTES {
        return Err(too_long());
    }
    let definitions = Definitions::gather(source)?;
    let (title, alternates) = (definitions.title, definitions.alternates);
    Ok(Rulebook::new(text, title, alternates, rules::materials(source, definitions)?))
}

/// The rest of a file from its `rulebook` line, if it has one that a material follows.
pub(crate) fn rulebook_in(file: &str) -> Option<&str> {
    // One that is too long is still found, to be refused for that.
    let from = file.len().saturating_sub(8 * MAX_BYTES);
    let tail = (from..from + 4).find_map(|from| file.get(from..))?;
    let mut first = None;
    // Joining two files leaves the second one's byte-order mark in the middle.
    let lines = filled_lines(tail).map(|line| line.trim_start_matches('\u{feff}'));
    for line in lines.filter(|line| line.starts_with(['r', 'R', 'm', 'M'])) {
        let mut words = Words::of(line);
        if words.accept("rulebook") {
            first = Some(line);
        } else if words.accept("material") && !words.rest().is_empty() && first.is_some() {
            return first.map(|first| starting_at(file, first));
        }
    }
    None
}

/// Whether a text is meant as a rulebook and nothing more, though it may have faults.
pub fn is_rulebook(text: &str) -> bool {
    let top = filled_lines(head(text.trim_start_matches('\u{feff}'))).map(Words::of);
    let mut lines = top.filter(|words| !words.rest().is_empty());
    let is_definition = |mut words: Words<'_>| {
        ["material", "group", "habit", "scan"].iter().any(|word| words.accept(word))
    };
    // A world file's title can open with any word, but its header comes next.
    lines.next().is_some_and(|first| is_definition(first) || { first }.accept("rulebook"))
        && lines
            .next()
            .is_none_or(|second| !second.rest().starts_with(|c: char| c.is_ascii_digit()))
        && (lines.any(|mut words| words.accept("material")) || text.len() < 256)
}
