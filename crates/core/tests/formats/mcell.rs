//! The files of Mirek's Cellebration.

use super::*;

const STAR_WARS: &str = "#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#SPEED 20\n#CCOLORS 4\n\
                         #D Two rows\n#D and a gap\n#L .2A1\n#L 0B2$C\n";

fn as_rle(text: &str) -> String {
    let opened = open(text);
    assert_eq!((opened.format, warnings(&opened)), (Format::MCell, vec![]), "{text}");
    write(opened.recording.start(), opened.recording.about(), Format::Rle).unwrap()
}

fn rule_of(lines: &str) -> String {
    let (rule, grid) =
        open(&format!("#MCell 4.20\n{lines}\n#L A\n")).recording.start().life_setting().unwrap();
    format!("{rule} {}", grid.description())
}

#[test]
fn it_has_a_rule_comments_and_cells() {
    let rle =
        "#CXRLE Pos=0,0\n#C Two rows\n#C and a gap\nx = 13, y = 3, rule = 345/2/4\n.2A10B2$C!\n";
    assert_eq!(as_rle(STAR_WARS), rle);
    assert_opens("#MCell 4.20\n#GAME Generations\n#RULE 2/13/256\n#L X2aAbAjO\n", "X2pAqAyO!", &[]);
}

#[test]
fn each_game_has_its_notation() {
    let bosco = "R5,C0,M1,S34..58,B34..45,NM";
    assert_eq!(rule_of(""), "B3/S23 unbounded");
    assert_eq!(rule_of("#GAME Life\n#RULE 23/36"), "B36/S23 unbounded");
    assert_eq!(
        rule_of(&format!("#GAME Larger than Life\n#RULE {bosco}")),
        format!("{bosco} unbounded")
    );
    let other = "#MCell 4.20\n#GAME Cyclic CA\n#RULE R1/T3/C3/NM\n#L AB\n";
    assert_refused(other, &["line 2", "unsupported rule \"R1/T3/C3/NM\"", "\"Cyclic CA\""]);
}

#[test]
fn a_golly_line_overrides_the_rule_and_the_game_wherever_it_stands() {
    assert_eq!(rule_of("#GAME Life\n#RULE 23/3\n#GOLLY B2-a/S12"), "B2-a/S12 unbounded");
    assert_eq!(rule_of("#GOLLY WireWorld\n#GAME Rules table\n#RULE 1,0,0"), "WireWorld unbounded");
    let problem = refusal("#MCell 4.20\n#GAME Life\n#RULE 23/3\n#GOLLY Moss\n#L A\n");
    assert_eq!((problem.line(), problem.wanted_table()), (Some(4), Some("Moss")));
}

#[test]
fn a_board_is_a_grid_with_the_pattern_in_its_middle() {
    assert_eq!(rule_of("#BOARD 40x30\n#WRAP 1"), "B3/S23 30 × 40 torus");
    assert_eq!(rule_of("#BOARD 40x30\n#WRAP 0"), "B3/S23 30 × 40 plane");
    let centred = as_rle("#MCell 4.20\n#BOARD 9x7\n#L 3A\n");
    assert_eq!(centred, "#CXRLE Pos=-1,0\nx = 3, y = 1, rule = B3/S23:P9,7\n3o!\n");
    assert_opens("#MCell 4.20\n#BOARD 3x3\n#L 5A\n", "3o!", &["2 live cells are outside"]);
    assert_refused("#MCell 4.20\n#BOARD 40\n#L A\n", &["line 2", "a board like 300x200"]);
    let narrow =
        "#MCell 4.20\n#GAME Larger than Life\n#RULE R5,C0,M1,S1..2,B1..2,NM\n#BOARD 9x40\n#L A";
    assert_refused(narrow, &["line 4", "twice the rule's range"]);
}

#[test]
fn a_cell_that_cannot_be_has_its_place() {
    assert_opens(
        &STAR_WARS.replace("$C", "$D"),
        ".2A10B2$A!",
        &["line 9, column 8: the rule has no"],
    );
    assert_refused(&STAR_WARS.replace("$C", "$?"), &["line 9, column 8", "unknown character"]);
    let past_the_last = "#MCell 4.20\n#GAME Generations\n#RULE 2/13/256\n#L jP\n";
    assert_refused(past_the_last, &["line 4", "the last state is jO"]);
}
