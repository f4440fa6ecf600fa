//! A report says no more than the output shows.

use crate::student::{Student, scatter};
use crate::*;
use sandbox_core::explain::Place;

const ONE_GRAIN: &str = "o/./././././././#";
const AT_REST: &str = "./././././././o/#";
const BLINKER: [&str; 2] = [".../XXX/...", ".X./.X./.X."];

fn run(mistakes: &str, picture: &str, steps: usize) -> Vec<String> {
    Student { mistakes, emitters: &[] }.run(picture, steps)
}

#[test]
fn a_guessed_step_is_a_question() {
    let theirs = file(&run("top-down-scan", ONE_GRAIN, 5)[5], &[]);
    let report = compare(&file(ONE_GRAIN, &[]), &theirs, None);
    assert!(!report.is_match() && report.is_undecided());
    assert_eq!(
        report.headline(),
        "How many steps did the program take? The cells fit step 7, but that is a guess."
    );
    assert_eq!(
        report.notes,
        [
            "Nothing changes from step 7 on, so it fits every later step too.",
            "A program with top-down-scan gets there too soon, at step 1."
        ]
    );
    assert!(compare(&file(ONE_GRAIN, &[]), &theirs, Some(7)).is_match());
}

#[test]
fn a_world_at_rest_is_right_at_any_step() {
    assert!(compare(&file(AT_REST, &[]), &file(AT_REST, &[]), None).is_match());
}

#[test]
fn a_lone_grid_blames_a_rule_only_where_the_mistake_began() {
    let mut comparison =
        Comparison::new(&open(&file(ONE_GRAIN, &[])), &file(AT_REST, &[]), Some(5)).unwrap();
    while comparison.work().is_none() {}
    assert_eq!(comparison.origin_frame(), Some(open(&file(AT_REST, &[]))));
    let report = comparison.report().unwrap().clone();
    assert_eq!(report.origin_title().unwrap(), "Where it began, if the cause is top-down-scan");
    let (origin, difference) = (report.origin.unwrap(), report.difference.unwrap());
    assert_eq!((origin.step, origin.turn.unwrap().place), (1, Place { row: 0, col: 0 }));
    assert_eq!((difference.step, difference.rule_sentence()), (5, None));

    for steps in [None, Some(5)] {
        let unknown = compare(&file(ONE_GRAIN, &[]), &file("o/././././././o/#", &[]), steps);
        let difference = unknown.difference.unwrap();
        assert_eq!((difference.rule_sentence(), difference.around_before), (None, None));
    }
}

#[test]
fn only_a_move_that_was_plainly_not_made_is_blamed_without_doubt() {
    let blame = |from, emitters: &[&str], theirs| {
        let report = compare(&file(from, emitters), &replay(&[from, theirs]), None);
        let difference = report.difference.unwrap();
        difference.turn.map(|turn| (turn.rule().unwrap(), difference.doubt.map(|it| &it[..16])))
    };
    assert_eq!(blame("o/~", &[], "o/~"), Some((2, None)));
    // The water is right to stay. It is the sand that should not have taken its place.
    assert_eq!(blame(".o/~o", &[], ".~/oo"), Some((6, Some("That is only the"))));
    assert_eq!(blame("./.", &["0 0 sand"], "./."), Some((1, Some("That grain comes"))));
    assert_eq!(blame("XXX", &[], "..."), Some((2, Some("The fault is in "))));
    assert_eq!(blame("./.", &["0 0 sand"], "o/."), None);
}

#[test]
fn printed_grids_must_cover_the_steps_given() {
    let frames = run("", BLINKER[0], 6);
    let flaws = |frames: &[String], steps| {
        let report = compare(&file(BLINKER[0], &[]), &printed(frames), Some(steps));
        assert!(report.difference.is_none() && report.is_match() == report.flaws.is_empty());
        report.flaws.iter().map(|flaw| flaw.message.clone()).collect::<Vec<_>>().join(";")
    };
    assert_eq!(flaws(&frames, 6), "");
    assert_eq!(flaws(&frames[1..], 6), "");
    assert_eq!(
        flaws(&frames, 100),
        "the output is too short: expected a run to step 100, found 7 grids, for steps 0 to 6"
    );
    for steps in [7, 8, 101, 10u64.pow(18)] {
        for frames in [&frames[..], &frames[1..], &frames[..3], &frames[1..3]] {
            assert!(flaws(frames, steps).starts_with("the output is too short"));
        }
    }
    for frames in [&frames[..], &frames[1..]] {
        assert!(flaws(frames, 5).starts_with("the output is too long"));
    }
}

