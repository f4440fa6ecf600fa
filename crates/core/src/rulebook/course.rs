//! Telling that a rulebook means the course's rules, however it words them, so that it can run on
//! the course's bit-parallel kernel.

use super::{Action, Dice, Material, RING, Rulebook};
use crate::sand::{Move, SAND_MOVES, WATER_MOVES};

/// The course's own sand, as a rulebook.
pub(crate) const TEXT: &str = include_str!("../../rulebooks/course.rules");

/// The rulebook's material for each of the course's elements, if that is all that it says.
pub(super) fn materials_of(book: &Rulebook) -> Option<[u8; 4]> {
    if book.materials().len() != 4 || book.alternates() || book.needs_dice() {
        return None;
    }
    let orders =
        [[0, 1, 2, 3], [0, 1, 3, 2], [0, 2, 1, 3], [0, 2, 3, 1], [0, 3, 1, 2], [0, 3, 2, 1]];
    let moves: [&[Move]; 4] = [&[], &[], &SAND_MOVES, &WATER_MOVES];
    orders.into_iter().find(|order: &[u8; 4]| {
        (1..4).all(|it| acts_as(&book.materials()[usize::from(order[it])], moves[it], order))
    })
}

/// Tries all that can lie beside and below a cell. The course's rules never look up.
fn acts_as(material: &Material, moves: &[Move], order: &[u8; 4]) -> bool {
    const OUTSIDE: u8 = 4;
    let ways = |test: &super::Test| test.place.neighbors(Dice(0));
    let looks_up = material.rules.iter().flat_map(|it| &it.tests).any(|it| ways(it).start < 3);
    let agrees = |digits: usize| {
        let held = |way: usize| (digits / 5_usize.pow(way as u32 - 3) % 5) as u8;
        let way_of = |it: &Move| RING.iter().position(|way| *way == [it.down as isize, it.right]);
        let expected = moves.iter().find_map(|it| {
            way_of(it).filter(|way| held(*way) != OUTSIDE && held(*way) == order[it.onto as usize])
        });
        let holds = |test: &super::Test| test.passes(held(ways(test).start));
        match material.rules.iter().find(|rule| rule.tests.iter().all(holds)) {
            Some(rule) if rule.action == (Action::Swap { reach: 1 }) => {
                expected == Some(ways(&rule.tests[0]).start)
            }
            rule => expected.is_none() && rule.is_none_or(|rule| rule.action == Action::Stay),
        }
    };
    !looks_up && (0..5_usize.pow(5)).all(agrees)
}
