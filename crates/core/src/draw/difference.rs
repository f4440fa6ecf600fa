//! What was drawn between two versions of a frame, drawn again in a third.

use super::runs;
use crate::sand::Emitter;
use crate::{Edit, Rect, Run, World, life};

/// Makes in `other` the changes that turned `before` into `after`, and says whether it has made them
/// all. It makes none if their kinds differ, if those two are on different grids, or if they are too
/// intricate.
pub fn carry_over(before: &World, after: &World, other: &mut World) -> bool {
    let fits = before.kind() == after.kind()
        && before.kind() == other.kind()
        && (before.bounds(), before.topology()) == (after.bounds(), after.topology());
    let Some(edits) = fits.then(|| difference(before, after)).flatten() else { return false };
    edits.iter().for_each(|edit| other.apply(edit));
    let has_room = |area| other.clip(area) == Some(area);
    edits.iter().all(|edit| match *edit {
        Edit::AddEmitter { x, y, .. } => has_room(Rect::spanning([x, y], [x, y])),
        _ => edit.patches().all(|(area, state)| state == 0 || has_room(area)),
    })
}

fn difference(before: &World, after: &World) -> Option<Vec<Edit>> {
    let (old, new) = (before.runs(before.extent()).ok()?, after.runs(after.extent()).ok()?);
    let erased = runs::without(&old, new.iter().copied());
    let mut cells: Vec<_> = erased.into_iter().map(|run| Run { state: 0, ..run }).collect();
    for state in 1..=new.iter().map(|run| run.state).max().unwrap_or(0) {
        let alike = |run: &Run| run.state == state;
        let now: Vec<_> = new.iter().copied().filter(alike).collect();
        cells.extend(runs::without(&now, old.iter().copied().filter(alike)));
    }
    let mut edits = vec![Edit::Cells(cells)];

    let cell = |emitter: &Emitter| [emitter.col as i64, emitter.row as i64];
    for gone in emitters_only_in(before, after) {
        edits.push(Edit::RemoveEmitters(Rect::spanning(cell(gone), cell(gone))));
    }
    for added in emitters_only_in(after, before) {
        let [x, y] = cell(added);
        edits.push(Edit::AddEmitter { x, y, state: added.element as u8 });
    }
    if let Some(rule) = after.rule().filter(|rule| Some(rule) != before.rule().as_ref()) {
        edits.push(Edit::SetRule(rule.parse::<life::Rule>().ok()?));
    }
    Some(edits)
}

fn emitters_only_in<'a>(world: &'a World, other: &World) -> impl Iterator<Item = &'a Emitter> {
    let others = super::emitters_of(other);
    super::emitters_of(world).iter().filter(move |emitter| !others.contains(emitter))
}
