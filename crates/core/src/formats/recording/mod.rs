//! The recording format: a whole run as lines of text, each opened by a keyword.
//!
//! A reader refuses any keyword that it does not know, so new kinds of line can join a version
//! without an older reader ever showing a different run. `docs/recording.md` is the reference.

mod read;
mod write;

pub(super) use read::read;
pub use write::{write_recording, write_recording_in_pieces};

/// The first line is this, a space and the version.
pub(super) const SIGNATURE: &str = "sandbox recording";
const VERSION: &str = "1";
/// Without this last line, the file has been cut short.
const LAST_LINE: &str = "eof";
