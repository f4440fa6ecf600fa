//! `--rule`, `--seed`, and worlds that carry their rules.

use super::*;

const RISING: &str =
    "rulebook Up\nmaterial empty .\nmaterial sand o #ff0000\n  above is empty: swap\n";
const ON_A_PEG: &str = "2 3\n0\n.o.\n.#.\n";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("up.rules", RISING);
    folder.write("low.txt", GRAIN_AT_REST);
    folder.write("peg.txt", ON_A_PEG);
    folder.write("carrying.txt", format!("{GRAIN_AT_REST}seed 7\n{RISING}"));
    folder
}

#[test]
fn a_given_rulebook_gives_a_bare_snapshot_and_a_carried_one_is_written_again() {
    let folder = folder();
    assert_eq!(folder.output("low.txt 2 --rule up.rules --out -"), GRAIN);
    assert_eq!(folder.output("grain.txt 1 --rule course --out -"), GRAIN_FALLING);
    assert_eq!(folder.output("carrying.txt 2 --out -"), format!("{GRAIN}seed 9\n{RISING}"));
    assert!(folder.output("info replay.html --at 1").contains("Up"));
}

#[test]
fn the_seed_decides_the_toss() {
    let folder = folder();
    let toss = |seed| folder.output(&format!("peg.txt 1 --rule coin-toss --seed {seed} --out -"));
    let mut frames = Vec::from_iter((0..8).map(toss));
    assert_eq!(toss(3), frames[3]);
    frames.sort();
    frames.dedup();
    assert_eq!(frames, ["2 3\n0\n...\n.#o\n", "2 3\n0\n...\no#.\n"]);
    assert!(folder.notes("peg.txt 1 --seed 3").contains("the seed is ignored"));
}

#[test]
fn a_faulty_rulebook_has_its_file_line_and_column_and_nothing_is_written() {
    let folder = folder();
    folder.write("bad.rules", RISING.replace("above", "abov"));
    let before = folder.names();
    for phrase in ["bad.rules", "line 4, column 3", "did you mean \"above\""] {
        folder.refuses("low.txt 1 --rule bad.rules", phrase);
    }
    folder.refuses("low.txt 1 --rule missing.rules", "no such file");
    folder.refuses("blinker.dat 1 --rule playground", "a rulebook is for sand");
    folder.refuses("up.rules 1", "is a rulebook and no world");
    assert_eq!(folder.names(), before);
}

#[test]
fn explain_and_compare_take_a_rulebook() {
    let folder = folder();
    let explained = folder.output("explain low.txt 0 2 1 --rule up.rules");
    assert!(explained.contains("moves to row 1, column 1, by rule 1"), "{explained}");
    folder.write("theirs.txt", GRAIN_FALLING);
    folder.output("compare low.txt theirs.txt --steps 1 --rule up.rules");
    folder.sandbox("compare low.txt theirs.txt --steps 2 --rule up.rules").assert().code(1);
}

#[test]
fn a_picture_has_the_rulebooks_colors() {
    let folder = folder();
    folder.output("carrying.txt 2 --out up.png");
    let is_red = |[red, green, blue]: &[u8; 3]| *red > 150 && *green < 60 && *blue < 60;
    assert!(sharing::colors_of_png(&folder, "up.png").iter().any(is_red));
}
