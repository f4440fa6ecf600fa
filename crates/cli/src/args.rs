//! The command line. The doc comments here are the text of `--help`.

use std::num::{IntErrorKind, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::{Args, Parser, Subcommand};
use sandbox_core::limits::MAX_STEP;

const EXAMPLES: &str = "\
Examples:
  sandbox worlds/hourglass.txt 300        watch it, then write out.txt and replay.html
  sandbox board.dat 1000 --until-stable   stop once nothing changes
  sandbox world.txt 300 --out run.gif     make an animation
  sandbox gun.rle 1000000 --out later.mc  run a Life pattern, and change its format
  sandbox world.txt 300 --rule oil.rules  run it under a rulebook
  sandbox info world.txt --at 50 --json   describe step 50
  sandbox census acorn                    run a pattern until it settles, and list its ash
  sandbox test ./my-sand                  find a small world that breaks your own simulator
  sandbox compare world.txt replay.html   find where one run of it goes wrong";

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
    /// Show what the next step does at one cell, and why
    Explain(ExplainArgs),
    /// List the still lifes, oscillators and spaceships of a Life world, or of random soups
    Census(CensusArgs),
    /// Find where another simulator's output goes wrong
    Compare(CompareArgs),
    /// Mark sand worlds by the assignment's rubric
    Check(CheckArgs),
    /// Test a student's program, and find a small input that breaks it
    Test(TestArgs),
}

#[derive(Args)]
// Clap leaves a group empty if it has another inside, and then never finds this one present.
#[group(args = ["world", "steps"])]
pub(crate) struct RunArgs {
    /// A sand world, Life board or pattern, recording or replay, gzipped or not; an apgcode, or
    /// a well-known pattern's name; - is standard input
    pub(crate) world: PathBuf,
    /// How many steps to take
    #[arg(value_parser = step_number, allow_negative_numbers = true)]
    pub(crate) steps: u64,
    /// Do not animate
    #[arg(long)]
    pub(crate) quiet: bool,
    /// Where the last frame goes, as .rle, .cells, .lif, .mc, .dat or .png; .gif, .sandbox
    /// and .csv (the counts) take the whole run; - is standard output [default: out.txt, out.dat or out.rle]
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
    #[command(flatten)]
    pub(crate) machine: MachineArgs,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
}

#[derive(Args)]
pub(crate) struct MachineArgs {
    /// The most threads [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) threads: Option<NonZeroUsize>,
    /// The most memory for an unbounded pattern, such as 512M or 4G [default: 1G]
    #[arg(long, value_name = "SIZE", value_parser = crate::machine::size)]
    pub(crate) memory: Option<usize>,
}

#[derive(Args)]
pub(crate) struct RuleArgs {
    /// Other rules: a rulebook's file; course, playground, oil or coin-toss; a Life rule of any
    /// family; or a .rule file
    #[arg(long, value_name = "RULE")]
    pub(crate) rule: Option<PathBuf>,
    /// Where to look for the .rule file that a pattern names, after the pattern's own folder
    #[arg(long, value_name = "DIR")]
    pub(crate) rule_folder: Option<PathBuf>,
    /// The first tick of a rulebook's world [default: the file's, or 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) seed: Option<u32>,
}

