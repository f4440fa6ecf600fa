//! The edits that every Life world takes, among them those that move it to another grid.

use super::{Board, Universe};
use crate::automaton::{Automaton, Window};
use crate::limits::check_sides;
use crate::{Edit, Error, Rect, Run, World};

pub(crate) fn check_edit(edit: &Edit) -> Result<(), Error> {
    let side = |cells: u64| usize::try_from(cells).unwrap_or(usize::MAX);
    match edit {
        _ if edit.patches().any(|(_, state)| state > 1) => {
            Err(Error::BadEdit("Life's states are 0 and 1"))
        }
        Edit::AddEmitter { .. } | Edit::RemoveEmitters(_) => {
            Err(Error::BadEdit("Life has no emitters"))
        }
        Edit::Bound { window, .. } => check_sides(side(window.height), side(window.width)),
        _ => Ok(()),
    }
}

impl Universe {
    /// The world that takes this one's place, if the edit changes its grid.
    pub(super) fn regridded(&self, edit: &Edit) -> Option<World> {
        let &Edit::Bound { window, wraps } = edit else { return None };
        Some(bounded(self, window, wraps).into())
    }
}

impl Board {
    /// The world that takes this one's place, if the edit changes its grid.
    pub(super) fn regridded(&self, edit: &Edit) -> Option<World> {
        match *edit {
            Edit::Unbound => Some(self.unbounded().into()),
            Edit::Bound { window, wraps } => {
                let [x, y] = self.corner();
                let window =
                    Rect { x: window.x.saturating_add(x), y: window.y.saturating_add(y), ..window };
                Some(bounded(&self.unbounded(), window, wraps).into())
            }
            _ => None,
        }
    }

    /// Where the top-left cell is in Golly's coordinates, whose origin is the middle of the grid.
    pub(crate) fn corner(&self) -> [i64; 2] {
        [self.cols(), self.rows()].map(|cells| -(cells as i64 / 2))
    }

    /// The same cells in those coordinates, without the edges.
    pub(crate) fn unbounded(&self) -> Universe {
        let mut universe = Universe::new(self.rule());
        let [left, top] = self.corner();
        for band in (0..self.rows()).step_by(32) {
            let mut runs = Vec::new();
            for row in band..self.rows().min(band + 32) {
                let alive = self.row(row).zip(left..).filter(|(alive, _)| *alive);
                runs.extend(alive.map(|(_, x)| Run { x, y: top + row as i64, len: 1, state: 1 }));
            }
            universe.apply(&Edit::Cells(runs));
        }
        universe
    }
}

fn bounded(universe: &Universe, window: Rect, wraps: bool) -> Board {
    let (rows, cols) = (window.height as usize, window.width as usize);
    let mut board = Board::new(rows, cols).expect("the edit has passed its check");
    board.set_rule(universe.rule());
    board.set_wraps(wraps);
    let mut cells = vec![0; cols];
    for row in 0..rows {
        cells.fill(0);
        let y = window.y.saturating_add(row as i64);
        universe.sample(&Window { level: 0, x: window.x, y, width: cols }, &mut cells);
        board.set_row(row, cells.iter().map(|cell| *cell != 0));
    }
    board
}
