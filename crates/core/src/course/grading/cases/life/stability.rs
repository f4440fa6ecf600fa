//! Boards that are stable, and boards that are only just not.

use crate::course::grading::Assignment;
use crate::course::grading::assignment::{Order, board};
use crate::course::grading::scene::Scene;
use crate::life::Rule;

/// The side of the patterns that are searched.
const SIDE: usize = 4;

/// For each state of a cell with each number of neighbours, the pattern that best shows what the
/// rule does there: one with no other cause of change, or with as few as can be.
pub(super) fn telling(rule: Rule, margin: usize) -> Vec<Scene> {
    // On a board of 8 x 8 bits, the pattern lies two cells in.
    const AROUND: u64 = 0x07_05_07;
    let seen = if margin == 0 { 2..2 + SIDE } else { 1..3 + SIDE };
    let changing = (0..18).filter(|&kind| rule.will_live(kind >= 9, kind % 9) != (kind >= 9));
    let changing: u32 = changing.map(|kind| 1 << kind).sum();
    let mut best = [None; 18];
    for pattern in 0..1_u64 << (SIDE * SIDE) {
        let rows = (0..SIDE).map(|row| (pattern >> (SIDE * row) & 15) << (8 * row + 18));
        let (bits, mut kinds) = (rows.sum::<u64>(), 0_u32);
        for at in seen.clone().flat_map(|row| seen.clone().map(move |col| 8 * row + col)) {
            kinds |= 1 << (9 * (bits >> at & 1) as u32 + (bits & AROUND << (at - 9)).count_ones());
        }
        let rank = ((kinds & changing).count_ones(), pattern.count_ones(), pattern);
        for (_, best) in best.iter_mut().enumerate().filter(|(kind, _)| kinds >> kind & 1 == 1) {
            *best = Some(best.map_or(rank, |other| rank.min(other)));
        }
    }
    let scene = |(_, _, pattern): (_, _, u64)| {
        Scene::from_fn([SIDE; 2], |[row, col]| (pattern >> (SIDE * row + col) & 1) as u8)
            .framed(margin, 0)
    };
    best.into_iter().flatten().map(scene).collect()
}

/// Stable boards of the same sizes, and each of those with a cell in one of its corners flipped.
pub(super) fn settled(rule: Rule, scenes: &[Scene]) -> Vec<Scene> {
    let mut boards = Vec::new();
    for scene in scenes.iter().filter(|scene| scene.cells.len() > 3) {
        let later = Assignment::Life(rule).after(scene, 30, Order::BeforeTheScan);
        let still =
            if board(rule, &later).is_stable() { later } else { Scene::filled(scene.size(), 0) };
        let [bottom, right] = still.size().map(|side| side - 1);
        for corner in [[0, right], [bottom, 0], [bottom, right]] {
            let mut flipped = still.clone();
            flipped.set(corner, 1 - still.at(corner));
            boards.push(flipped);
        }
        boards.push(still);
    }
    boards
}
