//! Rulebooks, through the core's API. The kernels are held to the plain step in `src/rulebook`.

mod files;
mod language;
mod playground;
mod runs;
mod step;
mod teaching;

use sandbox_core::formats::{self, Format, Opened, Problem, ReadOptions};
use sandbox_core::rulebook::{Rulebook, SHIPPED};
use sandbox_core::{Timeline, World};

fn shipped(name: &str) -> &'static str {
    SHIPPED.iter().find(|(shipped, _)| *shipped == name).unwrap().1
}

fn book(text: &str) -> Rulebook {
    Rulebook::read(text).unwrap()
}

/// A rulebook of empty `.`, wall `#`, b and c, and then of a, which has these rules.
fn rules_of_a(rules: &str) -> String {
    format!(
        "rulebook T\nmaterial empty .\nmaterial wall #\nmaterial b b\nmaterial c c\n\
         material a a\n{rules}\n"
    )
}

/// A world file of a picture, whose rows are parted by spaces, with this text below the grid.
fn file(picture: &str, below: &str) -> String {
    let rows = Vec::from_iter(picture.split_whitespace());
    format!("{} {}\n0\n{}\n{below}", rows.len(), rows[0].len(), rows.join("\n"))
}

fn read(text: &str) -> Result<Opened, Problem> {
    formats::read(text, &ReadOptions::default())
}

fn open(text: &str) -> Timeline {
    Timeline::new(read(text).unwrap().recording)
}

fn saved(world: &World, format: Format) -> String {
    formats::write(world, &Default::default(), format).unwrap()
}

fn picture(world: &World) -> String {
    Vec::from_iter(saved(world, Format::Snapshot).lines().skip(2)).join(" ")
}

fn after(steps: u64, start: &str, below: &str) -> String {
    picture(open(&file(start, below)).go_to(steps).unwrap())
}
