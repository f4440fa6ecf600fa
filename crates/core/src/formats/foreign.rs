//! Files that people open by mistake, or that we know and do not read, so that a refusal can name them.

use super::Problem;
use super::course::tokens::is_number;
use super::source::{filled_lines, head};

const DOCUMENT: &str = "; save it as plain text";
const ARCHIVE: &str = "; unpack it first";

/// How a file opens, something else near its top, what it then is, and the mend. A byte that is
/// not UTF-8 has become U+FFFD.
const SIGNATURES: &[(&str, &str, &str, &str)] = &[
    ("@RULE", "", "a rule table", "; open it with or after a pattern that names it"),
    ("sandbox results", "", "a test kit's results", "; mark them with sandbox test --results"),
    ("#!/bin/sh", "Sandbox's test kit", "a test kit", "; run it with sh, and open its results.txt"),
    ("--", "golly()", "a script for Golly", ""),
    ("\u{fffd}PNG", "", "a PNG picture", ""),
    ("\u{fffd}\u{fffd}\u{fffd}", "JFIF", "a JPEG picture", ""),
    ("\u{fffd}\u{fffd}\u{fffd}", "Exif", "a JPEG picture", ""),
    ("GIF8", "\0", "a GIF picture", ""),
    ("RIFF", "WEBP", "a WebP picture", ""),
    ("BM", "\0", "a BMP picture", ""),
    ("\0", "ftyp", "a photo or a video", ""),
    ("<svg", "", "an SVG picture", ""),
    ("<?xml", "\n<svg", "an SVG picture", ""),
    ("%PDF-", "", "a PDF document", DOCUMENT),
    ("{\\rtf", "", "an RTF document", DOCUMENT),
    ("PK\x03\x04", "word/", "a Word document", DOCUMENT),
    ("PK\x03\x04", "xl/workbook", "an Excel workbook", "; save it as CSV"),
    ("PK\x03\x04", "opendocument", "an OpenDocument file", DOCUMENT),
    ("PK\x03\x04", "", "a zip archive", ARCHIVE),
    ("\u{fffd}\u{fffd}\x11", "", "a Word or Excel file", DOCUMENT),
    ("7z\u{fffd}", "", "a 7z archive", ARCHIVE),
    ("Rar!", "\0", "a RAR archive", ARCHIVE),
    ("\u{fffd}7zXZ", "", "an xz archive", ARCHIVE),
    ("BZh", "1AY&SY", "a bzip2 archive", ARCHIVE),
    ("", "\0ustar", "a tar archive", ARCHIVE),
    ("\x7fELF", "", "a program", ""),
    ("MZ", "\0", "a program", ""),
];

/// The refusal of a text that is recognisably something else.
pub(super) fn refusal(text: &str) -> Option<Problem> {
    let top = head(text);
    let signed = SIGNATURES.iter().find(|row| top.starts_with(row.0) && top.contains(row.1));
    let (name, mend) = match signed {
        Some(&(_, _, name, mend)) => (name, mend),
        None if is_xlife(top) => ("an Xlife pattern that includes others, with #I or #B", ""),
        None => return None,
    };
    Some(seems(name, mend))
}

pub(super) fn seems(name: &str, mend: &str) -> Problem {
    Problem::new(format!("unsupported format: this seems to be {name}{mend}"))
}

/// Whether it has `#I name x y`, or a block from `#B name` to `#E`.
fn is_xlife(text: &str) -> bool {
    let mut is_in_block = false;
    text.starts_with('#')
        && filled_lines(text).any(|line| {
            let mut words = line.split_whitespace();
            match [words.next(), words.next(), words.next()] {
                [Some("#I"), Some(_), Some(x)] => is_number(x) && words.all(is_number),
                [Some("#I"), Some(name), None] => name.contains([':', '.']) && !name.contains('/'),
                [Some("#B"), Some(_), None] => std::mem::replace(&mut is_in_block, true),
                [Some("#E"), ..] => is_in_block,
                _ => false,
            }
        })
}
