//! All that comes before RLE's items: `#` lines, and a header such as `x = 3, y = 3, rule = B3/S23`.

use super::notes::{Notes, position, saturated, tagged};
use crate::formats::Problem;
use crate::formats::detect::opens_with_x;
use crate::life::AnyRule;
use crate::text::source::{
    Source, end_of, first_line, is_space, is_space_or_comma, starting_at, up_to,
};

#[derive(Default)]
pub(super) struct Head<'a> {
    pub notes: Notes<'a>,
    /// The width and height that the header claims, or 0.
    pub size: [u64; 2],
    pub position: Option<[i64; 2]>,
    pub body: &'a str,
}

impl<'a> Head<'a> {
    pub(super) fn read(source: &Source<'_>, text: &'a str) -> Result<Self, Problem> {
        let mut head = Self { body: text, ..Self::default() };
        head.read_notes(source)?;
        if opens_with_x(head.body) {
            let rule = head.read_header(source)?.or(head.notes.rule);
            head.read_notes(source)?;
            head.notes.rule = rule.or(head.notes.rule);
        }
        Ok(head)
    }

    /// Gives the rule, if the header names one.
    fn read_header(&mut self, source: &Source<'_>) -> Result<Option<&'a str>, Problem> {
        let (header, mut sides, mut rule) = (self.body, [None; 2], None);
        while let Some(key) = self.key() {
            match key {
                "x" | "X" => sides[0] = self.side(),
                "y" | "Y" => sides[1] = self.side(),
                _ if key.eq_ignore_ascii_case("rule") => rule = self.value(),
                _ => {
                    self.value();
                    self.notes.doubt(key, "ignored what the header has besides x, y and rule");
                }
            }
        }
        self.size = sides[0].zip(sides[1]).map(Into::into).ok_or_else(|| {
            source.problem(header, "bad dimensions: expected a header like \"x = 3, y = 3\"")
        })?;
        Ok(rule)
    }

    fn read_notes(&mut self, source: &Source<'_>) -> Result<(), Problem> {
        self.body = self.body.trim_start();
        while self.body.starts_with('#') {
            let line = first_line(self.body);
            self.body = self.body[line.len()..].trim_start();
            self.note(source, line.trim_end())?;
        }
        Ok(())
    }

    fn note(&mut self, source: &Source<'_>, line: &'a str) -> Result<(), Problem> {
        if let Some(fields) = line.strip_prefix("#CXRLE") {
            if let Some(generation) = field(fields, "Gen") {
                self.notes.set_generation(source, generation)?;
            }
            if let Some(pair) = field(fields, "Pos") {
                self.position = Some(position(source, pair, self.notes.reach())?);
            }
            return Ok(());
        }
        match tagged(line) {
            (Some('r'), rule) if !rule.is_empty() => self.notes.rule = Some(rule),
            (Some('R'), rule) if rule.contains('/') || AnyRule::spelled(rule).is_ok() => {
                self.notes.rule = Some(rule)
            }
            (Some('P' | 'R'), pair) if pair.starts_with(|c| matches!(c, '0'..='9' | '-' | '+')) => {
                self.position.get_or_insert(position(source, pair, self.notes.reach())?);
            }
            _ => self.notes.keep(line),
        }
        Ok(())
    }

    /// Takes `key =`, and what separates it from the value before. Mail may have wrapped the line.
    fn key(&mut self) -> Option<&'a str> {
        self.body = self.body.trim_start_matches(is_between_keys);
        let rest = self.body.trim_start_matches(is_in_key);
        let value = rest.trim_start().strip_prefix('=')?;
        let key = up_to(self.body, rest);
        self.body = value.trim_start_matches(is_space);
        Some(key)
    }

    /// A size only helps to place a pattern, so an odd one such as `-3`, `?` or `1,024` counts as 0.
    fn side(&mut self) -> Option<u64> {
        let mut rest = self.body.trim_start_matches(|c| "0123456789+-.,?".contains(c));
        if rest.starts_with(['b', 'o', '$', '!']) {
            rest = self.body.trim_start_matches(|c: char| c.is_ascii_digit());
        }
        let number = up_to(self.body, rest);
        self.body = rest;
        let is_word = number.is_empty() && rest.starts_with(is_in_key);
        (!is_word).then(|| saturated(number.trim_end_matches(',')).unwrap_or(0))
    }

    /// The rest of the line, up to another key or any items. It may have spaces, as `Day & Night` does.
    fn value(&mut self) -> Option<&'a str> {
        let mut line = first_line(self.body);
        // A MAP rule may end in `==`.
        if let Some((before, _)) = line.split_once('=').filter(|(_, after)| !after.starts_with('='))
        {
            let unkeyed = before.trim_end().trim_end_matches(is_in_key);
            line = if unkeyed.ends_with(is_between_keys) { unkeyed } else { line };
        }
        let is_items = |word: &&str| {
            word.contains(['$', '!'])
                || word.contains('o')
                    && word.bytes().all(|b| matches!(b, b'0'..=b'9' | b'b' | b'o'))
        };
        let items = line.split_whitespace().skip(1).find(is_items).unwrap_or(end_of(line));
        self.body = starting_at(self.body, items);
        Some(up_to(line, items).trim_end_matches(is_between_keys)).filter(|it| !it.is_empty())
    }
}

fn is_in_key(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_'
}

fn is_between_keys(c: char) -> bool {
    matches!(c, ';' | '\n' | '\r') || is_space_or_comma(c)
}

/// The value of `Pos=1,2` or `Gen = 3`: all up to the next key.
fn field<'a>(fields: &'a str, key: &str) -> Option<&'a str> {
    let value = fields.split_once(key)?.1.trim_start().strip_prefix('=')?;
    let end = value.bytes().position(|byte| byte.is_ascii_uppercase());
    Some(value[..end.unwrap_or(value.len())].trim())
}
