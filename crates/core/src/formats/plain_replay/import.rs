//! A plain replay as a recording: its first frame, and edits that patch our step to each later one
//! wherever the two differ. Every frame is then the replay's own, be it an emitter or a mistake
//! that makes the difference.

use super::own_start::{self, OwnStart};
use super::read::Frames;
use super::{OUR_FRAMES, markup, states};
use crate::formats::Problem;
use crate::limits::MAX_PLAIN_REPLAY_PATCHES;
use crate::text::source::Source;
use crate::{Edit, Recording, Rect, Run, World};

pub(crate) fn import(source: &mut Source<'_>) -> Result<Recording, Problem> {
    let page = source.text();
    let mut recording = if let Some(found) = own_start::read(page) {
        let OwnStart { setting, window, states } = found?;
        patched(&setting, window, &states)?
    } else {
        let frames = Frames::read(page).map_err(|problem| unless_cut_off(page, problem))?;
        if let Some(row) = frames.surplus {
            source.warn(row, "more rows than the header's frames have; the rest is ignored");
        }
        let mut world = frames.world(0);
        let window = world.extent();
        if let Some(rule) = our_attribute(page, "data-rule=\"") {
            let wraps = our_attribute(page, "data-grid=\"") == Some("torus");
            for edit in
                [Edit::SetRule(rule.parse().unwrap_or_default()), Edit::Bound { window, wraps }]
            {
                if world.automaton().check(&edit).is_ok() {
                    world.apply(&edit);
                }
            }
        }
        patched(&Recording::new(world), window, frames.all_states())?
    };
    recording.about_mut().title = our_title(page).unwrap_or_default();
    Ok(recording)
}

/// The run with the start and the rulebooks of `setting` whose frames have these states in `window`.
fn patched(setting: &Recording, window: Rect, states: &[u8]) -> Result<Recording, Problem> {
    let frames: Vec<_> = states.chunks((window.width * window.height) as usize).collect();
    let refused = Problem::from_error;
    let mut world = setting.start().clone();
    let mut recording = Recording::new(world.clone());
    let mut rulebooks =
        setting.edits_from(1).iter().filter(|(_, it)| it.states().is_some()).peekable();
    let mut patches = 0;
    let mut is_settled = false;
    for frame in 1..frames.len() {
        let is_unchanged = frames[frame] == frames[frame - 1];
        let is_due = |(step, _): &&(u64, Edit)| *step == frame as u64;
        if is_settled && is_unchanged && !rulebooks.peek().is_some_and(is_due) {
            continue;
        }
        world.advance(1).map_err(refused)?;
        while let Some((step, edit)) = rulebooks.next_if(is_due) {
            world.apply(edit);
            recording.push_edit(*step, edit.clone()).map_err(refused)?;
        }
        let runs: Vec<_> = differences(&world, window, frames[frame])
            .take(MAX_PLAIN_REPLAY_PATCHES + 1 - patches)
            .collect();
        // With a clock, a step that changes nothing says nothing of the next.
        is_settled = is_unchanged && runs.is_empty() && world.automaton().clock().is_none();
        patches += runs.len();
        if patches > MAX_PLAIN_REPLAY_PATCHES {
            return Err(Problem::new(format!(
                "replay too large: by frame {frame} it differs from the rules in \
                 more places than the limit of {MAX_PLAIN_REPLAY_PATCHES}"
            )));
        }
        if !runs.is_empty() {
            let patch = Edit::Cells(runs);
            world.apply(&patch);
            recording.push_edit(frame as u64, patch).map_err(refused)?;
        }
    }
    recording.set_end(frames.len() as u64 - 1).map_err(refused)?;
    Ok(recording)
}

/// In a page that stops short, whatever else is wrong follows from that.
fn unless_cut_off(page: &str, problem: Problem) -> Problem {
    let has = |tags: [&str; 2]| tags.iter().any(|tag| page.contains(tag));
    let is_opened = has(["<html", "<HTML"])
        || has(["<!doctype", "<!DOCTYPE"])
        || !page.trim_end().ends_with('>');
    match problem.message() {
        _ if !is_opened || has(["</html", "</HTML"]) => problem,
        message if message.starts_with("grid ended early") => {
            problem.adding("; the replay seems to be cut off")
        }
        _ if problem.line().is_some() => problem,
        _ => Problem::new("this seems to be a replay that is cut off before its frames".into()),
    }
}

/// The value of an attribute that a page of ours has on its frames.
fn our_attribute<'a>(page: &'a str, opening: &str) -> Option<&'a str> {
    let (attributes, _) = page.split_once(OUR_FRAMES)?.1.split_once('>')?;
    Some(attributes.split_once(opening)?.1.split_once('"')?.0)
}

/// What to set in `ours` to make it `theirs`.
fn differences(ours: &World, window: Rect, theirs: &[u8]) -> impl Iterator<Item = Run> {
    let (ours, cols) = (states(ours, window), window.width as usize);
    window.rows().zip(theirs.chunks(cols)).enumerate().flat_map(move |(row, (y, theirs))| {
        let mut runs = Vec::new();
        for ((x, &state), &our) in window.columns().zip(theirs).zip(&ours[row * cols..]) {
            if state != our {
                Run { x, y, len: 1, state }.append_to(&mut runs);
            }
        }
        runs
    })
}

/// The title of a page that we wrote. A whole class's pages may share one title, so those go by
/// their file names.
fn our_title(page: &str) -> Option<String> {
    let (top, _) = page.split_once(OUR_FRAMES)?;
    let (title, _) = top.split_once("<title>")?.1.split_once("</title>")?;
    Some(markup::characters(title).map(|(character, _)| character).collect())
}
