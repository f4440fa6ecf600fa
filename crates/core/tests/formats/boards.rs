use super::*;

const CLEAN: &str = "\
2 3
1 1 0
0 0 1
";

#[test]
fn line_breaks_may_fall_anywhere() {
    for text in [CLEAN, "2 3 1 1 0 0 0 1 ", "2\n3\n1\n1\n0\n0\n0\n1", "2\t3\r\n1 1\r\n0 0 0 1\r\n"]
    {
        assert_reads_as(text, CLEAN);
        assert_eq!(rewritten(&open_strictly(text).unwrap()), CLEAN);
    }
}

#[test]
fn a_spreadsheet_is_clean_but_not_strict_with_or_without_its_header() {
    for text in [
        "2;3;\r\n1;1;0\r\n0;0;1\r\n;;\r\n",
        "2 3\n1,1,0\n0,0,1\n",
        "\"2\",\"3\"\n\"1\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n",
        "1,1,0\n0,0,1\n",
        "1 1 0\n0 0 1\n",
        "110\n001\n",
    ] {
        assert_reads_as(text, CLEAN);
        assert!(open_strictly(text).is_err(), "{text:?}");
    }
}

#[test]
fn below_a_title_the_first_values_are_not_taken_for_a_header() {
    let opened = open("My board\n1,1,0\n0,0,1\n");
    assert_eq!((rewritten(&opened).as_str(), opened.warnings.len()), (CLEAN, 1));
}

#[test]
fn surplus_values_get_a_warning() {
    let opened = open(&format!("{CLEAN}1 1 1\n"));
    assert_eq!(rewritten(&opened), CLEAN);
    assert_eq!(opened.warnings[0].line(), Some(4));
}

#[test]
fn faults_have_the_course_phrases() {
    assert_refused("2 2\n0 1\n2 1\n", &["line 3, column 1: unknown character", "found \"2\""]);
    assert_refused("2 2\n0 1\n1\n", &["grid ended early: expected 4 values (2 × 2), found 3"]);
    assert_refused("2 3\n110\n001\n", &["unknown character", "put a space"]);
    assert_refused("2 0\n", &["bad dimensions"]);
    assert_refused(&"0 ".repeat(8193), &["bad dimensions", "8192"]);
}

#[test]
fn a_stray_sand_symbol_does_not_make_a_board_a_sand_world() {
    assert_refused("2 3\n1 1 0\n0 o 1\n", &["line 3, column 3: unknown character", "digit 0"]);
    let opened = open(&format!("{CLEAN}# End of board.\n"));
    assert_eq!((rewritten(&opened).as_str(), opened.warnings.len()), (CLEAN, 1));
}

#[test]
fn a_typo_in_a_headerless_board_is_named_and_costs_no_row() {
    assert_refused("n/a,1,0\n0,0,1\n1,1,1\n", &["line 1, column 1: unknown character"]);
    assert_refused("1,1,0\n0,0,1\n1,2,1\n", &["line 3, column 3: unknown character"]);
    assert_refused("1,1,0\n0,0,1\n1,1\n", &["line 3, column 4: grid ended early"]);
    for header in ["", "2 3\n"] {
        assert_refused(&format!("{header}1.0,1.0,0.0\n0.0,0.0,1.0\n"), &["as whole numbers"]);
    }
}

#[test]
fn decimal_values_get_their_mend_however_narrow_the_board() {
    assert_refused("2 2\n1.0 0.0\n1.0 1.0\n", &["unknown character", "whole numbers"]);
}

#[test]
fn a_board_of_any_width_is_written_a_value_at_a_time() {
    use sandbox_core::{About, formats, random};
    for cols in [1, 3, 63, 64, 65, 130] {
        let board = random::board(3, cols, 50, 7).unwrap();
        let line =
            |row| board.row(row).map(|alive| if alive { "1" } else { "0" }).collect::<Vec<_>>();
        let lines: String = (0..3).map(|row| line(row).join(" ") + "\n").collect();
        let text = formats::write(&board.into(), &About::default(), formats::Format::Board);
        assert_eq!(text.unwrap(), format!("3 {cols}\n{lines}"));
    }
}
