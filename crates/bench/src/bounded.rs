//! Sand and bounded Life. A stepping trial answers with its time and a fingerprint of its cells.

use crate::{fingerprint, inputs, time};
use sandbox_core::formats::{self, Format, ReadOptions};
use sandbox_core::life::{Board, PlainBoard};
use sandbox_core::limits::ONE_PASS_BYTES;
use sandbox_core::sand::{Grid, PlainGrid};
use sandbox_core::{About, Recording, Timeline, World};
use std::ops::Range;

/// Smaller work than this many cell-steps is repeated, so that the clock can see it.
const LEAST_WORK: u64 = 1 << 25;

pub(crate) fn sand(start: &Grid, steps: u64) -> String {
    let work = (start.rows() * start.cols()) as u64 * steps;
    let (milliseconds, grid) = repeated(start, work, |grid| grid.advance(steps));
    format!("{milliseconds} {}", whole(&grid.into()))
}

pub(crate) fn plain_sand(rows: usize, cols: usize, steps: u64) -> String {
    let start = PlainGrid::from(&inputs::sand_soup(rows, cols));
    let work = (rows * cols) as u64 * steps;
    let (milliseconds, plain) =
        repeated(&start, work, |plain| (0..steps).for_each(|_| plain.step()));
    format!("{milliseconds} {}", whole(&Grid::from(&plain).into()))
}

/// Also gives a fingerprint of the cells that no edge can have touched.
pub(crate) fn life(rule: &str, wraps: bool, side: usize, steps: u64) -> String {
    let mut board = inputs::life_soup(side, side);
    board.set_rule(rule.parse().expect("a B/S rule"));
    board.set_wraps(wraps);
    let milliseconds = time(|| board.advance(steps));
    let (world, middle) = (board.into(), steps as i64..side as i64 - steps as i64);
    format!("{milliseconds} {} {}", whole(&world), cells(&world, middle.clone(), middle))
}

pub(crate) fn plain_life(side: usize, steps: u64) -> String {
    let mut plain = PlainBoard::from(&inputs::life_soup(side, side));
    let milliseconds = time(|| (0..steps).for_each(|_| plain.update()));
    format!("{milliseconds} {}", whole(&Board::from(&plain).into()))
}

/// Runs a soup as the command does, through a timeline.
pub(crate) fn threaded(kind: &str, side: usize, steps: u64, threads: usize) -> String {
    sandbox_core::allow_threads(threads.try_into().expect("at least one thread"));
    let recording = Recording::new(inputs::soup(kind, side));
    let mut timeline = Timeline::with_budget(recording, ONE_PASS_BYTES);
    let milliseconds = time(|| _ = timeline.go_to(steps).expect("a bounded world"));
    format!("{milliseconds} {}", whole(timeline.world()))
}

/// Reads a file, runs it and writes it. Gives the whole time, and then that of each part.
pub(crate) fn round_trip(kind: &str, side: usize, steps: u64) -> String {
    let format = if kind == "sand" { Format::Snapshot } else { Format::Board };
    let write =
        |world: &World| formats::write(world, &About::default(), format).expect("a fitting format");
    let text = write(&inputs::soup(kind, side));
    let mut opened = None;
    let loading = time(|| opened = formats::read(&text, &ReadOptions::default()).ok());
    let mut world = opened.expect("a file that we wrote").recording.start().clone();
    let stepping = time(|| world.advance(steps).expect("a bounded world"));
    let saving = time(|| drop(std::hint::black_box(write(&world))));
    format!("{} {loading} {stepping} {saving}", loading + stepping + saving)
}

/// The size of a state, from a timeline whose only checkpoint is its first frame.
pub(crate) fn bits_per_cell(kind: &str, side: usize) -> String {
    let mut timeline = Timeline::new(Recording::new(inputs::soup(kind, side)));
    timeline.go_to(1).expect("a bounded world");
    (timeline.checkpoint_bytes() as f64 * 8.0 / (side * side) as f64).to_string()
}

/// The mean time of `run` on copies of `start`, and what it made of one.
fn repeated<T: Clone>(start: &T, work: u64, run: impl Fn(&mut T)) -> (f64, T) {
    let mut copies = vec![start.clone(); (LEAST_WORK / work).max(1) as usize];
    let milliseconds = time(|| copies.iter_mut().for_each(run));
    (milliseconds / copies.len() as f64, copies.swap_remove(0))
}

fn whole(world: &World) -> String {
    cells(world, 0..world.extent().width as i64, 0..world.extent().height as i64)
}

pub(crate) fn cells(world: &World, columns: Range<i64>, rows: Range<i64>) -> String {
    fingerprint(rows.flat_map(|y| columns.clone().map(move |x| world.cell(x, y))))
}
