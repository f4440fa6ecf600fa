//! The live replay, as far as a reader needs it. The page writes it, and gzip is the caller's job.

use super::Problem;
use super::detect::is_html;
use super::source::after_blanks;

/// If the text is a live replay, the recording that it carries: gzipped, then in base64.
pub fn packed_recording(text: &str) -> Option<&str> {
    let page =
        Some(after_blanks(text.trim_start_matches('\u{feff}'))).filter(|text| is_html(text))?;
    let mut scripts = page.split("<script").skip(1).filter_map(|script| script.split_once('>'));
    let (_, packed) = scripts.find(|(attributes, _)| attributes.contains("sandbox-recording"))?;
    packed.split('<').next()
}

pub(super) fn still_packed() -> Problem {
    Problem::new(
        "unsupported format: found a live replay, whose recording must be unpacked first".into(),
    )
}
