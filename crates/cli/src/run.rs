//! `sandbox WORLD STEPS`: run a world, then write its last frame and a replay.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sandbox_core::export::{Export, Medium};
use sandbox_core::formats::{self, Opened};
use sandbox_core::limits::MAX_TEXT_BYTES;
use sandbox_core::{Recording, Timeline, counts};

use crate::args::RunArgs;
use crate::destination::{self, Destination};
use crate::out_format::{self, Output};
use crate::stepping::{self, Frame};
use crate::{animation, image, input, interrupt, machine, replay, report};

const DEFAULT_REPLAY: &str = "replay.html";
const COUNTS: Medium = Medium::Counts { is_for_graph: false };

pub(crate) fn run(args: &RunArgs) -> Result<()> {
    let name = input::name(&args.world);
    let _cap = machine::allow(&args.machine);
    let opened = input::open(&args.world, &args.rules, args.strict)?;
    interrupt::catch()?;

    let (output, out) = plan_output(args, &opened)?;
    let replay_out = plan_replay(args, &out)?;
    let stdout_is_taken =
        out.is_stdout() || replay_out.as_ref().is_some_and(Destination::is_stdout);

    let mut timeline = stepping::timeline(opened.recording)?;
    let stable = args.until_stable.then(|| stepping::first_stable_frame(&mut timeline, args.steps));
    let stable = stable.transpose()?;
    let steps = stable.as_ref().map_or(args.steps, |frame| frame.step);
    let replay = match replay_out {
        Some(destination) => {
            start_replay(args, &timeline, steps)?.map(|replay| (destination, replay))
        }
        None => None,
    };

    if !args.quiet && !stdout_is_taken && animation::is_possible() {
        animation::play(&mut timeline, steps)?;
    }
    let last = stable.map_or_else(|| stepping::frame_at(&mut timeline, steps), Ok)?;
    // It is news for a person. A script that wants it has `info --json`.
    let repetition = io::stderr().is_terminal().then(|| stepping::repetition(&mut timeline, steps));
    let repetition = repetition.transpose()?.flatten().filter(|repeat| repeat.from <= steps);

    let mut outputs = vec![(out, write_output(args, output, timeline, &last)?)];
    if let Some((destination, replay)) = replay {
        outputs.push((destination, stepping::finish(replay, steps)?));
    }
    destination::write_all(&outputs)?;

    if let Output::Frame(format) = output
        && let Some(caveat) = format.caveat(&last.world)
    {
        report::warning(&caveat);
    }
    if let Some(repeat) = repetition {
        report::note(&format!("Note: {repeat}."));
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
fn plan_output(args: &RunArgs, opened: &Opened) -> Result<(Output, Destination)> {
    let default = out_format::default_for(opened, args.rules.rule.is_some());
    let default_name = PathBuf::from("out").with_extension(default.extension());
    let name = args.out.as_ref().unwrap_or(&default_name);
    let output = out_format::chosen_by(name).unwrap_or(Output::Frame(default));
    if let (Output::Frame(format), true) = (output, opened.recording.keeps_its_setting()) {
        let room = format.check(opened.recording.start());
        room.with_context(|| format!("cannot write {}", name.display()))?;
    }
    if matches!(output, Output::Counts) && !args.until_stable {
        let room =
            counts::check_size(&counts::columns(&opened.recording, 0..=args.steps), args.steps);
        room.with_context(|| format!("cannot write {}", name.display()))?;
    }
    Ok((output, Destination::new(name)?))
}

fn write_output(
    args: &RunArgs,
    output: Output,
    timeline: Timeline,
    last: &Frame,
) -> Result<Vec<u8>> {
    match output {
        Output::Frame(format) => {
            let about = timeline.recording().about().at_step(last.step);
            Ok(formats::write(&last.world, &about, format)?.into())
        }
        Output::Png => image::png(&last.world),
        Output::Gif => image::gif(timeline, last.step),
        Output::Counts => stepping::finish(Export::along(timeline, last.step, COUNTS), last.step),
        Output::Recording => {
            let mut recording = timeline.recording().clone();
            recording.truncate(last.step)?;
            recording.set_playhead(0)?;
            recording.about_mut().title = title(args, &recording);
            let text = formats::write_recording(&recording);
            ensure!(
                text.len() <= MAX_TEXT_BYTES,
                "the recording would be past the limit of {} MiB, and could not be opened",
                MAX_TEXT_BYTES >> 20
            );
            Ok(text.into())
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
fn start_replay(args: &RunArgs, timeline: &Timeline, steps: u64) -> Result<Option<Export>> {
    match replay::start(timeline, steps, title(args, timeline.recording()))? {
        Ok(replay) => Ok(Some(replay)),
        Err(problem) if args.replay.is_some() => Err(problem.into()),
        Err(problem) => {
            report::warning(&format!("{DEFAULT_REPLAY} is not written: {problem}"));
            Ok(None)
        }
    }
}
