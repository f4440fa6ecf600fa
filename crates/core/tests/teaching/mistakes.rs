use crate::student::{Student, scatter};
use crate::*;
use sandbox_core::explain::Place;

const EMITTERS: [(i32, i32, char); 2] = [(0, 3, 'o'), (0, 12, '~')];
const EMITTER_LINES: [&str; 2] = ["0 3 sand", "0 12 water"];

/// Each mistake with a smallest world that shows it in one step: its emitters, the right frame,
/// and the mistaken one.
const WITNESSES: [(&str, &str, &[&str], &str, &str); 15] = [
    ("top-down-scan", "o/./.", &[], "./o/.", "././o"),
    ("missing-skip", "~.", &[], ".~", "~."),
    ("right-before-left", ".~.", &[], "~..", "..~"),
    ("right-to-left-scan", ".~", &[], "~.", ".~"),
    ("bottom-row-skipped", ".~", &[], "~.", ".~"),
    ("no-swap", "o/~", &[], "~/o", "o/~"),
    ("swap-loses-water", "o/~", &[], "~/o", "./o"),
    ("diagonal-swap", ".o/~o", &[], ".o/~o", ".~/oo"),
    ("emitters-ignored", ".", &["0 0 sand"], "o", "."),
    ("emit-after-step", "./.", &["0 0 sand"], "./o", "o/."),
    ("updated-in-place", "XXX", &[], ".X.", "..."),
    ("wraps-around", "X.", &[], "..", "X."),
    ("edge-reads-next-row", "X", &[], ".", "X"),
    ("counts-itself", "XX", &[], "..", "XX"),
    ("border-skipped", "X", &[], ".", "X"),
];

fn sand_picture(seed: u64) -> String {
    scatter(14, 18, "......oo~~#", seed)
}

/// A world with room for every mistake to show, and the frames that a student's program makes of it.
fn full_run(mistakes: &str, is_life: bool, seed: u64, steps: usize) -> (String, Vec<String>) {
    let picture = if is_life { scatter(12, 15, "..X", seed) } else { sand_picture(seed) };
    let frames = Student { mistakes, emitters: &EMITTERS }.run(&picture, steps);
    (file(&picture, &EMITTER_LINES), frames)
}

#[test]
fn each_mistake_shows_in_its_witness() {
    for (name, from, emitters, right, mistaken) in WITNESSES {
        let world = file(from, emitters);
        assert!(compare(&world, &replay(&[from, right]), None).is_match(), "{name}");
        let report = compare(&world, &replay(&[from, mistaken]), None);
        assert!(verdicts(&report).contains(&name.to_string()), "{name}: {:?}", verdicts(&report));
        assert_eq!(report.difference.unwrap().step, 1, "{name}");
    }
}

#[test]
fn no_smaller_world_is_a_witness() {
    for (mistakes, witness, emitters, ..) in WITNESSES {
        let symbols = if witness.contains('X') { &['.', 'X'][..] } else { &['.', '#', 'o', '~'] };
        let emitters = &[(0, 0, 'o')][..emitters.len()];
        // Fewer than four cells are one row or one column.
        let mut lines = vec![String::new()];
        for _ in 1..witness.replace('/', "").len() {
            lines = lines
                .iter()
                .flat_map(|line| symbols.iter().map(move |cell| format!("{line}/{cell}")))
                .collect();
            for picture in lines.iter().flat_map(|line| [line[1..].into(), line.replace('/', "")]) {
                let run = |mistakes| Student { mistakes, emitters }.run(&picture, 1);
                assert_eq!(run(mistakes), run(""), "{mistakes}");
            }
        }
    }
}

#[test]
fn each_mistake_is_the_only_one_named_from_a_full_run() {
    for (name, witness, ..) in WITNESSES {
        let (world, frames) = full_run(name, witness.contains('X'), 1, 40);
        assert_eq!(verdicts(&compare(&world, &replay(&frames), None)), [name]);
    }
}

#[test]
fn several_mistakes_are_named_together() {
    for mistakes in [
        "missing-skip+top-down-scan",
        "diagonal-swap+right-before-left+swap-loses-water",
        "bottom-row-skipped+emit-after-step+no-swap+right-to-left-scan",
        "counts-itself+edge-reads-next-row+updated-in-place",
    ] {
        let (world, frames) = full_run(mistakes, mistakes.starts_with("counts"), 2, 40);
        assert_eq!(verdicts(&compare(&world, &replay(&frames), Some(40))), [mistakes]);
    }
}

