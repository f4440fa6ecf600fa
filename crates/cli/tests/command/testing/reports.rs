//! What `sandbox test` says of a program, and how its checks stand apart from each other.

use super::{Folder, LIFE, SAND, checks, failed, fault, shy_of_the_left_edge, with};
use crate::{GRAIN, GRAIN_AT_REST};

#[test]
fn a_slip_at_an_edge_is_shrunk_to_two_cells_and_a_hint_withholds_the_answer() {
    let folder = Folder::new();
    folder.compile("shy", &shy_of_the_left_edge());
    let entry = &folder.tested("shy", 1)[0];
    assert_eq!(
        (&entry["counterexample"]["world"], &entry["counterexample"]["steps"]),
        (&"1 2\n0\n.~\n".into(), &1.into())
    );
    let failing = failed(entry);
    assert!(
        failing.contains(&"edge: left")
            && !failing.iter().any(|it| it.contains("rule") || it.contains("right")),
        "{failing:?}"
    );

    let report = folder.reported("shy", 1);
    for part in [
        "Given",
        "Expected",
        "Found",
        "is empty; expected water",
        "rule 4 should have fired",
        "TEST_CASE(",
    ] {
        assert!(report.contains(part), "{part}: {report}");
    }
    assert!(!report.contains("known mistake"), "its right runs rule out each that fits: {report}");
    let hinted = folder.reported("shy --hint --junit hint.xml", 1)
        + &folder.read("hint.xml")
        + &folder.reported("shy --hint --json", 1);
    assert!(
        hinted.contains("Found")
            && !hinted.to_lowercase().contains("expected")
            && !hinted.contains("TEST_CASE"),
        "{hinted}"
    );
}

#[test]
fn a_known_mistake_is_named() {
    let folder = Folder::new();
    folder.compile("twice", &with(SAND, "c++;\n", "\n"));
    folder
        .compile("down", &with(SAND, "int r = rows - 1; r >= 0; r--", "int r = 0; r < rows; r++"));
    folder.write(
        "wraps.c",
        with(
            LIFE,
            "if (r < 0 || r >= rows || c < 0 || c >= cols)",
            "if (r * cols + c < 0 || r * cols + c >= rows * cols)",
        ),
    );
    assert!(folder.reported("twice", 1).contains("A known mistake fits, missing-skip"));
    assert!(folder.reported("down", 1).contains("A known mistake fits, top-down-scan"));
    assert!(folder.reported("wraps.c", 1).contains("A known mistake fits, edge-reads-next-row"));
}

#[test]
fn a_wrong_answer_of_alive_stable_comes_with_the_cell_that_changes() {
    let folder = Folder::new();
    folder.write("crowded.c", with(LIFE, "count > 3", "count > 4"));
    let report = folder.reported("crowded.c", 1);
    assert!(
        report.contains("The next step changes row 0, column 1.") && report.contains("4 live"),
        "{report}"
    );
    assert!(!folder.reported("crowded.c --hint", 1).contains("The next step"));
}

#[test]
fn unfinished_work_earns_the_checks_of_what_it_has() {
    let folder = Folder::new();
    folder.compile("dry", &with(SAND, "else if (AT(r, c) == WATER)", "else if (0)"));
    folder.compile("unseen", &with(SAND, "\"replay.html\"", "\"other.html\""));
    folder.compile("counted", &with(SAND, "\\n0\\n\"", "\\n\""));
    folder.compile(
        "still",
        &with(SAND, "if (AT(emitters[i].row, emitters[i].col) == EMPTY)", "if (0)"),
    );
    folder.write("begun.c", &LIFE[..LIFE.find("int aliveStable").unwrap()]);
    let entries = folder.tested("dry unseen counted still begun.c", 1);
    let dry = failed(&entries[0]);
    assert!(
        !dry.iter().any(|it| it.starts_with("sand rule")
            || it.starts_with("bad")
            || it.contains("out.txt")),
        "{dry:?}"
    );
    assert_eq!(dry.iter().filter(|it| it.starts_with("water rule")).count(), 5);
    assert_eq!(
        failed(&entries[1]),
        ["replay: its header and its frames", "replay: every step in order"]
    );
    assert_eq!(failed(&entries[2]), ["out.txt has the right form", "out.txt loads again"]);
    assert!(
        failed(&entries[3])
            .iter()
            .all(|it| it.starts_with("emitters") || it.starts_with("replay: every"))
    );
    assert!(
        failed(&entries[4]).iter().all(|it| it.contains("aliveStable") || it.contains("outside"))
    );
    assert!(fault(&entries[4], "aliveStable: 1 x 1").contains("aliveStable is not defined"));
}

