//! The live replay, as far as a reader needs it. The page writes it, and gzip is the caller's job.

use super::Problem;
use super::source::after_blanks;

/// If the text is a live replay, the recording that it carries: gzipped, then in base64.
pub fn packed_recording(text: &str) -> Option<&str> {
    let page = after_blanks(text.trim_start_matches('\u{feff}')).strip_prefix('<')?;
    // A browser that saves a page again may spell, quote and order its attributes differently.
    let is_carrier = |tag: &str| {
        tag.get(..6).is_some_and(|name| name.eq_ignore_ascii_case("script"))
            && tag.to_ascii_lowercase().contains("sandbox-recording")
    };
    let mut elements = page.split('<').filter_map(|element| element.split_once('>'));
    elements.find(|(tag, _)| is_carrier(tag)).map(|(_, packed)| packed)
}

pub(super) fn still_packed() -> Problem {
    Problem::new(
        "unsupported format: found a live replay, whose recording must be unpacked first".into(),
    )
}
