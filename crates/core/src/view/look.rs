//! The colour of a block of cells, from its state's description and what is around it.

use crate::World;
use crate::state::{Color, Look, Rgb, State, Theme};

/// Beyond the edge of the world.
pub(super) const OUTSIDE: Color = Color(0xe9e6df, 0x0b0d12);
/// A grid line is a faint trace of this across an empty cell.
const LINE: Color = Color(0x3d4250, 0x454c5e);

/// A block's *situation* is a speckle from 0 to 3 that belongs to its position, with these flags.
pub(super) const UNDER_NOTHING: u8 = 4;
pub(super) const UNDER_ITS_LIKE: u8 = 8;
pub(super) const SITUATIONS: u8 = 16;

/// How the blocks of one automaton look in one theme.
#[derive(Clone, Copy)]
pub(super) struct Looks<'a> {
    pub states: &'a [State],
    pub mixtures: &'a [Color],
    pub theme: Theme,
}

/// An empty block takes one of so many tints of each state that glows.
pub(super) const TINTS: usize = 5;

impl<'a> Looks<'a> {
    pub(super) fn of(world: &'a World, theme: Theme) -> Self {
        Self { states: world.states(), mixtures: world.automaton().mixtures(), theme }
    }

    /// The numbers that a block can have: the states', then the mixtures', then the tints'.
    pub(super) fn blocks(&self) -> std::ops::Range<usize> {
        0..self.first_tint() + TINTS * self.glowing().count()
    }

    pub(super) fn first_tint(&self) -> usize {
        self.states.len() + self.mixtures.len()
    }

    /// The states that glow, as far as there are numbers for their tints.
    pub(super) fn glowing(&self) -> impl Iterator<Item = usize> {
        let glowing = (0..self.states.len()).filter(|state| self.states[*state].glows);
        glowing.take(256_usize.saturating_sub(self.first_tint()) / TINTS)
    }

    pub(super) fn shade(&self, block: usize, situation: u8) -> Rgb {
        if let Some(tint) = block.checked_sub(self.first_tint()) {
            let light = self.states[self.glowing().nth(tint / TINTS).unwrap_or(0)].color;
            let parts = [1, 2, 3, 5, 7][tint % TINTS];
            return self.states[0].color.towards(light, parts).rgb(self.theme);
        }
        let Some(state) = self.states.get(block) else {
            return self.mixtures[block - self.states.len()].rgb(self.theme);
        };
        let color = match (state.look, usize::from(situation % 4)) {
            (Look::Solid { top, .. }, _) if situation & UNDER_ITS_LIKE == 0 => top,
            (Look::Solid { speck, .. }, 1) => speck,
            (Look::Powder { specks } | Look::Gas { specks }, speckle @ 1..) => specks[speckle - 1],
            (Look::Liquid { surface, .. }, _) if situation & UNDER_NOTHING != 0 => surface,
            (Look::Liquid { ripple, .. }, 1 | 3) => ripple,
            _ => state.color,
        };
        color.rgb(self.theme)
    }

    /// A shade of the block where a grid line crosses it. Across a filled cell that is a gap: a
    /// faint one, but for cells that people count.
    pub(super) fn lined(&self, block: usize, shade: Rgb) -> Rgb {
        let block = if block < self.first_tint() { block } else { 0 };
        let towards = if block == 0 { LINE } else { self.states[0].color }.rgb(self.theme);
        let part = match self.states.get(block) {
            _ if block == 0 && self.theme == Theme::Light => 12,
            Some(State { look: Look::Flat, .. }) if block != 0 => 2,
            _ => 6,
        };
        let mix = |from: u8, to: u8| (u16::from(from) * (part - 1) + u16::from(to)) / part;
        std::array::from_fn(|channel| mix(shade[channel], towards[channel]) as u8)
    }

    pub(super) fn ring(&self, state: usize) -> Option<Rgb> {
        Some(self.states.get(state)?.ring?.rgb(self.theme))
    }
}
