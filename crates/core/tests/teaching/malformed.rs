use crate::*;

const FRAMES: [&str; 4] =
    [".o./.../.../.../#.#", ".../.o./.../.../#.#", ".../.../.o./.../#.#", ".../.../.../.o./#.#"];

fn world() -> String {
    file(FRAMES[0], &[])
}

/// The flaws of an output whose cells must be right.
#[track_caller]
fn flaws(theirs: &str, steps: Option<u64>) -> Vec<String> {
    let report = compare(&world(), theirs, steps);
    assert!(report.difference.is_none(), "{report:?}");
    assert_eq!(report.is_match(), report.flaws.is_empty() && !report.is_step_guessed);
    report.flaws.iter().map(ToString::to_string).collect()
}

fn refusal(theirs: &str) -> String {
    Comparison::new(&open(&world()), theirs, None).err().unwrap().to_string()
}

fn turned(picture: &str) -> String {
    let rows: Vec<_> = picture.split('/').collect();
    let column = |col| rows.iter().map(|row| &row[col..=col]).collect::<String>();
    (0..rows[0].len()).map(column).collect::<Vec<_>>().join("/")
}

#[test]
fn a_replay_may_be_saved_or_pasted_in_any_way() {
    let page = replay(&FRAMES);
    let payload = page.split(['>', '<']).nth(8).unwrap();
    let touching = page.replace("data>\n", "data>").replace("\n</pre>", "</pre>");
    for theirs in [&page.replace('\n', "\r\n"), &format!("\u{feff}{page}"), &touching, payload] {
        assert_eq!(flaws(theirs, Some(3)), [""; 0]);
    }
}

#[test]
fn a_blank_line_between_frames() {
    assert_eq!(
        flaws(&replay(&FRAMES).replace("#.#\n", "#.#\n\n"), None),
        [
            "line 10: a blank line between frames 0 and 1 (and 2 more); a replay has nothing between its rows"
        ]
    );
}

#[test]
fn a_wrong_frame_count() {
    let said = ["line 4: wrong frame count: the header says 3, but 4 frames follow"];
    for steps in [None, Some(3)] {
        assert_eq!(flaws(&replay(&FRAMES).replace("5 3 4", "5 3 3"), steps), said);
    }
    assert_eq!(
        flaws(&replay(&FRAMES), Some(2)),
        ["line 24: wrong frame count: 2 steps make 3 frames, found 4"]
    );
}

#[test]
fn a_missing_first_frame() {
    let said =
        ["line 5: the first frame is missing: frame 0 is the world as loaded, before any step"];
    for steps in [None, Some(3)] {
        assert_eq!(flaws(&replay(&FRAMES[1..]), steps), said);
        assert_eq!(flaws(&replay(&FRAMES[1..]).replace("5 3 3", "5 3 4"), steps), said);
    }
}

#[test]
fn a_missing_last_frame() {
    let said = ["line 19: the last frame is missing: 3 steps make 4 frames, found 3"];
    assert_eq!(flaws(&replay(&FRAMES[..3]), Some(3)), said);
    let announced = replay(&FRAMES[..3]).replace("5 3 3", "5 3 4");
    assert_eq!(flaws(&announced, Some(3)), said);
    assert_eq!(
        flaws(&announced, None),
        [
            "line 4: wrong frame count, or the last frame is missing: the header says 4, but 3 frames follow"
        ]
    );
}

#[test]
fn a_mistake_is_named_through_a_flaw() {
    let report = compare(&file("o/./.", &[]), &replay(&["././o", "././o"]), None);
    assert_eq!((verdicts(&report), report.flaws.len()), (vec!["top-down-scan".into()], 1));
}

#[test]
fn rows_and_columns_swapped() {
    assert_eq!(
        flaws(&replay(&FRAMES).replace("5 3 4", "3 5 4"), None),
        ["line 4: rows and columns are swapped in the header: expected \"5 3\", found \"3 5\""]
    );
    let said = "rows and columns are swapped: expected 5 rows of 3 cells, found 3 of 5";
    assert_eq!(flaws(&replay(&FRAMES.map(turned)), None), [format!("line 4: {said}")]);
    assert_eq!(flaws(&file(&turned(FRAMES[2]), &[]), None), [format!("line 1: {said}")]);

    let square = compare(&file("o./##", &[]), &file("o#/.#", &[]), Some(1));
    assert!(square.difference.is_none() && square.flaws[0].message.contains("swapped"));
    let board = compare(&file("XX./XX.", &[]), "3 2\n1 1 0\n1 1 0\n", Some(1));
    assert!(board.difference.is_none() && board.flaws[0].message.contains("in the header"));
}

