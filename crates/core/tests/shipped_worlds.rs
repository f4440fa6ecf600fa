//! The worlds that ship are what they claim to be.

use sandbox_core::formats::{Opened, Problem, ReadOptions, read};
use sandbox_core::sand::Element;
use sandbox_core::{Timeline, World};
use std::path::Path;

const BROKEN: [(&str, &str); 3] = [
    ("badDims.txt", "bad dimensions"),
    ("short.txt", "grid ended early"),
    ("badChar.txt", "unknown character"),
];

fn folder() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../worlds"))
}

fn open(name: &str, strict: bool) -> Result<Opened, Problem> {
    let mut options = ReadOptions::default();
    (options.strict, options.file_name) = (strict, name.into());
    read(&std::fs::read_to_string(folder().join(name)).unwrap(), &options)
}

fn period_of(name: &str) -> u64 {
    let mut timeline = Timeline::new(open(name, true).unwrap().recording);
    timeline.go_to(1_000_000).unwrap();
    timeline.repeat().unwrap().period
}

#[test]
fn every_world_opens_without_a_warning_but_the_broken_three() {
    for entry in folder().read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        match BROKEN.iter().find(|(broken, _)| *broken == name) {
            Some((_, phrase)) => {
                assert!(open(&name, false).unwrap_err().message().contains(phrase))
            }
            None if name == "gallery.json" => {}
            None => assert!(open(&name, false).unwrap().warnings.is_empty(), "{name}"),
        }
    }
}

#[test]
fn the_course_sized_worlds_pass_the_strict_reader() {
    for name in ["showcase", "hourglass", "cistern", "quarry", "mine", "oneGrain"] {
        open(&format!("{name}.txt"), true).unwrap();
    }
}

#[test]
fn the_template_has_walls_and_an_emitter() {
    let mine = open("mine.txt", true).unwrap().recording;
    let World::Sand(grid) = mine.start() else { panic!("not sand") };
    assert!(grid.count(Element::Wall) >= 8 && !grid.emitters().is_empty());
}

#[test]
fn the_boards_end_as_their_names_say() {
    assert_eq!(period_of("stableGarden.dat"), 1);
    assert_eq!(period_of("gliderMeetsEdge.dat"), 1);
    assert!(period_of("oscillators.dat") > 1);
}
