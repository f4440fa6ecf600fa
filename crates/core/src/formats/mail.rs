//! Undoes what mail programs and web pages do to every line of a text that passes through them.

use super::detect::{is_html, is_recording};
use super::source::{after_blanks, filled_lines, head, is_space, lines};
use std::borrow::Cow;

/// The text without quote marks, invisible characters or a saved mail's escapes. Only its top is
/// searched for them, so a large clean file costs nothing.
pub(super) fn undone(text: &str) -> Cow<'_, str> {
    let top = after_blanks(head(text.trim_start_matches('\u{feff}')));
    let is_escaped = filled_lines(top).any(|line| unquoted(line).starts_with("x =3D"));
    let is_changed = is_escaped
        || top.contains(|c| is_invisible(c) || is_line_separator(c))
        || filled_lines(top).any(|line| line.starts_with('>'));
    if !is_changed || is_recording(top) || top.starts_with('<') && is_html(after_blanks(text)) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for line in lines(text).map(unquoted) {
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
    plain.into()
}

/// A line without its `>` marks and one space after them. More spaces may be dead cells.
fn unquoted(line: &str) -> &str {
    let mut line = line.trim_start_matches(is_invisible);
    while let Some(quoted) = line.trim_start().strip_prefix('>') {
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
