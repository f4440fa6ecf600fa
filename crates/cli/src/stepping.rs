//! Drives a timeline to a step, with a progress bar.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use sandbox_core::export::{Export, Failure};
use sandbox_core::formats::Problem;
use sandbox_core::limits::ONE_PASS_BYTES;
use sandbox_core::{Recording, Repeat, Timeline, World};

use crate::{interrupt, terminal};

/// A run that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);
const BAR: &str = "{wide_bar} step {human_pos} of {human_len}{msg}, {eta} left";
const EDITS_BAR: &str = "{wide_bar} {percent}% of the edits of step 0, {eta} left";
const BAR_PARTS: u64 = 10_000;

pub(crate) struct Frame {
    pub(crate) step: u64,
    pub(crate) world: World,
}

/// A timeline at step 0, whose edits may take a while.
pub(crate) fn timeline(recording: Recording) -> Result<Timeline> {
    let mut opening = Timeline::in_slices(recording, ONE_PASS_BYTES);
    let mut progress = Progress::styled(EDITS_BAR, BAR_PARTS)?;
    while opening.work().is_none() {
        progress.show((opening.progress() * BAR_PARTS as f64) as u64);
    }
    Ok(opening.finish())
}

/// The frame at `step`.
pub(crate) fn frame_at(timeline: &mut Timeline, step: u64) -> Result<Frame> {
    Progress::towards(step)?.go_to(timeline, step)
}

/// The first frame that no later step up to `limit` changes, or else the frame at `limit`.
///
/// Asking whether a world is stable can cost as much as a step. But after its last edit a stable
/// world stays stable, so we ask only at the end of ever longer legs, and then bisect the last leg.
pub(crate) fn first_stable_frame(timeline: &mut Timeline, limit: u64) -> Result<Frame> {
    let edit_steps = timeline.recording().edits().iter().map(|&(step, _)| step);
    let last_edit = edit_steps.take_while(|&step| step <= limit).last();
    let mut progress = Progress::towards(limit)?;

    let mut frame = progress.go_to(timeline, last_edit.unwrap_or(0))?;
    let mut stable = loop {
        let leg = 1 + (frame.step - last_edit.unwrap_or(0)) / 32;
        let ahead = progress.go_to(timeline, limit.min(frame.step + leg))?;
        if ahead.world.is_stable() {
            break ahead;
        } else if ahead.step == limit {
            return Ok(ahead);
        }
        frame = ahead;
    };
    if frame.world.is_stable() {
        return Ok(frame);
    }
    while stable.step - frame.step > 1 {
        let half = (stable.step - frame.step) / 2;
        let onward = &mut self::timeline(Recording::new(frame.world.clone()))?;
        let middle = Frame { step: frame.step + half, ..frame_at(onward, half)? };
        if middle.world.is_stable() {
            stable = middle;
        } else {
            frame = middle;
        }
    }
    Ok(stable)
}

/// How the run repeats, if that was seen on the way to `step`, which the timeline is at or near.
/// An unbounded pattern is also run a little further to find out.
pub(crate) fn repetition(timeline: &mut Timeline, step: u64) -> Result<Option<Repeat>> {
    while timeline.is_identifying() {
        timeline.work()?;
    }
    Ok(timeline
        .repeat()
        .filter(|repeat| repeat.from <= step || timeline.world().bounds().is_none()))
}

/// Works on an export of steps 0 to `last` until it is complete, far enough, or refused.
pub(crate) fn drive(
    export: &mut Export,
    last: u64,
    is_far_enough: fn(&Export) -> bool,
) -> Result<Result<(), Problem>> {
    let mut progress = Progress::towards(last)?;
    loop {
        match export.work() {
            Ok(is_complete) if is_complete || is_far_enough(export) => return Ok(Ok(())),
            Ok(_) => progress.show(export.step()),
            Err(Failure::Refused(problem)) => return Ok(Err(problem)),
            Err(Failure::Stopped(error)) => return Err(error).context(stopped(export.step())),
        }
    }
}

/// The whole file.
pub(crate) fn finish(mut export: Export, last: u64) -> Result<Vec<u8>> {
    drive(&mut export, last, |_| false)??;
    Ok(export.take())
}

fn stopped(step: u64) -> String {
    format!("stopped after step {step}")
}

/// A bar on standard error, if that is a terminal. It clears itself when dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    next_draw: Instant,
}

impl Progress {
    pub(crate) fn towards(step: u64) -> Result<Self> {
        Self::styled(BAR, step)
    }

    pub(crate) fn styled(template: &str, length: u64) -> Result<Self> {
        interrupt::catch()?;
        let bar = ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::stderr());
        Ok(Self {
            bar: bar.with_style(ProgressStyle::with_template(template)?),
            next_draw: Instant::now() + PATIENCE,
        })
    }

    /// For work of unknown length.
    pub(crate) fn spinner(doing: &'static str) -> Result<Self> {
        let style = ProgressStyle::with_template("{spinner} {msg}, {elapsed} so far")?;
        let Self { bar, next_draw } = Self::towards(0)?;
        Ok(Self { bar: bar.with_style(style).with_message(doing), next_draw })
    }

    pub(crate) fn go_to(&mut self, timeline: &mut Timeline, step: u64) -> Result<Frame> {
        timeline.seek(step)?;
        while timeline.is_seeking() {
            timeline.work().with_context(|| stopped(timeline.step()))?;
            if self.is_due() {
                terminal::expect_bar();
                let edits = |share: f64| format!(", making edits: {}%", (100.0 * share) as u8);
                self.bar.set_message(timeline.edits_made().map(edits).unwrap_or_default());
                self.show(timeline.step());
            }
        }
        Ok(Frame { step, world: timeline.world().clone() })
    }

    fn is_due(&self) -> bool {
        Instant::now() >= self.next_draw && !self.bar.is_hidden()
    }

    pub(crate) fn show(&mut self, step: u64) {
        if !self.is_due() {
            return;
        }
        self.next_draw = Instant::now() + REDRAW;
        terminal::expect_bar();
        self.bar.set_position(step);
        // The bar leaves the cursor at the right edge. The terminal's echo of Ctrl-C would wrap
        // from there, and the line that is then cleared would not be the bar's.
        let _ = io::stderr().write_all(b"\r");
    }
}
