//! How an automaton describes the states of its cells. Palettes, counts, pictures, replays and the
//! clipboard all follow from this.

use std::borrow::Cow;

/// A set of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// For a light page.
    Light,
    /// For a dark page or a terminal.
    Dark,
}

/// Red, green and blue.
pub(crate) type Rgb = [u8; 3];

/// `0xrrggbb` in the light theme, and in the dark one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Color(pub u32, pub u32);

impl Color {
    /// The usual colour of state 0.
    pub(crate) const BACKGROUND: Self = Self(0xfdfbf6, 0x151923);

    pub(crate) fn rgb(self, theme: Theme) -> Rgb {
        let [_, red, green, blue] =
            if theme == Theme::Light { self.0 } else { self.1 }.to_be_bytes();
        [red, green, blue]
    }

    /// The colour that is so many sixteenths of the way to another.
    pub(crate) fn towards(self, other: Self, parts: u32) -> Self {
        let mix = |from: u32, to: u32| {
            let channels =
                |mask| (((from & mask) * (16 - parts) + (to & mask) * parts) >> 4) & mask;
            channels(0xff00ff) | channels(0x00ff00)
        };
        Self(mix(self.0, other.0), mix(self.1, other.1))
    }
}

/// What a state seems to be made of, with the further shades that this takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// Cells that people count, in one colour.
    Flat,
    /// A brush of anything loose goes around it.
    Solid {
        top: Color,
        speck: Color,
    },
    Powder {
        specks: [Color; 3],
    },
    Liquid {
        ripple: Color,
        surface: Color,
    },
    Gas {
        specks: [Color; 3],
    },
}

/// One of the states that a cell can be in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) name: Cow<'static, str>,
    /// A visible character of one UTF-16 unit, which no other state of the automaton has.
    pub(crate) symbol: char,
    pub(crate) color: Color,
    pub(crate) look: Look,
    /// Whether it is a part of the population.
    pub(crate) is_counted: bool,
    pub(crate) is_drawable: bool,
    /// The colour of the ring around an emitter of this state, if there can be one.
    pub(crate) ring: Option<Color>,
    /// Whether it lights the empty cells around it.
    pub(crate) glows: bool,
}

impl State {
    /// What it is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What stands for it in text.
    pub fn symbol(&self) -> char {
        self.symbol
    }

    /// Its colour as `#rrggbb`, where one has to stand for all of its shades.
    pub fn swatch(&self, theme: Theme) -> String {
        let color = if let Look::Solid { top, .. } = self.look { top } else { self.color };
        let [red, green, blue] = color.rgb(theme);
        format!("#{:06x}", u32::from_be_bytes([0, red, green, blue]))
    }

    /// Whether a palette offers it.
    pub fn is_drawable(&self) -> bool {
        self.is_drawable
    }

    /// Whether an emitter can give it.
    pub fn is_emitted(&self) -> bool {
        self.ring.is_some()
    }

    /// Whether it is a powder, a liquid or a gas.
    pub fn is_loose(&self) -> bool {
        !matches!(self.look, Look::Flat | Look::Solid { .. })
    }

    pub(crate) fn is_solid(&self) -> bool {
        matches!(self.look, Look::Solid { .. })
    }
}

/// The symbols of a table that has only ASCII ones.
pub(crate) const fn ascii_symbols<const N: usize>(states: &[State; N]) -> [u8; N] {
    let (mut symbols, mut state) = ([0; N], 0);
    while state < N {
        symbols[state] = states[state].symbol as u8;
        state += 1;
    }
    symbols
}
