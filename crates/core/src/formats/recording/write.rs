//! Writes a recording.

use super::{LAST_LINE, SIGNATURE, VERSION};
use crate::automaton::Recorded;
use crate::life::recording::write_rule;
use crate::registry::each;
use crate::rulebook::write_rules;
use crate::text::Writer;
use crate::{About, Edit, Recording, World};

/// The whole recording as text that [`read`](crate::formats::read) turns back into an equal one.
pub fn write_recording(recording: &Recording) -> String {
    Writer::pieces(|writer| write(recording, writer)).collect()
}

/// The same text, about a millisecond's worth at a time, for a caller that must not be held up.
pub fn write_recording_in_pieces(recording: Recording) -> impl Iterator<Item = String> {
    Writer::pieces(|writer| async move { write(&recording, writer).await })
}

async fn write(recording: &Recording, mut writer: Writer) {
    let writer = &mut writer;
    writer.push(SIGNATURE);
    writer.word(VERSION);
    about(writer, recording.about());
    world(writer, recording.start()).await;
    for (step, made) in recording.edits() {
        writer.line("edit");
        writer.numbers(&[*step]);
        edit(writer, made);
        for run in if let Edit::Cells(runs) = made { runs.as_slice() } else { &[] } {
            writer.position([run.x, run.y]);
            writer.numbers(&[run.len, run.state.into()]);
            writer.pause_if_due().await;
        }
        writer.pause_if_due().await;
    }
    for (step, name) in recording.markers() {
        writer.line("marker");
        writer.numbers(&[*step]);
        writer.text(name);
        writer.pause_if_due().await;
    }
    if recording.playhead() > 0 {
        writer.line("playhead");
        writer.numbers(&[recording.playhead()]);
        if let Some(keyframe) = recording.keyframe() {
            writer.line("keyframe");
            world(writer, keyframe).await;
        }
    }
    writer.line("end");
    writer.numbers(&[recording.end()]);
    writer.line(LAST_LINE);
    writer.line("");
    writer.flush();
}

fn about(writer: &mut Writer, about: &About) {
    for (keyword, value) in [("title", &about.title), ("author", &about.author)] {
        if !value.is_empty() {
            writer.line(keyword);
            writer.text(value);
        }
    }
    for comment in &about.comments {
        writer.line("comment");
        writer.text(comment);
    }
    if about.generation > 0 {
        writer.line("generation");
        writer.word(&about.generation.to_string());
    }
}

async fn world(writer: &mut Writer, world: &World) {
    async fn lines<It: Recorded>(writer: &mut Writer, automaton: &It) {
        writer.line("world");
        writer.word(It::KEYWORD);
        automaton.write(writer).await;
    }
    each!(world, it => lines(writer, it).await);
}

/// An edit, but for the runs of one that has any.
fn edit(writer: &mut Writer, edit: &Edit) {
    match *edit {
        Edit::Cells(_) => writer.word("cells"),
        Edit::Fill { area, state } => {
            writer.word("fill");
            writer.area(area);
            writer.numbers(&[state.into()]);
        }
        Edit::AddEmitter { x, y, state } => {
            writer.word("add-emitter");
            writer.position([x, y]);
            writer.numbers(&[state.into()]);
        }
        Edit::RemoveEmitters(area) => {
            writer.word("remove-emitters");
            writer.area(area);
        }
        Edit::SetRule(rule) => {
            writer.word("rule");
            writer.word(&rule.to_string());
        }
        Edit::SetAnyRule { ref rule, is_odd } => {
            writer.word("rule");
            write_rule(writer, rule, is_odd);
        }
        Edit::Regrid { corner, grid } => {
            writer.word("grid");
            writer.position(corner);
            writer.word(&grid.to_string());
        }
        Edit::Bound { window, wraps } => {
            writer.word(if wraps { "torus" } else { "plane" });
            writer.area(window);
        }
        Edit::Unbound => writer.word("unbounded"),
        Edit::SetRulebook { ref book, tick } => {
            writer.word("rulebook");
            writer.numbers(&[tick.into()]);
            write_rules(writer, book);
        }
    }
}
