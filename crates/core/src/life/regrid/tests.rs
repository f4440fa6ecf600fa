//! Changes of grid against copying cell by cell.

use crate::life::{Board, Universe};
use crate::testing::{seeded, widths};
use crate::{Edit, Rect, Run, World, random};
use proptest::prelude::*;

fn edited(world: &World, edit: Edit) -> World {
    let mut world = world.clone();
    world.apply(&edit);
    world
}

fn plainly_bounded(world: &World, window: Rect, wraps: bool) -> World {
    let mut board = Board::new(window.height as usize, window.width as usize).unwrap();
    board.set_rule(world.rule().unwrap().parse().unwrap());
    board.set_wraps(wraps);
    for (row, y) in window.rows().enumerate() {
        board.set_row(row, window.columns().map(|x| world.cell(x, y) == 1));
    }
    board.into()
}

fn plainly_unbounded(board: &Board, [left, top]: [i64; 2]) -> World {
    let cells = (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| (row, col)));
    let run = |(row, col)| Run { x: left + col as i64, y: top + row as i64, len: 1, state: 1 };
    let runs: Vec<_> = cells.filter(|&(row, col)| board.get(row, col)).map(run).collect();
    let mut universe = Universe::new(board.rule());
    universe.paint(&runs).unwrap();
    universe.into()
}

fn place() -> impl Strategy<Value = i64> {
    prop_oneof![8 => -140..140i64, 1 => prop::sample::select(vec![i64::MIN, i64::MAX - 9, 1 << 40])]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_change_of_grid_keeps_the_cells_and_the_rule(
        (rows, cols, seed) in (1..140usize, widths(), any::<u64>()),
        (x, y, width, height) in (place(), place(), widths(), 1..140u64),
        wraps: bool,
    ) {
        let mut board = random::board(rows, cols, 50, seed).unwrap();
        board.set_rule("B36/S23".parse().unwrap());
        let universe = plainly_unbounded(&board, [-(cols as i64 / 2), -(rows as i64 / 2)]);
        let board = World::from(board);
        prop_assert_eq!(&edited(&board, Edit::Unbound), &universe);

        let window = Rect { x, y, width: width as u64, height };
        for world in [board, universe] {
            let bounded = edited(&world, Edit::Bound { window, wraps });
            prop_assert_eq!(bounded, plainly_bounded(&world, window, wraps));
        }
    }
}

#[test]
fn a_window_far_from_the_origin_finds_its_cells() {
    let board = random::board(50, 70, 50, 1).unwrap();
    for corner @ [x, y] in [[-1 << 61; 2], [(1 << 61) - 70, 77]] {
        let window = Rect { x, y, width: 70, height: 50 };
        let far = plainly_unbounded(&board, corner);
        assert_eq!(edited(&far, Edit::Bound { window, wraps: false }), board.clone().into());
    }
}
