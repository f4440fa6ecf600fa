//! Explaining a step, comparing another program's output, and the rubric.

mod captures;
mod driver;
mod edited;
mod evidence;
mod explain;
mod malformed;
mod mistakes;
mod rubric;
mod student;

use sandbox_core::World;
use sandbox_core::compare::{Comparison, Report};
use sandbox_core::formats::{ReadOptions, read};

fn open(text: &str) -> World {
    read(text, &ReadOptions::default()).unwrap().recording.start().clone()
}

/// The file for a picture whose rows are parted by `/`. A picture with an `X` is a Life board.
fn file(picture: &str, emitters: &[&str]) -> String {
    let rows: Vec<_> = picture.split('/').collect();
    let (header, grid) = (format!("{} {}\n", rows.len(), rows[0].len()), rows.join("\n") + "\n");
    if picture.contains('X') {
        return header + &grid.replace('.', "0 ").replace('X', "1 ");
    }
    let emitter_lines: String = emitters.iter().map(|emitter| format!("{emitter}\n")).collect();
    format!("{header}{}\n{emitter_lines}{grid}", emitters.len())
}

/// A page as a student's program writes it. Its header is on line 4.
fn replay(frames: &[impl AsRef<str>]) -> String {
    let rows: Vec<_> = frames[0].as_ref().split('/').collect();
    let lines: String =
        frames.iter().map(|frame| frame.as_ref().replace('/', "\n") + "\n").collect();
    let header = format!("{} {} {}", rows.len(), rows[0].len(), frames.len());
    format!(
        "<!DOCTYPE html>\n<style>p {{ margin: 0 0 0 }}</style>\n<pre id=data>\n{header}\n{lines}</pre>\n"
    )
}

fn compare(world: &str, theirs: &str, steps: Option<u64>) -> Report {
    let mut comparison = Comparison::new(&open(world), theirs, steps).unwrap();
    while comparison.work().is_none() {}
    comparison.report().unwrap().clone()
}

/// The frames as a program prints them, with a blank line after each.
fn printed(frames: &[impl AsRef<str>]) -> String {
    frames.iter().map(|frame| frame.as_ref().replace('/', "\n") + "\n\n").collect()
}

fn symptoms(report: &Report) -> Vec<&str> {
    report.symptoms.iter().map(|symptom| symptom.name).collect()
}

/// Each set of mistakes as its names joined by `+`.
fn verdicts(report: &Report) -> Vec<String> {
    let names = |set: &Vec<_>| {
        set.iter().map(|it| sandbox_core::compare::Mistake::name(*it)).collect::<Vec<_>>().join("+")
    };
    report.consistent_with.iter().map(names).collect()
}
