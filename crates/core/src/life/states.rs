//! Dead and alive, as everything outside this folder sees them, and what any rule's states have in common.

use super::AnyRule;
use crate::state::{Color, Look, State};
use std::borrow::Cow::Borrowed;

pub(crate) static STATES: [State; 2] = [
    State {
        name: Borrowed("dead"),
        symbol: '.',
        color: Color::BACKGROUND,
        look: Look::Flat,
        is_counted: false,
        is_drawable: true,
        ring: None,
        glows: false,
    },
    State {
        name: Borrowed("alive"),
        symbol: 'X',
        color: Color(0x17403f, 0x9df0cf),
        look: Look::Flat,
        is_counted: true,
        is_drawable: true,
        ring: None,
        glows: false,
    },
];

/// Which of a rule's states stands for a block of cells that has several: the lowest that is not
/// empty, and a living one before any mark.
#[derive(Clone, Copy)]
pub(super) struct Ranks {
    /// Turning a state's bits so far brings the one that says whether it is alive to the top.
    turn: u32,
}

impl Ranks {
    pub(super) fn of(rule: &AnyRule) -> Self {
        Self { turn: rule.marks().is_some().into() }
    }

    #[inline(always)]
    pub(super) fn foremost(self, a: u8, b: u8) -> u8 {
        let rank = |state: u8| state.wrapping_sub(1).rotate_right(self.turn);
        if rank(a) <= rank(b) { a } else { b }
    }
}

/// Of the numbers of cells in each state, those that are a part of the population.
pub(super) fn counted(rule: &AnyRule, by_state: impl Iterator<Item = u128>) -> Vec<u128> {
    let counts = rule.states().iter().zip(by_state);
    counts.filter_map(|(state, count)| state.is_counted.then_some(count)).collect()
}
