//! The suite on imagined programs, which are rulebooks. The command's tests have real ones.

use super::assignment::Order;
use super::results::write_suite;
use super::*;
use crate::life::Rule;
use crate::random::Coins;
use crate::rulebook::{Rulebook, SHIPPED};
use scene::Scene;
use std::convert::Infallible;

/// Has every kind of place, action and chance.
const EVERYTHING: &str = "\
rulebook Everything
scan alternating
material air .
material rock #
material fire *
  any is wood, 1 in 3: make fire
  around is water: become air
  1 in 20: become air
material wood w
  above is water and below is not air, 1 in 7: become water
material water ~
  below is air or fire: swap
  below-side is air: swap
  side is air: swap up to 3
";

fn under(text: &str) -> Assignment {
    Assignment::Rulebook(Rulebook::read(text).unwrap())
}

/// What a program does whose loader and writers are right, and whose rules are `actual`.
fn imagined(actual: &Assignment, order: Order, case: &Case) -> Run {
    if let Some(phrase) = case.task.phrase() {
        return Run { end: End::Exited(1), said: phrase.into(), wrote: None };
    }
    let scene = actual.read(&case.world).unwrap();
    let snapshot = |cells| actual.write(&Scene { cells, emitters: Vec::new(), ..scene.clone() });
    let wrote = if case.task == Task::Replay {
        let frames = actual.frames(&scene, order).take(case.steps as usize + 1).map(snapshot);
        let rows: String =
            frames.map(|it| String::from_iter(it.split_inclusive('\n').skip(2))).collect();
        format!("{} {} {}\n{rows}", scene.rows, scene.cols, case.steps + 1)
    } else {
        snapshot(actual.after(&scene, case.steps, order).cells)
    };
    Run { end: End::Exited(0), said: String::new(), wrote: Some(wrote) }
}

fn marks_of(suite: &Suite, actual: &Assignment, order: Order) -> Marks {
    let run = |case: &Case| Ok::<_, Infallible>(imagined(actual, order, case));
    let mut marks = suite.mark(run, || ()).unwrap();
    marks.shrink(run).unwrap();
    marks
}

/// Each rulebook that is one slip away: a rule left out or moved up, a word or a number mistyped.
fn slips(text: &str) -> Vec<(String, Assignment)> {
    const MISTYPED: [(&str, &str); 11] = [
        ("below", "above"),
        ("above", "below"),
        ("left", "right"),
        ("right", "left"),
        ("other-side", "side"),
        ("side", "other-side"),
        ("any", "around"),
        ("around", "any"),
        ("make", "become"),
        (" is ", " is not "),
        (" is not ", " is "),
    ];
    let (lines, book) = (Vec::from_iter(text.lines()), Rulebook::read(text).unwrap());
    let names = Vec::from_iter(book.materials().iter().map(|it| &*it.name));
    let mut slips = Vec::new();
    for (index, &line) in lines.iter().enumerate() {
        if !line.starts_with("  ") && !line.starts_with("scan") {
            continue;
        }
        let mut others = vec![String::new()];
        others.extend(MISTYPED.map(|(old, new)| line.replacen(old, new, 1)));
        for (at, word) in
            line.split([' ', ',', ':']).map(|it| (it.as_ptr().addr() - line.as_ptr().addr(), it))
        {
            let next = names
                .iter()
                .position(|&it| it == word)
                .map(|it| names[(it + 1) % names.len()].into());
            let near = word
                .parse::<u32>()
                .into_iter()
                .flat_map(|it| [it - 1, it + 1])
                .map(|it| it.to_string());
            others.extend(
                near.chain(next)
                    .map(|it| format!("{}{it}{}", &line[..at], &line[at + word.len()..])),
            );
        }
        let mut texts = Vec::from_iter(others.iter().filter(|&it| it != line).map(|other| {
            (
                format!("{} -> {}", line.trim(), other.trim()),
                [&lines[..index], &[other], &lines[index + 1..]].concat(),
            )
        }));
        if lines[index - 1].starts_with("  ") {
            let mut swapped = lines.clone();
            swapped.swap(index - 1, index);
            texts.push((format!("{} before {}", line.trim(), lines[index - 1].trim()), swapped));
        }
        let read = |(slip, lines): (_, Vec<_>)| {
            Some((slip, Assignment::Rulebook(Rulebook::read(&lines.join("\n")).ok()?)))
        };
        slips.extend(texts.into_iter().filter_map(read));
    }
    slips
}

