//! The two files that a program writes. These checks ask as little of the rules as they can.

use super::LARGEST;
use super::probe::filler;
use super::soups::Soups;
use crate::course::grading::scene::Scene;
use crate::course::grading::{Suite, Task};
use crate::rulebook::Rulebook;

/// Every material in turn, in a grid that is not square.
fn sampler(book: &Rulebook) -> Scene {
    let count = book.materials().len();
    let cols = count.isqrt() + 1;
    Scene::from_fn([count.div_ceil(cols), cols], |[row, col]| ((row * cols + col) % count) as u8)
}

/// An emitter in an empty cell, which must not have fired at step 0.
fn with_emitter(suite: &Suite) -> Scene {
    let emitter = suite.assignment.emitted().next().map(|state| ([0, 1], state));
    Scene { emitters: Vec::from_iter(emitter), ..Scene::filled([3, 2], 0) }
}

pub(super) fn add_snapshot(suite: &mut Suite, book: &Rulebook) {
    let mut soups = Soups::new(book, 1);
    let lone = (0..book.materials().len().min(8) as u8).map(|state| Scene::filled([1, 1], state));
    let mixed = [[2, 1], [1, 2], [3, 5], [5, 3], [11, 13]].map(|size| soups.next(size));
    let still = lone.chain(mixed).chain([sampler(book)]).map(|scene| (scene, 0));
    suite.add_runs("zero steps give the input back", Task::Cells, still);

    let runs = [(sampler(book), 0), (soups.next([12, 10]), 1), (with_emitter(suite), 1)];
    suite.add_runs("out.txt has the right form", Task::Form, runs.clone());
    suite.add_runs("out.txt loads again", Task::Reload, runs);
}

pub(super) fn add_replay(suite: &mut Suite, book: &Rulebook) {
    let walls = Scene::from_fn([2, 7], |[row, col]| if row < col { filler(book) } else { 0 });
    let still = [(sampler(book).framed(1, 0), 0), (walls.clone(), 1), (walls, 1000)];
    suite.add_runs("replay: its header and its frames", Task::Replay, still);

    let mut soups = Soups::new(book, 2);
    let sizes = [([2, 1], 1), ([3, 2], 2), ([4, 5], 3), ([9, 12], 120), (LARGEST, 2)];
    let moving = sizes.map(|(size, steps)| (soups.next(size), steps));
    let runs = moving.into_iter().chain([(with_emitter(suite), 3)]);
    suite.add_runs("replay: every step in order", Task::Replay, runs);
}
