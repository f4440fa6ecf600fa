//! Life of any rule on any bounded grid, at a byte a cell. Around the cells is a margin as wide as
//! the rule's range, which each step first fills with what lies beyond the edges.

mod automaton;
mod recording;

use super::kernels::{self, Area, Frame, SLACK, Scratch, Step};
use super::{AnyRule, Edges, Expanse, Grid};
use crate::Rect;
use fearless_simd::Level;
use std::fmt;

pub(crate) struct Surface {
    rule: AnyRule,
    grid: Grid,
    /// Whether the rule alternates, and the generation is odd.
    is_odd: bool,
    /// The place of the top-left cell, and the distance from row to row.
    start: usize,
    stride: usize,
    cells: Frame,
    /// The frame before, over which the next is written. Empty until a step needs it.
    next: Frame,
    /// How far a step that has stopped half-way has got.
    stepped_rows: usize,
    scratch: Scratch,
}

impl Surface {
    /// The grid is bounded, and has passed its check.
    pub(crate) fn new(rule: AnyRule, is_odd: bool, grid: Grid) -> Self {
        let ([cols, rows], range) = (grid.size.map(|side| side as usize), rule.range());
        // A kernel's last vector may reach past the row, and must not reach the next.
        let stride = (cols + 2 * range).next_multiple_of(64);
        let start = (range * stride + range).next_multiple_of(64);
        let cells = Frame::zeros(start + (rows + range) * stride + SLACK);
        let (is_odd, next, scratch) =
            (is_odd && rule.alternates(), Frame::default(), Scratch::default());
        Self { rule, grid, is_odd, start, stride, cells, next, stepped_rows: 0, scratch }
    }

    /// The cells of `window`, which is as large as the grid.
    pub(super) fn cut_from(expanse: &Expanse, window: Rect, grid: Grid) -> Self {
        let mut surface = Self::new(expanse.any_rule().clone(), expanse.is_odd(), grid);
        expanse.copy_cells(window, &mut surface.cells[surface.start..], surface.stride);
        surface
    }

    /// The same cells in Golly's coordinates, without the edges.
    pub(crate) fn unbounded(&self) -> Expanse {
        let cells = &self.cells[self.start..];
        Expanse::from_cells(self.rule.clone(), self.is_odd, self.grid.area(), cells, self.stride)
    }

    fn cols(&self) -> usize {
        self.grid.size[0] as usize
    }

    fn rows(&self) -> usize {
        self.grid.size[1] as usize
    }

    fn row(&self, row: usize) -> &[u8] {
        &self.cells[self.start + row * self.stride..][..self.cols()]
    }

    /// A step that was under way starts over.
    fn row_mut(&mut self, row: usize) -> &mut [u8] {
        let cols = self.cols();
        (self.next, self.stepped_rows) = (Frame::default(), 0);
        &mut self.cells[self.start + row * self.stride..][..cols]
    }

    /// Steps about so many cells, and says whether that finished a step.
    pub(super) fn work(&mut self, simd: Level, cells: usize) -> bool {
        if self.stepped_rows == 0 {
            self.fill_margin();
        }
        if self.next.is_empty() {
            self.next = Frame::zeros(self.cells.len());
        }
        // A band reads the rows within range of it too.
        let height = (cells / self.cols()).min(256).max(2 * self.rule.range());
        let end = self.rows().min(self.stepped_rows + height.max(cells / self.cols()));
        for top in (self.stepped_rows..end).step_by(height) {
            let (start, stride) = (self.start + top * self.stride, self.stride);
            let area = Area {
                start,
                width: self.cols(),
                height: height.min(end - top),
                stride,
                is_resumed: top > 0,
            };
            let step = Step { from: &self.cells, to: &mut self.next, area, is_odd: self.is_odd };
            step.take(&self.rule, simd, &mut self.scratch);
        }
        self.stepped_rows = end % self.rows();
        if self.stepped_rows == 0 {
            std::mem::swap(&mut self.cells, &mut self.next);
            self.is_odd ^= self.rule.alternates();
        }
        self.stepped_rows == 0
    }

    fn cells_per_slice(&self) -> usize {
        kernels::cells_per_slice(&self.rule)
    }

    fn fill_margin(&mut self) {
        let ([cols, rows], range) =
            (self.grid.size.map(|side| side as i64), self.rule.range() as i64);
        let (start, stride, grid, cells) =
            (self.start as i64, self.stride as i64, self.grid, &mut self.cells);
        let place = |[x, y]: [i64; 2]| (start + y * stride + x) as usize;
        let mut fill = |from: i64, len: i64, y: i64| {
            let to = place([from, y]);
            match grid.edges {
                Edges::Plane => cells[to..][..len as usize].fill(0),
                Edges::TORUS if len <= cols => {
                    let source = place([
                        if from == 0 { 0 } else { from - from.signum() * cols },
                        wrapped(y, rows),
                    ]);
                    cells.copy_within(source..source + len as usize, to);
                }
                _ => (0..len).for_each(|x| {
                    cells[to + x as usize] =
                        grid.cell_at([from + x, y]).map_or(0, |it| cells[place(it)]);
                }),
            }
        };
        for y in -range..rows + range {
            fill(-range, range, y);
            fill(cols, range, y);
            if !(0..rows).contains(&y) {
                fill(0, cols, y);
            }
        }
    }
}

/// Spares nearly every row a division.
#[inline(always)]
fn wrapped(at: i64, side: i64) -> i64 {
    if (0..side).contains(&at) { at } else { at.rem_euclid(side) }
}

/// A copy, which is usually a checkpoint, has only the one frame unless it is in the middle of a step.
impl Clone for Surface {
    fn clone(&self) -> Self {
        let next = if self.stepped_rows > 0 { self.next.clone() } else { Frame::default() };
        let (rule, cells) = (self.rule.clone(), self.cells.clone());
        Self { rule, cells, next, scratch: Scratch::default(), ..*self }
    }
}

impl PartialEq for Surface {
    fn eq(&self, other: &Self) -> bool {
        (&self.rule, self.grid, self.is_odd) == (&other.rule, other.grid, other.is_odd)
            && (0..self.rows()).all(|row| self.row(row) == other.row(row))
    }
}

impl Eq for Surface {}

impl fmt::Debug for Surface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.rule, self.grid)
    }
}
