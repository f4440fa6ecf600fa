//! Undoes what mail programs and web pages do to every line of a text that passes through them.

use super::detect::{is_html, is_recording};
use super::post::has_unquoted_pattern;
use super::source::{after_blanks, filled_lines, head, is_space, lines};
use std::borrow::Cow;

/// How many levels of a thread are searched one by one for the newest pattern.
const LEVELS: usize = 3;

/// The text without quote marks, invisible characters or a saved mail's escapes. Only its top is
/// searched for them, so a large clean file costs nothing. What a reply quotes keeps its marks if
/// the reply has a pattern of its own.
pub(super) fn undone<'a>(text: &'a str, file_name: &str) -> Cow<'a, str> {
    let top = after_blanks(head(text.trim_start_matches('\u{feff}')));
    let is_escaped = filled_lines(top).any(|line| unquoted(line, usize::MAX).starts_with("x =3D"));
    let is_changed = is_escaped
        || top.contains(|c| is_invisible(c) || is_line_separator(c))
        || filled_lines(top).any(|line| line.starts_with('>'));
    if !is_changed || is_recording(top) || top.starts_with('<') && is_html(after_blanks(text)) {
        return text.into();
    }
    for depth in 0..LEVELS {
        let plain = plain(text, depth, is_escaped);
        let (mut has_quotes, mut is_reply) = (false, false);
        for (index, line) in filled_lines(&plain).enumerate() {
            has_quotes |= line.starts_with('>');
            // A selection may start after the first line's marks.
            is_reply |= index > 0 && !line.starts_with('>');
        }
        if !has_quotes || is_reply && has_unquoted_pattern(&plain, file_name) {
            return plain.into();
        }
    }
    plain(text, usize::MAX, is_escaped).into()
}

fn plain(text: &str, depth: usize, is_escaped: bool) -> String {
    let mut plain = String::with_capacity(text.len());
    for line in lines(text).map(|line| unquoted(line, depth)) {
        // An emoji in a title needs its joiners.
        let is_note = matches!(line.as_bytes(), [b'!', ..] | [b'#', b'C' | b'D' | b'N' | b'O', ..]);
        for c in line.chars().filter(|&c| is_note || !is_invisible(c)) {
            plain.push(if is_line_separator(c) && !is_note { '\n' } else { c });
        }
        plain.push('\n');
    }
    if is_escaped {
        for (escape, meant) in [("=\n", ""), ("=20", " "), ("=3D", "=")] {
            plain = plain.replace(escape, meant);
        }
    }
    plain
}

/// A line without up to `depth` marks and one space after each. More spaces may be dead cells.
fn unquoted(line: &str, depth: usize) -> &str {
    let mut line = line.trim_start_matches(is_invisible);
    for _ in 0..depth {
        let Some(quoted) = line.trim_start().strip_prefix('>') else { break };
        line = quoted.strip_prefix(is_space).unwrap_or(quoted);
    }
    line
}

/// DOS's end of file, soft hyphens, spaces of no width, and marks of direction. An override of
/// direction stays, since what is seen is then not what is read.
fn is_invisible(c: char) -> bool {
    matches!(c, '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202c}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// What word processors put for a line break within a paragraph.
fn is_line_separator(c: char) -> bool {
    matches!(c, '\x0b' | '\u{2028}' | '\u{2029}')
}
