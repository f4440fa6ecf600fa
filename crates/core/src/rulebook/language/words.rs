//! The words of one line, and what to say when one is not what it should be.

use crate::rulebook::rule::PLACES;
use crate::text::Problem;
use crate::text::problem::{is_unseen, quote};
use crate::text::source::Source;

const KEYWORDS: [&str; 22] = [
    "rulebook",
    "scan",
    "alternating",
    "left-to-right",
    "material",
    "glows",
    "hidden",
    "group",
    "habit",
    "as",
    "always",
    "is",
    "not",
    "or",
    "and",
    "in",
    "swap",
    "up",
    "to",
    "make",
    "become",
    "stay",
];

/// The language's own words, which no name may be: the places, and then the rest.
pub const WORDS: [&str; 38] = {
    let (mut words, mut at) = ([""; 38], 0);
    while at < words.len() {
        words[at] = if at < PLACES.len() { PLACES[at].0 } else { KEYWORDS[at - PLACES.len()] };
        at += 1;
    }
    words
};

/// A cursor over a line. Past its last word it gives empty ones.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    rest: &'a str,
    pub comment: &'a str,
}

impl<'a> Words<'a> {
    #[inline(never)]
    pub(super) fn of(line: &'a str) -> Self {
        let end = line.as_bytes().windows(2).position(|pair| pair == b"//").unwrap_or(line.len());
        let comment = line.get(end + 2..).unwrap_or_default().trim();
        Self { rest: line[..end].trim(), comment }
    }

    pub(super) fn rest(&self) -> &'a str {
        self.rest
    }

    /// A word, or one of the marks that part them.
    #[inline(never)]
    pub(super) fn next(&mut self) -> &'a str {
        let is_mark = |byte| matches!(byte, b',' | b':' | b'=');
        let solid = { *self }.next_solid();
        self.take(solid.bytes().position(is_mark).map_or(solid.len(), |at| at.max(1)))
    }

    /// Everything up to the next space, marks included.
    #[inline(never)]
    pub(super) fn next_solid(&mut self) -> &'a str {
        let space = self.rest.char_indices().find(|(_, c)| c.is_whitespace());
        self.take(space.map_or(self.rest.len(), |(at, _)| at))
    }

    pub(super) fn peek(mut self) -> &'a str {
        self.next()
    }

    /// Reads this word, in any case, if it is next.
    #[inline(never)]
    pub(super) fn accept(&mut self, word: &str) -> bool {
        let is_next = self.peek().eq_ignore_ascii_case(word);
        if is_next {
            self.next();
        }
        is_next
    }

    pub(super) fn require(&mut self, source: &Source<'_>, word: &str) -> Result<(), Problem> {
        if self.accept(word) { Ok(()) } else { Err(self.unexpected(source, &quote(word), &[word])) }
    }

    /// Refuses anything further. `others` could have come next.
    pub(super) fn finish(self, source: &Source<'_>, others: &[&str]) -> Result<(), Problem> {
        if self.rest.is_empty() {
            return Ok(());
        }
        Err(self.unexpected(source, "the end of the line", others))
    }

    /// The fault of finding the next word where `wanted` is due, with the nearest of `candidates`.
    #[inline(never)]
    pub(super) fn unexpected(
        self,
        source: &Source<'_>,
        wanted: &str,
        candidates: &[&str],
    ) -> Problem {
        unexpected(source, self.peek(), wanted, candidates)
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (word, rest) = self.rest.split_at(bytes);
        self.rest = rest.trim_start();
        word
    }
}

pub(in crate::rulebook) fn unexpected(
    source: &Source<'_>,
    word: &str,
    wanted: &str,
    candidates: &[&str],
) -> Problem {
    let found = if word.is_empty() { "the end of the line".into() } else { quote(word) };
    let guess = nearest(word, candidates).map(|it| format!("; did you mean {}?", quote(it)));
    source.problem(word, format!("expected {wanted}, found {found}{}", guess.unwrap_or_default()))
}

/// Letters of any alphabet count, but not the dashes and quotes that word processors put in.
pub(super) fn is_name(word: &str) -> bool {
    let is_foreign = |c| c >= 'À' && !('\u{2000}'..'\u{2c00}').contains(&c) && !is_unseen(c);
    !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || is_foreign(c))
}

/// The candidate that is fewest slips away, unless even that is another word altogether.
fn nearest<'a>(word: &str, candidates: &[&'a str]) -> Option<&'a str> {
    const LONGEST: usize = 32;
    let (mut best, mut fewest) = (None, word.len() / 2 + 1);
    for candidate in candidates.iter().filter(|it| it.len().max(word.len()) < LONGEST) {
        let slips = slips(word.as_bytes(), candidate.as_bytes());
        if slips < fewest {
            (best, fewest) = (Some(*candidate), slips);
        }
    }
    best
}

/// How many letters must be added, dropped, changed or swapped with the next to make `a` into `b`.
fn slips(a: &[u8], b: &[u8]) -> usize {
    let mut table = [[0_u8; 32]; 32];
    let same = |i: usize, j: usize| a[i - 1].eq_ignore_ascii_case(&b[j - 1]);
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            table[i][j] = if i == 0 || j == 0 {
                (i + j) as u8
            } else if same(i, j) {
                table[i - 1][j - 1]
            } else if i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j) {
                1 + table[i - 2][j - 2]
            } else {
                1 + table[i - 1][j - 1].min(table[i - 1][j]).min(table[i][j - 1])
            };
        }
    }
    table[a.len()][b.len()].into()
}
