//! Unbounded Life, on files that Golly reads and writes too.

use crate::{bounded, fingerprint, inputs, time};
use sandbox_core::formats::{self, Format, ReadOptions};
use sandbox_core::life::{Rule, Universe};
use sandbox_core::limits::ONE_PASS_BYTES;
use sandbox_core::{About, Recording, Rect, Run, Timeline, World};

/// What the driver gives Golly too.
const MEMORY: usize = 1 << 30;

/// Runs a pattern as the command does. Gives the time of stepping, a fingerprint of the outcome as
/// `format` writes it, and the time of loading.
pub(crate) fn run(file: &str, steps: u64, format: &str) -> String {
    let shared = Universe::new(Rule::LIFE);
    shared.set_memory_cap(MEMORY);
    let mut recording = None;
    let loading = time(|| recording = Some(read(file)));
    let mut timeline = Timeline::with_budget(recording.expect("it was read"), ONE_PASS_BYTES);
    let stepping = time(|| _ = timeline.go_to(steps).expect("a pattern that fits"));
    let format = Format::from_name(format).expect("a format's name");
    let text =
        formats::write(timeline.world(), &About::default(), format).expect("a fitting format");
    // Golly's RLE has no position, and the comments are where ours does.
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    format!("{stepping} {} {loading}", fingerprint(lines.flat_map(str::bytes)))
}

/// The benchmark's soup as RLE. A stake is a block far above and to the left, which stays the
/// pattern's corner and so tells where its cells are in a file that has no position.
pub(crate) fn soup(side: usize, staked: bool) -> String {
    let (board, mut universe) = (inputs::life_soup(side, side), Universe::new(Rule::LIFE));
    for y in 0..side {
        let alive = (0..).zip(board.row(y)).filter(|(_, alive)| *alive);
        let runs: Vec<_> = alive.map(|(x, _)| Run { x, y: y as i64, len: 1, state: 1 }).collect();
        universe.paint(&runs).expect("a soup that fits");
    }
    let stake = Rect { x: -(side as i64), y: -(side as i64), width: 2, height: 2 };
    universe.fill(stake, staked).expect("a soup that fits");
    formats::write(&universe.into(), &About::default(), Format::Rle).expect("a pattern")
}

/// The fingerprint of those cells of a staked soup that a bounded board must have too.
pub(crate) fn middle(file: &str, side: usize, steps: u64) -> String {
    let world: World = read(file).start().clone();
    let (Rect { x, y, .. }, side, steps) = (world.extent(), side as i64, steps as i64);
    let middle = |corner: i64| corner + side + steps..corner + 2 * side - steps;
    bounded::cells(&world, middle(x), middle(y))
}

fn read(file: &str) -> Recording {
    formats::read(file, &ReadOptions::default()).expect("a pattern").recording
}
