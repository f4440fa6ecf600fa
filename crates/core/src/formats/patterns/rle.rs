//! RLE: `#` lines, a header such as `x = 3, y = 3, rule = B3/S23`, and [items](super::rle_items).

use super::Pattern;
use super::cells::Cells;
use super::notes::{self, Notes, position, saturated, tagged};
use super::rle_items::{self, Items, MAX_SPAN};
use super::setting::{Grid, Setting};
use crate::draw::Clip;
use crate::formats::Problem;
use crate::formats::source::{
    Source, end_of, filled_lines, first_line, is_space, is_space_or_comma, starting_at,
};
use crate::life::{Rule, Universe};
use crate::limits::{MAX_DRAWN_RUNS, MAX_PATTERN_CELLS};
use crate::{About, Rect, Run};

/// All that comes before the items.
#[derive(Default)]
struct Head<'a> {
    notes: Notes<'a>,
    /// The width and height that the header claims, or 0.
    size: [u64; 2],
    position: Option<[i64; 2]>,
    body: &'a str,
}

pub(super) fn read<'a>(source: &Source<'a>, text: &'a str) -> Result<Pattern<'a>, Problem> {
    let Head { mut notes, size, position, body } = Head::read(source, text)?;
    let setting = Setting::read(source, notes.rule)?;
    check_population(source, body, setting)?;
    let unplaced = || setting.grid.map_or([0, 0], |grid| corner_on(grid, size));
    let [left, top] = position.unwrap_or_else(unplaced);
    let (mut items, mut cells) = (Items::new(source, body), Cells::new(source, setting.rule));
    while let Some(run) = items.next().transpose()? {
        if setting.is_alive(run.state.into()).map_err(|why| items.problem(why))? {
            cells.add([left + run.x, top + run.y], run.len, items.place())?;
        }
    }
    filled_lines(items.rest()).for_each(|line| notes.keep(line));
    Ok(Pattern { universe: cells.finish()?, setting, notes })
}

/// The pattern in a forum's post: the text from its header on, or from the `#` lines just above that.
pub(crate) fn quoted_in(post: &str) -> Option<&str> {
    /// A longer text is no post.
    const MOST_LINES: usize = 100;
    let mut comments = None;
    for line in filled_lines(post).take(MOST_LINES) {
        let line = line.trim_start_matches("[code]");
        if line.strip_prefix('x').is_some_and(|rest| rest.trim_start().starts_with('=')) {
            return Some(starting_at(post, comments.unwrap_or(line)));
        }
        comments = line.starts_with('#').then(|| comments.unwrap_or(line));
    }
    None
}

/// A few counts can stand for more cells than there is room for, so they are added up first.
fn check_population(source: &Source<'_>, body: &str, setting: Setting) -> Result<(), Problem> {
    let (mut items, mut population) = (Items::new(source, body), 0);
    while let Some(run) = items.next().transpose()? {
        population += if setting.is_alive(run.state.into()) == Ok(true) { run.len } else { 0 };
        if population > MAX_PATTERN_CELLS {
            return Err(items
                .problem("pattern too large: the limit is 2^28 live cells, except in macrocell"));
        }
    }
    Ok(())
}

/// The cells of RLE that names no rule but `rule`, no grid, and no more runs than can be drawn.
pub(crate) fn read_clip(source: &Source<'_>, rule: &str) -> Result<Option<Clip>, Problem> {
    let Head { notes, size: [width, height], body, .. } = Head::read(source, source.text())?;
    let is_ours = |named: &str| named.parse().is_ok_and(|named: Rule| named.to_string() == rule);
    if !notes.rule.is_none_or(is_ours) {
        return Ok(None);
    }
    let (mut items, mut runs) = (Items::new(source, body), Vec::new());
    while let Some(run) = items.next().transpose()? {
        Setting::default().is_alive(run.state.into()).map_err(|why| items.problem(why))?;
        run.append_to(&mut runs);
        if runs.len() > MAX_DRAWN_RUNS {
            return Ok(None);
        }
    }
    Ok(Some(Clip::new(width.min(MAX_SPAN), height.min(MAX_SPAN), runs)))
}

/// A pattern without a position goes in the middle of a grid, if its header says that it fits.
fn corner_on(Grid { window, .. }: Grid, [width, height]: [u64; 2]) -> [i64; 2] {
    if (1..=window.width).contains(&width) && (1..=window.height).contains(&height) {
        [width, height].map(|side| -(side as i64 / 2))
    } else {
        [window.x, window.y]
    }
}