/// Whether two rulebooks agree on every one of many worlds that no suite has.
fn seem_alike(a: &Assignment, b: &Assignment) -> bool {
    let (mut coins, count) = (Coins(77), a.symbols().len());
    (0..200).all(|_| {
        let palette = [0, 1, 2, 3].map(|it| if it == 0 { 0 } else { coins.below(count) as u8 });
        let scene = Scene::from_fn([24, 24], |_| palette[coins.below(4)]);
        a.after(&scene, 3, Order::BeforeTheScan) == b.after(&scene, 3, Order::BeforeTheScan)
    })
}

/// Gives the slips that pass.
fn survivors(text: &str, every: usize) -> Vec<String> {
    let (right, mut sizes) = (under(text), Vec::new());
    let (suite, mut survivors) = (Suite::new(right.clone()), Vec::new());
    for (slip, wrong) in slips(text).into_iter().step_by(every) {
        match marks_of(&suite, &wrong, Order::BeforeTheScan).counterexample("sand", false) {
            Some(found) => {
                let scene = right.read(&found.world.unwrap()).unwrap();
                let [expected, actual] =
                    [&right, &wrong].map(|it| it.after(&scene, found.steps, Order::BeforeTheScan));
                assert_ne!(expected, actual, "{slip}");
                sizes.push(scene.cells.len());
            }
            None => {
                assert!(seem_alike(&right, &wrong), "{slip} is wrong, and passes");
                survivors.push(slip);
            }
        }
    }
    sizes.sort_unstable();
    let median = sizes[sizes.len() / 2];
    println!(
        "{}: {} caught, of {median} cells in the median; {survivors:?} pass",
        right.title(),
        sizes.len()
    );
    assert!(sizes.len() >= 25 && median <= 12, "{sizes:?}");
    survivors
}

#[test]
fn every_slip_in_a_rulebook_without_dice_is_caught() {
    // Each of these pairs looks at one cell for different materials, so their order cannot matter.
    assert_eq!(survivors(SHIPPED[0].1, 1), ["below is water: swap before below is empty: swap"]);
    assert_eq!(
        survivors(SHIPPED[2].1, 1),
        [
            "below is water or oil: swap before below is empty: swap",
            "below is oil: swap before below is empty: swap"
        ]
    );
}

#[test]
fn every_slip_in_a_rulebook_with_dice_is_caught() {
    assert_eq!(survivors(SHIPPED[3].1, 1), ["below is water: swap before below is empty: swap"]);
    assert_eq!(survivors(EVERYTHING, 1), [""; 0]);
}

#[test]
fn a_sample_of_the_slips_in_the_playground_is_caught() {
    // This one is wrong, once in nine million turns. docs/testing.md gives that limit.
    let beyond =
        "below is empty, 1 in 3000: become water -> below is empty, 1 in 3001: become water";
    assert_eq!(survivors(SHIPPED[1].1, 11), [beyond]);
}

#[test]
fn a_right_program_passes_in_either_order_and_in_at_most_2000_runs() {
    let odd = [
        "rulebook Void\nmaterial air .\n",
        "rulebook Digits\nmaterial air 0\nmaterial dust 1\n  above is air: swap\n",
    ];
    let books = SHIPPED.iter().map(|it| it.1).chain([EVERYTHING]).chain(odd).map(under);
    for assignment in books.chain([Assignment::Sand]) {
        let suite = Suite::new(assignment.clone());
        assert!(
            suite.runs() <= 2000 && suite.notes.is_empty(),
            "{}: {} {:?}",
            assignment.title(),
            suite.runs(),
            suite.notes
        );
        for order in [Order::BeforeTheScan, Order::AfterTheScan] {
            let marks = marks_of(&suite, &assignment, order);
            assert!(marks.is_ok(), "{:?}", marks.counterexample("sand", false));
        }
    }
    assert!(Suite::new(Assignment::Life(Rule::LIFE)).runs() <= 2000);
}

