//! The closing line of the Life course's driver, which is all that shows of `aliveStable`.

use crate::student::Student;
use crate::*;

pub(crate) const PROMPT: &str = "Input the dimension m n for the game board:Rows:3,Cols:3\n";
pub(crate) const STABLE: &str = "No More Changes, Game Ended\n";
pub(crate) const LIMIT: &str = "20 steps reached. Simulation ended\n";
const BLINKER: &str = ".../XXX/...";
/// It is a block from step 1 on.
const CORNER: &str = "XX./X../...";

fn boards(picture: &str, steps: usize) -> Vec<String> {
    Student { mistakes: "", emitters: &[] }.run(picture, steps)
}

fn ended(picture: &str, last: usize, closing: &str, steps: Option<u64>) -> Report {
    let theirs = [PROMPT, &printed(&boards(picture, last)), closing].concat();
    compare(&file(picture, &[]), &theirs, steps)
}

#[test]
fn a_run_passes_only_if_it_ends_when_and_as_it_should() {
    let cases = [(BLINKER, 20, LIMIT), (CORNER, 1, STABLE), ("XX./XX./...", 0, STABLE)];
    for (picture, right_last, right_closing) in cases {
        for (last, closing) in (0..23).flat_map(|last| [STABLE, LIMIT, ""].map(|it| (last, it))) {
            let is_right = (last, closing) == (right_last, right_closing);
            let report = ended(picture, last, closing, None);
            assert_eq!(report.is_match(), is_right, "{picture} {last} {closing}");
            // That may be the last board, copied from the screen, or one that never changed.
            assert_eq!(report.is_undecided(), (picture, last, closing) == (BLINKER, 0, LIMIT));
        }
    }
}

#[test]
fn ending_too_early_or_too_late_is_laid_to_alive_stable() {
    let early = ended(BLINKER, 2, STABLE, None);
    assert_eq!(
        early.headline(),
        "The cells match steps 0 to 2, but the run does not end when it should."
    );
    assert_eq!(symptoms(&early), ["ends-early"]);
    assert!(
        early.symptoms[0]
            .message
            .ends_with("step 2, so aliveStable returned 1, but the next step changes 4 cells.")
    );
    for late in [ended(CORNER, 20, LIMIT, None), ended(CORNER, 2, STABLE, None)] {
        assert_eq!(symptoms(&late), ["ends-late"]);
        assert!(late.symptoms[0].message.starts_with("The board at step 1 is stable"));
    }
}

#[test]
fn a_stable_board_may_end_the_run_before_the_steps_given() {
    assert!(ended(CORNER, 1, STABLE, Some(20)).is_match());
    assert!(!ended(BLINKER, 20, LIMIT, Some(100)).is_match());
}

#[test]
fn a_run_that_never_reached_its_closing_line_fails() {
    assert_eq!(
        ended(BLINKER, 3, "Segmentation fault\n", None).flaws[0].message,
        "the driver's closing line is missing: the program crashed or was stopped at step 3"
    );
}

#[test]
fn the_limit_gives_a_last_board_its_step() {
    let picture = ".../XXX/.../.../.../X..";
    let last = |step: usize| printed(&boards(picture, step)[step..]) + LIMIT;
    let report = compare(&file(picture, &[]), &last(20), None);
    assert_eq!((report.is_match(), report.steps), (true, 20..=20));
    assert!(compare(&file(picture, &[]), &last(19), None).difference.is_some());
}

#[test]
fn alive_stable_is_not_judged_on_a_wrong_board() {
    let theirs = printed(&[BLINKER, ".../.X./..."]) + STABLE;
    let report = compare(&file(BLINKER, &[]), &theirs, None);
    assert_eq!((symptoms(&report).len(), report.difference.unwrap().step), (0, 1));
}

#[test]
fn a_program_that_printed_no_board_is_told_so() {
    for theirs in ["", PROMPT, STABLE] {
        let refusal = Comparison::new(&open(&file(BLINKER, &[])), theirs, None).err().unwrap();
        assert_eq!(refusal.message(), "grid ended early: the program printed no board");
    }
}
