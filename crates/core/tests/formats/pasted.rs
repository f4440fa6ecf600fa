//! Patterns and boards as people paste, mail and save them.

use sandbox_core::formats::{read_clip, write_clip};

use super::*;

const GLIDER: &str = "bo$2bo$3o!";
const ABOVE: &str = "skipped the text above";
const BELOW: &str = "skipped the text below";

/// The glider in every format that is more than a word.
const FILES: [&str; 9] = [
    "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
    GLIDER,
    "!Name: Glider\n.O\n..O\nOOO",
    " O\n  O\nOOO",
    "#Life 1.05\n#P -1 -1\n.*\n..*\n***",
    "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2",
    "[M2]\n.*$..*$***$\n4 0 0 0 1",
    "[[0, 1, 0],\n [0, 0, 1],\n [1, 1, 1]]",
    "3 3\n-X-\n--X\nXXX",
];
const BOARDS: [&str; 2] = ["3 3\n0 1 0\n0 0 1\n1 1 1", "0,1,0\n0,0,1\n1,1,1"];

fn with_each_line(text: &str, before: &str, after: &str) -> String {
    text.lines().flat_map(|line| [before, line, after, "\n"]).collect()
}

#[test]
fn quote_marks_and_invisible_characters_change_nothing() {
    for file in FILES.into_iter().chain(BOARDS) {
        for (before, after) in
            [("> ", ""), (">> ", "\r"), ("> > ", ""), ("\u{200e}", "\u{200b}"), ("    ", "\u{ad}")]
        {
            assert_opens(&with_each_line(file, before, after), GLIDER, &[]);
        }
        assert_opens(&file.replace('\n', "\n> "), GLIDER, &[]);
        assert_opens(&format!("{file}\r\n\x1a"), GLIDER, &[]);
    }
    assert_opens("x = 3, y = 3\u{2028}bo$2\u{2060}bo$\u{feff}3o!", GLIDER, &[]);
    assert_opens("x =3D 3, y =3D 3, rule =3D B3/=\r\nS23=20\r\nbo$2=\r\nbo$3o!", GLIDER, &[]);
}

#[test]
fn a_title_keeps_its_invisible_characters() {
    let opened = open("#N 👩\u{200d}🔬\n3\u{200b}o!");
    assert_eq!((&*opened.recording.about().title, &*items(&opened)), ("👩\u{200d}🔬", "3o!"));
}

#[test]
fn a_block_of_code_is_found_in_any_prose() {
    for file in FILES.into_iter().chain(BOARDS) {
        for (opening, closing) in [
            ("```\n", "\n```"),
            ("```text\n", "```"),
            ("See [code]", "[/code]"),
            ("[CODE=life]\n", "\n[/CODE]"),
            ("Here: <pre><code>", "</code>"),
        ] {
            let block = format!("{opening}{file}{closing}");
            assert_opens(&block, GLIDER, &[ABOVE]);
            let post =
                format!("I ran\n```\nx = f(3)\n```\non a\n16x16 soup:\n{block}\n\n2 more soon!");
            assert_opens(&post, GLIDER, &[ABOVE, BELOW]);
            assert_opens(&with_each_line(&post, "> ", ""), GLIDER, &[ABOVE, BELOW]);
        }
    }
    assert_opens("<pre>x = 3, y = 3\nbo$2bo$3o!</pre>", GLIDER, &[ABOVE]);
}

#[test]
fn any_prose_may_stand_above_a_pattern() {
    let long = "A line of prose.\n".repeat(500);
    for file in &FILES[..8] {
        for prose in ["Hi all,", "Found in a\n16x16 soup:", "It is at x = 1, y = 2, for $5!", &long]
        {
            assert_opens(&format!("{prose}\n\n{file}\n"), GLIDER, &[ABOVE]);
        }
    }
    for line in [
        "#N Glider x = 3, y = 3 bo$2bo$3o!",
        "Try x = 3, y = 3, rule = Life bo$2bo$3o! now",
        "Try `bo$2bo$3o!`",
    ] {
        assert_opens(line, GLIDER, &[ABOVE]);
    }
}

#[test]
fn prose_may_open_with_an_x() {
    for file in &FILES[..8] {
        for prose in ["X = live, . = dead", "x = 5 is wrong, see", "x = 5 is very wrong"] {
            assert_opens(&format!("{prose}\n{file}\n"), GLIDER, &[ABOVE]);
        }
    }
    assert_refused("x = 3, rule = B36/S23\nbo$2bo$3o!", &["expected a header like"]);
}

#[test]
fn stars_and_spaces_are_a_picture_where_they_stand_apart() {
    assert_opens("Look\n\n *\n  *\n***\n", GLIDER, &[ABOVE]);
    assert_opens("Look:\r\n *\r\n  *\r\n***\r\n\r\nBye", GLIDER, &[ABOVE, BELOW]);
    assert_refused("*********\n*       *\n* Title *\n*       *\n*********", &["no known format"]);
}

