use serde_json::{Value, json};

use crate::*;

const PASSING: &str = "2 8\n0\noo~~....\n########\n";

fn said(folder: &Folder, args: &str, status: i32) -> String {
    let done = folder.sandbox(args).assert().code(status);
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

fn picked(text: &str, keys: &[&str]) -> Value {
    let facts: Value = serde_json::from_str(text).unwrap();
    keys.iter().map(|key| facts.get(key).unwrap().clone()).collect()
}

#[test]
fn explain_answers_in_json() {
    let folder = Folder::new();
    let sand = |args| picked(&folder.output(args), &["element", "rule", "to"]);
    assert_eq!(sand("explain grain.txt 1 1 1 --json"), json!(["sand", 1, [2, 1]]));
    assert_eq!(sand("explain grain.txt 2 2 1 --json"), json!(["sand", 5, [2, 1]]));
    assert_eq!(sand("explain grain.txt 0 0 0 --json"), json!(["empty", null, null]));

    folder.write("far.rle", "#CXRLE Pos=-9,-5\nx = 3, y = 1\n3o!");
    let life = folder.output("explain far.rle 0 -6 -8 --json");
    assert_eq!(picked(&life, &["alive", "neighbors", "next"]), json!([false, 3, true]));
    folder.refuses("explain grain.txt 0 3 0", "expected a row from 0 to 2");
}

#[test]
fn compare_exits_as_diff_does() {
    let folder = Folder::new();
    folder.output("grain.txt 2");
    assert_eq!(
        said(&folder, "compare grain.txt replay.html", 0),
        "The output matches steps 0 to 2, cell for cell.\n"
    );
    assert_eq!(
        said(&folder, "compare grain.txt out.txt --steps 2", 0),
        "The output matches step 2, cell for cell.\n"
    );

    let keys = ["match", "step", "row", "col", "consistent_with"];
    let facts = picked(&said(&folder, "compare grain.txt out.txt --steps 1 --json", 1), &keys);
    assert_eq!(facts, json!([false, 1, 2, 1, [["top-down-scan"]]]));

    for trouble in
        ["compare grain.txt missing.txt", "compare grain.txt blinker.dat", "compare grain.txt"]
    {
        assert_eq!(said(&folder, trouble, 2), "");
    }
}

#[test]
fn a_guessed_step_is_asked_about_and_never_passed() {
    let folder = Folder::new();
    folder.write("out.txt", GRAIN_AT_REST);
    let done = folder.sandbox("compare grain.txt out.txt").assert().code(2);
    let [stdout, stderr] = [&done.get_output().stdout, &done.get_output().stderr]
        .map(|bytes| String::from_utf8_lossy(bytes));
    assert!(stdout.starts_with("How many steps did the program take?"), "{stdout}");
    assert!(stderr.starts_with("Error: ") && stderr.contains("--steps N"), "{stderr}");
    let keys = ["match", "undecided", "step_guessed", "steps"];
    let facts = picked(&said(&folder, "compare grain.txt out.txt --json", 2), &keys);
    assert_eq!(facts, json!([false, true, true, 2]));
}

#[test]
fn a_lone_grid_leads_with_where_the_mistake_began() {
    let folder = Folder::new();
    folder.write("tall.txt", "7 1\n0\no\n.\n.\n.\n.\n.\n.\n");
    folder.write("out.txt", "7 1\n0\n.\n.\n.\n.\n.\n.\no\n");
    let report = said(&folder, "compare tall.txt out.txt --steps 3", 1);
    let opening = "The output differs from step 3.\n\n\
                   Where it began, if the cause is top-down-scan. Step 1,";
    assert!(report.starts_with(opening), "{report}");
    assert_eq!(report.matches("should have fired").count(), 1, "{report}");
}

#[test]
fn a_life_run_that_stops_short_fails() {
    let folder = Folder::new();
    folder.write("row.dat", "3 3\n0 0 0\n1 1 1\n0 0 0\n");
    let boards = "...\nXXX\n...\n\n.X.\n.X.\n.X.\n\n...\nXXX\n...\n";
    folder.write("short.out", boards);
    said(&folder, "compare row.dat short.out", 0);
    assert!(said(&folder, "compare row.dat short.out --steps 100", 1).contains("too short"));
    folder.write("early.out", format!("{boards}No More Changes, Game Ended\n"));
    let facts = picked(&said(&folder, "compare row.dat early.out --json", 1), &["symptoms"]);
    assert_eq!(facts[0][0]["name"], "ends-early");
}

#[test]
fn explain_says_when_a_replay_does_otherwise() {
    let folder = Folder::new();
    folder.write("theirs.html", "<html><pre>\n3 1 2\no\n.\n.\n.\n.\no\n</pre></html>");
    let explained = folder.output("explain theirs.html 0 0 0");
    assert!(explained.ends_with("replay. In it, row 1, column 0 is empty.\n"), "{explained}");
}

#[test]
fn every_students_folder_gets_a_mark() {
    let folder = Folder::new();
    for (student, name) in [("s1", "mine.txt"), ("s2", "mine.docx"), ("s3", "world.txt")] {
        std::fs::create_dir(folder.path(student)).unwrap();
        folder.write(&format!("{student}/{name}"), PASSING);
    }
    let marks = said(&folder, "check s1 s2 s3", 1);
    assert!(marks.contains("expected mine.txt, found mine.docx"), "{marks}");
    assert!(marks.ends_with("1 of 3 passed.\n"), "{marks}");
    said(&folder, "check s3 --name world.txt", 0);
}

#[test]
fn a_hint_withholds_the_right_grid() {
    let folder = Folder::new();
    folder.write("out.txt", GRAIN_AT_REST);
    let full = said(&folder, "compare grain.txt out.txt --steps 1", 1);
    assert!(full.contains("Expected") && full.contains("expected empty"), "{full}");
    for args in [
        "compare grain.txt out.txt --steps 1 --hint",
        "compare grain.txt out.txt --steps 1 --hint --json",
    ] {
        let hint = said(&folder, args, 1).to_lowercase();
        assert!(!hint.contains("expected") && hint.contains("rule"), "{hint}");
    }
}

#[test]
fn one_broken_file_does_not_stop_a_check() {
    let folder = Folder::new();
    folder.write("good.txt", PASSING);
    assert_eq!(said(&folder, "check good.txt", 0), "ok    good.txt\n1 of 1 passed.\n");
    let marks: Value =
        serde_json::from_str(&said(&folder, "check gone.txt grain.txt good.txt --json", 1))
            .unwrap();
    assert!(marks[0]["problems"][0].as_str().unwrap().contains("cannot open file"));
    assert_eq!(marks[1]["problems"].as_array().unwrap().len(), 2);
    assert_eq!(marks[2], json!({ "file": "good.txt", "ok": true, "problems": [] }));
}
