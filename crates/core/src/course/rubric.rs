//! What the sand assignment asks of a world that a student makes: the course's own loader accepts
//! it, it has at least 8 walls, and it has at least 4 grains or an emitter.

use crate::World;
use crate::formats::course::{COURSE_COLS, COURSE_ROWS};
use crate::formats::{self, Format, ReadOptions};
use crate::sand::{Element, Grid};
use crate::text::problem::counted;

const MIN_WALLS: u64 = 8;
const MIN_GRAINS: u64 = 4;
const NOT_SAND: &str =
    "not a sand world: the rubric is for a file of rows, columns, emitters and a grid";

/// Where a file falls short, a phrase for each. It passes if there is none.
/// A byte-order mark counts against it, so leave that in the text.
///
/// ```
/// use sandbox_core::rubric::check_file;
///
/// assert!(check_file("2 8\n1\n0 3 sand\n........\n########\n").is_empty());
/// assert_eq!(check_file("2 4\n0\noooo\n####\n"), ["too few walls: expected at least 8, found 4"]);
/// ```
pub fn check_file(text: &str) -> Vec<String> {
    let read = |strict| formats::read(text, &ReadOptions { strict, ..ReadOptions::default() });
    // A file that only strictness refuses still gets the rest of its marks.
    let (refusal, opened) = match read(true) {
        Ok(opened) => (None, Some(opened)),
        Err(problem) => (Some(problem.to_string()), read(false).ok()),
    };
    let shortfalls = match opened.as_ref().map(|opened| (opened.format, opened.recording.start())) {
        Some((Format::SandWorld, World::Sand(grid))) => contents(grid),
        Some((_, world)) => return vec![refusal_of(world).into()],
        None => Vec::new(),
    };
    refusal.into_iter().chain(shortfalls).collect()
}

/// Where a frame would fall short if it were saved as a world.
pub fn check_world(world: &World) -> Vec<String> {
    let World::Sand(grid) = world else { return vec![refusal_of(world).into()] };
    let (rows, cols) = (grid.rows(), grid.cols());
    let too_large = (rows > COURSE_ROWS || cols > COURSE_COLS).then(|| {
        format!(
            "bad dimensions: expected at most {COURSE_ROWS} rows and {COURSE_COLS} columns, \
             found {rows} and {cols}"
        )
    });
    too_large.into_iter().chain(contents(grid)).collect()
}

fn refusal_of(world: &World) -> &'static str {
    const HAS_RULEBOOK: &str = "it has a rulebook: the rubric is for the course's own sand";
    if crate::rulebook::Grid::of(world).is_some() { HAS_RULEBOOK } else { NOT_SAND }
}

fn contents(grid: &Grid) -> Vec<String> {
    let walls = grid.count(Element::Wall);
    let grains = grid.count(Element::Sand) + grid.count(Element::Water);
    let mut shortfalls = Vec::new();
    if walls < MIN_WALLS {
        shortfalls.push(format!("too few walls: expected at least {MIN_WALLS}, found {walls}"));
    }
    if grains < MIN_GRAINS && grid.emitters().is_empty() {
        let found = counted(grains as usize, "grain");
        shortfalls.push(format!(
            "too few grains: expected at least {MIN_GRAINS} or an emitter, found {found} and no emitter"
        ));
    }
    shortfalls
}
