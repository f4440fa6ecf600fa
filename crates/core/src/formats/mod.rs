//! Text in, text out: every file format that Sandbox reads or writes.
//!
//! [`read`] tells formats apart by content and always gives a [`Recording`], so that callers have
//! one path whatever the file was. Whatever is wrong with a file is a [`Problem`].

mod clipboard;
mod course;
mod detect;
mod format;
mod live_replay;
pub(crate) mod output;
mod patterns;
pub(crate) mod plain_replay;
mod problem;
mod recording;
mod source;

pub use clipboard::{Pasted, read_clip, write_clip};
pub(crate) use course::{COURSE_COLS, COURSE_ROWS};
pub use format::Format;
pub use live_replay::packed_recording;
pub use plain_replay::PlainReplay;
pub use problem::Problem;
pub(crate) use problem::counted;
pub use recording::{write_recording, write_recording_in_pieces};

use crate::limits::MAX_TEXT_BYTES;
use crate::{About, Recording, World};
use detect::Shape;
use source::Source;

/// How to [`read`] a file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Refuse what the course's own program would refuse. That includes a byte-order mark, so
    /// leave it in the text, as U+FEFF, when decoding.
    pub strict: bool,
    /// The file's name, if it has one. It matters only where the content fits two formats.
    pub file_name: String,
}

/// A file that has been [`read`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The run that the file holds or starts.
    pub recording: Recording,
    /// What was skipped or ignored: one warning for each kind of oddity, at its first occurrence.
    pub warnings: Vec<Problem>,
    /// What the file was read as.
    pub format: Format,
}

/// Reads a file in any format that Sandbox knows.
///
/// ```
/// use sandbox_core::formats::{ReadOptions, read};
///
/// let opened = read("2 3\n0\n.o.\n###\n", &ReadOptions::default()).unwrap();
/// assert_eq!(opened.recording.start().population(), 1);
///
/// let problem = read("2 3\n0\n.O.\n###\n", &ReadOptions::default()).unwrap_err();
/// assert_eq!((problem.line(), problem.column()), (Some(3), Some(2)));
/// ```
pub fn read(text: &str, options: &ReadOptions) -> Result<Opened, Problem> {
    check_length(text)?;
    let mut source = Source::new(text, options.strict)?;
    let text = source.text();
    let (recording, format) = match detect::shape(text, &options.file_name) {
        Shape::Recording => (recording::read(&source)?, Format::Recording),
        Shape::Sand(header) => {
            let grid = course::sand::read(&mut source, header)?;
            (Recording::new(grid.into()), Format::SandWorld)
        }
        Shape::Board(header) => {
            let board = course::board::read(&mut source, header)?;
            (Recording::new(board.into()), Format::Board)
        }
        Shape::BareBoard(values) => {
            let board = course::board::read_bare(&mut source, values)?;
            (Recording::new(board.into()), Format::Board)
        }
        Shape::BareSand => return Err(course::sand::missing_header(&source)),
        Shape::Html if packed_recording(text).is_some() => return Err(live_replay::still_packed()),
        Shape::Html => (plain_replay::import(&mut source)?, Format::PlainReplay),
        Shape::Pattern(format) => (patterns::read(&mut source, text, format)?, format),
        Shape::Foreign(name) => return Err(Problem::new(format!("unsupported format: {name}"))),
        Shape::Unknown => {
            let pattern =
                patterns::rle::quoted_in(text).ok_or_else(|| course::no_format_fits(&source))?;
            source.warn(text, "skipped the text above the pattern");
            (patterns::read(&mut source, pattern, Format::Rle)?, Format::Rle)
        }
    };
    Ok(Opened { recording, warnings: source.into_warnings(), format })
}

/// Reads a recording of any length, for a program that takes back what it has stored itself.
pub fn read_stored_recording(text: &str) -> Result<Recording, Problem> {
    if !text.starts_with(recording::SIGNATURE) {
        return Err(Problem::new("damaged recording: its first line is missing".into()));
    }
    recording::read(&Source::new(text, false)?)
}

fn check_length(text: &str) -> Result<(), Problem> {
    if text.len() > MAX_TEXT_BYTES {
        let limit = MAX_TEXT_BYTES >> 20;
        return Err(Problem::new(format!("file too large: the limit is {limit} MiB of text")));
    }
    Ok(())
}

/// Writes one frame, with as much of `about` as the format has room for. A format that would lose
/// a cell, the rule or the grid refuses.
pub fn write(world: &World, about: &About, format: Format) -> Result<String, Problem> {
    format.check(world)?;
    match (format, world) {
        (Format::SandWorld, World::Sand(grid)) => Ok(course::sand::write(grid, grid.emitters())),
        (Format::Snapshot, World::Sand(grid)) => Ok(course::sand::write(grid, &[])),
        (Format::Board, World::Board(board)) => Ok(course::board::write(board)),
        (Format::Recording, _) => {
            let mut recording = Recording::new(world.clone());
            recording.about_mut().clone_from(about);
            Ok(write_recording(&recording))
        }
        (Format::PlainReplay, _) => {
            let mut replay = PlainReplay::new(world.extent(), 1, &about.title)?;
            replay.push(world);
            Ok(replay.finish())
        }
        _ => patterns::write(world, about, format),
    }
}
