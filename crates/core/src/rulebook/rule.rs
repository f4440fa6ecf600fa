//! A rule, once its names have been looked up.

use super::Dice;

/// The neighbours by number, each as rows down and columns right.
pub(crate) const RING: [[isize; 2]; 8] =
    [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/// The furthest that `swap up to` goes.
pub(super) const MAX_REACH: u8 = 8;

/// Where a test looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// The neighbour's number when the dice say left, and when they say right.
    Neighbor([u8; 2]),
    Around,
    Any,
}

/// Every place by name. The first eight are the ring.
pub(super) const PLACES: [(&str, Place); 16] = [
    ("above-left", Place::Neighbor([0, 0])),
    ("above", Place::Neighbor([1, 1])),
    ("above-right", Place::Neighbor([2, 2])),
    ("left", Place::Neighbor([3, 3])),
    ("right", Place::Neighbor([4, 4])),
    ("below-left", Place::Neighbor([5, 5])),
    ("below", Place::Neighbor([6, 6])),
    ("below-right", Place::Neighbor([7, 7])),
    ("above-side", Place::Neighbor([0, 2])),
    ("side", Place::Neighbor([3, 4])),
    ("below-side", Place::Neighbor([5, 7])),
    ("above-other-side", Place::Neighbor([2, 0])),
    ("other-side", Place::Neighbor([4, 3])),
    ("below-other-side", Place::Neighbor([7, 5])),
    ("around", Place::Around),
    ("any", Place::Any),
];

impl Place {
    pub(crate) fn name(self) -> &'static str {
        PLACES.iter().find(|(_, place)| *place == self).map_or("", |(name, _)| name)
    }

    /// The name of the neighbour with this number.
    pub(crate) fn name_in_ring(neighbor: usize) -> &'static str {
        PLACES[neighbor].0
    }

    /// The numbers of the neighbours that it stands for in one turn.
    pub(crate) fn neighbors(self, dice: Dice) -> std::ops::Range<usize> {
        let one = match self {
            Self::Neighbor(by_side) => by_side[dice.side()].into(),
            Self::Around => dice.around(),
            Self::Any => return 0..8,
        };
        one..one + 1
    }

    pub(crate) fn needs_dice(self) -> bool {
        self == Self::Around || matches!(self, Self::Neighbor([left, right]) if left != right)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Test {
    pub place: Place,
    /// A bit for each material that passes.
    pub passing: u128,
    /// Whether it was written with `is not`.
    pub is_negated: bool,
}

impl Test {
    pub(crate) fn passes(&self, material: u8) -> bool {
        self.passing >> material & 1 == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Stay,
    /// A plain `swap` has a reach of 1.
    Swap {
        reach: u8,
    },
    /// What every target becomes, and what the cell itself does.
    Change {
        targets: Option<u8>,
        itself: Option<u8>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    /// The first is of the target.
    pub tests: Vec<Test>,
    /// It is 1 for a rule that has no chance.
    pub one_in: u32,
    pub action: Action,
    /// Where it is written, from 1.
    pub line: usize,
}

impl Rule {
    pub(crate) fn needs_dice(&self) -> bool {
        self.one_in > 1 || self.tests.iter().any(|test| test.place.needs_dice())
    }
}
