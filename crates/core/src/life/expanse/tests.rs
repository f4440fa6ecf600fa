//! Holds HashLife equal to the plain implementation, run on a board too large for its edge to matter.

use super::Expanse;
use crate::automaton::{Automaton, Window};
use crate::bits::levels;
use crate::life::tests::rules;
use crate::life::{Board, PlainBoard, Rule, Universe};
use crate::limits::MAX_STEP;
use crate::testing::{Dice, seeded};
use crate::{Error, Recording, Rect, Run, Timeline};
use proptest::prelude::*;
use std::collections::BTreeSet;

type Cells = BTreeSet<(i64, i64)>;

fn soup(side: i64, [left, top]: [i64; 2], seed: u64) -> Cells {
    let mut dice = Dice(seed);
    let square = (0..side * side).map(|i| (left + i % side, top + i / side));
    square.filter(|_| dice.below(5) < 2).collect()
}

fn universe(cells: &Cells, rule: Rule) -> Universe {
    let mut universe = Universe::new(rule);
    let runs: Vec<_> = cells.iter().map(|&(x, y)| Run { x, y, len: 1, state: 1 }).collect();
    universe.paint(&runs).unwrap();
    universe
}

fn cells_of(universe: &Universe) -> Cells {
    let cells = |run: Run| (run.x..run.x + run.len as i64).map(move |x| (x, run.y));
    universe.runs().flat_map(cells).collect()
}

fn plainly(cells: &Cells, side: i64, [left, top]: [i64; 2], rule: Rule, steps: u64) -> Cells {
    let margin = steps as i64 + 1;
    let (left, top, side) = (left - margin, top - margin, (side + 2 * margin) as usize);
    let mut board = Board::new(side, side).unwrap();
    board.set_rule(rule);
    cells.iter().for_each(|(x, y)| board.set((y - top) as usize, (x - left) as usize, true));
    let mut plain = PlainBoard::from(&board);
    (0..steps).for_each(|_| plain.update());
    let board = Board::from(&plain);
    let alive = (0..side * side).filter(|i| board.get(i / side, i % side));
    alive.map(|i| (left + (i % side) as i64, top + (i / side) as i64)).collect()
}

fn places() -> impl Strategy<Value = [i64; 2]> {
    let along = || {
        prop_oneof![
            -100..100i64,
            -(1i64 << 59)..1 << 59,
            (20..59u32).prop_map(|n: u32| (1i64 << n) - 9)
        ]
    };
    [along(), along()]
}

fn glider() -> Universe {
    universe(&[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)].into(), Rule::LIFE)
}

#[test]
fn a_glider_is_where_it_should_be_after_the_most_steps() {
    let mut far = glider();
    far.advance(MAX_STEP).unwrap();
    let travelled = 250_000_000_000_000_000;
    assert_eq!(far.extent(), Rect { x: travelled, y: travelled, width: 3, height: 3 });
    assert_eq!(far.0.shift_from(&glider().into()), Some([travelled; 2]));
    assert_eq!((0..9).try_for_each(|_| far.advance(MAX_STEP)), Err(Error::OutOfRoom));
}

#[test]
fn a_population_past_64_bits_is_exact() {
    let mut universe = Universe::new(Rule::LIFE);
    let area = Rect { x: -(1 << 59) + 3, y: -77, width: (1 << 59) + 1234, height: (1 << 50) - 1 };
    universe.fill(area, true).unwrap();
    assert_eq!(universe.population(), u128::from(area.width) * u128::from(area.height));
    assert_eq!(universe.extent(), area);
    universe.advance(1).unwrap();
    assert_eq!(universe.population(), u128::from(2 * (area.width + area.height) - 4));
}

#[test]
fn a_pattern_that_cannot_fit_is_left_as_it_was_and_others_go_on() {
    for works_in_slices in [false, true] {
        let cells = soup(40, [0, 0], 7);
        let mut seeds = universe(&cells, "B2/S".parse().unwrap());
        seeds.set_memory_cap(200_000);
        seeds.0.lock().works_in_slices = works_in_slices;
        assert_eq!(seeds.advance(5000), Err(Error::OutOfMemory { cap: 200_000 }));
        assert_eq!(cells_of(&seeds), cells);
        let mut small = glider();
        small.advance(1 << 40).unwrap();
        assert_eq!(small.population(), 5);
    }
}

#[test]
fn a_repeat_is_found_though_the_search_begins_in_a_collection() {
    let mut dice = Dice(1);
    let corners = (0..160 * 160).filter(|_| dice.below(2) == 0).map(|i| (i % 160 * 8, i / 160 * 8));
    let blinkers = corners.flat_map(|(x, y)| [(x, y), (x + 1, y), (x + 2, y)]).collect();
    let blinkers = universe(&blinkers, Rule::LIFE);
    blinkers.set_memory_cap(4 << 20);
    blinkers.0.lock().works_in_slices = true;
    let mut chaos = universe(&soup(300, [0, 0], 1), Rule::LIFE);
    while !blinkers.0.is_collecting() {
        chaos.0.advance_slice(1000).unwrap();
    }

    let mut recording = Recording::new(blinkers.into());
    recording.set_end(0).unwrap();
    let mut timeline = Timeline::new(recording);
    while timeline.is_busy() {
        timeline.work().unwrap();
    }
    assert_eq!(timeline.repeat().map(|it| it.period), Some(2));
}

