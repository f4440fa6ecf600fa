//! Emitters. Most are walled in, so that these checks need neither the rules nor one order of firing.

use super::LARGEST;
use super::probe::filler;
use super::soups::Soups;
use crate::course::grading::scene::{Cell, Scene};
use crate::course::grading::{Suite, Task};
use crate::rulebook::Rulebook;

/// The course caps their number at a figure that it does not publish, so no world has more than this.
const MAX_EMITTERS: usize = 4;

pub(super) fn add(suite: &mut Suite, book: &Rulebook) {
    let emitted = Vec::from_iter(suite.assignment.emitted());
    let (Some(&first), Some(&last)) = (emitted.first(), emitted.last()) else { return };
    let filler = filler(book);
    let pockets = |size, emitters: &[(Cell, u8)]| {
        let mut scene = Scene { emitters: emitters.into(), ..Scene::filled(size, filler) };
        emitters.iter().for_each(|&(cell, _)| scene.set(cell, 0));
        scene
    };
    let in_a_row = |states: &[u8]| {
        let emitters =
            Vec::from_iter(states.iter().enumerate().map(|(at, &it)| ([1, 1 + 2 * at], it)));
        pockets([3, 1 + 2 * states.len()], &emitters)
    };

    let each = emitted.chunks(1).take(MAX_EMITTERS).chain(emitted.chunks(MAX_EMITTERS));
    suite.add_steps("emitters: element", Task::Cells, each.map(in_a_row).collect());

    let far = LARGEST.map(|side| side - 1);
    let places =
        [([1, 1], [0, 0]), ([1, 2], [0, 1]), ([2, 1], [1, 0]), ([3, 4], [1, 2]), ([4, 3], [3, 2])];
    let mut placed = Vec::from_iter(places.map(|(size, cell)| pockets(size, &[(cell, last)])));
    placed
        .push(pockets(LARGEST, &[[0, 0], [0, far[1]], [far[0], 0], far].map(|cell| (cell, last))));
    suite.add_steps("emitters: position", Task::Cells, placed);

    let held =
        (1..book.materials().len().min(8) as u8).flat_map(|held| [(held, first), (held, last)]);
    let occupied = held.map(|(held, state)| {
        // The second emitter shows that the first has not ended the loop.
        let mut scene = in_a_row(&[state, state]);
        scene.set([1, 1], held);
        scene
    });
    suite.add_steps("emitters: an occupied cell", Task::Cells, occupied.collect());

    let lists: [&[u8]; 3] = [&[first, last], &[last, first], &[last, last, first]];
    let shared =
        lists.map(|list| pockets([3, 3], &Vec::from_iter(list.iter().map(|&it| ([1, 1], it)))));
    suite.add_steps("emitters: several on one cell", Task::Cells, shared.into());

    let mut soups = Soups::new(book, 8);
    let mut streams = Vec::new();
    for steps in 0..5 {
        let (size, state) = ([steps as usize + 2, 1], soups.material().max(first));
        streams.push((Scene { emitters: vec![([0, 0], state)], ..Scene::filled(size, 0) }, steps));
    }
    for (size, steps) in [([2, 3], 1), ([3, 3], 2), ([4, 5], 3), ([6, 7], 9), ([16, 24], 200)] {
        let mut scene = soups.next(size);
        for _ in 0..MAX_EMITTERS.min(size[0] - 1) {
            let cell = [soups.coins.below(size[0] / 2), soups.coins.below(size[1])];
            scene.emitters.push((cell, soups.material().max(first)));
            scene.set(cell, 0);
        }
        streams.push((scene, steps));
    }
    suite.add_runs("emitters: once a step, always before or after the scan", Task::Cells, streams);
}