#[test]
fn prose_below_a_pattern_is_skipped() {
    assert_opens("Hi,\nbo$2bo$3o!\nPopulations:\n5 5 5 5", GLIDER, &[ABOVE]);
    for file in &FILES[2..8] {
        assert_opens(&format!("{file}\n\n-- \nMe"), GLIDER, &[BELOW]);
        assert_opens(&format!("Hi,\n{file}\n\nThanks\n-- \nMe"), GLIDER, &[ABOVE, BELOW]);
    }
    assert_opens(
        ".O\n..O\nOOO\nThat was it.",
        GLIDER,
        &["line 4, column 1: skipped the text below"],
    );
}

#[test]
fn a_picture_that_could_be_sand_is_found_where_life_is_expected() {
    let mut options = ReadOptions::default();
    options.file_name = "pasted.cells".into();
    for post in ["Look:\n.o.\n..o\nooo", "Look:\n.#.\n..#\n###"] {
        assert_eq!(items(&read(post, &options).unwrap()), GLIDER);
        assert_refused(post, &["bad dimensions"]);
    }
}

#[test]
fn a_fault_in_a_post_has_its_own_line() {
    assert_refused("Hi,\n> ```\n> x = 3, y = 3\n> bo$2b?\n> ```", &["line 4, column 6: unknown"]);
    assert_refused("Hi,\n.O.\n.?O\nOOO\nBye", &["line 3, column 2: unknown character"]);
    assert_refused("Hi,\n.O.\n..O\noops\nOOO", &["line 4, column 3: unknown character"]);
}

#[test]
fn a_sand_world_survives_mail_but_strict_mode_refuses_it() {
    let clean = sand_worlds::CLEAN;
    for text in [
        with_each_line(clean, "> ", ""),
        with_each_line(clean, "", "\u{200b}"),
        format!("Mine:\n```\n{clean}```\n"),
        format!("*******\n* O_O *\n*******\n{clean}"),
    ] {
        assert_eq!(rewritten(&open(&text)), clean);
        assert!(open_strictly(&text).is_err(), "{text:?}");
    }
    let followed = format!("{clean}```\n{GLIDER}\n```");
    assert_eq!(rewritten(&open(&followed)), clean);
    for text in &FILES[7..] {
        assert!(open_strictly(text).is_err(), "{text:?}");
    }
}

#[test]
fn a_picture_may_have_any_common_alphabet() {
    for text in [
        "-X-\n--X\nXXX",
        "_#_\n__#\n###",
        "!A comment\n.#.\n..#\n###",
        "□■□\n□□■\n■■■",
        ".@\n..@\n@@@",
        "\t *\n\t  *\n\t***",
        "\u{a0}O\n\u{a0}\u{a0}O\nOOO",
        "! dblife\n.O\n2.O\n3O",
        "…O\n….O\n..OOO",
        ". O .\n. . O\nO O O",
        "\tX\t\n\t\tX\nX\tX\tX",
        ",1,\r\n,,1\r\n1,1,1\r\n",
        "#P 0 0\n *\n  *\n***",
    ] {
        assert_opens(text, GLIDER, &[]);
    }
    assert_opens("OO O\n\nO O", "2obo2$obo!", &[]);
    assert_refused("!\n99999999999O", &["2^28"]);
    assert_refused("!\n99999999999999999999.O", &["2^60"]);
}

#[test]
fn rle_has_dialects() {
    for text in [
        "x = -3, y = -3\nbo$2bo$3o!",
        "x = ?, y = ?\nbo$2bo$3o!",
        "x = , y =\nbo$2bo$3o!",
        "x = 3.0, y = 1,024\nbo$2bo$3o!",
        "x=3,y=3bo$2bo$3o!",
        "x = 3; y = 3;\nrule = Conway;\nbo$2bo$3o!",
        "x = 3, y = 3, rule = Game of Life\nBO$2BO$3O!",
    ] {
        assert_opens(text, GLIDER, &[]);
    }
    for letters in ["bz$2bk$3q!", ".*$2.*$3*!", "bX$2bO$3o!"] {
        assert_opens(&format!("x = 3, y = 3\n{letters}"), GLIDER, &["read as a live cell"]);
    }
    for keys in ["h = -1, rule = B36/S23, v = 0", "rule = HighLife, pos = 1,2", "rule=23/36 gen=4"]
    {
        let text = format!("x = 3, y = 3, {keys}\n{GLIDER}");
        assert_opens(&text, GLIDER, &["besides x, y and rule"]);
        assert_eq!(open(&text).recording.start().rule().unwrap(), "B36/S23");
    }
    let history = "x = 3, y = 3, rule = B36/S23History\nBA$2.C$3A!";
    assert_opens(history, "BA$2.C$3A!", &[]);
    assert_refused("x = 3, y = 3\nbo$2bo$3o\nthanks", &["line 3, column 1: unknown character"]);
    assert_refused("x = 3, y = three\nbo$2bo$3o!", &["bad dimensions"]);
}