#[test]
fn a_rule_that_can_never_fire_is_owned_up_to() {
    let suite = Suite::new(under(
        "rulebook Shadow\nmaterial air .\nmaterial dust o\n  below is air: swap\n  below is air and left is air: become air\n",
    ));
    assert_eq!(
        suite.notes,
        ["No world was found that fires 1 rule of dust, so only the random worlds test that."]
    );
    assert_eq!(suite.names().filter(|it| it.starts_with("dust rule")).count(), 1);
}

/// The page's tests check that its kits are these, byte for byte.
#[test]
fn the_inputs_are_the_same_on_every_run() {
    let digest = |assignment| {
        let text = write_suite(&Suite::new(assignment));
        text.bytes().fold(0_u32, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(
        [Assignment::Sand, Assignment::Life(Rule::LIFE), under(EVERYTHING)].map(digest),
        [220_326_646, 3_322_523_937, 2_438_999_836]
    );
}

#[test]
fn a_mistake_that_fits_one_run_and_not_the_others_is_disowned() {
    let suite = Suite::new(Assignment::Sand);
    let ruled_out = |old, new| {
        let actual = under(&SHIPPED[0].1.replacen(old, new, 1));
        let run = |case: &Case| Ok::<_, Infallible>(imagined(&actual, Order::BeforeTheScan, case));
        suite.mark(run, || ()).unwrap().ruled_out()
    };
    // On one row, water that never goes left looks as if it were never visited.
    let causes = ["bottom-row-skipped", "right-to-left-scan", "never-changes"];
    assert_eq!(ruled_out("  left is empty: swap\n", ""), causes);
    assert_eq!(ruled_out("  below is water: swap\n", ""), ["never-changes"]);
}

const RESULTS: &str = "\
sandbox results 1
program
|./sand|
assignment sand
check falling
case cells 1
|2 1|
|0|
|o|
|.|
||
ran 0
said
|100%25%0D|
wrote
|2 1|
|0|
|o|
|.|
||
case cells 2
|1 1|
|0|
|.|
||
ran not
check-any too large
case bad-dimensions 1
||
ran 0
case bad-dimensions 1
||
ran 1
said
|bad dimensions|
end
";

#[test]
fn results_are_marked_by_the_inputs_that_they_hold() {
    let results = read_results(RESULTS).unwrap();
    let faults = Vec::from_iter(
        results.marks.checks.iter().map(|it| it.fault().map(|it| it.sentence(false))),
    );
    assert_eq!(
        faults,
        [Some("wrong cells: after 1 step, row 0, column 0 is sand; expected empty".into()), None]
    );
    assert_eq!(results.marks.checks[0].failure.as_ref().unwrap().run.said, "100%\r");
    assert!(results.doubt(&Suite::new(Assignment::Sand)).is_some());
}

#[test]
fn faulty_results_are_refused_with_their_line() {
    let faults = [
        ("results 1", "results 2", 1, "need a newer Sandbox"),
        ("assignment sand", "assignment life B9", 4, "the assignment cannot be read"),
        ("case cells 1\n|2 1|", "case cells 1\n|3 1|", 6, "not as the kit wrote it"),
        ("case cells 1", "case count 1", 6, "not as the kit wrote it"),
        ("case cells 1", "case cells 99999999", 6, "not as the kit wrote it"),
        ("ran 0\nsaid", "ran well\nsaid", 12, "expected an exit status"),
        ("wrote\n|2 1|\n|0|\n|o|\n|.|", "wrote\n|2 1|\n|0|\n|.|\n|o|", 5, "not run to its end"),
        ("check-any too large\n", "check empty\ncheck-any too large\n", 27, "not run to its end"),
        ("end\n", "", 36, "cut short"),
        ("end\n", "end\nsandbox results 1\n", 37, "a file of their own"),
    ];
    for (old, new, line, phrase) in faults {
        let problem = read_results(&RESULTS.replacen(old, new, 1)).unwrap_err();
        assert!(
            problem.line() == Some(line) && problem.message().contains(phrase),
            "{new}: {problem}"
        );
    }
    assert!((0..RESULTS.len() - 1).all(|length| read_results(&RESULTS[..length]).is_err()));
}