#[test]
fn a_right_run_is_never_blamed() {
    for seed in 0..60 {
        let is_life = seed % 2 == 1;
        let steps = seed as usize / 2;
        let (world, frames) = full_run("", is_life, seed, steps);
        let printed = frames.join("/").replace('/', "\n");
        let last =
            if is_life { frames[steps].replace('/', "\n") } else { file(&frames[steps], &[]) };
        for (theirs, tells_its_steps) in
            [(replay(&frames), true), (printed, steps > 1), (last, false)]
        {
            for steps in [None, Some(steps as u64)] {
                let report = compare(&world, &theirs, steps);
                let is_known = tells_its_steps || steps.is_some();
                assert_eq!(report.is_match(), is_known, "{seed}: {report:?}");
                assert_eq!(report.is_undecided(), !is_known, "{seed}: {report:?}");
                assert_eq!(verdicts(&report), [""; 0], "{seed}");
            }
        }
    }
}

#[test]
fn the_first_difference_is_the_first_in_scan_order() {
    let (from, theirs) = ("o.o/.../.../#.#", ".../.../o.o/#.#");
    let report = compare(&file(from, &[]), &replay(&[from, theirs]), None);
    let difference = report.difference.unwrap();
    assert_eq!(
        difference.sentence(false),
        "Step 1, row 2, column 0: expected empty, found sand (4 cells wrong in that frame)."
    );
    assert_eq!(difference.sentence(true), "Step 1, row 2, column 0 (4 cells wrong in that frame).");
    assert_eq!(
        difference.around_before.as_ref().unwrap().rows,
        ["  o.o", "  ...", "  ...", "  #.#", "     "]
    );
    let report = compare(&file(from, &[]), &replay(&[from, ".../..o/o../#.#"]), None);
    assert_eq!(
        report.difference.unwrap().rule_sentence().unwrap(),
        "At row 0, column 0, rule 1 should have fired (below is empty: move down). That is only \
         the likeliest turn: a second turn, or another grain's, could also have done this."
    );

    let report = compare(&file(".X./.X./.X.", &[]), ".X.\n.X.\n.X.\n.X.\nXXX\n.X.\n", None);
    assert_eq!(report.difference.unwrap().place, Place { row: 0, col: 1 });
}

#[test]
fn every_wrong_step_is_listed() {
    let frames = ["~.", "~.", "~.", "~.", "~."];
    let report = compare(&file("~.", &[]), &replay(&frames), None);
    assert_eq!(report.differing_steps, [1..=1, 3..=3]);
    assert_eq!(report.headline(), "The output differs in 2 frames of steps 0 to 4.");
}

#[test]
fn a_lone_grid_is_found_or_traced_to_its_first_wrong_step() {
    let (world, frames) = full_run("", false, 3, 25);
    assert_eq!(compare(&world, &file(&frames[25], &[]), None).steps, 25..=25);
    assert!(!compare(&world, &file(&frames[25], &[]), Some(24)).is_match());

    let (world, frames) = full_run("no-swap", false, 3, 25);
    let first = compare(&world, &replay(&frames), None).difference.unwrap();
    for steps in [None, Some(25)] {
        let report = compare(&world, &file(&frames[25], &[]), steps);
        assert_eq!((verdicts(&report), report.steps), (vec!["no-swap".into()], 25..=25));
        let origin = report.origin.unwrap();
        assert_eq!((origin.step, origin.place), (first.step, first.place));
    }
}

#[test]
fn a_run_that_repeats_is_compared_at_any_step() {
    let (world, far) = (file("~.", &[]), 10u64.pow(15));
    assert!(compare(&world, &file("~.", &[]), Some(far)).is_match());
    assert!(
        verdicts(&compare(&world, &file("~.", &[]), Some(far + 1)))
            .contains(&"missing-skip".into())
    );
}

#[test]
fn an_unknown_mistake_gets_no_name_but_an_audit() {
    let from = "o~./.../##.";
    let report = compare(&file(from, &[]), &replay(&[from, ".../o~./##.", ".../.~~/#.#"]), None);
    assert_eq!(report.consistent_with.len(), 0);
    assert_eq!(
        report.notes,
        [
            "No known mistake reproduces this output, alone or with up to two others.",
            "1 grain of sand lost, starting at step 2.",
            "1 grain of water made from nothing, starting at step 2.",
            "Walls moved in 2 cells, such as row 2, column 1, starting at step 2.",
        ]
    );
}

#[test]
fn one_stray_cell_late_in_a_run_spoils_a_diagnosis() {
    let (world, mut frames) = full_run("missing-skip", false, 4, 40);
    frames[39] = frames[39].replacen('o', "~", 1);
    assert_eq!(verdicts(&compare(&world, &replay(&frames), None)), [""; 0]);
}
