//! Seeded random worlds: of odd shapes, and run for long.

use super::LARGEST;
use super::probe::filler;
use crate::course::grading::scene::{Cell, Scene};
use crate::course::grading::{Suite, Task};
use crate::random::Coins;
use crate::rulebook::Rulebook;

/// The most materials with rules in one world. With more, few grains meet one that they react to.
const PALETTE: usize = 5;

/// A stream of random worlds.
pub(super) struct Soups {
    pub coins: Coins,
    filler: u8,
    /// All but the background and the filler.
    materials: Vec<u8>,
}

impl Soups {
    /// Each family of checks has a seed of its own, so that a change to one leaves the others alone.
    pub(super) fn new(book: &Rulebook, seed: u64) -> Self {
        let filler = filler(book);
        let mut materials =
            Vec::from_iter((1..book.materials().len() as u8).filter(|&it| it != filler));
        materials.extend(materials.is_empty().then_some(filler));
        Self { coins: Coins(seed), filler, materials }
    }

    pub(super) fn material(&mut self) -> u8 {
        self.materials[self.coins.below(self.materials.len())]
    }

    pub(super) fn next(&mut self, size: Cell) -> Scene {
        let palette = match self.materials.len() {
            0..=PALETTE => self.materials.clone(),
            _ => (0..PALETTE).map(|_| self.material()).collect(),
        };
        let empty_tenths = 3 + self.coins.below(3);
        Scene::from_fn(size, |_| match self.coins.below(10) {
            tenth if tenth < empty_tenths => 0,
            9 => self.filler,
            _ => palette[self.coins.below(palette.len())],
        })
    }

    /// Of a size between two others.
    pub(super) fn between(&mut self, least: Cell, most: Cell) -> Scene {
        let size = [0, 1].map(|axis| least[axis] + self.coins.below(most[axis] - least[axis] + 1));
        self.next(size)
    }
}

pub(super) fn add_shapes(suite: &mut Suite, book: &Rulebook) {
    let mut soups = Soups::new(book, 3);
    let lone = (0..book.materials().len().min(16) as u8).map(|it| (Scene::filled([1, 1], it), 2));
    suite.add_runs("shape: 1 x 1", Task::Cells, lone);
    for (axis, name) in [(1, "shape: one row"), (0, "shape: one column")] {
        let lines = [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6, 9, 17, LARGEST[axis]].map(|length| {
            let mut size = [1, 1];
            size[axis] = length;
            (soups.next(size), 1 + length as u64 / 5)
        });
        // Every world of two cells, as the kit cannot shrink its way to them.
        let count = book.materials().len().min(5);
        let pairs = (0..count * count).map(|pair| {
            let cells = vec![(pair / count) as u8, (pair % count) as u8];
            (Scene { cells, ..Scene::filled([2 - axis, 1 + axis], 0) }, 1)
        });
        suite.add_runs(name, Task::Cells, pairs.chain(lines));
    }
    let largest = [0, 1, 3].map(|steps| (soups.next(LARGEST), steps));
    suite.add_runs("shape: 64 x 128", Task::Cells, largest);
}

pub(super) fn add_long_runs(suite: &mut Suite, book: &Rulebook) {
    let mut soups = Soups::new(book, 4);
    let short = Vec::from_iter((0..40).map(|index| (soups.between([2, 2], [5, 6]), 1 + index % 4)));
    suite.add_runs("random worlds: short runs", Task::Cells, short);

    // Enough that each material of a large rulebook is likely to meet each other.
    let count = book.materials().len().clamp(8, 40);
    let mut long = Vec::from_iter((0..count).map(|_| (soups.next([8, 12]), 40)));
    let large = [([20, 30], 300), ([33, 67], 120), (LARGEST, 40)];
    long.extend(large.map(|(size, steps)| (soups.next(size), steps)));
    suite.add_runs("random worlds: long runs", Task::Cells, long);
}
