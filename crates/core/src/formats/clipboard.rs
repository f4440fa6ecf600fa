//! Pieces of a world as text: a snapshot for sand, and RLE for Life.

use super::detect::Shape;
use super::patterns::rle;
use super::picture::{self, Alphabet, Picture, life_state};
use super::source::{Source, lines};
use super::{Format, Problem, mail, post};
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
        return rle::write_clip(clip, &rule);
    }
    let side = |cells| usize::try_from(cells).unwrap_or(usize::MAX);
    let mut piece = World::from(Grid::new(side(height), side(width)).map_err(Problem::from_error)?);
    if let Some(edit) = clip.paste(&piece, [0, 0]) {
        piece.apply(&edit);
    }
    super::write_bare(&piece, &About::default(), Format::Snapshot)
}

/// Reads text as a piece of `world`'s kind. Gives `None` for all else, and for text that deserves
/// a warning, which is for [`read`](super::read) to open or to refuse.
pub fn read_clip(text: &str, world: &World) -> Result<Option<Pasted>, Problem> {
    if text.len() > MAX_TEXT_BYTES {
        return Ok(None);
    }
    let text = mail::undone(text, "");
    let mut source = Source::new(&text, false)?;
    if let Some(clip) = picture(&source, world)? {
        return Ok(Some(Pasted { clip, stands_alone: false }));
    }
    let shape = post::shape_within(&mut source, "");
    match (&shape, world.rule()) {
        _ if source.has_warnings() => Ok(None),
        (Shape::Pattern(Format::Rle), Some(rule)) => {
            let has_comments = source.text().trim_start().starts_with('#');
            Ok(rle::read_clip(&source, &rule)?.map(|clip| {
                let overflows =
                    |grid: Rect| clip.width() > grid.width || clip.height() > grid.height;
                Pasted { stands_alone: has_comments || world.bounds().is_some_and(overflows), clip }
            }))
        }
        (Shape::Sand(_), None)
        | (
            Shape::Board(_) | Shape::BareBoard(_) | Shape::SizedPicture(_) | Shape::NestedList,
            Some(_),
        ) => Ok(course_file(source, shape).map(|clip| Pasted { clip, stands_alone: true })),
        _ => Ok(None),
    }
}

fn course_file<'a>(mut source: Source<'a>, shape: Shape<'a>) -> Option<Clip> {
    let (recording, _) = super::read_as(&mut source, shape).ok()?;
    let world = recording.start();
    // A clip would lose them.
    let has_emitters = matches!(world, World::Sand(grid) if !grid.emitters().is_empty());
    Clip::copy(world, world.extent()).ok().filter(|_| !has_emitters && !source.has_warnings())
}

/// Rows of symbols without a header. They may be ragged, and a blank one is empty.
fn picture(source: &Source<'_>, world: &World) -> Result<Option<Clip>, Problem> {
    let is_life = world.rule().is_some();
    let alphabet: Alphabet =
        if is_life { life_state } else { |symbol| Element::from_symbol(symbol).map(|it| it as u8) };
    let is_comment = |row: &str| is_life && row.trim_start().starts_with('!');
    let is_drawn = |row: &str| row.chars().all(|c| alphabet(c).is_some() || c.is_whitespace());
    if !lines(source.text()).all(|row| is_comment(row) || is_drawn(row)) {
        return Ok(None);
    }
    let picture = Picture::new(source.text(), '!', alphabet);
    let [spaces, symbol] = picture.doubts();
    let is_doubtful = if is_life {
        spaces.or(symbol).is_some() || picture::second(picture.text).is_some()
    } else {
        spaces.is_some() && picture.text.contains('.')
    };
    if is_doubtful {
        return Ok(None);
    }
    let (mut runs, mut width, mut height) = (Vec::new(), 0, 0);
    for row in lines(picture.text).filter(|row| !is_comment(row)) {
        width =
            picture.read_row(source, row, height, &mut |run, _| push(&mut runs, run))?.max(width);
        height += 1;
    }
    Ok((width > 0).then(|| Clip::new(width, height as u64, runs)))
}

fn push(runs: &mut Vec<Run>, run: Run) -> Result<(), Problem> {
    run.append_to(runs);
    if runs.len() > MAX_DRAWN_RUNS {
        Err(Problem::from_error(Error::TooMuchToDraw))
    } else {
        Ok(())
    }
}
