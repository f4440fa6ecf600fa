//! Whose turn a wrong cell points to, and how surely.
//!
//! Two frames show where grains ended, not how they got there. Only a grain that is still in place
//! beside the cell that it should have moved to proves that its rule did not fire.

use crate::World;
use crate::explain::{Explained, Explanation, Place, explain};
use crate::registry::each;

const COUNT: &str = "The fault is in that rule, or in how the neighbours are counted.";
const EMITTER: &str = "That grain comes from an emitter, so the fault may be the emitter's.";
const LIKELIEST: &str = "That is only the likeliest turn: a second turn, or another grain's, could also have done this.";

/// The turn from `before` that should have decided a cell, and any doubt that its rule is at fault.
pub(super) fn blame(
    before: &World,
    place: Place,
    theirs: &World,
) -> Option<(Explanation, Option<&'static str>)> {
    let (culprit, doubt) = match before {
        World::Board(_) => (place, Some(COUNT)),
        _ => culprit(before, place, theirs),
    };
    Some((explain(before, culprit).ok()?, doubt))
}

/// The grain whose turn was the last to touch the cell. If none did, theirs has a grain there that
/// belongs elsewhere, and it is taken to be the nearest like it that is missing from its place.
fn culprit(before: &World, place: Place, theirs: &World) -> (Place, Option<&'static str>) {
    let was = |place: Place| before.cell(place.col, place.row);
    let is = |place: Place| theirs.cell(place.col, place.row);
    let remoteness = |from: Place| from.row.abs_diff(place.row) + 2 * from.col.abs_diff(place.col);
    let (mut toucher, mut stray) = (None, None);
    each!(before, it => it.for_each_turn(|turn| {
        if turn.from == place || turn.to == place || turn.changes(place) {
            toucher = Some(turn);
        } else if turn.state == is(place) && is(turn.to) != is(place) {
            stray = stray.into_iter().chain([turn]).min_by_key(|turn| remoteness(turn.from));
        }
    }));
    let Some(turn) = toucher.or(stray) else { return (place, Some(LIKELIEST)) };
    let has_not_moved =
        turn.from != turn.to && [turn.from, turn.to].iter().all(|&cell| is(cell) == was(cell));
    let doubt = match toucher {
        _ if was(turn.from) != turn.state => Some(EMITTER),
        Some(_) if has_not_moved => None,
        _ => Some(LIKELIEST),
    };
    (turn.from, doubt)
}
