//! `sandbox check`: the assignment's rubric, for a whole class's worlds.

use std::path::Path;

use anyhow::Result;
use sandbox_core::rubric;
use serde_json::json;

use crate::args::CheckArgs;
use crate::{destination, input, report};

/// Prints each file's marks, and says whether all pass.
pub(crate) fn check(args: &CheckArgs) -> Result<bool> {
    let marks: Vec<_> =
        args.files.iter().map(|path| (path.display().to_string(), problems(path))).collect();
    let passes = marks.iter().filter(|(_, problems)| problems.is_empty()).count();
    let text = if args.json {
        let entry = |(file, problems): &(_, Vec<_>)| json!({ "file": file, "ok": problems.is_empty(), "problems": problems });
        report::json(&marks.iter().map(entry).collect())
    } else {
        let entries: String =
            marks.iter().map(|(file, problems)| for_people(file, problems)).collect();
        format!("{entries}{passes} of {} passed.\n", marks.len())
    };
    destination::print(&text)?;
    Ok(passes == marks.len())
}

/// A file that cannot be opened fails like any other, and so does not stop the batch.
fn problems(path: &Path) -> Vec<String> {
    match input::text(path) {
        Ok(text) => rubric::check_file(&text),
        Err(error) => vec![format!("{error:#}")],
    }
}

fn for_people(file: &str, problems: &[String]) -> String {
    let verdict = if problems.is_empty() { "ok  " } else { "FAIL" };
    let lines = problems.iter().map(|problem| format!("        {problem}"));
    let lines = [format!("{verdict}  {file}")].into_iter().chain(lines);
    lines.map(|line| report::escaped(&line) + "\n").collect()
}
