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
        said(&folder, "compare grain.txt out.txt", 0),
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
