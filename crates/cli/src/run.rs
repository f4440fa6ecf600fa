//! `sandbox WORLD STEPS`: run a world, then write its last frame and a replay.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sandbox_core::formats::{self, PlainReplay};
use sandbox_core::{Recording, Timeline};

use crate::args::RunArgs;
use crate::destination::{self, Destination};
use crate::out_format::{self, Output};
use crate::stepping::{self, Frame};
use crate::{animation, image, input, interrupt, report};

const DEFAULT_REPLAY: &str = "replay.html";

pub(crate) fn run(args: &RunArgs) -> Result<()> {
    let name = input::name(&args.world);
    let recording = input::load(&args.world, args.strict)?;
    interrupt::catch()?;

    let (output, out) = plan_output(args, &recording)?;
    let replay_out = plan_replay(args, &out)?;
    let stdout_is_taken =
        out.is_stdout() || replay_out.as_ref().is_some_and(Destination::is_stdout);

    let mut timeline = stepping::timeline(recording);
    let stable = args.until_stable.then(|| stepping::first_stable_frame(&mut timeline, args.steps));
    let stable = stable.transpose()?;
    let steps = stable.as_ref().map_or(args.steps, |frame| frame.step);
    let replay = match replay_out {
        Some(destination) => {
            start_replay(args, timeline.recording(), steps)?.map(|replay| (destination, replay))
        }
        None => None,
    };

    if !args.quiet && !stdout_is_taken && animation::is_possible() {
        animation::play(&mut timeline, steps)?;
    }
    let last = stable.map_or_else(|| stepping::frame_at(&mut timeline, steps), Ok)?;
    let repetition = stepping::repetition(&timeline, steps);

    let mut outputs = vec![(out, write_output(args, output, &mut timeline, &last)?)];
    if let Some((destination, replay)) = replay {
        outputs.push((destination, fill_replay(replay, &mut timeline, steps)?.into()));
    }
    destination::write_all(&outputs)?;

    // It is news for a person. A script that wants it has `info --json`.
    if let Some(repeat) = repetition.filter(|_| io::stderr().is_terminal()) {
        report::note(&format!("Note: {}.", report::repeat_in_words(repeat)));
    }

    let size = last.world.extent();
    let (rows, cols, frames) = (size.height, size.width, steps + 1);
    let summary = format!("Simulated {steps} steps of {name} ({rows}x{cols}), {frames} frames.");
    if stdout_is_taken {
        report::note(&summary);
        Ok(())
    } else {
        destination::print(&(report::escaped(&summary) + "\n"))
    }
}

/// Settles the output's format and place, so that a wrong choice fails before the run.
fn plan_output(args: &RunArgs, recording: &Recording) -> Result<(Output, Destination)> {
    let (default_format, default_name) = out_format::default_for(recording.start());
    let name = args.out.as_deref().unwrap_or(default_name);
    let failed = || format!("cannot write {}", name.display());
    let chosen = out_format::chosen_by(name).with_context(failed)?;
    if let Some(Output::Frame(format)) = chosen {
        formats::write(recording.start(), recording.about(), format).with_context(failed)?;
    }
    Ok((chosen.unwrap_or(Output::Frame(default_format)), Destination::new(name)?))
}

fn write_output(
    args: &RunArgs,
    output: Output,
    timeline: &mut Timeline,
    last: &Frame,
) -> Result<Vec<u8>> {
    let window = last.world.extent();
    match output {
        Output::Frame(format) => {
            Ok(formats::write(&last.world, timeline.recording().about(), format)?.into())
        }
        Output::Png => image::png(&last.world, window),
        Output::Gif => image::gif(timeline, last.step, window),
        Output::Recording => {
            let mut recording = timeline.recording().clone();
            recording.truncate(last.step)?;
            recording.set_playhead(0)?;
            recording.about_mut().title = title(args, &recording);
            Ok(formats::write_recording(&recording).into())
        }
    }
}

fn title(args: &RunArgs, recording: &Recording) -> String {
    match recording.about().title.as_str() {
        // Runs get passed around, so the folders above the file stay out of it.
        "" => input::name(args.world.file_name().map_or(&args.world, Path::new)),
        title => title.into(),
    }
}

fn plan_replay(args: &RunArgs, out: &Destination) -> Result<Option<Destination>> {
    if args.no_replay {
        return Ok(None);
    }
    let name = args.replay.as_deref().unwrap_or(Path::new(DEFAULT_REPLAY));
    let replay = Destination::new(name)?;
    ensure!(
        !replay.collides_with(out),
        "the last frame and the replay would both go to {}; change --out or --replay",
        name.display()
    );
    Ok(Some(replay))
}

/// A replay past its limit is an error only if it was asked for by name.
fn start_replay(args: &RunArgs, recording: &Recording, steps: u64) -> Result<Option<PlainReplay>> {
    match PlainReplay::new(recording.start().extent(), steps + 1, &title(args, recording)) {
        Ok(replay) => Ok(Some(replay)),
        Err(problem) if args.replay.is_some() => Err(problem.into()),
        Err(problem) => {
            report::warning(&format!("{DEFAULT_REPLAY} is not written: {problem}"));
            Ok(None)
        }
    }
}

/// Goes through the run again from its start, which the replay's size limit keeps brief.
fn fill_replay(mut replay: PlainReplay, timeline: &mut Timeline, steps: u64) -> Result<String> {
    for step in 0..=steps {
        interrupt::check()?;
        replay.push(timeline.go_to(step)?);
    }
    Ok(replay.finish())
}
