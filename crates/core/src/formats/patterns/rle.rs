//! RLE: a [head](super::rle_head) of notes and a header, then [items](super::rle_items).

use super::Pattern;
use super::cells::{Cells, TOO_MANY};
use super::notes::{Notes, SECOND_PATTERN};
use super::reach::Reach;
use super::rle_head::Head;
use super::rle_items::{self, Items};
use super::setting::{Setting, Tables};
use crate::automaton::Automaton;
use crate::draw::Clip;
use crate::formats::post::rle_in;
use crate::formats::{Problem, ReadOptions};
use crate::life::{AnyRule, Expanse, Grid};
use crate::limits::{MAX_DRAWN_RUNS, MAX_PATTERN_CELLS};
use crate::text::source::{Source, filled_lines};
use crate::{Rect, Run};

const MAX_CLIP_SPAN: u64 = Reach::AT_START.span();

pub(super) fn read<'a>(
    source: &Source<'a>,
    text: &'a str,
    tables: Tables<'_>,
) -> Result<Pattern<'a>, Problem> {
    let Head { mut notes, size, position, body } = Head::read(source, text)?;
    let setting = Setting::read(source, notes.rule, tables)?;
    let items = || Items::new(source, body, notes.reach(), &setting.rule);
    check_population(items())?;
    let [left, top] = position.unwrap_or_else(|| corner_on(setting.grid, size));
    let (mut items, mut cells) = (items(), Cells::new(source, &setting, &notes));
    while let Some(run) = items.next().transpose()? {
        setting.state(run.state.into()).map_err(|why| items.problem(why))?;
        cells.add_run(Run { x: left + run.x, y: top + run.y, ..run }, items.place())?;
    }
    read_ending(&items, size, &mut notes);
    Ok(Pattern { cells: cells.finish()?, setting, notes })
}

/// What follows the header that `text` opens with.
pub(crate) fn after_header(text: &str) -> Option<&str> {
    Some(Head::read(&Source::new(text, false).ok()?, text).ok()?.body)
}

/// Notes what was doubtful in the items, and the text after them.
fn read_ending<'a>(items: &Items<'_, 'a>, size: [u64; 2], notes: &mut Notes<'a>) {
    if let Some(letter) = items.first_odd_letter {
        notes.doubt(letter, "this letter, and any other but b, is read as a live cell");
    }
    if items.seems_cut_off(size) {
        notes.doubt(items.rest(), "the pattern seems to be cut off: it ends here without its !");
    }
    filled_lines(items.rest()).for_each(|line| notes.keep(line));
    // A viewer's script names patterns too, and has a warning of its own.
    let mut pieces = items.rest().split("[[");
    let above = pieces.next().and_then(rle_in);
    if let Some(second) = above.or_else(|| pieces.find_map(|it| rle_in(it.split_once("]]")?.1))) {
        notes.doubt(second, SECOND_PATTERN);
    }
}

/// A few counts can stand for more cells than there is room for, so they are added up first.
fn check_population(mut items: Items<'_, '_>) -> Result<(), Problem> {
    let mut population = 0;
    while let Some(run) = items.next().transpose()? {
        population += run.len;
        if population > MAX_PATTERN_CELLS {
            return Err(items.problem(TOO_MANY));
        }
    }
    Ok(())
}

/// The cells of RLE that names no rule but `rule`, with or without marks, no grid, and no more runs than can be drawn.
/// A clip has no room for a warning, so RLE that deserves one is no clip either.
pub(crate) fn read_clip(source: &Source<'_>, rule: &AnyRule) -> Result<Option<Clip>, Problem> {
    let Head { mut notes, size, body, .. } = Head::read(source, source.text().trim())?;
    let options = ReadOptions { table: Some(rule.clone()), ..ReadOptions::default() };
    let is_ours = |it: &Setting| {
        let has_fewer_marks = it.rule.unmarked().is_some_and(|bare| rule.unmarked() == Some(bare))
            && it.rule.states().len() <= rule.states().len();
        it.grid == Grid::default() && (it.rule == *rule || has_fewer_marks)
    };
    let named = Setting::read(source, notes.rule, Tables { own: None, options: Some(&options) });
    if notes.rule.is_some() && !named.as_ref().is_ok_and(is_ours) {
        return Ok(None);
    }
    let setting = Setting { rule: rule.clone(), grid: Grid::default() };
    let (mut items, mut runs) = (Items::new(source, body, Reach::AT_START, rule), Vec::new());
    while let Some(run) = items.next().transpose()? {
        setting.state(run.state.into()).map_err(|why| items.problem(why))?;
        run.append_to(&mut runs);
        if runs.len() > MAX_DRAWN_RUNS {
            return Ok(None);
        }
    }
    read_ending(&items, size, &mut notes);
    let [width, height] = size.map(|side| side.min(MAX_CLIP_SPAN));
    Ok(notes.doubts.is_empty().then(|| Clip::new(width, height, runs)))
}

/// A pattern without a position goes in the middle of a grid, if its header says that it fits.
fn corner_on(grid: Grid, size: [u64; 2]) -> [i64; 2] {
    let fits =
        |axis: usize| size[axis] > 0 && (grid.size[axis] == 0 || size[axis] <= grid.size[axis]);
    if grid != Grid::default() && fits(0) && fits(1) {
        size.map(|side| -((side.min(MAX_CLIP_SPAN) / 2) as i64))
    } else {
        grid.corner()
    }
}

/// `None` if the text would be too long to open again.
pub(super) fn write(
    cells: &Expanse,
    setting: &Setting,
    generation: u128,
    notes: &str,
) -> Option<String> {
    let Rect { x, y, width, height } = cells.extent();
    let mut text = format!("#CXRLE Pos={x},{y}");
    if generation > 0 {
        text += &format!(" Gen={generation}");
    }
    text += &format!("\n{notes}x = {width}, y = {height}, rule = {setting}\n");
    let runs = cells.all_runs().map(|run| Run { x: run.x - x, y: run.y - y, ..run });
    rle_items::write(&mut text, runs, &setting.rule).then_some(())?;
    if setting.rule.is_own_table() {
        text.extend(["\n", setting.rule.text()?]);
    }
    Some(text)
}

pub(crate) fn write_clip(clip: &Clip, rule: &AnyRule) -> Result<String, Problem> {
    if clip.width().max(clip.height()) > MAX_CLIP_SPAN {
        return Err(Problem::new("the piece is past the limit of 2^60 cells each way".into()));
    }
    let mut text = format!("x = {}, y = {}, rule = {rule}\n", clip.width(), clip.height());
    rle_items::write(&mut text, clip.runs().iter().copied(), rule);
    Ok(text)
}
