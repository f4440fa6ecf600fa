//! `sandbox check`: the assignment's rubric, for a whole class's worlds.

use std::path::Path;

use anyhow::Result;
use sandbox_core::rubric;
use serde_json::json;

use crate::args::CheckArgs;
use crate::{destination, input, report};

/// How many of a folder's files a message names.
const MAX_NAMES: usize = 8;

/// Prints each file's marks, and says whether all pass.
pub(crate) fn check(args: &CheckArgs) -> Result<bool> {
    let marks: Vec<_> = args.files.iter().map(|path| mark(path, &args.name)).collect();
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

/// A folder stands for its file of this name. A shell's `*/mine.txt` would pass over the student who
/// has none.
fn mark(path: &Path, name: &Path) -> (String, Vec<String>) {
    let file = if path.is_dir() { path.join(name) } else { path.into() };
    let is_missing = path.is_dir() && !file.exists();
    let problems = if is_missing { vec![instead_of(name, path)] } else { problems(&file) };
    (file.display().to_string(), problems)
}

fn instead_of(name: &Path, folder: &Path) -> String {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name().display().to_string()).collect();
    names.sort();
    let found = match names.len() {
        0 => "nothing".into(),
        1..=MAX_NAMES => names.join(", "),
        count => format!("{} and {} more", names[..MAX_NAMES].join(", "), count - MAX_NAMES),
    };
    format!("cannot open file: expected {}, found {found}", name.display())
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
