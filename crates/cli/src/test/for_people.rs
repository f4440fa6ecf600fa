//! The report of `sandbox test` in words.

use sandbox_core::grading::{Counterexample, Mark, Marks};

use super::Entry;
use crate::patches::{paragraphs, side_by_side};
use crate::report::escaped;

/// How many lines of a file, or of the compiler's errors, are shown.
const MAX_LINES: usize = 24;

const NO_LIFE: &str = "This file has none of Life's functions. If it is a sand simulator, compile it, and name the program.\n";

/// One program gets every check. A class gets its failures, and then a table.
pub(super) fn report(entries: &[Entry], hint: bool) -> String {
    if let [entry] = entries {
        return about(entry, true, hint);
    }
    let failing = entries.iter().filter(|entry| !entry.is_ok());
    let mut parts = Vec::from_iter(failing.map(|entry| about(entry, false, hint)));
    parts.push(table(entries));
    paragraphs(&parts)
}

fn about(entry: &Entry, lists_passes: bool, hint: bool) -> String {
    let Ok(marks) = &entry.marks else { return String::new() };
    let (name, title) = (escaped(&entry.name), escaped(&marks.assignment().title()));
    let mut parts =
        vec![format!("{name}, tested as {title}\n{}", checks(marks, lists_passes, hint))];
    parts.extend(
        marks.compiler_errors().map(|errors| format!("The compiler said:\n{}", indented(errors))),
    );
    let is_undefined =
        |mark: &Mark| mark.fault().is_some_and(|it| it.sentence(hint).contains("is not defined"));
    parts.extend(marks.checks.iter().all(is_undefined).then(|| NO_LIFE.into()));
    parts.extend(entry.counterexample.as_ref().map(counterexample));
    parts.push(format!("{name} passes {} of {} checks.\n", marks.passed(), marks.checks.len()));
    paragraphs(&parts)
}

fn checks(marks: &Marks, lists_passes: bool, hint: bool) -> String {
    let faults =
        Vec::from_iter(marks.checks.iter().map(|it| it.fault().map(|it| it.sentence(hint))));
    let line = |(index, fault): (usize, &Option<String>)| {
        let name = escaped(&marks.checks[index].name);
        match fault {
            None if lists_passes => format!("  pass  {name}\n"),
            None => String::new(),
            // A fault that runs through many checks is given once.
            Some(_) if index > 0 && faults[index - 1] == *fault => {
                format!("  FAIL  {name} (likewise)\n")
            }
            Some(fault) => format!("  FAIL  {name}\n          {fault}\n"),
        }
    };
    faults.iter().enumerate().map(line).collect()
}

pub(super) fn counterexample(found: &Counterexample) -> String {
    let pictures = Vec::from_iter(found.pictures.iter().map(|(title, patch)| (*title, patch)));
    let corner = pictures.first().map(|(_, patch)| patch.corner).filter(|corner| corner.col > 0);
    let file = found.world.as_deref().map(|world| match world {
        "" => "The file is empty.\n".into(),
        _ => format!("The file:\n{}", indented(world)),
    });
    let mistake = |(name, cause): &(_, _)| format!("A known mistake fits, {name}: {cause}\n");
    paragraphs(&[
        format!(
            "The smallest failure is {}, from the check \"{}\".\n  {}\n",
            found.input,
            escaped(&found.check),
            found.fault
        ),
        corner.map(|it| format!("From column {}:\n", it.col)).unwrap_or_default()
            + &side_by_side(&pictures, found.cell),
        found
            .rule
            .iter()
            .map(|rule| format!("{}\n", escaped(rule)))
            .chain(found.mistakes.iter().map(mistake))
            .collect(),
        file.unwrap_or_default(),
        found
            .test
            .as_ref()
            .map(|test| format!("The same case as a test:\n\n{test}"))
            .unwrap_or_default(),
    ])
}

fn indented(text: &str) -> String {
    let shown = text
        .lines()
        .take(MAX_LINES)
        .map(|line| format!("    {}\n", escaped(&line.replace('\t', " "))));
    let more = text.lines().count().saturating_sub(MAX_LINES);
    shown.chain((more > 0).then(|| format!("    and {more} more lines\n"))).collect()
}

/// The name comes last, as the one column whose width in a terminal cannot be known.
fn table(entries: &[Entry]) -> String {
    let mut assignments = entries.iter().flat_map(|entry| &entry.marks).map(Marks::assignment);
    let is_mixed = assignments.next().is_some_and(|first| assignments.any(|it| it != first));
    let row = |entry: &Entry| match &entry.marks {
        Ok(marks) => {
            let title = if is_mixed {
                format!(", as {}", marks.assignment().title())
            } else {
                String::new()
            };
            let fault =
                marks.checks.iter().find_map(|mark| mark.fault()).map_or("", |it| it.name());
            [
                format!("{} of {}", marks.passed(), marks.checks.len()),
                fault.into(),
                escaped(&(entry.name.clone() + &title)),
            ]
        }
        Err(trouble) => {
            ["-".into(), "not tested".into(), escaped(&format!("{}: {trouble}", entry.name))]
        }
    };
    let heading = ["Passed", "First fault", "Program"].map(String::from);
    let rows = Vec::from_iter([heading].into_iter().chain(entries.iter().map(row)));
    let [a, b] = [0, 1].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let lines =
        rows.iter().map(|[score, fault, name]| format!("{score:>a$}  {fault:b$}  {name}\n"));
    let passes = entries.iter().filter(|entry| entry.is_ok()).count();
    format!("{}\n{passes} of {} passed every check.\n", String::from_iter(lines), entries.len())
}
