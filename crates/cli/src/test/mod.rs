//! `sandbox test`: running students' programs on the core's cases, and reporting their marks.

mod class;
mod for_machines;
mod for_people;
mod patrol;
mod program;
mod system;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use sandbox_core::grading::{self, Assignment, Counterexample, Marks, Suite, limits};
use sandbox_core::life::Rule;

use crate::args::TestArgs;
use crate::destination::{self, Destination};
use crate::rules::{self, Rules};
use crate::{input, report};

/// A program, with its marks or with the trouble that kept it from being tested.
struct Entry {
    name: String,
    marks: Result<Marks, String>,
    counterexample: Option<Counterexample>,
}

impl Entry {
    /// `program` is what its unit test should run.
    fn new(name: String, program: &str, marks: Result<Marks>, hint: bool) -> Self {
        let counterexample = marks.as_ref().ok().and_then(|it| it.counterexample(program, hint));
        Self { name, marks: marks.map_err(|error| format!("{error:#}")), counterexample }
    }

    fn is_ok(&self) -> bool {
        self.marks.as_ref().is_ok_and(Marks::is_ok)
    }
}

/// The suites in use, each made once.
#[derive(Default)]
struct Suites(Vec<Suite>);

impl Suites {
    fn add(&mut self, assignment: &Assignment) -> &Suite {
        if self.get(assignment).is_none() {
            let suite = Suite::new(assignment.clone());
            suite.notes.iter().for_each(|note| report::warning(note));
            self.0.push(suite);
        }
        self.get(assignment).expect("it has just been added")
    }

    fn get(&self, assignment: &Assignment) -> Option<&Suite> {
        self.0.iter().find(|suite| suite.assignment() == assignment)
    }
}

fn assignment(rule: &Path) -> Result<Assignment> {
    Ok(match rules::named(rule, &[])? {
        Rules::Sand(book) => Assignment::Rulebook(book),
        Rules::Life(rule, grid) => match rule.life_like().filter(|_| grid.is_none()) {
            Some(rule) => Assignment::Life(rule),
            None => bail!("unsupported rule for a test: updateBoard.c has a B/S rule on a plane"),
        },
    })
}

/// Prints the report, and says whether every program passes.
pub(crate) fn test(args: &TestArgs) -> Result<bool> {
    let rule = args.rule.as_deref().map(assignment).transpose()?;
    if let Some(path) = &args.kit {
        return write_kit(path, rule, args.life).map(|()| true);
    }
    let destination = |path: &Option<PathBuf>| path.as_deref().map(Destination::new).transpose();
    let (junit, csv) = (destination(&args.junit)?, destination(&args.csv)?);
    let is_clash = junit.as_ref().zip(csv.as_ref()).is_some_and(|(a, b)| a.collides_with(b));
    ensure!(!is_clash, "--junit and --csv name the same file");
    let takes_stdout = junit.iter().chain(&csv).any(Destination::is_stdout);
    ensure!(!(takes_stdout && args.json), "--json needs standard output to itself");
    for (output, input) in
        args.junit.iter().chain(&args.csv).flat_map(|it| inputs(args).map(move |input| (it, input)))
    {
        let is_same = output
            .canonicalize()
            .is_ok_and(|it| input.canonicalize().is_ok_and(|input| it == input));
        ensure!(
            !is_same,
            "{} would be overwritten; name a file of its own for the report",
            input.display()
        );
    }

    let entries = if args.results.is_empty() {
        let timeout = args.timeout.unwrap_or(Duration::from_secs(limits::SECONDS));
        class::test(&args.programs, rule.as_ref(), timeout, args.hint)?
    } else {
        let mut suites = Suites::default();
        args.results
            .iter()
            .map(|it| read_results(it, rule.as_ref(), &mut suites, args.hint))
            .collect()
    };

    if args.json {
        destination::print(&report::json(&for_machines::json(&entries, args.hint)))?;
    } else if !takes_stdout {
        destination::print(&for_people::report(&entries, args.hint))?;
    }
    let mut outputs = Vec::from_iter(csv.map(|it| (it, for_machines::csv(&entries).into())));
    if let Some(junit) = junit {
        outputs.push((junit, for_machines::junit(&entries, args.hint)?.into()));
    }
    destination::write_all(&outputs)?;
    match Vec::from_iter(entries.iter().filter_map(|it| Some((&it.name, it.marks.as_ref().err()?))))
        [..]
    {
        [] => Ok(entries.iter().all(Entry::is_ok)),
        [(name, trouble)] => bail!("{name}: {trouble}"),
        ref all @ [(name, trouble), ..] => {
            bail!("{} could not be tested; {name}: {trouble}", all.len())
        }
    }
}

fn inputs(args: &TestArgs) -> impl Iterator<Item = &PathBuf> {
    args.programs.iter().chain(&args.results).chain(&args.rule)
}

fn write_kit(path: &Path, rule: Option<Assignment>, is_life: bool) -> Result<()> {
    let assignment =
        rule.unwrap_or(if is_life { Assignment::Life(Rule::LIFE) } else { Assignment::Sand });
    ensure!(
        assignment.is_life() || !is_life,
        "--life takes a Life rule, and --rule names a rulebook"
    );
    let destination = Destination::new(path)?;
    let is_stdout = destination.is_stdout();
    destination::write_all(&[(
        destination,
        grading::kit(Suites::default().add(&assignment)).into(),
    )])?;
    if !is_stdout {
        let program = if assignment.is_life() { "updateBoard.c" } else { "PROGRAM" };
        let (kit, title) = (path.display(), assignment.title());
        report::note(&format!("Wrote the kit for {title}. To run it: sh {kit} {program}"));
    }
    Ok(())
}

/// A folder stands for its `results.txt`, so that a student who has none is still listed.
fn read_results(path: &Path, rule: Option<&Assignment>, suites: &mut Suites, hint: bool) -> Entry {
    let path = if path.is_dir() { &path.join("results.txt") } else { path };
    let name = input::name(path);
    let read = input::text(path).and_then(|text| {
        let results = grading::read_results(&text)?;
        let assignment = results.marks.assignment();
        ensure!(
            rule.is_none_or(|rule| rule == assignment),
            "these results are for {}, not the rules that --rule names",
            assignment.title()
        );
        if let Some(doubt) = results.doubt(suites.add(assignment)) {
            report::warning(&format!("{name}: {doubt}"));
        }
        Ok(results)
    });
    let program = read.as_ref().map(|results| results.program.clone()).unwrap_or_default();
    Entry::new(name, &program, read.map(|results| results.marks), hint)
}
