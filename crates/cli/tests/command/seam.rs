//! The command on the core's test automaton, of which it knows nothing.

use super::*;

/// Four cells in a ring, of which the first is about to follow the second.
const HUES: &str = "sandbox recording 1\nworld cyclic 4 1 200\ncells A(6)\n\
                    edit 0 cells 0 0 1 150 1 0 2 151\nend 9\neof\n";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("hues.sandbox", HUES);
    folder
}

#[test]
fn info_names_the_states_that_there_are() {
    let said = folder().output("info hues.sandbox");
    assert!(said.contains("cyclic\n") && said.contains("3 (1 hue 150, 2 hue 151)\n"), "{said}");
}

#[test]
fn a_frame_and_a_replay_are_written_and_open_again() {
    let folder = folder();
    folder.output("hues.sandbox 1");
    for args in ["info out.sandbox --at 1", "info replay.html --at 1"] {
        assert!(folder.output(args).contains("3 (3 hue 151)\n"), "{args}");
    }
    folder.refuses("hues.sandbox 1 --out lost.rle", "which is cyclic; use .sandbox");
}

#[test]
fn a_png_has_its_colors() {
    let folder = folder();
    folder.output("hues.sandbox 0 --out hues.png");
    let colors = sharing::colors_of_png(&folder, "hues.png");
    assert_eq!([colors[0], colors[16]], [[150, 81, 105], [151, 44, 104]]);
}
