//! Reading and writing files, through the public API.

mod boards;
mod broken_courses;
mod detection;
mod families;
mod foreign;
mod mcell;
mod messages;
mod misreads;
mod pasted;
mod patterns;
mod plain_replay;
mod recordings;
mod replay_import;
mod replies;
mod round_trip;
mod rule_tables;
mod sand_worlds;
mod slices;

use sandbox_core::About;
use sandbox_core::formats::{Format, Opened, Problem, ReadOptions, read, write};

#[track_caller]
fn open(text: &str) -> Opened {
    read(text, &ReadOptions::default()).unwrap()
}

#[track_caller]
fn refusal(text: &str) -> Problem {
    read(text, &ReadOptions::default()).map(|opened| opened.format).unwrap_err()
}

fn open_strictly(text: &str) -> Result<Opened, Problem> {
    let mut options = ReadOptions::default();
    options.strict = true;
    read(text, &options)
}

/// The start world, written in the format that it was read as.
fn rewritten(opened: &Opened) -> String {
    write(opened.recording.start(), &About::default(), opened.format).unwrap()
}

fn warnings(opened: &Opened) -> Vec<String> {
    opened.warnings.iter().map(Problem::to_string).collect()
}

#[track_caller]
fn assert_reads_as(text: &str, clean: &str) {
    let opened = open(text);
    assert_eq!((rewritten(&opened).as_str(), warnings(&opened)), (clean, vec![]), "{text:?}");
}

/// The live cells as RLE's items, whatever their position and grid.
#[track_caller]
fn items(opened: &Opened) -> String {
    let text = write(opened.recording.start(), &About::default(), Format::Rle).unwrap();
    text.lines().skip(2).collect()
}

/// Asserts the live cells, and one warning for each of `fragments`.
#[track_caller]
fn assert_opens(text: &str, expected: &str, fragments: &[&str]) {
    let opened =
        read(text, &ReadOptions::default()).unwrap_or_else(|why| panic!("{text:?}: {why}"));
    let said = warnings(&opened);
    assert_eq!((&*items(&opened), said.len()), (expected, fragments.len()), "{text:?}: {said:?}");
    for (warning, fragment) in said.iter().zip(fragments) {
        assert!(warning.contains(fragment), "{text:?} gave: {warning}");
    }
}

#[track_caller]
fn assert_refused(text: &str, fragments: &[&str]) {
    let said = refusal(text).to_string();
    for fragment in fragments {
        assert!(said.contains(fragment), "{text:?} gave: {said}");
    }
}

#[test]
fn every_format_is_found_by_its_name() {
    for format in [Format::SandWorld, Format::Snapshot, Format::Board, Format::Recording] {
        assert_eq!(Format::from_name(format.name()), Some(format));
    }
    assert_eq!(Format::from_name("jpeg"), None);
}

#[test]
fn a_format_that_cannot_hold_the_world_says_so() {
    for (text, format) in [("1 1\n0\no\n", Format::Board), ("1 1\n1\n", Format::Snapshot)] {
        let problem = write(open(text).recording.start(), &About::default(), format).unwrap_err();
        assert!(problem.message().contains("cannot hold this world"));
    }
}