#[derive(Args)]
pub(crate) struct InfoArgs {
    /// A sand world, Life board or pattern, recording or replay, gzipped or not; an apgcode, or
    /// a well-known pattern's name; - is standard input
    pub(crate) world: PathBuf,
    /// Describe the world after this many steps
    #[arg(long, value_name = "STEP", default_value_t = 0)]
    #[arg(value_parser = step_number, allow_negative_numbers = true)]
    pub(crate) at: u64,
    #[command(flatten)]
    pub(crate) machine: MachineArgs,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct CensusArgs {
    /// A Life board, pattern or recording, an apgcode, or a well-known pattern's name; - is
    /// standard input
    #[arg(required_unless_present = "soups")]
    pub(crate) world: Option<PathBuf>,
    /// The step to look at [default: the first at which the world has settled]
    #[arg(long, value_name = "STEP", value_parser = step_number, allow_negative_numbers = true)]
    pub(crate) at: Option<u64>,
    /// Run so many random 16 x 16 soups, with the seeds from --seed on [default seed: 1]
    #[arg(long, value_name = "N", conflicts_with_all = ["world", "at"])]
    #[arg(value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    pub(crate) soups: Option<u32>,
    #[command(flatten)]
    pub(crate) machine: MachineArgs,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct ExplainArgs {
    /// Any file that Sandbox reads; - is standard input
    pub(crate) world: PathBuf,
    /// Explain the step from this frame to the next
    #[arg(value_parser = step_number, allow_negative_numbers = true)]
    pub(crate) step: u64,
    /// The cell's row, from 0 at the top; in an unbounded world, its y
    #[arg(allow_negative_numbers = true)]
    pub(crate) row: i64,
    /// The cell's column, from 0 at the left; in an unbounded world, its x
    #[arg(allow_negative_numbers = true)]
    pub(crate) col: i64,
    #[command(flatten)]
    pub(crate) machine: MachineArgs,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
#[command(after_help = "Exits with 0 if the output is right, 1 if it is not, and 2 on trouble, \
                        or if that cannot be told without --steps.")]
pub(crate) struct CompareArgs {
    /// The sand world or Life board that the program was given
    pub(crate) world: PathBuf,
    /// Its replay.html, out.txt, .dat, printed boards or terminal capture; - is standard input
    pub(crate) theirs: PathBuf,
    /// How many steps it was told to take; a lone grid cannot pass without it
    #[arg(long, value_name = "N", value_parser = step_number, allow_negative_numbers = true)]
    pub(crate) steps: Option<u64>,
    /// Say where and which rule, but withhold the right grid
    #[arg(long)]
    pub(crate) hint: bool,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
#[command(
    after_help = "A world passes if --strict accepts it, it has at least 8 walls, and it has \
                        at least 4 grains or an emitter. Exits with 1 unless all pass."
)]
pub(crate) struct CheckArgs {
    /// The worlds to mark, or a folder for each student
    #[arg(required = true, value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    /// Which file in a student's folder is the submission
    #[arg(long, value_name = "NAME", default_value = "mine.txt")]
    pub(crate) name: PathBuf,
    /// Print one JSON array
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
#[command(
    after_help = "Programs run with your own rights, so test only what you would run by hand. \
                        Exits with 0 if all pass, 1 if any fails, and 2 on trouble."
)]
pub(crate) struct TestArgs {
    /// A sand simulator that has been compiled, or the updateBoard.c of Life
    #[arg(value_name = "PROGRAM", required_unless_present_any = ["kit", "results"])]
    pub(crate) programs: Vec<PathBuf>,
    /// Other rules: a rulebook's file; course, playground, oil or coin-toss; or a Life rule
    #[arg(long, value_name = "RULE")]
    pub(crate) rule: Option<PathBuf>,
    /// How long one run may take [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub(crate) timeout: Option<Duration>,
    /// Say what fails, but withhold what is expected
    #[arg(long)]
    pub(crate) hint: bool,
    /// Print one JSON array
    #[arg(long)]
    pub(crate) json: bool,
    /// Write the checks as JUnit XML; - is standard output
    #[arg(long, value_name = "FILE")]
    pub(crate) junit: Option<PathBuf>,
    /// Write the scores as a spreadsheet; - is standard output
    #[arg(long, value_name = "FILE")]
    pub(crate) csv: Option<PathBuf>,
    /// Test nothing, but write a shell script that runs the same inputs without Sandbox
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["programs", "results", "timeout", "hint", "json", "junit", "csv"])]
    pub(crate) kit: Option<PathBuf>,
    /// Make the kit for Life
    #[arg(long, conflicts_with_all = ["programs", "results"])]
    pub(crate) life: bool,
    /// Mark the results.txt that kits wrote, or folders that hold one
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["programs", "timeout"])]
    pub(crate) results: Vec<PathBuf>,
}

/// `sandbox test 100` runs a world in a file of that name, as it did before `test` was a command.
fn run_of_a_world_called_like_a_command() -> Option<RunArgs> {
    let mut words = Vec::from_iter(std::env::args_os());
    let world = PathBuf::from(words.get(1).filter(|&word| word == "test" || word == "census")?);
    words[1] = Path::new(".").join(&world).into();
    let run = CommandLine::try_parse_from(words).ok()?.run?;
    (world.exists() && !world.is_dir()).then_some(RunArgs { world, ..run })
}

/// Reads the arguments. `--help` and `--version` print and exit from here.
pub(crate) fn parse() -> Result<Command> {
    if let Some(run) = run_of_a_world_called_like_a_command() {
        return Ok(Command::Run(run));
    }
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

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a number of seconds, such as 2 or 0.5, up to a day".into())
}
