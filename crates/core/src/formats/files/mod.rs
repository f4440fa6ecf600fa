//! What the formats and the clipboard need of an automaton.
//!
//! One that says nothing is saved as a recording, and copied as rows of its symbols. Sand's and
//! Life's answers are here and not in their folders, since their formats are.

mod life;
mod rulebook;
mod sand;

use super::{Format, Pasted, Problem, clipboard};
use crate::About;
use crate::automaton::Automaton;
use crate::draw::Clip;

pub(crate) trait Files: Automaton {
    /// The formats for one frame that have room for this world's rule and grid, the usual one first.
    fn formats(&self) -> &'static [Format] {
        &[Format::Recording]
    }

    /// Writes the frame in one of its formats. A recording is never asked for here.
    fn write_as(&self, format: Format, _about: &About) -> Result<String, Problem> {
        Err(Problem::new(format!("nothing writes this world as {}", format.label())))
    }

    fn write_clip(&self, clip: &Clip) -> Result<String, Problem> {
        clipboard::write_symbols(clip, self.states())
    }

    /// Gives `None` for text that is no piece of such a world, or that deserves a warning.
    fn read_clip(&self, text: &str) -> Result<Option<Pasted>, Problem> {
        clipboard::read_symbols(text, self.states())
    }

    /// If its frames are those of the course's plain replay, the attributes that give the rest of
    /// its setting. Otherwise a replay carries the first frame as a recording.
    fn replay_setting(&self) -> Option<String> {
        None
    }
}
