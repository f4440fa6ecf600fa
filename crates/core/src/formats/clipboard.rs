//! Pieces of a world as text: a snapshot for sand, and RLE for Life.

use super::detect::{self, Shape};
use super::patterns::rle_items::{self, Items, MAX_SPAN};
use super::source::{Source, end_of, filled_lines, first_line, lines, starting_at};
use super::{Format, Problem, ReadOptions};
use crate::draw::Clip;
use crate::limits::{MAX_DRAWN_RUNS, MAX_TEXT_BYTES};
use crate::sand::{Element, Grid};
use crate::{About, Error, Run, World};

/// Text that can be pasted into a world.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pasted {
    /// Its cells.
    pub clip: Clip,
    /// Whether it may as well be meant as a world of its own: a course file, or RLE with comments
    /// or too large for this world.
    pub stands_alone: bool,
}

/// The clipboard's text for a piece of `world`.
pub fn write_clip(clip: &Clip, world: &World) -> Result<String, Problem> {
    let (width, height) = (clip.width(), clip.height());
    if let Some(rule) = world.rule() {
        let mut text = format!("x = {width}, y = {height}, rule = {rule}\n");
        rle_items::write(&mut text, clip.runs().iter().copied());
        return Ok(text);
    }
    let side = |cells| usize::try_from(cells).unwrap_or(usize::MAX);
    let mut piece = World::from(Grid::new(side(height), side(width)).map_err(refusal)?);
    if let Some(edit) = clip.paste(&piece, [0, 0]) {
        piece.apply(&edit);
    }
    super::write(&piece, &About::default(), Format::Snapshot)
}

/// Reads text as a piece of `world`'s kind. Gives `None` for all else, which is for
/// [`read`](super::read) to open or to refuse.
pub fn read_clip(text: &str, world: &World) -> Result<Option<Pasted>, Problem> {
    if text.len() > MAX_TEXT_BYTES {
        return Ok(None);
    }
    let source = Source::new(text, false)?;
    if let Some(clip) = picture(source.text(), world)? {
        return Ok(Some(Pasted { clip, stands_alone: false }));
    }
    match (detect::shape(source.text(), ""), world.rule()) {
        (Shape::Rle, Some(rule)) => rle(&source, &rule, world),
        (Shape::Sand(_), None) | (Shape::Board(_) | Shape::BareBoard(_), Some(_)) => {
            Ok(course_file(text).map(|clip| Pasted { clip, stands_alone: true }))
        }
        _ => Ok(None),
    }
}

fn course_file(text: &str) -> Option<Clip> {
    let opened = super::read(text, &ReadOptions::default()).ok()?;
    let world = opened.recording.start();
    // A clip would lose them.
    let has_emitters = matches!(world, World::Sand(grid) if !grid.emitters().is_empty());
    Clip::copy(world, world.extent()).ok().filter(|_| !has_emitters)
}

/// Rows of symbols without a header. They may be ragged, and a blank one is empty.
fn picture(text: &str, world: &World) -> Result<Option<Clip>, Problem> {
    let is_life = world.rule().is_some();
    let state = |symbol| match symbol {
        'O' | 'o' | '*' | 'X' | '#' if is_life => Some(1),
        _ if is_life => (symbol == '.').then_some(0),
        _ => Element::from_symbol(symbol).map(|element| element as u8),
    };
    let rows = lines(text.trim()).map(str::trim).filter(|row| !(is_life && row.starts_with('!')));
    if !rows.clone().flat_map(str::chars).all(|symbol| state(symbol).is_some()) {
        return Ok(None);
    }
    let (mut runs, mut width, mut height) = (Vec::new(), 0, 0);
    for (row, y) in rows.zip(0..) {
        (width, height) = (row.len().max(width), y + 1);
        for (state, x) in row.chars().filter_map(state).zip(0..).filter(|&(state, _)| state != 0) {
            push(&mut runs, Run { x, y, len: 1, state })?;
        }
    }
    Ok((width > 0).then(|| Clip::new(width as u64, height as u64, runs)))
}

/// RLE that names no rule, or this one.
fn rle(source: &Source<'_>, rule: &str, world: &World) -> Result<Option<Pasted>, Problem> {
    let text = source.text();
    let first = filled_lines(text).find(|line| !line.starts_with('#')).unwrap_or(end_of(text));
    let mut body = starting_at(text, first);
    let comments = source.before(body);
    let mut named = filled_lines(comments).find_map(|line| line.strip_prefix("#r"));
    let mut size = [0, 0];
    if first.contains('=') {
        for (key, side) in ["x", "y"].into_iter().zip(&mut size) {
            let value = field(&mut body, key, |c| c.is_ascii_digit()).and_then(|n| n.parse().ok());
            *side = value.filter(|&side| side <= MAX_SPAN).ok_or_else(|| {
                source.problem(first, "bad dimensions: expected a header like \"x = 3, y = 3\"")
            })?;
        }
        named = field(&mut body, "rule", |c| !c.is_whitespace()).or(named);
    }
    if named.is_some_and(|named| !is_rule(named.trim(), rule)) {
        return Ok(None);
    }
    let (mut items, mut runs) = (Items::new(source, body), Vec::new());
    while let Some(run) = items.next().transpose()? {
        if run.state != 1 {
            return Err(items.problem("unknown character: expected a dead or a live cell"));
        }
        push(&mut runs, run)?;
    }
    let clip = Clip::new(size[0], size[1], runs);
    let overflows =
        world.bounds().is_some_and(|b| clip.width() > b.width || clip.height() > b.height);
    Ok(Some(Pasted { clip, stands_alone: overflows || !comments.trim().is_empty() }))
}

/// Takes `key = value` and any comma after it from the start of a header.
fn field<'a>(rest: &mut &'a str, key: &str, is_value: fn(char) -> bool) -> Option<&'a str> {
    let (name, value) = first_line(rest).split_once('=')?;
    if !name.trim().eq_ignore_ascii_case(key) {
        return None;
    }
    let value = value.trim_start();
    let value = &value[..value.find(|c| !is_value(c)).unwrap_or(value.len())];
    *rest = starting_at(rest, end_of(value)).trim_start_matches([' ', '\t', ',']);
    Some(value)
}

/// Whether `named` is a usual spelling of `rule`, which is in the form `B3/S23`.
fn is_rule(named: &str, rule: &str) -> bool {
    let (birth, survival) = rule.split_once('/').unwrap_or((rule, "S"));
    let spellings = [
        rule.to_owned(),
        format!("{birth}{survival}"),
        format!("{survival}/{birth}"),
        format!("{}/{}", &survival[1..], &birth[1..]),
    ];
    spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(named))
        || rule == "B3/S23" && named.eq_ignore_ascii_case("Life")
}

fn push(runs: &mut Vec<Run>, run: Run) -> Result<(), Problem> {
    run.append_to(runs);
    if runs.len() > MAX_DRAWN_RUNS { Err(refusal(Error::TooMuchToDraw)) } else { Ok(()) }
}

fn refusal(error: Error) -> Problem {
    Problem::new(error.to_string())
}
