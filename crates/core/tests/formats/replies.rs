//! Mail that quotes one pattern, and may give another.

use super::*;

const GLIDER: &str = "bo$2bo$3o!";
const ABOVE: &str = "skipped the text above";
const BELOW: &str = "skipped the text below";

#[test]
fn a_replys_own_pattern_comes_before_the_one_that_it_quotes() {
    for old in ["> x = 2, y = 2\n> 2o$2o!", "> OO\n> OO", "> ```\n> 2o$2o!\n> ```"] {
        for new in ["x = 3, y = 3\nbo$2bo$3o!", GLIDER, ".O.\n..O\nOOO"] {
            for between in ["\n", "\n\nTry this:\n"] {
                let reply = format!("You wrote:\n{old}{between}{new}");
                assert_opens(&reply, GLIDER, &[ABOVE]);
                assert_opens(&reply.replace('\n', "\n> "), GLIDER, &[ABOVE]);
            }
            assert_opens(&format!("Try:\n{new}\n\n{old}"), GLIDER, &[ABOVE, BELOW]);
        }
    }
    assert_opens("> OO\n> OO\n.O.\n..O\nOOO", GLIDER, &[ABOVE]);
}

#[test]
fn a_reply_with_no_pattern_gives_the_quoted_one() {
    assert_opens("You wrote:\n> .O.\n> ..O\n> OOO\n\nNice", GLIDER, &[ABOVE, BELOW]);
}

#[test]
fn the_wrapped_end_of_a_quoted_line_is_no_pattern_of_its_own() {
    assert_opens("> x = 3, y = 3\n> bo$2b\no$3o!", GLIDER, &[]);
}
