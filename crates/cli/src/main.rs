//! The `sandbox` command: arguments, files and a terminal around `sandbox_core`.

mod allocator;
mod animation;
mod args;
mod census;
mod check;
mod compare;
mod destination;
mod explain;
mod image;
mod info;
mod input;
mod interrupt;
mod machine;
mod out_format;
mod patches;
mod picture;
mod replay;
mod report;
mod rules;
mod run;
mod stepping;
mod suspend;
mod terminal;
mod test;

use std::process::ExitCode;

use args::Command;

fn main() -> ExitCode {
    let command = args::parse();
    // As in `diff`, 1 is an answer of `compare` and of `test`, so their trouble is 2.
    let answers =
        std::env::args_os().nth(1).is_some_and(|word| word == "compare" || word == "test");
    let trouble = if answers && !matches!(command, Ok(Command::Run(_))) { 2 } else { 1 };
    allocator::fail_with(trouble);
    let outcome = command.and_then(|command| match command {
        Command::Run(args) => run::run(&args).map(|()| true),
        Command::Info(args) => info::info(&args).map(|()| true),
        Command::Explain(args) => explain::explain(&args).map(|()| true),
        Command::Census(args) => census::census(&args).map(|()| true),
        Command::Compare(args) => compare::compare(&args),
        Command::Check(args) => check::check(&args),
        Command::Test(args) => test::test(&args),
    });
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            report::error(&error);
            ExitCode::from(trouble)
        }
    }
}