#[test]
fn universes_from_two_threads_compare_by_their_cells() {
    let foreign = std::thread::spawn(glider).join().unwrap();
    let mut own = glider();
    assert_eq!(own, foreign);
    own.advance(4).unwrap();
    assert_ne!(own, foreign);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn hashlife_equals_the_plain_rules(
        rule in rules(), side in 1..70i64, at in places(), seed: u64,
        leaps in prop::collection::vec(0..50u64, 1..4),
    ) {
        let start = soup(side, at, seed);
        let expected = plainly(&start, side, at, rule, leaps.iter().sum());
        for level in levels() {
            let mut universe = universe(&start, rule);
            for &steps in &leaps {
                while !universe.0.try_leap(level, steps).unwrap() {}
            }
            prop_assert_eq!(&cells_of(&universe), &expected);
            prop_assert_eq!(universe.population(), expected.len() as u128);
        }
    }

    #[test]
    fn a_change_of_rule_forgets_the_old_rule_s_futures(first in rules(), second in rules(), seed: u64) {
        let start = soup(40, [-20, -20], seed);
        let mut universe = universe(&start, first);
        universe.clone().advance(32).unwrap();
        universe.set_rule(second);
        universe.advance(32).unwrap();
        prop_assert_eq!(cells_of(&universe), plainly(&start, 40, [-20, -20], second, 32));
    }

    #[test]
    fn painting_measuring_and_sampling_agree_with_a_set_of_cells(
        at @ [left, top] in places(), zoom in 0..9u32,
        areas in prop::collection::vec((-90..90i64, -90..90i64, prop_oneof![1..70u64, 1020..1030u64], prop_oneof![Just(1), 1..40u64], any::<bool>()), 1..12),
    ) {
        let mut cells = soup(50, at, 1);
        let mut universe = universe(&cells, Rule::LIFE);
        for (x, y, width, height, alive) in areas {
            let (x, y) = (left + x, top + y);
            universe.fill(Rect { x, y, width, height }, alive).unwrap();
            for cell in (0..(width * height) as i64).map(|i| (x + i % width as i64, y + i / width as i64)) {
                if alive { cells.insert(cell) } else { cells.remove(&cell) };
            }
        }
        prop_assert_eq!(&cells_of(&universe), &cells);
        prop_assert_eq!(&Expanse::from_quadtree(&universe.0.to_quadtree(), Rule::LIFE.into(), false).unwrap(), &universe.0);

        let area = Rect { x: left - 20, y: top + 9, width: 61, height: 33 };
        let inside = cells.iter().copied().filter(|(x, y)| area.contains(*x, *y)).collect();
        prop_assert_eq!(cells_of(&Universe(universe.0.cropped(area).unwrap())), inside);

        let (xs, ys): (BTreeSet<i64>, BTreeSet<i64>) = cells.iter().copied().unzip();
        let span = |along: &BTreeSet<i64>| Some((*along.first()?, along.last()?.abs_diff(*along.first()?) + 1));
        let ((x, width), (y, height)) = span(&xs).zip(span(&ys)).unwrap_or_default();
        prop_assert_eq!(universe.extent(), Rect { x, y, width, height });

        let window = Window { level: zoom, x: (left >> zoom) - 3, y: (top >> zoom) - 2, width: 37 };
        let mut present = [0; 37 * 21];
        universe.0.sample(&window, &mut present);
        let blocks: Cells = cells.iter().map(|(x, y)| ((x >> zoom) - window.x, (y >> zoom) - window.y)).collect();
        for (i, present) in (0..).zip(present) {
            prop_assert_eq!(present == 1, blocks.contains(&(i % 37, i / 37)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn collections_change_no_cell_and_spare_every_copy(side in 100..130i64, seed: u64, steps in 100..140u64) {
        const CAP: usize = 40_000;
        let start = soup(side, [-7, -90], seed);
        let expected = plainly(&start, side, [-7, -90], Rule::LIFE, steps);
        for works_in_slices in [false, true] {
            let first = universe(&start, Rule::LIFE);
            first.set_memory_cap(CAP);
            first.0.lock().works_in_slices = works_in_slices;
            let mut universe = first.clone();
            while universe.0.advance_slice(steps).unwrap() == 0 {
                prop_assert!(universe.0.lock().bytes() <= CAP + CAP / 4);
            }
            prop_assert!(universe.0.lock().collections > 0);
            prop_assert_eq!(&cells_of(&universe), &expected);
            prop_assert_eq!(&cells_of(&first), &start);
        }
    }

    #[test]
    fn a_world_can_be_read_and_drawn_in_at_every_slice_of_a_collection(seed: u64) {
        let (start, mut dice) = (soup(110, [0, 0], seed), Dice(seed));
        let mut running = universe(&start, Rule::LIFE);
        running.set_memory_cap(36_000);
        running.0.lock().works_in_slices = true;
        let (mut drawn, mut cells) = (running.clone(), start.clone());
        let mut slices_collecting = 0;
        while running.0.advance_slice(150).unwrap() == 0 {
            if running.0.lock().collection.is_some() {
                slices_collecting += 1;
                if dice.below(8) == 0 {
                    let (x, y) = (dice.below(110) as i64, dice.below(110) as i64);
                    drawn.paint(&[Run { x, y, len: 1, state: 1 }]).unwrap();
                    cells.insert((x, y));
                }
                prop_assert_eq!(drawn.population(), cells.len() as u128);
            }
        }
        prop_assert!(slices_collecting > 20);
        // Equal cells are still one square, which is how worlds are compared.
        prop_assert_eq!(&drawn, &universe(&cells, Rule::LIFE));
        prop_assert_eq!(cells_of(&running), plainly(&start, 110, [0, 0], Rule::LIFE, 150));
    }
}
