//! The lines of a pattern file that are not its cells: name, author, comments, position and generation.

use super::reach::Reach;
use crate::About;
use crate::formats::Problem;
use crate::formats::picture::Picture;
use crate::life::AnyRule;
use crate::limits::{MAX_COMMENTS, MAX_GENERATION};
use crate::text::problem::{is_obeyed, quote};
use crate::text::source::{Source, end_of, is_space_or_comma, lines};

pub(super) const LINE_LENGTH: usize = 70;
pub(super) const SECOND_PATTERN: &str = "a second pattern starts here, and is not opened";
/// LifeViewer's commands that change cells.
const SCRIPTED_CHANGES: [&str; 3] = ["PASTE", "RANDOMIZE", "KILLGLIDERS"];

#[derive(Default)]
pub(super) struct Notes<'a> {
    pub about: About,
    /// The rule as the file spells it.
    pub rule: Option<&'a str>,
    /// The first comment for which there was no room.
    pub first_dropped: Option<&'a str>,
    /// What deserves a warning, and where it first occurs.
    pub doubts: Vec<(&'a str, &'static str)>,
    /// Whether the comments so far leave a viewer's `[[` open.
    is_in_script: bool,
}

impl<'a> Notes<'a> {
    /// Keeps a `#` line that means nothing special in its format.
    pub(super) fn keep(&mut self, line: &'a str) {
        match tagged(line) {
            (Some('N'), name) if self.about.title.is_empty() => self.about.title = name.into(),
            (Some('O'), name) if self.about.author.is_empty() => self.about.author = name.into(),
            // Only the first space goes, for the sake of tables and drawings.
            (Some('N' | 'O' | 'C' | 'c' | 'D'), _) => self.comment(&line[2..]),
            _ => self.comment(line.strip_prefix('#').unwrap_or(line)),
        }
    }

    pub(super) fn doubt(&mut self, place: &'a str, message: &'static str) {
        if self.doubts.iter().all(|doubt| doubt.1 != message) {
            self.doubts.push((place, message));
        }
    }

    pub(super) fn doubt_picture(&mut self, picture: &Picture<'a>) {
        for &(place, message) in picture.doubts().iter().flatten() {
            self.doubt(place, message);
        }
    }

    pub(super) fn is_odd(&self) -> bool {
        self.about.generation % 2 == 1
    }

    pub(super) fn reach(&self) -> Reach {
        Reach::at(self.about.generation)
    }

    pub(super) fn comment(&mut self, text: &'a str) {
        for word in text.split_whitespace() {
            self.is_in_script = word == "[[" || self.is_in_script && word != "]]";
            if self.is_in_script && SCRIPTED_CHANGES.contains(&word) {
                self.doubt(
                    word,
                    "this LifeViewer command changes cells there, and is not run here",
                );
            }
        }
        if self.about.comments.len() < MAX_COMMENTS {
            self.about.comments.push(text.strip_prefix(' ').unwrap_or(text).into());
        } else {
            self.first_dropped.get_or_insert(text);
        }
    }

    pub(super) fn set_generation(
        &mut self,
        source: &Source<'_>,
        text: &str,
    ) -> Result<(), Problem> {
        let generation = text.parse().ok().filter(|number| *number <= MAX_GENERATION);
        self.about.generation = generation.ok_or_else(|| {
            let expected = "a whole number up to the limit of 10^38";
            source.problem(
                text,
                format!("bad generation: expected {expected}, found {}", quote(text)),
            )
        })?;
        Ok(())
    }
}

/// The letter after a line's `#`, unless it just begins a word, and what follows it.
pub(super) fn tagged(line: &str) -> (Option<char>, &str) {
    let [b'#', tag @ (b'A'..=b'Z' | b'a'..=b'z'), ref rest @ ..] = *line.as_bytes() else {
        return (None, line);
    };
    let is_word = rest.get(..2).is_some_and(|start| start.iter().all(u8::is_ascii_alphabetic));
    let is_rule = || tag.eq_ignore_ascii_case(&b'r') && AnyRule::spelled(&line[2..]).is_ok();
    if is_word && !is_rule() { (None, line) } else { (Some(tag.into()), line[2..].trim()) }
}

/// A number in digits. One too large for any limit counts as the largest there is.
pub(super) fn saturated(digits: &str) -> Option<u64> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u64::MAX))
}

/// Reads `x y` or `x,y`, which is a slice of the source.
pub(super) fn position(source: &Source<'_>, text: &str, reach: Reach) -> Result<[i64; 2], Problem> {
    let mut words = text.split(is_space_or_comma).filter(|word| !word.is_empty());
    let mut coordinate = || {
        let word = words.next().unwrap_or(end_of(text));
        word.parse().ok().filter(|at| reach.includes(*at)).ok_or(word)
    };
    let pair = coordinate().and_then(|x| Ok([x, coordinate()?]));
    pair.and_then(|pair| words.next().map_or(Ok(pair), Err)).map_err(|word| {
        let expected = "an x and a y, whole numbers within the limit of ±2^59";
        let found = if text.is_empty() { "nothing".into() } else { quote(text) };
        source.problem(word, format!("bad position: expected {expected}, found {found}"))
    })
}

/// The lines for the name, the author and the comments, each after its prefix.
pub(super) fn write(about: &About, [name, author, comment]: [&str; 3]) -> Result<String, Problem> {
    let (mut comments, mut count) = (String::new(), 0);
    for mut rest in about.comments.iter().flat_map(|line| line.split(['\n', '\r'])) {
        while let Some((line, more)) = line_break(rest, LINE_LENGTH - comment.len()) {
            write_line(&mut comments, comment, line);
            (rest, count) = (more, count + 1);
        }
        write_line(&mut comments, comment, rest);
        count += 1;
    }
    if count > MAX_COMMENTS {
        return Err(past_limit(&format!("{MAX_COMMENTS} lines of comments")));
    }
    let mut text = String::new();
    for (prefix, value) in [(name, &about.title), (author, &about.author)] {
        // An empty line keeps the place from a comment that would pass for it.
        if !value.is_empty() || comments.contains(&prefix.trim_end()[1..]) && comment == "!" {
            write_line(&mut text, prefix, &lines(value).collect::<Vec<_>>().join(" "));
        }
    }
    Ok(text + &comments)
}

/// The refusal to write what could not be read.
pub(super) fn past_limit(limit: &str) -> Problem {
    Problem::new(format!(
        "a pattern file cannot hold this world, which is past the limit of {limit}; \
         save a recording (.sandbox)"
    ))
}

/// Where to break a text that is too long. A word, such as a link, is never broken.
fn line_break(text: &str, length: usize) -> Option<(&str, &str)> {
    let (end, last) = text.char_indices().nth(length)?;
    let within = text[..end + last.len_utf8()].rfind(' ').filter(|at| *at > 0);
    let at = within.or_else(|| Some(end + text[end..].find(' ')?))?;
    Some((&text[..at], &text[at + 1..]))
}

/// The file may go straight to a terminal, so control characters are spelled out.
fn write_line(text: &mut String, prefix: &str, line: &str) {
    let line = line.trim_end_matches([' ', '\t']);
    *text += if line.is_empty() { prefix.trim_end() } else { prefix };
    // Readers drop one space.
    if line.starts_with(' ') && !prefix.ends_with(' ') {
        text.push(' ');
    }
    for c in line.chars() {
        if is_obeyed(c) && c != '\t' {
            text.extend(c.escape_default());
        } else {
            text.push(c);
        }
    }
    text.push('\n');
}
