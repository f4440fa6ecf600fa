//! The patterns that come with Debian's Golly open, and run as they do there.

use crate::bgolly::{self, Algorithm, Bgolly, RULES};
use sandbox_core::formats::{Problem, ReadOptions, read};
use sandbox_core::life::AnyRule;
use sandbox_core::{Recording, World};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const PATTERNS: &str = "/usr/share/golly/Patterns";
/// Odd, so that a blinking background ends on the other parity.
const STEPS: u64 = 13;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// With `-f`, gzip passes on what is not packed.
fn text_of(path: &Path) -> String {
    let bytes = match path.extension().is_some_and(|it| it == "gz") {
        true => Command::new("gzip").arg("-dcf").arg(path).output().unwrap().stdout,
        false => fs::read(path).unwrap(),
    };
    String::from_utf8_lossy(&bytes).into()
}

/// Reads a pattern, with the table that it asks for from beside it or from Golly's rules.
fn open(path: &Path, text: &str, bgolly: &Bgolly) -> Result<Recording, Problem> {
    let mut options = ReadOptions::default();
    (options.file_name, options.asks_for_any_table) = (path.display().to_string(), true);
    let opened = read(text, &options).or_else(|problem| {
        let table = problem.wanted_table().and_then(|name| table_for(path, name));
        let table = table.ok_or(problem)?;
        bgolly.add_table(&table);
        options.table = Some(AnyRule::from_table(&table)?);
        read(text, &options)
    });
    Ok(opened?.recording)
}

fn table_for(pattern: &Path, name: &str) -> Option<String> {
    let paths = [pattern.parent()?, Path::new(RULES)].map(|it| it.join(format!("{name}.rule")));
    paths.iter().find(|path| path.exists()).map(|path| text_of(path))
}

fn algorithm_for(world: &World) -> Algorithm {
    let (rule, _) = world.life_setting().unwrap();
    match rule.to_string() {
        name if rule.text().is_some() || name == "LifeHistory" => Algorithm::RuleLoader,
        name if name.starts_with('R') => Algorithm::LargerThanLife,
        name if name.starts_with("B0") => Algorithm::QuickLife,
        _ if world.states().len() > 2 => Algorithm::Generations,
        _ => Algorithm::HashLife,
    }
}

/// Whether the message names what the file is, or the rule of Golly's own that it has.
fn is_refused_by_name(path: &Path, text: &str, message: &str) -> bool {
    match path.extension().and_then(|it| it.to_str()) {
        Some("zip") => message.contains("zip"),
        Some("lua") => message.contains("script"),
        _ => ["JvN29", "Nobili32", "Hutton32"].iter().any(|rule| {
            text.contains(rule) && message.starts_with(&format!("unsupported rule \"{rule}"))
        }),
    }
}

#[test]
fn nine_in_ten_open_and_run_as_in_golly_and_the_rest_are_refused_by_name() {
    if bgolly::is_missing_with("collection", PATTERNS) {
        return;
    }
    let (bgolly, files) = (Bgolly::new("collection"), files_in(Path::new(PATTERNS)));
    bgolly.add_table(&text_of(&Path::new(RULES).join("LifeHistory.rule")));
    let (mut opened, mut faults) = (0, Vec::new());
    for path in &files {
        let text = text_of(path);
        match open(path, &text, &bgolly) {
            Ok(recording) => {
                let mut ours = recording.start().clone();
                ours.advance(STEPS).unwrap();
                let generation = recording.about().at_step(STEPS).generation;
                if !bgolly.agrees(algorithm_for(&ours), &text, generation, &ours) {
                    faults.push(format!("{}: the cells differ", path.display()));
                }
                opened += 1;
            }
            Err(problem) if is_refused_by_name(path, &text, problem.message()) => {}
            Err(problem) => faults.push(format!("{}: {problem}", path.display())),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(opened > 0 && opened * 10 >= files.len() * 9, "only {opened} of {} open", files.len());
}
