//! Holds the fast grid equal to the plain one, at every vector width that this machine has.

use super::{Element, Emitter, Grid, PlainGrid};
use crate::bits::levels;
use crate::testing::{Dice, seeded, widths};
use proptest::prelude::*;

/// `/` separates rows.
fn grid(picture: &str) -> Grid {
    let rows: Vec<&str> = picture.split('/').collect();
    let mut grid = Grid::new(rows.len(), rows[0].len()).unwrap();
    for (row, text) in rows.iter().enumerate() {
        grid.set_row(row, text.chars().map(|symbol| Element::from_symbol(symbol).unwrap()));
    }
    grid
}

fn plainly(grid: &Grid, steps: u64) -> Grid {
    let mut plain = PlainGrid::from(grid);
    (0..steps).for_each(|_| plain.step());
    Grid::from(&plain)
}

fn soup(rows: usize, cols: usize, weights: [usize; 4], dice: &mut Dice) -> Grid {
    let bag: Vec<Element> =
        Element::ALL.into_iter().zip(weights).flat_map(|(e, n)| vec![e; n]).collect();
    let mut grid = Grid::new(rows, cols).unwrap();
    for row in 0..rows {
        grid.set_row(row, std::iter::repeat_with(|| bag[dice.below(bag.len())]));
    }
    for _ in 0..dice.below(5) {
        let element = [Element::Sand, Element::Water][dice.below(2)];
        grid.add_emitter(Emitter { row: dice.below(rows), col: dice.below(cols), element })
            .unwrap();
    }
    grid
}

fn weights() -> impl Strategy<Value = [usize; 4]> {
    let rare_or_common = || prop::sample::select(vec![0, 1, 10, 200]);
    (1..40usize, rare_or_common(), rare_or_common(), rare_or_common()).prop_map(Into::into)
}

#[test]
fn one_step_follows_the_rule_table() {
    for (why, before, after) in [
        ("a grain falls one cell", "o/./.", "./o/."),
        ("sand sinks", "o/~", "~/o"),
        ("being displaced is not a move", "o/o/~", "~/o/o"),
        ("left comes before right", ".o./.#.", ".../o#."),
        ("a slide looks only at its target", "o#/#.", ".#/#o"),
        ("sand does not sink diagonally", ".o/~o", ".o/~o"),
        ("sand sinks into water that has just slid under it", "~o/#.", ".~/#o"),
        ("water flows left first", ".~.", "~.."),
        ("water that flowed right is skipped", "~..", ".~."),
        ("a row of water moves left as one", ".~~", "~~."),
    ] {
        let mut fast = grid(before);
        assert_eq!(plainly(&fast, 1), grid(after), "{why}");
        fast.advance(1);
        assert_eq!(fast, grid(after), "{why}");
    }
}

#[test]
fn emitters_fire_before_the_scan_and_the_first_in_a_cell_wins() {
    let mut world = grid("./.");
    for element in [Element::Water, Element::Sand] {
        world.add_emitter(Emitter { row: 0, col: 0, element }).unwrap();
    }
    assert!(!world.is_stable());
    world.advance(1);
    assert_eq!([world.get(0, 0), world.get(1, 0)], [Element::Empty, Element::Water]);
}

