//! Reads a recording.

use super::{LAST_LINE, SIGNATURE, VERSION};
use crate::automaton::Recorded;
use crate::error::check_step;
use crate::life::Grid;
use crate::life::recording::read_rule;
use crate::registry::for_each_type;
use crate::rulebook::read_rules;
use crate::sliced::Progress;
use crate::text::problem::quote;
use crate::text::source::{Source, end_of, first_line};
use crate::text::{Problem, Reader};
use crate::{About, Edit, Recording, Run, World};

pub(crate) async fn read(source: &Source<'_>, progress: Progress) -> Result<Recording, Problem> {
    let mut reader = after_signature(source, progress)?;
    let reader = &mut reader;
    let about = about(reader)?;
    let mut recording = Recording::new(world(reader).await?);
    *recording.about_mut() = about;
    while reader.accept("edit")? {
        let (step, mut edit) = (reader.number("a step")?, edit(reader)?);
        while let (Edit::Cells(runs), true) = (&mut edit, reader.has_words()) {
            runs.push(run(reader)?);
            reader.pause_if_due().await;
        }
        reader.check(recording.push_edit(step, edit))?;
        reader.pause_if_due().await;
    }
    while reader.accept("marker")? {
        marker(reader, &mut recording)?;
        reader.pause_if_due().await;
    }
    if reader.accept("playhead")? {
        let step = reader.number("a step")?;
        reader.check(recording.set_playhead(step))?;
        if reader.accept("keyframe")? {
            let keyframe = world(reader).await?;
            if !keyframe.is_of_kind(recording.start(), recording.states_at(step)) {
                return Err(reader.expected("a keyframe of the world's kind", reader.line()));
            }
            // Frame 0 is the start world's to decide.
            recording.replace_keyframe((step > 0).then_some(keyframe));
        }
    }
    reader.require("end")?;
    let end = reader.number("a step")?;
    reader.check(recording.set_end(end))?;
    reader.require(LAST_LINE)?;
    reader.finish().map(|()| recording)
}

/// A reader for what follows the first line, if that and the last are as they must be.
fn after_signature<'a>(source: &'a Source<'a>, progress: Progress) -> Result<Reader<'a>, Problem> {
    let text = source.text().trim();
    source.tolerate(text, "bad dimensions: expected the number of rows, found a recording")?;
    let first = first_line(text);
    let version = first[SIGNATURE.len()..].trim();
    if !version.is_empty() && version != VERSION {
        let message = format!(
            "unsupported recording version: expected {VERSION}, found {}; \
             open it with a newer Sandbox",
            quote(version)
        );
        return Err(source.problem(version, message));
    }
    if text.rsplit(['\n', '\r']).next().map(str::trim) != Some(LAST_LINE) {
        let message =
            format!("the recording is cut short: expected \"{LAST_LINE}\" as its last line");
        return Err(source.problem(end_of(text), message));
    }
    let reader = Reader::new(source, &text[first.len()..], progress);
    if version.is_empty() { Err(reader.expected("a version", version)) } else { Ok(reader) }
}

fn about(reader: &mut Reader<'_>) -> Result<About, Problem> {
    let mut about = About::default();
    if reader.accept("title")? {
        about.title = reader.text()?;
    }
    if reader.accept("author")? {
        about.author = reader.text()?;
    }
    while reader.accept("comment")? {
        about.comments.push(reader.text()?);
    }
    if reader.accept("generation")? {
        about.generation = reader.number("a generation")?;
    }
    Ok(about)
}

async fn world(reader: &mut Reader<'_>) -> Result<World, Problem> {
    reader.require("world")?;
    for_each_type!(It => {
        if reader.accept_words(It::KEYWORD) {
            return It::read(reader).await.map(World::from);
        }
    });
    let keyword = reader.word();
    Err(reader.unknown("sand or life", keyword))
}

/// An edit, but for the runs of one that has any.
fn edit(reader: &mut Reader<'_>) -> Result<Edit, Problem> {
    Ok(match reader.word() {
        "cells" => Edit::Cells(Vec::new()),
        "fill" => Edit::Fill { area: reader.area()?, state: reader.number("a state")? },
        "add-emitter" => {
            let [x, y] = reader.position()?;
            Edit::AddEmitter { x, y, state: reader.number("a state")? }
        }
        "remove-emitters" => Edit::RemoveEmitters(reader.area()?),
        "rule" => read_rule(reader).map(|(rule, is_odd)| Edit::rule(rule, is_odd))?,
        "grid" => {
            let (corner, word) = (reader.position()?, reader.word());
            Edit::Regrid {
                corner,
                grid: Grid::read(word).map_err(|_| reader.unknown("a grid", word))?,
            }
        }
        grid @ ("plane" | "torus") => {
            Edit::Bound { window: reader.area()?, wraps: grid == "torus" }
        }
        "unbounded" => Edit::Unbound,
        "rulebook" => {
            Edit::SetRulebook { tick: reader.number("a tick")?, book: read_rules(reader)? }
        }
        other => return Err(reader.unknown("a kind of edit", other)),
    })
}

fn run(reader: &mut Reader<'_>) -> Result<Run, Problem> {
    let [x, y] = reader.position()?;
    Ok(Run { x, y, len: reader.number("a length")?, state: reader.number("a state")? })
}

fn marker(reader: &mut Reader<'_>, recording: &mut Recording) -> Result<(), Problem> {
    let (step, name) = (reader.number("a step")?, reader.text()?);
    reader.check(check_step(step))?;
    if recording.markers().last().is_some_and(|(last, _)| *last > step) {
        return Err(reader.damage("markers out of order"));
    }
    recording.set_marker(step, name);
    Ok(())
}
