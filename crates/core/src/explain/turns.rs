//! A sand step as a list of turns.

use super::Place;
use crate::sand::{Event, Grid, Move, PlainGrid};

/// What a grain did when the scan came to it. If it moved, it traded places with what was at `to`.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub state: u8,
    pub from: Place,
    pub to: Place,
    /// A bit for each neighbour that it turned into something else, three to a row.
    pub made: u16,
}

impl Turn {
    /// The bit in `made` of a cell, or 0 if it is no neighbour.
    pub(super) fn bit_of(&self, Place { row, col }: Place) -> u16 {
        let [down, right] = [row - self.from.row + 1, col - self.from.col + 1];
        if (0..3).contains(&down) && (0..3).contains(&right) { 1 << (3 * down + right) } else { 0 }
    }

    pub(crate) fn changes(&self, place: Place) -> bool {
        self.made & self.bit_of(place) != 0
    }

    /// Where what was at `place` is after this turn, and just as well the other way round.
    pub(super) fn carry(&self, place: Place) -> Place {
        match place {
            _ if place == self.from => self.to,
            _ if place == self.to => self.from,
            _ => place,
        }
    }
}

pub(super) fn target(from: Place, candidate: Move) -> Place {
    from.shifted(candidate.down as i64, candidate.right as i64)
}

/// Goes through the turns of the next step, in scan order.
pub(super) fn for_each_turn(grid: &Grid, mut each: impl FnMut(Turn)) {
    let mut current = None;
    PlainGrid::from(grid).step_before(&mut |now: &PlainGrid, row, col, event| match event {
        Event::Visit => {
            current.take().map(&mut each);
            let (element, from) = (now.at(row, col), Place::of(row, col));
            current = element.is_grain().then_some(Turn {
                state: element as u8,
                from,
                to: from,
                made: 0,
            });
        }
        Event::Try { candidate, possible: true } => {
            current = current.map(|turn| Turn { to: target(turn.from, candidate), ..turn });
        }
        Event::Emit | Event::Try { .. } => {}
    });
    current.map(each);
}
