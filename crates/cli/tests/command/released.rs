//! Scripts written against a release keep working: see `docs/promises.md`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::Folder;

const TRANSCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../promises/command");
/// Keys whose values are sentences, which may be reworded.
const PROSE: [&str; 6] = ["message", "notes", "problems", "reason", "summary", "text"];

#[test]
fn the_command_does_what_0_1_0_did() {
    let breaches = breaches("0.1.0.txt");
    assert!(breaches.is_empty(), "{}", breaches.join("\n"));
}

/// Runs every line of a transcript, and says how the outcomes fall short of it.
fn breaches(transcript: &str) -> Vec<String> {
    let folder = Folder::new();
    for input in fs::read_dir(Path::new(TRANSCRIPTS).join("inputs")).unwrap().map(Result::unwrap) {
        folder.write(input.file_name().to_str().unwrap(), fs::read(input.path()).unwrap());
    }
    let corrections = cases("corrections.txt");
    let breach = |case: &String| {
        let correction = corrections.iter().find(|it| it.lines().next() == case.lines().next());
        replay(&folder, correction.unwrap_or(case)).err()
    };
    cases(transcript).iter().filter_map(breach).collect()
}

/// Each is a command line, its status with the files that it made, and perhaps its JSON.
fn cases(name: &str) -> Vec<String> {
    let text = fs::read_to_string(Path::new(TRANSCRIPTS).join(name)).unwrap();
    let cases: Vec<_> = text.split("\n$ ").skip(1).map(String::from).collect();
    assert!(!cases.is_empty());
    cases
}

fn replay(folder: &Folder, case: &str) -> Result<(), String> {
    let mut lines = case.lines();
    let (line, outcome) = (lines.next().unwrap(), lines.next().unwrap());
    let (args, input) = match line.split_once(" < ") {
        Some((args, source)) => (args, folder.read(source)),
        None => (line, String::new()),
    };
    let before = folder.names();
    let done = folder.sandbox(args).write_stdin(input).output().unwrap();
    let mut found = vec![done.status.code().unwrap_or(-1).to_string()];
    found.extend(folder.names().into_iter().filter(|name| !before.contains(name)));
    if found.join(" ") != outcome {
        return Err(format!("{line}: the status and files were {outcome}, and are {found:?}"));
    }
    let Some(json) = lines.next().filter(|json| json.starts_with(['{', '['])) else {
        return Ok(());
    };
    let present = serde_json::from_slice(&done.stdout).map_err(|why| format!("{line}: {why}"))?;
    holds(&present, &serde_json::from_str(json).unwrap(), false)
        .map_err(|place| format!("{line}: JSON{place}"))
}

/// Whether all that was released is still there. Objects may have gained keys.
fn holds(present: &Value, released: &Value, is_prose: bool) -> Result<(), String> {
    match (present, released) {
        (Value::Object(present), Value::Object(released)) => {
            released.iter().try_for_each(|(key, released)| {
                let present = present.get(key).ok_or(format!(".{key} is gone"))?;
                holds(present, released, PROSE.contains(&key.as_str()))
                    .map_err(|place| format!(".{key}{place}"))
            })
        }
        // There may be more or less to say than there was, but in the same form.
        (Value::Array(present), Value::Array(released))
            if is_prose && (released.is_empty() || !present.is_empty()) =>
        {
            let models = released.iter().cycle();
            present.iter().zip(models).try_for_each(|(it, model)| holds(it, model, true))
        }
        (Value::Array(present), Value::Array(released)) if present.len() == released.len() => {
            present.iter().zip(released).try_for_each(|(it, model)| holds(it, model, false))
        }
        (Value::String(_), Value::String(_)) if is_prose => Ok(()),
        _ if present == released => Ok(()),
        _ => Err(format!(" was {released}, and is {present}")),
    }
}
