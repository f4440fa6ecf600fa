//! A class's marks as a spreadsheet.

use super::Marks;
use crate::text::problem::visible;

/// A program's name, with its marks or with why it has none.
pub type Score<'a> = (&'a str, Result<&'a Marks, &'a str>);

/// A row for each program: its totals, 1 or 0 for each check, and any trouble.
pub fn scores_as_csv(scores: &[Score<'_>]) -> String {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    let mut names: Vec<&str> = Vec::new();
    for mark in scores.iter().flat_map(|score| score.1).flat_map(|marks| &marks.checks) {
        if !names.contains(&&*mark.name) {
            names.push(&mark.name);
        }
    }
    let mut table = csv::Writer::from_writer(Vec::new());
    let heading = ["program", "passed", "checks"].iter().chain(&names).chain(&["trouble"]);
    table.write_record(heading.map(|name| as_text(name))).expect(IN_MEMORY);
    for &(program, marks) in scores {
        let totals = [marks.map(Marks::passed), marks.map(|marks| marks.checks.len())];
        let points = names.iter().map(|&name| {
            let mark = marks.ok()?.checks.iter().find(|mark| mark.name == name)?;
            Some(usize::from(mark.fault().is_none()))
        });
        let numbers = totals.into_iter().map(Result::ok).chain(points);
        let mut row = vec![as_text(program)];
        row.extend(numbers.map(|number| number.map(|it| it.to_string()).unwrap_or_default()));
        row.push(as_text(marks.err().unwrap_or("")));
        table.write_record(row).expect(IN_MEMORY);
    }
    let text = String::from_utf8(table.into_inner().expect(IN_MEMORY)).expect("it was given text");
    // Without the mark, Excel reads a name with an accent in some other encoding.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

/// With an apostrophe before what a spreadsheet would take for a formula, a number or a date.
fn as_text(text: &str) -> String {
    let text = visible(text.chars());
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number = text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || " .,/:-%eE".contains(c));
    if is_formula || is_number { format!("'{text}") } else { text }
}
