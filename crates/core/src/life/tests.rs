//! Holds the fast board equal to the plain one, at every vector width that this machine has.

use super::{Board, PlainBoard, Rule, bands};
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

/// Conway's rule, a well-known one, or any other.
pub(super) fn rules() -> impl Strategy<Value = Rule> {
    let digits = |counts: u16| {
        (0..9).filter(|n| counts >> n & 1 == 1).map(|n| n.to_string()).collect::<String>()
    };
    let spelled = move |(birth, survival): (u16, u16)| {
        format!("B{}/S{}", digits(birth & !1), digits(survival))
    };
    prop_oneof![
        Just(Rule::LIFE),
        prop::sample::select(Rule::NAMED).prop_map(|(_, rule)| rule),
        any::<(u16, u16)>().prop_map(move |counts| spelled(counts).parse().unwrap())
    ]
}

#[test]
fn a_rule_is_read_in_every_spelling() {
    for (written, spellings) in [
        (
            "B3/S23",
            "B3/S23,b3s23,S23/B3,s23b3,23/3,Life,LIFE,Conway's Life, B3 / S32 ,B3/23,b3_s23",
        ),
        ("B2/S", "B2/S,B2,/2,b2s,S/B2,Seeds"),
        ("B/S012", "B/S012,S012,012/"),
        ("B3678/S34678", "Day & Night,DayAndNight,day and night"),
    ] {
        for spelling in spellings.split(',') {
            assert_eq!(spelling.parse::<Rule>().unwrap().to_string(), written, "{spelling}");
        }
    }
}

#[test]
fn any_other_rule_is_refused_by_name() {
    for (spelling, family) in [
        ("B03/S23", "B0"),
        ("23/03", "B0"),
        ("345/2/4", "Generations"),
        ("B2/S345/C4", "Generations"),
        ("B2-a/S12", "isotropic"),
        ("B3/S2-i34q", "isotropic"),
        ("B2/S34H", "hexagonal"),
        ("B13/S012V", "von Neumann"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("B39/S23", "above 8"),
        ("WireWorld", "rule table"),
        ("Bugs", "rule table"),
        ("23", "unknown"),
        ("", "unknown"),
    ] {
        let said = spelling.parse::<Rule>().unwrap_err().to_string();
        assert!(["unsupported", spelling, family].iter().all(|part| said.contains(part)), "{said}");
    }
}

#[test]
fn a_torus_wraps_around_both_edges() {
    let mut corner = board("XX...X/....../....../......");
    corner.set_wraps(true);
    corner.update();
    corner.set_wraps(false);
    assert_eq!(corner, board("X...../X...../....../X....."));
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

fn plainly(start: &Board, steps: u64) -> Board {
    let mut plain = PlainBoard::from(start);
    (0..steps).for_each(|_| plain.update());
    Board::from(&plain)
}

#[test]
fn each_well_known_rule_s_own_circuit_is_right_for_every_count() {
    for (name, rule) in Rule::NAMED {
        for density in [20, 50, 80] {
            let mut fast = crate::random::board(40, 100, density, 1).unwrap();
            fast.set_rule(*rule);
            let expected = plainly(&fast, 1);
            fast.update();
            assert_eq!(fast, expected, "{name}");
        }
    }
}

#[test]
fn only_a_large_board_is_shared_and_only_if_threads_are_allowed() {
    let board = |side| Board::new(side, side).unwrap();
    assert_eq!(board(4096).threads_for(1000), 1);
    crate::allow_threads(2.try_into().unwrap());
    assert_eq!([256, 4096].map(|side| board(side).threads_for(1000)), [1, 2]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn threads_change_no_cell(
        rows in 2 * bands::FEWEST_ROWS..6 * bands::FEWEST_ROWS, cols in widths(), seed: u64,
        steps in 1..70u64, rule in rules(), wraps: bool, threads in 2..7usize,
    ) {
        let mut start = crate::random::board(rows, cols, 40, seed).unwrap();
        start.set_rule(rule);
        start.set_wraps(wraps);
        for level in levels() {
            let (mut alone, mut shared) = (start.clone(), start.clone());
            alone.advance_on(level, steps, 1);
            shared.advance_on(level, steps, threads);
            prop_assert_eq!(shared, alone);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_fast_board_equals_the_plain_one(
        rows in 1..20usize, cols in widths(), density in 1..9usize, seed: u64, steps in 1..10u64,
        rule in rules(), wraps: bool,
    ) {
        let mut dice = Dice(seed);
        let mut start = Board::new(rows, cols).unwrap();
        start.set_rule(rule);
        start.set_wraps(wraps);
        for row in 0..rows {
            start.set_row(row, std::iter::repeat_with(|| dice.below(10) < density));
        }
        let mut plain = PlainBoard::from(&start);
        (0..steps).for_each(|_| plain.update());
        for level in levels() {
            let mut fast = start.clone();
            fast.advance_on(level, steps, 1);
            prop_assert_eq!(&fast, &Board::from(&plain));
            prop_assert_eq!(fast.is_stable(), plain.is_stable());
            for (row, col) in [(0, 0), (rows - 1, cols - 1), (dice.below(rows), dice.below(cols))] {
                prop_assert_eq!(fast.count_neighbors(row, col), plain.count_neighbors(row, col));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_fill_sets_its_cells_and_no_others(
        (rows, cols, seed) in (1..6usize, widths(), any::<u64>()),
        (x, y, width, height) in (-9..200i64, -3..6i64, widths(), 0..8u64),
        alive: bool,
    ) {
        let mut fast = crate::random::board(rows, cols, 50, seed).unwrap();
        let (mut plain, area) = (fast.clone(), crate::Rect { x, y, width: width as u64, height });
        fast.fill(area, alive);
        let (rows, cols) = area.within(rows, cols);
        rows.for_each(|row| cols.clone().for_each(|col| plain.set(row, col, alive)));
        prop_assert_eq!(fast, plain);
    }
}