#[test]
fn a_buffer_that_is_never_cleared_is_caught_and_its_test_runs_as_it_says() {
    let folder = Folder::new();
    folder.write("updateBoard.h", "");
    let lazy = with(LIFE, "next[r * cols + c] = count == 3 ||", "if (count == 3 ||");
    let lazy = with(&lazy, "== 1);", "== 1)) next[r * cols + c] = 1;");
    let opening = "void updateBoard(int* board, int rows, int cols) {";
    let own_main = "inline int one(void) { return 1; }\nint main() { return elsewhere(); }\nint two() { return one(); }\n";
    for (name, buffer) in [
        ("heap.c", "int* next = malloc(rows * cols * sizeof(int));"),
        ("stack.c", "int next[rows * cols];"),
    ] {
        folder.write(
            name,
            with(&lazy, opening, &format!("{opening} {buffer}")) + "int main() { return 0; }\n",
        );
        let entry = &folder.tested(name, 1)[0];
        assert!(failed(entry).contains(&"updateBoard: away from the edges"), "{name}");
        let test = entry["counterexample"]["test"].as_str().unwrap();
        folder.write("test.c", test);
        let done = folder.shell(test.lines().next().unwrap().split_once("run: ").unwrap().1);
        assert!(String::from_utf8_lossy(&done.stderr).contains("Assertion"), "{name}: {done:?}");
    }
    folder.write("right.c", format!("int elsewhere(void);\n{LIFE}{own_main}"));
    folder.tested("right.c", 0);
}

#[test]
fn slips_that_need_a_long_replay_or_a_second_emitter_are_caught() {
    let folder = Folder::new();
    folder.compile(
        "capped",
        &with(SAND, "step();\n        print(replay);", "step();\nif (done < 500) print(replay);"),
    );
    folder.compile(
        "first",
        &with(SAND, "else refuse(\"unknown", "else if (i == 0) refuse(\"unknown"),
    );
    folder.compile("prefix", &with(SAND, "strcmp(word, \"sand\")", "strncmp(word, \"sand\", 4)"));
    folder.compile(
        "all",
        &with(SAND, "Error: %s", "%s, or bad dimensions, grid ended early or unknown character"),
    );
    folder.compile(
        "example",
        &with(SAND, "<pre id", "<!-- Like this:\\n2 3 2\\n.o.\\n...\\n...\\n.o.\\n-->\\n<pre id"),
    );
    folder.write("sand.c", SAND);
    let entries = folder.tested("capped first prefix all example", 1);
    assert_eq!(failed(&entries[0]), ["replay: its header and its frames"]);
    assert!(
        entries[1..3].iter().all(|it| failed(it) == ["unknown character: an emitter's element"])
    );
    assert_eq!((failed(&entries[3]).len(), failed(&entries[4]).len()), (12, 0));
    let report = folder.reported("sand.c example", 1);
    assert!(
        report.contains("compile it, and name the program") && report.contains("sand.c, as Life\n"),
        "{report}"
    );
}

#[test]
fn emitters_must_keep_to_one_order() {
    let folder = Folder::new();
    let emit = &SAND
        [SAND.find("static void step").unwrap()..SAND.find("    for (int r = rows - 1").unwrap()];
    let split = with(
        SAND,
        emit,
        &format!("{}}}\nstatic void step(void) {{\n", emit.replace("step", "emit")),
    );
    folder.compile(
        "fickle",
        &with(&split, "step();", "if (cols > 1) emit(); step(); if (cols == 1) emit();"),
    );
    let entry = &folder.tested("fickle", 1)[0];
    assert!(
        fault(entry, "emitters: once a step, always before or after the scan")
            .starts_with("emitter order")
    );
}

#[test]
fn a_step_outside_the_board_is_seen_with_the_sanitizer_and_without() {
    const BOUNDS: &str = "nothing is read or written outside the board";
    let folder = Folder::new();
    folder.write("reads.c", with(LIFE, "r >= rows", "r > rows"));
    folder.write("writes.c", with(LIFE, "at < rows * cols", "at <= rows * cols"));
    folder.write("touches.c", with(LIFE, "    return 1;", "    board[0] = 1;\n    return 1;"));
    let entries = folder.tested("reads.c writes.c touches.c", 1);
    assert_eq!(failed(&entries[0]), [BOUNDS]);
    assert!(
        fault(&entries[0], BOUNDS).ends_with("in countLiveNeighbor, at reads.c:14"),
        "{}",
        fault(&entries[0], BOUNDS)
    );
    assert!(failed(&entries[2]).contains(&"aliveStable leaves the board alone"));

    folder.script("plain-cc", "#!/bin/sh\ncase $* in *sanitize*) exit 1 ;; esac\nexec cc \"$@\"\n");
    let done = folder.sandbox("test reads.c writes.c").env("CC", "./plain-cc -O1").assert().code(1);
    let said = String::from_utf8_lossy(
        &[&done.get_output().stdout[..], &done.get_output().stderr].concat(),
    )
    .into_owned();
    for part in
        ["no address sanitizer", "depend on what lies outside", "it writes outside the board"]
    {
        assert!(said.contains(part), "{part}: {said}");
    }
}

