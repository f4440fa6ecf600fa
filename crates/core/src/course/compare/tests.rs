//! The imitations, against pictures and against the rules.

use super::Mistake::{self, *};
use super::imitation::Imitation;
use super::mistake::combinations;
use crate::World;
use crate::course::canvas::{Canvas, states_of};
use crate::life::Board;
use crate::sand::{Element, Emitter, Grid};
use crate::testing::{Dice, seeded};
use proptest::prelude::*;

fn random_world(is_sand: bool, rows: usize, cols: usize, dice: &mut Dice) -> World {
    let (mut grid, mut board) = (Grid::new(rows, cols).unwrap(), Board::new(rows, cols).unwrap());
    for row in 0..rows {
        grid.set_row(row, (0..cols).map(|_| Element::ALL[dice.below(6).saturating_sub(2)]));
        board.set_row(row, (0..cols).map(|_| dice.below(3) == 0));
    }
    let (row, col) = (dice.below(rows), dice.below(cols));
    grid.add_emitter(Emitter { row, col, element: Element::Water }).unwrap();
    board.set_wraps(dice.below(4) == 0);
    if is_sand { grid.into() } else { board.into() }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_program_without_mistakes_follows_the_rules(
        is_sand: bool, rows in 1..12usize, cols in 1..12usize, seed: u64,
    ) {
        let mut world = random_world(is_sand, rows, cols, &mut Dice(seed));
        let start = Canvas::of(&world).unwrap();
        let (program, mut cells) = (Imitation::of(&start, &[]).remove(0), start.states.clone());
        for _ in 0..10 {
            world.advance(1).unwrap();
            program.step(&mut cells, 1);
            prop_assert_eq!(&cells, &states_of(&world));
        }
    }
}

#[test]
fn up_to_three_mistakes_are_combined_and_the_driver_is_free() {
    let sets = combinations(&random_world(true, 9, 9, &mut Dice(1)));
    let of_nine = 1 + 9 + 36 + 84;
    assert_eq!(sets.len(), 2 * of_nine - 1);
    assert!(sets.is_sorted_by_key(Vec::len));
    assert!(sets.iter().all(|set| set.is_sorted_by_key(|mistake: &Mistake| mistake.name())));
    assert!(sets.contains(&vec![EmitAfterStep, MissingSkip, NoSwap, TopDownScan]));
    assert_eq!(combinations(&random_world(false, 9, 9, &mut Dice(1))).len(), 5 + 10 + 10);
}
