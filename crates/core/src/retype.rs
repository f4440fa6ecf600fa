//! Step 0 of a run as text to rewrite. Reading the text and taking it into the run are apart, so
//! that they can happen on different threads.

use crate::formats::{self, Format, Opened, Problem, ReadOptions};
use crate::{Error, Recording, Timeline, World, draw};

/// Reads text that is to be one world, and says whether its format has room for a name and comments.
pub fn read(text: &str) -> Result<(Opened, bool), Problem> {
    let opened = formats::read(text, &ReadOptions::default())?;
    // An automaton without a format of its own is shown as a recording.
    let is_usual = Format::for_world(opened.recording.start())[0] == opened.format
        && opened.recording.edits().is_empty();
    if matches!(opened.format, Format::Recording | Format::PlainReplay) && !is_usual {
        return Err(Problem::new(
            "this is a whole run and not one world; open it as a file".into(),
        ));
    }
    let has_about = !matches!(opened.format, Format::SandWorld | Format::Board);
    Ok((opened, has_about))
}

/// What typing has done to a run.
#[derive(Debug, PartialEq, Eq)]
pub struct Retyped {
    /// How many later edits do not fit, or `None` if the run is as it was.
    pub left_out: Option<usize>,
    /// Whether all that was drawn meanwhile is kept, or `None` if nothing was.
    pub kept_drawing: Option<bool>,
}

/// Makes the start of `typed` step 0, in place of any change that is not yet finished. What has been
/// drawn there since it was `shown` stays on top of it.
pub fn apply(
    timeline: &mut Timeline,
    typed: &Recording,
    has_about: bool,
    shown: Option<&World>,
) -> Result<Retyped, Error> {
    timeline.cancel_change();
    let old = timeline.recording().about();
    let mut about = if has_about { typed.about() } else { old }.clone();
    if about.title.is_empty() {
        about.title.clone_from(&old.title);
    }
    let mut start = typed.start().clone();
    let mut kept_drawing = None;
    if let Some(shown) = shown {
        let mut first = timeline.fork(0)?;
        let now = first.go_to(0)?;
        kept_drawing = (shown != now).then(|| draw::carry_over(shown, now, &mut start));
    }
    Ok(Retyped { left_out: timeline.restart(start, about), kept_drawing })
}