#[test]
fn a_header_beside_the_file_is_used_and_another_rule_can_be_set() {
    let folder = Folder::new();
    folder.must("mkdir ada");
    folder.write("ada/updateBoard.h", "#define BORN(count) (count == 3 || count == 6)\n");
    let high =
        with(LIFE, "= count == 3 ||", "= (board[r * cols + c] ? count == 3 : BORN(count)) ||");
    folder.write("ada/updateBoard.c", with(&high, "== 0 && count == 3", "== 0 && BORN(count)"));
    folder.tested("ada/updateBoard.c --rule B36/S23", 0);
    let conway = &folder.tested("ada/updateBoard.c", 1)[0];
    assert!(
        failed(conway).contains(&"aliveStable: away from the edges")
            && !failed(conway).iter().any(|it| it.starts_with("count"))
    );
}

#[test]
fn a_rulebook_comes_with_its_grader() {
    let folder = Folder::new();
    let oil = sandbox_core::rulebook::SHIPPED[2].1;
    for (name, book) in
        [("right", oil.into()), ("wrong", with(oil, "  below-right is oil: swap\n", ""))]
    {
        folder.write(&format!("{name}.rules"), book);
        let (ours, rules) = (env!("CARGO_BIN_EXE_sandbox"), folder.path(&format!("{name}.rules")));
        folder.script(name, &format!("#!/bin/sh\nexec '{ours}' \"$@\" --rule {rules:?}\n"));
    }
    let entries = folder.tested("right wrong --rule right.rules", 1);
    assert_eq!(failed(&entries[0]), [""; 0]);
    let rules = Vec::from_iter(failed(&entries[1]).into_iter().filter(|it| it.contains(" rule ")));
    assert_eq!(rules, ["water rule 4: below-right is oil: swap"]);
    assert!(entries[1]["counterexample"]["world"].as_str().unwrap().starts_with("2 2\n0\n~"));
}

#[test]
fn a_class_gets_a_table_a_spreadsheet_and_junit() {
    let folder = Folder::new();
    folder.compile("right", SAND);
    folder.compile("shy", &shy_of_the_left_edge());
    folder.must("cp shy '=1+2' && cp right 007 && cp right 'zoë,\"<b>\"\x1b'");
    let names = "=1+2 007 zoë,\"<b>\"\x1b absent";
    let report = folder.reported(&format!("{names} --csv scores.csv --junit junit.xml"), 2);
    let entry = &folder.tested("shy", 1)[0];
    let (total, wrong) = (checks(entry).len(), failed(entry).len());
    assert!(
        report.contains(&format!("{} of {total}  wrong cells  =1+2\n", total - wrong)),
        "{report}"
    );
    assert!(
        report.ends_with("2 of 4 passed every check.\n") && !report.contains('\x1b'),
        "{report}"
    );

    let csv = folder.read("scores.csv");
    let rows = Vec::from_iter(csv.lines());
    assert!(
        rows[0].starts_with("\u{feff}program,passed,checks,cannot open file: no such file,")
            && rows[0].ends_with(",trouble")
    );
    assert!(
        rows[1].starts_with(&format!("'=1+2,{},{total},1,", total - wrong))
            && rows[1].matches(",0").count() == wrong
    );
    assert_eq!(rows[2], format!("'007,{total},{total},{}", "1,".repeat(total)));
    assert!(rows[3].starts_with("\"zoë,\"\"<b>\"\"\\u{1b}\","), "{}", rows[3]);
    assert!(rows[4].starts_with(&format!("absent,,,{}cannot open file", ",".repeat(total))));

    let junit = folder.read("junit.xml");
    let totals =
        format!("tests=\"{}\" skipped=\"0\" failures=\"{wrong}\" errors=\"1\"", 3 * total + 1);
    assert!(
        junit.contains(&totals)
            && junit.contains("zoë,&quot;&lt;b&gt;&quot;\\u{1b}")
            && junit.contains("TEST_CASE("),
        "{junit}"
    );
    assert_eq!(folder.reported("007 --csv -", 0).lines().count(), 2);
}

#[test]
fn a_world_in_a_file_called_test_still_runs() {
    let folder = Folder::new();
    folder.write("test", GRAIN);
    folder.sandbox("test 100 --quiet").assert().success();
    assert_eq!(folder.read("out.txt"), GRAIN_AT_REST);
    folder.write("test", "3 3\n");
    folder.refuses("test 100", "grid ended early");
    folder.is_troubled("absent", "cannot open file");
}
