//! Pieces of a world as text, and the readings of it that automata share.

use super::Problem;
use super::detect::Shape;
use super::files::Files;
use super::picture::{Alphabet, Picture};
use super::source::{Source, lines};
use crate::draw::Clip;
use crate::error::check_sides;
use crate::limits::{MAX_DRAWN_RUNS, MAX_TEXT_BYTES};
use crate::registry::each;
use crate::{Error, Run, State, World};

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

/// The clipboard's text for a piece of `world`: a snapshot for sand, and RLE for Life.
pub fn write_clip(clip: &Clip, world: &World) -> Result<String, Problem> {
    each!(world, it => it.write_clip(clip))
}

/// Reads text as a piece of `world`'s kind. Gives `None` for all else, and for text that deserves
/// a warning, which is for [`read`](super::read) to open or to refuse.
pub fn read_clip(text: &str, world: &World) -> Result<Option<Pasted>, Problem> {
    if text.len() > MAX_TEXT_BYTES { Ok(None) } else { each!(world, it => it.read_clip(text)) }
}

/// A line of symbols for each row.
pub(super) fn write_symbols(clip: &Clip, states: &[State]) -> Result<String, Problem> {
    let side = |cells| usize::try_from(cells).unwrap_or(usize::MAX);
    check_sides(side(clip.height()), side(clip.width())).map_err(Problem::from_error)?;
    let (mut text, mut runs) = (String::new(), clip.runs().iter().peekable());
    for y in 0..clip.height() as i64 {
        let mut row = vec![states[0].symbol; clip.width() as usize];
        while let Some(run) = runs.next_if(|run| run.y == y) {
            let state = states.get(usize::from(run.state)).ok_or_else(|| {
                Problem::new("the piece has a state that this world has not".into())
            })?;
            row[run.x as usize..run.end() as usize].fill(state.symbol);
        }
        text.extend(row.into_iter().chain(['\n']));
    }
    Ok(text)
}

/// The same below a snapshot's header.
pub(super) fn write_snapshot(clip: &Clip, states: &[State]) -> Result<String, Problem> {
    Ok(format!("{} {}\n0\n{}", clip.height(), clip.width(), write_symbols(clip, states)?))
}

/// Undoes [`write_symbols`]. Where most letters are symbols, only even rows tell a piece from words.
pub(super) fn read_symbols(text: &str, states: &[State]) -> Result<Option<Pasted>, Problem> {
    let (mut runs, mut width, mut y) = (Vec::new(), None, 0);
    for row in lines(text.trim()).map(str::trim) {
        let mut x = 0;
        for symbol in row.chars() {
            match states.iter().position(|state| state.symbol == symbol) {
                None => return Ok(None),
                Some(0) => {}
                Some(state) => push(&mut runs, Run { x, y, len: 1, state: state as u8 })?,
            }
            x += 1;
        }
        if *width.get_or_insert(x) != x {
            return Ok(None);
        }
        y += 1;
    }
    let clip = width.map(|width| Clip::new(width as u64, y as u64, runs));
    Ok(clip.map(|clip| Pasted { clip, stands_alone: false }))
}

pub(super) fn course_file<'a>(mut source: Source<'a>, shape: Shape<'a>) -> Option<Pasted> {
    let (recording, _) = super::read_as(&mut source, shape, Default::default()).ok()?;
    let world = recording.start();
    // A clip would lose emitters.
    let is_whole = world.emitters().next().is_none() && !source.has_warnings();
    let clip = Clip::copy(world, world.extent()).ok().filter(|_| is_whole)?;
    Some(Pasted { clip, stands_alone: true })
}

/// Rows of symbols without a header. They may be ragged, and a blank one is empty.
pub(super) fn picture(
    source: &Source<'_>,
    alphabet: Alphabet,
    is_comment: fn(&str) -> bool,
    is_doubtful: fn(&Picture<'_>) -> bool,
) -> Result<Option<Pasted>, Problem> {
    let is_drawn = |row: &str| row.chars().all(|c| alphabet(c).is_some() || c.is_whitespace());
    if !lines(source.text()).all(|row| is_comment(row) || is_drawn(row)) {
        return Ok(None);
    }
    let picture = Picture::new(source.text(), '!', alphabet);
    if is_doubtful(&picture) {
        return Ok(None);
    }
    let (mut runs, mut width, mut height) = (Vec::new(), 0, 0);
    for row in lines(picture.text).filter(|row| !is_comment(row)) {
        width =
            picture.read_row(source, row, height, &mut |run, _| push(&mut runs, run))?.max(width);
        height += 1;
    }
    let clip = (width > 0).then(|| Clip::new(width, height as u64, runs));
    Ok(clip.map(|clip| Pasted { clip, stands_alone: false }))
}

fn push(runs: &mut Vec<Run>, run: Run) -> Result<(), Problem> {
    run.append_to(runs);
    if runs.len() > MAX_DRAWN_RUNS {
        Err(Problem::from_error(Error::TooMuchToDraw))
    } else {
        Ok(())
    }
}
