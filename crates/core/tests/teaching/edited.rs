//! Explaining a step whose next frame is not the rules' alone.

use crate::*;
use sandbox_core::explain::{Place, explain};
use sandbox_core::{Edit, Recording, Run};

const EDITED: &str = "The next frame does not follow from the rules alone: it was edited, or comes \
                      from another program's replay.";

fn notes(recording: &Recording, row: i64, col: i64) -> Vec<String> {
    let mut explanation = explain(recording.start(), Place { row, col }).unwrap();
    explanation.note_edits(recording, 0);
    explanation.notes
}

#[test]
fn a_replay_that_leaves_the_rules_is_noted() {
    let opened =
        |frames: &[&str]| read(&replay(frames), &ReadOptions::default()).unwrap().recording;
    assert_eq!(notes(&opened(&["o./../..", "../o./.."]), 0, 0), [""; 0]);
    let too_fast = opened(&["o./../..", "../../o."]);
    assert_eq!(notes(&too_fast, 0, 0), [format!("{EDITED} In it, row 1, column 0 is empty.")]);
    assert_eq!(notes(&too_fast, 0, 1), [EDITED]);
}

#[test]
fn only_an_edit_of_the_next_frame_is_noted() {
    let noted_with_edit_at = |step| {
        let mut recording = Recording::new(open(&file("X../.../...", &[])));
        recording.push_edit(step, Edit::Cells(vec![Run { x: 0, y: 1, len: 3, state: 1 }])).unwrap();
        notes(&recording, 1, 1)
    };
    assert_eq!(noted_with_edit_at(1), [format!("{EDITED} In it, row 1, column 1 is alive.")]);
    assert_eq!([noted_with_edit_at(0), noted_with_edit_at(2)].concat(), [""; 0]);
}
