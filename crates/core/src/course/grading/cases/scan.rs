//! The order of the scan, and the skip: small worlds in which a known mistake shows.

use super::probe::filler;
use super::soups::Soups;
use crate::compare::Mistake::{self, MissingSkip, RightToLeftScan, TopDownScan};
use crate::compare::imitation::Imitation;
use crate::course::grading::assignment::Order;
use crate::course::grading::scene::{Cell, Scene};
use crate::course::grading::{Assignment, Suite, Task};
use crate::rulebook::Rulebook;

const SIZES: [Cell; 5] = [[1, 3], [2, 2], [3, 1], [1, 6], [3, 4]];
/// How many worlds of each size are tried, and how many are kept.
const TRIED: usize = 200;
const KEPT: usize = 4;

pub(super) fn add(suite: &mut Suite, book: &Rulebook) {
    let checks = [
        ("scan order: the bottom row first", TopDownScan),
        ("scan order: along each row", RightToLeftScan),
        ("the skip: no second turn in one step", MissingSkip),
    ];
    for (name, mistake) in checks {
        let scenes = SIZES.iter().flat_map(|&size| showing(&suite.assignment, book, mistake, size));
        // Under `scan alternating` the second step goes the other way.
        let steps = 1..=1 + u64::from(book.alternates());
        let runs = Vec::from_iter(
            scenes.flat_map(|scene| steps.clone().map(move |it| (scene.clone(), it))),
        );
        suite.add_runs(name, Task::Cells, runs);
    }
}

/// Walled worlds that the mistake gets wrong. Those for the order need no skip.
fn showing(assignment: &Assignment, book: &Rulebook, mistake: Mistake, size: Cell) -> Vec<Scene> {
    let (mut soups, filler) = (Soups::new(book, 6), filler(book));
    let canvas = assignment.canvas(&Scene::filled(size, 0).framed(2, filler));
    let shows = |scene: &Scene, mistake| {
        let mut cells = scene.cells.clone();
        Imitation::of(&canvas, &[mistake])[0].step(&mut cells, 1);
        cells != assignment.after(scene, 1, Order::BeforeTheScan).cells
    };
    let scenes = (0..TRIED).map(|_| soups.next(size).framed(2, filler));
    let is_telling = |scene: &Scene| {
        shows(scene, mistake) && (mistake == MissingSkip || !shows(scene, MissingSkip))
    };
    scenes.filter(is_telling).take(KEPT).collect()
}
