//! Lines for people. Names and titles come from files, so nothing reaches a terminal unescaped.

use std::io::{self, Write};

use sandbox_core::Error;

/// Prints the one line that a failure gets.
pub(crate) fn error(error: &anyhow::Error) {
    let is_memory = matches!(error.downcast_ref(), Some(Error::OutOfMemory { .. }));
    let mend = if is_memory { "; allow more with --memory" } else { "" };
    note(&format!("Error: {error:#}{mend}"));
}

pub(crate) fn warning(message: &str) {
    note(&format!("Warning: {message}"));
}

/// Prints a line on standard error.
pub(crate) fn note(line: &str) {
    // If this fails there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", escaped(line));
}

/// Spells out the characters that a terminal would obey rather than show.
pub(crate) fn escaped(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_obeyed(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Controls, line separators, and the marks that reorder the text around them.
fn is_obeyed(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
