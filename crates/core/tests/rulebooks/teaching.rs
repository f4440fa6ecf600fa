//! Explain, Compare and the hand-out, under a teacher's own rules.

use crate::*;
use sandbox_core::compare::{Comparison, Report};
use sandbox_core::explain::{Place, explain};
use sandbox_core::rulebook::handout;

fn compare(world: &World, theirs: &str, steps: Option<u64>) -> Report {
    let mut comparison = Comparison::new(world, theirs, steps).unwrap();
    loop {
        if let Some(report) = comparison.work() {
            return report.clone();
        }
    }
}

#[test]
fn explain_gives_each_rules_line_why_it_failed_and_how_the_dice_fell() {
    let rules = "as slides\nalways: stay\nhabit slides\nbelow is empty: swap\n\
        left is b, 1 in 1000000000: swap\nbelow-side is c: make b // melts";
    let run = open(&file("ba. c#c", &rules_of_a(rules)));
    let explained = explain(run.world(), Place { row: 0, col: 1 }).unwrap();
    let clauses = Vec::from_iter(explained.clauses.iter().map(|it| (it.line.unwrap(), it.fired)));
    assert_eq!(clauses, [(10, Some(false)), (11, Some(false)), (12, Some(true)), (8, None)]);
    let [blocked, unlucky, fired, _] = &explained.clauses[..] else { unreachable!() };
    assert_eq!(blocked.reason, "below is wall");
    assert!(unlucky.reason.starts_with("left is b; a die of 1000000000 shows "));
    assert_eq!(fired.text, "below-side is c: make b");

    let is_left = after(1, "ba. c#c", &rules_of_a(rules)) == "ba. b#c";
    let (side, col) = if is_left { ("left", 0) } else { ("right", 2) };
    assert!(explained.notes[0].contains(&format!("side is {side}")));
    let summary = format!("The a at row 0, column 1 turns row 1, column {col} into b, by rule 3.");
    assert_eq!(explained.summary, summary);
}

#[test]
fn explain_says_why_a_written_cell_has_no_turn() {
    let run = open(&file("a.", &rules_of_a("right is empty: swap")));
    let explained = explain(run.world(), Place { row: 0, col: 1 }).unwrap();
    assert!(explained.summary.contains("takes no turn"));
    assert_eq!(explained.notes, ["Earlier in the step, the a at row 0, column 0 swaps with it."]);
}

#[test]
fn compare_tells_a_right_program_from_one_with_another_rule() {
    let (start, rules) = ("~.o. %%%. .~%. ####", shipped("oil"));
    let world = open(&file(start, rules)).world().clone();
    let replay = |rules: &str| {
        let frames = (0..4).map(|step| after(step, start, rules).replace(' ', "\n") + "\n");
        format!("4 4 4\n{}", String::from_iter(frames))
    };
    assert!(compare(&world, &replay(rules), None).is_match());
    assert!(compare(&world, &file(&after(3, start, rules), ""), Some(3)).is_match());

    let slip = rules.replace("water or oil", "water");
    let report = compare(&world, &replay(&slip), None);
    assert!(!report.is_match());
    let parting = (0..4).find(|step| after(*step, start, rules) != after(*step, start, &slip));
    assert_eq!(report.difference.map(|difference| difference.step), parting);
}

#[test]
fn a_handout_numbers_the_rules_and_has_dice_only_if_they_are_used() {
    let oil = handout(&book(shipped("oil")));
    let headings = Vec::from_iter(oil.iter().map(|section| &*section.heading));
    assert_eq!(headings[..3], ["A step", "empty, written .", "wall, written #"]);
    assert_eq!(oil[3].items[1], "If the cell below is water or oil, then swap with that cell.");
    assert_eq!(oil[5].items.len(), 5, "habits are spliced in");

    let toss = handout(&book(shipped("coin-toss")));
    assert_eq!((&*toss[1].heading, toss[1].items.len()), ("The dice", 1));
    assert!(toss[1].code.contains("0x7feb352d"));
    let alternating = handout(&book(&rules_of_a("scan alternating")));
    assert!(alternating[0].items[1].contains("right to left if it is odd"));
}
