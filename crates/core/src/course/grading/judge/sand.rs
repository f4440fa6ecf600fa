//! Judging the files that a sand program leaves.

use super::{Judge, Verdict, same_cells};
use crate::course::canvas::Canvas;
use crate::course::grading::assignment::Order;
use crate::course::grading::fault::Sort;
use crate::course::grading::scene::Scene;
use crate::course::grading::{Assignment, Case, Fault, Task};
use crate::course::output::{Kind, Output};
use crate::formats::{self, ReadOptions};
use crate::text::problem::{counted, quote};

pub(super) fn verdict(judge: &mut Judge, case: &Case, scene: &Scene, wrote: &str) -> Verdict {
    let assignment = &judge.assignment;
    let malformed = |flaw| Fault::new(Sort::Malformed, format!("{}: {flaw}", case.task.output()));
    let frames = match case.task {
        Task::Form => return form(assignment, scene, wrote).map_err(malformed),
        Task::Reload => return reload(assignment, scene, wrote).map_err(malformed),
        Task::Replay => replay(assignment, scene, case.steps, wrote),
        _ => snapshot(assignment, scene, wrote).map(|frame| vec![frame]),
    };
    in_either_order(judge, case, scene, &frames.map_err(malformed)?)
}

/// Compares the last frames of a run. The first run that only one order explains settles the order.
fn in_either_order(judge: &mut Judge, case: &Case, scene: &Scene, frames: &[Vec<u8>]) -> Verdict {
    let assignment = &judge.assignment;
    let under = |order| {
        let skipped = case.steps as usize + 1 - frames.len();
        let right = assignment.frames(scene, order).enumerate().skip(skipped);
        frames.iter().zip(right).try_for_each(|(found, (step, expected))| {
            let when = match case.task {
                Task::Replay => format!("in frame {step} of the replay"),
                _ => format!("after {}", counted(step, "step")),
            };
            same_cells(assignment, scene, &when, [&expected, found])
        })
    };
    let (usual, other) = match judge.order {
        Some(Order::AfterTheScan) => (Order::AfterTheScan, Order::BeforeTheScan),
        _ => (Order::BeforeTheScan, Order::AfterTheScan),
    };
    let verdict = under(usual);
    if scene.emitters.is_empty() || verdict.is_ok() == under(other).is_ok() {
        return verdict;
    }
    match (verdict, judge.order) {
        (Ok(()), _) => judge.order = Some(usual),
        (Err(_), None) => judge.order = Some(other),
        (Err(fault), Some(_)) => {
            let [here, elsewhere] = if usual == Order::AfterTheScan {
                ["before", "after"]
            } else {
                ["after", "before"]
            };
            let found =
                format!("its emitters fire {here} the scan here, but {elsewhere} it elsewhere");
            let mut inconsistent = Fault::new(Sort::EmitterOrder, found);
            inconsistent.mismatch = fault.mismatch;
            return Err(inconsistent);
        }
    }
    Ok(())
}

fn read(canvas: &Canvas, wrote: &str) -> Result<Output, String> {
    Output::read(wrote, canvas).map_err(|problem| problem.to_string())
}

/// The cells, whatever the flaws in their form, so that one slip in the writer costs one check.
fn snapshot(assignment: &Assignment, scene: &Scene, wrote: &str) -> Result<Vec<u8>, String> {
    if let Some(clean) = assignment.read(wrote).filter(|it| it.size() == scene.size()) {
        return Ok(clean.cells);
    }
    let output = read(&assignment.canvas(scene), wrote)?;
    match output.frames().len() {
        1 => Ok(output.first_frame().into()),
        grids => Err(format!("expected one grid, found {grids}")),
    }
}

fn replay(
    assignment: &Assignment,
    scene: &Scene,
    steps: u64,
    wrote: &str,
) -> Result<Vec<Vec<u8>>, String> {
    let output = read(&assignment.canvas(scene), wrote)?;
    let (expected, found) = (steps as usize + 1, output.frames().len());
    let making =
        format!("a run of {} has {}", counted(steps as usize, "step"), counted(expected, "frame"));
    match (output.kind, output.flaws.first()) {
        (_, Some(flaw)) => Err(flaw.to_string()),
        (Kind::Replay { header_line, announced }, _) if announced != expected => {
            Err(format!("line {header_line}: the header announces {announced}, but {making}"))
        }
        (Kind::Replay { .. }, _) if found != expected => {
            Err(format!("it holds {}, but {making}", counted(found, "frame")))
        }
        (Kind::Replay { .. }, _) => Ok(output.frames().map(Vec::from).collect()),
        _ => Err(format!(
            "expected a line \"{} {} {expected}\" above the frames",
            scene.rows, scene.cols
        )),
    }
}

/// The header, the count 0, the rows and nothing else, each line ended by LF.
fn form(assignment: &Assignment, scene: &Scene, wrote: &str) -> Result<(), String> {
    if wrote.contains('\r') {
        return Err("its lines end in CR and LF, but a snapshot has LF alone".into());
    }
    let mut lines = (1..).zip(wrote.split_terminator('\n'));
    let mut header = Vec::new();
    while let Some((_, line)) = (header.len() < 3).then(|| lines.next()).flatten() {
        header.extend(line.split_ascii_whitespace());
    }
    let (expected, found) = (format!("{} {} 0", scene.rows, scene.cols), header.join(" "));
    if found != expected {
        return Err(format!(
            "expected the rows, the columns and no emitters, \"{expected}\", found {}",
            quote(&found)
        ));
    }
    let symbols = assignment.symbols();
    for row in 0..scene.rows {
        let (number, line) = lines.next().ok_or(format!("it ends before row {row}"))?;
        if line.len() != scene.cols || !line.bytes().all(|it| symbols.contains(&it)) {
            let found = if line.is_empty() { "a blank line".into() } else { quote(line) };
            let cells = counted(scene.cols, "cell");
            return Err(format!("line {number}: expected a row of {cells}, found {found}"));
        }
    }
    match lines.next() {
        Some((number, _)) => Err(format!("line {number}: expected nothing after the last row")),
        None if !wrote.ends_with('\n') => Err("its last row has no newline".into()),
        None => Ok(()),
    }
}

fn reload(assignment: &Assignment, scene: &Scene, wrote: &str) -> Result<(), String> {
    let rulebook = matches!(assignment, Assignment::Rulebook(_)).then(|| assignment.book().clone());
    let options = ReadOptions { strict: true, rulebook, ..ReadOptions::default() };
    let opened = formats::read(wrote, &options).map_err(|problem| problem.to_string())?;
    let world = opened.recording.start();
    if world.rulebook_text().is_some() && Canvas::size_of(world) == Ok(scene.size()) {
        return Ok(());
    }
    Err(format!("it loads, but not as a sand world of {} x {}", scene.rows, scene.cols))
}