#[test]
fn two_grids_that_fit_both_one_step_and_the_whole_run_are_undecided() {
    let report = |steps| compare(&file(BLINKER[0], &[]), &printed(&BLINKER), Some(steps));
    assert!(report(1).is_match());
    for steps in [5, 101, 10u64.pow(18) - 1] {
        assert_eq!((report(steps).is_undecided(), report(steps).steps), (true, steps..=steps));
        assert!(report(steps + 1).flaws[0].message.starts_with("the output is too short"));
    }
    assert_eq!(
        report(5).headline(),
        "The cells match step 5, but a run that stopped after one step prints the same two grids."
    );
}

#[test]
fn an_output_that_is_only_partly_read_gets_no_verdict() {
    let upright = "...../..X../..X../..X../.....";
    let world = file(upright, &[]);
    let stars =
        format!("5 5\n{}\n", upright.replace('.', " ").replace('X', "*").replace('/', "\n"));
    let empty = "     \n".repeat(5);
    for theirs in [
        stars.clone() + &format!("Generation\n{empty}").repeat(4),
        stars.clone() + &empty.repeat(4),
        stars.clone() + "Segmentation fault\n",
        format!("Generation 0\n{empty}{stars}"),
        format!("Generation 0\n{world}"),
        format!("Generation 0\n```\n{world}```\nGeneration 1\n"),
    ] {
        let refusal = Comparison::new(&open(&world), &theirs, Some(4)).err().expect(&theirs);
        assert!(refusal.message().starts_with("only one board could be read"), "{refusal}");
    }
    assert!(compare(&world, &stars, Some(4)).is_match());
    assert!(compare(&world, &format!("Final board\n{world}"), Some(4)).is_match());
}

#[test]
fn a_board_that_never_changes_is_called_that() {
    let picture = scatter(8, 9, "..X", 1);
    let world = file(&picture, &[]);
    for (count, steps) in [(5, None), (2, None), (1, Some(4))] {
        let report = compare(&world, &printed(&vec![&picture; count]), steps);
        assert_eq!(symptoms(&report), ["never-changes"]);
        assert_eq!(report.difference.unwrap().rule_sentence(), None);
    }
    // A blinker cannot tell the two apart.
    let report = compare(&file(BLINKER[0], &[]), &printed(&[BLINKER[0]; 4]), None);
    assert_eq!(symptoms(&report), ["never-changes", "two-steps-apart"]);
}

#[test]
fn frames_two_steps_apart_are_called_that() {
    for picture in [scatter(12, 15, "..X", 1), scatter(30, 9, "......oo~~#", 1)] {
        let world = file(&picture, &[]);
        let mut frames: Vec<_> = run("", &picture, 10).into_iter().step_by(2).collect();
        for (theirs, steps) in [
            (replay(&frames), None),
            (printed(&frames), Some(5)),
            (printed(&frames[1..]), None),
            (printed(&frames[5..]), Some(5)),
        ] {
            let report = compare(&world, &theirs, steps);
            assert_eq!(symptoms(&report), ["two-steps-apart"]);
            assert_eq!(report.difference.unwrap().rule_sentence(), None);
        }
        frames[5] = frames[4].clone();
        assert_eq!(symptoms(&compare(&world, &replay(&frames), None)), [""; 0]);
    }
}

#[test]
fn boards_may_be_printed_in_other_symbols_and_between_rules() {
    let boards = printed(&run("", BLINKER[0], 2));
    for theirs in [
        boards.replace('.', "-"),
        boards.replace('.', "- ").replace('X', "* ").replace("\n\n", "\n----------\n"),
        boards.replace('X', "O").replace("\n\n", "\n---\n"),
        boards.replace("\n\n", "\n***\n"),
    ] {
        let report = compare(&file(BLINKER[0], &[]), &theirs, None);
        assert_eq!((report.is_match(), report.steps), (true, 0..=2), "{theirs}");
    }
}

#[test]
fn the_wrong_cells_of_a_frame_come_with_their_states() {
    let world = open(&file("o../.../.#~", &[]));
    let mut comparison = Comparison::new(&world, &file(".../.../o#~", &[]), Some(1)).unwrap();
    while comparison.work().is_none() {}
    let (right, theirs) = (open(&file(".../o../.#~", &[])), comparison.their_frame(1).unwrap());
    let wrong = comparison.wrong_cells(&right, &theirs).map(|(at, state)| (at.row, at.col, state));
    assert_eq!(Vec::from_iter(wrong), [(1, 0, 0), (2, 0, 2)]);
}
