//! The edits that every Life world takes, among them those that move it to another grid.

#[cfg(test)]
mod tests;

use super::{AnyRule, Board, Edges, Expanse, Grid, Surface};
use crate::error::check_sides;
use crate::{Edit, Error, Rect, World};

pub(crate) fn check_edit(edit: &Edit) -> Result<(), Error> {
    let side = |cells: u64| usize::try_from(cells).unwrap_or(usize::MAX);
    match *edit {
        Edit::AddEmitter { .. } | Edit::RemoveEmitters(_) => {
            Err(Error::BadEdit("Life has no emitters"))
        }
        Edit::Bound { window, .. } => check_sides(side(window.height), side(window.width)),
        Edit::Regrid { grid, .. } if grid.checked().map_err(Error::BadEdit)? != grid => {
            Err(Error::BadEdit("the grid is not in its simplest form"))
        }
        _ => Ok(()),
    }
}

/// The world that takes the place of one on `grid`, if the edit changes its rule or its grid.
/// `cells` gives its cells in Golly's coordinates.
pub(super) fn replacement(cells: &dyn Fn() -> Expanse, grid: Grid, edit: &Edit) -> Option<World> {
    let under = |rule: AnyRule, is_odd| {
        let mut cells = cells();
        cells.set_rule(rule, is_odd);
        laid(&cells, grid.corner(), grid)
    };
    let on = |[x, y]: [i64; 2], new: Grid| {
        let [left, top] = if grid.is_bounded() { grid.corner() } else { [0, 0] };
        laid(&cells(), [x.saturating_add(left), y.saturating_add(top)], new)
    };
    Some(match *edit {
        Edit::SetRule(rule) => under(rule.into(), false),
        Edit::SetAnyRule { ref rule, is_odd } => under(rule.clone(), is_odd),
        Edit::Bound { window: Rect { x, y, width, height }, wraps } => {
            on([x, y], Grid { size: [width, height], edges: Edges::wrapping(wraps) })
        }
        Edit::Regrid { corner, grid } => on(corner, grid),
        Edit::Unbound => laid(&cells(), [0, 0], Grid::default()),
        _ => return None,
    })
}

/// The cells on a grid whose top left is at `corner`, in the fastest engine that has both their rule
/// and that grid. Along a side without an end they stay where they are.
pub(crate) fn laid(cells: &Expanse, corner: [i64; 2], grid: Grid) -> World {
    let ([x, y], [width, height]) = (corner.map(|at| at.clamp(-1 << 61, 1 << 61)), grid.size);
    let window = Rect { x, y, width, height };
    if grid.is_bounded() {
        return match cells.any_rule().life_like().zip(grid.edges.wraps()) {
            Some((rule, wraps)) => Board::cut_from(cells, window, rule, wraps).into(),
            None => Surface::cut_from(cells, window, grid).into(),
        };
    }
    let by = [0, 1]
        .map(|axis| if grid.size[axis] == 0 { 0 } else { grid.corner()[axis] - [x, y][axis] });
    let mut moved = cells.clone();
    if by != [0, 0] {
        let Rect { x, y, width, height } = grid.area();
        // Memory that is short is for the next step to report.
        drop(moved.crop(Rect { x: x - by[0], y: y - by[1], width, height }));
        drop(moved.translate(by));
    }
    moved.within(grid).into()
}
