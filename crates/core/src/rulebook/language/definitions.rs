//! The first pass: what each name stands for, with its lines still unread.

use super::MAX_MATERIALS;
use super::words::{WORDS, Words, is_name};
use crate::rulebook::Material;
use crate::rulebook::rule::PLACES;
use crate::text::Problem;
use crate::text::problem::{quote, visible};
use crate::text::source::{Source, end_of, lines};

pub(super) struct Definitions<'a> {
    pub title: &'a str,
    pub alternates: bool,
    /// In the order of the text.
    pub all: Vec<Definition<'a>>,
    /// Places in `all`, in the order of their names.
    by_name: Vec<usize>,
    /// Their rules are still missing.
    pub materials: Vec<Material>,
}

pub(super) struct Definition<'a> {
    pub name: &'a str,
    pub kind: Kind,
    /// The lines of its rules, each with its number. A group has one, from after its `=`.
    pub body: Vec<(usize, Words<'a>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Material(u8),
    Group,
    Habit,
}

impl<'a> Definitions<'a> {
    pub(super) fn gather(source: &Source<'a>) -> Result<Self, Problem> {
        let (all, by_name, materials) = Default::default();
        let mut it = Self { title: "", alternates: false, all, by_name, materials };
        let (mut heading, mut has_scan) = ("", false);
        for (line, text) in (1..).zip(lines(source.text())) {
            let mut words = Words::of(text);
            let opening = words;
            if words.rest().is_empty() {
                heading = words.comment.strip_prefix("# ").unwrap_or(heading);
            } else if it.title.is_empty() {
                words.require(source, "rulebook")?;
                it.title = words.rest();
                if it.title.is_empty() {
                    return Err(words.unexpected(source, "a title", &[]));
                }
            } else if words.accept("scan") {
                if std::mem::replace(&mut has_scan, true) {
                    return Err(source.problem(opening.rest(), "a rulebook has one scan line"));
                }
                it.alternates = words.accept("alternating");
                if !it.alternates && !words.accept("left-to-right") {
                    let scans = ["alternating", "left-to-right"];
                    return Err(words.unexpected(source, "alternating or left-to-right", &scans));
                }
                words.finish(source, &[])?;
            } else if words.accept("material") {
                it.add_material(source, words, line, heading)?;
            } else if words.accept("group") {
                it.define(source, &mut words, Kind::Group)?;
                words.require(source, "=")?;
                it.all.last_mut().into_iter().for_each(|group| group.body.push((line, words)));
            } else if words.accept("habit") {
                it.define(source, &mut words, Kind::Habit)?;
                words.finish(source, &[])?;
            } else {
                it.add_rule(source, words, line)?;
            }
        }
        if it.materials.is_empty() {
            let wanted = if it.title.is_empty() { "\"rulebook\"" } else { "a material" };
            let message = format!("expected {wanted}, found the end of the file");
            return Err(source.problem(end_of(source.text().trim_end()), message));
        }
        Ok(it)
    }

    /// The place in `all` of what has this name.
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.search(name).ok().map(|at| self.by_name[at])
    }

    fn search(&self, name: &str) -> Result<usize, usize> {
        fn folded(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().map(|byte| byte.to_ascii_lowercase())
        }
        self.by_name.binary_search_by(|at| folded(self.all[*at].name).cmp(folded(name)))
    }

    fn define(
        &mut self,
        source: &Source<'_>,
        words: &mut Words<'a>,
        kind: Kind,
    ) -> Result<&'a str, Problem> {
        if !is_name(words.peek()) {
            return Err(words.unexpected(source, "a name of letters, digits and hyphens", &[]));
        }
        let name = words.next();
        let refusal = match self.search(name) {
            _ if WORDS.iter().any(|word| word.eq_ignore_ascii_case(name)) => {
                "is one of the language's own words, and cannot be a name".into()
            }
            Ok(at) => {
                let first = source.problem(self.all[self.by_name[at]].name, "");
                format!("is already defined, on line {}", first.line().unwrap_or(1))
            }
            Err(at) => {
                self.by_name.insert(at, self.all.len());
                self.all.push(Definition { name, kind, body: Vec::new() });
                return Ok(name);
            }
        };
        Err(source.problem(name, format!("{} {refusal}", quote(name))))
    }

    fn add_material(
        &mut self,
        source: &Source<'_>,
        mut words: Words<'a>,
        line: usize,
        heading: &str,
    ) -> Result<(), Problem> {
        let number = self.materials.len();
        if number == MAX_MATERIALS {
            return Err(source.problem(words.rest(), "a rulebook has at most 94 materials"));
        }
        let name = self.define(source, &mut words, Kind::Material(number as u8))?;
        let at_symbol = words;
        let &[symbol @ b'!'..=b'~'] = words.next_solid().as_bytes() else {
            return Err(at_symbol.unexpected(source, "a symbol: one visible ASCII character", &[]));
        };
        if let Some(other) = self.materials.iter().find(|other| other.symbol == symbol) {
            let message = format!("that symbol already stands for {}", quote(&other.name));
            return Err(source.problem(at_symbol.rest(), message));
        }
        let mut material = Material {
            name: name.into(),
            symbol,
            color: None,
            glows: false,
            is_hidden: false,
            rules: Vec::new(),
            hint: visible(words.comment.chars()),
            heading: visible(heading.chars()),
            lines: [line; 2],
        };
        loop {
            if words.accept("glows") {
                material.glows = true;
            } else if words.accept("hidden") {
                material.is_hidden = true;
            } else if words.rest().starts_with('#') && material.color.is_none() {
                material.color = Some(color(source, &mut words)?);
            } else {
                self.materials.push(material);
                return words.finish(source, &["glows", "hidden"]);
            }
        }
    }

    fn add_rule(
        &mut self,
        source: &Source<'_>,
        words: Words<'a>,
        line: usize,
    ) -> Result<(), Problem> {
        let openings =
            [&WORDS[..PLACES.len()], &["as", "always"], &["material", "group", "habit", "scan"]];
        let is_rule = words.peek().starts_with(|c: char| c.is_ascii_digit())
            || openings[..2].concat().iter().any(|word| { words }.accept(word));
        let refusal = match self.all.last_mut() {
            _ if { words }.accept("rulebook") => "a second rulebook begins here",
            _ if !is_rule => {
                let wanted = "a rule, a material, a group or a habit";
                return Err(words.unexpected(source, wanted, &openings.concat()));
            }
            None | Some(Definition { kind: Kind::Group, .. }) => {
                "a rule goes below its material or habit"
            }
            Some(Definition { kind: Kind::Material(0), .. }) => {
                "the first material is the background, and has no rules"
            }
            Some(Definition { kind, body, .. }) => {
                if let Kind::Material(number) = *kind {
                    self.materials[usize::from(number)].lines[1] = line;
                }
                body.push((line, words));
                return Ok(());
            }
        };
        Err(source.problem(words.rest(), refusal))
    }
}

fn color(source: &Source<'_>, words: &mut Words<'_>) -> Result<u32, Problem> {
    let digits = &words.peek()[1..];
    let color = digits.chars().try_fold(0_u32, |color, c| Some(color << 4 | c.to_digit(16)?));
    let Some(color) = color.filter(|_| digits.len() == 6) else {
        return Err(words.unexpected(source, "a colour such as #e0a94e", &[]));
    };
    words.next();
    Ok(color)
}
