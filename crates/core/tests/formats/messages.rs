use super::*;

#[test]
fn a_problem_gives_place_expected_found_and_mend_on_one_line() {
    for ending in ["\n", "\r\n", "\r"] {
        let problem = refusal(&"2 3\n0\n...\n#O#\n".replace('\n', ending));
        assert_eq!(
            problem.to_string(),
            "line 4, column 2: unknown character: expected one of . # o ~, found \"O\"; \
             write a lower-case letter o for sand"
        );
        assert_eq!(problem.excerpt(), Some(("#O#", 1)));
    }
}

#[test]
fn columns_count_characters() {
    assert_eq!(refusal("1×0\n0\n.\n").column(), Some(3));
}

#[test]
fn a_long_line_is_cut_around_the_caret() {
    let dots = ".".repeat(500);
    let problem = refusal(&format!("1 1001\n0\n{dots}?{dots}\n"));
    let (excerpt, caret) = problem.excerpt().unwrap();
    assert_eq!(problem.column(), Some(501));
    assert_eq!(excerpt.chars().nth(caret), Some('?'));
    assert!(excerpt.chars().count() < 80 && excerpt.starts_with('…') && excerpt.ends_with('…'));
}

#[test]
fn control_characters_are_spelled_out() {
    let problem = refusal("1\t\u{1b}[2J\u{202e}\n");
    assert!(problem.message().ends_with(r#"found "1\t\u{1b}[2J\u{202e}""#), "{problem}");
    assert_eq!(refusal("1\t0\n0\n.\n").excerpt(), Some((r"1\t0", 3)));
}
