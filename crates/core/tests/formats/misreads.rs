//! Files that open, but not as all that their authors meant. Each must say so.

use super::*;

const GLIDER: &str = "bo$2bo$3o!";
const GUN: &str = include_str!("../../../../worlds/gosperGun.rle");

#[test]
fn rle_that_is_cut_off_says_so() {
    assert_opens(
        "x = 3, y = 3\nbo$2b",
        "o!",
        &["line 2, column 6: the pattern seems to be cut off"],
    );
    for end in GUN.find("x = ").unwrap()..GUN.rfind('!').unwrap() {
        if let Ok(opened) = read(&GUN[..end], &ReadOptions::default()) {
            assert!(warnings(&opened).concat().contains("cut off"), "{}", &GUN[..end]);
        }
    }
    assert_opens("x = 3, y = 3\nbo$2bo$3o", GLIDER, &[]);
}

#[test]
fn a_macrocell_that_is_cut_between_lines_says_so() {
    let whole = write(open(GUN).recording.start(), &About::default(), Format::Macrocell).unwrap();
    let (cut, _) = whole.trim_end().rsplit_once("\n5 ").unwrap();
    assert!(warnings(&open(cut))[0].contains("cut off"));
}

#[test]
fn a_second_pattern_is_named_and_left_out() {
    for text in [
        "x = 3, y = 3\nbo$2bo$3o!\n\n#N Block\nx = 2, y = 2\n2o$2o!",
        "bo$2bo$3o! and 2o$2o!",
        "x = 3, y = 3\nbo$2bo$3o!\n#C [[ THUMBNAIL ]]\nx = 2, y = 2\n2o$2o!",
        "bo$2bo$3o! [[ ZOOM 2 ]] [[ GRID ]]\n2o$2o!",
        "!glider\n.O.\n..O\nOOO\n!block\nOO\nOO",
        ".O.\n..O\nOOO\n\n!Name: Block\nOO\nOO",
        "!Name: Glider\n.O\n..O\nOOO\n!Name: Block\nOO\nOO",
        "#Life 1.05\n#P\n.*\n..*\n***\n#Life 1.05\n#P\n**\n**",
        "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n#Life 1.06\n0 0",
        ".O\n..O\nOOO\nStep 1:\nO.O\n.OO\n.O",
        ".O\n..O\nOOO\n\nand then\n\nOO\nOO",
    ] {
        assert_opens(text, GLIDER, &["second pattern"]);
    }
    assert_opens(
        "[code]bo$2bo$3o![/code] [code]2o$2o![/code]",
        GLIDER,
        &["above", "second pattern"],
    );
    assert_opens("bo$2bo$3o! It dies at x = 4, y = 5 for $5!", GLIDER, &[]);
}

#[test]
fn a_viewers_script_that_changes_cells_is_named() {
    for text in [
        "bo$2bo$3o!\n[[ RLE sq 2o$2o! PASTE sq 9 9 ]]",
        "#C [[ ZOOM 4\n#C PASTE 2o$2o! 9 9 ]]\nbo$2bo$3o!",
        "bo$2bo$3o!\n#C [[ RANDOMIZE ]]",
    ] {
        assert_opens(text, GLIDER, &["LifeViewer"]);
    }
    assert_opens("#C [[ ZOOM 4 ]] PASTE this\nbo$2bo$3o!", GLIDER, &[]);
}

#[test]
fn xlifes_includes_are_refused() {
    for text in [
        "#I :dot 0 0\n#B dot\n#P\n**\n#E",
        "#Life 1.05\n#I gun.l 10 -4 1 0 0\n#P\n**",
        "#B dot\n#P\n**\n#E\n#P\n*",
    ] {
        assert_refused(text, &["unsupported", "Xlife"]);
    }
    assert_opens("#I found 2 of these\n#B side\nbo$2bo$3o!", GLIDER, &[]);
}

#[test]
fn a_rule_is_never_skipped_as_prose() {
    assert_eq!(open("#R 23/36\n.*\n**").recording.start().rule().unwrap(), "B36/S23");
    assert_refused("| x = 3, y = 3, rule = B36/S23\n| bo$2bo$3o!", &["line 2, column 1"]);
}

