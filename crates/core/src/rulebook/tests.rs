//! The fast kernels against the plain step, under rulebooks made at random.

use super::grid::Cells;
use super::{Grid, PlainGrid, Rulebook, SHIPPED};
use crate::automaton::Automaton;
use crate::{Edit, Rect};
use proptest::prelude::*;

#[path = "../../tests/rulebooks/random.rs"]
mod random;
use random::{Dice, random_rulebook};

fn soup(book: &Rulebook, [rows, cols]: [usize; 2], dice: &mut Dice) -> Grid {
    let mut grid = Grid::new(book.clone(), rows, cols).unwrap();
    let (materials, emptiness) = (book.materials().len(), 1 + dice.below(6));
    for row in 0..rows {
        let cell = |_| if dice.below(emptiness) == 0 { dice.below(materials) as u8 } else { 0 };
        grid.set_row(row, &Vec::from_iter((0..cols).map(cell)));
    }
    for _ in 0..dice.below(4) {
        grid.add_emitter([dice.below(rows), dice.below(cols)], dice.below(materials) as u8)
            .unwrap();
    }
    grid.set_tick(u32::MAX - dice.below(20) as u32);
    grid
}

fn advance(grid: &mut Grid, mut steps: u64) {
    while steps > 0 {
        steps -= grid.advance_slice(steps).unwrap();
    }
}

fn assert_follows_the_plain_step(mut fast: Grid, dice: &mut Dice) {
    let mut plain = PlainGrid::from(&fast);
    for steps in [1, 1, 2, 9, 1, 20] {
        let was_stable = fast.is_stable().then(|| fast.clone());
        advance(&mut fast, steps);
        (0..steps).for_each(|_| plain.step());
        let expected = Grid::from(&plain);
        assert_eq!(fast, expected, "{:?}", fast.rulebook());
        assert_eq!((fast.counts(), fast.is_stable()), (expected.counts(), expected.is_stable()));
        assert!(was_stable.is_none_or(|before| before.looks_like(&fast)));

        // An edit must wake what has fallen asleep around it.
        let [x, y] = [fast.cols(), fast.rows()].map(|side| dice.below(side) as i64);
        let state = dice.below(fast.states().len()) as u8;
        fast.apply(&Edit::Fill { area: Rect { x, y, width: 2, height: 1 }, state });
        plain = PlainGrid::from(&fast);
    }
}

fn sides() -> impl Strategy<Value = [usize; 2]> {
    let cols = prop::sample::select(vec![1, 2, 9, 63, 64, 65, 127, 128, 130, 200]);
    (1..24_usize, cols).prop_map(|(rows, cols)| [rows, cols])
}

proptest! {
    #![proptest_config(crate::testing::seeded(400))]

    #[test]
    fn any_rulebook_follows_the_plain_step(seed: u64, sides in sides()) {
        let dice = &mut Dice(seed);
        let book = Rulebook::read(&random_rulebook(dice)).unwrap();
        assert_follows_the_plain_step(soup(&book, sides, dice), dice);
    }

    #[test]
    fn the_shipped_rulebooks_follow_the_plain_step(seed: u64, sides in sides()) {
        let dice = &mut Dice(seed);
        let book = Rulebook::read(SHIPPED[dice.below(SHIPPED.len())].1).unwrap();
        assert_follows_the_plain_step(soup(&book, sides, dice), dice);
    }
}

#[test]
fn a_large_step_stops_half_way_and_still_shows_the_last_frame() {
    let dice = &mut Dice(1);
    let start = soup(&Rulebook::read(SHIPPED[1].1).unwrap(), [700, 900], dice);
    let mut half = start.clone();
    assert_eq!(half.advance_slice(1), Ok(0));
    assert_eq!((&half, half.counts(), half.is_stable()), (&start, start.counts(), false));

    let edit = Edit::Fill { area: Rect { x: 5, y: 690, width: 99, height: 5 }, state: 2 };
    let (mut edited, mut expected) = (half.clone(), start.clone());
    [&mut edited, &mut expected].into_iter().for_each(|grid| grid.apply(&edit));
    for (mut fast, start) in [(half, start), (edited, expected)] {
        let mut plain = PlainGrid::from(&start);
        advance(&mut fast, 3);
        (0..3).for_each(|_| plain.step());
        assert!(fast == Grid::from(&plain));
    }
}

#[test]
fn a_world_at_rest_is_asleep() {
    let mut grid = Grid::new(Rulebook::read(SHIPPED[1].1).unwrap(), 40, 100).unwrap();
    let state = grid.rulebook().number_of("sand").unwrap();
    grid.apply(&Edit::Fill { area: Rect { x: 40, y: 0, width: 20, height: 20 }, state });
    advance(&mut grid, 500);
    let Cells::Bytes(bytes) = &grid.cells else { panic!("it is not the course's") };
    assert!(grid.is_stable());
    assert!(bytes.awake[bytes.word_at(0, 0)..bytes.word_at(40, 0)].iter().all(|bits| *bits == 0));
}

#[test]
fn only_what_means_the_courses_rules_runs_on_its_kernel() {
    let is_course = |text: &str| {
        let grid = Grid::new(Rulebook::read(text).unwrap(), 1, 1).unwrap();
        matches!(grid.cells, Cells::Course(..))
    };
    let reworded = "rulebook Other words\nmaterial air _\nhabit slides\n\
        below-left is air: swap\nbelow-right is not rock or grit or rain, 1 in 1: swap\n\
        material rain r\nbelow is air: swap\nas slides\nleft is air: swap\nright is air: swap\n\
        material grit g\nbelow is air or rain: swap\nas slides\nalways: stay\nmaterial rock R";
    assert!(is_course(super::COURSE) && is_course(reworded));
    for (old, new) in [
        ("below is water", "below is wall"),
        ("  left is empty: swap", "  left is empty: swap up to 2"),
        ("  right is empty", "  side is empty"),
        ("  right is empty", "  right is empty and above is empty"),
        ("  right is empty: swap", ""),
        ("#5b6273", "#5b6273\nbelow is sand: make water"),
        ("Course", "Course\nscan alternating"),
    ] {
        assert!(!is_course(&super::COURSE.replace(old, new)), "{new}");
    }
    for seed in 0..40 {
        let dice = &mut Dice(seed);
        assert_follows_the_plain_step(
            soup(&Rulebook::read(reworded).unwrap(), [12, 70], dice),
            dice,
        );
    }
}
