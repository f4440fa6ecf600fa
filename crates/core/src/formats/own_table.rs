//! The rule table that a text holds besides its pattern: after it or, in a post, in a block above it.

use super::post::{closing_after, rle_in};
use super::source::{Source, head, lines, starting_at, up_to};
use crate::life::any_rule::table_in;

/// Gives the table, and narrows the source to the side of it on which the pattern is.
pub(super) fn split_off<'a>(source: &mut Source<'a>) -> Option<&'a str> {
    let text = source.text();
    let onward = table_in(text).or_else(|| after_tag(text))?;
    let above = up_to(text, onward);
    let in_block = closing_after(above).and_then(|closing| onward.split_once(closing));
    let (table, below) = in_block.unwrap_or((onward, ""));
    if rle_in(above).is_none() && rle_in(below).is_some() {
        source.narrow(below);
    } else if above.contains('!') && (rle_in(above).is_some() || rle_in(table).is_none()) {
        source.narrow(above);
    } else {
        return None;
    }
    Some(table)
}

/// The text from a `@RULE` that shares its line with a forum's tag, and is in no comment, title or markup.
fn after_tag(text: &str) -> Option<&str> {
    lines(head(text)).find_map(|line| {
        let (before, after) = line.split_once("[code]").or_else(|| line.split_once("[CODE]"))?;
        let is_table = after.starts_with("@RULE") && !before.contains(['#', '"', '<']);
        is_table.then(|| starting_at(text, after))
    })
}