impl<'a> Head<'a> {
    fn read(source: &Source<'_>, text: &'a str) -> Result<Self, Problem> {
        let mut head = Self { body: text, ..Self::default() };
        head.read_notes(source)?;
        let (noted_rule, header) = (head.notes.rule, head.body);
        if head.accept_key("x") {
            let width = head.number();
            let height = head.accept_key("y").then(|| head.number()).flatten();
            head.size = width.zip(height).map(Into::into).ok_or_else(|| {
                source.problem(header, "bad dimensions: expected a header like \"x = 3, y = 3\"")
            })?;
            let rule = head.accept_key("rule").then(|| head.rule()).flatten();
            head.read_notes(source)?;
            head.notes.rule = rule.or(noted_rule).or(head.notes.rule);
        }
        Ok(head)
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
            if let Some(pair) = field(fields, "Pos") {
                self.position = Some(position(source, pair)?);
            }
            return field(fields, "Gen").map_or(Ok(()), |n| self.notes.set_generation(source, n));
        }
        match tagged(line) {
            (Some('r'), rule) if !rule.is_empty() => self.notes.rule = Some(rule),
            (Some('R'), rule) if rule.contains('/') || rule.parse::<Rule>().is_ok() => {
                self.notes.rule = Some(rule)
            }
            (Some('P' | 'R'), pair) if pair.starts_with(|c| matches!(c, '0'..='9' | '-' | '+')) => {
                self.position.get_or_insert(position(source, pair)?);
            }
            _ => self.notes.keep(line),
        }
        Ok(())
    }

    /// Takes `key =`, and what separates it from the value before.
    fn accept_key(&mut self, key: &str) -> bool {
        self.body = self.body.trim_start_matches(is_space_or_comma);
        let (name, rest) = self.body.split_at_checked(key.len()).unwrap_or_default();
        let value = rest.trim_start().strip_prefix('=').filter(|_| name.eq_ignore_ascii_case(key));
        self.body = value.map_or(self.body, |value| value.trim_start_matches(is_space));
        value.is_some()
    }

    fn number(&mut self) -> Option<u64> {
        let rest = self.body.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &self.body[..self.body.len() - rest.len()];
        self.body = rest;
        saturated(digits)
    }

    /// The rest of the line, up to any items on it. A rule may have spaces, as `Day & Night` does.
    fn rule(&mut self) -> Option<&'a str> {
        let line = first_line(self.body);
        let is_items = |word: &&str| {
            word.contains(['$', '!'])
                || word.contains('o')
                    && word.bytes().all(|b| matches!(b, b'0'..=b'9' | b'b' | b'o'))
        };
        let items = line.split_whitespace().skip(1).find(is_items).unwrap_or(end_of(line));
        let rule = &line[..line.len() - starting_at(line, items).len()];
        self.body = &self.body[rule.len()..];
        Some(rule.trim_end_matches(is_space_or_comma)).filter(|rule| !rule.is_empty())
    }
}

/// The value of `Pos=1,2` or `Gen = 3`: all up to the next key.
fn field<'a>(fields: &'a str, key: &str) -> Option<&'a str> {
    let value = fields.split_once(key)?.1.trim_start().strip_prefix('=')?;
    value.split(char::is_uppercase).next().map(str::trim)
}

/// `None` if the text would be too long to open again.
pub(super) fn write(universe: &Universe, setting: Setting, about: &About) -> Option<String> {
    let Rect { x, y, width, height } = universe.extent();
    let mut text = format!("#CXRLE Pos={x},{y}");
    if about.generation > 0 {
        text += &format!(" Gen={}", about.generation);
    }
    text.push('\n');
    notes::write(&mut text, about, ["#N ", "#O ", "#C "]);
    text += &format!("x = {width}, y = {height}, rule = {setting}\n");
    let runs = universe.runs().map(|run| Run { x: run.x - x, y: run.y - y, ..run });
    rle_items::write(&mut text, runs).then_some(text)
}

pub(crate) fn write_clip(clip: &Clip, rule: &str) -> String {
    let mut text = format!("x = {}, y = {}, rule = {rule}\n", clip.width(), clip.height());
    rle_items::write(&mut text, clip.runs().iter().copied());
    text
}
