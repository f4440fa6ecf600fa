use super::STATES;

/// What a cell of a sand world holds. As a number it is the cell's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Element {
    /// `.`
    Empty = 0,
    /// `#`, which never moves.
    Wall = 1,
    /// `o`, which falls, piles up and sinks through water.
    Sand = 2,
    /// `~`, which falls and spreads sideways.
    Water = 3,
}

impl Element {
    /// Every element, in the order of their states.
    pub(crate) const ALL: [Self; 4] = [Self::Empty, Self::Wall, Self::Sand, Self::Water];

    /// Its character in a world file.
    pub fn symbol(self) -> char {
        STATES[self as usize].symbol
    }

    /// The element that a character of a world file stands for.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|element| element.symbol() == symbol)
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        STATES[self as usize].name()
    }

    pub(crate) fn from_state(state: u8) -> Option<Self> {
        Self::ALL.get(usize::from(state)).copied()
    }

    /// Whether it moves.
    pub(crate) fn is_grain(self) -> bool {
        matches!(self, Self::Sand | Self::Water)
    }
}
