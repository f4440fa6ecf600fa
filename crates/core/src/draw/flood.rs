//! The paint bucket.

use super::{Cell, runs};
use crate::limits::MAX_SIDE;
use crate::{Edit, Error, Rect, Run, World};
use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

/// Gives `state` to a cell and to all like it that are joined to it by their edges.
pub fn flood(world: &World, [x, y]: Cell, state: u8) -> Result<Option<Edit>, Error> {
    let old = world.cell(x, y);
    // Where there is no edge, a margin around everything stands for the endless rest.
    let inner = up_to_edges(world.extent(), world.room());
    let field = world.clip(with_margin(inner)).unwrap_or_default();
    let escapes = |run: Run| inner.intersection(run.area()) != Some(run.area());
    let slant = i64::from(world.is_hexagonal());
    let endless = Error::BadEdit("the area to fill is not enclosed, and so has no end");
    let seed = Run { x, y, len: 1, state };
    if old == state || world.bounds().is_some() && escapes(seed) {
        return Ok(None);
    }
    if escapes(seed) {
        return Err(endless);
    }

    // For each row that has been reached, its runs of the old state and whether each is filled.
    let mut rows = HashMap::<i64, Vec<(Run, bool)>, FxBuildHasher>::default();
    let (mut filled, mut probes, mut read) = (Vec::new(), vec![seed], 0);
    while let Some(probe) = probes.pop() {
        if !field.rows().contains(&probe.y) {
            continue;
        }
        let row = rows.entry(probe.y).or_default();
        if row.is_empty() {
            let line = Rect { y: probe.y, height: 1, ..field };
            row.extend(alike(world, line, old)?.into_iter().map(|run| (run, false)));
            read += row.len() as u64 + 1;
            runs::check_count(read)?;
        }
        let first = row.partition_point(|(run, _)| run.end() <= probe.x);
        for (run, is_filled) in row[first..].iter_mut().take_while(|(run, _)| run.x < probe.end()) {
            if escapes(*run) {
                return Err(endless);
            }
            if !std::mem::replace(is_filled, true) {
                filled.push(Run { state, ..*run });
                probes.push(runs::between(run.x - slant, run.end(), run.y - 1, state));
                probes.push(runs::between(run.x, run.end() + slant, run.y + 1, state));
            }
        }
    }
    Ok(runs::into_edit(runs::tidy(filled)))
}

/// The runs of `state` in a part of one row.
fn alike(world: &World, line: Rect, state: u8) -> Result<Vec<Run>, Error> {
    let mut there = world.runs(line)?;
    if state == 0 {
        return Ok(runs::without(&[runs::top_of(line, 0)], there));
    }
    there.retain(|run| run.state == state);
    Ok(there)
}

/// The area, stretched to the room's edges in each direction in which that has any.
fn up_to_edges(area: Rect, room: Rect) -> Rect {
    let across = if room.width <= MAX_SIDE as u64 { room } else { area };
    let down = if room.height <= MAX_SIDE as u64 { room } else { area };
    Rect { y: down.y, height: down.height, ..across }
}

fn with_margin(Rect { x, y, width, height }: Rect) -> Rect {
    Rect { x: x - 1, y: y - 1, width: width + 2, height: height + 2 }
}
