//! Text in, text out: every file format that Sandbox reads or writes.
//!
//! [`read`] tells formats apart by content and always gives a [`Recording`], so that callers have
//! one path whatever the file was. Whatever is wrong with a file is a [`Problem`].

mod clipboard;
mod course;
mod detect;
mod live_replay;
mod patterns;
pub(crate) mod plain_replay;
mod problem;
mod recording;
mod source;

pub use clipboard::{Pasted, read_clip, write_clip};
pub use live_replay::packed_recording;
pub use plain_replay::PlainReplay;
pub use problem::Problem;
pub use recording::write_recording;

use crate::limits::MAX_TEXT_BYTES;
use crate::{About, Recording, World};
use detect::Shape;
use source::Source;

/// A kind of file that Sandbox reads and writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A sand grid with its emitters.
    SandWorld,
    /// A sand grid without its emitters. It reads back as a [`Format::SandWorld`].
    Snapshot,
    /// A bounded Life board of `0` and `1`.
    Board,
    /// A whole run: the start world, edits and markers.
    Recording,
    /// An HTML page that holds every frame as text.
    PlainReplay,
}

impl Format {
    const ALL: [Self; 5] =
        [Self::SandWorld, Self::Snapshot, Self::Board, Self::Recording, Self::PlainReplay];

    /// The name that stands for this format in scripts.
    pub fn name(self) -> &'static str {
        match self {
            Self::SandWorld => "world",
            Self::Snapshot => "snapshot",
            Self::Board => "dat",
            Self::Recording => "recording",
            Self::PlainReplay => "plain-replay",
        }
    }

    /// The format with this [name](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name() == name)
    }

    /// The usual file extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::SandWorld | Self::Snapshot => "txt",
            Self::Board => "dat",
            Self::Recording => "sandbox",
            Self::PlainReplay => "html",
        }
    }
}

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
    if text.len() > MAX_TEXT_BYTES {
        let limit = MAX_TEXT_BYTES >> 20;
        return Err(Problem::new(format!("file too large: the limit is {limit} MiB of text")));
    }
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
        Shape::Rle => return Err(unsupported("a Life pattern in RLE")),
        Shape::Plaintext => return Err(unsupported("a Life pattern in plaintext")),
        Shape::Life105 => return Err(unsupported("a pattern in Life 1.05")),
        Shape::Life106 => return Err(unsupported("a pattern in Life 1.06")),
        Shape::Macrocell => return Err(unsupported("a Life pattern in macrocell")),
        Shape::Apgcode => return Err(unsupported("an apgcode")),
        Shape::Unknown => return Err(course::no_format_fits(&source)),
    };
    Ok(Opened { recording, warnings: source.into_warnings(), format })
}

fn unsupported(what: &str) -> Problem {
    Problem::new(format!(
        "unsupported format: expected a sand world, a .dat board, a recording or a replay, found {what}"
    ))
}

/// Writes one frame, with as much of `about` as the format has room for.
pub fn write(world: &World, about: &About, format: Format) -> Result<String, Problem> {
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
        _ => Err(Problem::new(format!(
            "the \"{}\" format cannot hold this world, which is {}",
            format.name(),
            world.kind()
        ))),
    }
}
