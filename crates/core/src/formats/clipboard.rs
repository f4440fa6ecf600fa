//! Pieces of a world as text: a snapshot for sand, and RLE for Life.

use super::detect::{self, Shape};
use super::patterns::rle;
use super::source::{Source, lines};
use super::{Format, Problem, ReadOptions};
use crate::draw::Clip;
use crate::limits::{MAX_DRAWN_RUNS, MAX_TEXT_BYTES};
use crate::sand::{Element, Grid};
use crate::{About, Error, Rect, Run, World};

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
        return Ok(rle::write_clip(clip, &rule));
    }
    let side = |cells| usize::try_from(cells).unwrap_or(usize::MAX);
    let mut piece = World::from(Grid::new(side(height), side(width)).map_err(Problem::from_error)?);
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
        (Shape::Pattern(Format::Rle), Some(rule)) => {
            let has_comments = source.text().trim_start().starts_with('#');
            Ok(rle::read_clip(&source, &rule)?.map(|clip| {
                let overflows =
                    |grid: Rect| clip.width() > grid.width || clip.height() > grid.height;
                Pasted { stands_alone: has_comments || world.bounds().is_some_and(overflows), clip }
            }))
        }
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

fn push(runs: &mut Vec<Run>, run: Run) -> Result<(), Problem> {
    run.append_to(runs);
    if runs.len() > MAX_DRAWN_RUNS {
        Err(Problem::from_error(Error::TooMuchToDraw))
    } else {
        Ok(())
    }
}
