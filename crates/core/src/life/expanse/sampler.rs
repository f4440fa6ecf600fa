//! A tree as blocks for the view, at a cost that is that of the pixels.

use super::Expanse;
use super::leaf::Packing;
use super::measure::states_of;
use super::store::{EMPTY, Id, Store};
use crate::automaton::Window;
use crate::life::states::Ranks;

impl Expanse {
    pub(super) fn sample_tree(&self, window: &Window, present: &mut [u8]) {
        let (store, packing, ranks) =
            (&mut self.lock(), self.stamp.packing(), Ranks::of(&self.rule));
        let corner = -(self.tree().radius() as i64);
        Sampler { store, packing, ranks, window, present }.quadrants(
            self.tree().id,
            self.level,
            corner,
            corner,
        );
    }
}

struct Sampler<'a> {
    store: &'a mut Store,
    packing: Packing,
    ranks: Ranks,
    window: &'a Window,
    present: &'a mut [u8],
}

impl Sampler<'_> {
    fn quadrants(&mut self, node: Id, level: u32, x: i64, y: i64) {
        let half = 1 << (level - 1);
        for (i, quad) in (0..).zip(self.store.quads(node)).filter(|(_, quad)| *quad != EMPTY) {
            self.square(quad, level - 1, x + i % 2 * half, y + i / 2 * half);
        }
    }

    fn square(&mut self, id: Id, level: u32, x: i64, y: i64) {
        let Window { level: zoom, width, .. } = *self.window;
        let height = self.present.len() / width;
        let blocks = 1 << level.saturating_sub(zoom);
        let left = (x >> zoom).saturating_sub(self.window.x);
        let top = (y >> zoom).saturating_sub(self.window.y);
        if left <= -blocks || top <= -blocks || left >= width as i64 || top >= height as i64 {
            return;
        }
        if level <= zoom {
            let state = if self.packing == Packing::Bits { 1 } else { self.foremost(id) };
            let block = &mut self.present[top as usize * width + left as usize];
            *block = self.ranks.foremost(*block, state);
        } else if level > self.packing.level() {
            self.quadrants(id, level, x, y);
        } else {
            let (side, leaf) = (1 << zoom, self.store.rows(id));
            for row in (-top).max(0)..blocks.min(height as i64 - top) {
                let line = &mut self.present[(top + row) as usize * width..][..width];
                let columns = (-left).max(0)..blocks.min(width as i64 - left);
                let rows = row as usize * side..(row as usize + 1) * side;
                if self.packing == Packing::Bits {
                    let cells = leaf[rows].iter().fold(0, |any, row| any | row);
                    for col in columns {
                        let block = cells >> (col as usize * side) & ((1 << side) - 1);
                        line[(left + col) as usize] = u8::from(block != 0);
                    }
                    continue;
                }
                for states in rows.map(|y| Packing::Bytes.row(leaf, y).to_le_bytes()) {
                    for x in columns.start * side as i64..columns.end * side as i64 {
                        let block = &mut line[(left + (x >> zoom)) as usize];
                        *block = self.ranks.foremost(*block, states[x as usize]);
                    }
                }
            }
        }
    }

    fn foremost(&mut self, id: Id) -> u8 {
        if let Some(known) = self.store.foremost.get(id, ()) {
            return known;
        }
        let ranks = self.ranks;
        let state = if id == EMPTY || self.store.stamp(id).is_some() {
            states_of(self.store, id).fold(0, |a, b| ranks.foremost(a, b))
        } else {
            self.store
                .quads(id)
                .into_iter()
                .fold(0, |state, quad| ranks.foremost(state, self.foremost(quad)))
        };
        self.store.foremost.insert(id, (), state);
        state
    }
}
