//! The little of HTML that writing and reading a plain replay needs.

use crate::text::problem::visible;

/// No character reference that we know is longer, `&` and `;` included.
const LONGEST_REFERENCE: usize = 12;

/// Text as HTML that shows it literally, on one line, so that it can never pass for frames.
pub(super) fn escape(text: &str) -> String {
    visible(text.chars()).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The characters that a piece of HTML stands for, each with the HTML from there on.
pub(crate) fn characters(mut html: &str) -> impl Iterator<Item = (char, &str)> + Clone {
    std::iter::from_fn(move || {
        let here = html;
        let first = here.chars().next()?;
        let reference = if first == '&' { reference(here) } else { None };
        let (character, length) = reference.unwrap_or((first, first.len_utf8()));
        html = &here[length..];
        Some((character, here))
    })
}

/// The character that `&…;` at the start stands for, and the reference's length.
fn reference(html: &str) -> Option<(char, usize)> {
    let end = html.bytes().take(LONGEST_REFERENCE).position(|byte| byte == b';')?;
    let character = match &html[1..end] {
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "nbsp" => ' ',
        "num" => '#',
        "period" => '.',
        // It is the accent, strictly, but whoever writes it means water.
        "tilde" => '~',
        name => {
            let number = name.strip_prefix('#')?;
            let hex = number.strip_prefix(['x', 'X']);
            let code = hex.map_or_else(|| number.parse(), |hex| u32::from_str_radix(hex, 16));
            char::from_u32(code.ok()?)?
        }
    };
    Some((character, end + 1))
}

/// A line from its first character of text, after any indentation and whole tags.
pub(crate) fn text_onward(mut line: &str) -> &str {
    loop {
        line = characters(line)
            .find(|(c, _)| !c.is_whitespace())
            .map_or(&line[line.len()..], |at| at.1);
        match line.strip_prefix('<').and_then(|tag| tag.split_once('>')) {
            Some((_, rest)) => line = rest,
            None => return line,
        }
    }
}

/// A line without the spaces and whole tags at its end.
pub(crate) fn without_last_tags(mut line: &str) -> &str {
    while let Some((text, _)) =
        line.trim_end().strip_suffix('>').and_then(|tag| tag.rsplit_once('<'))
    {
        line = text;
    }
    line.trim_end()
}
