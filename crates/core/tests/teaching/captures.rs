//! What ncurses sends to a terminal. The files in `captures/` are from ncurses 6, under the `TERM`
//! and the `LINES` and `COLUMNS` in their names, of a right program on `board.dat`.

use crate::driver::{LIMIT, STABLE};
use crate::student::{Student, scatter};
use crate::*;

const BOARD: &str = include_str!("captures/board.dat");
const XTERM: &str = include_str!("captures/xterm-24x80.out");

/// Frames as ncurses paints them on an xterm with room for this many rows.
fn painted(frames: &[String], rows: usize) -> String {
    let paint = |frame: &String| {
        let rows = (2..).zip(frame.split('/').take(rows));
        let rows: String = rows.map(|(next, row)| format!("{row}\r\x1b[{next}d")).collect();
        format!("\x1b[H\x1b[2J{rows}")
    };
    format!("\x1b[?1049h{}\x1b[?1049l\r", frames.iter().map(paint).collect::<String>())
}

fn refusal(world: &str, theirs: &str) -> String {
    Comparison::new(&open(world), theirs, None).err().unwrap().to_string()
}

#[test]
fn a_capture_is_read_whatever_the_terminal() {
    for (name, theirs) in [
        ("repeats", XTERM),
        ("no second screen", include_str!("captures/vt100-24x80.out")),
        ("only what changed", include_str!("captures/xterm-24x80-erase.out")),
        ("wrapped rows", include_str!("captures/screen-24x10.out")),
    ] {
        let report = compare(BOARD, theirs, None);
        assert_eq!((report.is_match(), report.steps), (true, 0..=20), "{name}");
        assert_eq!(symptoms(&compare(BOARD, &theirs.replace(LIMIT, STABLE), None)), ["ends-early"]);
    }
}

#[test]
fn rows_that_the_terminal_cut_off_are_never_passed() {
    let report = compare(BOARD, include_str!("captures/xterm-5x20.out"), None);
    assert!(report.is_undecided());
    assert_eq!(
        report.headline(),
        "The cells in sight fit steps 0 to 20, but the terminal cut off 2 rows."
    );
    assert!(report.notes[0].contains("LINES=8 COLUMNS=17"));
}

#[test]
fn a_mistake_is_named_from_the_rows_in_sight() {
    let picture = scatter(12, 15, "..X", 1);
    let frames = Student { mistakes: "wraps-around", emitters: &[] }.run(&picture, 20);
    for (rows, unseen) in [(12, 0), (10, 3)] {
        let report = compare(&file(&picture, &[]), &(painted(&frames, rows) + LIMIT), None);
        assert_eq!((verdicts(&report), report.unseen_rows), (vec!["wraps-around".into()], unseen));
    }
}

#[test]
fn screens_that_are_alike_are_each_a_frame() {
    let block = vec![String::from("XX./XX./..."); 21];
    let report = compare(&file(&block[0], &[]), &(painted(&block, 3) + LIMIT), None);
    assert_eq!((symptoms(&report), report.steps.clone()), (vec!["ends-late"], 0..=20));
}

#[test]
fn a_screen_that_is_painted_only_once_does_not_pass() {
    let frozen = |picture: &str, closing, steps| {
        compare(&file(picture, &[]), &(painted(&[picture.into()], 12) + closing), steps)
    };
    let picture = scatter(12, 15, "..X", 1);
    assert!(frozen(&picture, "", None).is_undecided());
    for report in [frozen(&picture, LIMIT, None), frozen(&picture, "", Some(6))] {
        assert_eq!((symptoms(&report), report.flaws.len()), (vec!["never-changes"], 0));
    }
    for report in [frozen(".../XXX/...", LIMIT, None), frozen(".../XXX/...", "", Some(20))] {
        assert!(report.is_undecided());
        assert_eq!(
            report.headline(),
            "The cells match step 20, but a board that never changes looks the same."
        );
    }
    assert!(frozen("XX./XX./...", "", Some(6)).is_match());
}

#[test]
fn a_screen_that_comes_to_rest_is_not_called_too_short() {
    let frames = ["XX./X../...", "XX./XX./..."].map(String::from);
    assert!(compare(&file(&frames[0], &[]), &painted(&frames, 3), Some(6)).is_undecided());
}

#[test]
fn a_status_line_that_is_painted_after_the_board_is_no_frame() {
    let picture = scatter(12, 15, "..X", 1);
    for (mistakes, wipe) in [("", ""), ("", "\x1b[H\x1b[2J"), ("wraps-around", "")] {
        let frames = Student { mistakes, emitters: &[] }.run(&picture, 20);
        let paint = |(step, frame): (usize, &String)| {
            format!("{wipe}\x1b[3;1H{}\x1b[HStep {step}", frame.replace('/', "\r\n"))
        };
        let theirs = frames.iter().enumerate().map(paint).collect::<String>() + "\r\n" + LIMIT;
        let report = compare(&file(&picture, &[]), &theirs, None);
        assert_eq!((report.is_match(), report.steps.clone()), (mistakes.is_empty(), 0..=20));
        assert_eq!(verdicts(&report).concat(), mistakes);
    }
}

#[test]
fn a_capture_that_is_cut_off_anywhere_does_not_pass() {
    let world = open(BOARD);
    for end in (0..XTERM.find(" reached").unwrap()).step_by(7) {
        if let Ok(mut comparison) = Comparison::new(&world, &XTERM[..end], None) {
            while comparison.work().is_none() {}
            assert!(!comparison.report().unwrap().is_match(), "{end}");
        }
    }
}

#[test]
fn what_is_no_capture_of_this_world_is_refused() {
    assert!(refusal(&file("X../.../...", &[]), XTERM).contains("expected the world's 3 × 3"));
    assert!(refusal(BOARD, "\x1b[5dHello").contains("shows no grid"));
    let endless = format!("\x1b[2d{}", "\x1b[2J".repeat(100_000));
    assert!(refusal(BOARD, &endless).contains("capture too long"));
}
