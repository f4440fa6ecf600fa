//! RLE: a [head](super::rle_head) of notes and a header, then [items](super::rle_items).

use super::Pattern;
use super::cells::{Cells, TOO_MANY};
use super::notes::{Notes, SECOND_PATTERN};
use super::reach::Reach;
use super::rle_head::Head;
use super::rle_items::{self, Items};
use super::setting::{Grid, Setting};
use crate::draw::Clip;
use crate::formats::Problem;
use crate::formats::post::rle_in;
use crate::life::Universe;
use crate::limits::{MAX_DRAWN_RUNS, MAX_PATTERN_CELLS};
use crate::text::source::{Source, filled_lines};
use crate::{Rect, Run};

const MAX_CLIP_SPAN: u64 = Reach::AT_START.span();

pub(super) fn read<'a>(source: &Source<'a>, text: &'a str) -> Result<Pattern<'a>, Problem> {
    let Head { mut notes, size, position, body } = Head::read(source, text)?;
    let (setting, reach) = (Setting::read(source, notes.rule)?, notes.reach());
    check_population(Items::new(source, body, reach), setting)?;
    let unplaced = || setting.grid.map_or([0, 0], |grid| corner_on(grid, size));
    let [left, top] = position.unwrap_or_else(unplaced);
    let mut items = Items::new(source, body, reach);
    let mut cells = Cells::new(source, setting.rule, reach);
    while let Some(run) = items.next().transpose()? {
        if setting.is_alive(run.state.into()).map_err(|why| items.problem(why))? {
            cells.add([left + run.x, top + run.y], run.len, items.place())?;
        }
    }
    read_ending(&items, size, &mut notes);
    Ok(Pattern { universe: cells.finish()?, setting, notes })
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
fn check_population(mut items: Items<'_, '_>, setting: Setting) -> Result<(), Problem> {
    let mut population = 0;
    while let Some(run) = items.next().transpose()? {
        population += if setting.is_alive(run.state.into()) == Ok(true) { run.len } else { 0 };
        if population > MAX_PATTERN_CELLS {
            return Err(items.problem(TOO_MANY));
        }
    }
    Ok(())
}

/// The cells of RLE that names no rule but `rule`, no grid, and no more runs than can be drawn.
/// A clip has no room for a warning, so RLE that deserves one is no clip either.
pub(crate) fn read_clip(source: &Source<'_>, rule: &str) -> Result<Option<Clip>, Problem> {
    let Head { mut notes, size, body, .. } = Head::read(source, source.text().trim())?;
    let is_ours = |setting: Setting| !setting.has_marks && setting.to_string() == rule;
    if notes.rule.is_some() && !Setting::read(source, notes.rule).is_ok_and(is_ours) {
        return Ok(None);
    }
    let (mut items, mut runs) = (Items::new(source, body, Reach::AT_START), Vec::new());
    while let Some(run) = items.next().transpose()? {
        Setting::default().is_alive(run.state.into()).map_err(|why| items.problem(why))?;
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
fn corner_on(Grid { window, .. }: Grid, [width, height]: [u64; 2]) -> [i64; 2] {
    if (1..=window.width).contains(&width) && (1..=window.height).contains(&height) {
        [width, height].map(|side| -(side as i64 / 2))
    } else {
        [window.x, window.y]
    }
}

/// `None` if the text would be too long to open again.
pub(super) fn write(
    universe: &Universe,
    setting: Setting,
    generation: u128,
    notes: &str,
) -> Option<String> {
    let Rect { x, y, width, height } = universe.extent();
    let mut text = format!("#CXRLE Pos={x},{y}");
    if generation > 0 {
        text += &format!(" Gen={generation}");
    }
    text += &format!("\n{notes}x = {width}, y = {height}, rule = {setting}\n");
    let runs = universe.runs().map(|run| Run { x: run.x - x, y: run.y - y, ..run });
    rle_items::write(&mut text, runs).then_some(text)
}

pub(crate) fn write_clip(clip: &Clip, rule: &str) -> Result<String, Problem> {
    if clip.width().max(clip.height()) > MAX_CLIP_SPAN {
        return Err(Problem::new("the piece is past the limit of 2^60 cells each way".into()));
    }
    let mut text = format!("x = {}, y = {}, rule = {rule}\n", clip.width(), clip.height());
    rle_items::write(&mut text, clip.runs().iter().copied());
    Ok(text)
}
