//! Judging the numbers that the driver writes for a Life program.

use super::{Verdict, first_difference, same_cells};
use crate::course::grading::assignment::{Order, board};
use crate::course::grading::fault::{Mismatch, Sort};
use crate::course::grading::scene::Scene;
use crate::course::grading::{Assignment, Case, End, Fault, Run, Task};
use crate::life::Rule;
use crate::text::problem::counted;
use crate::text::source::filled_lines;

/// How the driver begins the line on which it says what its fence caught.
const FENCE: &str = "fence: ";

/// What the address sanitizer or the driver's fence has caught.
pub(super) fn trespass(case: &Case, run: &Run) -> Option<Fault> {
    if case.task != Task::Bounds || run.end == End::Exited(0) {
        return None;
    }
    let after = |sign| filled_lines(&run.said).find_map(|line| Some(line.split_once(sign)?.1));
    let sanitized = after("ERROR: AddressSanitizer: ").map(|report| {
        let what = report.split(' ').next().unwrap_or(report);
        // Each frame of its stack reads `#0 0x4015d2 in name file:line`.
        let mut frames = filled_lines(&run.said).filter(|line| line.starts_with('#'));
        let theirs = frames.find(|line| line.contains(".c:") && !line.contains("driver.c:"));
        let place = theirs.and_then(|line| line.split_once(" in ")?.1.split_once(' '));
        let place = place.map(|(function, path)| {
            format!(" in {function}, at {}", path.rsplit('/').next().unwrap_or(path))
        });
        format!("the address sanitizer reports {what}{}", place.unwrap_or_default())
    });
    let found = sanitized.or(after(FENCE).map(String::from))?;
    Some(Fault::new(Sort::OutsideTheBoard, found))
}

pub(super) fn verdict(rule: Rule, case: &Case, scene: &Scene, wrote: &str) -> Verdict {
    let assignment = &Assignment::Life(rule);
    let (answers, cells) = match case.task {
        Task::Bounds => return Ok(()),
        Task::Stable => (1, 0),
        Task::Together => (case.steps as usize, scene.cells.len()),
        _ => (0, scene.cells.len()),
    };
    // The driver writes the board's size, then any answers of `aliveStable`, then any cells.
    let numbers: Option<Vec<i64>> =
        wrote.split_whitespace().skip(2).map(|it| it.parse().ok()).collect();
    let numbers = numbers.filter(|numbers| numbers.len() == answers + cells);
    let numbers = numbers
        .ok_or(Fault::new(Sort::NoOutput, "it ended the program before the driver was done"))?;
    let (answers, cells) = numbers.split_at(answers);
    if case.task == Task::Count {
        return counts(rule, scene, cells);
    }
    let (steps, when) = match case.task {
        Task::Untouched => (0, "after aliveStable".into()),
        _ => (case.steps, format!("after {}", counted(case.steps as usize, "step"))),
    };
    if let Some((cell, value)) = scene.places().zip(cells).find(|it| !(0..=1).contains(it.1)) {
        let found =
            format!("{when}, row {}, column {} holds {value}, not 0 or 1", cell[0], cell[1]);
        return Err(Fault::new(Sort::WrongCells, found));
    }
    if !cells.is_empty() {
        let expected = assignment.after(scene, steps, Order::BeforeTheScan).cells;
        let found = Vec::from_iter(cells.iter().map(|&value| value as u8));
        same_cells(assignment, scene, &when, [&expected, &found])?;
    }
    let mut board = board(rule, scene);
    answers.iter().enumerate().try_for_each(|(step, &answer)| {
        let expected = i64::from(board.is_stable());
        board.update();
        let when =
            if step == 0 { String::new() } else { format!(" after {}", counted(step, "step")) };
        let fault = || Fault::new(Sort::WrongAnswer, format!("aliveStable gives {answer}{when}"));
        if answer == expected { Ok(()) } else { Err(fault().expecting(expected)) }
    })
}

fn counts(rule: Rule, scene: &Scene, found: &[i64]) -> Verdict {
    let board = board(rule, scene);
    let expected =
        Vec::from_iter(scene.places().map(|[row, col]| board.count_neighbors(row, col).into()));
    let Some((index, cell @ [row, col])) = first_difference(scene, &expected, found) else {
        return Ok(());
    };
    let digit = |count: &i64| if (0..=9).contains(count) { b'0' + *count as u8 } else { b'?' };
    let digits = |counts: &[i64]| counts.iter().map(digit).collect();
    let answer = format!("countLiveNeighbor gives {} at row {row}, column {col}", found[index]);
    let mut fault = Fault::new(Sort::WrongAnswer, answer).expecting(expected[index]);
    fault.mismatch =
        Some(Box::new(Mismatch { cell, expected: digits(&expected), found: digits(found) }));
    Err(fault)
}
