//! MCell (`.mcl`): lines that each open with a keyword, of which `#L` holds the cells.

use super::Pattern;
use super::cells::Cells;
use super::notes::{Notes, saturated};
use super::reach::Reach;
use super::setting::{Setting, Tables, fitting};
use crate::formats::Problem;
use crate::life::{AnyRule, Edges, Grid};
use crate::text::problem::quote;
use crate::text::source::{Source, filled_lines};
use crate::{Rect, Run};

/// The games whose `#RULE` is in a notation of Golly's.
const GAMES: [&str; 3] = ["Life", "Generations", "Larger than Life"];
/// HistoricalLife, as the game `Rules table` has it. Further entries add states that are marks too.
const HISTORICAL: &str = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";

/// What follows a keyword, on each line that has it.
fn values<'a>(text: &'a str, keyword: &'static str) -> impl Iterator<Item = &'a str> {
    let after = filled_lines(text).filter_map(move |line| line.strip_prefix(keyword));
    after.filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
}

pub(super) fn read<'a>(
    source: &Source<'a>,
    text: &'a str,
    tables: Tables<'_>,
) -> Result<Pattern<'a>, Problem> {
    let value = |keyword| values(text, keyword).next().map(str::trim);
    let mut notes = Notes::default();
    values(text, "#D").for_each(|line| notes.comment(line));
    notes.rule = value("#GOLLY").or(value("#RULE"));
    let marks = notes.rule.and_then(|rule| rule.strip_prefix(HISTORICAL));
    let mut setting = match value("#GAME").filter(|_| value("#GOLLY").is_none()) {
        _ if marks.is_some() => {
            Setting { rule: AnyRule::spelled("LifeHistory")?, grid: Grid::default() }
        }
        Some(game) if !GAMES.iter().any(|known| known.eq_ignore_ascii_case(game)) => {
            let rule = notes.rule.map_or(String::new(), |rule| format!(" {}", quote(rule)));
            let message =
                format!("unsupported rule{rule}: Sandbox does not have MCell's {}", quote(game));
            return Err(source.problem(game, message));
        }
        _ => Setting::read(source, notes.rule, tables)?,
    };
    if let Some(board) = value("#BOARD") {
        let wraps = value("#WRAP").is_some_and(|wrap| wrap != "0");
        setting.grid = grid(source, &setting.rule, board, wraps)?;
        notes.rule = Some(board);
    }
    let has_more_marks = marks.is_some_and(|more| more.starts_with(','));
    let mut cells = Cells::new(source, &setting, &notes);
    each_run(source, text, &mut |mut run, place| {
        run.state = match run.state {
            3 | 5 if has_more_marks => 8 - run.state,
            8 if has_more_marks => 4,
            state => setting.state(state.into()).unwrap_or_else(|_| {
                notes.doubt(
                    place,
                    "the rule has no such state, so this cell and any like it are read as alive",
                );
                1
            }),
        };
        cells.add_run(run, place)
    })?;
    let mut cells = cells.finish()?;
    if setting.grid.is_bounded() {
        // MCell puts a pattern in the middle of its board.
        let Rect { width, height, .. } = crate::automaton::Automaton::extent(&cells);
        let room =
            |axis: usize| (setting.grid.size[axis] + 1).saturating_sub([width, height][axis]) / 2;
        let by = [0, 1].map(|axis| setting.grid.corner()[axis] + room(axis) as i64);
        cells.translate(by).map_err(Problem::from_error)?;
    }
    Ok(Pattern { cells, setting, notes })
}

fn grid(source: &Source<'_>, rule: &AnyRule, board: &str, wraps: bool) -> Result<Grid, Problem> {
    let sides = board
        .split_once(['x', 'X'])
        .and_then(|(a, b)| saturated(a.trim()).zip(saturated(b.trim())));
    let size = sides.ok_or("expected a board like 300x200").map(Into::into);
    let grid = size.and_then(|size| Grid { size, edges: Edges::wrapping(wraps) }.checked());
    grid.and_then(|grid| fitting(rule, grid)).map_err(|why| {
        source.problem(board, format!("bad dimensions: {why}, found {}", quote(board)))
    })
}

/// Items are as in RLE, except that a letter from `a` to `j` comes before a state above 24.
fn each_run<'a>(
    source: &Source<'a>,
    text: &'a str,
    each: &mut dyn FnMut(Run, &'a str) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let (mut x, mut y, mut count, mut laps) = (0, 0, 0_u64, 0);
    let tags = values(text, "#L")
        .flat_map(|line| line.char_indices().map(move |(at, tag)| (tag, &line[at..])));
    for (tag, place) in tags.filter(|(tag, _)| !tag.is_whitespace()) {
        let len = count.max(1);
        match tag {
            _ if len.max(x).max(y) > Reach::AT_START.span() / 4 => {
                return Err(
                    source.problem(place, "bad dimensions: a count is past the limit of 2^58")
                );
            }
            '0'..='9' => count = 10 * count + u64::from(tag as u8 - b'0'),
            'a'..='j' => laps = tag as u8 - b'a' + 1,
            '.' => (x, count) = (x + len, 0),
            '$' => (x, y, count) = (0, y + len, 0),
            'A'..='X' => {
                let Some(state) = (24 * laps).checked_add(tag as u8 - b'A' + 1) else {
                    return Err(source.problem(place, "unknown character: the last state is jO"));
                };
                each(Run { x: x as i64, y: y as i64, len, state }, place)?;
                (x, count, laps) = (x + len, 0, 0);
            }
            _ => {
                let found = quote(&place[..tag.len_utf8()]);
                return Err(source.problem(
                    place,
                    format!("unknown character: expected ., A to X or $, found {found}"),
                ));
            }
        }
    }
    Ok(())
}