#[test]
fn every_two_by_five_grid_steps_as_the_plain_one_across_a_word_boundary() {
    const COLS: usize = 5;
    // Many cases share a grid, parted by walls; six columns apart, they meet every alignment.
    let (across, down) = (1024, 256);
    for first in (0..1usize << (4 * COLS)).step_by(across * down) {
        let mut fast = Grid::new(3 * down, (COLS + 1) * across + 1).unwrap();
        for row in 0..fast.rows() {
            let cell = |col: usize| match (row % 3, col % (COLS + 1)) {
                (2, _) | (_, 0) => Element::Wall,
                (y, x) => {
                    let case = first + row / 3 * across + col / (COLS + 1);
                    Element::ALL[(case >> (2 * (y * COLS + x - 1))) & 3]
                }
            };
            fast.set_row(row, (0..).map(cell));
        }
        let expected = plainly(&fast, 1);
        fast.advance(1);
        assert!(fast == expected, "a case from {first} on differs");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_fast_grid_equals_the_plain_one(
        rows in 1..40usize, cols in widths(), weights in weights(), seed: u64,
        strides in prop::collection::vec(1..20u64, 1..5),
    ) {
        let mut expected = soup(rows, cols, weights, &mut Dice(seed));
        let mut fast: Vec<_> = levels().into_iter().map(|level| (level, expected.clone())).collect();
        for steps in strides {
            expected = plainly(&expected, steps);
            for (level, grid) in &mut fast {
                grid.advance_on(*level, steps);
                prop_assert_eq!(&*grid, &expected);
            }
        }
    }

    #[test]
    fn a_world_at_rest_wakes_wherever_it_is_touched(
        rows in 2..24usize, cols in widths(), weights in weights(), seed: u64,
    ) {
        let mut dice = Dice(seed);
        let mut start = soup(rows, cols, weights, &mut dice);
        start.advance(100);
        for level in levels() {
            let mut fast = start.clone();
            for _ in 0..6 {
                fast.set(dice.below(rows), dice.below(cols), Element::ALL[dice.below(4)]);
                let steps = 1 + dice.below(30) as u64;
                let expected = plainly(&fast, steps);
                fast.advance_on(level, steps);
                prop_assert_eq!(&fast, &expected);
            }
        }
    }

    #[test]
    fn grains_are_conserved_and_walls_never_move(
        rows in 1..40usize, cols in widths(), weights in weights(), seed: u64, steps in 1..50u64,
    ) {
        let mut before = soup(rows, cols, weights, &mut Dice(seed));
        before.remove_emitters(crate::Rect::of_grid(rows, cols));
        let mut after = before.clone();
        after.advance(steps);
        for element in Element::ALL {
            let counted = (0..rows).flat_map(|row| before.row(row)).filter(|e| *e == element);
            prop_assert_eq!(after.count(element), counted.count() as u64);
        }
        for row in 0..rows {
            let walls = |grid: &Grid| grid.row(row).map(|e| e == Element::Wall).collect::<Vec<_>>();
            prop_assert_eq!(walls(&after), walls(&before));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_fill_sets_its_cells_and_wakes_them(
        (rows, cols, seed) in (1..12usize, widths(), any::<u64>()),
        (x, y, width, height) in (-9..200i64, -3..12i64, widths(), 0..14u64),
        element in prop::sample::select(&Element::ALL),
    ) {
        let mut fast = soup(rows, cols, [9, 1, 3, 0], &mut Dice(seed));
        fast.advance(30);
        let (mut plain, area) = (fast.clone(), crate::Rect { x, y, width: width as u64, height });
        fast.fill(area, element);
        let (rows, cols) = area.within(rows, cols);
        rows.for_each(|row| cols.clone().for_each(|col| plain.set(row, col, element)));
        prop_assert_eq!(&fast, &plain);
        fast.advance(3);
        prop_assert_eq!(fast, plainly(&plain, 3));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_step_taken_by_rows_shows_only_whole_frames_and_heeds_edits(
        rows in 1..24usize, cols in widths(), weights in weights(), seed: u64,
    ) {
        let mut dice = Dice(seed);
        for level in levels() {
            let mut fast = soup(rows, cols, weights, &mut dice);
            let mut expected = fast.clone();
            let mut all_taken = 0;
            while all_taken < 12 {
                let (row, col, choice) = (dice.below(rows), dice.below(cols), dice.below(30));
                for grid in [&mut fast, &mut expected] {
                    match choice {
                        0 => grid.set(row, col, Element::Water),
                        1 => grid.add_emitter(Emitter { row, col, element: Element::Sand }).unwrap(),
                        2 => grid.remove_emitters(crate::Rect::of_grid(rows, cols)),
                        3 => grid.advance(1),
                        _ => {}
                    }
                }
                let steps = 1 + dice.below(8) as u64;
                let taken = fast.advance_by_rows(level, steps, 1 + dice.below(12));
                prop_assert!(taken <= steps);
                expected = plainly(&expected, taken);
                prop_assert_eq!(&fast, &expected);
                all_taken += taken;
            }
        }
    }
}

#[test]
fn only_a_large_busy_world_is_shared_and_only_if_threads_are_allowed() {
    let threads = |grid: &Grid| grid.threads_for(64, || grid.words_astir());
    let [small, mut large] = [256, 2048].map(|side| {
        let mut grid = Grid::new(side, side).unwrap();
        grid.fill(crate::Rect::of_grid(side, side), Element::Sand);
        grid
    });
    assert_eq!(threads(&large), 1);
    crate::allow_threads(2.try_into().unwrap());
    assert_eq!([threads(&small), threads(&large)], [1, 2]);
    large.advance(1);
    assert_eq!(threads(&large), 1, "it is at rest");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn threads_change_no_cell_and_leave_nothing_asleep_that_can_move(
        rows in 1..160usize, cols in widths(), weights in weights(), seed: u64,
        turns in prop::collection::vec((1..50u64, 1..5usize, 8..33usize), 1..5),
    ) {
        let mut dice = Dice(seed);
        let start = soup(rows, cols, weights, &mut dice);
        for level in levels() {
            let (mut alone, mut shared) = (start.clone(), start.clone());
            for &(steps, threads, half_band) in &turns {
                let (row, col) = (dice.below(rows), dice.below(cols));
                for grid in [&mut alone, &mut shared] {
                    grid.set(row, col, Element::Empty);
                }
                shared.advance_together(level, steps, threads, 2 * half_band);
                shared.advance_on(level, steps % 3);
                alone.advance_on(level, steps + steps % 3);
                prop_assert_eq!(&shared, &alone);
            }
        }
    }
}
