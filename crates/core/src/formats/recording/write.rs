//! Writes a recording.

use super::cells::{self, LIFE_BITS, SAND_BITS};
use super::text::quoted;
use super::{LAST_LINE, SIGNATURE, VERSION};
use crate::life::{Piece, Rule};
use crate::sand::Emitter;
use crate::{About, Edit, Recording, Rect, Run, World};

/// The whole recording as text that [`read`](crate::formats::read) turns back into an equal one.
pub fn write_recording(recording: &Recording) -> String {
    (0..).map_while(|index| piece(recording, index)).collect()
}

/// The same text, a frame or an edit at a time, for a caller that must not be held up.
pub fn write_recording_in_pieces(recording: Recording) -> impl Iterator<Item = String> {
    (0..).map_while(move |index| piece(&recording, index))
}

fn piece(recording: &Recording, index: usize) -> Option<String> {
    let edits = recording.edits();
    match index.checked_sub(1) {
        None => Some(opening(recording)),
        Some(index) if index == edits.len() => Some(closing(recording)),
        Some(index) => {
            edits.get(index).map(|(step, edit)| format!("edit {step} {}\n", edit_words(edit)))
        }
    }
}

fn opening(recording: &Recording) -> String {
    let mut text = format!("{SIGNATURE} {VERSION}\n");
    write_about(&mut text, recording.about());
    write_world(&mut text, recording.start());
    text
}

fn closing(recording: &Recording) -> String {
    let mut text = String::new();
    for (step, name) in recording.markers() {
        text += &format!("marker {step} {}\n", quoted(name));
    }
    if recording.playhead() > 0 {
        text += &format!("playhead {}\n", recording.playhead());
        if let Some(keyframe) = recording.keyframe() {
            text += "keyframe\n";
            write_world(&mut text, keyframe);
        }
    }
    text + &format!("end {}\n{LAST_LINE}\n", recording.end())
}

fn write_about(text: &mut String, about: &About) {
    for (keyword, value) in [("title", &about.title), ("author", &about.author)] {
        if !value.is_empty() {
            *text += &format!("{keyword} {}\n", quoted(value));
        }
    }
    for comment in &about.comments {
        *text += &format!("comment {}\n", quoted(comment));
    }
    if about.generation > 0 {
        *text += &format!("generation {}\n", about.generation);
    }
}

fn write_world(text: &mut String, world: &World) {
    match world {
        World::Sand(grid) => {
            *text += &format!("world sand {} {}\ncells ", grid.cols(), grid.rows());
            let rows = (0..grid.rows()).map(|row| grid.packed_row(row));
            cells::encode::<SAND_BITS>(text, grid.cols(), rows);
            for &Emitter { row, col, element } in grid.emitters() {
                *text += &format!("\nemitter {col} {row} {}", element as u8);
            }
        }
        World::Board(board) => {
            let torus = if board.wraps() { " torus" } else { "" };
            *text += &format!("world life {} {}{torus}\n", board.cols(), board.rows());
            *text += &(rule_line(board.rule()) + "cells ");
            let rows = (0..board.rows()).map(|row| board.row_words(row).iter().copied());
            cells::encode::<LIFE_BITS>(text, board.cols(), rows);
        }
        World::Universe(universe) => {
            let tree = universe.to_quadtree();
            let [x, y] = tree.corner;
            *text += &format!("world life unbounded\n{}tree {x} {y}", rule_line(universe.rule()));
            for piece in tree.pieces() {
                *text += &match *piece {
                    Piece::Block(rows) => format!("\nblock {:x}", u64::from_le_bytes(rows)),
                    Piece::Node { level, quads: [nw, ne, sw, se] } => {
                        format!("\nnode {level} {nw} {ne} {sw} {se}")
                    }
                };
            }
        }
    }
    text.push('\n');
}

fn rule_line(rule: Rule) -> String {
    if rule == Rule::LIFE { String::new() } else { format!("rule {rule}\n") }
}

fn edit_words(edit: &Edit) -> String {
    match edit {
        Edit::Cells(runs) => runs.iter().fold("cells".into(), |mut words, run| {
            push_run(&mut words, run);
            words
        }),
        Edit::Fill { area: Rect { x, y, width, height }, state } => {
            format!("fill {x} {y} {width} {height} {state}")
        }
        Edit::AddEmitter { x, y, state } => format!("add-emitter {x} {y} {state}"),
        Edit::RemoveEmitters(Rect { x, y, width, height }) => {
            format!("remove-emitters {x} {y} {width} {height}")
        }
        Edit::SetRule(rule) => format!("rule {rule}"),
        Edit::Bound { window: Rect { x, y, width, height }, wraps } => {
            format!("{} {x} {y} {width} {height}", if *wraps { "torus" } else { "plane" })
        }
        Edit::Unbound => "unbounded".into(),
    }
}

/// A minute of drawing can make 100,000 runs, for which `format!` would hold up every autosave.
fn push_run(words: &mut String, &Run { x, y, len, state }: &Run) {
    let mut digits = itoa::Buffer::new();
    for position in [x, y] {
        words.extend([" ", digits.format(position)]);
    }
    for number in [len, state.into()] {
        words.extend([" ", digits.format(number)]);
    }
}
