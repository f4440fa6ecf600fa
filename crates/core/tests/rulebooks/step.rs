//! What each part of the language does, on worlds small enough to work out on paper.

use crate::*;

fn step(rules: &str, start: &str) -> String {
    after(1, start, &rules_of_a(rules))
}

/// The manual's dice once more, so that nothing is checked against itself.
fn mix(x: u32) -> u32 {
    let x = (x ^ (x >> 16)).wrapping_mul(0x7feb352d);
    let x = (x ^ (x >> 15)).wrapping_mul(0x846ca68b);
    x ^ (x >> 16)
}

fn dice(tick: u32, row: u32, col: u32) -> u32 {
    mix(mix(tick).wrapping_add(row * 65536 + col))
}

#[test]
fn each_action_does_what_it_says() {
    for (rules, start, expected) in [
        ("right is b: swap", "ab", "ba"),
        ("right is b: swap up to 3", "abbbb", "bbbab"),
        ("right is b: swap up to 8", "abb#b", "bba#b"),
        ("right is b: make c", "ab", "ac"),
        ("right is b: become c", "ab", "cb"),
        ("right is b: make c, become empty", "ab", ".c"),
        ("any is b: make c", "b.b .a# bbb", "c.c .a# ccc"),
        ("right is b: stay\nalways: become c", "aba.", "abc."),
        ("right is empty and left is b: swap", "ba.a.", "b.aa."),
        ("right is not empty or wall: make c", "a.a#ab", "a.a#ac"),
    ] {
        assert_eq!(step(rules, start), expected, "{rules}");
    }
}

#[test]
fn a_place_outside_the_grid_fails_every_test() {
    assert_eq!(step("right is not b: become c", "aa"), "ca");
    assert_eq!(step("any is not a: become c", "aa aa"), "aa aa");
}

#[test]
fn a_written_cell_takes_no_turn_but_an_emitted_one_does() {
    assert_eq!(step("right is empty: swap", "a..."), ".a..");
    assert_eq!(step("above is empty: make a", ". . a"), ". a a");
    let emitting = format!("1 3\n1\n0 0 A\n...\n{}", rules_of_a("right is empty: swap"));
    assert_eq!(picture(open(&emitting).go_to(1).unwrap()), ".a.");
}

#[test]
fn an_alternating_scan_turns_round_where_tick_and_row_are_odd() {
    let rules = rules_of_a("right is empty: swap\nscan alternating");
    assert_eq!(after(1, "aa. aa.", &rules), "a.a .aa");
    assert_eq!(after(1, "aa. aa.", &format!("seed 1\n{rules}")), ".aa a.a");
}

#[test]
fn the_dice_choose_the_side_the_neighbour_and_the_chance() {
    for seed in (0..40).chain([u32::MAX]) {
        let step = |rules| after(1, "... .a. ...", &format!("seed {seed}\n{}", rules_of_a(rules)));
        let (dice, place) = (dice(seed, 1, 1), |picture: String, it| picture.find(it));
        assert_eq!(place(step("side is empty: swap"), 'a'), Some([4, 6][dice as usize % 2]));
        let ring = [0, 1, 2, 4, 6, 8, 9, 10];
        assert_eq!(place(step("around is empty: swap"), 'a'), Some(ring[dice as usize / 2 % 8]));
        let comes_up = u64::from(mix(dice.wrapping_add(2))) * 3 < 1 << 32;
        assert_eq!(step("left is b: stay\n1 in 3: become c").contains('c'), comes_up);
    }
}

#[test]
fn only_a_world_in_which_no_dice_could_act_is_stable() {
    let is_stable = |rules| open(&file("a.", &rules_of_a(rules))).world().is_stable();
    assert!(is_stable("side is b: swap") && is_stable("always: stay\nalways: become b"));
    assert!(!is_stable("1 in 1000000000: become b") && !is_stable("around is empty: swap"));
}

#[test]
fn cells_that_come_back_are_a_cycle_only_where_the_tick_plays_no_part() {
    let period = |rules| {
        let mut run = open(&file("a.", &rules_of_a(rules)));
        run.go_to(3000).unwrap();
        run.repeat().map(|repeat| repeat.period)
    };
    assert_eq!(period("left is empty: swap\nright is empty: swap"), Some(2));
    assert_eq!(period("side is empty: swap"), None);
    assert_eq!(period("1 in 1000000000: become b"), None);
}

#[test]
fn materials_without_rules_are_not_counted() {
    let run = open(&file("aab#.", &rules_of_a("always: stay")));
    let tally = Vec::from_iter(run.world().tally().map(|(state, count)| (state.name(), count)));
    assert_eq!((tally, run.world().population()), (vec![("a", 2)], 2));
}
