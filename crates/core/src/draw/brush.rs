//! A round brush, dragged along straight lines.

use super::{Cell, emitters, runs};
use crate::{Edit, Error, Rect, Run, State, World};

/// Beyond any world, yet near enough that the product of two distances fits an `i128`.
const REACH: i64 = 1 << 61;

/// A disc of cells of one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    /// Its diameter in cells. An even one reaches further right and down than left and up.
    pub size: u8,
    /// What it draws. State 0 erases, emitters included.
    pub state: u8,
}

impl Brush {
    /// The cells that the brush covers when it is at column 0 of row 0, a run for each row.
    pub fn tip(self) -> Vec<Run> {
        let size = i64::from(self.size);
        let first = -((size - 1) / 2);
        // In half cells from the middle. The disc is a little shy of its box, to look round.
        let offset = |index: i64| 2 * index + 1 - size;
        let row = |row: i64| {
            let outside = |col: &i64| offset(*col).pow(2) + offset(row).pow(2) > size * (size - 1);
            let margin = (0..(size - 1) / 2).take_while(outside).count() as i64;
            runs::between(first + margin, first + size - margin, first + row, self.state)
        };
        (0..size).map(row).collect()
    }

    /// The cells of the world that the brush covers on its way through `path`. They are connected
    /// by their edges, since grains slip between cells that meet at a corner.
    pub fn trace(self, world: &World, path: &[Cell]) -> Result<Vec<Run>, Error> {
        let (tip, mut covered) = (self.tip(), Vec::new());
        for (from, to) in path.first().into_iter().chain(path).zip(path) {
            sweep(world, &tip, Line::new(*from, *to), &mut covered)?;
        }
        Ok(runs::tidy(covered))
    }

    /// Draws along `path`, over whatever is there.
    pub fn paint(self, world: &World, path: &[Cell]) -> Result<Vec<Edit>, Error> {
        self.draw(world, path, false)
    }

    /// Draws along `path`, but powders and liquids go around solids, as sand and water do walls.
    pub fn pour(self, world: &World, path: &[Cell]) -> Result<Vec<Edit>, Error> {
        let is_loose = world.states().get(usize::from(self.state)).is_some_and(State::is_loose);
        self.draw(world, path, is_loose)
    }

    fn draw(self, world: &World, path: &[Cell], spares_solids: bool) -> Result<Vec<Edit>, Error> {
        let is_spared =
            |old: &Run| spares_solids && world.states()[usize::from(old.state)].is_solid();
        let covered = self.trace(world, path)?;
        let mut changed = Vec::new();
        for run in &covered {
            let there = world.runs(run.area())?;
            for part in runs::without(&[*run], there.iter().copied().filter(is_spared)) {
                changed.extend(changing_part(part, &there));
            }
        }
        let is_erased = |&[x, y]: &Cell| {
            let at = covered.partition_point(|run| (run.y, run.end()) <= (y, x));
            self.state == 0 && covered.get(at).is_some_and(|run| run.area().contains(x, y))
        };
        let removal = |cell| Edit::RemoveEmitters(Rect::spanning(cell, cell));
        let removals = emitters(world).filter(is_erased).map(removal);
        Ok(runs::into_edit(changed).into_iter().chain(removals).collect())
    }
}

/// `run` from the first cell that it changes to the last. Leaving out the cells between those
/// that it does not change would only make more runs to store.
fn changing_part(run: Run, there: &[Run]) -> Option<Run> {
    let changed = if run.state == 0 {
        there.to_vec()
    } else {
        runs::without(&[run], there.iter().copied().filter(|old| old.state == run.state))
    };
    Some(runs::between(changed.first()?.x, changed.last()?.end(), run.y, run.state))
}

/// Adds the runs that `tip` covers along `line`, looking only at rows that the world has.
fn sweep(world: &World, tip: &[Run], line: Line, covered: &mut Vec<Run>) -> Result<(), Error> {
    let (Some(top), Some(bottom)) = (tip.first(), tip.last()) else { return Ok(()) };
    let reach =
        Rect::spanning([-2 * REACH, line.top[1] + top.y], [2 * REACH, line.bottom[1] + bottom.y]);
    let Some(reach) = world.clip(reach) else { return Ok(()) };
    // Each row looks at every row of the tip.
    runs::check_count(reach.height.saturating_mul(tip.len() as u64) / 2)?;
    runs::check_count(reach.height + covered.len() as u64)?;
    for y in reach.rows() {
        let (mut start, mut end) = (i64::MAX, i64::MIN);
        for part in tip {
            if let Some((left, right)) = line.columns(y - part.y) {
                (start, end) = (start.min(left + part.x), end.max(right + part.end()));
            }
        }
        let inside = world.clip(runs::between(start, end, y, 0).area());
        covered.extend(inside.map(|area| runs::top_of(area, top.state)));
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Line {
    top: Cell,
    bottom: Cell,
}

impl Line {
    fn new(from: Cell, to: Cell) -> Self {
        let [from, to] = [from, to].map(|cell| cell.map(|at| at.clamp(-REACH, REACH)));
        if from[1] <= to[1] {
            Self { top: from, bottom: to }
        } else {
            Self { top: to, bottom: from }
        }
    }

    /// Its leftmost and rightmost cell in a row. A row ends in the column where the next begins.
    fn columns(self, y: i64) -> Option<(i64, i64)> {
        (self.top[1]..=self.bottom[1]).contains(&y).then(|| {
            let (enters, leaves) = (self.crossing(y), self.crossing(y + 1));
            (enters.min(leaves), enters.max(leaves))
        })
    }

    /// The column in which it crosses the upper edge of a row.
    fn crossing(self, y: i64) -> i64 {
        let Self { top: [x0, y0], bottom: [x1, y1] } = self;
        match y {
            _ if y <= y0 => x0,
            _ if y > y1 => x1,
            _ => {
                let [across, down, row] = [x1 - x0, y1 - y0, y - y0].map(i128::from);
                x0 + (((2 * row - 1) * across + down).div_euclid(2 * down)) as i64
            }
        }
    }
}
