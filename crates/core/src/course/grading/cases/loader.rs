//! Bad files: a check for each cause of each of the four phrases.

use super::LARGEST;
use crate::course::grading::suite::Check;
use crate::course::grading::{Assignment, Case, Suite, Task};
use crate::rulebook::Rulebook;

pub(super) fn add(suite: &mut Suite, book: &Rulebook) {
    let blank = char::from(book.materials()[0].symbol);
    let grid =
        |rows: usize, cols: usize| format!("{}\n", String::from(blank).repeat(cols)).repeat(rows);
    let headed =
        |headers: &[&str]| Vec::from_iter(headers.iter().map(|it| format!("{it}\n{}", grid(2, 3))));

    add_cause(suite, Task::Missing, "no such file", vec![String::new()]);
    let mut missing = vec![String::new(), "2\n".into()];
    // A row of digits would pass for the count.
    missing.extend(headed(&["2 3"]).into_iter().filter(|_| !blank.is_ascii_digit()));
    let causes = [
        ("a number is missing", missing),
        ("not a whole number", headed(&["two 3\n0", "2 three\n0", "2 3\nnone", "2.5 3\n0"])),
        ("rows below 1", headed(&["0 3\n0", "-2 3\n0"])),
        ("columns below 1", headed(&["2 0\n0", "2 -3\n0"])),
        ("emitter count below 0", headed(&["2 3\n-1"])),
    ];
    for (cause, files) in causes {
        add_cause(suite, Task::BadDimensions, cause, files);
    }
    // A program may take more than the course allows, as Sandbox does, if it then still names the
    // limit when the grid falls short of the header.
    for (axis, side) in ["rows", "columns"].into_iter().enumerate() {
        let mut size = [2, 3];
        size[axis] = LARGEST[axis] + 1;
        let [rows, cols] = size;
        let file = |grid| case(Task::BadDimensions, format!("{rows} {cols}\n0\n{grid}"));
        let name = format!("bad dimensions: more than {} {side}", LARGEST[axis]);
        let cases = vec![file(grid(rows, cols)), file(grid(2, 3))];
        suite.checks.push(Check { name, cases, needs_all: false });
    }

    let few = (0..3).map(|rows| format!("3 4\n0\n{}", grid(rows, 4)));
    add_cause(suite, Task::EndedEarly, "too few rows", few.collect());
    let short =
        (0..3).map(|row| format!("3 4\n0\n{}{}{}", grid(row, 4), grid(1, 3), grid(2 - row, 4)));
    add_cause(suite, Task::EndedEarly, "a row too short", short.collect());

    let is_unknown =
        |symbol: &char| book.materials().iter().all(|it| char::from(it.symbol) != *symbol);
    let strangers = "?0Ox@qZ".chars().filter(is_unknown).zip([0, 6, 13, 10]);
    let marred = strangers.map(|(stranger, index)| {
        let mut rows = grid(3, 4);
        rows.replace_range(index..=index, &String::from(stranger));
        format!("3 4\n0\n{rows}")
    });
    add_cause(suite, Task::UnknownCharacter, "in the grid", marred.collect());

    // Most of these begin as sand or water does.
    let mut elements = vec!["lava", "salt", "wax", "sandy", "waterfall"];
    elements.retain(|name| book.number_of(name).is_none());
    elements.extend((suite.assignment == Assignment::Sand).then_some("wall"));
    let mut lists = Vec::from_iter(elements.iter().map(|name| format!("1\n0 1 {name}")));
    let good = suite.assignment.emitted().next().map(|state| suite.assignment.name_of(state));
    lists.extend(good.zip(elements.first()).map(|(good, bad)| format!("2\n0 0 {good}\n0 1 {bad}")));
    let files = lists.iter().map(|list| format!("2 3\n{list}\n{}", grid(2, 3)));
    add_cause(suite, Task::UnknownCharacter, "an emitter's element", files.collect());
}

fn case(task: Task, world: String) -> Case {
    Case { task, world, steps: 1 }
}

fn add_cause(suite: &mut Suite, task: Task, cause: &str, files: Vec<String>) {
    let name = format!("{}: {cause}", task.phrase().unwrap_or_default());
    suite.add(&name, files.into_iter().map(|world| case(task, world)));
}