#[test]
fn a_snapshot_with_emitters() {
    assert_eq!(
        flaws(&file(FRAMES[2], &["0 0 water"]), None),
        ["line 2: a snapshot with emitters: expected the count 0, found 1 emitter"]
    );
}

#[test]
fn boards_are_picked_out_of_what_a_program_printed() {
    let printed =
        "Rows:3,Cols:3\n\x1b[2J...\nX X X\n...\n\nStep 1\n.X.\n.X.\n.X.\nSimulation ended\n";
    let report = compare(&file(".../XXX/...", &[]), printed, Some(1));
    assert_eq!((report.is_match(), report.steps), (true, 1..=1));
}

#[test]
fn several_dat_boards_are_all_compared() {
    let (flat, upright) = (file(".../XXX/...", &[]), file(".X./.X./.X.", &[]));
    let right = compare(&flat, &[&flat[..], &upright, &flat].concat(), None);
    assert_eq!((right.is_match(), right.steps), (true, 0..=2));
    let wrong = compare(&flat, &[&flat[..], &upright, &upright].concat(), None);
    assert_eq!(wrong.difference.unwrap().step, 2);
    assert!(!compare(&flat, &format!("{upright} 0 1"), Some(1)).is_match());
}

#[test]
fn before_and_after_may_be_any_number_of_steps_apart() {
    let printed = [FRAMES[0], "", FRAMES[3]].join("\n").replace('/', "\n");
    for steps in [None, Some(3)] {
        let report = compare(&world(), &printed, steps);
        assert_eq!((report.is_match(), report.is_undecided()), (steps.is_some(), steps.is_none()));
        assert_eq!(report.steps, 3..=3);
    }
    assert!(!compare(&world(), &[FRAMES[0]; 2].join("/").replace('/', "\n"), None).is_match());
}

#[test]
fn frames_a_row_short_are_called_that() {
    let short = FRAMES.map(|frame| &frame[..15]);
    let printed = short.join("\nNext\n").replace('/', "\n");
    for theirs in [replay(&short).replace("4 3 4", "5 3 4"), printed] {
        assert!(refusal(&theirs).contains("expected 5 rows in each frame, found 4"));
    }
}

#[test]
fn a_first_frame_that_is_merely_wrong_is_not_called_missing() {
    let report = compare(&world(), &replay(&[".../o../.../.../#.#", FRAMES[2]]), None);
    assert_eq!((report.flaws.len(), report.difference.unwrap().step), (0, 0));
}

#[test]
fn a_miscounted_run_is_told_so() {
    let notes = |frame, steps| compare(&world(), &file(frame, &[]), steps).notes;
    assert!(notes(FRAMES[2], Some(3))[0].starts_with("It is exactly right for step 2"));
    assert!(notes(FRAMES[0], None)[0].starts_with("That is the world as loaded"));
}

#[test]
fn what_cannot_be_compared_is_refused_with_its_line() {
    assert!(
        refusal("2 2\n0\n..\n..\n")
            .contains("line 1, column 1: bad dimensions: expected the world's 5 × 3")
    );
    assert!(
        refusal(&replay(&FRAMES).replacen(".o.", ".0.", 1))
            .starts_with("line 5, column 2: unknown character")
    );
    assert!(
        refusal(&replay(&FRAMES).replacen("#.#", "#.", 1))
            .starts_with("line 9, column 3: grid ended early")
    );
    assert!(refusal("<html><p>Segmentation fault</p></html>").contains("holds no replay"));
    assert!(refusal("").contains("expected 5 rows, found 0"));
}

#[test]
fn no_damage_to_an_output_is_more_than_an_error() {
    let board = file(".../XXX/.../..X", &[]);
    let samples = [
        (world(), replay(&FRAMES)),
        (world(), file(FRAMES[1], &["0 0 sand"])),
        (board.clone(), board),
    ];
    for (world, theirs) in samples {
        let world = open(&world);
        let mut outcomes = [0, 0];
        for at in 0..theirs.len() {
            for patch in ["", "\n", "0", "9", "X", "é", " ", "<"] {
                let damaged = [&theirs[..at], patch, &theirs[at + 1..]].concat();
                let comparison = Comparison::new(&world, &damaged, None);
                outcomes[usize::from(comparison.is_ok())] += 1;
                if let Ok(mut comparison) = comparison {
                    while comparison.work().is_none() {}
                }
            }
        }
        assert!(outcomes.iter().all(|&count| count > 0), "{outcomes:?}");
    }
}
