//! Tubes and strips, which end in one direction alone. Each step lays beside the edges what is
//! beyond them, runs as if there were none, and clears all that is then outside.

use super::Expanse;
use crate::life::Edges;
use crate::{Error, Rect, Run};
use fearless_simd::Level;

impl Expanse {
    /// Works on a step for a slice of time, and says whether the world has now taken it.
    pub(super) fn try_step_within_edges(&mut self, simd: Level) -> Result<bool, Error> {
        let mut open = Self { grid: Default::default(), ..self.clone() };
        if self.grid.edges == Edges::TORUS {
            open.paint(&self.beyond_edges()?)?;
        }
        let has_stepped = open.try_leap(simd, 1)?;
        if has_stepped {
            *self = Self { grid: self.grid, ..open.cropped(self.grid.area())? };
        }
        Ok(has_stepped)
    }

    /// The cells that a tube's have as neighbours outside it.
    fn beyond_edges(&self) -> Result<Vec<Run>, Error> {
        let (area, range, mut runs) = (self.grid.area(), self.rule.range() as i64, Vec::new());
        let (is_upright, side) =
            (self.grid.size[0] != 0, self.grid.size[0].max(self.grid.size[1]) as i64);
        // A tube narrower than the range lies beside itself several times.
        let laps = (range + side - 1) / side;
        for by in (-laps..=laps).filter(|lap| *lap != 0).map(|lap| lap * side) {
            let [x, y] = if is_upright { [by, 0] } else { [0, by] };
            let seen = Rect { x: area.x - x, y: area.y - y, ..area }.grown(range as u64);
            let moved = |run: Run| Run { x: run.x + x, y: run.y + y, ..run };
            runs.extend(self.cropped(seen)?.all_runs().map(moved));
        }
        Ok(runs)
    }
}
