//! The text that holds a suite in the kit, and the same with each run's outcome in `results.txt`.
//! `docs/testing.md` describes it.
//!
//! It holds the inputs as well as the outputs, so that any later release can mark it.

use super::suite::Check;
use super::{Assignment, Case, End, Marks, Run, Suite, Task};
use crate::formats::{Problem, check_length};
use crate::rulebook::Rulebook;
use crate::text::problem::{quote, visible};
use crate::text::source::{Source, end_of, lines};
use std::convert::Infallible;
use std::iter::Peekable;

pub(super) const SIGNATURE: &str = "sandbox results";
pub(super) const VERSION: &str = "1";

const MAX_STEPS: u64 = 1000;
const MAX_CASES: usize = 50_000;
/// The most [work](Case::work) in all the cases together.
const MAX_WORK: u64 = 200_000_000;

/// The ends that have a word, and not a status.
const ENDS: [(&str, End); 5] = [
    ("timeout", End::TimedOut),
    ("flood", End::Flooded),
    ("memory", End::OutOfMemory),
    ("processes", End::Forked),
    ("not-compiled", End::NotCompiled),
];

/// What a kit found.
#[derive(Clone, Debug)]
pub struct Results {
    /// The program, as it was named to the kit.
    pub program: String,
    /// The checks that the file holds.
    suite: Suite,
    /// How the program fares in them.
    pub marks: Marks,
}

impl Results {
    /// What to say if these are not the checks of `suite`, as when the kit is of another release,
    /// or was edited.
    pub fn doubt(&self, suite: &Suite) -> Option<&'static str> {
        (self.suite.checks != suite.checks).then_some(
            "These are not the inputs that this release of Sandbox tests with. \
             The kit is from another release, or it or its results were changed.",
        )
    }
}

/// Whether the text means to be a kit's results.
pub fn is_results(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with(SIGNATURE)
}

/// A text as lines between bars. The last has no newline, so a final newline shows as `||`.
fn block(text: &str) -> String {
    let line = |line: &str| format!("|{}|\n", line.replace('%', "%25").replace('\r', "%0D"));
    text.split('\n').map(line).collect()
}

/// All that a kit's results hold but the program and its runs.
pub(super) fn write_suite(suite: &Suite) -> String {
    let mut text = match &suite.assignment {
        Assignment::Sand => "assignment sand\n".into(),
        Assignment::Rulebook(book) => format!("assignment rulebook\n{}", block(book.text())),
        Assignment::Life(rule) => format!("assignment life {rule}\n"),
    };
    for Check { name, cases, needs_all } in &suite.checks {
        text += &format!("{} {name}\n", if *needs_all { "check" } else { "check-any" });
        for Case { task, world, steps } in cases {
            text += &format!("case {} {steps}\n{}", task.word(), block(world));
        }
    }
    text
}

/// Reads and marks the `results.txt` that a kit wrote.
pub fn read_results(text: &str) -> Result<Results, Problem> {
    check_length(text)?;
    let source = Source::new(text, false)?;
    let lines = lines(source.text()).map(str::trim).filter(|line| !line.is_empty());
    Reader { source: &source, lines: lines.peekable(), cases: 0, work: 0 }.results()
}

struct Reader<'a, Lines: Iterator<Item = &'a str>> {
    source: &'a Source<'a>,
    lines: Peekable<Lines>,
    cases: usize,
    work: u64,
}

