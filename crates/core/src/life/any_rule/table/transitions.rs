//! A `@TABLE` as it is defined: the first transition that matches decides, and a cell that none
//! matches stays as it is.

use super::tree::Offset;
use crate::life::any_rule::Around;

/// A bit for each state.
pub(super) type StateSet = [u64; 4];

pub(super) fn has(set: &StateSet, state: usize) -> bool {
    set[state / 64] >> (state % 64) & 1 == 1
}

pub(super) fn set_of(states: impl IntoIterator<Item = u8>) -> StateSet {
    let mut set = [0; 4];
    states.into_iter().for_each(|state| set[usize::from(state / 64)] |= 1 << (state % 64));
    set
}

/// The cells of each neighbourhood, as a transition lists them: the cell, then its neighbours clockwise.
pub(super) const NEIGHBORHOODS: [(&str, &[Offset]); 4] = [
    ("vonNeumann", &[[0, 0], [0, -1], [1, 0], [0, 1], [-1, 0]]),
    ("Moore", &[[0, 0], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]]),
    ("hexagonal", &[[0, 0], [0, -1], [1, 0], [1, 1], [0, 1], [-1, 0], [-1, -1]]),
    ("oneDimensional", &[[0, 0], [-1, 0], [1, 0]]),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symmetry {
    /// So many equal turns, each perhaps mirrored too.
    Turns(usize, bool),
    /// The neighbours in any order.
    Permute,
}

pub(crate) struct Transitions {
    pub(super) states: usize,
    pub(super) cells: &'static [Offset],
    pub(super) symmetry: Symmetry,
    pub(super) sets: Vec<StateSet>,
    /// A line with a variable that occurs twice is one of these for each of its states.
    pub(super) list: Vec<Transition>,
}

pub(crate) struct Transition {
    /// For each cell, the place among the sets of the states that it may be in.
    pub(super) inputs: [u32; 9],
    pub output: u8,
    /// Counted from 1, at `@RULE`.
    pub line: u32,
}

impl Transitions {
    pub(super) fn is_hexagonal(&self) -> bool {
        self.cells.len() == 7
    }

    /// The neighbours' sets in each order that turning and mirroring give.
    pub(super) fn turned(&self, transition: &Transition) -> impl Iterator<Item = Vec<u32>> {
        let (count, inputs) = (self.cells.len() - 1, transition.inputs);
        let (turns, is_mirrored) = match self.symmetry {
            Symmetry::Turns(turns, is_mirrored) => (turns, is_mirrored),
            Symmetry::Permute => (1, false),
        };
        (0..turns * (1 + usize::from(is_mirrored))).map(move |way| {
            let place = |i| (if way < turns { i } else { count - i } + way * count / turns) % count;
            (0..count).map(|i| inputs[1 + place(i)]).collect()
        })
    }

    pub(crate) fn first_match(&self, around: Around<'_>) -> Option<&Transition> {
        let states: Vec<usize> =
            self.cells.iter().map(|&[x, y]| around(x.into(), y.into()).into()).collect();
        let mut candidates = self.list.iter().filter(|it| self.fits(it.inputs[0], states[0]));
        candidates.find(|transition| {
            self.turned(transition).any(|sets| match self.symmetry {
                Symmetry::Permute => self.fit_in_some_order(&sets, &states[1..]),
                _ => sets.iter().zip(&states[1..]).all(|(set, state)| self.fits(*set, *state)),
            })
        })
    }

    pub(super) fn fits(&self, set: u32, state: usize) -> bool {
        has(&self.sets[set as usize], state)
    }

    /// Hall's condition: any number of the states fit at least as many sets between them.
    fn fit_in_some_order(&self, sets: &[u32], states: &[usize]) -> bool {
        (1..1u32 << states.len()).all(|some| {
            let is_fitted = |set: &&u32| {
                (0..states.len()).any(|i| some >> i & 1 == 1 && self.fits(**set, states[i]))
            };
            sets.iter().filter(is_fitted).count() >= some.count_ones() as usize
        })
    }
}
