//! Lines for people. Names and titles come from files, so nothing reaches a terminal unescaped.

use std::io::{self, Write};

use sandbox_core::formats::Problem;
use sandbox_core::{Error, is_obeyed};
use serde_json::Value;

/// Prints the one line that a failure gets.
pub(crate) fn error(error: &anyhow::Error) {
    let is_memory = matches!(error.downcast_ref(), Some(Error::OutOfMemory { .. }))
        || error.downcast_ref().is_some_and(Problem::is_out_of_memory);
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
    spelled_out(text, |c| c.escape_default().to_string())
}

/// A line of JSON in which those characters are spelled out too, which leaves its value as it is.
pub(crate) fn json(value: &Value) -> String {
    spelled_out(&value.to_string(), |c| format!("\\u{:04x}", u32::from(c))) + "\n"
}

fn spelled_out(text: &str, spelling: fn(char) -> String) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_obeyed(c) {
            shown += &spelling(c);
        } else {
            shown.push(c);
        }
    }
    shown
}
