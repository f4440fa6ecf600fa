use super::*;

pub(super) const CLEAN: &str = "\
4 6
2
0 2 sand
0 4 water
......
..#~..
o.....
######
";

#[test]
fn a_snapshot_leaves_the_emitters_out() {
    let snapshot = write(open(CLEAN).recording.start(), &About::default(), Format::Snapshot);
    assert_eq!(snapshot.unwrap(), "4 6\n0\n......\n..#~..\no.....\n######\n");
}

#[test]
fn any_layout_of_whitespace_is_clean_even_in_strict_mode() {
    for text in [
        CLEAN.into(),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', " \n") + "\n\n",
        CLEAN.replace(' ', "\t"),
        CLEAN.replace(' ', "\n"),
        CLEAN.replacen('\n', " ", 3),
        CLEAN.replacen("4 6\n", "\n4\n6 ", 1),
    ] {
        assert_reads_as(&text, CLEAN);
        assert_eq!(rewritten(&open_strictly(&text).unwrap()), CLEAN);
    }
}

#[test]
fn habits_of_editors_and_typists_are_clean_but_not_strict() {
    for text in [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace("sand", "Sand").replace("water", "WATER"),
        CLEAN.replace(' ', ","),
        CLEAN.replace(' ', "; "),
        CLEAN.replace("0 4", "0,4"),
        CLEAN.replace("4 6", "4x6"),
        CLEAN.replace("4 6", "4 × 6"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace('\n', "\n\n"),
        CLEAN.replace('\n', "\n    "),
        CLEAN.replace('\n', ",,\n"),
    ] {
        assert_reads_as(&text, CLEAN);
        assert!(open_strictly(&text).is_err(), "{text:?}");
    }
}

#[test]
fn a_title_is_skipped_with_a_warning_but_not_in_strict_mode() {
    for title in
        ["My café", "3 towers", "####\n# x\n####", "<b>hi</b>", "sandbox recording of mine"]
    {
        let text = format!("{title}\n\n{CLEAN}");
        let opened = open(&text);
        assert_eq!(rewritten(&opened), CLEAN);
        assert!(matches!(&warnings(&opened)[..], [only] if only.contains("title")));
        assert!(open_strictly(&text).unwrap_err().message().contains("bad dimensions"));
    }
}

#[test]
fn excess_is_ignored_with_a_warning_even_in_strict_mode() {
    let text = "2 2\n0\n.o?\n###\n..\n..\n";
    for opened in [open(text), open_strictly(text).unwrap()] {
        assert_eq!(rewritten(&opened), "2 2\n0\n.o\n##\n");
        assert_eq!(
            warnings(&opened),
            [
                "line 3, column 3: ignored the end of a row longer than the header's 2 columns \
                 (and 1 more)",
                "line 5, column 1: ignored 2 lines after the header's 2 rows"
            ]
        );
    }
}

#[test]
fn emitters_outside_the_grid_share_one_warning() {
    let text = "1 2\n4\n1 0 sand\n0 -1 sand\n0 1 water\n0 99999999999999999999 sand\n..\n";
    let opened = open(text);
    assert_eq!(rewritten(&opened), "1 2\n1\n0 1 water\n..\n");
    assert!(matches!(&warnings(&opened)[..], [only] if only.ends_with("(and 2 more)")));
    assert_eq!(open_strictly(text).unwrap_err().line(), Some(3));
}

#[test]
fn a_faulty_header_is_bad_dimensions() {
    for text in [
        "",
        "0 6\n0\n",
        "-1 2\n0\n..\n",
        "1.5 2\n0\n..\n",
        "1 two\n1\n1 1 sand\n..\n",
        "1 8193\n0\n..\n",
        "99999999999999999999999 6\n0\n......\n",
        "1 2\n-1\n..\n",
        "1 2\n65537\n..\n",
    ] {
        assert_refused(text, &["bad dimensions"]);
    }
}

#[test]
fn a_grid_that_falls_short_ended_early() {
    assert_refused(
        "2 2\n0\n..\n",
        &["line 3, column 3: grid ended early: expected 2 rows, found 1"],
    );
    assert_refused("2 2\n0\n.\n..\n", &["line 3, column 2: grid ended early", "2 characters"]);
    for bare in ["4 6", "4 6\n0\n", "4 6\n2\n", "4 6\n2\n0 2 sand\n"] {
        assert_refused(bare, &["grid ended early"]);
    }
}

#[test]
fn past_the_course_size_a_short_grid_gets_both_phrases() {
    for text in ["65 2\n0\n..\n", "1 129\n0\n..\n", "9000 2\n0\n..\n"] {
        assert_refused(text, &["bad dimensions", "grid ended early"]);
        let strict = open_strictly(text).unwrap_err();
        assert!(strict.message().starts_with("bad dimensions, or grid ended early"));
    }
    assert!(!refusal("64 128\n0\n..\n").message().contains("bad dimensions"));
}

#[test]
fn strict_mode_holds_to_the_course_size() {
    let blank =
        |rows, cols| format!("{rows} {cols}\n0\n") + &(".".repeat(cols) + "\n").repeat(rows);
    assert!(open_strictly(&blank(64, 128)).is_ok());
    for text in [blank(65, 128), blank(64, 129), blank(1, 8192)] {
        assert_reads_as(&text, &text);
        assert!(open_strictly(&text).unwrap_err().message().starts_with("bad dimensions:"));
    }
}

#[test]
fn an_obvious_mend_is_named() {
    assert_refused("1 2\n0\n.O\n", &["unknown character", "letter o"]);
    assert_refused("2 3\n0\n000\n000\n", &["unknown character", "letter o"]);
    assert_refused("1 3\n0\n .o\n", &["unknown character", "write . for an empty cell"]);
    assert_refused("1 2\n1\n0 0 lava\n..\n", &["unknown character", "found \"lava\""]);
    assert_refused("3 2\n0\n...\n###\n", &["grid ended early", "should be \"2 3\""]);
    assert_refused("2 3\n0\n..\n..\n##\n", &["grid ended early", "should be \"3 2\""]);
    assert_refused("1 2\n..\n", &["bad dimensions", "add a line with 0"]);
    assert_refused("1 2\n2\n0 0 sand\n..\n", &["number of emitters to 1"]);
    assert_refused("1 2\n0\n0 0 sand\n..\n", &["raise the number of emitters"]);
    assert_refused(".oo\noo.\n", &["bad dimensions", "\"2 3\"", "\"0\""]);
}
