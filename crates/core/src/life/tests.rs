//! Holds the fast board equal to the plain one, at every vector width that this machine has.

use super::{Board, PlainBoard};
use crate::bits::levels;
use crate::testing::{Dice, seeded, widths};
use proptest::prelude::*;

/// `/` separates rows.
fn board(picture: &str) -> Board {
    let rows: Vec<&str> = picture.split('/').collect();
    let mut board = Board::new(rows.len(), rows[0].len()).unwrap();
    for (row, text) in rows.iter().enumerate() {
        board.set_row(row, text.chars().map(|symbol| symbol == 'X'));
    }
    board
}

#[test]
fn a_blinker_turns_and_is_not_stable() {
    let mut blinker = board(".../XXX/...");
    assert!(!blinker.is_stable());
    assert_eq!([(0, 0), (0, 1), (1, 1)].map(|(r, c)| blinker.count_neighbors(r, c)), [2, 3, 2]);
    blinker.update();
    assert_eq!(blinker, board(".X./.X./.X."));
}

#[test]
fn an_empty_board_and_a_block_are_stable() {
    assert!(board("../..").is_stable());
    assert!(board("XX/XX").is_stable());
}

#[test]
fn nothing_is_born_beyond_the_edge_or_wraps_around_it() {
    let mut edge = board("XXX/.../...");
    edge.update();
    assert_eq!(edge, board(".X./.X./..."));
    edge.update();
    assert_eq!(edge.population(), 0);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_fast_board_equals_the_plain_one(
        rows in 1..20usize, cols in widths(), density in 1..9usize, seed: u64, steps in 1..10u64,
    ) {
        let mut dice = Dice(seed);
        let mut start = Board::new(rows, cols).unwrap();
        for row in 0..rows {
            start.set_row(row, std::iter::repeat_with(|| dice.below(10) < density));
        }
        let mut plain = PlainBoard::from(&start);
        (0..steps).for_each(|_| plain.update());
        for level in levels() {
            let mut fast = start.clone();
            fast.advance_on(level, steps);
            prop_assert_eq!(&fast, &Board::from(&plain));
            prop_assert_eq!(fast.is_stable(), plain.is_stable());
            for (row, col) in [(0, 0), (rows - 1, cols - 1), (dice.below(rows), dice.below(cols))] {
                prop_assert_eq!(fast.count_neighbors(row, col), plain.count_neighbors(row, col));
            }
        }
    }
}
