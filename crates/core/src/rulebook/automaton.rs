//! A rulebook's side of the seam.

use super::bytes::Bytes;
use super::grid::Cells;
use super::{Grid, Rulebook};
use crate::automaton::{Automaton, SharedPart, Window};
use crate::sand::Element;
use crate::state::State;
use crate::{Edit, Error, Rect, World};
use fearless_simd::{Level, Simd, SimdBase, dispatch, u8x16};
use std::sync::Arc;

/// The sparkline asks about so many cells, whatever the size of the world.
const CELLS_POLLED: usize = 2048;

impl Automaton for Grid {
    fn kind(&self) -> &'static str {
        "sand"
    }

    fn states(&self) -> &[State] {
        self.rulebook().states()
    }

    fn extent(&self) -> Rect {
        Rect::of_grid(self.rows(), self.cols())
    }

    fn cell(&self, x: i64, y: i64) -> u8 {
        self.get(y as usize, x as usize)
    }

    fn emitter(&self, index: usize) -> Option<([i64; 2], u8)> {
        self.emitters.get(index).map(|&([row, col], state)| ([col as i64, row as i64], state))
    }

    fn rule_edit(&self) -> Option<Edit> {
        Some(Edit::SetRulebook { book: self.rulebook().clone(), tick: self.tick() })
    }

    fn rulebook_text(&self) -> Option<&str> {
        Some(self.rulebook().text())
    }

    fn apply(&mut self, edit: &Edit) {
        match *edit {
            // Outside the grid or past the limit it has no effect, the same on every run.
            Edit::AddEmitter { x, y, state } => {
                if let (Ok(row), Ok(col)) = (y.try_into(), x.try_into()) {
                    self.add_emitter([row, col], state).ok();
                }
            }
            Edit::RemoveEmitters(area) => self.remove_emitters(area),
            _ => edit.patches().for_each(|(area, state)| self.fill(area, state)),
        }
    }

    fn advance_slice(&mut self, steps: u64) -> Result<u64, Error> {
        self.work(steps)
    }

    fn steps_per_slice(&self) -> u64 {
        match &self.cells {
            Cells::Bytes(bytes) => {
                ((1 << 18) / bytes.cells.len().next_power_of_two()).max(1) as u64
            }
            Cells::Course(grid, _) => grid.steps_per_slice(),
        }
    }

    fn clock(&self) -> Option<u32> {
        Some(self.tick())
    }

    fn set_clock(&mut self, tick: u32) {
        self.set_tick(tick);
    }

    fn is_stable(&self) -> bool {
        self.is_stable()
    }

    /// Cells that come back prove a cycle only where the tick plays no part.
    fn shift_from(&self, earlier: &World) -> Option<[i64; 2]> {
        let earlier = Self::of(earlier).filter(|earlier| self.looks_like(earlier))?;
        (self.rulebook().is_same_at([self.tick(), earlier.tick()]) || self.is_stable())
            .then_some([0, 0])
    }

    fn counts(&self) -> Vec<u128> {
        let count = |material: usize| match &self.cells {
            Cells::Bytes(bytes) => bytes.count(material).into(),
            Cells::Course(grid, materials) => {
                let is_it =
                    |element: &&Element| usize::from(materials[**element as usize]) == material;
                Element::ALL
                    .iter()
                    .filter(is_it)
                    .map(|it| u128::from(grid.count(*it)))
                    .sum::<u128>()
            }
        };
        (0..self.states().len()).filter(|it| self.states()[*it].is_counted).map(count).collect()
    }

    /// About how many cells could act.
    fn activity(&self) -> u128 {
        match &self.cells {
            Cells::Bytes(bytes) => polled_activity(bytes, self.rulebook()),
            Cells::Course(grid, _) => grid.activity(),
        }
    }

    fn bytes(&self) -> usize {
        let own = match &self.cells {
            Cells::Bytes(bytes) => bytes.bytes(),
            Cells::Course(grid, _) => Automaton::bytes(grid) - grid.shared_parts()[0].bytes,
        };
        own + self.shared_parts().iter().map(|part| part.bytes).sum::<usize>()
    }

    fn shared_parts(&self) -> [SharedPart; 2] {
        let bytes = self.emitters.capacity() * size_of::<([usize; 2], u8)>();
        let emitters = SharedPart { address: Arc::as_ptr(&self.emitters).addr(), bytes };
        match &self.cells {
            Cells::Bytes(Bytes { conducts, .. }) => [
                emitters,
                SharedPart { address: conducts.as_ptr().addr(), bytes: size_of_val(&**conducts) },
            ],
            Cells::Course(grid, _) => [emitters, grid.shared_parts()[0]],
        }
    }

    fn sample(&self, window: &Window, blocks: &mut [u8]) {
        match &self.cells {
            Cells::Bytes(bytes) => sample(bytes, window, blocks),
            Cells::Course(grid, materials) => {
                grid.sample(window, blocks);
                // The course's mixture of sand and water passes for water.
                blocks.iter_mut().for_each(|it| *it = materials[usize::from(*it).min(3)]);
            }
        }
    }
}

fn polled_activity(bytes: &Bytes, book: &Rulebook) -> u128 {
    let cells = bytes.rows * bytes.cols;
    let gap = cells.div_ceil(CELLS_POLLED);
    // An even gap could keep to a few columns.
    let polled = (0..cells / gap).map(|index| index * gap + index * index % gap);
    (polled.filter(|at| bytes.could_act(book, at / bytes.cols, at % bytes.cols)).count() * gap)
        as u128
}

/// A block takes the highest state in it.
fn sample(bytes: &Bytes, window: &Window, blocks: &mut [u8]) {
    let level = window.level.min(crate::limits::MAX_SIDE.ilog2());
    let (left, top) = (window.x as usize, window.y as usize);
    let cols = left << level..((left + window.width) << level).min(bytes.cols);
    let mut highest = Vec::new();
    for (y, line) in (top..).zip(blocks.chunks_mut(window.width)) {
        let first = &bytes.row(y << level)[cols.clone()];
        if level == 0 {
            line.copy_from_slice(first);
            continue;
        }
        highest.clear();
        highest.extend_from_slice(first);
        for row in (y << level) + 1..((y + 1) << level).min(bytes.rows) {
            let row = &bytes.row(row)[cols.clone()];
            dispatch!(Level::new(), simd => raise(simd, &mut highest, row));
        }
        for (block, cells) in line.iter_mut().zip(highest.chunks(1 << level)) {
            *block = cells.iter().fold(0, |most, cell| most.max(*cell));
        }
    }
}

#[inline(always)]
fn raise<S: Simd>(simd: S, highest: &mut [u8], row: &[u8]) {
    let ((highest, last), (row, rest)) = (highest.as_chunks_mut::<16>(), row.as_chunks::<16>());
    for (highest, cells) in highest.iter_mut().zip(row) {
        u8x16::from_slice(simd, highest).max(u8x16::from_slice(simd, cells)).store_slice(highest);
    }
    last.iter_mut().zip(rest).for_each(|(highest, cell)| *highest = *cell.max(highest));
}
