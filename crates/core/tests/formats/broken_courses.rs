//! A broken course file is refused with the course's phrase, however much it looks like Life.

use super::*;

#[test]
fn a_sand_world_with_a_typo_and_no_emitter_count_is_not_a_board() {
    for grid in [".o.\n.x.\n###", ".o.\n.x.\n...", "...\n.@.\n###", ".o.\n...\n---", ".o.\n…\n###"]
    {
        assert_refused(&format!("3 3\n{grid}"), &["bad dimensions", "number of emitters"]);
    }
}

#[test]
fn a_grid_below_a_broken_header_is_not_a_pattern_in_a_post() {
    for header in
        ["3 3\n1\nSand 0 1", "3 3\nsand 1 1", "three 3\n0", "3\n0", "3 3*\n0", "3 3\nO\n0 2 sand"]
    {
        for grid in [".*.\n.*.\n###", ".O.\n.O.\n...", ".o$\n...\n..."] {
            assert_refused(&format!("{header}\n{grid}"), &["bad dimensions"]);
        }
    }
    assert_refused(".o.\n.*.\n###", &["bad dimensions"]);
}

#[test]
fn letters_for_a_boards_digits_are_named() {
    assert_refused("3 3\nO 1 O\nO 1 O\nO 1 O", &["unknown character", "write the digit 0"]);
    assert_refused("3 3\nX 0 0\n0 X 0\n0 0 X", &["unknown character", "write 1"]);
}

#[test]
fn two_live_symbols_below_a_size_are_refused() {
    for grid in ["OXO\nOOX\nXXX", "O*O\nO*O\nO*O"] {
        assert_refused(&format!("3 3\n{grid}"), &["line 2, column 1"]);
    }
}

#[test]
fn a_stray_quote_mark_in_a_grid_is_an_unknown_character() {
    assert_refused("2 3\n0\n>.o\n###", &["line 3, column 1: unknown character"]);
}
