//! Testing many programs at once, one on each core.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use sandbox_core::grading::{Assignment, Marks, Suite};
use sandbox_core::life::Rule;

use super::patrol::Patrol;
use super::program::Program;
use super::{Entry, Suites, system};
use crate::stepping::Progress;
use crate::{interrupt, report};

const BAR: &str = "{wide_bar} {percent}% of the checks, {eta} left";

pub(super) fn test(
    paths: &[PathBuf],
    rule: Option<&Assignment>,
    timeout: Duration,
    hint: bool,
) -> Result<Vec<Entry>> {
    let assignments = Vec::from_iter(paths.iter().map(|path| assignment_of(path, rule)));
    let mut suites = Suites::default();
    let checks = assignments.iter().flatten().map(|it| suites.add(it).names().count() as u64).sum();
    let mut progress = Progress::styled(BAR, checks)?;

    let (next, done) = (AtomicUsize::new(0), AtomicU64::new(0));
    let entries = Vec::from_iter(paths.iter().map(|_| OnceLock::new()));
    let lacks_sanitizer = AtomicBool::new(false);
    let work = |patrol: &Patrol| {
        let mut indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        while let Some(index) = indices.next().filter(|&index| index < paths.len()) {
            let marks = assignments[index]
                .as_ref()
                .map_err(|error| anyhow::anyhow!("{error:#}"))
                .and_then(|it| {
                    let suite = suites.get(it).context("no suite was made")?;
                    let mut program =
                        Program::prepare(&paths[index], it.is_life(), timeout, patrol)?;
                    lacks_sanitizer.fetch_or(program.lacks_sanitizer(), Relaxed);
                    mark(suite, &mut program, &done)
                });
            let name = paths[index].display().to_string();
            entries[index].get_or_init(|| Entry::new(name.clone(), &name, marks, hint));
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    // A signal has to wait until the programs have been ended and their folders removed.
    interrupt::deferred(|_| {
        let (_limits, patrol) = (system::limit_children(), Patrol::default());
        thread::scope(|scope| {
            let workers =
                Vec::from_iter((0..cores.min(paths.len())).map(|_| scope.spawn(|| work(&patrol))));
            patrol.watch(|| {
                progress.show(done.load(Relaxed));
                workers.iter().any(|worker| !worker.is_finished())
            });
        });
    });
    drop(progress);
    if lacks_sanitizer.into_inner() {
        report::warning(
            "the compiler has no address sanitizer, so a read outside the board may go unseen",
        );
    }
    Ok(entries.into_iter().filter_map(OnceLock::into_inner).collect())
}

fn mark(suite: &Suite, program: &mut Program<'_>, done: &AtomicU64) -> Result<Marks> {
    let count = || _ = done.fetch_add(1, Relaxed);
    let mut marks = suite.mark(|case| program.run(case), count)?;
    marks.shrink(|case| program.run(case))?;
    Ok(marks)
}

/// What a file is tested as.
fn assignment_of(path: &Path, rule: Option<&Assignment>) -> Result<Assignment> {
    let facts = path.metadata().context("cannot open file")?;
    ensure!(facts.is_file(), "this is a folder; name the program in it");
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    if extension == "c" {
        ensure!(
            rule.is_none_or(Assignment::is_life),
            "a .c file is tested as Life, but --rule names a rulebook; compile it first"
        );
        return Ok(rule.cloned().unwrap_or(Assignment::Life(Rule::LIFE)));
    }
    match &*extension {
        "cpp" | "cc" | "cxx" => bail!("this is source code; compile it, and name the program"),
        "txt" => bail!("this is no program; for what a kit wrote, use --results"),
        _ => ensure!(system::is_executable(&facts), "this file is not executable; try chmod +x"),
    }
    ensure!(
        !rule.is_some_and(Assignment::is_life),
        "--rule names a Life rule, which needs an updateBoard.c"
    );
    Ok(rule.cloned().unwrap_or(Assignment::Sand))
}
