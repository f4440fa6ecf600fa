//! The plain replay of a run, which is known to fit its limit before the run is played.

use anyhow::Result;
use sandbox_core::Timeline;
use sandbox_core::export::{Export, Medium};
use sandbox_core::formats::Problem;

use crate::stepping;

/// A replay of steps 0 to `last` that is ready to be [finished](stepping::finish), or else why
/// there is none.
pub(crate) fn start(run: &Timeline, last: u64, title: String) -> Result<Result<Export, Problem>> {
    let mut replay = Export::along(run.fork(0)?, last, Medium::PlainReplay { title });
    Ok(stepping::drive(&mut replay, last, Export::is_framed)?.map(|()| replay))
}