#[test]
fn a_state_of_two_letters_is_not_two_cells() {
    assert_refused("x = 2, y = 1\nxA!", &["another state"]);
}

#[test]
fn a_picture_says_what_it_takes_for_granted() {
    assert_opens(".O\n. O\nOOO", GLIDER, &["line 2, column 1: the spaces in"]);
    assert_opens(" O\n..O\nOOO", "o$2bo$3o!", &["line 1, column 1: the spaces that start"]);
    assert_opens("#P 0 0\n **\n#P 0 1\n**", "b2o$2o!", &["line 2, column 1: the spaces in"]);
    assert_opens("  O\nO O O", "2bo$obobo!", &["line 1, column 1: the spaces"]);
    assert_opens("!Rule: B36/S23\n.O\n..O\nOOO", GLIDER, &["read as B3/S23"]);
}

#[test]
fn an_indent_is_layout_where_dots_show_the_dead_cells() {
    for text in [".O.\n  ..O\n  OOO", "  .O\n..O\nOOO", ".O\n..O\nOOO\n!a last word"] {
        assert_opens(text, GLIDER, &[]);
    }
    let blocks = "#Life 1.05\n#P 0 0\n .*\n ..*\n ***\n#P 10 10\n**\n**";
    assert_opens(blocks, "bo$2bo$3o8$10b2o$10b2o!", &[]);
}

#[test]
fn a_second_symbol_for_one_state_is_named() {
    for (text, cells, warning) in [
        ("OXO\nOOX\nXXX", "3o$3o$3o!", "line 1, column 2: this is a second symbol for live"),
        (".O.\n..O\nOOO\nxoxo", "bo$2bo$3o$4o!", "line 4, column 1: this is a second symbol"),
        ("\n.O\n..*\nooo", GLIDER, "line 3, column 3: this is a second symbol for live"),
        ("!Mixed\nO*\n**", "2o$2o!", "line 2, column 2: this is a second symbol for live"),
        (".O.\n.-O\nOOO", GLIDER, "line 2, column 2: this is a second symbol for dead"),
        (". O .\nO 0 O", "bo$obo!", "line 2, column 3: this is a second symbol for dead"),
    ] {
        assert_opens(text, cells, &[warning]);
    }
    assert_refused("#####\n#.*.#\n#..*#\n#***#\n#####", &["no known format"]);
}

#[test]
fn a_stray_digit_is_no_count() {
    for text in [".O.\n..O\nO0O", ".O.\n..O\nO8O", "!G\n..O\nO0O", "!G\n..O\nO1O", "!G\n..O\nO2 O"]
    {
        assert_refused(text, &["line 3, column 2: unknown character"]);
    }
}

#[test]
fn lines_that_contradict_a_boards_header_are_named_even_in_strict_mode() {
    for (text, clean, fragment) in [
        (
            "3 2\n1 1 0\n0 0 1",
            "3 2\n1 1\n0 0\n0 1\n",
            "3 values each; put the number of rows first",
        ),
        ("2 4\n1 1\n0 0\n0 1\n1 0", "2 4\n1 1 0 0\n0 1 1 0\n", "number of rows first"),
        ("2 6\n1 1 0 0\n0 0 1 1\n1 0 1 0", "2 6\n1 1 0 0 0 0\n1 1 1 0 1 0\n", "4 values each"),
        ("3 3\n0 1 0\n0 1\n1 1 1 0", "3 3\n0 1 0\n0 1 1\n1 1 0\n", "line 3, column 1"),
    ] {
        for opened in [open(text), open_strictly(text).unwrap()] {
            assert_eq!(rewritten(&opened), clean);
            assert!(matches!(&warnings(&opened)[..], [only] if only.contains(fragment)), "{text}");
        }
    }
    for wrapped in ["1 4\n1 1\n0 0", "3 3\n0 1 0 0 1\n1 1 1 0", "4 1\n1 1\n0 0"] {
        assert_eq!(warnings(&open(wrapped)), [""; 0], "{wrapped}");
    }
}
