//! The checks of the three Life functions.

mod stability;

use super::LARGEST;
use crate::course::grading::scene::{Cell, Scene};
use crate::course::grading::{Suite, Task};
use crate::life::Rule;
use crate::random::Coins;

const FUNCTIONS: [(&str, Task); 3] = [
    ("countLiveNeighbor", Task::Count),
    ("updateBoard", Task::Update),
    ("aliveStable", Task::Stable),
];

/// The margin of dead cells that keeps a board's edges out of a check.
const MARGIN: usize = 2;

pub(super) fn add(suite: &mut Suite, rule: Rule) {
    let mut coins = Coins(9);
    let mut soup = |size, tenths| Scene::from_fn(size, |_| u8::from(coins.below(10) < tenths));
    let mut soups = |sizes: &[Cell]| -> Vec<Scene> {
        let mixed = sizes.iter().flat_map(|&size| [3, 5, 8].map(|tenths| (size, tenths)));
        mixed.map(|(size, tenths)| soup(size, tenths)).collect()
    };
    // A cell with each number of live neighbours, itself alive and dead.
    let counts = (0..18).map(|index| {
        let is_alive =
            |at: usize| if at == 4 { index >= 9 } else { at - usize::from(at > 4) < index % 9 };
        Scene::from_fn([3, 3], |[row, col]| is_alive(3 * row + col).into())
    });
    let middle = counts.chain(soups(&[[4, 4], [9, 9]])).map(|it| it.framed(MARGIN, 0));
    let full = |sizes: &[Cell]| Vec::from_iter(sizes.iter().map(|&size| Scene::filled(size, 1)));
    let lines = [[1, 2], [1, 3], [1, 5], [1, LARGEST[1]]];
    let columns = [[2, 1], [3, 1], [5, 1], [LARGEST[0], 1]];
    let oblongs = [[2, 3], [3, 2], [3, 7], [7, 3], [9, 16], [16, 9]];
    let shapes = [
        ("away from the edges", middle.collect()),
        (
            "edges and corners",
            [lone_cells([3, 3]), full(&[[2, 2], [4, 4]]), soups(&[[3, 3], [4, 4], [7, 7]])]
                .concat(),
        ),
        ("1 x 1", vec![Scene::filled([1, 1], 0), Scene::filled([1, 1], 1)]),
        ("one row", [lone_cells([1, 3]), full(&lines[..2]), soups(&lines)].concat()),
        ("one column", [lone_cells([3, 1]), full(&columns[..2]), soups(&columns)].concat()),
        ("not square", [lone_cells([2, 4]), lone_cells([4, 2]), soups(&oblongs)].concat()),
        ("64 x 128", soups(&[LARGEST])),
    ];
    let telling_at_edges = stability::telling(rule, 0);
    for (function, task) in FUNCTIONS {
        for (index, (shape, scenes)) in shapes.iter().enumerate() {
            let mut scenes: Vec<Scene> = scenes.clone();
            if task == Task::Stable {
                // Hardly a random board is stable, or unstable for one cause alone.
                scenes.extend(match index {
                    0 => stability::telling(rule, MARGIN),
                    1 => telling_at_edges.clone(),
                    _ => stability::settled(rule, &scenes),
                });
            }
            suite.add_steps(&format!("{function}: {shape}"), task, scenes);
        }
    }

    let varied =
        [full(&[[1, 1], [1, 3], [3, 1], [2, 2]]), soups(&[[3, 3], [2, 5], [5, 2], [9, 16]])]
            .concat();

    // `aliveStable` may stop at the first change, and only on a stable board goes to the end.
    let blank = [[1, 1], [2, 3], [3, 2], LARGEST].map(|size| Scene::filled(size, 0));
    let varied = [varied, blank.into(), telling_at_edges].concat();
    suite.add_steps("aliveStable leaves the board alone", Task::Untouched, varied.clone());
    let bounded = [varied, soups(&[LARGEST])].concat();
    suite.add_steps("nothing is read or written outside the board", Task::Bounds, bounded);

    let long = [([4, 4], 2), ([5, 6], 5), ([12, 9], 40), ([30, 40], 200), (LARGEST, 40)];
    let long =
        Vec::from_iter(long.iter().flat_map(|&(size, steps)| {
            soups(&[size]).into_iter().take(2).map(move |it| (it, steps))
        }));
    suite.add_runs("long runs: updateBoard", Task::Update, long.clone());
    suite.add_runs("long runs: aliveStable and updateBoard in turn", Task::Together, long);
}

/// A board for each cell, with that one alive.
fn lone_cells(size: Cell) -> Vec<Scene> {
    let cells = Scene::filled(size, 0).places();
    cells.map(|alive| Scene::from_fn(size, |cell| u8::from(cell == alive))).collect()
}
