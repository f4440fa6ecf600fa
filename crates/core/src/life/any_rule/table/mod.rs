//! Golly's `.rule` files: a list of transitions or a tree, and the states' names and colours.

mod compile;
mod legend;
mod transitions;
mod transitions_text;
mod tree;

pub(super) use legend::Legend;
pub(crate) use transitions::Transitions;
use tree::Tree;

use super::{AnyRule, Around, Family};
use crate::text::Problem;
use crate::text::problem::quote;
use crate::text::source::{Source, after_blanks, end_of, first_line, lines, starting_at, up_to};

const MAX_TEXT_BYTES: usize = 16 << 20;
const MAX_NAME: usize = 200;

pub(crate) struct Table {
    pub text: String,
    pub(super) legend: Vec<Legend>,
    /// What the tree was built from, unless the file has only the tree.
    pub transitions: Option<Transitions>,
    pub tree: Tree,
    pub keeps_empty_cells: bool,
}

impl Table {
    pub(super) fn next(&self, around: Around<'_>) -> u8 {
        match &self.transitions {
            Some(all) => all.first_match(around).map_or(around(0, 0), |it| it.output),
            None => self.tree.next(around),
        }
    }

    pub(super) fn is_hexagonal(&self) -> bool {
        self.transitions.as_ref().is_some_and(Transitions::is_hexagonal)
    }
}

/// Whether a table may be called so. Its name is also its file's.
pub(super) fn is_name(text: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || "-_+.'()~=@&!".contains(c);
    (1..=MAX_NAME).contains(&text.len()) && text.chars().all(is_allowed) && !text.starts_with('.')
}

/// The text from the line that opens a rule table, if it has one.
pub(crate) fn table_in(text: &str) -> Option<&str> {
    let opens_line = |at: &usize| {
        let before = text[..*at].trim_end_matches([' ', '\t', '\u{a0}', '\u{feff}']);
        before.is_empty() || before.ends_with(['\n', '\r'])
    };
    let mut places = text.match_indices('@').map(|(at, _)| at);
    places.find(|at| text[*at..].starts_with("@RULE") && opens_line(at)).map(|at| &text[at..])
}

impl AnyRule {
    /// Reads the text of a `.rule` file.
    pub fn from_table(text: &str) -> Result<Self, Problem> {
        let source = Source::new(text, false)?;
        let table = table_in(source.text()).ok_or_else(|| {
            fault(&source, first_line(after_blanks(source.text())), "a line like \"@RULE Name\"")
        })?;
        Self::read_table(&source, table)
    }

    /// Whether a text is a `.rule` file.
    pub fn is_table(text: &str) -> bool {
        after_blanks(text.trim_start_matches('\u{feff}')).starts_with("@RULE")
    }

    /// The name that a `.rule` file gives its rule.
    pub fn name_in(text: &str) -> Option<&str> {
        first_line(table_in(text)?)["@RULE".len()..].split_whitespace().next()
    }

    /// `text` is a slice of the source, from `@RULE` on.
    pub(crate) fn read_table(source: &Source<'_>, text: &str) -> Result<Self, Problem> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(source.problem(text, "rule table too large: the limit is 16 MiB of text"));
        }
        let name = Self::name_in(text).unwrap_or(end_of(first_line(text)));
        if !is_name(name) {
            return Err(fault(source, name, "a name of letters, digits, - and _ after @RULE"));
        }
        let (heading, body) = section(text, &["@TABLE", "@TREE"]).ok_or_else(|| {
            source.problem(text, "bad rule table: it has neither a @TABLE nor a @TREE")
        })?;
        let (transitions, tree) = if heading == "@TREE" {
            (None, Tree::read(source, body)?)
        } else {
            let transitions = transitions_text::read(source, text, body)?;
            let tree = compile::tree(&transitions).map_err(|why| source.problem(heading, why))?;
            (Some(transitions), tree)
        };
        if tree.next(&|_, _| 0) != 0 {
            let message = format!("unsupported rule {}: it fills empty space", quote(name));
            return Err(source.problem(heading, message));
        }
        let body = |heading| section(text, &[heading]).map_or("", |(_, body)| body);
        let legend = legend::read(tree.states, body("@NAMES"), body("@COLORS"));
        // Line ends and what trails differ from copy to copy of one file.
        let text = lines(text.trim_end()).flat_map(|line| [line.trim_end(), "\n"]).collect();
        let keeps_empty_cells = tree.keeps_empty_cells();
        let table = Table { text, legend, transitions, tree, keeps_empty_cells };
        Ok(Self::new(name.into(), Family::Table(table)))
    }
}

/// The first of these headings in the text, and what is below it, up to the next of any kind.
fn section<'a>(text: &'a str, headings: &[&str]) -> Option<(&'a str, &'a str)> {
    let mut all = lines(text).map(str::trim).filter(|line| line.starts_with('@'));
    let heading =
        all.find_map(|it| it.split_whitespace().next().filter(|it| headings.contains(it)))?;
    let body = starting_at(text, end_of(first_line(starting_at(text, heading))));
    Some((heading, all.next().map_or(body, |next| up_to(body, next))))
}

/// The lines that say something, without their comments.
fn statements(body: &str) -> impl Iterator<Item = &str> {
    lines(body).filter_map(|line| Some(line.split('#').next()?.trim()).filter(|it| !it.is_empty()))
}

fn fault(source: &Source<'_>, found: &str, expected: &str) -> Problem {
    let named = if found.is_empty() { "nothing".into() } else { quote(found) };
    source.problem(found, format!("bad rule table: expected {expected}, found {named}"))
}

/// Reads the value of `n_states` or `num_states`.
fn number_of_states(source: &Source<'_>, value: &str) -> Result<usize, Problem> {
    let states = value.parse().ok().filter(|states| (2..=256).contains(states));
    states.ok_or_else(|| fault(source, value, "from 2 to the limit of 256 states"))
}
