//! Runs a right sand program on the cases of `sandbox test`, and prints the milliseconds that the
//! program itself took, from each start to each end, and then how many runs there were.

use sandbox_core::grading::{Assignment, Case, End, Run, Suite, Task};
use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, Instant};

fn main() -> std::io::Result<()> {
    let program = std::env::args().nth(1).expect("a program, to run in this folder");
    let (mut time, mut runs) = (Duration::ZERO, 0);
    let run = |case: &Case| {
        fs::write("world.txt", &case.world)?;
        let world = if case.task == Task::Missing { "absent.txt" } else { "world.txt" };
        let said = File::create("said.txt")?;
        let mut command = Command::new(&program);
        command
            .args([world, &case.steps.to_string(), "--quiet"])
            .stdout(said.try_clone()?)
            .stderr(said);

        let began = Instant::now();
        let status = command.status()?;
        (time, runs) = (time + began.elapsed(), runs + 1);

        let (said, wrote) =
            (fs::read_to_string("said.txt")?, fs::read_to_string(case.task.output()).ok());
        // Some file systems are slow to overwrite a file, which would be charged to the program.
        for file in ["out.txt", "replay.html", "said.txt", "world.txt"] {
            let _ = fs::remove_file(file);
        }
        std::io::Result::Ok(Run { end: End::Exited(status.code().unwrap_or(1)), said, wrote })
    };
    assert!(Suite::new(Assignment::Sand).mark(run, || ())?.is_ok(), "the program must be right");
    println!("{} {runs}", 1000.0 * time.as_secs_f64());
    Ok(())
}
