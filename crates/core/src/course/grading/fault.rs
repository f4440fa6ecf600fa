//! Why a case failed.

use super::run::limits;
use super::scene::Cell;
use super::{End, Run};
use crate::text::problem::{shortened, visible};
use crate::text::source::filled_lines;

/// How many characters of a program's own words a fault quotes.
const QUOTED: usize = 160;

/// The sorts of fault. A case is shrunk only for as long as its fault stays of one sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sort {
    WrongCells,
    WrongAnswer,
    OutsideTheBoard,
    Crash,
    Timeout,
    EndlessOutput,
    OutOfMemory,
    TooManyProcesses,
    ErrorExit,
    NoOutput,
    Malformed,
    NotRefused,
    EmitterOrder,
    CompileError,
}

/// A frame that differs from the right one, with a character for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Mismatch {
    /// The first cell that differs.
    pub cell: Cell,
    pub expected: Vec<u8>,
    pub found: Vec<u8>,
}

/// What a program did wrong in one run. Its texts are single lines with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(super) sort: Sort,
    found: String,
    /// What a hint leaves out.
    expected: Option<String>,
    pub(super) mismatch: Option<Box<Mismatch>>,
}

impl Fault {
    pub(super) fn new(sort: Sort, found: impl AsRef<str>) -> Self {
        Self { sort, found: visible(found.as_ref().chars()), expected: None, mismatch: None }
    }

    pub(super) fn expecting(self, expected: impl ToString) -> Self {
        Self { expected: Some(expected.to_string()), ..self }
    }

    /// That of a run which did not end by itself.
    pub(super) fn of_end(run: &Run) -> Option<Self> {
        let (sort, found) = match run.end {
            End::Exited(_) => return None,
            End::Signal(number) => {
                (Sort::Crash, format!("it ended with {}{}", signal(number), quoting(&run.said)))
            }
            End::TimedOut => (Sort::Timeout, "it was still running when its time was up".into()),
            End::Flooded => {
                (Sort::EndlessOutput, format!("it wrote more than {} MiB", limits::FILE >> 20))
            }
            End::OutOfMemory => {
                (Sort::OutOfMemory, format!("it took more than {} GiB", limits::MEMORY >> 30))
            }
            End::Forked => {
                (Sort::TooManyProcesses, format!("it started more than {}", limits::PROCESSES))
            }
            End::NotCompiled => (Sort::CompileError, telling_line(&run.said)),
        };
        Some(Self::new(sort, found))
    }

    /// What sort of fault it is, in a word or three.
    pub fn name(&self) -> &'static str {
        match self.sort {
            Sort::WrongCells => "wrong cells",
            Sort::WrongAnswer => "wrong answer",
            Sort::OutsideTheBoard => "outside the board",
            Sort::Crash => "crash",
            Sort::Timeout => "timeout",
            Sort::EndlessOutput => "endless output",
            Sort::OutOfMemory => "out of memory",
            Sort::TooManyProcesses => "too many processes",
            Sort::ErrorExit => "error exit",
            Sort::NoOutput => "no output",
            Sort::Malformed => "malformed output",
            Sort::NotRefused => "wrong refusal",
            Sort::EmitterOrder => "emitter order",
            Sort::CompileError => "does not compile",
        }
    }

    /// Its name and its particulars. A hint does not say what was expected.
    pub fn sentence(&self, hint: bool) -> String {
        let expected = self.expected.as_ref().filter(|_| !hint);
        let expected = expected.map(|it| format!("; expected {it}")).unwrap_or_default();
        format!("{}: {}{expected}", self.name(), self.found)
    }
}

/// Those signals whose numbers are the same on every system.
fn signal(number: i32) -> String {
    match number {
        4 => "an illegal instruction".into(),
        6 => "an abort".into(),
        8 => "an arithmetic error".into(),
        11 => "a segmentation fault".into(),
        _ => format!("signal {number}"),
    }
}

/// `, saying "…"`, unless it said nothing.
pub(super) fn quoting(said: &str) -> String {
    let line = telling_line(said);
    if line.is_empty() { line } else { format!(", saying \"{line}\"") }
}

/// The line that is likeliest to give the cause: the first with an error in it, or else the first.
pub(super) fn telling_line(said: &str) -> String {
    let signs = ["undefined reference", "error:", "Error:", "ERROR:"];
    let error = filled_lines(said).find(|line| signs.iter().any(|sign| line.contains(sign)));
    let line = error.or(filled_lines(said).next()).unwrap_or("");
    // A compiler opens with the whole path of a file, which would leave no room for the rest.
    let folder =
        line.split(':').next().filter(|_| line.starts_with('/')).and_then(|it| it.rfind('/'));
    let line = &line[folder.map_or(0, |end| end + 1)..];
    shortened(line, QUOTED).collect()
}