impl<'a, Lines: Iterator<Item = &'a str>> Reader<'a, Lines> {
    fn results(mut self) -> Result<Results, Problem> {
        let Some(version) = self.after(SIGNATURE) else {
            let message =
                format!("this is not a kit's results.txt, which begins with \"{SIGNATURE}\"");
            return Err(Problem::new(message));
        };
        if version != VERSION {
            let message = format!(
                "these results are of version {}; they need a newer Sandbox",
                quote(version)
            );
            return Err(self.source.problem(version, message));
        }
        self.expect("program")?;
        let program = visible(self.block()?.trim().chars());
        let assignment = self.assignment()?;
        let mut marks = Marks::new(assignment.clone());
        let mut suite = Suite { assignment, checks: Vec::new(), notes: Vec::new() };
        while suite.checks.is_empty() || self.after("end").is_none() {
            let (name, needs_all) = match self.after("check-any") {
                Some(name) => (name, false),
                None => (self.expect("check")?, true),
            };
            let mut check = Check { name: visible(name.chars()), cases: Vec::new(), needs_all };
            let mut runs = Vec::new();
            while let Some(words) = self.after("case") {
                check.cases.push(self.case(&suite.assignment, words)?);
                runs.push(self.run()?);
            }
            let runs = runs.into_iter().map_while(|run| run.map(Ok::<_, Infallible>));
            if marks.add(&check, runs) != Ok(true) {
                return Err(self
                    .source
                    .problem(name, "this check was not run to its end; run the kit again"));
            }
            suite.checks.push(check);
        }
        match self.lines.next() {
            Some(line) => Err(self.source.problem(
                line,
                "there is more after the end; give each student's results in a file of their own",
            )),
            None => Ok(Results { program, suite, marks }),
        }
    }

    fn assignment(&mut self) -> Result<Assignment, Problem> {
        let words = self.expect("assignment")?;
        let fault = |cause: String| {
            self.source.problem(words, format!("the assignment cannot be read: {cause}"))
        };
        match words.split_once(' ').unwrap_or((words, "")) {
            ("sand", "") => Ok(Assignment::Sand),
            ("life", rule) => {
                rule.parse().map(Assignment::Life).map_err(|error| fault(format!("{error}")))
            }
            ("rulebook", "") => {
                let (source, book) = (self.source, Rulebook::read(&self.block()?));
                let fault =
                    |cause| source.problem(words, format!("the rulebook cannot be read: {cause}"));
                book.map(Assignment::Rulebook).map_err(fault)
            }
            _ => Err(fault(format!("expected sand, rulebook or life, found {}", quote(words)))),
        }
    }

    fn case(&mut self, assignment: &Assignment, words: &'a str) -> Result<Case, Problem> {
        let world = self.block()?;
        let case = words.split_once(' ').and_then(|(task, steps)| {
            let task =
                Task::named(task).filter(|task| task.is_of_life() == assignment.is_life())?;
            let steps = steps.parse().ok().filter(|&steps| steps <= MAX_STEPS)?;
            let is_whole = task.phrase().is_some() || assignment.read(&world).is_some();
            is_whole.then_some(Case { task, world, steps })
        });
        let case = case.ok_or_else(|| {
            self.source.problem(words, "this case is not as the kit wrote it; run the kit again")
        })?;
        (self.cases, self.work) = (self.cases + 1, self.work + case.work());
        if self.cases > MAX_CASES || self.work > MAX_WORK {
            return Err(self
                .source
                .problem(words, "these results hold far more than any kit runs"));
        }
        Ok(case)
    }

    /// `None` for a case that the kit left out, as the one before it had to be ended.
    fn run(&mut self) -> Result<Option<Run>, Problem> {
        let word = self.expect("ran")?;
        if word == "not" {
            return Ok(None);
        }
        let named = ENDS.iter().find(|it| it.0 == word).map(|it| it.1);
        let end = named.or(word.parse().ok().map(End::from_status));
        let end = end.ok_or_else(|| {
            self.source.problem(word, format!("expected an exit status, found {}", quote(word)))
        })?;
        let mut text = |keyword| self.after(keyword).map(|_| self.block()).transpose();
        Ok(Some(Run { end, said: text("said")?.unwrap_or_default(), wrote: text("wrote")? }))
    }

    /// Takes the next line if it opens with the keyword, and gives the rest of it.
    fn after(&mut self, keyword: &str) -> Option<&'a str> {
        let rest = self.lines.peek()?.strip_prefix(keyword)?;
        (rest.is_empty() || rest.starts_with(' ')).then(|| self.lines.next())?;
        Some(rest.trim_start())
    }

    fn expect(&mut self, keyword: &str) -> Result<&'a str, Problem> {
        self.after(keyword).ok_or_else(|| self.unexpected(&format!("\"{keyword}\"")))
    }

    fn unexpected(&mut self, expected: &str) -> Problem {
        match self.lines.peek() {
            Some(line) => {
                self.source.problem(line, format!("expected {expected}, found {}", quote(line)))
            }
            None => self.source.problem(
                end_of(self.source.text()),
                "the results are cut short; copy the whole file, or run the kit again",
            ),
        }
    }

    fn block(&mut self) -> Result<String, Problem> {
        let mut parts = Vec::new();
        while let Some(inner) =
            self.lines.peek().and_then(|it| it.strip_prefix('|')?.strip_suffix('|'))
        {
            parts.push(inner);
            self.lines.next();
        }
        if parts.is_empty() {
            return Err(self.unexpected("a line between bars"));
        }
        Ok(parts.join("\n").replace("%0D", "\r").replace("%25", "%"))
    }
}
