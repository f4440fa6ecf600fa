//! The command line. The doc comments here are the text of `--help`.

use std::num::IntErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::{Args, Parser, Subcommand};
use sandbox_core::limits::MAX_STEP;

const EXAMPLES: &str = "\
Examples:
  sandbox worlds/hourglass.txt 300        watch it, then write out.txt and replay.html
  sandbox board.dat 1000 --until-stable   stop once nothing changes
  sandbox world.txt 300 --out run.gif     make an animation
  sandbox info world.txt --at 50 --json   describe step 50";

/// Runs falling sand and Conway's Life
#[derive(Parser)]
#[command(name = "sandbox", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(disable_help_subcommand = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: Option<RunArgs>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(skip)]
    Run(RunArgs),
    /// Describe a world
    Info(InfoArgs),
}

#[derive(Args)]
pub(crate) struct RunArgs {
    /// A sand world, Life board, recording or replay, gzipped or not; - is standard input
    pub(crate) world: PathBuf,
    /// How many steps to take
    #[arg(value_parser = step_number, allow_negative_numbers = true)]
    pub(crate) steps: u64,
    /// Do not animate
    #[arg(long)]
    pub(crate) quiet: bool,
    /// Where the last frame goes, also as .png; .gif and .sandbox take the whole run; - is
    /// standard output [default: out.txt, or out.dat for a board]
    #[arg(long, value_name = "FILE")]
    pub(crate) out: Option<PathBuf>,
    /// Where the replay goes [default: replay.html]
    #[arg(long, value_name = "FILE")]
    pub(crate) replay: Option<PathBuf>,
    /// Write no replay
    #[arg(long, conflicts_with = "replay")]
    pub(crate) no_replay: bool,
    /// Stop before the first step that would change nothing
    #[arg(long)]
    pub(crate) until_stable: bool,
    /// Refuse what the course's own program would refuse
    #[arg(long)]
    pub(crate) strict: bool,
}

#[derive(Args)]
pub(crate) struct InfoArgs {
    /// A sand world, Life board, recording or replay, gzipped or not; - is standard input
    pub(crate) world: PathBuf,
    /// Describe the world after this many steps
    #[arg(long, value_name = "STEP", default_value_t = 0)]
    #[arg(value_parser = step_number, allow_negative_numbers = true)]
    pub(crate) at: u64,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

/// Reads the arguments. `--help` and `--version` print and exit from here.
pub(crate) fn parse() -> Result<Command> {
    match CommandLine::try_parse() {
        Ok(line) => line
            .command
            .or(line.run.map(Command::Run))
            .context("expected WORLD and STEPS; see 'sandbox --help'"),
        Err(error) if error.use_stderr() => Err(anyhow!(one_line(&error))),
        Err(help) => help.exit(),
    }
}

/// Keeps clap's complaint and its tips, and drops the usage text after them.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let mut parts: Vec<String> = text
        .trim_start_matches("error: ")
        .split("\n\n")
        .take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"))
        .map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    parts.push("see 'sandbox --help'".into());
    parts.join("; ")
}

fn step_number(text: &str) -> Result<u64, String> {
    match text.parse::<u64>() {
        Ok(step) if step <= MAX_STEP => Ok(step),
        Err(error) if *error.kind() != IntErrorKind::PosOverflow => {
            Err("expected a whole number in digits, 0 or more".into())
        }
        _ => Err(format!("the limit is {MAX_STEP} steps")),
    }
}