#[test]
fn other_courses_boards_keep_their_size() {
    let clean = "3 4\n0 1 0 0\n0 0 1 0\n1 1 1 0\n";
    for text in [
        "3\n4\n-X--\n--X-\nXXX-\n\n# a note\n",
        "3x4\n.O..\n..O.\nOOO.\n# a box",
        "3 4\n-X--\n--X-\nXXX-\n# x",
        "3 4\n. * . .\n. . * .\n* * * .",
        "3 4\n-#--\n--#-\n###-",
        "[[0,1,0,0],[0,0,1,0],[1,1,1,0]]",
        "{\n  {0, 1, 0, 0},\n  {0, 0, 1, 0},\n  {1, 1, 1, 0},\n}\n",
        "[[0 1 0 0]\n [0 0 1 0]\n [1 1 1 0]]",
        "[[0. 1. 0. 0.]\n [0. 0. 1. 0.]\n [1. 1. 1. 0.]]",
        "[[False, True, False, False], [False, False, True, False], [ True, True, True, False]]",
    ] {
        assert_reads_as(text, clean);
    }
    for (text, warning) in [
        ("4 3\n.O..\n..O.\nOOO.", "the header has the width first"),
        ("int b[3][4] = {{0,1,0,0},{0,0,1,0},{1,1,1,0}}", ABOVE),
    ] {
        assert_opens(text, GLIDER, &[warning]);
        assert_eq!(rewritten(&open(text)), clean);
    }
    assert_reads_as("4 3\n\n X\n  X", "4 3\n0 0 0\n0 1 0\n0 0 1\n0 0 0\n");
    assert_refused("[[0.0, 1.0, 0.0]]", &["whole numbers"]);
    assert_refused("[[0. 1. 0.5]]", &["column 9: unknown character"]);
    assert_refused("{(0,0),(0,1),(1,0),(1,1)}", &["bad dimensions", "coordinates"]);
    assert_refused("3 4\n-X--\n--X-\nX", &["line 4, column 2: grid ended early"]);
    assert_refused("3 4\n-X--\n-X-\nXXX-", &["line 3, column 4: grid ended early"]);
    assert_refused("3 5\n-X--\n--X-\nXXX-", &["line 2, column 5: grid ended early"]);
    assert_refused("4 4\n-X--\n--X-\nXXX-", &["grid ended early", "found 3 rows of 4"]);
    assert_refused("4 3\n-X-\n--X\nXXX", &["grid ended early", "found 3 rows of 3"]);
    assert_refused("3 2\n-X--\n--X-\nXXX-", &["bad dimensions", "found 3 rows of 4"]);
    assert_refused("[[0,1,0],[0,0,1]", &["grid ended early"]);
    assert_refused("[[0,1,0],[0,0]]", &["grid ended early"]);
    assert_refused("[(0, 1), (1, 2)]", &["unknown character"]);
    assert_refused("2 3\n.O.\n###", &["number of emitters"]);
}

#[test]
fn a_catagolue_address_gives_pattern_and_rule() {
    let site = "https://catagolue.hatsya.com/object";
    for (path, rule) in
        [("xq4_456", "B3/S23"), ("xq4_456/b36s23", "B36/S23"), ("xq4_456/b2-as12", "B2-a/S12")]
    {
        assert_opens(&format!("{site}/{path}\n"), GLIDER, &[]);
        assert_opens(&format!("See [url={site}/{path}]it[/url]."), GLIDER, &[ABOVE, BELOW]);
        assert_eq!(open(&format!("{site}/{path}")).recording.start().rule().unwrap(), rule);
    }
    assert_refused(&format!("{site}/xq4_456/b2os2m34h"), &["unsupported", "letters"]);
    assert_refused(&format!("{site}/yl144_1_16_afb5/b3s23"), &["a web address"]);
}

#[test]
fn a_pasted_piece_is_read_as_a_file_is() {
    let life = open(GLIDER).recording;
    let piece = |text: &str, world| {
        read_clip(text, world).unwrap().map(|pasted| write_clip(&pasted.clip, world).unwrap())
    };
    let glider = format!("x = 3, y = 3, rule = B3/S23\n{GLIDER}\n");
    for text in
        [" O\n  O\nOOO", "  .o\n  ..o\n  ooo", "> -X-\n> --X\n> XXX", "> bo$2bo$3o!", FILES[7]]
    {
        assert_eq!(piece(text, life.start()).as_ref(), Some(&glider), "{text:?}");
    }
    let sand = open(sand_worlds::CLEAN).recording;
    assert_eq!(piece(" o\n# #", sand.start()).unwrap(), "2 3\n0\n.o.\n#.#\n");
    assert_eq!(piece(" o\n#.#", sand.start()), None);
    // These have a warning, which is shown when they open as worlds.
    for text in [
        "x = 3, y = 3\nbo$2b",
        "3o!\nx = 1, y = 1\no!",
        "1 1\n1 1 1",
        "Hi\nbo$2bo$3o!",
        "OXO\nOOX\nXXX",
        "!a\n.O\n!b\nOO",
    ] {
        assert_eq!(piece(text, life.start()), None, "{text:?}");
    }
}
