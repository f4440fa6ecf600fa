//! The `sandbox` command: arguments, files and a terminal around `sandbox_core`.

mod animation;
mod args;
mod destination;
mod image;
mod info;
mod input;
mod interrupt;
mod out_format;
mod picture;
mod report;
mod run;
mod stepping;
mod suspend;

use std::process::ExitCode;

use args::Command;

fn main() -> ExitCode {
    let outcome = args::parse().and_then(|command| match command {
        Command::Run(args) => run::run(&args),
        Command::Info(args) => info::info(&args),
    });
    // By now the terminal is restored and unfinished files are gone.
    interrupt::die_if_caught();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report::error(&error);
            ExitCode::FAILURE
        }
    }
}
